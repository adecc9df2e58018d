import { declared, fighting, resolved, targets, use } from '../boy/shared.js';
import type { CardTest } from '../each-card.js';
import { damage, diceRolled } from '../props.js';
import { resting } from '../units.js';

/** With one of its abilities bought, its attack rolls these dice, and a single 6 does this damage. */
export function boosting(ability: number, force: number, dice: number, dealt = 1): CardTest {
  return (t, name) => {
    const table = declared(
      'character',
      `${name} > Clerk`,
      { force, units: [name] },
      { units: ['Clerk'] },
      { rolls: [6] },
    );
    resolved(use(table, `activate ${name} ${ability}`));
    t.same([diceRolled(table), damage(table, 'Clerk'), table.dark.force], [[dice], [dealt], 0]);
  };
}

export const stalking =
  (dice: number): CardTest =>
  (t, name) => {
    const table = fighting(
      'character',
      { units: [name, resting('Monk')] },
      { units: ['Clerk', resting('Cook'), resting('Wagon')] },
      { rolls: [4] },
    ).passTo('unit-turn');
    t.same(targets(table), ['Clerk', 'Cook']);
    t.same([diceRolled(resolved(table.do(`attack ${name} > Cook`))), damage(table, 'Cook')], [[dice], [1]]);
  };
