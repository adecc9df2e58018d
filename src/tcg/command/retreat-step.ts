import { type StatsTable, statsTable } from '../abilities/in-force.js';
import { noSuchCard, refuseAction } from '../contract/actions.js';
import { never, type Offer, type Verdict } from '../flow/decision.js';
import { finishFrame, type RetreatFrame } from '../flow/frames.js';
import { nameOf, sideOf, type TcgState, type Unit, withId } from '../state.js';
import { retreatUnit } from '../zones/units.js';

function judgeRetreat(state: TcgState, unit: Unit | undefined, stats: StatsTable): Verdict {
  if (!unit) return noSuchCard('one of your face-up units');
  const name = nameOf(state, unit);
  if (unit.zone === 'build') return refuseAction('wrong-zone', `${name} is in the build zone already.`);
  if (unit.tapped) return refuseAction('unit-tapped', `${name} is tapped, and only an untapped unit may retreat.`);
  if (stats(unit).statuses.includes('pinned')) {
    return refuseAction('cannot-retreat', `An effect keeps ${name} from retreating in this step.`);
  }
  return (game) => retreatUnit(game, unit);
}

export function retreatStep(state: TcgState, { seat }: RetreatFrame): Offer {
  const { units } = sideOf(state, seat);
  const stats = statsTable(state);
  return {
    kind: 'retreat',
    seat,
    candidates: () => units.map(({ id }) => ({ type: 'retreat', id })),
    judge: (action) => (action.type === 'retreat' ? judgeRetreat(state, withId(units, action.id), stats) : undefined),
    mightSurprise: never,
    pass: () => finishFrame(state),
  };
}
