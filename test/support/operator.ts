import pg from 'pg';
import type { Test } from 'tap';
import { onServer, query, SERVER_URL } from './database.js';
import { serveOn, type TestServer } from './server.js';

/** A database on the tests' Postgres server, as its operator sees it. */
export interface Operated {
  /** The name of the database, and of a role that may connect to it and do nothing else. */
  name: string;
  adminUrl: string;
  roleUrl: string;
  /** As a superuser. */
  sql(text: string, values?: unknown[]): Promise<any[]>;
  /** Takes locks in a transaction, and gives the way to let them go. */
  hold(locking: string): Promise<() => Promise<void>>;
  serve(DATABASE_URL?: string, env?: Record<string, string>): Promise<TestServer>;
}

export async function operate(t: Test): Promise<Operated> {
  const { env, drop } = await onServer(SERVER_URL);
  const adminUrl = env.DATABASE_URL;
  const roleUrl = new URL(adminUrl);
  const name = roleUrl.pathname.slice(1);
  roleUrl.username = name;
  await query(adminUrl, `CREATE ROLE ${name} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC`);
  // Teardowns run last to first, so this comes after those of servers and locks.
  t.teardown(() => drop().then(() => query(SERVER_URL, `DROP ROLE ${name}`)));
  return {
    name,
    adminUrl,
    roleUrl: roleUrl.href,
    sql: (text, values) => query(adminUrl, text, values),
    async hold(locking) {
      const client = new pg.Client(adminUrl).on('error', () => {});
      await client.connect();
      t.teardown(() => client.end());
      await client.query(`BEGIN; ${locking}`);
      return async () => void (await client.query('ROLLBACK'));
    },
    async serve(DATABASE_URL = adminUrl, more = {}) {
      const server = await serveOn({ env: { DATABASE_URL, ...more }, drop });
      t.teardown(server.stop);
      return server;
    },
  };
}
