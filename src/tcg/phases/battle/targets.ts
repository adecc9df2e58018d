import { reachOf, ruleSays, wayToAttack } from '../../board/attacks.js';
import { type Objection, object } from '../../board/decision.js';
import { priceOfAttack } from '../../board/prices.js';
import { lackOfForce } from '../../board/resources.js';
import { matches } from '../../board/selection.js';
import { statOf } from '../../board/stats.js';
import type { Table } from '../../board/table.js';
import type { RuleOf } from '../../model/rule.js';
import type { InPlay, RuleInForce } from '../../model/state.js';

/* Whom a unit's controller may, and must, have it attack. */

export function isWithinReach(table: Table, attacker: InPlay, defender: InPlay): boolean {
  return defender.seat === attacker.seat
    ? ruleSays(table, 'can', attacker, defender)
    : reachOf(table, attacker, defender) !== null;
}

function objectToDefender(table: Table, attacker: InPlay, defender: InPlay): Objection | null {
  const cannot = (why: () => string): Objection => object('cannot-attack', () => `${table.name(defender)} ${why()}`);
  if (!isWithinReach(table, attacker, defender)) {
    return cannot(() =>
      defender.seat === attacker.seat
        ? 'is your own unit. Attack an opposing one.'
        : `is out of reach of ${table.name(attacker)}. Attack a unit in its arena.`,
    );
  }
  if (!wayToAttack(table, attacker, defender))
    return cannot(() => `cannot be attacked by ${table.name(attacker)} now. Pick another, or pass.`);
  const force = priceOfAttack(table, attacker, defender);
  return force > 0 ? lackOfForce(table, attacker.seat, force, `Attacking ${table.name(defender)}`) : null;
}

/** The units of which it must attack one. Nobody is made to pay for an attack. */
function compulsoryTargets(table: Table, attacker: InPlay): InPlay[] {
  // It is asked for every pair of attacker and defender, so most units must not search the table.
  const isBound = (each: RuleInForce<RuleOf<'attack'>>): boolean =>
    each.rule.may === 'must' && matches(table, each, attacker, each.rule.attackers);
  if (!table.rules('attack').some(isBound)) return [];
  return table
    .units()
    .filter((unit) => ruleSays(table, 'must', attacker, unit))
    .filter((unit) => !objectToDefender(table, attacker, unit) && priceOfAttack(table, attacker, unit) === 0);
}

export function objectToIdling(table: Table, unit: InPlay): Objection | null {
  const [target] = table.stats(unit).statuses.includes('tamed') ? [] : compulsoryTargets(table, unit);
  return target
    ? object('must-attack', () => `${table.name(unit)} must attack, and can attack ${table.name(target)}.`)
    : null;
}

function objectToChoice(table: Table, attacker: InPlay, defender: InPlay): Objection | null {
  const { statuses } = table.stats(attacker);
  if (statuses.includes('tamed'))
    return object(
      'cannot-attack',
      () => `Your opponent decides whom ${table.name(attacker)} attacks. Let it do nothing.`,
    );
  const compulsory = compulsoryTargets(table, attacker);
  if (compulsory.length > 0 && !compulsory.includes(defender)) return objectToIdling(table, attacker);
  if (!statuses.includes('attacks-weakest')) return null;
  const powerOf = (unit: InPlay): number => statOf(table.stats(unit), 'power');
  const open =
    compulsory.length > 0 ? compulsory : table.units().filter((unit) => !objectToDefender(table, attacker, unit));
  const weaker = open.find((unit) => powerOf(unit) < powerOf(defender));
  return weaker
    ? object(
        'must-attack',
        () => `${table.name(attacker)} attacks only the weakest unit, and ${table.name(weaker)} has less power.`,
      )
    : null;
}

export function objectToAttack(table: Table, attacker: InPlay, defender: InPlay): Objection | null {
  return objectToDefender(table, attacker, defender) ?? objectToChoice(table, attacker, defender);
}
