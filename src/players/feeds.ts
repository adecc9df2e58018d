import { setTimeout as sleep } from 'node:timers/promises';
import { type Refusal, refuse } from '../engine/refusal.js';
import { type Alarm, Alarms } from '../queues/alarms.js';
import { FairQueue } from '../queues/fair-queue.js';
import { Pacer } from '../queues/pacer.js';
import { type GameSummary, summaryOf } from '../referee/views/views.js';
import { isOutage } from '../store/failures.js';
import { outlastOutage } from '../store/outages.js';
import type { Standing } from '../store/seats.js';
import type { Store } from '../store/store.js';
import { isNews } from './news.js';
import { type Look, Standings } from './standings.js';

export const MOST_STREAMS_A_PLAYER = 16;
/** A stream rests after each look, and for longer the more games it had to look at. */
const REST_MS = 10;
const REST_MS_A_GAME = 0.2;
/** How many games a stream holds in memory at once. */
const PAGE = 25;
/** The database's other connections are left to moves. */
const READS_AT_ONCE = 2;

/**
 * The open streams of this process's players. Each compares where its player's games stand in the database with where
 * they stood. A hint only makes it look sooner.
 */
export class Feeds {
  readonly #store: Pick<Store, 'seats' | 'games' | 'lists'>;
  readonly #alarms = new Alarms((playerIds) => this.nudge(playerIds));
  readonly #reads = new FairQueue(READS_AT_ONCE, 'reads for streams', isOutage);
  readonly #pacer = new Pacer();
  readonly #standings: Standings;

  constructor(store: Pick<Store, 'seats' | 'games' | 'lists'>) {
    this.#store = store;
    this.#standings = new Standings(store.seats);
  }

  /** These players may have news. */
  nudge(playerIds: Iterable<string>): void {
    for (const id of playerIds) this.#alarms.ring(id);
  }

  /** All that waits for a player now, and then their news until the signal aborts. The caller must abort it. */
  async follow(playerId: string, signal: AbortSignal): Promise<AsyncIterable<GameSummary[]> | Refusal> {
    if (this.#alarms.count(playerId) >= MOST_STREAMS_A_PLAYER) {
      return refuse('rate-limited', `A player may hold ${MOST_STREAMS_A_PLAYER} streams on a server. Close one.`);
    }
    const alarm = this.#alarms.open(playerId);
    alarm.closeOn(signal);
    const look = { playerId, finishedAfter: await this.#store.games.lastFinish() };
    return this.#news(look, await this.#standings.of(look), alarm, signal);
  }

  stop(): void {
    this.#alarms.stop();
  }

  async *#news(look: Look, first: Standing[], alarm: Alarm, signal: AbortSignal): AsyncGenerator<GameSummary[]> {
    const requester = { key: look.playerId, signal };
    await this.#pacer.turn(requester.key);
    // A game that is under way is no news to a stream that has just opened, unless it waits for the player.
    let known = byGame(first.filter(({ needsMe, finishedAt }) => !needsMe && finishedAt === null));
    let { finishedAfter } = look;
    for (let standings: Standing[] | null = first; standings; ) {
      await this.#pacer.turn(requester.key);
      const news = standings.filter((now) => isNews(now, known.get(now.gameId)));
      known = byGame(standings);
      for (let start = 0; start < news.length; start += PAGE) {
        const read = (): Promise<GameSummary[]> => this.#summaries(news.slice(start, start + PAGE), known);
        // Streams have a limit of their own, so take no place in the queue.
        const games = await outlastOutage(() => this.#reads.run(requester, read, 0), signal);
        if (games) yield games;
      }
      for (const { finishedAt } of standings) finishedAfter = Math.max(finishedAfter, finishedAt ?? 0);

      await sleep(REST_MS + standings.length * REST_MS_A_GAME, null, { ref: false });
      await alarm.rung();
      standings = await outlastOutage(() => this.#standings.of({ ...look, finishedAfter }), signal);
    }
  }

  /** A game may have moved on since the look. What is sent of it is noted, so that it is not sent again. */
  async #summaries(news: Standing[], known: Map<string, Standing>): Promise<GameSummary[]> {
    const records = await this.#store.lists.withIds(news.map(({ gameId }) => gameId));
    const byId = new Map(records.map((record) => [record.id, record]));
    return news.flatMap((standing) => {
      const record = byId.get(standing.gameId);
      if (!record) return [];
      known.set(record.id, { ...standing, version: record.version, status: record.status });
      return summaryOf(record);
    });
  }
}

function byGame(standings: Standing[]): Map<string, Standing> {
  return new Map(standings.map((standing) => [standing.gameId, standing]));
}
