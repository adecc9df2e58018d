import { levels, pino } from 'pino';
import type { Test } from 'tap';
import { buildApp } from '../../src/app.js';
import type { Ruleset } from '../../src/engine/ruleset.js';
import { readSettings } from '../../src/settings.js';
import { Client } from './client.js';
import { newDatabase, type TestDatabase } from './database.js';

export interface ServerOptions {
  /** Settings, as the environment would give them. */
  env?: Record<string, string>;
  rulesets?: readonly Ruleset[];
}

export interface TestServer {
  api: Client;
  /** Every line that the server has logged. */
  logged: string[];
  stop(): Promise<void>;
}

/** The app that production runs, on a free port. */
export async function serveOn(database: TestDatabase, { env, rulesets }: ServerOptions = {}): Promise<TestServer> {
  const settings = readSettings({ RATE_LIMIT: '0', ...database.env, ...env });
  const logged: string[] = [];
  const log = pino(
    { level: settings.logLevel },
    {
      write(line) {
        logged.push(line);
        if (JSON.parse(line).level >= levels.values.error) process.stderr.write(line);
      },
    },
  );
  const app = await buildApp(settings, log, rulesets);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  return { api: await Client.connect(url), logged, stop: () => app.close() };
}

/** A server on a database of its own, both gone when the test ends. */
export async function startServer(t: Test, options?: ServerOptions): Promise<TestServer> {
  const database = await newDatabase();
  const server = await serveOn(database, options);
  t.teardown(async () => {
    await server.stop();
    await database.drop();
  });
  return server;
}
