import { sleep } from './polling.js';
import type { Shape } from './shapes.js';

export type Query = Record<string, string | number | boolean | string[] | null | undefined>;

export interface Request {
  method?: 'POST' | 'DELETE';
  query?: Query;
  token?: string | null;
  headers?: Record<string, string>;
  /** A string is sent as plain text, and anything else as JSON. */
  body?: unknown;
  /** How long the server may hold it on purpose. */
  waitSeconds?: number;
  /** Asked after each failure that may pass. Without it, the request is tried until it gets an answer. */
  isWorthRetrying?: (failure: Unanswered) => boolean;
}

/** The first try is short, so that a silent network is soon announced. Later ones allow for a slow server. */
const FIRST_ANSWER_MS = 4000;
const LATER_ANSWER_MS = 10_000;
const BODY_MS = 30_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** The Date header is cut to whole seconds, so a smaller difference says nothing. */
const LEAST_SKEW_MS = 2000;

/** A request that did not succeed. Its message is for people. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    detail: string,
    /** Each thing that is wrong, where there are several. */
    readonly faults: string[] = [],
  ) {
    super(detail);
  }
}

/** One that never got through, or that the server could not serve just then. */
export class Unanswered extends Refused {
  constructor(
    code = 'no-answer',
    detail = 'The server did not answer.',
    readonly retryAfterMs = 0,
  ) {
    super(code, detail);
  }
}

/** The public API, over a connection that may fail. A write takes effect once, however often it has to be sent. */
export class Server {
  readonly #onReach: (isReached: boolean) => void;
  #skew = 0;

  constructor(onReach: (isReached: boolean) => void) {
    this.#onReach = onReach;
  }

  /** The time by the server's clock, which is the one that deadlines run on. */
  now(): number {
    return Date.now() + this.#skew;
  }

  async send<Reply>(path: string, request: Request = {}): Promise<Reply> {
    const { query = {}, waitSeconds = 0, isWorthRetrying = () => true } = request;
    const [url, sent] = [urlOf(path, query), fetchOptions(request)];
    for (let tried = 0; ; tried++) {
      const patience = waitSeconds * 1000 + (tried === 0 ? FIRST_ANSWER_MS : LATER_ANSWER_MS);
      const answer = await this.#attempt(url, sent, patience);
      this.#onReach(!(answer instanceof Unanswered));
      if (!(answer instanceof Refused)) return answer.body as Reply;
      if (!(answer instanceof Unanswered) || !isWorthRetrying(answer)) throw answer;
      await sleep(Math.max(answer.retryAfterMs, Math.min(FIRST_RETRY_MS * 2 ** tried, LONGEST_RETRY_MS)));
    }
  }

  async #attempt(url: URL, sent: RequestInit, patienceMs: number): Promise<{ body: unknown } | Refused> {
    const stopper = new AbortController();
    let timer = setTimeout(() => stopper.abort(), patienceMs);
    try {
      const response = await fetch(url, { ...sent, signal: stopper.signal });
      clearTimeout(timer);
      timer = setTimeout(() => stopper.abort(), BODY_MS);
      const skew = Date.parse(response.headers.get('date') ?? '') - Date.now();
      this.#skew = Math.abs(skew) > LEAST_SKEW_MS ? skew : 0;
      if (!response.ok) return await refusalOf(response);
      return { body: response.status === 204 ? null : await response.json() };
    } catch {
      return new Unanswered();
    } finally {
      clearTimeout(timer);
    }
  }
}

function urlOf(path: string, query: Query): URL {
  const url = new URL(path, location.origin);
  for (const [name, values] of Object.entries(query))
    for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
  return url;
}

function fetchOptions({ method, token, headers, body }: Request): RequestInit {
  const isText = typeof body === 'string';
  return {
    method: method ?? 'GET',
    cache: 'no-store',
    body: body === undefined ? null : isText ? body : JSON.stringify(body),
    headers: {
      // A mistyped token may hold characters that no header can.
      ...(token && { authorization: `Bearer ${encodeURIComponent(token)}` }),
      ...(body !== undefined && { 'content-type': isText ? 'text/plain; charset=utf-8' : 'application/json' }),
      // randomUUID is missing from pages served over plain HTTP.
      ...(method && { 'idempotency-key': crypto.getRandomValues(new Uint32Array(6)).join('-') }),
      ...headers,
    },
  };
}

async function refusalOf(response: Response): Promise<Refused> {
  const { status, headers } = response;
  // A proxy's refusal may not be a problem document.
  const problem: Partial<Shape<'Problem'>> = await response.json().catch(() => ({}));
  const { code = 'unknown', detail = `The server answered ${status}.`, errors = [] } = problem;
  if (status === 429 || status >= 500)
    return new Unanswered(code, detail, (Number(headers.get('retry-after')) || 0) * 1000);
  const faults = errors.map((error) => error.detail);
  return new Refused(code, detail, faults);
}

/**
 * A write that a person waits on, with no clock running. They are told of a fault or a limit, and only an outage is
 * waited out. It may queue behind others' decks, and would lose its place if it were given up as early as a move is.
 */
export const SUBMISSION = {
  method: 'POST',
  waitSeconds: 25,
  isWorthRetrying: ({ code }) => code !== 'internal-error' && code !== 'rate-limited',
} satisfies Request;
