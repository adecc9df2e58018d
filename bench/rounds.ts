import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { range, sum } from '../src/engine/lists.js';
import type { ServerProcess } from '../test/support/process.js';
import { cpuMicroseconds, median, megabytes, percentile } from './figures.js';
import type { Player } from './player.js';
import type { Stage } from './stage.js';

/* Timed rounds of play, in which each game sends its next move when the last is confirmed. */

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, seconds: { type: 'string', default: '6' } },
});
const WARM_UP_SECONDS = 5;

/** One place at which games are played, one after another. */
export interface Lane {
  newGame(): Promise<Player>;
  close(): void;
}

export interface Contender {
  name: string;
  servers: ServerProcess[];
  openLane(): Lane;
  /** All that it has made, warm-up included. */
  moves: number;
}

export type Round = Record<'rate' | 'p50' | 'p99' | 'serverCpu' | 'postgresCpu' | 'memory', number>;

export const ROUND_HEADINGS = ['moves/s', 'p50 ms', 'p99 ms', 'server µs a move', 'Postgres µs a move', 'MB'];

async function round({ postgres }: Stage, contender: Contender, games: number, seconds: number): Promise<Round> {
  const pids = contender.servers.map(({ pid }) => pid);
  const lanes = range(games).map(() => contender.openLane());
  const players = await Promise.all(lanes.map((lane) => lane.newGame()));
  const cpu = (): [number, number] => [cpuMicroseconds(pids), cpuMicroseconds(postgres.pids)];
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
    memory: sum(pids.map((pid) => megabytes(pid))),
  };
}

/** The median of each figure over the rounds, for each contender. */
export async function inTurns(stage: Stage, contenders: Contender[], games: number): Promise<Round[]> {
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

export async function warmUp(stage: Stage, contenders: Contender[]): Promise<void> {
  for (const contender of contenders) await round(stage, contender, 64, WARM_UP_SECONDS);
}
