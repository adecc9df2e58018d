// Loads two processes on loopback while it breaks them and their database, and then checks the log.
// With --plant, the servers reply before they commit, and the check must fail.
import { openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { range, sum } from '../../src/engine/lists.js';
import { ServerProcess } from '../../test/support/process.js';
import { Replicated } from '../../test/support/replication.js';
import { figure, printTable, target } from '../figures.js';
import { onStage } from '../stage.js';
import { playAnonymousGame, playQuickGame } from './anonymous.js';
import { check } from './checker.js';
import { Client } from './client.js';
import { Evidence } from './evidence.js';
import { checkExports, saveExports } from './exports.js';
import { faultsOn } from './faults.js';
import { Journal } from './journal.js';
import { League } from './league.js';
import { newRun, PATIENCE_MS } from './run-state.js';
import { TestimonyFile } from './testimony.js';

const { values: flags } = parseArgs({
  options: {
    moves: { type: 'string', default: '100000' },
    faults: { type: 'string', default: '56' },
    // How many more clients play only Battle Matching, which keeps a batch of moves in flight at every fault.
    crowd: { type: 'string', default: '48' },
    plant: { type: 'boolean', default: false },
  },
});
const MOVES = wholeNumber('moves');
const FAULTS = wholeNumber('faults');
const PROGRESS_MS = 30_000;
const CROWD = wholeNumber('crowd');
const ANONYMOUS_CLIENTS = 20;
/** Players would wait long for each move that a planted server loses. */
const LEAGUE_CLIENTS = flags.plant ? 0 : 12;

function wholeNumber(flag: 'moves' | 'faults' | 'crowd'): number {
  if (!/^\d+$/.test(flags[flag])) throw new Error(`--${flag} takes a whole number.`);
  return Number(flags[flag]);
}

const evidence = new Evidence(flags.plant);
const journal = new Journal(evidence.path('journal'));

await onStage(async (stage) => {
  const direct = await stage.newDatabase();
  const database = await Replicated.from(stage.postgres);
  const url = database.urlOf(direct);
  const servers = [await serve(url, 'first'), await serve(url, 'second')];
  try {
    await playAndCheck(servers, database, url);
    if (process.exitCode && !flags.plant) evidence.saveDatabase(url);
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
    await database.destroy();
  }
});

function serve(DATABASE_URL: string, name: string): Promise<ServerProcess> {
  return ServerProcess.start({
    env: { DATABASE_URL, RATE_LIMIT: String(10 ** 12), NODE_ENV: 'production' },
    stdout: openSync(evidence.path(`${name}-server.log`), 'a'),
    ...(flags.plant && { words: [fileURLToPath(new URL('hasty-server.mjs', import.meta.url))] }),
  });
}

async function playAndCheck(servers: ServerProcess[], database: Replicated, url: string): Promise<void> {
  const faults = faultsOn(database, servers);
  const inflicted = faults.map(() => 0);
  const testimonies = new TestimonyFile(evidence.path('testimonies.ndjson'));
  const run = newRun(servers, testimonies, (what) => journal.trouble(what));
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
      const [name, inflict] = faults[fault % faults.length];
      journal.note(`Fault ${fault + 1}, at ${figure(run.moves)} moves: ${name}.`);
      await run.clock.stopDuring(inflict);
      journal.note(`Fault ${fault + 1} is over.`);
      inflicted[fault % faults.length]++;
    }
    await reaches(MOVES);
    isOver = true;
  };
  const playing = (clients: number, play: (client: Client) => Promise<void>): Promise<void>[] =>
    range(clients).map(async () => {
      const client = new Client(run);
      while (!isOver) await play(client);
      client.close();
    });
  const progress = setInterval(() => {
    journal.show(`${figure(run.moves)} of ${figure(MOVES)} moves, and ${sum(inflicted)} of ${FAULTS} faults.`);
  }, PROGRESS_MS);
  await Promise.all([
    breaking(),
    ...playing(LEAGUE_CLIENTS, (client) => league.playMatch(client)),
    ...playing(ANONYMOUS_CLIENTS, (client) => playAnonymousGame(run, client)),
    ...playing(CROWD, (client) => playQuickGame(run, client)),
  ]).finally(() => {
    clearInterval(progress);
    league.close();
  });

  journal.show('Checking the log.');
  const { findings, census } = await check(url, testimonies, await league.profiles(), run.trouble);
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
  journal.show('Exporting and verifying every game.');
  const exported = evidence.path('exports.ndjson');
  await saveExports(servers[0].url, exported);
  report(await checkExports(exported, census.games));
}

function report(findings: object): void {
  for (const [finding, count] of Object.entries(findings)) target(finding, count, 'at most', 0);
}
