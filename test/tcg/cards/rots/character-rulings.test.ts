import { homeMade } from '../../home-made.js';
import { names, type Scene, type SidePlan } from '../../scene.js';
import { building, damage, diceRolled, ruling, settled, stage, whyNot } from '../props.js';
import { intercepted, maceAttacks, struck } from './scenes.js';

ruling('Anakin Skywalker (M) evades only in the Character arena, and not for the unit that he flies', (t) => {
  const name = 'Anakin Skywalker (M)';
  t.same(damage(struck({ force: 2, units: [name] }, name).do(`activate ${name} 1`), name), [4]);
  const dark = { force: 2, units: [{ name: 'Skiff', pilots: [name] }] };
  const table = stage({ at: 'space', dark, light: { units: ['Raider'] }, rolls: [5, 5] }).do('attack Raider > Skiff');
  t.same([table.asking, damage(table, 'Skiff')], ['dark unit-turn', [2]]);
});

ruling('Bail Organa (B) can tap a unit in the build zone', (t) => {
  const table = building({ buildPoints: 2, units: ['Bail Organa (B)'] }, { units: [{ name: 'Barge', zone: 'build' }] });
  t.ok(settled(table.do('activate Bail Organa (B) 0')).unit('Barge').tapped);
});

ruling('Darth Sidious (G) raises only prices in Force, and Nexu gives every ability such a price', (t) => {
  const prices = (units: string[]) => {
    const light = { units: ['Yoda (J)', 'Coruscant Emergency ship', 'R4-P17 (A)'] };
    const table = building({ units }, light);
    const priceOf = (unit: string) => table.unit(unit).abilities.find(({ kind }) => kind === 'activated')?.forceNow;
    return [...light.units.map(priceOf), table.unit('Darth Sidious (G)').abilities[2]?.forceNow];
  };
  t.same(prices(['Darth Sidious (G)']), [3, 1, 0, 1]);
  t.same(prices(['Darth Sidious (G)', 'Nexu']), [4, 2, 2, 1]);
});

ruling('what Darth Vader (R) deflects cannot be prevented either', (t) => {
  const light = { force: 4, units: ['Thug'], hand: ['Force Dodge'] };
  const table = stage({ at: 'character', dark: { force: 2, units: ['Darth Vader (R)'] }, light, rolls: [4, 4] });
  table.do('attack Thug > Darth Vader (R)', 'activate Darth Vader (R) 2').choose('Thug');
  t.same([table.asking, damage(table, 'Thug', 'Darth Vader (R)')], ['dark unit-turn', [1, 1]]);
});

ruling('Darth Vader (S) places his counters and still attacks', (t) => {
  const table = stage({
    at: 'character',
    dark: { force: 3, units: ['Darth Vader (S)'] },
    light: { units: ['Clerk'] },
    rolls: [4],
  });
  table.do('activate Darth Vader (S) 0').choose('Clerk');
  t.notOk(table.unit('Darth Vader (S)').tapped);
  t.same(damage(table.do('attack Darth Vader (S) > Clerk'), 'Clerk'), [4]);
});

ruling('a Battle card that Mace Windu (F) turns up still has its price', (t) => {
  const turnedUp = (force: number) => maceAttacks(['Surge of Strength'], force).do('activate Mace Windu (F) 1');
  const paid = turnedUp(6).do('play-card Surge of Strength').choose('Mace Windu (F)');
  t.same([diceRolled(paid), paid.dark.force, names(paid.dark.discard)], [[12], 0, ['Surge of Strength']]);
  for (const table of [turnedUp(5), turnedUp(6).do('pass')]) {
    t.same([diceRolled(table), names(table.dark.discard), table.dark.handCount], [[7], ['Surge of Strength'], 0]);
  }
});

ruling('a Battle card that Mace Windu (F) turns up must fit that chance', (t) => {
  const table = maceAttacks(['Spinning Slash'], 9).do('activate Mace Windu (F) 1');
  t.same([diceRolled(table), table.dark.force, names(table.dark.discard)], [[7], 7, ['Spinning Slash']]);
});

ruling('Mas Amedda (A) makes one build point a turn', (t) => {
  const table = settled(building({ units: ['Mas Amedda (A)'] }).do('activate Mas Amedda (A) 1'));
  t.same([table.dark.buildPoints, whyNot(table, 'Mas Amedda (A)', 1)], [1, 'already-used']);
});

ruling('Mas Amedda (A) escapes the counter of Mustafar Battle Grounds if he retreats first', (t) => {
  const after = (first: string) => {
    const dark: SidePlan = { units: ['Mas Amedda (A)'], locations: [['Mustafar Battle Grounds', 'character']] };
    const { zone, damage } = stage({ at: 'character', dark }).choose(first).unit('Mas Amedda (A)');
    return [zone, damage];
  };
  t.same(
    [after('Mas Amedda (A)'), after('Mustafar Battle Grounds')],
    [
      ['build', 0],
      ['build', 1],
    ],
  );
});

ruling('Nos Monster is fast with an Aquatic Location in any arena', (t) => {
  const cards = [
    { ...homeMade('Nebula Sea', 'location', [1, null, null, null]), arenas: ['space' as const], subtypes: ['Aquatic'] },
  ];
  t.equal(
    building({ units: ['Nos Monster'], locations: ['Nebula Sea'] }, {}, { cards }).stats('Nos Monster'),
    '50/4/4',
  );
});

for (const [padme, units, defender] of [
  ['Padme Amidala (G)', ['Padme Amidala (G)'], 'Padme Amidala (G)'],
  ['Padme Amidala (H)', ['Padme Amidala (H)', 'Envoy'], 'Envoy'],
] as const) {
  ruling(`a unit that ${padme} makes dear to attack intercepts only if the attacker's side pays`, (t) => {
    const outcome = (table: Scene) => [...damage(table.passTo('light unit-turn'), 'Clerk', defender), table.dark.force];
    t.same(outcome(intercepted([...units], 2).choose('pay')), [0, 1, 0]);
    t.same(outcome(intercepted([...units], 2).choose('decline')), [1, 0, 2]);
    t.same(outcome(intercepted([...units], 1)), [1, 0, 1]);
  });
}

ruling('Yoda (K) sets off what waits for a discard, though he goes back to the hand', (t) => {
  const dark = { units: ['Darth Vader (Q)'], locations: ["Palpatine's Sanctum"] };
  const table = stage({
    at: 'character',
    dark,
    light: { units: [{ name: 'Yoda (K)', damage: 6 }, 'Clerk'] },
    rolls: [4],
  });
  table.do('attack Darth Vader (Q) > Yoda (K)');
  t.same([table.stats('Darth Vader (Q)'), names(table.light.hand)], ['60/9/9', ['Yoda (K)']]);
});

ruling('Darth Sidious (F) can discard himself', (t) => {
  const table = settled(building({ units: ['Darth Sidious (F)'] }).do('activate Darth Sidious (F) 0')).choose('1');
  t.match(table.dark, { buildPoints: 1, force: 3, discard: [{ name: 'Darth Sidious (F)' }] });
});
