import { setTimeout as sleep } from 'node:timers/promises';
import type { Postgres } from '../../test/support/postgres.js';
import type { ServerProcess } from '../../test/support/process.js';
import { anyOf } from '../player.js';

export type Fault = [name: string, inflict: () => Promise<unknown>];

export function faultsOn(postgres: Postgres, servers: ServerProcess[]): Fault[] {
  const restart = async (server: ServerProcess, signal: NodeJS.Signals): Promise<void> => {
    await server.kill(signal);
    await server.restart();
  };
  return [
    ['kill -9 a server', () => restart(anyOf(servers), 'SIGKILL')],
    ['crash Postgres', () => postgres.stop('crash').then(() => postgres.start())],
    ['kill -9 both servers', () => Promise.all(servers.map((server) => restart(server, 'SIGKILL')))],
    [
      'freeze Postgres for up to 5 s',
      async () => {
        postgres.freeze();
        await sleep(1000 + Math.random() * 4000);
        postgres.thaw();
      },
    ],
    ['SIGTERM a server', () => restart(anyOf(servers), 'SIGTERM')],
    ['restart Postgres', () => postgres.stop().then(() => postgres.start())],
  ];
}
