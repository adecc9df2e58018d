import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../connection.js';
import { anyOf } from '../player.js';
import { PATIENCE_MS, RETRY_MS, type RunState } from './run-state.js';

const DROPPED_SHARE = 0.01;
/** A 408 means that this driver was too slow to send a request, of which nothing was applied. */
const RETRIED = [408, 503];
const SWITCHING_SHARE = 0.05;
/** Retries slow down by up to this much, or refusing them would take the cores that a recovery needs. */
const MOST_BACKOFF = 4;

export interface Request {
  token?: string;
  body?: unknown;
  /** Every write has an `Idempotency-Key`, unless this is false. */
  hasKey?: boolean;
  ifMatch?: number;
  /** The code of a refusal that the rules may give. */
  mayFail?: string;
  /** Whether to throw the first reply away. */
  dropsReply?: boolean;
}

/** A careful client: it retries each request, on any server, until it gets an answer. Null stands for a refusal. */
export class Client {
  readonly #run: RunState;
  #connection: Connection;

  constructor(run: RunState) {
    this.#run = run;
    this.#connection = new Connection(anyOf(run.servers).port);
  }

  get<Reply>(path: string, token?: string): Promise<Reply | null> {
    return this.#insist('GET', path, { hasKey: false, ...(token && { token }) });
  }

  post<Reply>(path: string, request: Request): Promise<Reply | null> {
    return this.#insist('POST', path, request);
  }

  close(): void {
    this.#connection.close();
  }

  async #insist<Reply>(method: string, path: string, request: Request): Promise<Reply | null> {
    const headers = headersOf(request);
    const body = request.body === undefined ? '' : JSON.stringify(request.body);
    const { clock } = this.#run;
    let dropsReply = request.dropsReply;
    let failures = 0;
    let lastFailure = 'a lost connection';
    for (const giveUp = clock.now() + PATIENCE_MS; clock.now() < giveUp; this.#reconnect()) {
      if (Math.random() < SWITCHING_SHARE) this.#reconnect();
      const sent = this.#connection.send(method, path, headers, body).catch(() => null);
      if (dropsReply || Math.random() < DROPPED_SHARE) {
        // The reply is thrown away, whether or not it has come. So some retries meet their first try in flight.
        await Promise.race([sent, sleep(Math.random() * 10)]);
        this.#run.droppedReplies++;
        dropsReply = false;
        continue;
      }
      const answer = await this.#orHangUp(sent, `${method} ${path}`);
      if (!answer || RETRIED.includes(answer.status)) {
        lastFailure = answer?.body.toString() ?? 'a lost connection';
        await sleep(RETRY_MS * Math.min(++failures, MOST_BACKOFF) * (0.5 + Math.random()));
        continue;
      }
      const reply = JSON.parse(answer.body.toString());
      if (answer.status < 300) return reply;
      return reply.code === request.mayFail ? null : this.#surprise(`${method} ${path} ${body} gave ${answer.body}`);
    }
    return this.#surprise(`${method} ${path} ${body} got no answer but ${lastFailure}.`);
  }

  /** A server that never answers must not hold up the end of the run. */
  #orHangUp<Reply>(sent: Promise<Reply>, what: string): Promise<Reply> {
    const cancel = this.#run.clock.whenOutOfPatience(() => {
      this.#surprise(`${what} was neither answered nor refused.`);
      this.#connection.close();
    });
    return sent.finally(cancel);
  }

  #surprise(what: string): null {
    this.#run.surprises++;
    this.#run.trouble(what);
    return null;
  }

  #reconnect(): void {
    this.#connection.close();
    this.#connection = new Connection(anyOf(this.#run.servers).port);
  }
}

function headersOf({ token, hasKey = true, ifMatch }: Request): string {
  return [
    token ? `authorization: Bearer ${token}\r\n` : '',
    hasKey ? `idempotency-key: ${randomUUID()}\r\n` : '',
    ifMatch === undefined ? '' : `if-match: "${ifMatch}"\r\n`,
  ].join('');
}
