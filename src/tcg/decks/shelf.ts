import { type Card, titleOf } from '../cards/card.js';
import { builtInCard, CARDS_BY_NAME, CATALOGUE } from '../cards/catalogue.js';
import type { CardSet } from '../sets/card-set.js';
import { interpret } from '../sets/interpret.js';
import { nameKey, spacelessKey, withoutPrinting } from './names.js';

type Index = ReadonlyMap<string, readonly Card[]>;

/** The built-in cards, or those of one card set, ready to be looked up. */
export class Shelf {
  readonly #named: readonly (readonly [name: string, card: Card])[];
  #byId: ReadonlyMap<string, Card> | undefined;
  #byName: readonly [Index, Index, Index] | undefined;
  #bySpacelessName: readonly [Index, Index, Index] | undefined;

  /** @param setId Null for the built-in cards. */
  constructor(
    readonly setId: string | null,
    readonly cards: readonly Card[],
    names?: ReadonlyMap<string, Card>,
  ) {
    this.#named = names ? [...names] : cards.map((card) => [card.name, card]);
  }

  /** The card with this id, which may be in its long form. */
  card(id: string): Card | undefined {
    this.#byId ??= new Map(this.cards.map((card) => [shortId(card.id), card]));
    const card = this.#byId.get(shortId(id));
    return card?.id === id || setIdIn(id) === this.setId ? card : undefined;
  }

  /** Cards by the key of their name: in full, without a printing's mark, and without a version either. */
  get byName(): readonly [Index, Index, Index] {
    this.#byName ??= this.#indexes(nameKey);
    return this.#byName;
  }

  get bySpacelessName(): readonly [Index, Index, Index] {
    this.#bySpacelessName ??= this.#indexes(spacelessKey);
    return this.#bySpacelessName;
  }

  #indexes(keyOf: (name: string) => string): readonly [Index, Index, Index] {
    return [
      this.#index(keyOf),
      this.#index((name) => keyOf(withoutPrinting(name))),
      this.#index((name) => keyOf(titleOf(withoutPrinting(name)))),
    ];
  }

  #index(keyOf: (name: string) => string): Index {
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

export const BUILT_IN = new Shelf(null, CATALOGUE, CARDS_BY_NAME);

const shelves = new WeakMap<CardSet, Shelf>();

export function shelfOf(set: CardSet): Shelf {
  const known = shelves.get(set);
  if (known) return known;
  const cards = interpret(set.cards).map((card) => (builtInCard(card.id) ? withLongId(card, set.id) : card));
  const shelf = new Shelf(set.id, cards);
  shelves.set(set, shelf);
  return shelf;
}
