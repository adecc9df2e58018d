/*
 * Plays seeded games of `strong` against `random` and against itself, and fails if it wins too few.
 * With `--rival`, it plays the strong card bot of another build, whose ruleset module is at PATH.
 */
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { Bot } from '../src/engine/bot.js';
import { range, sum } from '../src/engine/lists.js';
import { matching } from '../src/matching/ruleset.js';
import { type Tcg, tcg } from '../src/tcg/ruleset.js';
import { duel, type Match, matchOf, sightOf, type Tally } from '../test/support/duel.js';
import { crowdedScenes } from '../test/tcg/bot/crowds.js';
import { selfPlay } from '../test/tcg/bot/habits.js';
import { builtInMatch, dealtMatch } from '../test/tcg/bot/matches.js';

const AGAINST_RANDOM = 0.9;
const AGAINST_RIVAL = 0.6;
const GAMES_PER_SELF_PLAY = 5;
const CROWD = 200;

function fail(message: string): never {
  console.error(`${message}\nUsage: npm run duel [-- [GAMES] [--rival PATH]]`);
  process.exit(2);
}

function readArguments(): { games: number; path: string | undefined } {
  try {
    const { values, positionals } = parseArgs({ options: { rival: { type: 'string' } }, allowPositionals: true });
    const games = Number(positionals[0] ?? 500);
    if (Number.isInteger(games) && games > 0 && positionals.length < 2) return { games, path: values.rival };
    return fail('GAMES is one whole number above 0.');
  } catch (error) {
    return fail((error as Error).message);
  }
}

async function rivalAt(path: string): Promise<Bot<Tcg>> {
  // npm runs a script from the package's folder, and says in INIT_CWD where it was called.
  const url = pathToFileURL(resolve(process.env.INIT_CWD ?? '.', path));
  const module = await import(url.href).catch((error: Error) => fail(error.message));
  return module.tcg?.strongBot ?? fail(`${path} is not a build's dist/tcg/ruleset.js.`);
}

const { games, path } = readArguments();

function print(title: string, figures: string): void {
  console.log(`${title.padEnd(32)} ${figures}`);
}

function report(title: string, { won, drawn, lost }: Tally, least = AGAINST_RANDOM): void {
  const fallsShort = won / games < least;
  const share = `${((100 * won) / games).toFixed(1)}%`.padStart(6);
  print(
    title,
    `${share}  won ${won}, drew ${drawn}, lost ${lost}${fallsShort ? `, which is under ${100 * least}%` : ''}`,
  );
  if (fallsShort) process.exitCode = 1;
}

function reportHabits(title: string, bot: Bot<Tcg>, match: (game: number) => Match<Tcg>): void {
  const played = Math.ceil(games / GAMES_PER_SELF_PLAY);
  const { concessions, evadable, unaffordable, counters, stranded, spreads, reversals } = selfPlay(bot, match, played);
  print(title, `${concessions} of ${played} games conceded by a retreat`);
  print('', `${unaffordable} of ${evadable} life-saving Evades lacked Force that had been spent that turn`);
  print('', `${stranded} of ${counters} counters ended on unfinished units, and ${spreads} builds started a second`);
  print('', `${reversals} of the moves of pilots and Equipment undone by the next turn`);
}

/** Milliseconds of processor time, which a busy machine inflates less than the clock. */
function timeOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const times: number[] = [];

/** A decision with one legal action takes no thought, and would flatter the mean. */
const timed: Bot<Tcg> = {
  choose(sight, randomInt) {
    let action = sight.legalActions[0];
    const time = timeOf(() => {
      action = tcg.strongBot.choose(sight, randomInt, undefined);
    });
    if (sight.legalActions.length > 1) times.push(time);
    return action;
  },
};

function reportTimes(): void {
  const sorted = times.splice(0).sort((one, other) => one - other);
  const [mean, high, most] = [sum(sorted) / sorted.length, sorted[Math.floor(0.99 * sorted.length)], sorted.at(-1)];
  print(
    'Time for a choice',
    `mean ${mean.toFixed(1)} ms, 99% under ${high.toFixed(0)} ms, most ${most?.toFixed(0)} ms`,
  );
}

function reportCrowds(): void {
  const { options } = matchOf(tcg, {}, [{}, {}]);
  const medians = Object.entries(crowdedScenes(CROWD)).map(([kind, { state, seat, pool }]) => {
    const sight = sightOf({ ruleset: tcg, options }, state, seat, pool);
    const runs = range(5).map((run) => timeOf(() => tcg.strongBot.choose(sight, () => run, undefined)));
    return `${kind} ${runs.sort((one, other) => one - other)[2].toFixed(0)} ms`;
  });
  print(`With ${CROWD} units a side`, medians.join(', '));
}

if (path === undefined) {
  report('Battle Matching', duel(matchOf(matching, {}, [{}, {}]), games));
  for (const level of ['beginner', 'intermediate', 'complete'] as const) {
    report(`Card game, ${level}`, duel(matchOf(tcg, { level }, [{}, {}]), games));
  }
  report('Card game, dealt decks', duel(dealtMatch, games));
  reportHabits('Against itself, dealt decks', timed, dealtMatch);
  reportTimes();
  reportCrowds();
} else {
  const rival = await rivalAt(path);
  report('Against the rival', duel(builtInMatch, games, rival, timed), AGAINST_RIVAL);
  reportTimes();
  reportHabits('Against itself', tcg.strongBot, builtInMatch);
  reportHabits('The rival against itself', rival, builtInMatch);
}
