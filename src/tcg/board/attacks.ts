import { type AttackFrame, chanceTo, schedule } from '../model/frames.js';
import type { Keywords } from '../model/keywords.js';
import { type InPlay, inArena, known } from '../model/state.js';
import type { AttackMode, Zone } from '../model/terms.js';
import type { Draft, Table } from './table.js';
import { trigger } from './triggers.js';

/* Who can attack whom, and how an attack begins. */

export interface Combatants {
  attacker: InPlay;
  defender: InPlay;
}

/** The two units of an attack, while both are in their arenas. */
export function combatants(table: Table, attack: AttackFrame): Combatants | null {
  const attacker = table.find(attack.attacker.key);
  const defender = table.find(attack.defender.key);
  return inArena(attacker) && inArena(defender) ? { attacker, defender } : null;
}

/** How a unit with these keywords reaches from one zone to another, if at all. */
export function modeOfAttack(keywords: Keywords, from: Zone, to: Zone): AttackMode | null {
  if (from === to) return from === 'build' ? null : 'normal';
  if (from === 'space' && to === 'ground' && 'bombard' in keywords) return 'bombard';
  if (from === 'ground' && to === 'space' && 'ion-cannon' in keywords) return 'ion-cannon';
  return null;
}

/** How one unit could attack another now, whoever controls them and whatever it would cost. */
export function wayToAttack(table: Table, attacker: InPlay, defender: InPlay): AttackMode | null {
  const { keywords, statuses } = table.stats(attacker);
  if (statuses.includes('cannot-attack') || table.stats(defender).statuses.includes('unattackable')) return null;
  const areUnits = attacker.presence === 'unit' && defender.presence === 'unit';
  return areUnits ? modeOfAttack(keywords, attacker.zone, defender.zone) : null;
}

export function recordAttack({ state: { thisTurn } }: Draft, attacker: InPlay, defender: InPlay): void {
  if (!inArena(attacker)) return;
  thisTurn.attacks = [...thisTurn.attacks, { from: attacker.zone, attacker: attacker.key, defender: defender.key }];
}

/** It does not tap the attacker. */
export function declareAttack(draft: Draft, attacker: InPlay, defender: InPlay, mode: AttackMode): void {
  recordAttack(draft, attacker, defender);
  const units = { attacker: known(attacker), defender: known(defender) };
  const attack: AttackFrame = { kind: 'attack', stage: 'roll', ...units, mode, dice: null, overkill: null, used: [] };
  schedule(draft.state, chanceTo('attack'), attack);
  const [from, at] = [draft.ref(attacker), draft.ref(defender)];
  draft.tell({ type: 'attack-declared', seat: attacker.seat, attacker: from, defender: at, mode });
  trigger(draft, { on: 'attacks', subject: attacker, others: [defender] });
}
