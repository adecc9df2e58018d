import { itemAt, range, sum } from '../../src/engine/lists.js';
import { Refusal } from '../../src/engine/refusal.js';
import type { Outcome, Ruleset } from '../../src/engine/ruleset.js';
import type { Viewer } from '../../src/engine/seat.js';
import { allSeenBy, revealed } from '../../src/engine/secret.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { isUnit } from '../../src/tcg/model/card.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import type { SideState, TcgState } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { idsIn, type Move, poolOf, type Whims, wildAction } from './random-play.js';

/*
 * Non-interference, a move at a time. A state's twin differs in all that a viewer cannot see, except what the rules
 * are about to show them. The same move is made in both, and every byte that the viewer gets must be the same.
 */

/** What the rules let a viewer learn of one side's hidden cards in a move. */
interface Disclosure {
  ids: Set<string>;
  wholeHand: boolean;
  /** So many cards from the top of the deck. */
  deckTop: number;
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
      return [event.card.id];
    case 'card-played':
      return [event.source.id];
    default:
      return [];
  }
}

function deckSeen({ deck }: SideState, events: readonly TcgEvent[], seesDraws: boolean): number {
  const shuffled = events.some(({ type }) => type === 'deck-shuffled');
  const depths = events.map((event) => {
    if (event.type === 'cards-drawn' && seesDraws) return shuffled ? deck.length : event.count;
    if (event.type === 'cards-revealed') return event.cards.length;
    return event.type === 'cards-taken' && event.from === 'deck' ? deck.indexOf(itemAt(event.cards, 0).card) + 1 : 0;
  });
  return sum(depths);
}

function disclosureOf({ before, seat: mover, action, outcome }: Move, seat: number, viewer: Viewer): Disclosure {
  const events = outcome.events.map(revealed).filter((event) => 'seat' in event && event.seat === seat);
  const ids = new Set(events.flatMap(idsMadePublic));
  const drawnAndShown = events.some(
    (event) => event.type === 'cards-drawn' && event.cards?.some(({ id }) => ids.has(id)),
  );
  // A card started face up is seen, and one started with no counters must cost 0.
  if (action.type === 'build' && (action.counters === 0 || ids.size > 0)) ids.add(action.id);
  const lookedAt = viewer !== null && events.some(({ type }) => type === 'hand-shown');
  const pickedFrom = mover !== seat && tcg.prompt(before, mover)?.kind === 'discard-opponent-card';
  const deckTop = deckSeen(itemAt(before.sides, seat), events, seat === viewer || drawnAndShown);
  return { ids, wholeHand: lookedAt || pickedFrom, deckTop };
}

/** Players know what their own decks hold, but not in which order. */
function ownTwin(side: SideState, { deckTop }: Disclosure, whims: Whims): SideState {
  return { ...side, deck: [...side.deck.slice(0, deckTop), ...whims.shuffled(side.deck.slice(deckTop))] };
}

const renamed = (id: string): string => `twin-${id}`;

function otherTwin(side: SideState, seat: number, move: Move, shown: Disclosure, whims: Whims): SideState {
  const pool = move.before.level === 'complete' ? poolOf(seat) : poolOf(seat).filter(isUnit);
  const buildable = pool.filter((card) => isUnit(card) || card.type === 'mission');
  const beingBuilt = move.action.type === 'build' ? move.action.id : null;
  return {
    ...side,
    deck: side.deck.map((card, depth) => (depth < shown.deckTop ? card : whims.pick(pool).id)),
    hand: side.hand.map((copy) => {
      if (shown.wholeHand || shown.ids.has(copy.id)) return copy;
      return { id: renamed(copy.id), card: whims.pick(copy.id === beingBuilt ? buildable : pool).id };
    }),
    building: side.building.map((copy) =>
      copy.shown || shown.ids.has(copy.id) ? copy : { ...copy, card: whims.pick(buildable).id },
    ),
  };
}

function twinOf(move: Move, viewer: Viewer, whims: Whims): { state: TcgState; action: TcgAction } {
  const sideTwin = (seat: number): SideState => {
    const [side, shown] = [itemAt(move.before.sides, seat), disclosureOf(move, seat, viewer)];
    return seat === viewer ? ownTwin(side, shown, whims) : otherTwin(side, seat, move, shown, whims);
  };
  const state: TcgState = { ...move.before, sides: [sideTwin(0), sideTwin(1)] };
  const { action } = move;
  const follows = action.type === 'build' && !idsIn(state).includes(action.id);
  return { state, action: follows ? { ...action, id: renamed(action.id) } : action };
}

function sight(rules: Ruleset<Tcg>, state: TcgState, viewer: Viewer): Record<string, unknown> {
  return {
    view: rules.view(state, viewer),
    waitingFor: rules.waitingFor(state),
    legalActions: viewer === null ? [] : rules.legalActions(state, viewer),
    prompt: viewer === null ? null : rules.prompt(state, viewer),
    result: rules.result(state),
  };
}

function account(
  rules: Ruleset<Tcg>,
  outcome: Outcome<Tcg> | Refusal,
  action: TcgAction,
  mover: number,
  viewer: Viewer,
) {
  if (outcome instanceof Refusal) return { refusal: outcome };
  return {
    action: viewer === mover ? action : (outcome.cover ?? action),
    events: allSeenBy(outcome.events, viewer),
    ...sight(rules, outcome.state, viewer),
  };
}

function differences(one: Record<string, unknown>, other: Record<string, unknown>): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}

/** The parts of what a viewer gets around a move that tell a state from its twin. */
export function leaks(rules: Ruleset<Tcg>, move: Move, viewer: Viewer, whims: Whims): string[] {
  const { before, seat, action, chance } = move;
  const twin = twinOf(move, viewer, whims);
  const ids = [...idsIn(before), 'nothing'];
  const probes = seat === viewer ? range(4).map(() => wildAction(ids, whims)) : [];
  const refusals = (state: TcgState): unknown[] =>
    probes.map((probe) => rules.act(state, seat, probe, chance())).map((each) => each instanceof Refusal && each);
  const after = (state: TcgState, taken: TcgAction): Record<string, unknown> =>
    account(rules, rules.act(state, seat, taken, chance()), taken, seat, viewer);
  return [
    ...differences(sight(rules, before, viewer), sight(rules, twin.state, viewer)),
    ...differences({ refusals: refusals(before) }, { refusals: refusals(twin.state) }),
    ...differences(after(before, action), after(twin.state, twin.action)),
  ];
}
