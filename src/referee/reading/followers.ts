import type { Games } from '../../store/games.js';
import type { Game } from '../game.js';

/** One reader's interest in a game, from before its first read until it closes. */
export interface Watch {
  /** Waits for a version past this one. Null once the watch has closed. */
  beyond(version: number): Promise<Game | null>;
  close(): void;
}

interface Audience {
  watches: Set<Watch>;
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
    const audience = this.#audiences.get(id) ?? { watches: new Set(), latest: null, sleepers: new Set() };
    this.#audiences.set(id, audience);
    let isClosed = false;
    let wake: (() => void) | undefined;
    const watch: Watch = {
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
        audience.watches.delete(watch);
        if (audience.watches.size === 0) this.#audiences.delete(id);
      },
    };
    audience.watches.add(watch);
    return watch;
  }

  announce(game: Game): void {
    this.#closeUnless(game.id, game.stamp);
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

  /** Asks the database about every followed game, in case a hint was lost. A removal sends none. */
  async catchUp(): Promise<void> {
    await Promise.all(
      [...this.#audiences.keys()].map(async (id) => {
        const known = this.#audiences.get(id)?.latest;
        const head = await this.#rows.head(id);
        if (known) this.#closeUnless(id, head?.stamp);
        if (head) await this.hint(id, head.version);
      }),
    );
  }

  /** What the readers of a removed or rewritten game hold is void. They ask again, and learn which it was. */
  #closeUnless(id: string, stamp: number | undefined): void {
    const audience = this.#audiences.get(id);
    if (!audience?.latest || audience.latest.stamp === stamp) return;
    for (const watch of audience.watches) watch.close();
  }
}
