import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { components } from '../../openapi/schema.js';
import type { ServerProcess } from '../../test/support/process.js';
import { Connection } from '../connection.js';
import { anyOf } from '../player.js';
import type { Testimony } from './checker.js';

type Schemas = components['schemas'];

const REY = { name: 'Rey', autoPass: true };
const TABLES = [
  { ruleset: 'battle-matching', seats: [{ name: 'Rey' }, { name: 'Finn' }], options: { pairs: 10 } },
  {
    ruleset: 'battle-matching',
    seats: [{ name: 'Rey' }, { bot: 'random' }],
    options: { pairs: 8 },
    secondsPerMove: 60,
  },
  { ruleset: 'tcg', seats: [REY, { name: 'Finn' }] },
  { ruleset: 'tcg', seats: [REY, { bot: 'strong' }] },
];

const DROPPED_SHARE = 0.01;
const SWITCHING_SHARE = 0.05;
const FOLLOWED_SHARE = 0.2;
const RETRY_MS = 100;
/** A game that stands still for this long is left, and the checker counts it as stuck. */
const PATIENCE_MS = 60_000;

export interface Tally {
  moves: number;
  droppedReplies: number;
  internalErrors: number;
  testimonies: Testimony[];
}

/** A careful client: it plays whole games, and retries each request with its key until it gets an answer. */
export class ChaosClient {
  readonly #servers: ServerProcess[];
  readonly #tally: Tally;
  #connection: Connection;

  constructor(servers: ServerProcess[], tally: Tally) {
    this.#servers = servers;
    this.#tally = tally;
    this.#connection = new Connection(anyOf(servers).port);
  }

  close(): void {
    this.#connection.close();
  }

  async playGame(): Promise<void> {
    const created = await this.#insist<Schemas['CreatedGame']>('POST', '/v1/games', keyHeader(), anyOf(TABLES));
    if (!created) throw new Error('No game could be created.');
    const { id } = created.game;
    const seats = created.seatTokens.flatMap((token, seat) => (token ? [seat] : []));
    const testimony: Testimony = { id, seats, confirmed: [], streamed: Math.random() < FOLLOWED_SHARE ? [] : null };
    this.#tally.testimonies.push(testimony);
    const following = testimony.streamed && this.#follow(id, testimony.streamed);
    await this.#play(created, testimony);
    await following;
  }

  async #play({ game: first, hostToken }: Schemas['CreatedGame'], testimony: Testimony): Promise<void> {
    const path = `/v1/games/${first.id}`;
    const token = `authorization: Bearer ${hostToken}\r\n`;
    let game: Schemas['Game'] | null = first;
    for (let movedAt = Date.now(); game && game.status !== 'finished' && Date.now() < movedAt + PATIENCE_MS; ) {
      const { version, legalActions }: Schemas['Game'] = game;
      if (legalActions.length === 0) {
        game = await this.#insist('GET', `${path}?after=${version}&wait=5`, token);
      } else {
        // No If-Match: the key alone must stop a retry from playing twice.
        const action = anyOf<unknown>(legalActions);
        const reply = await this.#insist<Schemas['MoveAndGame']>(
          'POST',
          `${path}/actions`,
          token + keyHeader(),
          action,
        );
        if (reply) testimony.confirmed.push({ version: reply.move.version, action });
        this.#tally.moves++;
        game = reply?.game ?? (await this.#insist('GET', path, token));
      }
      if (game?.version !== version) movedAt = Date.now();
    }
  }

  /** Null for a refusal, which only a server that has lost something can give here. */
  async #insist<Reply>(method: string, path: string, headers: string, body?: unknown): Promise<Reply | null> {
    for (const giveUp = Date.now() + PATIENCE_MS; Date.now() < giveUp; ) {
      if (Math.random() < SWITCHING_SHARE) this.#reconnect();
      const sent = this.#connection
        .send(method, path, headers, body === undefined ? '' : JSON.stringify(body))
        .catch(() => null);
      if (Math.random() < DROPPED_SHARE) {
        // The reply is thrown away, whether or not it has come. So some retries meet their first try in flight.
        await Promise.race([sent, sleep(Math.random() * 10)]);
        this.#tally.droppedReplies++;
      } else {
        const answer = await sent;
        if (answer?.status === 500) this.#tally.internalErrors++;
        if (answer && answer.status !== 503) return answer.status < 300 ? JSON.parse(answer.body.toString()) : null;
        await sleep(RETRY_MS);
      }
      this.#reconnect();
    }
    return null;
  }

  #reconnect(): void {
    this.#connection.close();
    this.#connection = new Connection(anyOf(this.#servers).port);
  }

  /** Resumes as EventSource does, until the 204 that says the game is over. */
  async #follow(id: string, streamed: number[]): Promise<void> {
    for (let heardAt = Date.now(); Date.now() < heardAt + PATIENCE_MS; await sleep(RETRY_MS)) {
      const request = {
        headers: { 'last-event-id': String(streamed.at(-1) ?? 0) },
        signal: AbortSignal.timeout(PATIENCE_MS),
      };
      try {
        const { status, body } = await fetch(`${anyOf(this.#servers).url}/v1/games/${id}/stream`, request);
        if (!body) return;
        if (status !== 200) await body.cancel();
        for await (const version of status === 200 ? movesIn(body) : []) {
          streamed.push(version);
          heardAt = Date.now();
        }
      } catch {
        // The server died under the stream, which is the point.
      }
    }
  }
}

function keyHeader(): string {
  return `idempotency-key: ${randomUUID()}\r\n`;
}

async function* movesIn(body: ReadableStream<Uint8Array>): AsyncGenerator<number> {
  let unread = '';
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    const frames = (unread + chunk).split('\n\n');
    unread = frames.pop() ?? '';
    for (const frame of frames) {
      const version = /^event: move\nid: (\d+)/.exec(frame)?.[1];
      if (version) yield Number(version);
    }
  }
}
