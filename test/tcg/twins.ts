import { itemAt, range } from '../../src/engine/lists.js';
import { isRefusal } from '../../src/engine/refusal.js';
import { isReversible } from '../../src/engine/reversible.js';
import type { Outcome, Ruleset } from '../../src/engine/ruleset.js';
import type { Viewer } from '../../src/engine/seat.js';
import { allSeenBy } from '../../src/engine/secret.js';
import { storedCard } from '../../src/tcg/cards/pools.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { type Card, isUnit } from '../../src/tcg/model/card.js';
import { fitsSeat, Pool } from '../../src/tcg/model/pool.js';
import type { Setup } from '../../src/tcg/model/setup.js';
import { type Copy, type SetAside, type SideState, type TcgState, withId } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { type Disclosure, disclosuresOf, type Place } from './disclosure.js';
import { NAMES } from './explaining.js';
import { type Game, idsIn, type Move, opening, type Picker, wildAction } from './random-play.js';

/*
 * Non-interference, a move at a time. A state's twin differs in all that a viewer cannot see, except what the rules
 * are about to show them. The same move is made in both, and every byte that the viewer gets must be the same.
 */

/** One stand-in in so many is an imported card, in a game that may have those. */
const IMPORTED_EVERY = 8;
/** A card that passes so rare a test that this many draws find no other stands in for itself. */
const MOST_DRAWS = 20;

/** Any card that a seat might hold. */
function someCard({ pool, setup, sources }: Game, seat: number, picker: Picker): Card {
  for (;;) {
    const isImported = sources.imported.length > 0 && picker.below(IMPORTED_EVERY) === 0;
    const card = picker.pick(isImported ? sources.imported : pool.builtIn.all);
    if (fitsSeat(card, seat) && (setup.level === 'complete' || isUnit(card))) return card;
  }
}

/** Another card that agrees with all that is learned of a hidden one. */
type StandIn = (card: string, place: Place) => string;

function standInFor(game: Game, seat: number, { seen, tested }: Disclosure, picker: Picker): StandIn {
  return (card, place) => {
    const passes = tested.get(place);
    for (let draws = 0; draws < MOST_DRAWS && !seen.has(place); draws++) {
      const other = someCard(game, seat, picker);
      if (!passes || passes(other) === passes(game.pool.card(card))) return other.id;
    }
    return card;
  };
}

function isUnseen({ id, seenBy }: SetAside, viewer: Viewer, { seen }: Disclosure): boolean {
  return seenBy !== null && seenBy !== viewer && !seen.has(id);
}

/** The same cards in other places, among those of the deck and these that have left it unseen. */
function mixed(side: SideState, away: readonly SetAside[], { seen }: Disclosure, picker: Picker): SideState {
  const cards = picker.shuffled([...side.deck.filter((_, depth) => !seen.has(depth)), ...away.map(({ card }) => card)]);
  const next = (): string => itemAt(cards.splice(-1), 0);
  return {
    ...side,
    deck: side.deck.map((card, depth) => (seen.has(depth) ? card : next())),
    aside: side.aside.map((copy) => (away.includes(copy) ? { ...copy, card: next() } : copy)),
  };
}

/** Players know what their own decks hold, but not in which order, nor which of those cards have left unseen. */
function ownTwin(side: SideState, seat: number, shown: Disclosure, picker: Picker): SideState {
  return mixed(side, shown.isDeckKnown ? [] : side.aside.filter((copy) => isUnseen(copy, seat, shown)), shown, picker);
}

const renamed = (id: string): string => `twin-${id}`;

function otherTwin(move: Move, seat: number, viewer: Viewer, shown: Disclosure, picker: Picker): SideState {
  const side = itemAt(move.before.sides, seat);
  const standIn = standInFor(move.game, seat, shown, picker);
  const changed = <Some extends Copy>(copy: Some): Some => ({ ...copy, card: standIn(copy.card, copy.id) });
  return {
    ...side,
    deck: shown.isDeckKnown ? mixed(side, [], shown, picker).deck : side.deck.map(standIn),
    hand: side.hand.map((copy) => ({ ...changed(copy), id: shown.ids.has(copy.id) ? copy.id : renamed(copy.id) })),
    aside: side.aside.map((copy) => (isUnseen(copy, viewer, shown) ? changed(copy) : copy)),
    building: side.building.map((copy) => (copy.shown ? copy : changed(copy))),
  };
}

/** The game with other imported cards, in another order: those that the twin holds, and some of the rest. */
function twinGame(game: Game, twin: unknown, picker: Picker): Game {
  if (game.sources.imported.length === 0) return game;
  const json = JSON.stringify(twin);
  const cards = game.sources.imported.filter(({ id }) => json.includes(`"${id}"`) || picker.below(4) === 0);
  const setup: Setup = { ...game.setup, imported: picker.shuffled(cards).map(storedCard) };
  return { ...game, setup, pool: new Pool(game.pool.builtIn, tcg.poolOf(setup)?.imported) };
}

interface World {
  state: TcgState;
  pool: Pool;
  action: TcgAction;
}

/** The twin of a deck that is searched may have only the copies that are taken. */
function renumbered(options: readonly string[]): string[] {
  const cards = options.map((id) => id.replace(/:\d+$/, ''));
  return cards.map((card, index) => {
    const earlier = cards.slice(0, index).filter((each) => each === card).length;
    return earlier === 0 ? card : `${card}:${earlier + 1}`;
  });
}

