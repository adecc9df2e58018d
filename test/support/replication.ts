import { mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { query } from './database.js';
import { eventually } from './eventually.js';
import type { Postgres } from './postgres.js';

/** A primary and its synchronous standby, behind one address that can be moved, as a DNS name can. */
export class Replicated {
  #primary: Postgres;
  #standby: Postgres;
  /** Holds a link to the socket of the server that the address leads to. */
  readonly #folder = mkdtempSync(join(tmpdir(), 'holoref-address-'));

  private constructor(primary: Postgres, standby: Postgres) {
    this.#primary = primary;
    this.#standby = standby;
    this.leadTo(primary);
  }

  static async from(primary: Postgres): Promise<Replicated> {
    // Every standby inherits these, so no server ever confirms a commit alone.
    await query(primary.url, `ALTER SYSTEM SET synchronous_standby_names = '*'`);
    await query(primary.url, `ALTER SYSTEM SET wal_keep_size = '256MB'`);
    await query(primary.url, `ALTER SYSTEM SET wal_retrieve_retry_interval = '200ms'`);
    await query(primary.url, 'SELECT pg_reload_conf()');
    const pair = new Replicated(primary, await primary.newStandby());
    await pair.inSync();
    return pair;
  }

  get primary(): Postgres {
    return this.#primary;
  }

  get standby(): Postgres {
    return this.#standby;
  }

  /** The same database's URL, by way of the address. */
  urlOf(databaseUrl: string): string {
    return `postgresql://postgres@localhost:5432${new URL(databaseUrl).pathname}?host=${this.#folder}`;
  }

  /** Connections that are open stay where they are. */
  leadTo({ socket }: Postgres): void {
    symlinkSync(socket, join(this.#folder, 'next'));
    renameSync(join(this.#folder, 'next'), join(this.#folder, '.s.PGSQL.5432'));
  }

  async inSync(): Promise<void> {
    const asked = `SELECT FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'`;
    await eventually('the standby to be in sync', async () => (await query(this.#primary.url, asked)).length);
  }

  /** The backends whose commits wait for the standby. */
  async waiting(): Promise<number[]> {
    const rows = await query(this.#primary.url, `SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'`);
    return rows.map(({ pid }) => pid);
  }

  /** Kills the primary for good, promotes the standby, and makes a new one. The address moves before the promotion. */
  async failOver(): Promise<void> {
    await this.#primary.destroy('kill');
    this.#primary = this.#standby;
    await this.#primary.start();
    this.leadTo(this.#primary);
    const [{ promoted }] = await query(this.#primary.url, 'SELECT pg_promote(true, 600) AS promoted');
    if (!promoted) throw new Error('The standby was not promoted.');
    this.#standby = await this.#primary.newStandby();
    await this.inSync();
  }

  async destroy(): Promise<void> {
    await Promise.all([this.#primary.destroy(), this.#standby.destroy()]);
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
