// Measures Holoref, its peer and a bare Fastify route in turns, on one Postgres with fsync and synchronous commit on.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { query } from '../test/support/database.js';
import type { ServerProcess } from '../test/support/process.js';
import { Connection } from './connection.js';
import { printTable, storedBytes, target } from './figures.js';
import { CARD_GAME, HolorefPlayer, MATCHING, TEN_SETS } from './player.js';
import { type Contender, inTurns, type Lane, ROUND_HEADINGS, type Round, warmUp } from './rounds.js';
import { onStage, type Stage } from './stage.js';

const LOADS = [1, 64];

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

interface System extends Contender {
  storedBytes(): Promise<number>;
}

function overHttp(name: string, server: ServerProcess, body: object, stored: () => Promise<number>): System {
  const openLane = (): Lane => {
    const connection = new Connection(server.port);
    return { newGame: () => HolorefPlayer.create(connection, body), close: () => connection.close() };
  };
  return { name, servers: [server], openLane, storedBytes: stored, moves: 0 };
}

async function holoref(stage: Stage, name: string, body: object): Promise<System> {
  const url = await stage.newDatabase();
  return overHttp(name, await stage.serve(url), body, () => storedBytes(url));
}

async function ceiling(stage: Stage, { servers: [server] }: System): Promise<System> {
  const connection = new Connection(server.port);
  const reply = await connection.expect('POST', '/v1/games', '', JSON.stringify(MATCHING));
  connection.close();
  return overHttp(
    'bare Fastify route',
    await stage.serve('', [here('ceiling.mjs'), reply.toString()]),
    MATCHING,
    async () => 0,
  );
}

async function peer(stage: Stage): Promise<System> {
  if (!existsSync(here('peer/node_modules')))
    execSync('npm ci --ignore-scripts', { cwd: here('peer'), stdio: 'inherit' });
  const { PeerPlayer } = await import('./peer/player.js');
  const url = await stage.newDatabase();
  const server = await stage.serve(url, [here('peer/server.cjs')]);
  const openLane = (): Lane => {
    let player: { close(): void } | undefined;
    return {
      async newGame() {
        player?.close();
        const next = await PeerPlayer.create(server.url);
        player = next;
        return next;
      },
      close: () => player?.close(),
    };
  };
  // It rewrites a whole game with each move. The dead rows are not held against it.
  const stored = (): Promise<number> => query(url, 'VACUUM FULL').then(() => storedBytes(url));
  return { name: 'boardgame.io, memory game', servers: [server], openLane, storedBytes: stored, moves: 0 };
}

await onStage(async (stage) => {
  const matching = await holoref(stage, 'Holoref, Battle Matching', MATCHING);
  const contenders = [
    matching,
    await holoref(stage, 'Holoref, complete card game', CARD_GAME),
    await holoref(stage, 'Holoref, the same with ten sets', TEN_SETS),
    await peer(stage),
    await ceiling(stage, matching),
  ];
  await warmUp(stage, contenders);
  const results: Round[][] = [];
  for (const games of LOADS) results.push(await inTurns(stage, contenders, games));
  const bytes = await Promise.all(contenders.map(async (each) => (await each.storedBytes()) / each.moves));

  printTable(
    ['system', 'games at once', ...ROUND_HEADINGS, 'bytes a move'],
    results.flatMap((rounds, load) =>
      rounds.map((figures, index) => [contenders[index].name, LOADS[load], ...Object.values(figures), bytes[index]]),
    ),
  );
  const [ours, cards, tenSets, theirs] = results.at(-1) as [Round, Round, Round, Round];
  target('moves a second, against the peer', ours.rate / theirs.rate, 'at least', 15);
  target('p99, against the peer', ours.p99 / theirs.p99, 'at most', 1 / 7);
  target('the card game’s rate, against Battle Matching’s', cards.rate / ours.rate, 'at least', 0.6);
  target('the same, with ten sets in the pool', tenSets.rate / ours.rate, 'at least', 0.5);
  target('bytes stored for a Battle Matching move', bytes[0], 'at most', 500);
});
