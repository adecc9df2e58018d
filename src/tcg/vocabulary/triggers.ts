import type { EventKind, Trigger } from '../model/ability.js';
import type { Arena } from '../model/card.js';
import type { Player, Units } from '../model/selectors.js';

function between<Kind extends EventKind>(on: Kind): (subject?: Units, other?: Units) => Trigger & { on: Kind } {
  return (subject, other) => ({ on, ...(subject && { subject }), ...(other && { other }) });
}

export const BUILD_ROLL: Trigger = { on: 'build-roll' };
export const BATTLE_STARTS: Trigger = { on: 'step-starts', step: 'battle-start' };
export const BATTLE_ENDS: Trigger = { on: 'step-starts', step: 'battle-end' };
export const TURN_ENDS: Trigger = { on: 'turn-ends' };
export const YOUR_BUILD_STEP: Trigger = { on: 'step-starts', step: 'build', player: 'you' };

export const stepStarts = (step: Arena | 'here'): Trigger => ({ on: 'step-starts', step });
export const stepEnds = (step: Arena | 'here'): Trigger => ({ on: 'step-ends', step });
export const prevents = (player: Player, subject: Units): Trigger => ({ on: 'prevented', player, subject });

export const deployed = between('deployed');
/** `discarded(unit, source)` is a discard by that source's damage. */
export const discarded = between('discarded');
export const damaged = between('damaged');
export const attacks = between('attacks');
export const attackRolled = between('attack-rolled');
export const attackEnds = between('attack-ends');

export const attacked = (defender: Units): Trigger => ({ on: 'attacks', other: defender });
export const rolledAgainst = (defender: Units): Trigger => ({ on: 'attack-rolled', other: defender });
