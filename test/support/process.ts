import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { type Finished, run } from './command.js';
import { eventually } from './eventually.js';
import { freePort } from './postgres.js';

/** The built command, as a user runs it. */
export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** A folder with no `.env`, so that no test reaches a developer's own database. */
const NO_ENV_FILE = fileURLToPath(new URL('.', import.meta.url));

export function holoref(words: string[], env: object = {}, cwd = NO_ENV_FILE): Promise<Finished> {
  return run(process.execPath, [CLI, ...words], { env, cwd });
}

export interface Launch {
  /** What Node runs. */
  words?: string[];
  env?: Record<string, string>;
  cwd?: string;
  /** A file descriptor for the log. */
  stdout?: number;
}

const running = new Set<ChildProcess>();
process.once('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** A server in a process of its own, which comes back on the same port. */
export class ServerProcess {
  readonly url: string;
  readonly port: number;
  readonly #launch: Launch;
  #child: ChildProcess | null = null;

  private constructor(port: number, launch: Launch) {
    this.url = `http://127.0.0.1:${port}`;
    this.port = port;
    this.#launch = launch;
  }

  static async start(launch: Launch): Promise<ServerProcess> {
    const server = new ServerProcess(await freePort(), launch);
    await server.restart();
    return server;
  }

  get pid(): number {
    if (this.#child?.pid === undefined) throw new Error('The server is not running.');
    return this.#child.pid;
  }

  async restart(): Promise<void> {
    await this.kill();
    const { words = [CLI], env, cwd = NO_ENV_FILE, stdout = 'ignore' } = this.#launch;
    const child = spawn(process.execPath, words, {
      env: { PATH: process.env.PATH, RATE_LIMIT: '0', ...env, PORT: String(this.port) },
      cwd,
      stdio: ['ignore', stdout, 'inherit'],
    });
    this.#child = child;
    running.add(child.once('exit', () => running.delete(child)));
    await eventually('the server to listen', () => {
      if (!running.has(child)) throw new Error(`The server ended with code ${child.exitCode}.`);
      return fetch(`${this.url}/healthz`).then(
        (reply) => reply.text(),
        () => null,
      );
    });
  }

  /** Sends a signal, and gives the exit code once the process has ended. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const child = this.#child;
    this.#child = null;
    if (!child || !running.has(child)) return child?.exitCode ?? null;
    child.kill(signal);
    return (await once(child, 'exit'))[0];
  }
}
