import type { Games } from '../store/games.js';
import type { Game } from './game.js';

/** One reader's interest in a game, from before its first read until it closes. */
export interface Watch {
  /** Waits for a version past this one. Null once the watch has closed. */
  beyond(version: number): Promise<Game | null>;
  close(): void;
}

interface Audience {
  size: number;
  latest: Game | null;
  sleepers: Set<() => void>;
}

/** Wakes the long polls and streams of this process when their game moves. */
export class Followers {
  readonly #audiences = new Map<string, Audience>();
  readonly #rows: Games;
  readonly #refresh: (id: string) => Promise<unknown>;

  /** @param refresh reads a game afresh, which ends in `announce`. */
  constructor(rows: Games, refresh: (id: string) => Promise<unknown>) {
    this.#rows = rows;
    this.#refresh = refresh;
  }

  watch(id: string): Watch {
    const audience = this.#audiences.get(id) ?? { size: 0, latest: null, sleepers: new Set() };
    this.#audiences.set(id, audience);
    audience.size++;
    let isClosed = false;
    let wake: (() => void) | undefined;
    return {
      async beyond(version) {
        while (!isClosed) {
          if (audience.latest && audience.latest.version > version) return audience.latest;
          await new Promise<void>((resolve) => {
            wake = resolve;
            audience.sleepers.add(wake);
          });
        }
        return null;
      },
      close: () => {
        if (isClosed) return;
        isClosed = true;
        if (wake && audience.sleepers.delete(wake)) wake();
        if (--audience.size === 0) this.#audiences.delete(id);
      },
    };
  }

  announce(game: Game): void {
    const audience = this.#audiences.get(game.id);
    if (!audience || game.version <= (audience.latest?.version ?? -1)) return;
    audience.latest = game;
    for (const wake of audience.sleepers) wake();
    audience.sleepers.clear();
  }

  /** Some process has committed this version. */
  async hint(id: string, version: number): Promise<void> {
    const audience = this.#audiences.get(id);
    if (audience && version > (audience.latest?.version ?? -1)) await this.#refresh(id);
  }

  /** Asks the database about every followed game, in case a hint was lost. */
  async catchUp(): Promise<void> {
    await Promise.all(
      [...this.#audiences.keys()].map(async (id) => {
        const head = await this.#rows.head(id);
        if (head) await this.hint(id, head.version);
      }),
    );
  }
}
