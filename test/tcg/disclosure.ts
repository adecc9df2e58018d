import { itemAt, range } from '../../src/engine/lists.js';
import type { Viewer } from '../../src/engine/seat.js';
import { asSeenBy, revealed } from '../../src/engine/secret.js';
import { amountOf, cardTest, seatOf } from '../../src/tcg/board/selection.js';
import { Table } from '../../src/tcg/board/table.js';
import { type Card, isInert } from '../../src/tcg/model/card.js';
import type { Effect } from '../../src/tcg/model/effect.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import type { Resolution } from '../../src/tcg/model/frames.js';
import { type Copy, type SideState, type TcgState, withId } from '../../src/tcg/model/state.js';
import { idsIn, type Move } from './random-play.js';

/** A hidden card, by its depth in the deck or its id as the move began. */
export type Place = number | string;

type CardTest = (card: Card) => boolean;

/** What the rules let a viewer learn of one side's hidden cards in a move. */
export interface Disclosure {
  /** The cards whose faces are learned. */
  seen: Set<Place>;
  /** Those of them whose ids are learned too. */
  ids: Set<string>;
  /** The cards of which all that is learned is whether they pass a test. */
  tested: Map<Place, CardTest>;
  /** Which cards the deck holds, though not in what order. */
  isDeckKnown: boolean;
  isBidKnown: boolean;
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
    case 'ability-activated':
      return [event.source.id];
    default:
      return [];
  }
}

/** The effect that a state stops at to ask something, with its play. */
export function effectAsking({ frames }: TcgState): [effect: Effect, play: Resolution] | [] {
  const play = frames.at(-1);
  const effect = play?.kind === 'resolution' && (play.payment ?? play.effects)[0];
  return effect ? [effect, play] : [];
}

function idsOf(copies: readonly Copy[]): string[] {
  return copies.map(({ id }) => id);
}

/** Follows one side's hidden cards through a move. Where it cannot tell which of several is seen, all of them are. */
class Tracker implements Disclosure {
  readonly seen = new Set<Place>();
  readonly ids = new Set<string>();
  readonly tested = new Map<Place, CardTest>();
  isDeckKnown = false;
  isBidKnown = false;
  readonly side: SideState;
  readonly #picked: readonly string[];
  /** For each card of the deck, all that it might be. */
  #deck: Place[][];
  /** The cards that were set aside or kept, and are no longer. */
  readonly #released: Place[];
  /** What has left the deck in this move, and then lain aside or under a card. */
  readonly #lifted: Place[] = [];
  /** What has come to the hand or the build zone in this move, and so has a new id. */
  readonly #gained: Place[] = [];
  readonly #started: Place[];

  constructor({ before, action, outcome }: Move, seat: number) {
    this.side = itemAt(before.sides, seat);
    const { aside } = itemAt(outcome.state.sides, seat);
    this.#picked = action.type === 'choose' ? action.options : [];
    this.#deck = this.side.deck.map((_, depth) => [depth]);
    this.#released = idsOf(this.side.aside).filter((id) => !withId(aside, id));
    this.#started = action.type === 'build' && withId(this.side.hand, action.id) ? [action.id] : [];
  }

  see(places: readonly Place[]): void {
    for (const place of places) this.seen.add(place);
  }

  identify(ids: readonly string[]): void {
    this.see(ids);
    for (const id of ids) this.ids.add(id);
  }

