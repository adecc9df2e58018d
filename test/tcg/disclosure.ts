import { itemAt, range } from '../../src/engine/lists.js';
import type { Viewer } from '../../src/engine/seat.js';
import { asSeenBy, revealed } from '../../src/engine/secret.js';
import type { EffectOf } from '../../src/tcg/model/effect.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import type { SideState } from '../../src/tcg/model/state.js';
import { tcg } from '../../src/tcg/ruleset.js';
import type { Move } from './random-play.js';

/** What the rules let a viewer learn of one side's hidden cards in a move. */
export interface Disclosure {
  /** The cards whose faces are learned. */
  faces: Set<string>;
  /** Those of them whose ids are learned too. */
  ids: Set<string>;
  /** Places in the deck, from the top. */
  depths: Set<number>;
}

function idsMadePublic(event: TcgEvent): string[] {
  switch (event.type) {
    case 'cards-discarded':
    case 'building-shown':
      return event.cards.map(({ id }) => id);
    case 'unit-placed':
    case 'unit-partly-built':
    case 'unit-deployed':
      return [event.unit.id];
    case 'card-stacked':
    case 'location-placed':
    case 'equipment-completed':
      return [event.card.id];
    case 'card-played':
      return [event.source.id];
    default:
      return [];
  }
}

/** The pick from a pile that the move answers, if it does. */
function pickAnswered({ before }: Move): EffectOf<'pick-cards'> | undefined {
  const frame = before.frames.at(-1);
  const effect = frame?.kind === 'resolution' ? (frame.payment ?? frame.effects)[0] : undefined;
  return effect?.kind === 'pick-cards' ? effect : undefined;
}

/** A hidden card, by its depth in the deck or its id as the move began. */
type Place = number | string;

/** Follows one side's hidden cards through a move. Where it cannot tell which of several is seen, all of them are. */
class Tracker {
  readonly seen = new Set<Place>();
  readonly #side: SideState;
  /** For each card of the deck, all that it might be. */
  #deck: Place[][];
  readonly #aside: Place[];
  readonly #hand: Place[];
  /** What has come to the hand in this move, and so has no id beforehand. */
  readonly #gained: Place[] = [];

  constructor(side: SideState) {
    this.#side = side;
    this.#deck = side.deck.map((_, depth) => [depth]);
    this.#aside = side.aside.map(({ id }) => id);
    this.#hand = side.hand.map(({ id }) => id);
  }

  see(places: readonly Place[]): void {
    for (const place of places) this.seen.add(place);
  }

  seeHand(): void {
    this.see([...this.#hand, ...this.#gained]);
  }

  seeDeck(): void {
    this.see(range(this.#side.deck.length));
  }

  /** @param isOpen The viewer gets the event itself, and not its cover. */
  follow(event: TcgEvent, isOpen: boolean): void {
    if (event.type === 'cards-drawn') this.#take(event.count, this.#gained, isOpen);
    if (event.type === 'cards-revealed') this.see(this.#deck.slice(0, event.cards.length).flat());
    if (event.type === 'hand-shown' && isOpen) this.seeHand();
    if (event.type === 'cards-discarded') this.#discard(event.cards);
    if (event.type === 'cards-taken' && event.from === 'deck') this.#find(event.cards);
    if (event.type === 'cards-moved') this.#move(event, isOpen);
    if (event.type === 'deck-shuffled') {
      const all = [...new Set(this.#deck.flat())];
      this.#deck = this.#deck.map(() => all);
    }
  }

  #take(count: number, into: Place[], isOpen: boolean): void {
    const taken = this.#deck.splice(0, count).flat();
    into.push(...taken);
    if (isOpen) this.see(taken);
  }

  #discard(cards: readonly { id: string }[]): void {
    const isNew = ({ id }: { id: string }): boolean => !this.#hand.includes(id) && !this.#aside.includes(id);
    if (cards.some(isNew)) this.see([...this.#gained, ...this.#aside.filter((place) => typeof place === 'number')]);
  }

  #find(cards: readonly { card: string }[]): void {
    const left = [...this.#side.deck];
    for (const { card } of cards) {
      this.see([left.indexOf(card)]);
      left[left.indexOf(card)] = '';
    }
  }

  #move({ from, to, count, cards }: Extract<TcgEvent, { type: 'cards-moved' }>, isOpen: boolean): void {
    if (from === 'deck-top') this.#take(count, this.#aside, isOpen);
    if (from === 'deck') this.#find(cards ?? []);
    if (from === 'aside' && isOpen) this.see(this.#aside);
    if (from === 'aside' && to === 'hand') this.#gained.push(...this.#aside);
    const origins = from === 'aside' ? [...this.#aside] : [...this.#hand, ...this.#gained];
    if (to === 'deck-top') this.#deck.unshift(...range(count).map(() => origins));
    if (to === 'deck-bottom') this.#deck.push(...range(count).map(() => origins));
  }
}

export function disclosureOf(move: Move, seat: number, viewer: Viewer): Disclosure {
  const { game, before, seat: mover, action, outcome } = move;
  const side = itemAt(before.sides, seat);
  const tracker = new Tracker(side);
  const ids = new Set<string>();
  for (const told of outcome.events) {
    const event = revealed(told);
    if (!('seat' in event) || event.seat !== seat) continue;
    const isOpen = asSeenBy(told, viewer) === event;
    tracker.follow(event, isOpen);
    for (const id of idsMadePublic(event)) ids.add(id);
    if (event.type === 'hand-shown' && isOpen) for (const { id } of side.hand) ids.add(id);
    const isFromHand = event.type === 'cards-shown' || (event.type === 'cards-moved' && event.from === 'hand');
    if (isFromHand && isOpen && action.type === 'choose') tracker.see(action.options);
  }
  // A card started face up is seen, and one started with no counters must cost 0.
  if (action.type === 'build' && (action.counters === 0 || ids.size > 0)) tracker.see([action.id]);
  if (mover !== seat && tcg.prompt(before, mover, game.pool)?.kind === 'discard-opponent-card')
    for (const { id } of side.hand) ids.add(id);
  // Taking fewer than a card demands owns up to having no more.
  const pick = pickAnswered(move);
  if (pick && mover === seat && action.type === 'choose' && action.options.length < pick.min) {
    if (pick.from === 'deck' && viewer !== seat) tracker.seeDeck();
    if (pick.from === 'hand') tracker.seeHand();
  }
  const seen = [...tracker.seen];
  return {
    ids,
    faces: new Set([...ids, ...seen.filter((place) => typeof place === 'string')]),
    depths: new Set(seen.filter((place) => typeof place === 'number')),
  };
}
