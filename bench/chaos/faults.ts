import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../../test/support/eventually.js';
import type { ServerProcess } from '../../test/support/process.js';
import type { Replicated } from '../../test/support/replication.js';
import { anyOf } from '../player.js';

export type Fault = [name: string, inflict: () => Promise<unknown>];

export function faultsOn(database: Replicated, servers: ServerProcess[]): Fault[] {
  const restart = async (server: ServerProcess, signal: NodeJS.Signals): Promise<void> => {
    await server.kill(signal);
    await server.restart();
  };
  const restartPrimary = async (how: 'cleanly' | 'crash'): Promise<void> => {
    await database.primary.stop(how);
    await database.primary.start();
  };
  return [
    ['kill -9 a server', () => restart(anyOf(servers), 'SIGKILL')],
    ['crash Postgres', () => restartPrimary('crash')],
    ['kill -9 Postgres, and promote its standby', () => database.failOver()],
    ['kill -9 both servers', () => Promise.all(servers.map((server) => restart(server, 'SIGKILL')))],
    [
      'freeze Postgres for up to 5 s',
      async () => {
        database.primary.freeze();
        await sleep(1000 + Math.random() * 4000);
        database.primary.thaw();
      },
    ],
    ['SIGTERM a server', () => restart(anyOf(servers), 'SIGTERM')],
    ['restart Postgres', () => restartPrimary('cleanly')],
    [
      'stop the standby, crash Postgres, and then fail over',
      async () => {
        await database.inSync();
        await database.standby.stop('crash');
        await eventually('a commit to wait', async () => (await database.waiting()).length);
        // Recovery makes the waiting commits visible, though the standby will never have them.
        await restartPrimary('crash');
        await sleep(2000);
        await database.failOver();
      },
    ],
  ];
}
