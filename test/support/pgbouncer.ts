import { spawn } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Test } from 'tap';
import { query } from './database.js';
import { eventually } from './eventually.js';
import { freePort, owner } from './postgres.js';

/** PgBouncer in transaction mode, before a Postgres that trusts its clients. Gives the same URL, led through it. */
export async function startPgBouncer(t: Test, serverUrl: string): Promise<string> {
  const url = new URL(serverUrl);
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'holoref-pgbouncer-'));
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'users'), `"${url.username}" ""\n`);
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users',
    'pool_mode = transaction',
    'default_pool_size = 100',
    // So that one client's transactions meet different backends.
    'server_round_robin = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const child = spawn('pgbouncer', ['pgbouncer.ini'], { ...owner(), env, cwd: folder, stdio: 'ignore' });
  const stop = () => child.kill('SIGKILL');
  process.once('exit', stop);
  t.teardown(() => {
    process.off('exit', stop);
    stop();
    rmSync(folder, { recursive: true });
  });
  url.port = String(port);
  await eventually('PgBouncer to start', () => query(url.href, 'SELECT 1').catch(() => null));
  return url.href;
}
