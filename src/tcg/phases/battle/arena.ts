import type { Change } from '../../board/decision.js';
import { statOf } from '../../board/stats.js';
import { type ArenaFrame, chanceTo, finishFrame, schedule } from '../../model/frames.js';

/** Gives the fastest untapped unit its turn, Dark's before Light's. With none left, the step is over. */
export function arenaStep({ arena }: ArenaFrame): Change {
  return (draft) => {
    const untapped = draft.units().filter((unit) => unit.zone === arena && !unit.tapped);
    const speeds = untapped.map((unit) => statOf(draft.stats(unit), 'speed'));
    const topSpeed = Math.max(...speeds);
    const fastest = untapped.filter((_, index) => speeds[index] === topSpeed);
    const seat = (fastest.find((unit) => draft.stats(unit).statuses.includes('wins-ties')) ?? fastest[0])?.seat;
    if (seat === undefined) return finishFrame(draft.state);
    const { thisTurn } = draft.state;
    if (!thisTurn.acted?.includes(arena)) thisTurn.acted = [...(thisTurn.acted ?? []), arena];
    const ready = fastest.filter((unit) => unit.seat === seat).map(({ key }) => key);
    schedule(draft.state, { kind: 'unit-turn', seat, ready }, chanceTo('open'));
  };
}
