/*
 * Plays seeded games of `strong` against `random`, changing seats, and fails if `strong` wins too few.
 * Usage: npm run duel [-- GAMES]
 */
import { matching } from '../src/matching/ruleset.js';
import type { Level } from '../src/tcg/model/setup.js';
import { tcg } from '../src/tcg/ruleset.js';
import { duel, matchOf, type Tally } from '../test/support/duel.js';

const LEAST_SHARE = 0.9;

const games = Number(process.argv[2] ?? 500);
if (!Number.isInteger(games) || games < 1) {
  console.error('Usage: npm run duel [-- GAMES]');
  process.exit(2);
}

function report(title: string, { won, drawn, lost }: Tally, isHeldToShare: boolean): void {
  const fallsShort = isHeldToShare && won / games < LEAST_SHARE;
  const share = `${((100 * won) / games).toFixed(1)}%`.padStart(6);
  const verdict = fallsShort ? `, which is under ${100 * LEAST_SHARE}%` : '';
  console.log(`${title.padEnd(24)} ${share}  won ${won}, drew ${drawn}, lost ${lost}${verdict}`);
  if (fallsShort) process.exitCode = 1;
}

const cardGames = (level: Level): Tally => duel(matchOf(tcg, { level }, [{}, {}]), games);

report('Battle Matching', duel(matchOf(matching, {}, [{}, {}]), games), true);
report('Card game, complete', cardGames('complete'), true);
report('Card game, intermediate', cardGames('intermediate'), false);
report('Card game, beginner', cardGames('beginner'), false);
