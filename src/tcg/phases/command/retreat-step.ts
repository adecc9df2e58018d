import { type ActionDecision, type Judgement, never, noSuchCard, object } from '../../board/decision.js';
import type { Table } from '../../board/table.js';
import { retreat } from '../../board/units.js';
import { finishFrame, type SeatFrame } from '../../model/frames.js';
import { type InPlay, withId } from '../../model/state.js';

function judgeRetreat(table: Table, unit: InPlay | undefined): Judgement {
  if (!unit) return noSuchCard('one of your face-up units');
  const name = table.name(unit);
  if (unit.zone === 'build') return object('wrong-zone', () => `${name} is in the build zone already.`);
  if (unit.tapped) return object('unit-tapped', () => `${name} is tapped, and only an untapped unit may retreat.`);
  if (table.stats(unit).statuses.some((status) => status === 'pinned' || status === 'cannot-retreat')) {
    return object('cannot-retreat', () => `An effect keeps ${name} from retreating in this step.`);
  }
  return (draft) => retreat(draft, unit);
}

export function retreatStep(table: Table, { seat }: SeatFrame): ActionDecision {
  const units = table.units(seat);
  return {
    kind: 'retreat',
    seat,
    candidates: () => units.map(({ id }) => ({ type: 'retreat', id })),
    judge: (action) => (action.type === 'retreat' ? judgeRetreat(table, withId(units, action.id)) : undefined),
    mightHaveHiddenPlay: never,
    pass: ({ state }) => finishFrame(state),
  };
}
