import type { Cost } from '../../model/ability.js';
import type { Rule } from '../../model/rule.js';
import type { UnitFilter, Units } from '../../model/selectors.js';
import { damaged, enemy, friendly, prevent, replace, unlessPaid } from '../../vocabulary/index.js';

export const TAP: Cost = { tap: true };
export const YOUR_CHARACTERS = friendly({ types: ['character'] });

/** The opponent's damage to these units is prevented, unless the opponent pays. */
export const sheltered = (units: Units, force: number, from: UnitFilter = {}): Rule =>
  replace(damaged(units, enemy(from)), unlessPaid({ force }, prevent('subject', 'all')));
