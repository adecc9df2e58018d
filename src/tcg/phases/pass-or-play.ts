import type { Seat } from '../../engine/seat.js';
import { combatants, isBlindToDice } from '../board/attacks.js';
import { type Change, type Judgement, type Next, Objection, priced } from '../board/decision.js';
import { discardAside, playableAside } from '../board/piles.js';
import { hiddenCostOf } from '../board/prices.js';
import type { Table } from '../board/table.js';
import { allActivationCandidates, judgeActivation } from '../effects/activation.js';
import { battleCardCandidates, couldPlay, judgeBattleCard } from '../effects/battle-cards.js';
import type { Window } from '../model/ability.js';
import type { TcgAction } from '../model/actions.js';
import { type ChanceFrame, finishFrame, innermost, openDamage, openPlay } from '../model/frames.js';
import { opponentOf } from '../model/state.js';
import { deployCandidates, judgeDeploy } from './command/deploying.js';

function allowsHiddenCost(window: Window): boolean {
  return window === 'open' || window === 'attack';
}

/** It reads only how many cards the seat hides, never which, and the pool that the whole table knows. */
function mightHaveHiddenPlay(table: Table, seat: Seat, window: Window): boolean {
  if (table.state.level !== 'complete') return false;
  const { hand, building } = table.side(seat);
  if (allowsHiddenCost(window) && building.some(({ shown }) => !shown)) return true;
  const hidesAside = playableAside(table, seat).some(([{ seenBy }]) => seenBy !== null);
  if (hand.length === 0 && !hidesAside) return false;
  return table.pool.builtIn.battleCards(seat, window).some((card) => couldPlay(table, seat, card, !hidesAside));
}

function candidates(table: Table, { seat, window }: ChanceFrame): TcgAction[] {
  const actions = allActivationCandidates(table, seat, window).concat(battleCardCandidates(table, seat, window));
  const withHiddenCost = allowsHiddenCost(window)
    ? table.side(seat).building.filter((copy) => hiddenCostOf(table, seat, table.card(copy)) !== undefined)
    : [];
  return withHiddenCost.length > 0 ? [...actions, ...deployCandidates(table, seat, withHiddenCost)] : actions;
}

function judgePlay(table: Table, { seat, window }: ChanceFrame, action: TcgAction): Judgement | undefined {
  if (action.type === 'play-card') return judgeBattleCard(table, seat, action, window);
  if (action.type === 'activate') return judgeActivation(table, seat, action, window);
  return action.type === 'deploy' && allowsHiddenCost(window) ? judgeDeploy(table, seat, action, 'battle') : undefined;
}

/** A chance closes as soon as what it concerns is gone. */
function isMoot(table: Table, window: Window): boolean {
  const { state } = table;
  switch (window) {
    case 'open':
    case 'rescue':
      return false;
    case 'disrupt':
      return openPlay(state)?.effects.length === 0;
    case 'prevention': {
      const damage = openDamage(state);
      return !damage?.amount || !table.find(damage.target.key);
    }
    default: {
      const attack = innermost(state, 'attack');
      return !attack || !combatants(table, attack);
    }
  }
}

/** The players alternate, Dark first, until both pass in a row. */
export function passOrPlay(table: Table, frame: ChanceFrame): Next {
  const { seat, window } = frame;
  const close: Change = (draft) => {
    finishFrame(draft.state);
    if (frame.playable) discardAside(draft, frame.playable);
  };
  if (isMoot(table, window)) return close;
  const isBlind = window === 'reroll' && isBlindToDice(table, seat);
  const handOver = (afterPass: boolean): void => {
    frame.seat = opponentOf(seat);
    frame.afterPass = afterPass;
  };
  return {
    kind: `${window}-chance`,
    seat,
    candidates: () => (isBlind ? [] : candidates(table, frame)),
    judge(action) {
      const play = isBlind ? undefined : judgePlay(table, frame, action);
      if (!play || play instanceof Objection) return play;
      return priced(play.price, (draft) => {
        handOver(false);
        play(draft);
      });
    },
    mightHaveHiddenPlay: () => !isBlind && mightHaveHiddenPlay(table, seat, window),
    pass: (draft) => (frame.afterPass ? close(draft) : handOver(true)),
  };
}
