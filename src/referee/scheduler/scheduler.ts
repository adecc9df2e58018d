import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { isRefusal } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import type { DueGames } from '../../store/due-games.js';
import { Unavailable } from '../../store/failures.js';
import { refuseStale } from '../access.js';
import { type Game, offerOf, waitingBot } from '../game.js';
import type { GameCache } from '../log/cache.js';
import type { Committer } from '../log/commit.js';
import * as rulings from '../rulings/index.js';
import type { Bots } from './bots.js';

const TICK_MS = 250;
/** So few games are served at once that requests always get their share of the process and of the pool. */
const MOST_AT_ONCE = 4;
/** What does not fit is found again in the database. */
const MOST_QUEUED = 10_000;
const LEASED_A_TICK = 200;
/** The other turns go before the replies once in so many, since a reply that a crash or an outage dropped is among them. */
const OTHERS_FIRST_EVERY = 4;
/** A bot that has thought for this long has its lease renewed, well before that runs out. */
const SLOW_TURN_MS = 500;

/** Makes the moves that no request asks for: bots' turns and answers, time-outs and expiries. Nothing of them lives only in this process. */
export class Scheduler {
  readonly #dueGames: DueGames;
  readonly #cache: GameCache;
  readonly #committer: Committer;
  readonly #bots: Bots;
  readonly #log: Logger;
  /** Games in which a person waits for a bot. These mostly go before the rest. */
  readonly #replies = new Set<string>();
  /** Other games with a bot's turn, first come first served. */
  readonly #botTurns = new Set<string>();
  /** By game, the version whose clock has run out. These go first. */
  readonly #timeOuts = new Map<string, number>();
  /** By game and version, the bots' turns that are being taken. */
  readonly #taking = new Map<string, { game: Game; since: number }>();
  readonly #work = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  #ticking: Promise<void> = Promise.resolve();
  #isPaused = false;
  #dispatched = 0;

  constructor(dueGames: DueGames, cache: GameCache, committer: Committer, bots: Bots, log: Logger) {
    this.#dueGames = dueGames;
    this.#cache = cache;
    this.#committer = committer;
    this.#bots = bots;
    this.#log = log;
  }

  /** Resolves once any downtime has been given back to the clocks. */
  async start(): Promise<void> {
    await this.#tick();
    this.#ticking = this.#keepTicking();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all([this.#ticking, ...this.#work]);
  }

  /** This process has committed a move, so a bot need not wait to be found. */
  notice(game: Game): void {
    if (waitingBot(game) === undefined) return;
    const hasPerson = game.position.seats.some(({ bot, status }) => !bot && status === 'playing');
    const queue = hasPerson ? this.#replies : this.#botTurns;
    if (queue.size < MOST_QUEUED) queue.add(game.id);
    this.#dispatch();
  }

  async #keepTicking(): Promise<void> {
    const { signal } = this.#stopping;
    while (await sleep(TICK_MS, true, { signal }).catch(() => false)) await this.#tick();
  }

  async #tick(): Promise<void> {
    try {
      await this.#beat();
      for (const { game, since } of [...this.#taking.values()])
        if (performance.now() - since > SLOW_TURN_MS) await this.#dueGames.renew(game.id, game.version);
      if (this.#timeOuts.size >= MOST_QUEUED) return;
      for (const { id, version, overdue } of await this.#dueGames.lease(LEASED_A_TICK)) {
        if (overdue) this.#timeOuts.set(id, version);
        else if (this.#botTurns.size < MOST_QUEUED) this.#botTurns.add(id);
      }
      this.#dispatch();
    } catch (error) {
      this.#report(error);
    }
  }

  async #beat(): Promise<void> {
    try {
      this.#logPause(await this.#dueGames.beat());
    } catch (error) {
      if (error instanceof Unavailable) this.#logPause(error);
      throw error;
    }
  }

  /** The log says when the heartbeat stops, and why, even if no request comes to be refused. */
  #logPause(cause: Unavailable | null): void {
    if (cause && !this.#isPaused) this.#log.warn({ reason: cause.reason, detail: cause.message }, 'clocks are paused');
    if (!cause && this.#isPaused) this.#log.info('clocks run again');
    this.#isPaused = cause !== null;
  }

  #dispatch(): void {
    while (this.#work.size < MOST_AT_ONCE && !this.#stopping.signal.aborted) {
      const turns = [this.#replies, this.#botTurns];
      const queues = [this.#timeOuts, ...(this.#dispatched % OTHERS_FIRST_EVERY === 0 ? turns.reverse() : turns)];
      const [id] = queues.find(({ size }) => size > 0)?.keys() ?? [];
      if (id === undefined) return;
      this.#dispatched++;
      const overdueAt = this.#timeOuts.get(id);
      for (const queue of queues) queue.delete(id);
      const job: Promise<void> = breathe()
        .then(() => (overdueAt === undefined ? this.#playBot(id) : this.#timeOut(id, overdueAt)))
        .catch((error) => this.#report(error, id))
        .finally(() => {
          this.#work.delete(job);
          this.#dispatch();
        });
      this.#work.add(job);
    }
  }

  async #playBot(id: string): Promise<void> {
    const known = this.#cache.known(id);
    const game = known && waitingBot(known) !== undefined ? known : await this.#cache.fresh(id);
    const seat = game ? waitingBot(game) : undefined;
    const turn = `${id} ${game?.version}`;
    if (!game || seat === undefined || this.#taking.has(turn)) return;
    this.#taking.set(turn, { game, since: performance.now() });
    try {
      await this.#takeTurn(game, seat);
    } catch (error) {
      // The cached game may be one that the log no longer holds, and would then fail every try.
      this.#cache.forget(id);
      throw error;
    } finally {
      this.#taking.delete(turn);
    }
  }

  async #takeTurn(game: Game, seat: Seat): Promise<void> {
    const isAsked = offerOf(game.position)?.waitingFor.includes(seat);
    const ruling = rulings.act(game, seat, isAsked ? { type: 'decline' } : await this.#bots.choose(game, seat));
    if (isRefusal(ruling)) throw new Error(`A bot’s action was refused as ${ruling.code}.`);
    // Under another stamp, the same version may be another position.
    const decide = (now: Game) => refuseStale(now, now.stamp === game.stamp ? [game.version] : []) ?? ruling;
    await this.#committer.commit({ id: game.id, decide });
  }

  /** A Move since that version has made a time-out needless. No Move extends the time to start. */
  async #timeOut(id: string, version: number): Promise<void> {
    await this.#committer.commit({
      id,
      decide: (game) =>
        game.position.status === 'waiting'
          ? rulings.expire(game)
          : (refuseStale(game, [version]) ?? rulings.timeOut(game)),
    });
  }

  /** The game stays due in the database, so it will be tried again. */
  #report(error: unknown, gameId?: string): void {
    if (error instanceof Unavailable) this.#log.debug({ gameId, reason: error.reason }, 'a due move must wait');
    else this.#log.error({ err: error, gameId }, 'a due move failed');
  }
}
