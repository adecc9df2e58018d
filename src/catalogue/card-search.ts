import { memoized } from '../engine/memo.js';
import { invalid, type Refusal } from '../engine/refusal.js';
import { type CardIndex, withLongId } from '../tcg/decks/card-index.js';
import type { Card, CardSide, CardType } from '../tcg/model/card.js';
import { nameKey, spacelessKey } from '../tcg/model/names.js';
import { type CardKeyword, forceOf, keywordsOf, rulesText } from './card-view.js';

/** What each order goes by. Null comes last, either way. */
const SORT_KEYS = {
  set: ({ position }: Candidate) => position,
  name: ({ card }: Candidate) => wordsOf(card).name,
  cost: ({ card }: Candidate) => card.cost,
  speed: ({ card }: Candidate) => card.speed,
  power: ({ card }: Candidate) => card.power,
  health: ({ card }: Candidate) => card.health,
  force: ({ card }: Candidate) => forceOf(card),
};
type SortKey = keyof typeof SORT_KEYS;
export type Sort = SortKey | `-${SortKey}`;
export const SORTS = Object.keys(SORT_KEYS).flatMap((key) => [key, `-${key}`]) as Sort[];

export interface Search {
  q?: string;
  text?: string;
  subtype?: string;
  keyword?: CardKeyword;
  side?: CardSide | CardSide[];
  type?: CardType | CardType[];
  minCost?: number;
  maxCost?: number;
  sort?: Sort;
  cursor?: string;
}

interface Candidate {
  card: Card;
  /** Its long id, if a card before it has its short one. */
  id: string;
  position: number;
}

/** The cards that fit a search, in its order and from its cursor on: at most `most` of them. */
export function findCards(indexes: readonly CardIndex[], search: Search, most: number): Candidate[] | Refusal {
  const candidates = candidatesIn(indexes);
  const first = candidates.find(({ id }) => id === search.cursor);
  if (search.cursor !== undefined && !first) {
    return invalid('/cursor', '`cursor` must be the `next` of an earlier page, with the same `set`.');
  }
  const [fits, compare] = [filterOf(search), orderOf(search.sort ?? 'set')];
  return candidates
    .filter((each) => (!first || compare(first, each) <= 0) && fits(each.card))
    .sort(compare)
    .slice(0, most);
}

function candidatesIn(indexes: readonly CardIndex[]): Candidate[] {
  const byId = new Map<string, Candidate>();
  for (const { cards, setId } of indexes) {
    for (const card of cards) {
      const { id } = setId && byId.has(card.id) ? withLongId(card, setId) : card;
      byId.set(id, { card, id, position: byId.size });
    }
  }
  return [...byId.values()];
}

function filterOf({
  q = '',
  text = '',
  subtype = '',
  keyword,
  side,
  type,
  minCost,
  maxCost,
}: Search): (card: Card) => boolean {
  const [partOfName, kindInQ, kind, phrase] = [
    spacelessKey(q.trim()),
    wholeWords(q),
    wholeWords(subtype),
    textKey(text),
  ];
  const [sides, types] = [side && [side].flat(), type && [type].flat()];
  return (card) =>
    (!sides || sides.includes(card.side)) &&
    (!types || types.includes(card.type)) &&
    (minCost === undefined || (card.cost !== null && card.cost >= minCost)) &&
    (maxCost === undefined || (card.cost !== null && card.cost <= maxCost)) &&
    (keyword === undefined || keywordsOf(card).includes(keyword)) &&
    (partOfName === '' || wordsOf(card).name.includes(partOfName) || wordsOf(card).typeLine.includes(kindInQ)) &&
    (kind === '' || wordsOf(card).typeLine.includes(kind)) &&
    (phrase === '' || textOf(card).includes(phrase));
}

/** Cards that tie stay in the order of their sets, so every page sees one order. */
function orderOf(sort: Sort): (one: Candidate, other: Candidate) => number {
  const direction = sort.startsWith('-') ? -1 : 1;
  const keyOf = SORT_KEYS[sort.replace('-', '') as SortKey];
  return (one, other) => {
    const [a, b] = [keyOf(one), keyOf(other)];
    if (a === b) return one.position - other.position;
    if (a === null || b === null) return a === null ? 1 : -1;
    return a < b ? -direction : direction;
  };
}

/** With a space at each end, so that `Clone` is not found in `Cyclone`. */
function wholeWords(text: string): string {
  return text.trim() && ` ${nameKey(text)} `;
}

/** As a name's key, but `+2 power` is not `-2 power`. */
function textKey(text: string): string {
  return nameKey(text.trim().replace(/(?<!\w)[-+−](?=\d|x\b)/gi, (sign) => (sign === '+' ? ' plus ' : ' minus ')));
}

/** A line's key as it stands, and in each way of writing one card, so that half a phrase is found too. */
function wordingsOf(line: string): string[] {
  const key = textKey(line);
  return [...new Set([key, ...['1', 'a', 'one'].map((one) => key.replace(/\b(?:1|a|one)(?= card)/g, one))])];
}

const wordsOf = memoized(({ name, subtypes }: Card) => ({
  name: spacelessKey(name),
  typeLine: wholeWords(subtypes.join(' ')),
}));
const textOf = memoized((card: Card) =>
  [...rulesText(card).split('\n'), ...card.unenforced].flatMap(wordingsOf).join('\n'),
);
