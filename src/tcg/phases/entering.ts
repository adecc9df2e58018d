import { ask, type Next } from '../board/decision.js';
import type { Table } from '../board/table.js';
import { arenasOpenTo, enterArena } from '../board/units.js';
import { arenaOptions } from '../effects/prompts.js';
import { type EnteringFrame, finishFrame } from '../model/frames.js';

/* A dual-arena unit that leaves the build zone by an effect, or as a turn begins, is asked where it goes. */

export function enteringStep(table: Table, frame: EnteringFrame): Next {
  const unit = table.find(frame.unit);
  if (unit?.zone !== 'build') return ({ state }) => finishFrame(state);
  const arenas = arenasOpenTo(table, unit);
  const asked = {
    seat: unit.seat,
    text: () => `Which arena does ${table.name(unit)} enter?`,
    options: arenaOptions(arenas),
  };
  return ask('choose-arena', asked, (draft, picked) => {
    finishFrame(draft.state);
    for (const arena of arenas) if (picked.includes(arena)) enterArena(draft, unit, arena);
  });
}
