import { mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../src/engine/lists.js';
import { onServer } from '../test/support/database.js';
import { Postgres } from '../test/support/postgres.js';
import { type Launch, ServerProcess } from '../test/support/process.js';
import { Connection } from './connection.js';
import { printHardware } from './figures.js';

/** A Postgres of the benchmark's own, and the servers on it. */
export interface Stage {
  postgres: Postgres;
  newDatabase(): Promise<string>;
  /** Holoref as it is shipped, unless `words` names another program. */
  serve(databaseUrl: string, words?: Launch['words']): Promise<ServerProcess>;
}

/** The limiter runs, as it does by default, but never refuses the one address that all the load comes from. */
const RATE_LIMIT = String(10 ** 12);

export async function onStage(perform: (stage: Stage) => Promise<void>): Promise<void> {
  const postgres = await Postgres.create();
  const logs = mkdtempSync(join(tmpdir(), 'holoref-bench-'));
  const servers: ServerProcess[] = [];
  try {
    await printHardware(postgres.url);
    await perform({
      postgres,
      newDatabase: async () => (await onServer(postgres.url)).env.DATABASE_URL as string,
      async serve(DATABASE_URL, words) {
        const env = { DATABASE_URL, RATE_LIMIT, NODE_ENV: 'production' };
        const server = await ServerProcess.start({
          env,
          stdout: openSync(join(logs, 'log'), 'a'),
          ...(words && { words }),
        });
        servers.push(server);
        return server;
      },
    });
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    await postgres.destroy();
    rmSync(logs, { recursive: true });
  }
}

const CONNECTIONS = 64;

/** Does a job for each item, over 64 connections. */
export async function inParallel<T>(
  { port }: ServerProcess,
  items: readonly T[],
  job: (item: T, connection: Connection) => Promise<unknown>,
): Promise<void> {
  const left = items.values();
  await Promise.all(
    range(CONNECTIONS).map(async () => {
      const connection = new Connection(port);
      for (const item of left) await job(item, connection);
      connection.close();
    }),
  );
}
