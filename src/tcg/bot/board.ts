import type { Sight } from '../../engine/bot.js';
import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { ARENAS, type Arena, type Card, isArena } from '../cards/card.js';
import type { SideView, TcgView } from '../contract/view.js';
import type { Tcg } from '../ruleset.js';
import { type Fighter, fighterInView } from './fighter.js';
import { cardShown } from './lore.js';

/* The bot's own picture of the table, drawn from its Sight. A change makes a new one, and shares the rest. */

/** An arena, with the units that stand in it or wait for it in a build zone. */
export interface Front {
  arena: Arena;
  units: readonly Fighter[];
  /** No more attacks come this turn. */
  quiet: boolean;
}

export interface Purse {
  force: number;
  /** The worth that imagined plays have won or lost in cards and build points. */
  stock: number;
}

/** An attack that has done no damage yet. */
export interface Strike {
  attacker: string;
  defender: string;
  /** The dice that stand, and how many more are to come. Null before the roll. */
  roll: { kept: readonly number[]; again: number } | null;
}

export interface Board {
  sight: Sight<Tcg>;
  fronts: readonly Front[];
  /** By seat. */
  purses: readonly Purse[];
  strike: Strike | null;
  pending: readonly { unit: string; amount: number; open: boolean }[];
}

function isQuiet({ phase, step }: TcgView, arena: Arena): boolean {
  if (phase === 'setup' || step === 'battle-end') return true;
  return isArena(step) && ARENAS.indexOf(arena) < ARENAS.indexOf(step);
}

function strikeIn({ attack, decision }: TcgView): Strike | null {
  if (!attack) return null;
  const { attacker, defender, dice } = attack;
  if (dice === null) return { attacker, defender, roll: null };
  const mayChange = decision?.kind === 'reroll-chance' || decision?.prompt === 'reroll';
  return mayChange ? { attacker, defender, roll: { kept: dice, again: 0 } } : null;
}

export function boardOf(sight: Sight<Tcg>): Board {
  const { state } = sight;
  const units = state.sides.flatMap((side, seat) => side.units.map((unit) => fighterInView(unit, seat, side.force)));
  return {
    sight,
    fronts: ARENAS.map((arena) => ({
      arena,
      units: units.filter((unit) => unit.arena === arena),
      quiet: isQuiet(state, arena),
    })),
    purses: state.sides.map(({ force }) => ({ force, stock: 0 })),
    strike: strikeIn(state),
    pending: state.pendingDamage,
  };
}

export function ownSide({ sight }: Board): SideView {
  return itemAt(sight.state.sides, sight.you);
}

export function ownHand(board: Board): Card[] {
  return (ownSide(board).hand ?? []).map(cardShown);
}

export function fighters({ fronts }: Board): Fighter[] {
  return ([] as Fighter[]).concat(...fronts.map(({ units }) => units));
}

export function fighter({ fronts }: Board, id: string | undefined): Fighter | undefined {
  for (const { units } of fronts) for (const unit of units) if (unit.id === id) return unit;
  return undefined;
}

/** Adds a unit, or replaces the one with its id. */
export function withFighter(board: Board, unit: Fighter): Board {
  const fronts = board.fronts.map((front) => {
    if (front.arena !== unit.arena) return front;
    const at = front.units.findIndex(({ id }) => id === unit.id);
    return { ...front, units: at < 0 ? [...front.units, unit] : front.units.with(at, unit) };
  });
  return { ...board, fronts };
}

export function withEach(board: Board, units: readonly Fighter[], change: (unit: Fighter) => Fighter): Board {
  return units.map(change).reduce(withFighter, board);
}

export function withGain(board: Board, seat: Seat, { force = 0, stock = 0 }: Partial<Purse>): Board {
  const purse = itemAt(board.purses, seat);
  const after = { force: Math.max(0, purse.force + force), stock: purse.stock + stock };
  return { ...board, purses: board.purses.with(seat, after) };
}
