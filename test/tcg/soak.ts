import assert from 'node:assert/strict';
import { Ajv, type ValidateFunction } from 'ajv';
import { range } from '../../src/engine/lists.js';
import { isRefusal } from '../../src/engine/refusal.js';
import type { Outcome } from '../../src/engine/ruleset.js';
import { union } from '../../src/engine/schema.js';
import { allSeenBy, revealed } from '../../src/engine/secret.js';
import { Table } from '../../src/tcg/board/table.js';
import { CATALOGUE } from '../../src/tcg/cards/catalogue.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { arenasOf, type Card, isUnit } from '../../src/tcg/model/card.js';
import type { Pool } from '../../src/tcg/model/pool.js';
import { DecisionKind, PromptKind } from '../../src/tcg/model/terms.js';
import { decisionOf } from '../../src/tcg/phases/flow.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { dealtGame, focusedGame } from './dealing.js';
import { explanationFaults } from './explaining.js';
import { Firings } from './firings.js';
import { cardsOwned, checkInvariants } from './invariants.js';
import { INVENTED } from './invented.js';
import { copiesOf, idsIn, type Move, nearMiss, opening, Picker, randomMoves, wildAction } from './random-play.js';
import { replayUncached } from './replays.js';
import { leaks } from './twins.js';

export interface SoakReport {
  games: number;
  moves: number;
  reasons: Record<string, number>;
  builtIn: Firings;
  invented: Firings;
  /** The actions, events, decisions and prompts that never came up. */
  unreached: string[];
  failures: Error[];
}

const { contract } = tcg;
const ajv = new Ajv({ discriminator: true });
const fitsSetup = ajv.compile(contract.setup);
const fitsView = ajv.compile(contract.view);
const fitsEvent = ajv.compile(union('Event', '', 'type', contract.events));
const fitsAction = ajv.compile(union('Action', '', 'type', contract.actions));

const VIEWERS = [0, 1, null];

/** The costlier checks run on one move in so many. */
const THOROUGH_EVERY = 5;
/** A longer run checks the invariants at every move, and spreads this many games' worth of the other checks over all. */
const CLOSELY_CHECKED_GAMES = 2000;
const MOST_FAILURES = 20;
const PROGRESS_EVERY = 500;

function mustFit(validate: ValidateFunction, value: unknown): void {
  if (!validate(value)) assert.fail(`${ajv.errorsText(validate.errors)} in ${JSON.stringify(value)}`);
}

export function mustReadWell(words: unknown): void {
  assert.doesNotMatch(JSON.stringify(words), /undefined|NaN|\[object/);
}

/** Any later change to it throws. Parts shared with earlier states are frozen already. */
function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const inner of Object.values(value)) freeze(inner);
}

function checkState({ state, events }: Outcome<Tcg>, pool: Pool, reached: Set<string>): void {
  freeze(state);
  checkInvariants(state, pool);
  for (const event of events) reached.add(`event ${revealed(event).type}`);
  const decision = decisionOf(new Table(state, pool));
  reached.add(decision?.kind === 'prompt' ? `prompt ${decision.prompt}` : '').add(`decision ${decision?.kind}`);
}

