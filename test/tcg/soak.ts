import assert from 'node:assert/strict';
import { Ajv, type ValidateFunction } from 'ajv';
import { itemAt, range } from '../../src/engine/lists.js';
import { Refusal } from '../../src/engine/refusal.js';
import type { Outcome } from '../../src/engine/ruleset.js';
import { union } from '../../src/engine/schema.js';
import { allSeenBy } from '../../src/engine/secret.js';
import { CATALOGUE } from '../../src/tcg/cards/catalogue.js';
import type { Level } from '../../src/tcg/model/setup.js';
import type { TcgState } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { Firings } from './firings.js';
import { dealtSetup, idsIn, type Move, opening, randomMoves, Whims, wildAction } from './random-play.js';

export interface SoakReport {
  games: number;
  moves: number;
  reasons: Record<string, number>;
  abilities: number;
  /** The built-in abilities that never did anything. */
  unfired: string[];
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

function mustFit(validate: ValidateFunction, value: unknown): void {
  if (!validate(value)) assert.fail(`${ajv.errorsText(validate.errors)} in ${JSON.stringify(value)}`);
}

/** Any later change to it throws. Parts shared with earlier states are frozen already. */
function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const inner of Object.values(value)) freeze(inner);
}

export function cardsOwned(state: TcgState): string[] {
  return state.sides.map(({ deck, hand, discard, building, units }, seat) => {
    const inFlight = state.frames.flatMap((frame) =>
      frame.kind === 'resolution' && frame.origin === 'card' && frame.source.seat === seat ? [frame.source] : [],
    );
    const copies = [...hand, ...discard, ...building, ...units, ...units.flatMap(({ under }) => under), ...inFlight];
    return [...deck, ...copies.map(({ card }) => card)].sort().join();
  });
}

function checkOutcome({ state, events, cover }: Outcome<Tcg>, whims: Whims): void {
  freeze(state);
  const viewer = whims.pick(VIEWERS);
  const view = tcg.view(state, viewer);
  mustFit(fitsView, view);
  if (cover) mustFit(fitsAction, cover);
  for (const event of allSeenBy(events, viewer)) {
    mustFit(fitsEvent, event);
    assert.doesNotMatch(tcg.narrate(event, ['Dooku', 'Yoda']), /undefined|null|NaN|^$/);
  }
  const ids = idsIn(state);
  assert.equal(new Set(ids).size, ids.length, 'Two cards share an id.');
  for (const unit of view.sides.flatMap(({ units }) => units))
    assert.ok(unit.damage < unit.health, 'A unit outlives its health.');
  const waiting = tcg.waitingFor(state);
  assert.equal(waiting.length, tcg.result(state) ? 0 : 1);
  for (const seat of range(2)) assert.equal(tcg.legalActions(state, seat).length > 0, waiting.includes(seat));
}

function checkUnlisted({ before, seat, legal, chance }: Move, whims: Whims): void {
  const listed = new Set(legal.map((action) => JSON.stringify(action)));
  assert.equal(listed.size, legal.length, 'An action is listed twice.');
  const ids = [...idsIn(before), 'nothing'];
  for (const action of range(3).map(() => wildAction(ids, whims))) {
    const outcome = tcg.act(before, seat, action, chance());
    const refused = outcome instanceof Refusal;
    assert.equal(
      refused,
      !listed.has(JSON.stringify(action)),
      `Listing and acting differ on ${JSON.stringify(action)}.`,
    );
    if (refused) assert.ok(outcome.code in contract.refusals);
  }
}

function checkThoroughly({ before, seat, legal, action, outcome, chance }: Move): void {
  for (const each of legal) {
    mustFit(fitsAction, each);
    assert.ok(
      !(tcg.act(before, seat, each, chance()) instanceof Refusal),
      `${JSON.stringify(each)} is listed but refused.`,
    );
  }
  const reloaded = { ...JSON.parse(JSON.stringify({ ...before, imported: {} })), imported: before.imported };
  assert.deepEqual(reloaded, before);
  assert.deepEqual(tcg.act(reloaded, seat, action, chance()), outcome);
}

function levelOf(game: number): Level {
  if (game % 20 === 0) return 'beginner';
  return game % 10 === 5 ? 'intermediate' : 'complete';
}

/** Plays one game, and throws at the first thing wrong. */
function playGame(game: number, firings: Firings): { moves: number; reason: string } {
  const whims = new Whims(game);
  const featured = range(3).map((index) => itemAt(CATALOGUE, (game * 7 + index * 61) % CATALOGUE.length));
  const setup = dealtSetup(levelOf(game), whims, featured, [whims.below(3) > 0, whims.below(3) > 0]);
  mustFit(fitsSetup, setup);
  let outcome = opening(game, setup);
  checkOutcome(outcome, whims);
  const owned = cardsOwned(outcome.state);
  let moves = 0;
  for (const move of randomMoves(game, outcome.state, whims)) {
    outcome = move.outcome;
    checkOutcome(outcome, whims);
    assert.deepEqual(cardsOwned(outcome.state), owned, 'Cards have come or gone.');
    checkUnlisted(move, whims);
    if (++moves % THOROUGH_EVERY === 0) checkThoroughly(move);
    firings.note(move);
  }
  const reason = tcg.result(outcome.state)?.reason ?? '';
  assert.ok(reason in contract.reasons);
  return { moves, reason };
}

/** Plays seeded games at all three levels, with decks dealt from the whole set, and checks every move. */
export function soak(games: number, firstGame = 1): SoakReport {
  const firings = new Firings();
  const reasons: Record<string, number> = {};
  let moves = 0;
  for (let game = firstGame; game < firstGame + games; game++) {
    try {
      const played = playGame(game, firings);
      moves += played.moves;
      reasons[played.reason] = (reasons[played.reason] ?? 0) + 1;
    } catch (cause) {
      throw new Error(`Game ${game} went wrong.`, { cause });
    }
  }
  return { games, moves, reasons, abilities: firings.total, unfired: firings.unfired() };
}
