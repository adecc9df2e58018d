import type { Seat } from '../../engine/seat.js';
import { activationCandidates, judgeActivation } from '../abilities/activation.js';
import { type StatsTable, statsTable } from '../abilities/in-force.js';
import { judgeCardInHand } from '../abilities/plays.js';
import { type ActionOf, noSuchCard, refuseAction, type TcgAction } from '../contract/actions.js';
import type { Offer, Verdict } from '../flow/decision.js';
import { type BuildFrame, finishFrame } from '../flow/frames.js';
import { refOf, tell } from '../game.js';
import { nameOf, sideOf, type TcgState, withId } from '../state.js';
import { lackOfBuildPoints } from '../zones/resources.js';
import { putOnTop, riseInCost } from '../zones/stacks.js';
import { advanceUnit, arenaOfType } from '../zones/units.js';
import { buildCandidates, judgeBuild, judgeMission } from './building.js';
import { deployCandidates, judgeDeploy } from './deploying.js';

function judgeMove(state: TcgState, seat: Seat, { id, to }: ActionOf<'move'>): Verdict {
  const unit = withId(sideOf(state, seat).units, id);
  if (!unit) return noSuchCard('one of your face-up units');
  const name = nameOf(state, unit);
  if (unit.zone !== 'build')
    return refuseAction('wrong-zone', `${name} is in an arena, and leaves it only by retreat.`);
  const arena = arenaOfType(state, unit);
  if (to !== arena) return refuseAction('wrong-zone', `${name} can only move to \`${arena}\`.`);
  return (game) => advanceUnit(game, unit);
}

function judgeRestack(state: TcgState, frame: BuildFrame, id: string): Verdict {
  const { seat } = frame;
  const side = sideOf(state, seat);
  const unit = side.units.find(({ under }) => withId(under, id));
  const copy = unit && withId(unit.under, id);
  if (!unit || !copy) return noSuchCard('a card under one of your units');
  if (frame.restacked) return refuseAction('already-used', 'You have rearranged a stack in this step. Wait a turn.');
  const buildPointsPaid = riseInCost(state, copy, unit);
  return (
    lackOfBuildPoints(state, seat, buildPointsPaid) ??
    ((game) => {
      const from = refOf(state, unit);
      frame.restacked = true;
      side.buildPoints -= buildPointsPaid;
      putOnTop(state, unit, copy);
      tell(game, { type: 'stack-rearranged', seat, unit: refOf(state, unit), from, buildPointsPaid });
    })
  );
}

function candidates(state: TcgState, stats: StatsTable, seat: Seat): TcgAction[] {
  const { units, building } = sideOf(state, seat);
  const actions = deployCandidates(state, seat, building);
  for (const { id } of building) actions.push({ type: 'play-card', id });
  for (const unit of units) {
    if (unit.zone === 'build') actions.push({ type: 'move', id: unit.id, to: arenaOfType(state, unit) });
    for (const { id } of unit.under) actions.push({ type: 'restack', id });
  }
  return [...actions, ...buildCandidates(state, seat), ...activationCandidates(state, stats, units, 'build')];
}

function judge(state: TcgState, stats: StatsTable, frame: BuildFrame, action: TcgAction): Verdict | undefined {
  const { seat } = frame;
  switch (action.type) {
    case 'build':
      return judgeBuild(state, seat, action);
    case 'deploy':
      return judgeDeploy(state, seat, action, 'build');
    case 'move':
      return judgeMove(state, seat, action);
    case 'restack':
      return judgeRestack(state, frame, action.id);
    case 'activate':
      return judgeActivation(state, stats, seat, action, 'build');
    case 'play-card': {
      const faceDown = withId(sideOf(state, seat).building, action.id);
      return faceDown ? judgeMission(state, seat, faceDown) : judgeCardInHand(state, seat, action.id, 'build');
    }
    default:
      return undefined;
  }
}

export function buildStep(state: TcgState, frame: BuildFrame): Offer {
  const { seat } = frame;
  const { hand, building } = sideOf(state, seat);
  const stats = statsTable(state);
  return {
    kind: 'build',
    seat,
    candidates: () => candidates(state, stats, seat),
    judge: (action) => judge(state, stats, frame, action),
    // Even with no build points left, a card in the hand might cost 0.
    mightSurprise: () => hand.length > 0 || building.some(({ shown }) => !shown),
    pass: () => finishFrame(state),
  };
}
