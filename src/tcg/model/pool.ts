import { memoized } from '../../engine/memo.js';
import type { Seat } from '../../engine/seat.js';
import { type EventKind, type PlayedAbility, type TriggeredAbility, WINDOWS, type Window } from './ability.js';
import { type Card, SIDES } from './card.js';

/** What a Battle card or Mission does when it is played. */
export function playOf({ abilities }: Card): PlayedAbility | undefined {
  return abilities.find((ability): ability is PlayedAbility => ability.kind === 'play');
}

export function isBattleCardFor(card: Card, window: Window | 'build'): boolean {
  return card.type === 'battle' && playOf(card)?.timing.includes(window) === true;
}

/** Granted abilities count too, however deep they lie. */
const mayDisrupt = memoized((card: Card) => JSON.stringify(card.abilities).includes('"kind":"disrupt"'));

export function fitsSeat({ side }: Card, seat: Seat): boolean {
  return side === 'neutral' || side === SIDES[seat];
}

/** A triggered ability that works in the hand or the discard pile. */
export interface PileTrigger {
  card: Card;
  ability: TriggeredAbility;
  index: number;
}

function pileTriggersOf(card: Card): PileTrigger[] {
  return card.abilities.flatMap((ability, index) =>
    ability.kind === 'triggered' && (ability.from === 'hand' || ability.from === 'discard')
      ? { card, ability, index }
      : [],
  );
}

function activatesOutOfPlay({ abilities }: Card): boolean {
  return abilities.some((each) => each.kind === 'activated' && (each.from === 'discard' || each.from === 'face-down'));
}

/** The cards that the whole table knows a game may hold, with what the rules often ask about them. */
export class PublicCards {
  readonly byId: ReadonlyMap<string, Card>;
  /** Without a disrupt in the pool, no play waits for one. */
  readonly hasDisrupts: boolean;
  /** The ids of the cards that can be activated face down, or in the discard pile. */
  readonly activeOutOfPlay: ReadonlySet<string>;
  readonly #battleCards: ReadonlyMap<Window, Card[][]>;
  readonly #pileTriggers = new Map<EventKind, PileTrigger[]>();

  constructor(readonly all: readonly Card[]) {
    this.byId = new Map(all.map((card) => [card.id, card]));
    this.hasDisrupts = all.some(mayDisrupt);
    this.activeOutOfPlay = new Set(all.filter(activatesOutOfPlay).map(({ id }) => id));
    for (const each of all.flatMap(pileTriggersOf)) {
      const { on } = each.ability.trigger;
      this.#pileTriggers.set(on, [...this.pileTriggers(on), each]);
    }
    const bySide = (window: Window): Card[][] =>
      SIDES.map((_, seat) => all.filter((card) => isBattleCardFor(card, window) && fitsSeat(card, seat)));
    this.#battleCards = new Map(WINDOWS.map((window) => [window, bySide(window)]));
  }

  pileTriggers(on: EventKind): readonly PileTrigger[] {
    return this.#pileTriggers.get(on) ?? [];
  }

  /** Every Battle card that a seat could be holding for a window. */
  battleCards(seat: Seat, window: Window): readonly Card[] {
    return this.#battleCards.get(window)?.[seat] ?? [];
  }
}

/** Every card that one game can hold. It never changes, and is kept outside the state. */
export class Pool {
  readonly #imported: ReadonlyMap<string, Card>;

  /**
   * @param imported The decks' own cards. Which they are is secret, so nothing may depend on the list.
   * @param picksInDrawOrder Cards are picked from one's own hand in the order drawn, as in a game of release 1.0.0.
   */
  constructor(
    readonly builtIn: PublicCards,
    readonly imported: readonly Card[] = [],
    readonly picksInDrawOrder = false,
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
      this.picksInDrawOrder,
    );
  }
}
