// Measures Holoref, its peer and a bare Fastify route in turns, on one Postgres with fsync and synchronous commit on.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { range } from '../src/engine/lists.js';
import { query } from '../test/support/database.js';
import type { ServerProcess } from '../test/support/process.js';
import { Connection } from './connection.js';
import { cpuMicroseconds, median, megabytes, percentile, printTable, storedBytes, target } from './figures.js';
import { CARD_GAME, HolorefPlayer, MATCHING, type Player, TEN_SETS } from './player.js';
import { onStage, type Stage } from './stage.js';

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, seconds: { type: 'string', default: '6' } },
});
const WARM_UP_SECONDS = 5;
const LOADS = [1, 64];

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** One place at which games are played, one after another. */
interface Lane {
  newGame(): Promise<Player>;
  close(): void;
}

interface Contender {
  name: string;
  server: ServerProcess;
  openLane(): Lane;
  storedBytes(): Promise<number>;
  /** All that it has made, warm-up included. */
  moves: number;
}

type Round = Record<'rate' | 'p50' | 'p99' | 'serverCpu' | 'postgresCpu' | 'memory', number>;

function overHttp(name: string, server: ServerProcess, body: object, stored: () => Promise<number>): Contender {
  const openLane = (): Lane => {
    const connection = new Connection(server.port);
    return { newGame: () => HolorefPlayer.create(connection, body), close: () => connection.close() };
  };
  return { name, server, openLane, storedBytes: stored, moves: 0 };
}

async function holoref(stage: Stage, name: string, body: object): Promise<Contender> {
  const url = await stage.newDatabase();
  return overHttp(name, await stage.serve(url), body, () => storedBytes(url));
}

async function ceiling(stage: Stage, { server }: Contender): Promise<Contender> {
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

async function peer(stage: Stage): Promise<Contender> {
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
  return { name: 'boardgame.io, memory game', server, openLane, storedBytes: stored, moves: 0 };
}

async function round({ postgres }: Stage, contender: Contender, games: number, seconds: number): Promise<Round> {
  const { pid } = contender.server;
  const lanes = range(games).map(() => contender.openLane());
  const players = await Promise.all(lanes.map((lane) => lane.newGame()));
  const cpu = (): [number, number] => [cpuMicroseconds([pid]), cpuMicroseconds(postgres.pids)];
  const latencies: number[] = [];
  const before = cpu();
  const start = performance.now();
  await Promise.all(
    lanes.map(async (lane, index) => {
      for (let player = players[index] as Player; performance.now() < start + seconds * 1000; ) {
        if (player.isOver) player = await lane.newGame();
        const sent = performance.now();
        await player.move();
        latencies.push(performance.now() - sent);
      }
    }),
  );
  const elapsed = (performance.now() - start) / 1000;
  const after = cpu();
  for (const lane of lanes) lane.close();
  contender.moves += latencies.length;
  // The peer is still writing what it has confirmed, and the next turn should not pay for that.
  await sleep(1000);
  return {
    rate: latencies.length / elapsed,
    p50: median(latencies),
    p99: percentile(latencies, 0.99),
    serverCpu: (after[0] - before[0]) / latencies.length,
    postgresCpu: (after[1] - before[1]) / latencies.length,
    memory: megabytes(pid),
  };
}

/** The median of each figure over the rounds, for each contender. */
async function inTurns(stage: Stage, contenders: Contender[], games: number): Promise<Round[]> {
  const rounds = contenders.map((): Round[] => []);
  for (const _ of range(Number(flags.rounds))) {
    for (const [index, contender] of contenders.entries()) {
      rounds[index]?.push(await round(stage, contender, games, Number(flags.seconds)));
    }
  }
  return rounds.map((own) => {
    const figures = Object.keys(own[0] ?? {}) as (keyof Round)[];
    return Object.fromEntries(figures.map((name) => [name, median(own.map((each) => each[name]))])) as Round;
  });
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
  for (const contender of contenders) await round(stage, contender, 64, WARM_UP_SECONDS);
  const results: Round[][] = [];
  for (const games of LOADS) results.push(await inTurns(stage, contenders, games));
  const bytes = await Promise.all(contenders.map(async (each) => (await each.storedBytes()) / each.moves));

  printTable(
    [
      'system',
      'games at once',
      'moves/s',
      'p50 ms',
      'p99 ms',
      'server µs a move',
      'Postgres µs a move',
      'MB',
      'bytes a move',
    ],
    results.flatMap((rounds, load) =>
      rounds.map((figures, index) => [contenders[index].name, LOADS[load], ...Object.values(figures), bytes[index]]),
    ),
  );
  const [ours, cards, tenSets, theirs] = results.at(-1) as [Round, Round, Round, Round];
  target('moves a second, against the peer', ours.rate / theirs.rate, 'at least', 10);
  target('p99, against the peer', ours.p99 / theirs.p99, 'at most', 1 / 5);
  target('the card game’s rate, against Battle Matching’s', cards.rate / ours.rate, 'at least', 0.6);
  target('the same, with ten sets in the pool', tenSets.rate / ours.rate, 'at least', 0.5);
  target('bytes stored for a Battle Matching move', bytes[0], 'at most', 500);
});
