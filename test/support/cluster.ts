import type { Test } from 'tap';
import { Client } from './client.js';
import { SERVER_URL } from './database.js';
import { Postgres } from './postgres.js';
import { ServerProcess } from './process.js';

/** Ends a test file that needs a Postgres server, in a run without one. `npm run test:postgres` has one. */
export function needsPostgres(t: Test): void {
  if (SERVER_URL) return;
  t.plan(0, 'needs a Postgres server: npm run test:postgres');
  process.exit();
}

export interface Cluster {
  postgres: Postgres;
  servers: ServerProcess[];
  /** A client of each server. */
  apis: Client[];
}

/** Two server processes on a Postgres of their own. They start together, and so race to migrate it. */
export async function startCluster(t: Test): Promise<Cluster> {
  const postgres = await Postgres.create();
  const launch = { env: { DATABASE_URL: postgres.url } };
  const starting = [ServerProcess.start(launch), ServerProcess.start(launch)];
  t.teardown(async () => {
    await Promise.allSettled(starting.map(async (server) => (await server).kill()));
    await postgres.destroy();
  });
  const servers = await Promise.all(starting);
  const first = await Client.connect(servers[0].url);
  return { postgres, servers, apis: [first, new Client(servers[1].url, first.spec)] };
}