function checkReplies({ state, events, cover }: Outcome<Tcg>, pool: Pool, picker: Picker): void {
  const viewer = picker.pick(VIEWERS);
  const view = tcg.view(state, viewer, pool);
  mustFit(fitsView, view);
  if (cover) mustFit(fitsAction, cover);
  for (const event of allSeenBy(events, viewer)) {
    mustFit(fitsEvent, event);
    assert.doesNotMatch(tcg.narrate(event, ['Dooku', 'Yoda']), /undefined|null|NaN|\[object|^$/);
  }
  const waiting = tcg.waitingFor(state, pool);
  mustReadWell([events, view.play, view.effects, waiting.map((seat) => tcg.prompt(state, seat, pool))]);
  assert.equal(waiting.length, tcg.result(state) ? 0 : 1);
  // The seat that is waited for shows that it has an action by taking one.
  for (const seat of range(2)) assert.ok(waiting.includes(seat) || tcg.legalActions(state, seat, pool).length === 0);
}

/** An action in one spelling, without the fields that say only what would happen anyway. */
function spelling(action: TcgAction, { game, before, seat }: Move): string {
  const { to, enhance, ...rest }: Record<string, unknown> = action;
  const copy = to && action.type !== 'move' && copiesOf(before, seat).find(({ id }) => id === rest.id);
  const card = copy && game.pool.card(copy.card);
  const goesAlone = card && (isUnit(card) || card.type === 'location') && !rest.stack && !rest.on;
  const isNeedless = goesAlone && arenasOf(card).join() === to;
  return JSON.stringify([rest, isNeedless ? null : to, enhance ?? false]);
}

function checkUnlisted(move: Move, picker: Picker): void {
  const { game, before, seat, legal, chance } = move;
  const listed = new Map(legal.map((action) => [spelling(action, move), action]));
  assert.equal(listed.size, legal.length, 'An action is listed twice.');
  const ids = [...idsIn(before), 'nothing'];
  const act = (action: TcgAction) => tcg.act(before, seat, action, chance(), game.pool);
  for (const action of [wildAction(ids, picker), wildAction(ids, picker), nearMiss(picker.pick(legal), ids, picker)]) {
    const [outcome, same] = [act(action), listed.get(spelling(action, move))];
    if (isRefusal(outcome) === (same !== undefined))
      assert.fail(`Listing and acting differ on ${JSON.stringify(action)}.`);
    if (isRefusal(outcome)) {
      assert.ok(outcome.code in contract.refusals);
      mustReadWell(outcome.detail);
    } else if (same && JSON.stringify(same) !== JSON.stringify(action)) {
      assert.deepEqual(outcome, act(same), 'A needless field has made a difference.');
    }
  }
}

function checkThoroughly(move: Move): void {
  const { game, before, seat, legal, action, outcome, chance } = move;
  for (const each of legal) {
    mustFit(fitsAction, each);
    if (isRefusal(tcg.act(before, seat, each, chance(), game.pool)))
      assert.fail(`${JSON.stringify(each)} is listed but refused.`);
  }
  assert.deepEqual(explanationFaults(tcg, move), []);
  mustReadWell(tcg.view(before, seat, game.pool));
  const reloaded = JSON.parse(JSON.stringify(before));
  assert.deepEqual(reloaded, before);
  assert.deepEqual(tcg.act(reloaded, seat, action, chance(), game.pool), outcome);
  assert.deepEqual(replayUncached(move), outcome, 'The cached layers have gone stale.');
}

/** Plays one game, and throws at the first thing wrong. */
function playGame(
  number: number,
  focus: readonly Card[],
  every: number,
  firings: readonly Firings[],
  reached: Set<string>,
): { moves: number; reason: string } {
  const picker = new Picker(number);
  const game = focus.length > 0 ? focusedGame(number, picker, focus) : dealtGame(number, picker);
  mustFit(fitsSetup, game.setup);
  let outcome = opening(game);
  // The checks pick apart from the players, so that a game is the same however closely it is checked.
  const checker = new Picker(number + 0.5);
  checkState(outcome, game.pool, reached);
  checkReplies(outcome, game.pool, checker);
  const owned = cardsOwned(outcome.state);
  let moves = 0;
  for (const move of randomMoves(game, outcome.state, picker)) {
    outcome = move.outcome;
    checkState(outcome, game.pool, reached);
    assert.deepEqual(cardsOwned(outcome.state), owned, 'Cards have come or gone.');
    if (++moves % every === 0) {
      checkReplies(outcome, game.pool, checker);
      checkUnlisted(move, checker);
    }
    if (moves % (every * THOROUGH_EVERY) === 0) {
      checkThoroughly(move);
      // A seat with `autoPass` has accepted what its being skipped tells.
      if (!game.setup.sides.some(({ autoPass }) => autoPass))
        assert.deepEqual(leaks(tcg, move, checker.pick(VIEWERS), checker), []);
    }
    for (const each of firings) each.note(move);
    reached.add(`action ${move.action.type}`);
  }
  const reason = tcg.result(outcome.state)?.reason ?? '';
  assert.ok(reason in contract.reasons);
  return { moves, reason };
}

const typeOf = (schema: any): string => schema.properties.type.const ?? schema.properties.type.enum[0];

/** The players pick from `legalActions`, which never offers `auto-pass`. */
const REACHABLE = [
  ...contract.actions.map((schema) => `action ${typeOf(schema)}`),
  ...contract.events.map((schema) => `event ${typeOf(schema)}`),
  ...DecisionKind.enum.map((kind) => `decision ${kind}`),
  ...PromptKind.enum.map((kind) => `prompt ${kind}`),
].filter((each) => !each.includes('auto-pass'));

/** An ability can fire without its prompt, when there is only one answer. */
function cardsYetToAsk(reached: ReadonlySet<string>): Card[] {
  const unasked = PromptKind.enum.filter((kind) => !reached.has(`prompt ${kind}`));
  return unasked.flatMap((kind) =>
    CATALOGUE.filter(({ abilities }) => JSON.stringify(abilities).includes(`"kind":"${kind}"`)),
  );
}

/** Past the first quarter of a run, every third game is dealt around some cards that have yet to fire, or to ask. */
function focusOf(game: number, progress: number, firings: readonly Firings[], reached: ReadonlySet<string>): Card[] {
  if (progress < 0.25 || game % 3 > 0) return [];
  const unfired = firings.flatMap((each) => each.unfiredCards());
  return new Picker(-game).shuffled(unfired.length > 0 ? unfired : cardsYetToAsk(reached)).slice(0, 2);
}

/**
 * Plays seeded games at all three levels, with decks dealt within each set and across them, and checks every move.
 * @param always The cards that every game is dealt around, as when one game is played again.
 */
export function soak(
  games: number,
  firstGame = 1,
  always: readonly Card[] = [],
  onProgress?: (report: SoakReport) => void,
): SoakReport {
  const [builtIn, invented] = [new Firings(CATALOGUE), new Firings(INVENTED)];
  const reached = new Set<string>();
  const reasons: Record<string, number> = {};
  const failures: Error[] = [];
  const every = Math.ceil(games / CLOSELY_CHECKED_GAMES);
  let [played, moves] = [0, 0];
  const report = (): SoakReport => {
    const unreached = REACHABLE.filter((each) => !reached.has(each));
    return { games: played, moves, reasons, builtIn, invented, unreached, failures };
  };
  for (let game = firstGame; game < firstGame + games && failures.length < MOST_FAILURES; game++) {
    const focus = always.length > 0 ? always : focusOf(game, (game - firstGame) / games, [builtIn, invented], reached);
    try {
      const ended = playGame(game, focus, every, [builtIn, invented], reached);
      moves += ended.moves;
      reasons[ended.reason] = (reasons[ended.reason] ?? 0) + 1;
    } catch (cause) {
      const words = [1, game, ...focus.map(({ name }) => JSON.stringify(name))].join(' ');
      failures.push(
        new Error(`Game ${game} went wrong. Play it again with: npm run soak:cards -- ${words}`, { cause }),
      );
    }
    if (++played % PROGRESS_EVERY === 0) onProgress?.(report());
  }
  return report();
}
