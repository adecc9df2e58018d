const TICK_MS = 100;

interface Wait {
  ticksLeft: number;
  giveUp(): void;
}

/**
 * Time-outs that count only time in which this process could have heard an answer. After a stall, an ordinary timer
 * fires before the sockets are read, and fails a query whose answer is waiting. Here a stall of any length is one tick.
 */
export class Patience {
  readonly #waits = new Set<Wait>();
  #ticker: NodeJS.Timeout | undefined;

  /** Calls `giveUp` if the work has not settled in time. */
  async watch<T>(work: Promise<T>, milliseconds: number, giveUp: () => void): Promise<T> {
    // The first tick may come at once.
    const wait = { ticksLeft: Math.ceil(milliseconds / TICK_MS) + 1, giveUp };
    this.#waits.add(wait);
    this.#ticker ??= setInterval(() => this.#tick(), TICK_MS).unref();
    try {
      return await work;
    } finally {
      this.#waits.delete(wait);
    }
  }

  #tick(): void {
    for (const wait of this.#waits) if (--wait.ticksLeft === 0) wait.giveUp();
    if (this.#waits.size > 0) return;
    clearInterval(this.#ticker);
    this.#ticker = undefined;
  }
}
