import { itemAt, sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import type { Table } from '../board/table.js';
import { opponentOf } from '../model/state.js';
import { type Forecast, forecast } from './forecast.js';
import { holdings, isYetToBuild } from './holdings.js';
import { type Standing, standings } from './strength.js';
import { WEIGHTS } from './weights.js';

/** Above any lead in material, so that a win now beats every game that goes on, and a loss is worse. */
const DECIDED = 0.75;
const MOST_MATERIAL = 0.25;

function twoOfThree([a = 0, b = 0, c = 0]: readonly number[]): number {
  return a * b + a * c + b * c - 2 * a * b * c;
}

function chanceToWinNow(presence: readonly number[], opposition: readonly number[]): number {
  return twoOfThree(presence.map((chance, arena) => chance * (1 - itemAt(opposition, arena))));
}

/** An opponent who has yet to build may still enter an arena. */
function presenceOf(table: Table, seat: Seat, viewer: Seat, side: readonly Standing[]): number[] {
  const late = seat !== viewer && isYetToBuild(table.state, seat) ? WEIGHTS.lateArrival : 0;
  return side.map(({ presence }) => presence + (1 - presence) * late);
}

/** How much danger the seat's units are in that could Evade, if only it had the Force. */
function unguarded({ table, fates }: Forecast, seat: Seat): number {
  const { force } = table.side(seat);
  const exposed = fates.filter(({ unit, profile }) => unit.seat === seat && (profile.guard?.price ?? 0) > force);
  return sum(exposed.map(({ alive }) => Math.sqrt(1 - alive)));
}

/** How good a table is for a seat: about its chance of winning, less a half. */
export function evaluate(table: Table, you: Seat): number {
  const { result, level, turn } = table.state;
  const rival = opponentOf(you);
  if (result) return DECIDED * (Number(result.winners.includes(you)) - Number(result.winners.includes(rival)));

  const battles = forecast(table);
  const sides = standings(battles, you);
  const [ours, theirs] = [itemAt(sides, you), itemAt(sides, rival)];
  const [here, there] = [presenceOf(table, you, you, ours), presenceOf(table, rival, you, theirs)];
  const assets = (seat: Seat, presence: readonly number[]): number =>
    holdings(table, seat, you, itemAt(battles.force, seat)) +
    (level === 'complete' ? presence.reduce((all, chance) => all * chance, WEIGHTS.everyArena) : 0);
  const spare = (assets(you, here) - assets(rival, there) - WEIGHTS.unguarded * unguarded(battles, you)) / ours.length;

  const leads = ours.map(({ strength }, arena) => strength - itemAt(theirs, arena).strength + spare);
  const spillover = (WEIGHTS.spillover * sum(leads)) / leads.length;
  const holds = leads.map((lead, arena) => {
    const strength = itemAt(ours, arena).strength + itemAt(theirs, arena).strength;
    return 1 / (1 + Math.exp(-(lead + spillover) / (WEIGHTS.clearLead + WEIGHTS.leadPerStrength * strength)));
  });
  const material = MOST_MATERIAL * Math.tanh((WEIGHTS.material * sum(leads)) / MOST_MATERIAL);
  const [won, lost] = turn === 0 ? [0, 0] : [chanceToWinNow(here, there), chanceToWinNow(there, here)];
  return DECIDED * (won - lost) + (1 - won - lost) * (twoOfThree(holds) - 0.5 + material);
}
