import { type Refusal, refuse } from '../engine/refusal.js';

const MIB = 1024 * 1024;
const MIB_AN_ADDRESS = 32;
const MIB_IN_ALL = 128;

/** Bodies that are being sent. One that many readers share takes its memory once, and so counts once. */
class Bodies {
  readonly #readers = new Map<Buffer, number>();
  bytes = 0;

  hasRoom(body: Buffer, mebibytes: number): boolean {
    return this.#readers.has(body) || this.bytes < mebibytes * MIB;
  }

  count(body: Buffer, change: 1 | -1): void {
    const before = this.#readers.get(body) ?? 0;
    if (before + change > 0) this.#readers.set(body, before + change);
    else this.#readers.delete(body);
    if (before === 0 || before + change === 0) this.bytes += change * body.length;
  }
}

/** Bounds the memory of large replies that their clients have yet to read. */
export class UnsentReplies {
  readonly #all = new Bodies();
  readonly #byClient = new Map<string, Bodies>();

  /** Counts a body until the signal aborts, or refuses it. */
  hold(client: string, body: Buffer, signal: AbortSignal): Refusal | undefined {
    const own = this.#byClient.get(client) ?? new Bodies();
    if (!own.hasRoom(body, MIB_AN_ADDRESS))
      return refuse('rate-limited', `This address has ${MIB_AN_ADDRESS} MiB of replies unread. Read or close them.`);
    if (!this.#all.hasRoom(body, MIB_IN_ALL))
      return refuse('unavailable', 'Too many large replies are being sent. Try again soon.');
    if (signal.aborted) return undefined;
    const count = (change: 1 | -1): void => {
      for (const bodies of [own, this.#all]) bodies.count(body, change);
      if (own.bytes > 0) this.#byClient.set(client, own);
      else this.#byClient.delete(client);
    };
    count(1);
    signal.addEventListener('abort', () => count(-1), { once: true });
    return undefined;
  }
}
