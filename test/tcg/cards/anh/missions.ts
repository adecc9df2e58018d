import type { Scene } from '../../scene.js';
import { names, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, settled, whyNot, whyNotCard } from '../props.js';
import { hurt, resting, tapped } from '../units.js';
import { afterTurn, altered, attack, completing, FOES, ONE_OF_EACH, offered, ready, tappedUnits } from './tables.js';

const counters = ({ building }: Scene['dark']): number[] => building.map((card) => card.counters);

/** It cannot be completed without an untapped Jedi in the Character arena, which it taps. */
function tappingJedi(buildPoints: [dark: number, light: number]): CardTest {
  return (t, name) => {
    const table = completing(name, { buildPoints: 1, units: ['Monk', 'Clerk'] }, { buildPoints: 4 });
    t.same([[table.dark.buildPoints, table.light.buildPoints], tappedUnits(table)], [buildPoints, ['Monk']]);
    const units = [tapped('Monk'), resting('Pupil'), 'Clerk'];
    t.equal(whyNotCard(ready(name, { units }, { units: ['Monk'] }), name), 'cannot-pay');
  };
}

eachCard('anh', ofType('mission'), {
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
    t.same([names(table.light.discard), table.light.handCount, table.dark.handCount], [ONE_OF_EACH.toSorted(), 0, 1]);
  },
  'Disrupt the Power System'(t, name) {
    const guns = ['Imperial Star Destroyer', 'Death Star Cannon Tower'];
    const table = completing(name, { units: ['Barge', 'Wagon', 'Victory-Class Star Destroyer'] }, { units: guns });
    const targets = () => table.choices().flatMap((choice) => choice.split(' > ').slice(1));
    t.equal(table.dark.force, 1);
    table.passTo('light unit-turn');
    t.same(targets(), ['Barge', 'Victory-Class Star Destroyer']);
    table.passTo('dark unit-turn');
    t.same(targets(), guns, 'its own side still may');
    table.passTo('ground').passTo('light unit-turn');
    t.same(targets(), ['Wagon']);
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
  'Contingency Plan'(t, name) {
    const table = completing(
      name,
      {
        buildPoints: 1,
        building: [
          ['Barge', 3],
          ['Errand', 2],
        ],
      },
      { building: [['Scow', 2]] },
    );
    t.same([table.dark.buildPoints, counters(table.dark), counters(table.light)], [6, [0, 0], [2]], 'the cards stay');
  },
  'Disturbance in the Force'(t, name) {
    const dark = { units: ['Dianoga (A)'] };
    const light = { force: 3, units: ['Luke Skywalker (B)'], hand: ["Leia's Kiss"] };
    const table = completing(name, dark, light).passTo('dark open-chance');
    t.ok(can(table, 'activate Dianoga (A) 0'));
    t.same(
      [whyNot(table.do('pass'), 'Luke Skywalker (B)', 1), can(table, "play-card Leia's Kiss")],
      ['forbidden-by-effect', true],
    );
    t.ok(can(afterTurn(table).passTo('light open-chance'), 'activate Luke Skywalker (B) 1'));
  },
  'Error in Judgment'(t, name) {
    const choosing = (force: number) =>
      completing(
        name,
        {},
        {
          force,
          building: [
            ['Barge', 1],
            ['Wagon', 2],
          ],
        },
      );
    const table = choosing(6);
    t.notMatch(table.prompt?.options.map(({ label }) => label).join(), /Barge|Wagon/, 'the pick is blind');
    table.choose('Wagon').choose('decline');
    t.same([names(table.light.discard), counters(table.light), table.light.force], [['Wagon'], [1], 6]);
    const paid = choosing(6).choose('Wagon').choose('pay');
    t.same([counters(paid.light), paid.light.force], [[1, 2], 1]);
    t.same(names(choosing(4).choose('Barge').light.discard), ['Barge']);
    t.equal(completing(name, {}, { force: 6 }).asking, 'dark build', 'with no card, nobody is asked to pay');
  },
  'Imperial Blockade'(t, name) {
    const light: SidePlan = {
      buildPoints: 5,
      units: ['Mouse Droid'],
      hand: ['Barge'],
      building: [
        ['Wagon', 4],
        ['Clerk', 1],
      ],
    };
    const table = completing(name, { force: 9, buildPoints: 1, units: ['Monk'], hand: ['Scow'] }, light);
    t.same([table.dark.force, can(table, 'build Scow 1')], [1, true]);
    t.same(table.passTo('light build').choices(), ['deploy Wagon', 'deploy Wagon to build', 'pass']);
    t.equal(afterTurn(table).light.buildPoints, 1, 'only the new roll: the unspent points are lost');
    t.equal(whyNotCard(ready(name, { force: 7 }), name), 'not-enough-force');
  },
  'Imperial Manipulation'(t, name) {
    const dark = { units: [hurt('Barge', 1), hurt('Clerk', 2), 'Wagon'] };
    const light = { force: 2, units: [hurt('Cook', 1), 'Monk', 'Cart'], hand: ["Luke's Warning"] };
    const moving = () => completing(name, dark, light).passTo('dark choose-units');
    const table = moving();
    t.same([table.state.step, table.options()], ['battle-start', ['Clerk', 'Cook']]);
    t.same(table.choose('Clerk').options(), ['Cook', 'Monk']);
    t.same(damage(table.choose('Cook'), 'Clerk', 'Cook'), [1, 2]);
    t.same(damage(moving().choose('Cook').choose('Monk'), 'Cook', 'Monk'), [0, 1], 'between two enemies too');
  },
  'Jawa Supply Trip'(t, name) {
    const dark = { units: ['Scavenger', 'Jawa Squad', resting('Jawa'), 'Clerk'], hand: ['Robot', 'Crawler', 'Barge'] };
    const table = completing(name, dark, { units: ['Jawa Leader'] });
    t.same(table.options(), ['Crawler', 'Robot']);
    t.match(table.choose('Robot').view(1).sides[0]?.building, [{ name: 'Robot', counters: 2 }]);
    t.same(counters(completing(name, { hand: ['Robot'] }).choose('Robot').dark), [0]);
  },
  'Jedi Extinction'(t, name) {
    const light: SidePlan = {
      units: [
        resting('Pupil'),
        resting('Cook'),
        'Luke Skywalker (B)',
        { name: 'Skiff', pilots: ['Obi-Wan Kenobi (L)'] },
      ],
      building: [
        ['Monk', 4],
        ['Clerk', 4],
        ['Luke Skywalker (A)', 5],
      ],
    };
    const open = (table: Scene) => table.passTo('light build').choices();
    const banned = open(completing(name, { units: ONE_OF_EACH }, light));
    const lost = open(ready(name, { units: ONE_OF_EACH }, light)).filter((choice) => !banned.includes(choice));
    t.same(lost.filter((choice) => !choice.endsWith('to build')).toSorted(), [
      'deploy Luke Skywalker (A)',
      'deploy Luke Skywalker (A) top',
      'deploy Luke Skywalker (A) under',
      'deploy Monk',
      'move Obi-Wan Kenobi (L) to character',
      'move Pupil',
    ]);
    t.ok(banned.includes('deploy Monk to build') && banned.includes('move Obi-Wan Kenobi (L)'));
    const table = completing(
      name,
      { force: 3, hand: ['No Escape'], units: ONE_OF_EACH },
      { units: [...FOES, resting('Pupil')] },
    );
    t.equal(settled(table.passTo('dark open-chance').do('play-card No Escape')).unit('Pupil').zone, 'character');
  },
  'Oil Bath'(t, name) {
    const dark = { units: [hurt('Clerk', 3), hurt('Monk', 3), 'Robot', hurt('Barge', 2)] };
    const bathing = (arena: string) => completing(name, dark, { units: [hurt('Cook', 1)] }).choose(arena);
    const table = bathing('character');
    t.same(table.options(), ['Clerk', 'Monk']);
    table.choose('Clerk').choose('Monk').choose('Monk').choose('Monk');
    t.same([damage(table, 'Clerk', 'Monk', 'Barge'), table.asking], [[2, 0, 2], 'dark build']);
    t.same(damage(bathing('space'), 'Clerk', 'Barge'), [3, 0]);
  },
  'Our Only Hope'(t, name) {
    const table = completing(name, { hand: ['Wagon'], building: [['Barge', 1]] });
    t.same([table.dark.handCount, names(table.dark.discard)], [0, ['Riddle', 'Wagon', name]]);
    t.match(table.view(1).sides[0]?.building, [{ name: null, counters: 5 }]);
    t.equal(whyNotCard(ready(name), name), 'condition-not-met');
    t.equal(
      whyNotCard(
        ready(name, {
          building: [
            ['Barge', 1],
            ['Wagon', 1],
          ],
        }),
        name,
      ),
      'condition-not-met',
    );
  },
});
