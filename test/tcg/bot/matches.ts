import { itemAt, range } from '../../../src/engine/lists.js';
import { CATALOGUE, latestEditions, SET_IDS } from '../../../src/tcg/cards/catalogue.js';
import { BUILT_IN_DECKS } from '../../../src/tcg/decks/built-in.js';
import { ARENAS, type Card, isUnit, SIDES, type Side } from '../../../src/tcg/model/card.js';
import { Pool } from '../../../src/tcg/model/pool.js';
import { type Tcg, tcg } from '../../../src/tcg/ruleset.js';
import { type Match, matchOf } from '../../support/duel.js';
import { picker } from '../../support/random.js';

/* The decks of a duel. Games 0 and 1 have the same pair, and so on, so that each bot plays both sides of it. */

const UNITS_OF_A_TYPE = 13;
const OTHER_CARDS = 21;

/** Release 1.0.0's bot knows only these. */
const FIRST_DECKS = BUILT_IN_DECKS.filter(({ cards }) => cards.every(({ card }) => card.startsWith('aotc-')));

/** Every pairing of the first release's decks in turn. */
export function builtInMatch(game: number): Match<Tcg> {
  let pairing = Math.floor(game / 2);
  const entries = SIDES.map((side) => {
    const decks = FIRST_DECKS.filter((deck) => deck.side === side);
    const { id } = itemAt(decks, pairing % decks.length);
    pairing = Math.floor(pairing / decks.length);
    return { deck: id };
  });
  return matchOf(tcg, {}, entries);
}

function dealtDeck(from: readonly Card[], side: Side, below: (bound: number) => number): string[] {
  const deal = (count: number, fits: (card: Card) => boolean): string[] => {
    const cards = from.filter((card) => [side, 'neutral'].includes(card.side) && fits(card));
    return range(count).map(() => itemAt(cards, below(cards.length)).id);
  };
  const units = ARENAS.flatMap((arena) => deal(UNITS_OF_A_TYPE, ({ type }) => type === arena));
  return [...units, ...deal(OTHER_CARDS, (card) => !isUnit(card))];
}

/** Decks of 60 cards, dealt at random from these built-in sets. */
export function dealtMatch(game: number, sets: readonly string[] = SET_IDS): Match<Tcg> {
  const below = picker(`decks ${Math.floor(game / 2)}`);
  const match = matchOf(tcg, { sets: [...sets] }, [{}, {}]);
  const cards = CATALOGUE.filter(({ id }) => sets.some((set) => id.startsWith(`${set}-`)));
  const sides = SIDES.map((side) => ({ deck: dealtDeck(cards, side, below), autoPass: false }));
  return { ...match, setup: { ...match.setup, pool: latestEditions(sets), sides } };
}

/** The order in which cards leave a hand changes every later draw. This keeps a seed's game whatever the rules' own order. */
export function inDrawOrder(match: Match<Tcg>): Match<Tcg> {
  const { builtIn, imported } = tcg.poolOf(match.setup);
  return { ...match, ruleset: { ...tcg, poolOf: () => new Pool(builtIn, imported, true) } };
}

/** Both seats skip their idle decisions, which makes a game cheaper to play. */
export function brisk(match: Match<Tcg>): Match<Tcg> {
  const sides = match.setup.sides.map((side) => ({ ...side, autoPass: true }));
  return { ...match, setup: { ...match.setup, sides } };
}
