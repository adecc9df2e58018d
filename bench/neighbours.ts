/*
 * What one user's heavy, legal work costs an innocent player on the same process: `npm run bench:neighbours -- [ROW...]`.
 * Each row has a database of its own, and a server that starts afresh once the row's games and sets are stored.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { metric } from '../test/support/metrics.js';
import { figure, megabytes, printTable, target } from './figures.js';
import { Innocent, type Waits } from './neighbours/innocent.js';
import { ROWS, type Row } from './neighbours/rows.js';
import { onStage, type Stage } from './stage.js';

/** A row's last closings and collections count too. */
const AFTERMATH_MS = 500;

/** Five periods, with its aftermath. */
const QUIET: Row = {
  what: 'nothing',
  prepare: async () => () => sleep(24_000, ''),
};

interface Outcome extends Waits {
  what: string;
  megabytes: number;
  unavailable: number;
  note: string;
}

async function measure(stage: Stage, innocent: Innocent, { what, prepare }: Row): Promise<Outcome> {
  const server = await stage.serve(await stage.newDatabase());
  const work = await prepare(server);
  // What the preparing left in memory is no part of the row.
  if ((await metric(server, 'holoref_worker_threads')) + (await metric(server, 'holoref_cached_games')) > 0)
    await server.restart();
  await innocent.start(server);
  const note = await work();
  await sleep(AFTERMATH_MS);
  const waits = await innocent.stop();
  const unavailable = await metric(server, 'holoref_refusals_total{code="unavailable"}');
  const outcome = { ...waits, what, note, unavailable, megabytes: megabytes(server.pid, 'VmHWM') };
  await server.kill();
  console.error(`${what}: ${figure(waits.stall)} ms, ${figure(outcome.megabytes)} MB, ${unavailable} 503s. ${note}`);
  return outcome;
}

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in ROWS));
if (unknown) throw new Error(`There is no row "${unknown}". Name any of: ${Object.keys(ROWS).join(' ')}.`);

await onStage(async (stage) => {
  const innocent = new Innocent();
  const outcomes: Outcome[] = [];
  const rows = Object.entries(ROWS).flatMap(([name, row]) => (wanted.length === 0 || wanted.includes(name) ? row : []));
  try {
    for (const row of [QUIET, ...rows]) outcomes.push(await measure(stage, innocent, row));
  } finally {
    innocent.close();
  }
  const [quiet, ...busy] = outcomes as [Outcome, ...Outcome[]];
  console.log(`A quiet server’s worst stall in five seconds is usually ${figure(quiet.usualStall)} ms.\n`);
  printTable(
    ['one user does', 'worst stall, ms', 'times quiet', 'slowest flip, ms', '503s', 'peak MB', 'and gets'],
    outcomes.map((each) => {
      const { what, stall, slowest, unavailable, note } = each;
      return [what, stall, stall / quiet.usualStall, slowest, unavailable, each.megabytes, note];
    }),
  );
  const worst = (of: (outcome: Outcome) => number): number => Math.max(...busy.map(of));
  target('the worst stall, against a quiet server’s', worst(({ stall }) => stall) / quiet.usualStall, 'at most', 10);
  target(
    '503s',
    worst(({ unavailable }) => unavailable),
    'at most',
    0,
  );
  target(
    'peak MB',
    worst((each) => each.megabytes),
    'at most',
    512,
  );
});
