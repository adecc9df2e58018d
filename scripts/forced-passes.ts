/*
 * Counts the passes that a simple client has no choice about, with and without `pass {until}`, in seeded games
 * between built-in decks. Neither seat has `autoPass`. It fails if standing passes leave more than half.
 */
import type { Bot } from '../src/engine/bot.js';
import { itemAt, range } from '../src/engine/lists.js';
import { FIRST_SETS, SET_IDS } from '../src/tcg/cards/catalogue.js';
import { FIRST_DECKS } from '../src/tcg/decks/built-in/first.js';
import type { TcgAction } from '../src/tcg/model/actions.js';
import { type Tcg, tcg } from '../src/tcg/ruleset.js';
import { matchOf, playOut } from '../test/support/duel.js';
import { PAIRINGS, type Pairing } from '../test/tcg/decks/pairings.js';

const GAMES = 200;
const MOST_PERCENT = 50;
const FAVOURITES: TcgAction['type'][] = ['attack', 'play-unit', 'deploy', 'move', 'play-card', 'build', 'pass'];

const FIRST_PAIRINGS = PAIRINGS.filter((pairing) => pairing.every((deck) => FIRST_DECKS.some(({ id }) => id === deck)));

interface Counts {
  actions: number;
  forced: number;
}

/** It takes a random action of its favourite type, and posts `forcedPass` when a pass is all there is. */
function client(forcedPass: TcgAction, counts: Counts): Bot<Tcg> {
  return {
    choose({ legalActions }, randomInt) {
      counts.actions++;
      if (legalActions.every(({ type }) => type === 'pass')) {
        counts.forced++;
        return forcedPass;
      }
      const favourite = FAVOURITES.find((type) => legalActions.some((action) => action.type === type));
      const choices = favourite ? legalActions.filter(({ type }) => type === favourite) : legalActions;
      return itemAt(choices, randomInt(choices.length));
    },
  };
}

function play(pairings: readonly Pairing[], sets: readonly string[], forcedPass: TcgAction): Counts {
  const counts = { actions: 0, forced: 0 };
  const bot = client(forcedPass, counts);
  for (const game of range(GAMES)) {
    const entries = itemAt(pairings, game % pairings.length).map((deck) => ({ deck }));
    playOut(matchOf(tcg, { sets: [...sets] }, entries), [bot, bot], game);
  }
  return counts;
}

function report(title: string, pairings: readonly Pairing[], sets: readonly string[]): void {
  const plain = play(pairings, sets, { type: 'pass' });
  const standing = play(pairings, sets, { type: 'pass', until: 'turn-end' });
  const percent = (100 * standing.forced) / plain.forced;
  const perGame = ({ actions, forced }: Counts) => `${(forced / GAMES).toFixed(0)} of ${(actions / GAMES).toFixed(0)}`;
  console.log(
    `${title}: ${perGame(plain)} actions a game, or ${perGame(standing)} with until (${percent.toFixed(0)}%)`,
  );
  if (percent > MOST_PERCENT) process.exitCode = 1;
}

console.log(`Forced passes, over ${GAMES} games each`);
report('First decks, aotc', FIRST_PAIRINGS, FIRST_SETS);
report('All decks, ten sets', PAIRINGS, SET_IDS);
