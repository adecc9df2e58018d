import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import type { Window } from '../abilities/ability.js';
import { activationCandidates, judgeActivation } from '../abilities/activation.js';
import { printedKeywords, type StatsTable, statsTable } from '../abilities/in-force.js';
import { couldPlay, isBattleCardFor, judgeCardInHand } from '../abilities/plays.js';
import { type Card, SIDES } from '../cards/card.js';
import { CATALOGUE } from '../cards/catalogue.js';
import { deployCandidates, judgeDeploy } from '../command/deploying.js';
import type { TcgAction } from '../contract/actions.js';
import type { Next, Verdict } from '../flow/decision.js';
import { type ChanceFrame, finishFrame, innermost, openDamage } from '../flow/frames.js';
import { cardOf, DARK, findUnit, opponentOf, sideOf, type TcgState } from '../state.js';
import { combatants } from './attack.js';

export function chanceTo(window: Window): ChanceFrame {
  return { kind: 'chance', window, seat: DARK, afterPass: false };
}

/** For each seat, every Battle card that it could be holding for a window. Imported ones are never playable. */
function poolFor(window: Window): Card[][] {
  const cards = CATALOGUE.filter((card) => isBattleCardFor(card, window));
  return SIDES.map((side) => cards.filter((card) => card.side === side || card.side === 'neutral'));
}

const POOLS: Readonly<Record<Window, Card[][]>> = {
  open: poolFor('open'),
  attack: poolFor('attack'),
  reroll: poolFor('reroll'),
  prevention: poolFor('prevention'),
};

function allowsHiddenCost(window: Window): boolean {
  return window === 'open' || window === 'attack';
}

/** It reads only how many cards the seat hides, never which. */
function mightSurprise(state: TcgState, seat: Seat, window: Window): boolean {
  if (state.level !== 'complete') return false;
  const { hand, building } = sideOf(state, seat);
  if (allowsHiddenCost(window) && building.some(({ shown }) => !shown)) return true;
  return hand.length > 0 && itemAt(POOLS[window], seat).some((card) => couldPlay(state, seat, card));
}

function candidates(state: TcgState, stats: StatsTable, seat: Seat, window: Window): TcgAction[] {
  const { hand, building, units } = sideOf(state, seat);
  const actions = activationCandidates(state, stats, units, window);
  for (const copy of hand)
    if (isBattleCardFor(cardOf(state, copy), window)) actions.push({ type: 'play-card', id: copy.id });
  const lurking = building.filter((copy) => 'hidden-cost' in printedKeywords(cardOf(state, copy)));
  return allowsHiddenCost(window) ? [...actions, ...deployCandidates(state, seat, lurking)] : actions;
}

function judgePlay(
  state: TcgState,
  stats: StatsTable,
  { seat, window }: ChanceFrame,
  action: TcgAction,
): Verdict | undefined {
  if (action.type === 'play-card') return judgeCardInHand(state, seat, action.id, window);
  if (action.type === 'activate') return judgeActivation(state, stats, seat, action, window);
  return action.type === 'deploy' && allowsHiddenCost(window) ? judgeDeploy(state, seat, action, 'battle') : undefined;
}

/** A chance closes as soon as what it concerns is gone. */
function isMoot(state: TcgState, window: Window): boolean {
  if (window === 'open') return false;
  if (window === 'prevention') {
    const damage = openDamage(state);
    return !damage?.amount || !findUnit(state, damage.target.id);
  }
  const attack = innermost(state, 'attack');
  return !attack || !combatants(state, attack);
}

/** The players alternate, Dark first, until both pass in a row. */
export function passOrPlay(state: TcgState, frame: ChanceFrame): Next {
  const { seat, window } = frame;
  if (isMoot(state, window)) return () => finishFrame(state);
  const stats = statsTable(state);
  const handOver = (afterPass: boolean): void => {
    frame.seat = opponentOf(seat);
    frame.afterPass = afterPass;
  };
  return {
    kind: `${window}-chance`,
    seat,
    candidates: () => candidates(state, stats, seat, window),
    judge(action) {
      const verdict = judgePlay(state, stats, frame, action);
      if (typeof verdict !== 'function') return verdict;
      return (game) => {
        handOver(false);
        verdict(game);
      };
    },
    mightSurprise: () => mightSurprise(state, seat, window),
    pass: () => (frame.afterPass ? finishFrame(state) : handOver(true)),
  };
}
