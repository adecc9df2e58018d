import type { AddressInfo } from 'node:net';
import closeWithGrace from 'close-with-grace';
import type { Logger } from 'pino';
import { buildApp } from './app.js';
import { openLog } from './log.js';
import { warmUpRules } from './referee/warm-up.js';
import { RULESETS } from './rulesets.js';
import type { Settings } from './settings.js';
import { StartFailure } from './start-failure.js';

/** Within the five seconds that supervisors commonly give. Every confirmed move is already committed. */
const SHUTDOWN_MS = 4500;
/** npm passes these on, so one that is sent to the whole group comes twice. The second must not cut the stop short. */
const PASSED_ON: ('SIGINT' | 'SIGTERM')[] = ['SIGINT', 'SIGTERM'];
const PARENT_CHECK_MS = 100;

/** Listens until a signal, and then finishes the requests in flight. */
export async function serve(settings: Settings, fromEnvFile: string[]): Promise<void> {
  const parent = process.ppid;
  const log = openLog(settings.logLevel);
  const app = await buildApp(settings, log);
  for (const ruleset of RULESETS) warmUpRules(ruleset);
  const { host, port } = settings;
  try {
    await app.listen({ host, port, backlog: 4096 });
  } catch (error) {
    await app.close();
    throw listenFailure(error as NodeJS.ErrnoException, settings);
  }
  stopOnSignal(() => app.close(), log);
  if (isRunByNpx()) stopWithParent(parent);

  const url = urlOf(host, app.server.address() as AddressInfo);
  const greeting = `Holoref is ready. The docs are at ${url}/docs`;
  log.info({ url, database: settings.databaseUrl ? 'server' : settings.dataDir, fromEnvFile }, greeting);
  if (process.stderr.isTTY || !log.isLevelEnabled('info')) console.error(greeting);
}

function stopOnSignal(close: () => Promise<void>, log: Logger): void {
  let received: string | undefined;
  const graceful = closeWithGrace({ delay: SHUTDOWN_MS, logger: log, skip: PASSED_ON }, async ({ err, signal }) => {
    if (err) log.fatal({ err }, 'stopping after a fault');
    else log.info({ signal: signal ?? received }, 'stopping');
    await close();
  });
  for (const signal of PASSED_ON) {
    process.on(signal, () => {
      if (received) return;
      received = signal;
      graceful.close();
    });
  }
}

function isRunByNpx(): boolean {
  const { npm_lifecycle_event: event, npm_lifecycle_script: command = '' } = process.env;
  return event === 'npx' && /^\W?holoref\W?$/.test(command);
}

/** npx passes a signal only to the shell that it put between itself and this process, and that shell just ends. */
function stopWithParent(parent: number): void {
  setInterval(() => process.ppid === parent || process.kill(process.pid, 'SIGTERM'), PARENT_CHECK_MS).unref();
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
