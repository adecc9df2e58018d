import { itemAt, range } from '../../src/engine/lists.js';
import { Refusal } from '../../src/engine/refusal.js';
import type { Outcome, Ruleset } from '../../src/engine/ruleset.js';
import type { Viewer } from '../../src/engine/seat.js';
import { allSeenBy } from '../../src/engine/secret.js';
import { storedCard } from '../../src/tcg/cards/pools.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { type Card, isInert, isUnit } from '../../src/tcg/model/card.js';
import { Pool } from '../../src/tcg/model/pool.js';
import type { Setup } from '../../src/tcg/model/setup.js';
import type { SetAside, SideState, TcgState } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { type Disclosure, disclosureOf } from './disclosure.js';
import { cardsFor, cardsFrom, type Game, idsIn, type Move, opening, type Picker, wildAction } from './random-play.js';

/*
 * Non-interference, a move at a time. A state's twin differs in all that a viewer cannot see, except what the rules
 * are about to show them. The same move is made in both, and every byte that the viewer gets must be the same.
 */

/** What may stand in for a seat's hidden cards. */
interface StandIns {
  any: Card[];
  buildable: Card[];
}

const standIns = new WeakMap<Game, StandIns[]>();

function standInsFor(game: Game, seat: number): StandIns {
  const bySeat =
    standIns.get(game) ??
    range(2).map((each) => {
      const any = cardsFor(each, cardsFrom(game.sources)).filter(
        (card) => game.setup.level === 'complete' || isUnit(card),
      );
      return { any, buildable: any.filter((card) => card.type !== 'battle' && !isInert(card)) };
    });
  standIns.set(game, bySeat);
  return itemAt(bySeat, seat);
}

function isUnseen({ id, seenBy }: SetAside, viewer: Viewer, { faces }: Disclosure): boolean {
  return seenBy !== null && seenBy !== viewer && !faces.has(id);
}

/** Players know what their own decks hold, but not in which order, nor which of them the opponent is looking at. */
function ownTwin(side: SideState, seat: number, shown: Disclosure, picker: Picker): SideState {
  const mixed = picker.shuffled([
    ...side.deck.filter((_, depth) => !shown.depths.has(depth)),
    ...side.aside.filter((copy) => isUnseen(copy, seat, shown)).map(({ card }) => card),
  ]);
  const next = (): string => itemAt(mixed.splice(-1), 0);
  return {
    ...side,
    deck: side.deck.map((card, depth) => (shown.depths.has(depth) ? card : next())),
    aside: side.aside.map((copy) => (isUnseen(copy, seat, shown) ? { ...copy, card: next() } : copy)),
  };
}

const renamed = (id: string): string => `twin-${id}`;

function otherTwin(move: Move, seat: number, viewer: Viewer, shown: Disclosure, picker: Picker): SideState {
  const side = itemAt(move.before.sides, seat);
  const { any, buildable } = standInsFor(move.game, seat);
  const beingBuilt = move.action.type === 'build' ? move.action.id : null;
  return {
    ...side,
    deck: side.deck.map((card, depth) => (shown.depths.has(depth) ? card : picker.pick(any).id)),
    hand: side.hand.map(({ id, card }) => ({
      id: shown.ids.has(id) ? id : renamed(id),
      card: shown.faces.has(id) ? card : picker.pick(id === beingBuilt ? buildable : any).id,
    })),
    aside: side.aside.map((copy) => (isUnseen(copy, viewer, shown) ? { ...copy, card: picker.pick(any).id } : copy)),
    building: side.building.map((copy) =>
      copy.shown || shown.faces.has(copy.id) ? copy : { ...copy, card: picker.pick(buildable).id },
    ),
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

function twinOf(move: Move, viewer: Viewer, picker: Picker): World {
  const { game, before, action } = move;
  const sideTwin = (seat: number): SideState => {
    const shown = disclosureOf(move, seat, viewer);
    return seat === viewer
      ? ownTwin(itemAt(before.sides, seat), seat, shown, picker)
      : otherTwin(move, seat, viewer, shown, picker);
  };
  const state: TcgState = { ...before, sides: [sideTwin(0), sideTwin(1)] };
  const { pool } = twinGame(game, state, picker);
  const ids = idsIn(state);
  // The twin of a deck that is searched may have only the one copy that is taken.
  const isLoneSecond = (id: string): boolean =>
    viewer !== move.seat &&
    action.type === 'choose' &&
    tcg.prompt(before, move.seat, game.pool)?.kind === 'search' &&
    !action.options.includes(id.replace(/:2$/, ''));
  const follow = (id: string): string =>
    ids.includes(renamed(id)) ? renamed(id) : isLoneSecond(id) ? id.replace(/:2$/, '') : id;
  if (action.type === 'choose') return { state, pool, action: { ...action, options: action.options.map(follow) } };
  return { state, pool, action: action.type === 'build' ? { ...action, id: follow(action.id) } : action };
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
  return {
    ...open,
    legalActions: rules.legalActions(state, viewer, pool),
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

/** The parts of what a viewer gets around a move that tell a state from its twin. */
export function leaks(rules: Ruleset<Tcg>, move: Move, viewer: Viewer, picker: Picker): string[] {
  const { game, before, seat, chance } = move;
  const ids = [...idsIn(before), 'nothing'];
  const probes = seat === viewer ? range(4).map(() => wildAction(ids, picker)) : [];
  const ahead = ({ state, pool }: World): Sight => ({
    ...sight(rules, state, pool, viewer),
    refusals: probes
      .map((probe) => rules.act(state, seat, probe, chance(), pool))
      .map((each) => each instanceof Refusal && each),
  });
  const after = ({ state, pool, action }: World): Sight => {
    const outcome = rules.act(state, seat, action, chance(), pool);
    if (outcome instanceof Refusal) return { refusal: outcome };
    return { action: viewer === seat ? action : (outcome.cover ?? action), ...account(rules, outcome, pool, viewer) };
  };
  const [real, twin] = [{ state: before, pool: game.pool, action: move.action }, twinOf(move, viewer, picker)];
  return [...differences(ahead(real), ahead(twin)), ...differences(after(real), after(twin))];
}

/** The same for the deal, where the twin's setup has other cards in every deck but the viewer's. */
export function openingLeaks(game: Game, viewer: Viewer, picker: Picker): string[] {
  const isDealt = (card: string): boolean => game.setup.level === 'complete' || isUnit(game.pool.card(card));
  const sides = game.setup.sides.map((side, seat) => {
    const { any } = standInsFor(game, seat);
    return seat === viewer ? side : { ...side, deck: side.deck.filter(isDealt).map(() => picker.pick(any).id) };
  });
  const twin = twinGame({ ...game, setup: { ...game.setup, sides } }, sides, picker);
  const dealt = (each: Game): Sight => account(tcg, opening(each), each.pool, viewer);
  return differences(dealt(game), dealt(twin));
}
