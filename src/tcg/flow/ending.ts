import { sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { type Keywords, printedKeywords } from '../abilities/in-force.js';
import { modeOfAttack } from '../battle/attack.js';
import { ARENAS, type Arena, type Card } from '../cards/card.js';
import { allUnits, cardOf, DARK, inArena, LIGHT, opponentOf, SEATS, sideOf, type TcgState } from '../state.js';
import { totalCost } from '../zones/stacks.js';
import { homeArena } from '../zones/units.js';

const LAST_TURN = 100;
const ARENAS_TO_WIN = 2;

export function arenasControlled(state: TcgState, seat: Seat): Arena[] {
  const isIn = (arena: Arena, who: Seat): boolean => sideOf(state, who).units.some(({ zone }) => zone === arena);
  return ARENAS.filter((arena) => isIn(arena, seat) && !isIn(arena, opponentOf(seat)));
}

function costInArenas(state: TcgState, seat: Seat): number {
  return sum(sideOf(state, seat).units.map((unit) => (inArena(unit) ? totalCost(state, unit) : 0)));
}

/** Who wins if the game is scored: on arenas controlled, then on build cost in the arenas. Nobody, if level. */
export function standing(state: TcgState): Seat[] {
  const lead =
    arenasControlled(state, DARK).length - arenasControlled(state, LIGHT).length ||
    costInArenas(state, DARK) - costInArenas(state, LIGHT);
  if (lead === 0) return [];
  return [lead > 0 ? DARK : LIGHT];
}

/** The keywords that a card has, or can buy. */
function keywordsWithinReach(card: Card): Keywords {
  const bought = card.abilities.flatMap((ability) => (ability.kind === 'activated' && ability.shorthand) || []);
  return { ...Object.fromEntries(bought.map(({ keyword, value }) => [keyword, value])), ...printedKeywords(card) };
}

/** Counts the units that are due back from the build zone. */
function anyUnitCouldAttack(state: TcgState): boolean {
  return allUnits(state).some((unit) => {
    const keywords = keywordsWithinReach(cardOf(state, unit));
    const { units: enemies } = sideOf(state, opponentOf(unit.seat));
    return enemies.some((enemy) => modeOfAttack(keywords, homeArena(state, unit), homeArena(state, enemy)));
  });
}

export function resultOfTurn(state: TcgState): TcgState['result'] {
  const winners = SEATS.filter((seat) => arenasControlled(state, seat).length >= ARENAS_TO_WIN);
  if (winners.length > 0) return { winners, reason: 'two-arenas' };
  if (state.turn >= LAST_TURN) return { winners: standing(state), reason: 'turn-limit' };
  const stalemate = state.level !== 'complete' && !anyUnitCouldAttack(state);
  return stalemate ? { winners: standing(state), reason: 'stalemate' } : null;
}
