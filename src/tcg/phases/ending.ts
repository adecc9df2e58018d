import { sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { arenasControlled } from '../board/arenas.js';
import { modeOfAttack, ruleSays } from '../board/attacks.js';
import { totalCost, typesOf } from '../board/selection.js';
import { printedKeywords } from '../board/stats.js';
import type { Table } from '../board/table.js';
import type { Card } from '../model/card.js';
import type { Keywords } from '../model/keywords.js';
import { DARK, inArena, LIGHT, opponentOf, SEATS, type TcgState } from '../model/state.js';

const LAST_TURN = 100;
export const ARENAS_TO_WIN = 2;

function costInArenas(table: Table, seat: Seat): number {
  return sum(table.units(seat).map((unit) => (inArena(unit) ? totalCost(table, unit) : 0)));
}

/** Who wins if the game is scored: on arenas controlled, then on build cost in the arenas. Nobody, if level. */
export function standing(table: Table): Seat[] {
  const lead =
    arenasControlled(table, DARK).length - arenasControlled(table, LIGHT).length ||
    costInArenas(table, DARK) - costInArenas(table, LIGHT);
  if (lead === 0) return [];
  return [lead > 0 ? DARK : LIGHT];
}

/** The keywords that a card has, or can buy. */
function keywordsWithinReach(card: Card): Keywords {
  const bought = card.abilities.flatMap((ability) => (ability.kind === 'activated' && ability.shorthand) || []);
  return { ...Object.fromEntries(bought.map(({ keyword }) => [keyword, 1])), ...printedKeywords(card) };
}

/** Counts the units that are due back from the build zone. */
function anyUnitCouldAttack(table: Table): boolean {
  return SEATS.some((seat) => {
    const enemies = table.units(opponentOf(seat));
    const targets = [...new Set(enemies.flatMap((enemy) => typesOf(table, enemy)))];
    return table.units(seat).some((unit) => {
      const keywords = { ...table.stats(unit).keywords, ...keywordsWithinReach(table.card(unit)) };
      return (
        typesOf(table, unit).some((from) => targets.some((to) => modeOfAttack(keywords, from, to))) ||
        enemies.some((enemy) => ruleSays(table, 'can', unit, enemy))
      );
    });
  });
}

/** @param safe The players who cannot lose this turn. The last turn ends the game all the same. */
export function resultOfTurn(table: Table, safe: readonly Seat[]): TcgState['result'] {
  const { turn, level } = table.state;
  const winners = SEATS.filter(
    (seat) => arenasControlled(table, seat).length >= ARENAS_TO_WIN && !safe.includes(opponentOf(seat)),
  );
  if (winners.length > 0) return { winners, reason: 'two-arenas' };
  if (turn >= LAST_TURN) return { winners: standing(table), reason: 'turn-limit' };
  const stalemate = level !== 'complete' && !anyUnitCouldAttack(table);
  return stalemate ? { winners: standing(table), reason: 'stalemate' } : null;
}
