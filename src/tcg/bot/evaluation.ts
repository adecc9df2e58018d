import { itemAt, sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import type { Table } from '../board/table.js';
import { ARENAS } from '../model/card.js';
import { DARK, LIGHT, opponentOf, SEATS, type TcgState } from '../model/state.js';
import { SETUP_LIMIT } from '../phases/setup/placement.js';
import { type Forecast, forecast } from './forecast.js';
import { holdings, isYetToBuild, reinforcements } from './holdings.js';
import { clamp } from './odds.js';
import { chancesOf, leadIn, prospectOf } from './prospects.js';
import { type Front, type Fronts, frontsOf } from './strength.js';
import { WEIGHTS } from './weights.js';

const MOST_MATERIAL = 0.04;
/** Above any lead in material, so that a win now beats every game that goes on, and a loss is worse. */
const DECIDED = 0.5 + MOST_MATERIAL;
const MOST_EDGE = 10;

/** How much danger the seat's units are in that could Evade, if only it had the Force. */
function unguarded({ table, fates }: Forecast, seat: Seat): number {
  const { force } = table.side(seat);
  const exposed = fates.filter(({ unit, profile }) => unit.seat === seat && (profile.guard?.price ?? 0) > force);
  return sum(exposed.map(({ alive }) => Math.sqrt(1 - alive)));
}

/** In its own retreat step a seat's choice is in the actions that it tries. */
function isYetToRetreat({ level, step }: TcgState, seat: Seat): boolean {
  if (level !== 'complete') return false;
  return step === 'dark-build' || step === 'light-build' || (step === 'dark-retreat' && seat === LIGHT);
}

/** The arena that a side is likeliest to be swept from, and how it would stand if the side left first. */
function withdrawal({ fought, withdrawn }: Fronts, seat: Seat): { at: number; front: Front } | null {
  let worst: { at: number; lead: number } | undefined;
  fought.forEach((front, at) => {
    const { presence } = itemAt(front, seat);
    const lead = leadIn(front, seat);
    if (presence > 0 && lead < (worst?.lead ?? 0)) worst = { at, lead };
  });
  const front = worst && withdrawn(seat, itemAt(ARENAS, worst.at));
  return worst && front ? { at: worst.at, front } : null;
}

/** The more points are yet to be spent, the less a lead says. */
function doubtOf(table: Table): number {
  const { state } = table;
  return sum(
    state.sides.map(({ setupFinished, setupTotal, buildPoints }, seat) => {
      if (state.turn === 0) return setupFinished ? 0 : WEIGHTS.setupDoubt * (SETUP_LIMIT - setupTotal);
      return isYetToBuild(state, seat) ? WEIGHTS.buildDoubt * buildPoints : 0;
    }),
  );
}

/** How good a table is for a seat: about its chance of winning, less a half. */
export function evaluate(table: Table, you: Seat, foreseen?: Forecast): number {
  const { state } = table;
  const { result, level, turn } = state;
  const rival = opponentOf(you);
  if (result) return DECIDED * (Number(result.winners.includes(you)) - Number(result.winners.includes(rival)));

  const battles = foreseen ?? forecast(table);
  const fronts = frontsOf(battles, you);
  const held =
    holdings(table, you, you, battles) -
    holdings(table, rival, you, battles) -
    WEIGHTS.unguarded * unguarded(battles, you);
  const [coming, opposing] = [reinforcements(table, you, you), reinforcements(table, rival, you)];
  const lateArrival = isYetToBuild(state, rival) ? WEIGHTS.lateArrival : 0;
  const doubt = doubtOf(table);

  const scoreOf = (arenas: readonly Front[]): number => {
    const income = (seat: Seat): number =>
      level === 'complete' ? arenas.reduce((all, front) => all * itemAt(front, seat).presence, WEIGHTS.everyArena) : 0;
    const spare = held + income(you) - income(rival);
    const total = sum(arenas.map((front) => leadIn(front, you)));
    const everywhere = WEIGHTS.spread * spare + (WEIGHTS.spillover * total) / arenas.length;
    const prospects = arenas.map((front, at) =>
      prospectOf(front, you, { lead: everywhere + itemAt(coming, at) - itemAt(opposing, at), doubt, lateArrival }),
    );
    const edge = clamp(
      (WEIGHTS.focus * spare * WEIGHTS.clearLead) / (WEIGHTS.clearLead + doubt),
      -MOST_EDGE,
      MOST_EDGE,
    );
    const { won, lost, later } = chancesOf(prospects, turn > 0, edge);
    const material = MOST_MATERIAL * Math.tanh((WEIGHTS.material * (total + spare)) / MOST_MATERIAL);
    return DECIDED * (won - lost) + (1 - won - lost) * (later - 0.5 + material);
  };

  // Dark chooses whether to leave an arena, and then Light does.
  const exits = SEATS.map((seat) => (isYetToRetreat(state, seat) ? withdrawal(fronts, seat) : null));
  const afterRetreats = (arenas: readonly Front[], seat: Seat): number => {
    if (seat === SEATS.length) return scoreOf(arenas);
    const staying = afterRetreats(arenas, seat + 1);
    const exit = exits[seat];
    if (!exit) return staying;
    return (seat === you ? Math.max : Math.min)(staying, afterRetreats(arenas.with(exit.at, exit.front), seat + 1));
  };
  return afterRetreats(fronts.fought, DARK);
}
