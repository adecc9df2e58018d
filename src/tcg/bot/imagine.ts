import { best } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import type { Effect, EffectOf, FlowEffect, PlayedAbility } from '../abilities/ability.js';
import { choose, discard } from '../abilities/compose.js';
import { paymentOf } from '../abilities/plays.js';
import { ARENAS, SIDES } from '../cards/card.js';
import { opponentOf } from '../state.js';
import { favourite, liking } from './appraisal.js';
import { type Board, withGain } from './board.js';
import { afterCombatEffect, afterPlayerEffect, afterUnitEffect, preventable } from './consequences.js';
import { settled } from './forecast.js';
import { type Cast, seatNamed, seemsTrue, unitsMeant } from './reading.js';
import { shortlist } from './shortlist.js';

/* Runs a play on the bot's board, with each choice made as its chooser would like. */

const MOST_OPTIONAL_PICKS = 3;

export interface Picking {
  from: readonly string[];
  min: number;
  max: number;
  by: Seat;
}

/** Picks one at a time, for as long as it must or another helps. */
export function pickGreedily({ from, min, max, by }: Picking, outcome: (picked: string[]) => Board): string[] {
  let picked: string[] = [];
  let score = min === 0 ? liking(outcome(picked), by) : Number.NEGATIVE_INFINITY;
  while (picked.length < Math.min(max, min + MOST_OPTIONAL_PICKS)) {
    const left = from.filter((id) => !picked.includes(id));
    const longer = shortlist(left).map((id) => [...picked, id]);
    const next = best(
      longer.map((ids) => ({ ids, score: liking(outcome(ids), by) })),
      (each) => each.score,
    );
    if (!next || (picked.length >= min && next.score <= score)) break;
    picked = next.ids;
    score = next.score;
  }
  return picked;
}

function chooseUnits(board: Board, cast: Cast, effect: EffectOf<'choose-units'>, rest: readonly Effect[]): Board {
  const from = unitsMeant(board, cast, effect.units).map(({ id }) => id);
  const picking = { from, min: effect.min, max: effect.max ?? from.length, by: seatNamed(cast, effect.by) };
  const outcome = (chosen: string[]): Board => imagine(board, { ...cast, chosen }, rest);
  return outcome(pickGreedily(picking, outcome));
}

function unlessPaid(board: Board, cast: Cast, effect: EffectOf<'unless-paid'>, rest: readonly Effect[]): Board {
  const { force, payableIf, effects } = effect;
  const payer = opponentOf(cast.seat);
  const suffered = imagine(board, cast, [...effects, ...rest]);
  if ((board.purses[payer]?.force ?? 0) < force || (payableIf && !seemsTrue(board, cast, payableIf))) return suffered;
  return favourite([suffered, imagine(withGain(board, payer, { force: -force }), cast, rest)], payer) ?? suffered;
}

/** Each player's losses are weighed alone. Weighing them together would multiply the work by every crowded arena. */
function cull(board: Board, cast: Cast, crowd: number): Board {
  return SIDES.flatMap((owner) => ARENAS.map((arena) => ({ owner, in: arena })))
    .filter((units) => unitsMeant(board, cast, units).length >= crowd)
    .reduce((after, units) => imagine(after, cast, [choose(units, units.owner), discard('chosen')]), board);
}

function steer(board: Board, cast: Cast, effect: FlowEffect, rest: readonly Effect[]): Board {
  const after = (effects: readonly Effect[]): Board => imagine(board, cast, [...effects, ...rest]);
  const ofChoice = (boards: Board[]): Board => favourite(boards, cast.seat) ?? board;
  switch (effect.kind) {
    case 'choose-units':
      return chooseUnits(board, cast, effect, rest);
    case 'choose-arena':
      return ofChoice(ARENAS.map((arena) => imagine(board, { ...cast, arena }, rest)));
    case 'choose-mode':
      return ofChoice(effect.modes.map(after));
    case 'may':
      return ofChoice([after([]), after(effect.effects)]);
    case 'if':
      return after(seemsTrue(board, cast, effect.condition) ? effect.effects : []);
    case 'unless-paid':
      return unlessPaid(board, cast, effect, rest);
    case 'later':
      return imagine(settled(after([])), cast, effect.effects);
    case 'cull':
      return imagine(cull(board, cast, effect.crowd), cast, rest);
  }
}

export function imagine(board: Board, cast: Cast, [effect, ...rest]: readonly Effect[]): Board {
  if (!effect) return board;
  switch (effect.kind) {
    case 'choose-units':
    case 'choose-arena':
    case 'choose-mode':
    case 'may':
    case 'if':
    case 'unless-paid':
    case 'later':
    case 'cull':
      return steer(board, cast, effect, rest);
    case 'give':
    case 'decree':
    case 'tap':
    case 'untap':
    case 'retreat':
    case 'advance':
    case 'discard':
    case 'heal':
    case 'wound':
      return imagine(afterUnitEffect(board, cast, effect), cast, rest);
    case 'prevent':
      return imagine(afterCombatEffect(board, cast, effect), { ...cast, prevented: preventable(board, effect) }, rest);
    case 'damage':
    case 'damage-dice':
    case 'deflect':
    case 'redirect':
    case 'reroll':
      return imagine(afterCombatEffect(board, cast, effect), cast, rest);
    default:
      return imagine(afterPlayerEffect(board, cast, effect), cast, rest);
  }
}

/** Pays for a card or an ability, and runs it. */
export function imaginePlay(board: Board, cast: Cast, { cost, effects }: PlayedAbility): Board {
  return imagine(withGain(board, cast.seat, { force: -(cost.force ?? 0) }), cast, [...paymentOf(cost), ...effects]);
}
