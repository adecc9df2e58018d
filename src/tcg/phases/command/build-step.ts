import type { Seat } from '../../../engine/seat.js';
import { objectToMove } from '../../board/bans.js';
import { type ActionDecision, type Judgement, noSuchCard, Objection, object, priced } from '../../board/decision.js';
import { lackOfBuildPoints } from '../../board/resources.js';
import { bringToTop, objectToStacking, riseInCost, versionsBeneath } from '../../board/stacks.js';
import type { Table } from '../../board/table.js';
import { enterArena } from '../../board/units.js';
import { allActivationCandidates, judgeActivation } from '../../effects/activation.js';
import { battleCardCandidates, judgeBattleCard } from '../../effects/battle-cards.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { arenasOf } from '../../model/card.js';
import { type BuildFrame, finishFrame } from '../../model/frames.js';
import { withId } from '../../model/state.js';
import { findArena } from '../placing.js';
import { attachmentCandidates, judgeAttach, judgeBoard, judgeLeaving } from './attaching.js';
import { buildCandidates, judgeBuild } from './building.js';
import { completionCandidates, judgeCompletion } from './completing.js';
import { deployCandidates, judgeDeploy } from './deploying.js';

function judgeMove(table: Table, seat: Seat, { id, to }: ActionOf<'move'>): Judgement {
  const unit = withId(table.side(seat).inPlay, id);
  if (unit?.presence === 'pilot') return judgeLeaving(table, unit, to);
  if (unit?.presence !== 'unit') return noSuchCard('one of your face-up units');
  if (unit.zone !== 'build') {
    return object('wrong-zone', () => `${table.name(unit)} is in an arena, and leaves it only by retreat.`);
  }
  const arena = findArena(table.card(unit), to);
  if (arena instanceof Objection) return arena;
  return objectToMove(table, unit, arena) ?? ((draft) => enterArena(draft, unit, arena));
}

function judgeRestack(table: Table, frame: BuildFrame, id: string): Judgement {
  const { seat } = frame;
  const side = table.side(seat);
  const unit = side.inPlay.find(({ under }) => withId(under, id));
  const copy = unit && withId(unit.under, id);
  if (!unit || !copy) return noSuchCard('a card under one of your units');
  if (!versionsBeneath(table, unit).includes(copy))
    return object('cannot-stack', () => `${table.name(copy)} is no version of ${table.name(unit)}, and stays beneath.`);
  if (frame.restacked) return object('already-used', () => 'You have rearranged a stack in this step. Wait a turn.');
  const buildPointsPaid = riseInCost(table, copy, unit);
  return (
    objectToStacking(table, seat) ??
    lackOfBuildPoints(table, seat, buildPointsPaid) ??
    priced(
      () => ({ buildPoints: buildPointsPaid }),
      (draft) => {
        frame.restacked = true;
        side.buildPoints -= buildPointsPaid;
        bringToTop(draft, unit, copy, buildPointsPaid);
      },
    )
  );
}

function candidates(table: Table, seat: Seat): TcgAction[] {
  const { inPlay, building } = table.side(seat);
  const actions = [...deployCandidates(table, seat, building), ...completionCandidates(table, seat)];
  for (const card of inPlay) {
    const exits = card.presence === 'unit' && card.zone === 'build' ? arenasOf(table.card(card)) : [];
    for (const to of exits) actions.push({ type: 'move', id: card.id, to });
    for (const { id } of card.under) actions.push({ type: 'restack', id });
  }
  return actions.concat(
    battleCardCandidates(table, seat, 'build'),
    attachmentCandidates(table, seat),
    buildCandidates(table, seat),
    allActivationCandidates(table, seat, 'build'),
  );
}

function judge(table: Table, frame: BuildFrame, action: TcgAction): Judgement | undefined {
  const { seat, reserve } = frame;
  if (reserve !== undefined && action.type !== 'build') {
    return object('wrong-step', () => 'An effect lets you only `build` now. Do that, or `pass`.');
  }
  switch (action.type) {
    case 'build':
      return judgeBuild(table, seat, action, reserve);
    case 'deploy':
      return judgeDeploy(table, seat, action, 'build');
    case 'move':
      return judgeMove(table, seat, action);
    case 'restack':
      return judgeRestack(table, frame, action.id);
    case 'board':
      return judgeBoard(table, seat, action);
    case 'attach':
      return judgeAttach(table, seat, action);
    case 'activate':
      return judgeActivation(table, seat, action, 'build');
    case 'play-card': {
      const faceDown = withId(table.side(seat).building, action.id);
      return faceDown ? judgeCompletion(table, seat, faceDown, action) : judgeBattleCard(table, seat, action, 'build');
    }
    default:
      return undefined;
  }
}

export function buildStep(table: Table, frame: BuildFrame): ActionDecision {
  const { seat } = frame;
  const { hand, building } = table.side(seat);
  return {
    kind: 'build',
    seat,
    candidates: () => candidates(table, seat),
    judge: (action) => judge(table, frame, action),
    // Even with no build points left, a card in the hand might cost 0.
    mightHaveHiddenPlay: () => hand.length > 0 || building.some(({ shown }) => !shown),
    pass: ({ state }) => finishFrame(state),
  };
}
