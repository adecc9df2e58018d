// Loads two processes on loopback while it breaks them and their database, and then checks the log.
// With --plant, the servers reply before they commit, and the check must fail.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { range, sum } from '../../src/engine/lists.js';
import type { Postgres } from '../../test/support/postgres.js';
import type { ServerProcess } from '../../test/support/process.js';
import { printTable, target } from '../figures.js';
import { anyOf } from '../player.js';
import { onStage } from '../stage.js';
import { check } from './checker.js';
import { ChaosClient, type Tally } from './client.js';

const { values: flags } = parseArgs({
  options: {
    moves: { type: 'string', default: '100000' },
    faults: { type: 'string', default: '54' },
    plant: { type: 'boolean', default: false },
  },
});
const MOVES = Number(flags.moves);
const FAULTS = Number(flags.faults);
const CLIENTS = 32;
const LONGEST_RUN_MS = 20 * 60 * 1000;

function faultsOn(postgres: Postgres, servers: ServerProcess[]): [name: string, inflict: () => Promise<unknown>][] {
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

await onStage(async (stage) => {
  const url = await stage.newDatabase();
  const words = flags.plant ? [fileURLToPath(new URL('hasty-server.mjs', import.meta.url))] : undefined;
  const servers = [await stage.serve(url, words), await stage.serve(url, words)];
  const faults = faultsOn(stage.postgres, servers);
  const inflicted = faults.map(() => 0);
  const tally: Tally = { moves: 0, droppedReplies: 0, internalErrors: 0, testimonies: [] };
  const giveUp = Date.now() + LONGEST_RUN_MS;
  const goesOn = (): boolean => Date.now() < giveUp && (tally.moves < MOVES || sum(inflicted) < FAULTS);

  const breaking = async (): Promise<void> => {
    for (const fault of range(FAULTS)) {
      // Each fault meets a system that is moving again.
      const due = tally.moves + MOVES / (FAULTS + 1) / 2;
      while (goesOn() && (tally.moves < due || tally.moves < (fault * MOVES) / FAULTS)) await sleep(20);
      if (!goesOn()) return;
      await faults[fault % faults.length][1]();
      inflicted[fault % faults.length]++;
    }
  };
  const playing = async (): Promise<void> => {
    const client = new ChaosClient(servers, tally);
    while (goesOn()) await client.playGame();
    client.close();
  };
  await Promise.all([breaking(), ...range(CLIENTS).map(playing)]);

  printTable(
    ['fault', 'times'],
    [...faults.map(([name], index) => [name, inflicted[index]]), ['drop a reply', tally.droppedReplies]],
  );
  console.log(
    `${tally.testimonies.length} games, ${tally.testimonies.filter(({ streamed }) => streamed).length} of them followed by a stream.`,
  );
  target('faults, dropped replies apart', sum(inflicted), 'at least', FAULTS);
  target('confirmed moves', sum(tally.testimonies.map(({ confirmed }) => confirmed.length)), 'at least', MOVES);
  target('replies of 500', tally.internalErrors, 'at most', 0);
  for (const [finding, count] of Object.entries(await check(url, tally.testimonies)))
    target(finding, count, 'at most', 0);
});
