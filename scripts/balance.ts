/*
 * Plays seeded games of `strong` against itself with each pairing of the built-in decks of one era, and fails if a
 * deck wins too few. Naming decks keeps the pairings in which they play, and naming both sides' keeps those between them.
 */
import { parseArgs } from 'node:util';
import { range, sum } from '../src/engine/lists.js';
import { listed } from '../src/engine/prose.js';
import { BUILT_IN_DECKS } from '../src/tcg/decks/built-in.js';
import { PAIRINGS, type Pairing, winnersOf } from '../test/tcg/decks/pairings.js';

const LEAST_PERCENT = 35;

function fail(message: string): never {
  console.error(`${message}\nUsage: npm run balance [-- [DECK…] [--games GAMES] [--seed FIRST]]`);
  process.exit(2);
}

function wholeNumber(option: string, text: string, least: number): number {
  const isValid = /^\d{1,9}$/.test(text) && Number(text) >= least;
  return isValid ? Number(text) : fail(`--${option} takes a whole number, ${least} or more.`);
}

function pairingsOf(decks: readonly string[]): Pairing[] {
  const ids = BUILT_IN_DECKS.map(({ id }) => id);
  const unknown = decks.find((deck) => !ids.includes(deck));
  if (unknown !== undefined) fail(`There is no built-in deck “${unknown}”. Choose ${listed(ids, 'or')}.`);
  const isOpen = (seat: number): boolean => !PAIRINGS.some((pairing) => decks.includes(pairing[seat]));
  const pairings = PAIRINGS.filter((pairing) => pairing.every((deck, seat) => decks.includes(deck) || isOpen(seat)));
  return pairings.length > 0 ? pairings : fail('Those decks are of different eras.');
}

function readArguments(): { pairings: Pairing[]; games: number; seed: number } {
  try {
    const { values, positionals } = parseArgs({
      options: { games: { type: 'string', default: '100' }, seed: { type: 'string', default: '0' } },
      allowPositionals: true,
    });
    return {
      pairings: pairingsOf(positionals),
      games: wholeNumber('games', values.games, 1),
      seed: wholeNumber('seed', values.seed, 0),
    };
  } catch (error) {
    return fail((error as Error).message);
  }
}

const { pairings, games, seed } = readArguments();

for (const pairing of pairings) {
  const results = range(games).map((game) => winnersOf(pairing, seed + game));
  const [dark, light] = range(2).map((seat) =>
    sum(results.map((winners) => Number(winners.length === 1 && winners[0] === seat))),
  );
  // A draw is half a win for each.
  const percent = 50 + (50 * (dark - light)) / games;
  const isUneven = Math.min(percent, 100 - percent) < LEAST_PERCENT;
  const title = pairing.join(' against ').padEnd(40);
  const tally = `Dark won ${dark}, drew ${games - dark - light}, lost ${light}`;
  const verdict = isUneven ? `, which is outside ${LEAST_PERCENT} to ${100 - LEAST_PERCENT}%` : '';
  console.log(`${title} ${percent.toFixed(1).padStart(5)}%  ${tally}${verdict}`);
  if (isUneven) process.exitCode = 1;
}
