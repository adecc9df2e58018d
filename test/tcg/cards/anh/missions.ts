import { names, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, settled, whyNotCard } from '../props.js';
import {
  afterTurn,
  altered,
  attack,
  completing,
  enforced,
  hurt,
  ONE_OF_EACH,
  offered,
  ready,
  resting,
  tapped,
  tappedUnits,
} from './tables.js';

/** It cannot be completed without an untapped Jedi in the Character arena, which it taps. */
function tappingJedi(buildPoints: [dark: number, light: number]): CardTest {
  return (t, name) => {
    const table = completing(name, { buildPoints: 1, units: ['Monk', 'Clerk'] }, { buildPoints: 4 });
    t.same([[table.dark.buildPoints, table.light.buildPoints], tappedUnits(table)], [buildPoints, ['Monk']]);
    const units = [tapped('Monk'), resting('Pupil'), 'Clerk'];
    t.equal(whyNotCard(ready(name, { units }, { units: ['Monk'] }), name), 'cannot-pay');
  };
}

eachCard('anh', enforced(ofType('mission')), {
  'Capture the Falcon'(t, name) {
    const table = completing(name, { units: ['Barge'] }, { units: ['Scow', 'Skiff', tapped('Flagship'), 'Cart'] });
    t.same(table.options(), ['Scow', 'Skiff']);
    t.same(tappedUnits(table.choose('Scow')), ['Scow', 'Flagship']);
  },
  'Demonstration of Power'(t, name) {
    const units = ['Carrack Cruiser', 'Stormtrooper Squad', 'Krayt Dragon'];
    const table = completing(name, { units }, { units: ['Sandtrooper'] });
    t.same(
      [...units, 'Sandtrooper'].map((unit) => table.unit(unit).power),
      [8, 4, 8, 5],
    );
    t.equal(afterTurn(table).unit('Carrack Cruiser').power, 5);
  },
  'Desperate Confrontation'(t, name) {
    const table = completing(name, { force: 2, units: ['Barge'], building: [['Wagon', 4]] }).do('deploy Wagon');
    t.same(
      ['Barge', 'Wagon', 'Scow'].map((unit) => table.unit(unit).abilities.length),
      [1, 0, 0],
      'not for later arrivals',
    );
    settled(attack(table, 'Barge', 'Scow').do('activate Barge 0'));
    t.same([diceRolled(table), table.dark.force, table.unit('Barge').power], [[5], 1, 3]);
  },
  'Destroy Alderaan'(t, name) {
    const table = completing(name, {}, { hand: ONE_OF_EACH });
    t.same([names(table.light.discard), table.light.handCount, table.dark.handCount], [ONE_OF_EACH, 0, 1]);
  },
  'Disrupt the Power System'(t, name) {
    const guns = ['Imperial Star Destroyer', 'Death Star Cannon Tower'];
    const table = completing(name, { units: [...guns, 'Barge', 'Wagon'] }, { units: guns });
    const keywords = () => guns.flatMap((gun) => [table.keywords(gun), table.keywords(`${gun} #2`)]);
    t.same([keywords(), table.dark.force], [[{ bombard: 3 }, {}, { 'ion-cannon': 3 }, {}], 1]);
    table.passTo('light unit-turn');
    t.same([can(table, `attack ${guns[0]} #2 > Barge`), can(table, `attack ${guns[0]} #2 > Wagon`)], [true, false]);
    t.same(afterTurn(table).keywords(`${guns[0]} #2`), { bombard: 3 });
  },
  'Dissolve the Senate'(t, name) {
    const table = completing(
      name,
      { units: ['Senator', 'Clerk'] },
      { units: ['Senator', resting('Princess Leia (C)')] },
    );
    t.same([names(table.dark.units), names(table.light.units)], [['Clerk'], ['Princess Leia (C)']]);
  },
  'Insignificant Power'(t, name) {
    t.same(
      [5, 3].map((force) => completing(name, {}, { force }).light.force),
      [1, 0],
    );
  },
  'Into Hiding'(t, name) {
    const table = completing(name, { units: ['Clerk'] }, { units: ['Cook', 'Monk', tapped('Robot'), 'Cart'] });
    t.same(table.options(), ['Clerk', 'Cook']);
    t.same(tappedUnits(table.choose('Cook')), ['Cook', 'Robot']);
  },
  'Learning the Force'(t, name) {
    const units = ['Clerk', 'Monk', resting('Robot'), { name: 'Skiff', pilots: ['Rebel Pilot'] }];
    t.equal(completing(name, { units }).dark.force, 2, 'neither a pilot nor the build zone counts');
  },
  "Luke's Repairs"(t, name) {
    const table = completing(
      name,
      { units: [hurt('Barge', 3), hurt('Clerk', 1), 'Wagon'] },
      { units: [hurt('Cook', 2)] },
    );
    t.same(damage(table, ...ONE_OF_EACH, 'Cook'), [2, 0, 0, 2]);
  },
  "Obi-Wan's Task": tappingJedi([4, 4]),
  'Plan of Attack'(t, name) {
    const table = completing(name, { units: ['Clerk', 'Wagon'], deck: ['Rescue', 'Errand', 'Barge'] });
    t.same([offered(table), tappedUnits(table)], [['Rescue'], ['Clerk']]);
    t.same(names(table.choose(...table.options()).dark.hand), ['Riddle', 'Rescue']);
    t.equal(whyNotCard(ready(name, { units: ['Wagon'] }), name), 'cannot-pay');
  },
  'Press the Advantage'(t, name) {
    const dark: SidePlan = { units: ['Sentry', 'Robot', 'Clerk'], building: [['Pupil', 4]] };
    const choosing = (mode: string) =>
      altered(settled(completing(name, dark, { units: ['Crawler', 'Monk'] }).choose(mode)).do('deploy Pupil'));
    t.same(choosing('mode-0'), { Sentry: '10/0/20' });
    t.same(choosing('mode-1'), { Robot: '10/0/20', Crawler: '10/0/20' });
    t.same(choosing('mode-2'), { Monk: '10/0/20' }, 'not for later arrivals');
  },
  'Regroup on Yavin'(t, name) {
    const points = (last) => completing(name, { units: [...ONE_OF_EACH, 'Skiff', 'Swoop', last] }).dark.buildPoints;
    t.same([points('Monk'), points(resting('Monk')), points('Beast')], [3, 0, 0]);
  },
  'Strategy Session'(t, name) {
    const table = completing(name, { units: ['Barge'], building: [['Clerk', 4]] }).do('deploy Clerk');
    t.same(altered(table), { Barge: '10/3/20 accuracy 1', Clerk: '10/3/20 accuracy 1' }, 'later arrivals too');
    t.same(altered(afterTurn(table)), {});
  },
  'Support in the Senate'(t, name) {
    const table = completing(name, { units: ['Senator', 'Clerk', resting('Senator')] }, { units: ['Senator'] });
    t.equal(table.dark.buildPoints, 2);
  },
  'Surprise Attack'(t, name) {
    const side = { force: 3, hand: ["Leia's Kiss"] };
    const table = completing(name, { ...side, units: ['Clerk'] }, { ...side, units: ['Dianoga (A)'] });
    t.ok(can(table.passTo('dark open-chance'), "play-card Leia's Kiss"));
    t.equal(whyNotCard(table.do('pass'), "Leia's Kiss #2"), 'forbidden-by-effect');
    t.ok(can(afterTurn(table).passTo('light open-chance'), "play-card Leia's Kiss #2"));
  },
  "Vader's Interference": tappingJedi([1, 1]),
});
