import type { Rule } from '../../model/rule.js';
import type { UnitFilter, Units } from '../../model/selectors.js';
import { damageDice, damaged, prevent, replace, unlessPaid } from '../../vocabulary/index.js';

/* What several cards of the set share. */

/** The opponent's damage to these units is prevented, unless they pay. With no `from`, any of their cards counts. */
export const preventedUnlessPaid = (units: Units, force: number, from?: UnitFilter): Rule =>
  replace({ ...damaged(units, from), player: 'opponent' }, unlessPaid({ force }, prevent('subject', 'all')));

export const LIGHTNING = damageDice('chosen', 'x', { onlyBy: 'Jedi Master' });