/** The same action in the twin, or another where the viewer may not know which it was. */
function twinAction(move: Move, twin: TcgState, viewer: Viewer, shown: Disclosure, picker: Picker): TcgAction {
  const { game, before, seat, action } = move;
  const follow = (id: string): string => (twin.sides.some(({ hand }) => withId(hand, renamed(id))) ? renamed(id) : id);
  if (action.type === 'build') return { ...action, id: follow(action.id) };
  if (action.type !== 'choose') return action;
  const prompt = viewer === seat ? null : tcg.prompt(before, seat, game.pool);
  if (prompt?.kind === 'secret-bid' && !shown.isBidKnown)
    return { ...action, options: [picker.pick(prompt.options).id] };
  return { ...action, options: prompt?.kind === 'search' ? renumbered(action.options) : action.options.map(follow) };
}

function twinOf(move: Move, viewer: Viewer, picker: Picker): World {
  const { game, before } = move;
  const shown = disclosuresOf(move, viewer);
  const sideTwin = (seat: number): SideState =>
    seat === viewer
      ? ownTwin(itemAt(before.sides, seat), seat, itemAt(shown, seat), picker)
      : otherTwin(move, seat, viewer, itemAt(shown, seat), picker);
  const state: TcgState = { ...before, sides: [sideTwin(0), sideTwin(1)] };
  const { pool } = twinGame(game, state, picker);
  return { state, pool, action: twinAction(move, state, viewer, itemAt(shown, move.seat), picker) };
}

/** The move that answers a sealed bid opens it, so the twin has another only until then. */
function withOtherBid({ state, ...world }: World, viewer: Viewer, picker: Picker): World {
  const side = (seat: 0 | 1): SideState => {
    const { sealedBid, force } = state.sides[seat];
    const isSealed = sealedBid !== undefined && seat !== viewer;
    return isSealed ? { ...state.sides[seat], sealedBid: picker.below(force + 1) } : state.sides[seat];
  };
  return { ...world, state: { ...state, sides: [side(0), side(1)] } };
}

type Sight = Record<string, unknown>;

function sight(rules: Ruleset<Tcg>, state: TcgState, pool: Pool, viewer: Viewer): Sight {
  const open = {
    view: rules.view(state, viewer, pool),
    waitingFor: rules.waitingFor(state, pool),
    result: rules.result(state),
  };
  if (viewer === null) return open;
  const knowledge = rules.knowledge(state, viewer, pool);
  const legalActions = rules.legalActions(state, viewer, pool);
  return {
    ...open,
    legalActions,
    explanations: rules.explain(state, legalActions, NAMES, pool),
    prompt: rules.prompt(state, viewer, pool),
    knownState: knowledge.state,
    knownImports: knowledge.pool.imported,
  };
}

function account(rules: Ruleset<Tcg>, { state, events }: Outcome<Tcg>, pool: Pool, viewer: Viewer): Sight {
  return { events: allSeenBy(events, viewer), ...sight(rules, state, pool, viewer) };
}

function differences(one: Sight, other: Sight): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}

/** The parts of what a viewer gets around a move that tell a state from its twin. No seat may have `autoPass` on. */
export function leaks(rules: Ruleset<Tcg>, move: Move, viewer: Viewer, picker: Picker): string[] {
  const { game, before, seat, chance } = move;
  const ids = [...idsIn(before), 'nothing'];
  const probes = seat === viewer ? range(4).map(() => wildAction(ids, picker)) : [];
  const ahead = ({ state, pool }: World): Sight => ({
    ...sight(rules, state, pool, viewer),
    refusals: probes
      .map((probe) => rules.act(state, seat, probe, chance(), pool))
      .map((each) => isRefusal(each) && each),
  });
  const after = ({ state, pool, action }: World): Sight => {
    const outcome = rules.act(state, seat, action, chance(), pool);
    if (isRefusal(outcome)) return { refusal: outcome };
    const reversible = viewer === seat && isReversible(rules, state, seat, action, pool);
    return {
      action: viewer === seat ? action : (outcome.cover ?? action),
      reversible,
      ...account(rules, outcome, pool, viewer),
    };
  };
  const [real, twin] = [{ state: before, pool: game.pool, action: move.action }, twinOf(move, viewer, picker)];
  const early = withOtherBid(twin, viewer, picker);
  return [...differences(ahead(real), ahead(early)), ...differences(after(real), after(twin))];
}

/** The same for the deal, where the twin's setup has other cards in every deck but the viewer's. */
export function openingLeaks(game: Game, viewer: Viewer, picker: Picker): string[] {
  const isDealt = (card: string): boolean => game.setup.level === 'complete' || isUnit(game.pool.card(card));
  const sides = game.setup.sides.map((side, seat) =>
    seat === viewer ? side : { ...side, deck: side.deck.filter(isDealt).map(() => someCard(game, seat, picker).id) },
  );
  const twin = twinGame({ ...game, setup: { ...game.setup, sides } }, sides, picker);
  const dealt = (each: Game): Sight => account(tcg, opening(each), each.pool, viewer);
  return differences(dealt(game), dealt(twin));
}
