import { innermost, occasionOf } from '../model/frames.js';
import type { Condition, Role, Units } from '../model/selectors.js';
import { departureOf } from '../model/state.js';
import { arenasControlled } from './arenas.js';
import { isStep } from './facts.js';
import { amountOf, type Context, cardTest, inRole, knownAs, matches, relates, seatOf, select } from './selection.js';
import type { Table } from './table.js';

export function roleMatches(table: Table, context: Context, role: Role, units: Units): boolean {
  const card = inRole(table, context, role);
  return card !== undefined && matches(table, context, card, units);
}

export function holds(table: Table, context: Context, condition: Condition): boolean {
  const { thisTurn } = table.state;
  switch (condition.kind) {
    case 'exists':
      return select(table, context, condition.units).length >= condition.atLeast;
    case 'none':
      return select(table, context, condition.units).length === 0;
    case 'is':
      return roleMatches(table, context, condition.unit, condition.units);
    case 'card-is': {
      const card = knownAs(table, context, condition.card);
      return card !== undefined && cardTest(table, context, condition.cards)(table.card(card));
    }
    case 'attacking':
      return (
        knownAs(table, context, 'attacker')?.key === (context.it ?? context.source).key &&
        (!condition.mode || innermost(table.state, 'attack')?.mode === condition.mode) &&
        roleMatches(table, context, 'defender', condition.units)
      );
    case 'compare':
      return relates(
        amountOf(table, context, condition.amount),
        condition.is,
        amountOf(table, context, condition.other),
      );
    case 'all':
      return condition.conditions.every((each) => holds(table, context, each));
    case 'any':
      return condition.conditions.some((each) => holds(table, context, each));
    case 'not':
      return !holds(table, context, condition.condition);
    case 'during':
      return isStep(table, context, condition.step);
    case 'played-on':
      return occasionOf(table.state) === condition.occasion;
    case 'was-discarded':
      return departureOf(table.state, knownAs(table, context, condition.unit)?.key)?.discarded === true;
    case 'controls':
      return arenasControlled(table, seatOf(context, condition.player)).includes(condition.arena);
    case 'no-attack-yet': {
      const { arena, player } = condition;
      return !thisTurn.attacks.some(
        ({ from, seat }) => from === arena && (!player || seat === seatOf(context, player)),
      );
    }
    case 'no-turn-yet': {
      const { arena } = condition;
      return !thisTurn.acted?.includes(arena) && (table.state.step === arena || !thisTurn.fought.includes(arena));
    }
    case 'lost-unit':
      return thisTurn.losses.some(({ seat, arena }) => seat === context.source.seat && arena === condition.arena);
  }
}