  seeHand(): void {
    this.identify(idsOf(this.side.hand));
    this.see(this.#gained);
  }

  seeBuilding(): void {
    this.see([...idsOf(this.side.building), ...this.#started]);
  }

  /** A card is shown under an id that it got in this move. */
  seeNewcomer(): void {
    this.see([...this.#gained, ...this.#lifted, ...this.#started]);
  }

  /** Whoever searches a deck sees what it holds, and so what has come or gone in this move. */
  searchDeck(): void {
    this.isDeckKnown = true;
    this.see([...this.#gained, ...this.#lifted, ...this.#deck.flat().filter((place) => typeof place === 'string')]);
  }

  /** What is taken in a search is shown. Its options are the catalogue's ids, numbered from the second copy. */
  seeFound(): void {
    const left = [...this.side.deck];
    for (const option of this.#picked) {
      const depth = left.indexOf(option.replace(/:\d+$/, ''));
      this.see([depth]);
      left[depth] = '';
    }
  }

  /** @param isOpen The viewer gets the event itself, and not its cover. */
  follow(event: TcgEvent, isOpen: boolean): void {
    if (event.type === 'cards-drawn') this.#take(event.count, this.#gained, isOpen);
    if (event.type === 'cards-revealed') this.see(this.#deck.slice(0, event.cards.length).flat());
    if (event.type === 'cards-shown') this.#seeFromHand(event.cards);
    if (event.type === 'hand-shown' && isOpen) this.seeHand();
    if (event.type === 'building-seen' && isOpen) this.seeBuilding();
    if (event.type === 'bid-made') this.isBidKnown = true;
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

  /** The cards in the hand that these could be. */
  #inHand(faces: readonly { card: string }[]): string[] {
    const copies = this.side.hand.filter(({ card }) => faces.some((face) => face.card === card));
    const picked = idsOf(copies).filter((id) => this.#picked.includes(id));
    return picked.length >= faces.length ? picked : idsOf(copies);
  }

  #seeFromHand(faces: readonly { card: string }[]): void {
    this.see([...this.#inHand(faces), ...this.#gained]);
  }

  #move({ from, to, count, cards }: Extract<TcgEvent, { type: 'cards-moved' }>, isOpen: boolean): void {
    const origins: Place[] = [];
    if (from === 'deck-top') this.#take(count, origins, false);
    if (from === 'hand') origins.push(...this.#inHand(cards ?? []), ...this.#gained);
    if (from === 'aside' || from === 'kept') origins.push(...this.#released, ...this.#lifted);
    if (isOpen) this.see(origins);
    // A card that is laid face up keeps its id.
    if (from === 'hand' && (to === 'aside' || to === 'removed')) this.identify(this.#inHand(cards ?? []));
    if (to === 'aside' || to === 'kept') this.#lifted.push(...origins);
    if (to === 'hand') this.#gained.push(...origins);
    if (to === 'building') this.#started.push(...origins);
    if (to === 'deck-top') this.#deck.unshift(...range(count).map(() => origins));
    if (to === 'deck-bottom' || to === 'deck') this.#deck.push(...range(count).map(() => origins));
  }
}

function isUnder(table: Table, kind: 'open-hand' | 'shows-draws', seat: number): boolean {
  return table.rules(kind).some((each) => seatOf(each, each.rule.player) === seat);
}

/** The audience that the rules give an event is believed only as far as the cards on the table bear it out. */
function mayBeOpenTo(viewer: Viewer, event: TcgEvent, seat: number, tables: readonly Table[]): boolean {
  if (viewer === seat) return true;
  switch (event.type) {
    case 'cards-drawn':
      return viewer !== null && tables.some((table) => isUnder(table, 'shows-draws', seat));
    case 'hand-shown':
    case 'building-seen':
      return viewer !== null;
    case 'cards-moved':
      return !(['hand', 'kept'].includes(event.from) && /^(hand|kept|deck)/.test(event.to));
    default:
      return true;
  }
}

function followEvents(tracker: Tracker, move: Move, seat: number, viewer: Viewer, tables: readonly Table[]): void {
  for (const told of move.outcome.events) {
    const event = revealed(told);
    const ids = idsMadePublic(event);
    tracker.identify(ids);
    if (!('seat' in event) || event.seat !== seat) continue;
    tracker.follow(event, asSeenBy(told, viewer) === event && mayBeOpenTo(viewer, event, seat, tables));
    if (ids.some((id) => !idsIn(move.before).includes(id))) tracker.seeNewcomer();
  }
}

/** Whoever picks from a pile sees it. The opponent's hand has been shown first. */
function lookToPick(tracker: Tracker, { state }: Table, seat: number, viewer: Viewer): void {
  const [effect, play] = effectAsking(state);
  if (effect?.kind !== 'pick-cards' || !play) return;
  if (seatOf(play, effect.player) !== seat || seatOf(play, effect.by) !== viewer) return;
  if (effect.from === 'deck') tracker.searchDeck();
  if (effect.from === 'hand' && viewer !== seat) tracker.seeHand();
}

type Placed = [place: Place, card: Card];

function placesIn(table: Table, cards: readonly (string | Copy)[]): Placed[] {
  return cards.map((each, depth) =>
    typeof each === 'string' ? [depth, table.pool.card(each)] : [each.id, table.card(each)],
  );
}

/** The cards that fit are shown, or cannot be used, and the rest are known not to fit. */
function ownUp(tracker: Tracker, pile: readonly Placed[], fits: CardTest): void {
  for (const [place, card] of pile) {
    if (fits(card)) tracker.see([place]);
    else tracker.tested.set(place, fits);
  }
}

/** What is picked fits what was asked for. Taking all, or fewer than a card demands, owns up to having no more. */
function readAnswer(tracker: Tracker, table: Table, picked: readonly string[], seat: number, viewer: Viewer): void {
  const [effect, play] = effectAsking(table.state);
  if (!play) return;
  if (effect?.kind === 'if-held') tracker.identify(picked);
  if (effect?.kind === 'pick-face-down' && seatOf(play, effect.player) === seat && picked.length === 0)
    ownUp(tracker, placesIn(table, tracker.side.building), cardTest(table, play, effect.cards));
  if (effect?.kind !== 'pick-cards' || seatOf(play, effect.player) !== seat) return;
  const fits = cardTest(table, play, effect.cards);
  if (effect.from === 'deck') tracker.seeFound();
  else for (const id of picked) tracker.tested.set(id, fits);
  const isAll = effect.max === 'all' && (effect.cards || effect.from === 'deck');
  if (!isAll && picked.length >= amountOf(table, play, effect.min)) return;
  if (effect.from === 'deck' && viewer === seat) tracker.searchDeck();
  else ownUp(tracker, placesIn(table, tracker.side[effect.from]), fits);
}

function canBeBuilt(card: Card): boolean {
  return card.type !== 'battle' && !isInert(card);
}

/** Nobody may pay for a play that has nothing to work on, so making one tells that some face-down card fits it. */
function readPlay(tracker: Tracker, table: Table, after: TcgState, id: string, seat: number): void {
  const play = after.frames.findLast((frame) => frame.kind === 'resolution' && frame.source.id === id);
  if (play?.kind !== 'resolution') return;
  for (const effect of [...(play.payment ?? []), ...play.effects.slice(0, 1)]) {
    if (effect.kind !== 'pick-face-down' || !effect.cards || seatOf(play, effect.player) !== seat) continue;
    const fits = cardTest(table, play, effect.cards);
    const [place] = placesIn(table, tracker.side.building).find(([, card]) => fits(card)) ?? [];
    if (place !== undefined) tracker.tested.set(place, fits);
  }
}

function disclosureOf(move: Move, seat: number, viewer: Viewer, before: Table, after: Table): Disclosure {
  const { action } = move;
  const tracker = new Tracker(move, seat);
  for (const id of idsOf(tracker.side.building)) tracker.tested.set(id, canBeBuilt);
  // One that is started with no counters must cost 0.
  if (action.type === 'build' && action.counters === 0) tracker.see([action.id]);
  if (action.type === 'build') tracker.tested.set(action.id, canBeBuilt);
  if (action.type === 'activate' || action.type === 'play-card')
    readPlay(tracker, before, after.state, action.id, seat);
  if (action.type === 'choose') readAnswer(tracker, before, action.options, seat, viewer);
  if (isUnder(before, 'open-hand', seat)) tracker.seeHand();
  lookToPick(tracker, before, seat, viewer);
  followEvents(tracker, move, seat, viewer, [before, after]);
  lookToPick(tracker, after, seat, viewer);
  if (viewer === seat || isUnder(after, 'open-hand', seat)) tracker.seeHand();
  return tracker;
}

/** By seat. */
export function disclosuresOf(move: Move, viewer: Viewer): Disclosure[] {
  const { game, before, outcome } = move;
  const tables = [new Table(before, game.pool), new Table(outcome.state, game.pool)] as const;
  return range(2).map((seat) => disclosureOf(move, seat, viewer, ...tables));
}
