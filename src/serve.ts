import type { AddressInfo } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import closeWithGrace from 'close-with-grace';
import { destination, pino } from 'pino';
import { buildApp } from './app.js';
import type { Settings } from './settings.js';
import { StartFailure } from './start-failure.js';

/** Within the five seconds that supervisors commonly give. Every confirmed move is already committed. */
const SHUTDOWN_MS = 4500;
/** Lines are written many at a time. If nobody reads them, they are dropped before they can fill the heap. */
const LOG_BUFFER = { sync: false, minLength: 8192, periodicFlush: 100, maxLength: 16 * 1024 * 1024 };

/** Left alone on a large machine, V8 lets its heap grow to four times what is alive before it collects. */
const HEAP_GROWTH = '--heap-growing-percent=30';

/** Listens until a signal, and then finishes the requests in flight. */
export async function serve(settings: Settings): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const log = pino({ level: settings.logLevel }, destination(LOG_BUFFER));
  const app = await buildApp(settings, log);
  const { host, port } = settings;
  try {
    await app.listen({ host, port, backlog: 4096 });
  } catch (error) {
    await app.close();
    throw listenFailure(error as NodeJS.ErrnoException, settings);
  }
  closeWithGrace({ delay: SHUTDOWN_MS, logger: log }, async ({ err, signal }) => {
    if (err) log.fatal({ err }, 'stopping after a fault');
    else log.info({ signal }, 'stopping');
    await app.close();
  });

  const url = urlOf(host, app.server.address() as AddressInfo);
  const greeting = `Holoref is ready. The docs are at ${url}/docs`;
  log.info({ url, database: settings.databaseUrl ? 'server' : settings.dataDir }, greeting);
  if (process.stderr.isTTY || !log.isLevelEnabled('info')) console.error(greeting);
}

function listenFailure(error: NodeJS.ErrnoException, { host, port }: Settings): Error {
  if (error.code === 'EADDRINUSE')
    return new StartFailure(`Port ${port} is already in use on ${host}. Set another PORT.`);
  if (!error.syscall) return error;
  return new StartFailure(`Cannot listen on ${host}:${port} (${error.code}). Check HOST and PORT.`);
}

function urlOf(host: string, { port }: AddressInfo): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
