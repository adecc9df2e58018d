import type { Seat } from '../../engine/seat.js';
import { type AttackFrame, chanceTo, innermost, schedule } from '../model/frames.js';
import type { Keywords } from '../model/keywords.js';
import type { RuleOf } from '../model/rule.js';
import { type InPlay, inArena, type Known, known } from '../model/state.js';
import type { AttackMode, Zone } from '../model/terms.js';
import { hitsOn } from './dice.js';
import { matches } from './selection.js';
import { endStandingPass } from './standing-pass.js';
import { accuracyOf } from './stats.js';
import type { Draft, Table } from './table.js';
import { trigger } from './triggers.js';

/* Who can attack whom, and how an attack begins. */

export interface Combatants {
  attacker: InPlay;
  defender: InPlay;
}

function stillIn(table: Table, { key }: Known, zone: Zone | undefined): InPlay | undefined {
  const card = table.find(key);
  return card?.presence === 'unit' && (zone ? card.zone === zone : inArena(card)) ? card : undefined;
}

/** The two units of an attack, while both are where it found them. */
export function combatants(table: Table, attack: AttackFrame): Combatants | null {
  const attacker = stillIn(table, attack.attacker, attack.from);
  const defender = stillIn(table, attack.defender, attack.at);
  return attacker && defender ? { attacker, defender } : null;
}

/** The least that an attack die must show, after Accuracy and Armor. */
export function leastToHit(table: Table, { attacker, defender }: Combatants): number {
  return hitsOn(table.stats(defender).keywords, accuracyOf(table.stats(attacker)));
}

/** The opponent of a unit with secret dice has nothing to pick a reroll by. */
export function isBlindToDice({ state }: Table, seat: Seat): boolean {
  const attack = innermost(state, 'attack');
  return attack?.blind !== undefined && seat !== attack.attacker.seat;
}

/** How a unit with these keywords reaches from one zone to another, if at all. */
export function modeOfAttack(keywords: Keywords, from: Zone, to: Zone): AttackMode | null {
  if (from === to) return from === 'build' ? null : 'normal';
  if (from === 'space' && to === 'ground' && 'bombard' in keywords) return 'bombard';
  if (from === 'ground' && to === 'space' && 'ion-cannon' in keywords) return 'ion-cannon';
  return null;
}

function rulesOn(table: Table, may: RuleOf<'attack'>['may'], attacker: InPlay, defender: InPlay): RuleOf<'attack'>[] {
  const rules = table.rules('attack');
  if (rules.length === 0 || attacker === defender) return [];
  return rules
    .filter((each) => each.rule.may === may && matches(table, each, attacker, each.rule.attackers))
    .filter((each) => matches(table, each, defender, each.rule.defenders))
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

/** Whether an effect keeps a unit from being the defender of such an attack. */
function isOffLimits(table: Table, attacker: InPlay, defender: InPlay, way: AttackMode): boolean {
  return (
    table.stats(defender).statuses.includes('unattackable') ||
    rulesOn(table, 'cannot', attacker, defender).some(({ mode = way }) => mode === way)
  );
}

/** How one unit could attack another now, whoever controls them and whatever it would cost. */
export function wayToAttack(table: Table, attacker: InPlay, defender: InPlay): AttackMode | null {
  const areUnits = attacker.presence === 'unit' && defender.presence === 'unit';
  if (!areUnits || table.stats(attacker).statuses.includes('cannot-attack')) return null;
  const way = reachOf(table, attacker, defender);
  return way && !isOffLimits(table, attacker, defender, way) ? way : null;
}

/** Whether the present attack could be turned on a unit. */
export function mayDefend(table: Table, unit: InPlay | undefined): boolean {
  const attack = innermost(table.state, 'attack');
  const attacker = table.find(attack?.attacker.key);
  if (!attack || !attacker || unit?.presence !== 'unit') return false;
  return !isOffLimits(table, attacker, unit, attack.mode);
}

export function recordAttack({ state }: Draft, attacker: InPlay, defender: InPlay): void {
  const { thisTurn } = state;
  endStandingPass(state, defender.seat);
  if (!inArena(attacker)) return;
  const { zone: from, key, seat } = attacker;
  thisTurn.attacks = [...thisTurn.attacks, { from, attacker: key, defender: defender.key, seat }];
}

/** It does not tap the attacker. */
export function declareAttack(draft: Draft, attacker: InPlay, defender: InPlay, mode: AttackMode): void {
  recordAttack(draft, attacker, defender);
  const units = { attacker: known(attacker), defender: known(defender), from: attacker.zone, at: defender.zone };
  const attack: AttackFrame = { kind: 'attack', stage: 'roll', ...units, mode, dice: null, overkill: null, used: [] };
  const power = mode === 'reach' ? rulesOn(draft, 'can', attacker, defender)[0]?.power : undefined;
  if (power !== undefined) attack.power = power;
  schedule(draft.state, chanceTo('attack'), attack);
  const [from, at] = [draft.ref(attacker), draft.ref(defender)];
  draft.tell({ type: 'attack-declared', seat: attacker.seat, attacker: from, defender: at, mode });
  trigger(draft, { on: 'attacks', subject: attacker, others: [defender] });
}
