import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { query } from './database.js';
import { eventually } from './eventually.js';

const DEBIAN = '/usr/lib/postgresql';
const PROGRAMS = ['initdb', 'postgres', 'pg_dump', 'pg_restore', 'pg_basebackup'];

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

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'holoref-postgres-'));
  const { uid, gid } = owner();
  if (uid !== undefined && gid !== undefined) chownSync(folder, uid, gid);
  return folder;
}

const running = new Set<Postgres>();
// Even after a failure, no server is left behind.
process.once('exit', () => {
  for (const postgres of running) void postgres.stop('crash');
});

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
  }

  static async create(): Promise<Postgres> {
    const bin = postgresBin();
    if (!bin) throw new Error('This needs the Postgres server programs, such as those of Debian’s postgresql package.');
    const folder = newFolder();
    const words = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync'];
    execFileSync(join(bin, 'initdb'), words, { ...owner(), cwd: folder });
    const postgres = new Postgres(bin, folder, await freePort());
    await postgres.start();
    return postgres;
  }

  /** A running copy that follows this server, by streaming replication. */
  async newStandby(): Promise<Postgres> {
    const folder = newFolder();
    const words = [
      '-d',
      this.url,
      '-D',
      folder,
      '--write-recovery-conf',
      '--checkpoint=fast',
      '--no-sync',
      '--no-manifest',
    ];
    await promisify(execFile)(join(this.#bin, 'pg_basebackup'), words, { ...owner(), cwd: folder });
    rmSync(join(folder, `.s.PGSQL.${this.#port}.lock`), { force: true });
    const standby = new Postgres(this.#bin, folder, await freePort());
    await standby.start();
    return standby;
  }

  get socket(): string {
    return join(this.#folder, `.s.PGSQL.${this.#port}`);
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

  /** Does nothing to one that is running. */
  async start(): Promise<void> {
    if (this.#process) return;
    const settings = [
      'listen_addresses=127.0.0.1',
      `unix_socket_directories=${this.#folder}`,
      // In the data folder, so that kill -9 leaves nothing in /dev/shm.
      'dynamic_shared_memory_type=mmap',
      'fsync=on',
      'synchronous_commit=on',
      'max_connections=200',
    ];
    const words = ['-D', this.#folder, '-p', String(this.#port), ...settings.flatMap((setting) => ['-c', setting])];
    this.#process = spawn(join(this.#bin, 'postgres'), words, { ...owner(), cwd: this.#folder, stdio: 'ignore' });
    running.add(this);
    await eventually('Postgres to start', () => query(this.url, 'SELECT 1').catch(() => null));
  }

  /** `crash` skips the checkpoint, so that the next start recovers from the write-ahead log. `kill` is kill -9. */
  async stop(how: 'cleanly' | 'crash' | 'kill' = 'cleanly'): Promise<void> {
    const child = this.#process;
    if (!child) return;
    if (how === 'kill') {
      this.freeze();
      this.#signalAll('SIGKILL');
    } else {
      this.thaw();
      child.kill(how === 'crash' ? 'SIGQUIT' : 'SIGINT');
    }
    this.#process = null;
    running.delete(this);
    await once(child, 'exit');
  }

  freeze(): void {
    // The parent first, so that it starts no child that would be missed.
    this.#process?.kill('SIGSTOP');
    this.#signalAll('SIGSTOP');
  }

  thaw(): void {
    this.#signalAll('SIGCONT');
  }

  async destroy(how: 'crash' | 'kill' = 'crash'): Promise<void> {
    await this.stop(how);
    await rm(this.#folder, { recursive: true, force: true });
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
