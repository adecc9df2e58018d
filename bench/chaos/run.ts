// Loads two processes on loopback while it breaks them and their database, and then checks the log.
// With --plant, the servers reply before they commit, and the check must fail.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { range, sum } from '../../src/engine/lists.js';
import { Replicated } from '../../test/support/replication.js';
import { printTable, target } from '../figures.js';
import { onStage, type Stage } from '../stage.js';
import { playAnonymousGame } from './anonymous.js';
import { check } from './checker.js';
import { Client } from './client.js';
import { checkExports, saveExports } from './exports.js';
import { faultsOn } from './faults.js';
import { League } from './league.js';
import { newRun, PATIENCE_MS } from './run-state.js';
import { TestimonyFile } from './testimony.js';

const { values: flags } = parseArgs({
  options: {
    moves: { type: 'string', default: '100000' },
    faults: { type: 'string', default: '56' },
    plant: { type: 'boolean', default: false },
  },
});
const MOVES = wholeNumber('moves');
const FAULTS = wholeNumber('faults');
const CLIENTS = 32;
/** Players would wait long for each move that a planted server loses. */
const LEAGUE_CLIENTS = flags.plant ? 0 : 12;

function wholeNumber(flag: 'moves' | 'faults'): number {
  if (!/^\d+$/.test(flags[flag])) throw new Error(`--${flag} takes a whole number.`);
  return Number(flags[flag]);
}

const folder = mkdtempSync(join(tmpdir(), 'holoref-chaos-'));
process.once('exit', () => rmSync(folder, { recursive: true }));

await onStage(async (stage) => {
  const url = await stage.newDatabase();
  const database = await Replicated.from(stage.postgres);
  await playAndCheck(stage, database, database.urlOf(url)).finally(() => database.destroy());
});

async function playAndCheck(stage: Stage, database: Replicated, url: string): Promise<void> {
  const words = flags.plant ? [fileURLToPath(new URL('hasty-server.mjs', import.meta.url))] : undefined;
  const servers = [await stage.serve(url, words), await stage.serve(url, words)];
  const faults = faultsOn(database, servers);
  const inflicted = faults.map(() => 0);
  const testimonies = new TestimonyFile(join(folder, 'testimonies'));
  const run = newRun(servers, testimonies);
  const league = await League.register(run);
  let isOver = false;

  /** False if play has come to a halt. */
  const reaches = async (moves: number): Promise<boolean> => {
    for (let seen = run.moves, movedAt = run.clock.now(); run.moves < moves; await sleep(20)) {
      if (run.moves > seen) [seen, movedAt] = [run.moves, run.clock.now()];
      if (run.clock.now() > movedAt + PATIENCE_MS) return false;
    }
    return true;
  };
  const breaking = async (): Promise<void> => {
    for (const fault of range(FAULTS)) {
      // Each fault meets a system that is moving again.
      if (!(await reaches(Math.max(run.moves + MOVES / (FAULTS + 1) / 2, (fault * MOVES) / FAULTS)))) break;
      await run.clock.stopDuring(faults[fault % faults.length][1]);
      inflicted[fault % faults.length]++;
    }
    await reaches(MOVES);
    isOver = true;
  };
  const playing = async (index: number): Promise<void> => {
    const client = new Client(run);
    while (!isOver) await (index < LEAGUE_CLIENTS ? league.playMatch(client) : playAnonymousGame(run, client));
    client.close();
  };
  await Promise.all([breaking(), ...range(CLIENTS).map(playing)]).finally(() => league.close());

  const { findings, census } = await check(url, testimonies, await league.profiles());
  printTable(
    ['fault', 'times'],
    [...faults.map(([name], index) => [name, inflicted[index]]), ['drop a reply', run.droppedReplies]],
  );
  printTable(['played', 'how many'], Object.entries(census));
  target('faults, dropped replies apart', sum(inflicted), 'at least', FAULTS);
  target('confirmed moves', census['confirmed moves'], 'at least', MOVES);
  target('replies of 500 and unexpected refusals', run.surprises, 'at most', 0);
  report(findings);

  // Last, since a damaged log may cut the export short, and the findings above say more.
  const exported = join(folder, 'exports.ndjson');
  await saveExports(servers[0].url, exported);
  report(await checkExports(exported, census.games));
}

function report(findings: object): void {
  for (const [finding, count] of Object.entries(findings)) target(finding, count, 'at most', 0);
}
