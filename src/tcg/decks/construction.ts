import type { Static } from 'typebox';
import { sum } from '../../engine/lists.js';
import { capitalized, counted, listed } from '../../engine/prose.js';
import { glossary } from '../../engine/schema.js';
import { restrictionOf } from '../cards/restricted.js';
import { ARENAS, type Arena, type Card, isArena, SIDES, type Side } from '../model/card.js';
import { copyKey } from '../model/names.js';
import type { Level } from '../model/setup.js';
import type { DeckProblem, RequestPlace } from './list.js';

const SIZES = { constructed: { min: 60, max: 300 }, open: { min: 7, max: 200 } };
/** The most that any format allows. */
export const MOST_CARDS = SIZES.constructed.max;
const UNITS_OF_EACH_TYPE = 12;
const COPIES = 4;

export const Format = glossary('TcgFormat', 'The rules that a deck is built to.', {
  constructed:
    'The rulebook’s: 60 to 300 cards, 12 or more units of each type, no type more than twice another, and at most 4 copies of a card.',
  open: 'Any mix of 7 to 200 cards, however many copies, with none from the other side.',
});
export type Format = Static<typeof Format>;

export interface Terms {
  level: Level;
  format: Format;
  allowUnenforced: boolean;
  /** The side of the seat that is to play the deck. Without it, either side will do. */
  side?: Side;
}

/** Copies of a known card. */
export interface Slot {
  card: Card;
  count: number;
  place: RequestPlace;
}

/** Every rule that a deck breaks. `size` also counts the cards that could not be looked up. */
export function constructionProblems(slots: readonly Slot[], size: number, terms: Terms): DeckProblem[] {
  const distinct = merged(slots, ({ id }) => id);
  return [
    ...sizeProblems(size, terms),
    ...(terms.format === 'constructed' ? [...unitProblems(slots), ...copyProblems(slots)] : []),
    ...(terms.side ? wrongSideProblems(distinct, terms.side) : mixedSideProblems(distinct)),
    ...(terms.allowUnenforced ? [] : playedAt(distinct, terms.level).flatMap(unenforcedProblems)),
  ];
}

/** The publisher's tournament list makes no deck illegal here. */
export function restrictionNotes(slots: readonly Slot[]): string[] {
  return merged(slots, ({ name }) => copyKey(name)).flatMap(({ card, count }) => {
    const restriction = restrictionOf(card);
    const allowed = restriction === 'banned' ? 'none' : '1 copy';
    const note = `${card.name} is on the publisher’s ${restriction} list: its tournaments allowed ${allowed}, and the deck has ${count}. It can be played here.`;
    return restriction ? [note] : [];
  });
}

/** The intermediate level takes out every card that is not a unit. */
export function playedAt(slots: readonly Slot[], level: Level): Slot[] {
  if (level === 'beginner') return [];
  return slots.filter(({ card }) => level !== 'intermediate' || unitTypesOf(card).length > 0);
}

/** Null for a deck of neutral cards, or of both sides. */
export function sideOf(slots: readonly Slot[]): Side | null {
  const [side = null, other] = SIDES.filter((each) => slots.some(({ card }) => card.side === each));
  return other ? null : side;
}

export function sizeOf(entries: readonly { count: number }[]): number {
  return sum(entries.map(({ count }) => count));
}

/** A dual-arena unit counts as both of its types. */
export function unitTypesOf({ type, arenas = [] }: Card): Arena[] {
  if (isArena(type)) return [type];
  return type === 'dual-arena' ? arenas : [];
}

/** One slot for each key, at the place where it first appears. */
function merged(slots: readonly Slot[], keyOf: (card: Card) => string): Slot[] {
  const byKey = new Map<string, Slot>();
  for (const slot of slots) {
    const key = keyOf(slot.card);
    const first = byKey.get(key);
    byKey.set(key, first ? { ...first, count: first.count + slot.count } : slot);
  }
  return [...byKey.values()];
}

function about({ card, place }: Slot, code: DeckProblem['code'], detail: string): DeckProblem {
  return { code, detail, card: card.name, ...place };
}

function sizeProblems(size: number, { format, level }: Terms): DeckProblem[] {
  const { min, max } = SIZES[format];
  const has = `The deck has ${counted(size, 'card')}, and the ${format} format`;
  if (size > max) return [{ code: 'too-many-cards', detail: `${has} allows ${max}. Take out ${size - max}.` }];
  if (size >= min || (format === 'constructed' && level === 'intermediate')) return [];
  return [{ code: 'too-few-cards', detail: `${has} needs ${min}. Add ${min - size}.` }];
}

function unitProblems(slots: readonly Slot[]): DeckProblem[] {
  const tallies = ARENAS.map((arena) => {
    const count = sizeOf(slots.filter(({ card }) => unitTypesOf(card).includes(arena)));
    return { count, units: counted(count, `${capitalized(arena)} unit`) };
  });
  const scarce = tallies
    .filter(({ count }) => count < UNITS_OF_EACH_TYPE)
    .map(({ count, units }): DeckProblem => {
      const detail = `The deck has ${units}, and needs ${UNITS_OF_EACH_TYPE}. Add ${UNITS_OF_EACH_TYPE - count}.`;
      return { code: 'too-few-units', detail };
    });
  const lopsided = tallies.flatMap((many): DeckProblem[] => {
    const few = tallies.filter(({ count }) => many.count > 2 * count).map(({ units }) => units);
    const detail = `The deck has ${many.units} against ${listed(few)}. No type may have more than twice as many as another.`;
    return few.length > 0 ? [{ code: 'unbalanced-units', detail }] : [];
  });
  return [...scarce, ...lopsided];
}

function copyProblems(slots: readonly Slot[]): DeckProblem[] {
  return merged(slots, ({ name }) => copyKey(name))
    .filter(({ count }) => count > COPIES)
    .map((slot) => {
      const has = `The deck has ${slot.count} copies of ${slot.card.name}, counting all its printings`;
      return about(slot, 'too-many-copies', `${has}, and may have ${COPIES}. Take out ${slot.count - COPIES}.`);
    });
}

function wrongSideProblems(slots: readonly Slot[], side: Side): DeckProblem[] {
  return slots
    .filter(({ card }) => card.side !== side && card.side !== 'neutral')
    .map((slot) => {
      const seat = `seat ${SIDES.indexOf(side)} takes only ${capitalized(side)} and neutral cards`;
      return about(slot, 'wrong-side', `${slot.card.name} is a ${capitalized(slot.card.side)} card, and ${seat}.`);
    });
}

/** With no seat to go by, the side with fewer cards is the one out of place. */
function mixedSideProblems(slots: readonly Slot[]): DeckProblem[] {
  const of = (side: Side): Slot[] => slots.filter(({ card }) => card.side === side);
  const [main, stray] = sizeOf(of('dark')) >= sizeOf(of('light')) ? SIDES : (['light', 'dark'] as const);
  return of(stray).map((slot) => {
    const detail = `${slot.card.name} is a ${capitalized(stray)} card in a ${capitalized(main)} deck. The two sides never mix.`;
    return about(slot, 'mixed-sides', detail);
  });
}

function unenforcedProblems(slot: Slot): DeckProblem[] {
  const [first, ...others] = slot.card.unenforced;
  if (first === undefined) return [];
  const lines = `“${first}”${others.length > 0 ? ` and ${counted(others.length, 'more line')}` : ''}`;
  const detail = `The rules do not run all of ${slot.card.name}: ${lines}. Take it out, or set \`allowUnenforced\`.`;
  return [about(slot, 'unenforced-card', detail)];
}
