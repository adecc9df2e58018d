import type { Client } from '../api/client.js';
import { sleep } from '../api/polling.js';
import type { Game, Move } from '../api/shapes.js';

/** One version of a game, with the Moves around it. */
export interface Frame {
  game: Game;
  /** Oldest first. They may reach past the version. */
  moves: Move[];
}

/** History is read and shown three blocks at a time, so that a game's length costs nothing. */
const BLOCK = 60;
const KEPT_VIEWS = 300;
const IDLE_POLL_GAP_MS = 1000;

/** Every version of one game, fetched as it is needed. */
export class Timeline {
  readonly #client: Client;
  readonly #views = new Map<number, Game>();
  readonly #moves = new Map<number, Move>();
  #newest: Game;
  onNews: () => void = () => {};

  constructor(client: Client, newest: Game) {
    this.#client = client;
    this.#newest = newest;
  }

  get newest(): Game {
    return this.#newest;
  }

  get isOver(): boolean {
    return this.#newest.status === 'finished';
  }

  /** Whether the person at the page is to move against a clock. */
  get isUrgent(): boolean {
    return this.#newest.deadline !== null && this.#newest.legalActions.length > 0;
  }

  async frame(version: number): Promise<Frame> {
    const start = (Math.floor(version / BLOCK) - 1) * BLOCK;
    const [game, moves] = await Promise.all([
      this.#view(version),
      this.#range(Math.max(0, start), Math.min(this.#newest.version, start + 3 * BLOCK - 1)),
    ]);
    return { game, moves };
  }

  /** The version at which a turn is about to be played, or null if it has no Move. */
  async startOf(turn: number): Promise<number | null> {
    const [first] = turn < 0 || !this.#hasHistory ? [] : await this.#client.moves({ turn, limit: 1 });
    return first ? Math.max(0, first.version - 1) : null;
  }

  async refresh(): Promise<void> {
    this.#accept(await this.#client.game());
  }

  /** Keeps up with the game until it ends. */
  async follow(): Promise<void> {
    while (!this.isOver) {
      const { version } = this.#newest;
      const gap = sleep(IDLE_POLL_GAP_MS);
      const game = await this.#client.gameAfter(this.#newest);
      this.#accept(game);
      // A server that is shutting down answers every poll at once.
      if (game.version <= version) await gap;
    }
  }

  /** An invite code shows a private game, but not its history. */
  get #hasHistory(): boolean {
    return this.#newest.visibility === 'public' || this.#client.hasToken;
  }

  #accept(game: Game): void {
    const known = this.#newest;
    if (game.version < known.version || (game.version === known.version && game.deadline === known.deadline)) return;
    this.#keep(known);
    this.#newest = game;
    this.onNews();
  }

  async #view(version: number): Promise<Game> {
    if (version === this.#newest.version) return this.#newest;
    const game = this.#views.get(version) ?? (await this.#client.game(version));
    this.#keep(game);
    return game;
  }

  #keep(game: Game): void {
    this.#views.delete(game.version);
    this.#views.set(game.version, game);
    const [oldest] = this.#views.keys();
    if (oldest !== undefined && this.#views.size > KEPT_VIEWS) this.#views.delete(oldest);
  }

  async #range(first: number, last: number): Promise<Move[]> {
    const versions = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    const missing = versions.find((version) => !this.#moves.has(version));
    if (missing !== undefined && this.#hasHistory) {
      const moves = await this.#client.moves({ after: missing - 1, limit: last - missing + 1 });
      for (const move of moves) this.#moves.set(move.version, move);
    }
    return versions.flatMap((version) => this.#moves.get(version) ?? []);
  }
}
