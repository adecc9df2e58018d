import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { query } from './database.js';
import { eventually } from './eventually.js';

const DEBIAN = '/usr/lib/postgresql';
const PROGRAMS = ['initdb', 'postgres', 'pg_dump', 'pg_restore'];

/** The folder of Postgres's server programs, if they are installed. */
export function postgresBin(): string | undefined {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((major) => join(DEBIAN, major, 'bin')) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...debian.sort().reverse()];
  return folders.find((folder) => PROGRAMS.every((program) => existsSync(join(folder, program))));
}

/** Below the ports that the system hands to outgoing connections, one of which could take it before it is used. */
export async function freePort(): Promise<number> {
  const port = randomInt(10_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  const isFree = await once(server, 'listening').catch(() => null);
  if (!isFree) return freePort();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Postgres will not run as root. */
export function owner(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A Postgres server of one's own, with fsync and synchronous commit on, to stop, crash and freeze. */
export class Postgres {
  readonly url: string;
  readonly #bin: string;
  readonly #folder: string;
  readonly #port: number;
  #process: ChildProcess | null = null;

  private constructor(bin: string, folder: string, port: number) {
    this.url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
    this.#bin = bin;
    this.#folder = folder;
    this.#port = port;
    // Even after a failure, no server is left behind.
    process.once('exit', () => {
      this.thaw();
      this.#process?.kill('SIGQUIT');
    });
  }

  static async create(): Promise<Postgres> {
    const bin = postgresBin();
    if (!bin) throw new Error('This needs the Postgres server programs, such as those of Debian’s postgresql package.');
    const folder = mkdtempSync(join(tmpdir(), 'holoref-postgres-'));
    const { uid, gid } = owner();
    if (uid !== undefined && gid !== undefined) chownSync(folder, uid, gid);
    const words = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
    execFileSync(join(bin, 'initdb'), words, { ...owner(), cwd: folder });
    const postgres = new Postgres(bin, folder, await freePort());
    await postgres.start();
    return postgres;
  }

  /** Writes a file into the data folder, for the server alone to read. */
  writeFile(name: string, content: string | Buffer): void {
    const path = join(this.#folder, name);
    writeFileSync(path, content, { mode: 0o600 });
    const { uid, gid } = owner();
    if (uid !== undefined && gid !== undefined) chownSync(path, uid, gid);
  }

  /** The server's process and its children. */
  get pids(): number[] {
    const pid = this.#process?.pid;
    if (pid === undefined) return [];
    const family = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).trim().split('\n');
    const pairs = family.map((line) => line.trim().split(/\s+/).map(Number));
    return [pid, ...pairs.flatMap(([child, parent]) => (parent === pid && child ? [child] : []))];
  }

  async start(): Promise<void> {
    const settings = [
      'listen_addresses=127.0.0.1',
      'unix_socket_directories=',
      'fsync=on',
      'synchronous_commit=on',
      'max_connections=200',
    ];
    const words = ['-D', this.#folder, '-p', String(this.#port), ...settings.flatMap((setting) => ['-c', setting])];
    this.#process = spawn(join(this.#bin, 'postgres'), words, { ...owner(), cwd: this.#folder, stdio: 'ignore' });
    await eventually('Postgres to start', () => query(this.url, 'SELECT 1').catch(() => null));
  }

  /** `crash` skips the checkpoint, so that the next start recovers from the write-ahead log. */
  async stop(how: 'cleanly' | 'crash' = 'cleanly'): Promise<void> {
    const running = this.#process;
    if (!running) return;
    this.thaw();
    this.#process = null;
    running.kill(how === 'crash' ? 'SIGQUIT' : 'SIGINT');
    await once(running, 'exit');
  }

  freeze(): void {
    // The parent first, so that it starts no child that would be missed.
    this.#process?.kill('SIGSTOP');
    this.#signalAll('SIGSTOP');
  }

  thaw(): void {
    this.#signalAll('SIGCONT');
  }

  async destroy(): Promise<void> {
    await this.stop('crash');
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #signalAll(signal: NodeJS.Signals): void {
    for (const pid of this.pids) {
      try {
        process.kill(pid, signal);
      } catch {
        // It has ended since it was listed.
      }
    }
  }
}
