import { type Alarm, Alarms } from '../../queues/alarms.js';
import type { Games } from '../../store/games.js';
import type { Game } from '../game.js';

/** Wakes the long polls and streams of this process when their game moves. */
export class Followers {
  readonly #alarms = new Alarms<Game>(() => this.catchUp());
  readonly #rows: Games;
  readonly #refresh: (id: string) => Promise<unknown>;
  readonly #report: (error: unknown) => void;

  /**
   * @param refresh reads a game afresh, which ends in `announce`.
   * @param report is told of a read that failed. The next catch-up makes it good.
   */
  constructor(rows: Games, refresh: (id: string) => Promise<unknown>, report: (error: unknown) => void) {
    this.#rows = rows;
    this.#refresh = refresh;
    this.#report = report;
  }

  /** One reader's interest in a game, from before its first read until it is closed. */
  watch(id: string): Alarm {
    return this.#alarms.open(id);
  }

  /** Waits for a version past this one. Null once the watch has closed. */
  async beyond({ id, version }: Game, watch: Alarm): Promise<Game | null> {
    for (; !watch.isClosed; await watch.rung()) {
      const latest = this.#alarms.latest(id);
      if (latest && latest.version > version) return latest;
    }
    return null;
  }

  announce(game: Game): void {
    this.#closeUnless(game.id, game.stamp);
    if (this.#isNews(game.id, game.version)) this.#alarms.ring(game.id, game);
  }

  /** Some process has committed this version. */
  hint(id: string, version: number): void {
    if (this.#isNews(id, version)) this.#refresh(id).catch(this.#report);
  }

  /** Asks the database about every followed game, in case a hint was lost. A removal sends none. */
  catchUp(): void {
    const check = async (id: string): Promise<void> => {
      const known = this.#alarms.latest(id);
      const head = await this.#rows.head(id);
      if (known) this.#closeUnless(id, head?.stamp);
      if (head) this.hint(id, head.version);
    };
    Promise.all(this.#alarms.keys.map(check)).catch(this.#report);
  }

  stop(): void {
    this.#alarms.stop();
  }

  #isNews(id: string, version: number): boolean {
    return this.#alarms.count(id) > 0 && version > (this.#alarms.latest(id)?.version ?? -1);
  }

  /** What the readers of a removed or rewritten game hold is void. They ask again, and learn which it was. */
  #closeUnless(id: string, stamp: number | undefined): void {
    const latest = this.#alarms.latest(id);
    if (latest && latest.stamp !== stamp) this.#alarms.close(id);
  }
}
