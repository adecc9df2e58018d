import type { Address } from '../address.js';
import type { Action, Game, Move, Shape } from './shapes.js';

type Query = Record<string, string | number | null>;

const POLL_SECONDS = 25;
/** Longer than a poll, so that only a dead connection reaches it. */
const TIMEOUT_MS = (POLL_SECONDS + 10) * 1000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const ACTION_TRIES = 6;
/** The Date header is cut to whole seconds, so a smaller difference says nothing. */
const LEAST_SKEW_MS = 2000;

/** A request that the server turned down, or that never got through. Its message is for people. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    detail: string,
  ) {
    super(detail);
  }
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** One game through the public API. A read is tried until it gets an answer. */
export class Client {
  readonly #address: Address;
  readonly #path: string;
  readonly #onReach: (isReached: boolean) => void;
  #skew = 0;

  constructor(address: Address, onReach: (isReached: boolean) => void) {
    this.#address = address;
    this.#path = `/v1/games/${address.id}`;
    this.#onReach = onReach;
  }

  /** The time by the server's clock, which is the one that deadlines run on. */
  now(): number {
    return Date.now() + this.#skew;
  }

  game(at: number | null = null): Promise<Game> {
    return this.#read('', { at });
  }

  /** A long poll. Unlike EventSource it can send a token, and it also brings a deadline that has moved. */
  gameAfter(after: number): Promise<Game> {
    return this.#read('', { after, wait: POLL_SECONDS });
  }

  async moves(query: { after?: number; turn?: number; limit: number }): Promise<Move[]> {
    return (await this.#read<Shape<'History'>>('/history', query)).moves;
  }

  /** Anything that belongs to no one game, and needs no token. */
  get<Reply>(path: string, query: Query = {}): Promise<Reply> {
    return this.#send(path, query, {});
  }

  /** Acts only on the version that the player saw, and only once, however often it has to be sent. */
  async act(action: Action, version: number, seat: number | null): Promise<void> {
    // randomUUID is missing from pages served over plain HTTP.
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
    const headers = {
      ...this.#authorization(),
      'content-type': 'application/json',
      'if-match': `"${version}"`,
      'idempotency-key': key,
    };
    const request = { method: 'POST', headers, body: JSON.stringify(action) };
    await this.#send(`${this.#path}/actions`, { seat }, request, ACTION_TRIES);
  }

  #authorization(): Record<string, string> {
    const { token } = this.#address;
    // A mistyped token may hold characters that no header can.
    return token === null ? {} : { authorization: `Bearer ${encodeURIComponent(token)}` };
  }

  #read<Reply>(part: string, query: Query): Promise<Reply> {
    return this.#send(this.#path + part, { ...query, watch: this.#address.watch }, { headers: this.#authorization() });
  }

  async #send<Reply>(path: string, query: Query, request: RequestInit, tries = Infinity): Promise<Reply> {
    const url = new URL(path, location.origin);
    for (const [name, value] of Object.entries(query)) if (value !== null) url.searchParams.set(name, String(value));
    for (let tried = 1; ; tried++) {
      const answer = await this.#attempt(url, request);
      this.#onReach(typeof answer !== 'number');
      if (answer instanceof Refused) throw answer;
      if (typeof answer !== 'number') return answer.body as Reply;
      if (tried >= tries)
        throw new Refused('unavailable', 'The server did not answer. The move may not have been made.');
      await sleep(Math.max(answer, Math.min(FIRST_RETRY_MS * 2 ** (tried - 1), LONGEST_RETRY_MS)));
    }
  }

  /** The reply, a refusal, or the least time to wait before another attempt. */
  async #attempt(url: URL, request: RequestInit): Promise<{ body: unknown } | Refused | number> {
    try {
      const response = await fetch(url, { ...request, cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
      const skew = Date.parse(response.headers.get('date') ?? '') - Date.now();
      this.#skew = Math.abs(skew) > LEAST_SKEW_MS ? skew : 0;
      if (response.ok) return { body: await response.json() };
      if (response.status === 429 || response.status >= 500)
        return (Number(response.headers.get('retry-after')) || 0) * 1000;
      // A proxy's refusal may not be a problem document.
      const problem: Partial<Shape<'Problem'>> = await response.json().catch(() => ({}));
      return new Refused(problem.code ?? 'unknown', problem.detail ?? `The server answered ${response.status}.`);
    } catch {
      return 0;
    }
  }
}
