import type { EventKind, Trigger } from '../model/ability.js';
import type { Arena } from '../model/card.js';
import type { Player, Units } from '../model/selectors.js';

function between<Kind extends EventKind>(on: Kind): (subject?: Units, other?: Units) => Trigger & { on: Kind } {
  return (subject, other) => ({ on, ...(subject && { subject }), ...(other && { other }) });
}

export const TURN_STARTS: Trigger = { on: 'turn-starts' };
export const BUILD_ROLL: Trigger = { on: 'build-roll' };
export const BATTLE_STARTS: Trigger = { on: 'step-starts', step: 'battle-start' };
export const BATTLE_ENDS: Trigger = { on: 'step-starts', step: 'battle-end' };
export const TURN_ENDS: Trigger = { on: 'turn-ends' };
export const YOUR_BUILD_STEP: Trigger = { on: 'step-starts', step: 'build', player: 'you' };

export const YOUR_DRAW_STEP: Trigger & { on: 'draw-step' } = { on: 'draw-step', player: 'you' };
/** An opponent's effect has made you discard this card from your hand. */
export const FORCED_DISCARD: Trigger = { on: 'discarded-from-hand', subject: 'self', player: 'opponent' };

export const draws = (player: Player): Trigger => ({ on: 'drew', player });
export const stepStarts = (step: Arena | 'here' | 'battle'): Trigger => ({ on: 'step-starts', step });
export const stepEnds = (step: Arena | 'here' | 'battle'): Trigger => ({ on: 'step-ends', step });
export const prevents = (player: Player, subject: Units): Trigger => ({ on: 'prevented', player, subject });

export const deployed = between('deployed');
/** `discarded(unit, source)` is a discard by that source's damage. */
export const discarded = between('discarded');
export const arrived = between('arrived');
export const lethalDamage = between('lethal-damage');
export const damaged = between('damaged');
export const attacks = between('attacks');
export const attackRolled = between('attack-rolled');
export const attackScored = between('attack-scored');
export const attackEnds = between('attack-ends');

export const attacked = (defender: Units): Trigger => ({ on: 'attacks', other: defender });
export const rolledAgainst = (defender: Units): Trigger => ({ on: 'attack-rolled', other: defender });
