import t from 'tap';
import {
  always,
  attackScored,
  deflect,
  heal,
  lucky,
  modify,
  OVERKILL,
  reroll,
  rolledAgainst,
  status,
  when,
} from '../../../../src/tcg/vocabulary/index.js';
import type { SidePlan } from '../../scene.js';
import { stage, unitCard } from '../../stage.js';

const cards = [
  unitCard('Phantom', 'ground', always(modify('self', status('secret-dice')))),
  unitCard('Prism', 'ground', deflect(1, {}), deflect(1, {})),
  unitCard('Jinx', 'ground', lucky(1), when(rolledAgainst('self'), reroll('all'))),
  unitCard('Crusher', 'ground', OVERKILL),
  unitCard('Troll', 'ground', when(attackScored({}, 'self'), heal('self', 'all'))),
];
const battle = (attacker: string, units: SidePlan['units'], rolls: number[]) =>
  stage({ at: 'ground', cards, dark: { units: [attacker] }, light: { units }, rolls }).passTo('unit-turn');

t.test('against secret dice, no more is deflected in all than they really do', async (t) => {
  const table = battle('Phantom', ['Prism'], [6, 1]).do('attack Phantom > Prism');
  table.do('activate Prism 0').choose('Phantom').do('activate Prism 1').choose('Phantom');
  t.same([table.unit('Prism').damage, table.unit('Phantom').damage], [0, 1]);
});

t.test('the opponent rerolls no secret dice, by a play or by a trigger', async (t) => {
  const table = battle('Phantom', ['Jinx'], [6, 6]).do('attack Phantom > Jinx');
  t.same([table.events('attack-rerolled'), table.unit('Jinx').damage], [[], 2]);
});

t.test('Overkill has nothing to send once its spare hits are needed again', async (t) => {
  const table = battle('Crusher', [{ name: 'Troll', damage: 3 }, 'Walker'], [6, 6]).do('attack Crusher > Troll');
  t.same([table.asking, table.unit('Troll').damage], ['dark open-chance', 2]);
});
