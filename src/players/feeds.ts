import { setTimeout as sleep } from 'node:timers/promises';
import { type Refusal, refuse } from '../engine/refusal.js';
import { type GameSummary, summaryOf } from '../referee/views/views.js';
import { Batcher, type Queued } from '../store/batcher.js';
import { outlastOutage } from '../store/outages.js';
import type { Time } from '../store/records.js';
import type { Standing } from '../store/seats.js';
import type { Store } from '../store/store.js';
import { isNews } from './news.js';

export const MOST_STREAMS_A_PLAYER = 16;
/** How often every open stream looks at the database, in case a hint was lost. */
const CATCH_UP_MS = 2000;
/** A stream rests after each look, and for longer the more games it had to look at. */
const REST_MS = 10;
const REST_MS_A_GAME = 0.2;
/** How many games a stream holds in memory at once. */
const PAGE = 100;

interface Look {
  playerId: string;
  finishedAfter: Time;
}

/** One open stream's reason to look again. It is not lost if it comes during a look. */
interface Alarm {
  hasRung: boolean;
  wake?: () => void;
}

/**
 * The open streams of this process's players. Each compares where its player's games stand in the database with where
 * they stood. A hint only makes it look sooner.
 */
export class Feeds {
  readonly #store: Pick<Store, 'seats' | 'games'>;
  readonly #alarms = new Map<string, Set<Alarm>>();
  readonly #looks = new Batcher<Look, Standing[]>((batch) => this.#readStandings(batch));
  readonly #catchUp = setInterval(() => this.nudge(this.#alarms.keys()), CATCH_UP_MS).unref();

  constructor(store: Pick<Store, 'seats' | 'games'>) {
    this.#store = store;
  }

  /** These players may have news. */
  nudge(playerIds: Iterable<string>): void {
    for (const id of playerIds) for (const alarm of this.#alarms.get(id) ?? []) ring(alarm);
  }

  /** All that waits for a player now, and then their news until the signal aborts. The caller must abort it. */
  async follow(playerId: string, signal: AbortSignal): Promise<AsyncIterable<GameSummary[]> | Refusal> {
    const alarms = this.#alarms.get(playerId) ?? new Set();
    if (alarms.size >= MOST_STREAMS_A_PLAYER) {
      return refuse('rate-limited', `A player may hold ${MOST_STREAMS_A_PLAYER} streams on a server. Close one.`);
    }
    const alarm: Alarm = { hasRung: false };
    const leave = (): void => {
      alarms.delete(alarm);
      if (alarms.size === 0) this.#alarms.delete(playerId);
      ring(alarm);
    };
    if (!signal.aborted) this.#alarms.set(playerId, alarms.add(alarm));
    signal.addEventListener('abort', leave, { once: true });

    const look = { playerId, finishedAfter: await this.#store.games.lastFinish() };
    return this.#news(look, await this.#looks.add(look), alarm, signal);
  }

  stop(): void {
    clearInterval(this.#catchUp);
  }

  async *#news(look: Look, first: Standing[], alarm: Alarm, signal: AbortSignal): AsyncGenerator<GameSummary[]> {
    // A game that is under way is no news to a stream that has just opened, unless it waits for the player.
    let known = byGame(first.filter(({ needsMe, finishedAt }) => !needsMe && finishedAt === null));
    let { finishedAfter } = look;
    for (let standings: Standing[] | null = first; standings; ) {
      const news = standings.filter((now) => isNews(now, known.get(now.gameId)));
      known = byGame(standings);
      for (let start = 0; start < news.length; start += PAGE) {
        const games = await outlastOutage(() => this.#summaries(news.slice(start, start + PAGE), known), signal);
        if (games) yield games;
      }
      for (const { finishedAt } of standings) finishedAfter = Math.max(finishedAfter, finishedAt ?? 0);

      await sleep(REST_MS + standings.length * REST_MS_A_GAME, null, { ref: false });
      if (!signal.aborted) await rung(alarm);
      standings = await outlastOutage(() => this.#looks.add({ ...look, finishedAfter }), signal);
    }
  }

  /** A game may have moved on since the look. What is sent of it is noted, so that it is not sent again. */
  async #summaries(news: Standing[], known: Map<string, Standing>): Promise<GameSummary[]> {
    const records = await this.#store.games.findMany(news.map(({ gameId }) => gameId));
    const byId = new Map(records.map((record) => [record.id, record]));
    return news.flatMap((standing) => {
      const record = byId.get(standing.gameId);
      if (!record) return [];
      known.set(record.id, { ...standing, version: record.version, status: record.status });
      return summaryOf(record);
    });
  }

  async #readStandings(batch: Queued<Look, Standing[]>[]): Promise<[]> {
    const since = new Map<string, Time>();
    for (const { playerId, finishedAfter } of batch.map(({ item }) => item)) {
      since.set(playerId, Math.min(finishedAfter, since.get(playerId) ?? finishedAfter));
    }
    const byPlayer = new Map([...since.keys()].map((playerId) => [playerId, [] as Standing[]]));
    const looks = [...since].map(([playerId, finishedAfter]) => ({ playerId, finishedAfter }));
    for (const standing of await this.#store.seats.standings(looks)) byPlayer.get(standing.playerId)?.push(standing);
    for (const { item, resolve } of batch) {
      const standings = byPlayer.get(item.playerId) ?? [];
      resolve(standings.filter(({ finishedAt }) => finishedAt === null || finishedAt > item.finishedAfter));
    }
    return [];
  }
}

function byGame(standings: Standing[]): Map<string, Standing> {
  return new Map(standings.map((standing) => [standing.gameId, standing]));
}

function ring(alarm: Alarm): void {
  alarm.hasRung = true;
  alarm.wake?.();
}

async function rung(alarm: Alarm): Promise<void> {
  if (!alarm.hasRung) {
    await new Promise<void>((resolve) => {
      alarm.wake = resolve;
    });
  }
  alarm.hasRung = false;
}
