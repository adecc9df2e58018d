import { type AttackFrame, chanceTo, schedule } from '../model/frames.js';
import type { Keywords } from '../model/keywords.js';
import type { RuleOf } from '../model/rule.js';
import { type InPlay, inArena, known } from '../model/state.js';
import type { AttackMode, Zone } from '../model/terms.js';
import { matches } from './selection.js';
import type { Draft, Table } from './table.js';
import { trigger } from './triggers.js';

/* Who can attack whom, and how an attack begins. */

export interface Combatants {
  attacker: InPlay;
  defender: InPlay;
}

/** The two units of an attack, while both are in their arenas, or the defender in the build zone where it was attacked. */
export function combatants(table: Table, attack: AttackFrame): Combatants | null {
  const attacker = table.find(attack.attacker.key);
  const defender = table.find(attack.defender.key);
  return inArena(attacker) && defender && (defender.zone !== 'build' || attack.atBuildZone)
    ? { attacker, defender }
    : null;
}

/** How a unit with these keywords reaches from one zone to another, if at all. */
export function modeOfAttack(keywords: Keywords, from: Zone, to: Zone): AttackMode | null {
  if (from === to) return from === 'build' ? null : 'normal';
  if (from === 'space' && to === 'ground' && 'bombard' in keywords) return 'bombard';
  if (from === 'ground' && to === 'space' && 'ion-cannon' in keywords) return 'ion-cannon';
  return null;
}

function rulesOn(table: Table, may: RuleOf<'attack'>['may'], attacker: InPlay, defender: InPlay): RuleOf<'attack'>[] {
  return table
    .rules('attack')
    .filter((each) => each.rule.may === may && matches(table, each, attacker, each.rule.attackers))
    .filter((each) => attacker !== defender && matches(table, each, defender, each.rule.defenders))
    .map(({ rule }) => rule);
}

/** Whether an effect lets one unit attack another, or makes it. */
export function ruleSays(table: Table, may: 'can' | 'must', attacker: InPlay, defender: InPlay): boolean {
  return rulesOn(table, may, attacker, defender).length > 0;
}

/** How one unit reaches another, whether or not it may attack it. */
export function reachOf(table: Table, attacker: InPlay, defender: InPlay): AttackMode | null {
  const usual = modeOfAttack(table.stats(attacker).keywords, attacker.zone, defender.zone);
  return usual ?? (inArena(attacker) && ruleSays(table, 'can', attacker, defender) ? 'reach' : null);
}

/** How one unit could attack another now, whoever controls them and whatever it would cost. */
export function wayToAttack(table: Table, attacker: InPlay, defender: InPlay): AttackMode | null {
  if (
    table.stats(attacker).statuses.includes('cannot-attack') ||
    table.stats(defender).statuses.includes('unattackable')
  )
    return null;
  const way = attacker.presence === 'unit' && defender.presence === 'unit' ? reachOf(table, attacker, defender) : null;
  return way && !rulesOn(table, 'cannot', attacker, defender).some(({ mode = way }) => mode === way) ? way : null;
}

export function recordAttack({ state: { thisTurn } }: Draft, attacker: InPlay, defender: InPlay): void {
  if (!inArena(attacker)) return;
  const { zone: from, key, seat } = attacker;
  thisTurn.attacks = [...thisTurn.attacks, { from, attacker: key, defender: defender.key, seat }];
}

/** It does not tap the attacker. */
export function declareAttack(draft: Draft, attacker: InPlay, defender: InPlay, mode: AttackMode): void {
  recordAttack(draft, attacker, defender);
  const units = { attacker: known(attacker), defender: known(defender) };
  const attack: AttackFrame = { kind: 'attack', stage: 'roll', ...units, mode, dice: null, overkill: null, used: [] };
  const power = mode === 'reach' ? rulesOn(draft, 'can', attacker, defender)[0]?.power : undefined;
  if (power !== undefined) attack.power = power;
  if (defender.zone === 'build') attack.atBuildZone = true;
  schedule(draft.state, chanceTo('attack'), attack);
  const [from, at] = [draft.ref(attacker), draft.ref(defender)];
  draft.tell({ type: 'attack-declared', seat: attacker.seat, attacker: from, defender: at, mode });
  trigger(draft, { on: 'attacks', subject: attacker, others: [defender] });
}
