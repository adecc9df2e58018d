import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import type { NewMove } from './records.js';

export interface HintListener {
  /** Another process has committed this version. */
  moved(gameId: string, version: number): void;
  /** Hints may have been missed. */
  resumed(): void;
}

const CHANNEL = 'holoref_moves';
/** NOTIFY takes a global lock, so a busy process sends one for many commits. */
const PAUSE_MS = 20;
/** Keeps a payload under Postgres's 8,000 bytes. */
const HINTS_A_PAYLOAD = 150;
/** Marks a hint that is a player's id. */
const PLAYER = '@';
const RECONNECT_MS = 500;

/**
 * Tells other processes of commits, by LISTEN/NOTIFY on a connection of its own.
 * A lost hint only delays a follower: the log is the truth.
 */
export class Hints {
  readonly #config: pg.ClientConfig;
  readonly #log: Logger;
  readonly #sender = randomBytes(6).toString('hex');
  readonly #unsent = new Map<string, string>();
  #onNudge: (playerId: string) => void = () => {};
  #client: pg.Client | null = null;
  #sending = false;
  #closed = false;
  #hasWarned = false;

  constructor(config: pg.ClientConfig, log: Logger) {
    this.#config = config;
    this.#log = log;
  }

  /** Listens until closed, reconnecting whenever the connection is lost. */
  async listen(listener: HintListener): Promise<void> {
    while (!this.#closed) {
      await this.#listenOnce(listener).catch((error: Error) => {
        this.#log[this.#hasWarned ? 'debug' : 'warn']({ reason: error.message }, 'the listening connection failed');
        this.#hasWarned = true;
      });
      await sleep(RECONNECT_MS, null, { ref: false });
    }
  }

  send(moves: readonly NewMove[]): void {
    if (!this.#client) return;
    for (const { gameId, version } of moves) this.#unsent.set(gameId, `${gameId}:${version}`);
    if (!this.#sending) void this.#flush();
  }

  /** Tells other processes that these players may have news. */
  nudge(playerIds: readonly string[]): void {
    if (!this.#client) return;
    for (const id of playerIds) this.#unsent.set(PLAYER + id, PLAYER + id);
    if (!this.#sending) void this.#flush();
  }

  onNudge(listener: (playerId: string) => void): void {
    this.#onNudge = listener;
  }

  close(): void {
    this.#closed = true;
    if (this.#client) drop(this.#client);
  }

  async #listenOnce(listener: HintListener): Promise<void> {
    const client = new pg.Client(this.#config);
    const lost = new Promise<void>((resolve) => client.on('error', () => resolve()).on('end', resolve));
    client.on('notification', ({ payload = '' }) => this.#receive(payload, listener));
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
      if (this.#closed) return;
      this.#client = client;
      this.#hasWarned = false;
      listener.resumed();
      await lost;
    } finally {
      this.#client = null;
      drop(client);
    }
  }

  #receive(payload: string, listener: HintListener): void {
    const [sender, ...hints] = payload.split(' ');
    if (sender === this.#sender) return;
    for (const hint of hints) {
      const [gameId = '', version] = hint.split(':');
      if (hint.startsWith(PLAYER)) this.#onNudge(hint.slice(PLAYER.length));
      else listener.moved(gameId, Number(version));
    }
  }

  async #flush(): Promise<void> {
    this.#sending = true;
    while (this.#unsent.size > 0) {
      const client = this.#client;
      const hints = [...this.#unsent.values()];
      this.#unsent.clear();
      while (client && hints.length > 0) {
        const payload = [this.#sender, ...hints.splice(0, HINTS_A_PAYLOAD)].join(' ');
        await client.query('SELECT pg_notify($1, $2)', [CHANNEL, payload]).catch(() => drop(client));
      }
      await sleep(PAUSE_MS);
    }
    this.#sending = false;
  }
}

/** Does not wait for a goodbye from a server that may be frozen. */
function drop(client: pg.Client): void {
  client.end().catch(() => {});
  client.connection.stream.destroy();
}
