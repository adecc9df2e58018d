import { best, itemAt } from '../../engine/lists.js';
import { builtInCard } from '../cards/catalogue.js';
import type { ActionOf, TcgAction } from '../contract/actions.js';
import { DARK, opponentOf } from '../state.js';
import { appraise, BUILD_POINT } from './appraisal.js';
import { costAbove, countersToStack, faceDownCard, withStacked, withUnit } from './arrivals.js';
import { type Board, fighter, ownSide, withFighter, withGain } from './board.js';
import { type Fighter, restacked } from './fighter.js';
import { imaginePlay } from './imagine.js';
import { activatedAbility, keepWorth, playedAbility } from './lore.js';
import { castOf } from './reading.js';
import { shortlist } from './shortlist.js';

/* Weighs each legal action by the board that it should lead to. */

/** Smaller gains are rounding errors. */
const NOTICEABLE = 1e-6;

function changed(board: Board, id: string | undefined, change: Partial<Fighter>): Board {
  const unit = fighter(board, id);
  return unit ? withFighter(board, { ...unit, ...change }) : board;
}

export function afterAttack(board: Board, attacker: string, defender: string): Board {
  return { ...changed(board, attacker, { tapped: true }), strike: { attacker, defender, roll: null } };
}

function afterDeploy(board: Board, { id, stack, to }: ActionOf<'deploy'>): Board {
  const faceDown = ownSide(board).building.find((each) => each.id === id);
  if (!faceDown) return board;
  const card = faceDownCard(board, faceDown);
  const on = fighter(board, stack?.on);
  const cost = on && stack ? countersToStack(card, on, stack.place) : (faceDown.cost ?? 0);
  // Hidden Cost makes up missing counters with Force.
  const paid = withGain(board, board.sight.you, { force: Math.min(0, faceDown.counters - cost) });
  return on && stack ? withStacked(paid, on, card, stack.place) : withUnit(paid, id, card, to !== 'build');
}

function afterRestack(board: Board, id: string): Board {
  const { units, force } = ownSide(board);
  const shown = units.find(({ under }) => under.some((each) => each.id === id));
  const card = builtInCard(shown?.under.find((each) => each.id === id)?.card ?? '');
  const stack = fighter(board, shown?.id);
  if (!card || !stack) return board;
  const paid = withGain(board, board.sight.you, { stock: -Math.max(0, costAbove(card, stack)) * BUILD_POINT });
  return withFighter(paid, restacked(stack, card, 0, force));
}

function afterCard(board: Board, id: string): Board {
  const { you } = board.sight;
  const { hand, building } = ownSide(board);
  const held = hand?.find((each) => each.id === id);
  const card = builtInCard((held ?? building.find((each) => each.id === id))?.card ?? '');
  const ability = card && playedAbility(card);
  if (!card || !ability) return board;
  return imaginePlay(withGain(board, you, { stock: held ? -keepWorth(card) : 0 }), castOf(you, id), ability);
}

function afterActivation(board: Board, action: ActionOf<'activate'>): Board {
  const unit = ownSide(board).units.find(({ id }) => id === action.id);
  const ability = unit && activatedAbility(unit, action.ability);
  return ability ? imaginePlay(board, castOf(board.sight.you, action.id), ability) : board;
}

/** The same board for an action that is not weighed here. */
function after(board: Board, action: TcgAction): Board {
  switch (action.type) {
    case 'attack':
      return afterAttack(board, action.attacker, action.defender);
    case 'deploy':
      return afterDeploy(board, action);
    case 'move':
      return changed(board, action.id, { fielded: true });
    case 'retreat':
      return changed(board, action.id, { fielded: false, tapped: true });
    case 'restack':
      return afterRestack(board, action.id);
    case 'play-card':
      return afterCard(board, action.id);
    case 'activate':
      return afterActivation(board, action);
    default:
      return board;
  }
}

/** Two copies of a card in hand would do the same. */
function distinctPlays(board: Board): TcgAction[] {
  const hand = ownSide(board).hand ?? [];
  const isSpare = (id: string): boolean => {
    const held = hand.find((each) => each.id === id);
    return held !== hand.find(({ card }) => card === held?.card);
  };
  return board.sight.legalActions.filter((action) =>
    action.type === 'play-card' ? !isSpare(action.id) : action.type !== 'build' && action.type !== 'pass',
  );
}

/** The action that gains most over doing nothing, if any does. */
export function bestPlay(board: Board, isTimely: (outcome: Board) => boolean = () => true): TcgAction | undefined {
  const plays = shortlist(distinctPlays(board)).flatMap((action) => {
    const outcome = after(board, action);
    return outcome !== board && isTimely(outcome) ? [{ action, value: appraise(outcome) }] : [];
  });
  const play = best(plays, ({ value }) => value);
  return play && play.value > appraise(board) + NOTICEABLE ? play.action : undefined;
}

/** A play for another arena keeps until that arena's battle, when more is known. */
export function timelyPlay(board: Board): TcgAction | undefined {
  const at = board.fronts.findIndex(({ arena }) => arena === board.sight.state.step);
  if (at < 0) return undefined;
  return bestPlay(board, ({ fronts, strike }) => fronts[at] !== board.fronts[at] || strike !== board.strike);
}

/** The unit taps whatever it does, so even a poor attack is better than none. */
export function unitAction(board: Board): TcgAction | undefined {
  const { legalActions, state } = board.sight;
  const canAttack = legalActions.some(({ type }) => type === 'attack');
  const deeds = legalActions.filter(({ type }) => type === 'attack' || type === 'activate');
  if (!canAttack) return bestPlay(changed(board, state.ready[0], { tapped: true }));
  return deeds.length > 1 ? best(shortlist(deeds), (action) => appraise(after(board, action))) : deeds[0];
}

/** Bids the least that leads, while winning at that price is better than losing. It can always raise again. */
export function bid(board: Board): TcgAction | undefined {
  const { you, state, legalActions } = board.sight;
  const rival = opponentOf(you);
  const { units = [], bids = [] } = state.contest ?? {};
  const costOf = (seat: number): number =>
    itemAt(state.sides, seat).units.find(({ id }) => id === units[seat])?.cost ?? 0;
  const wonBy = (seat: number, force: number): number =>
    appraise(changed(withGain(board, seat, { force: -force }), units[opponentOf(seat)], { fielded: false }));
  const theirBid = bids[rival] ?? 0;
  const needed = theirBid + costOf(rival) - costOf(you) + (you === DARK ? 0 : 1);
  if (wonBy(you, needed) <= wonBy(rival, theirBid)) return undefined;
  return legalActions.find((action) => action.type === 'bid' && action.force === needed);
}
