import type { Cost } from '../../model/ability.js';
import type { Rule } from '../../model/rule.js';
import type { UnitFilter, Units } from '../../model/selectors.js';
import { damageDice, damaged, friendly, prevent, replace, unlessPaid } from '../../vocabulary/index.js';

export const TAP: Cost = { tap: true };
export const YOUR_CHARACTERS = friendly({ types: ['character'] });

/** The opponent's damage to these units is prevented, unless they pay. With no `from`, any of their cards counts. */
export const sheltered = (units: Units, force: number, from?: UnitFilter): Rule =>
  replace({ ...damaged(units, from), player: 'opponent' }, unlessPaid({ force }, prevent('subject', 'all')));

export const LIGHTNING = damageDice('chosen', 'x', { onlyBy: 'Jedi Master' });
