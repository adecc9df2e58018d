import { LRUCache } from 'lru-cache';
import { memoized } from '../../engine/memo.js';
import { cardsOfSets, FIRST_SETS, namesInSets, SET_IDS } from '../cards/catalogue.js';
import { type Card, titleOf } from '../model/card.js';
import { nameKey, spacelessKey, withoutPrinting } from '../model/names.js';
import type { CardSet } from '../sets/card-set.js';
import { interpret } from '../sets/interpret.js';

type Names = readonly (readonly [name: string, card: Card])[];
type ByName = ReadonlyMap<string, readonly Card[]>;

/** The built-in cards, or those of one card set, ready to be looked up. */
export class CardIndex {
  readonly #named: Names;
  #byId: ReadonlyMap<string, Card> | undefined;
  #byName: readonly [ByName, ByName, ByName] | undefined;
  #bySpacelessName: readonly [ByName, ByName, ByName] | undefined;

  /** @param setId Null for the built-in cards. */
  constructor(
    readonly setId: string | null,
    readonly cards: readonly Card[],
    names?: Names,
  ) {
    this.#named = names ?? cards.map((card) => [card.name, card]);
  }

  /** The card with this id, which may be in its long form. */
  card(id: string): Card | undefined {
    this.#byId ??= new Map(this.cards.map((card) => [shortId(card.id), card]));
    const card = this.#byId.get(shortId(id));
    return card?.id === id || setIdIn(id) === this.setId ? card : undefined;
  }

  /** Cards by the key of their name: in full, without a printing's mark, and without a version either. */
  get byName(): readonly [ByName, ByName, ByName] {
    this.#byName ??= this.#byEachKey(nameKey);
    return this.#byName;
  }

  get bySpacelessName(): readonly [ByName, ByName, ByName] {
    this.#bySpacelessName ??= this.#byEachKey(spacelessKey);
    return this.#bySpacelessName;
  }

  #byEachKey(keyOf: (name: string) => string): readonly [ByName, ByName, ByName] {
    return [
      this.#byKey(keyOf),
      this.#byKey((name) => keyOf(withoutPrinting(name))),
      this.#byKey((name) => keyOf(titleOf(withoutPrinting(name)))),
    ];
  }

  #byKey(keyOf: (name: string) => string): ByName {
    const index = new Map<string, Card[]>();
    for (const [name, card] of this.#named) {
      const key = keyOf(name);
      const cards = index.get(key);
      if (!cards) index.set(key, [card]);
      else if (cards.at(-1) !== card) cards.push(card);
    }
    return index;
  }
}

function shortId(id: string): string {
  return id.split('.', 1).join('');
}

/** The card set that a long id names. */
export function setIdIn(id: string): string | undefined {
  return id.includes('.') ? id.slice(id.indexOf('.') + 1) : undefined;
}

/** The card under its long id, which ends in its card set's id and so can mean no other card. */
export function withLongId(card: Card, setId: string): Card {
  return { ...card, id: `${shortId(card.id)}.${setId}` };
}

const ofBuiltInSets = new LRUCache<string, CardIndex>({ max: 64 });

export function indexOfBuiltIn(sets: readonly string[] = SET_IDS): CardIndex {
  const index = ofBuiltInSets.get(sets.join()) ?? new CardIndex(null, cardsOfSets(sets), namesInSets(sets));
  ofBuiltInSets.set(sets.join(), index);
  return index;
}

/** Only the first set's ids are always taken. An imported `rots-1` keeps its id wherever the built-in one is not in play. */
export const indexOfSet = memoized((set: CardSet): CardIndex => {
  const first = indexOfBuiltIn(FIRST_SETS);
  const cards = interpret(set.cards).map((card) => (first.card(card.id) ? withLongId(card, set.id) : card));
  return new CardIndex(set.id, cards);
});
