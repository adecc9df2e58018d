import type { Seat } from '../../engine/seat.js';
import { type Ability, type PlayedAbility, WINDOWS, type Window } from './ability.js';
import { type Card, SIDES } from './card.js';

/** What a Battle card or Mission does when it is played. */
export function playOf({ abilities }: Card): PlayedAbility | undefined {
  return abilities.find((ability): ability is PlayedAbility => ability.kind === 'play');
}

export function isBattleCardFor(card: Card, window: Window | 'build'): boolean {
  return card.type === 'battle' && playOf(card)?.timing.includes(window) === true;
}

/** Granted abilities count too, however deep they lie. */
function mayDisrupt(abilities: readonly Ability[]): boolean {
  return JSON.stringify(abilities).includes('"kind":"disrupt"');
}

/** The cards that the whole table knows a game may hold, with what the rules often ask about them. */
export class PublicCards {
  readonly byId: ReadonlyMap<string, Card>;
  /** Without a disrupt in the pool, no play waits for one. */
  readonly hasDisrupts: boolean;
  readonly #battleCards: ReadonlyMap<Window, Card[][]>;

  constructor(readonly all: readonly Card[]) {
    this.byId = new Map(all.map((card) => [card.id, card]));
    this.hasDisrupts = all.some(({ abilities }) => mayDisrupt(abilities));
    const bySide = (window: Window): Card[][] =>
      SIDES.map((side) => all.filter((card) => isBattleCardFor(card, window) && [side, 'neutral'].includes(card.side)));
    this.#battleCards = new Map(WINDOWS.map((window) => [window, bySide(window)]));
  }

  /** Every Battle card that a seat could be holding for a window. */
  battleCards(seat: Seat, window: Window): readonly Card[] {
    return this.#battleCards.get(window)?.[seat] ?? [];
  }
}

/** Every card that one game can hold. It never changes, and is kept outside the state. */
export class Pool {
  readonly #imported: ReadonlyMap<string, Card>;

  /** @param imported The decks' own cards. Which they are is secret, so nothing may depend on the list. */
  constructor(
    readonly builtIn: PublicCards,
    readonly imported: readonly Card[] = [],
  ) {
    this.#imported = new Map(imported.map((card) => [card.id, card]));
  }

  card(id: string): Card {
    const card = this.builtIn.byId.get(id) ?? this.#imported.get(id);
    if (!card) throw new RangeError(`No card has the id ${id}.`);
    return card;
  }

  /** The pool without the imported cards that some JSON does not mention. */
  narrowedTo(mentions: unknown): Pool {
    if (this.imported.length === 0) return this;
    const json = JSON.stringify(mentions);
    const seen = this.imported.filter(({ id }) => json.includes(JSON.stringify(id)));
    return new Pool(
      this.builtIn,
      seen.toSorted((one, other) => (one.id < other.id ? -1 : 1)),
    );
  }
}
