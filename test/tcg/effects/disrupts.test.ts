import t from 'tap';
import type { Card } from '../../../src/tcg/model/card.js';
import {
  activated,
  disrupt,
  evade,
  gainForce,
  onCompletion,
  play,
  stepStarts,
  when,
} from '../../../src/tcg/vocabulary/index.js';
import { names, type SidePlan } from '../scene.js';
import { battleCard, locationCard, missionCard, stage, unitCard } from '../stage.js';

const plain = [
  battleCard('Boost', play('open', { force: 2 }, gainForce(5))),
  missionCard('Plan', onCompletion(gainForce(5))),
  unitCard(
    'Monk',
    'ground',
    activated('open', { force: 1, tap: true }, gainForce(5)),
    activated('open', { limit: 'none' }, gainForce(1)),
  ),
];
const cards = [
  ...plain,
  battleCard('Veto', play('disrupt', { force: 1 }, disrupt(['battle']))),
  battleCard('Spoil', play('disrupt', { force: 1 }, disrupt(['mission']))),
  battleCard('Hush', play('disrupt', { force: 1 }, disrupt(['activated']))),
  battleCard('Gag', play('disrupt', { force: 1 }, disrupt(['activated'], { barsAbility: true }))),
  unitCard('Censor', 'character', activated('disrupt', {}, disrupt(['battle']))),
  unitCard('Herald', 'ground', when(stepStarts('ground'), gainForce(1))),
  unitCard('Dodger', 'ground', evade(2, { force: 1 })),
  locationCard('Ridge', ['ground']),
];
const ARMED = { force: 4, hand: ['Veto', 'Spoil', 'Hush', 'Gag'] };
const fighting = (dark: SidePlan, light: SidePlan = ARMED) => stage({ at: 'battle-start', cards, dark, light });

t.test('a play is shown and paid for, then Dark and Light may disrupt it, and then it resolves', async (t) => {
  const table = fighting({ force: 3, hand: ['Boost'] }).do('play-card Boost');
  t.same([table.asking, table.dark.force, table.dark.discard], ['dark disrupt-chance', 1, []]);
  t.match(table.view().play, { name: 'Boost', seat: 0, origin: 'card' });
  t.same([table.do('pass').asking, table.choices()], ['light disrupt-chance', ['play-card Veto', 'pass']]);
  t.equal(table.refusal({ type: 'play-card', id: 'Hush' }), 'nothing-to-affect');
  t.same([table.do('pass').asking, table.dark.force, names(table.dark.discard)], ['light open-chance', 6, ['Boost']]);
});

t.test('only disrupts fit that chance, and they fit no other', async (t) => {
  const table = fighting({ force: 5, hand: ['Boost', 'Boost', 'Veto'], units: ['Monk'] });
  t.equal(table.refusal({ type: 'play-card', id: 'Veto' }), 'wrong-timing');
  t.same(table.do('play-card Boost').choices(), ['play-card Veto', 'pass'], 'a player may disrupt their own play');
  t.equal(table.refusal({ type: 'play-card', id: 'Boost #2' }), 'wrong-timing');
  t.equal(table.refusal({ type: 'activate', id: 'Monk', ability: 0 }), 'wrong-timing');
});

t.test('a disrupted Battle card or Mission does nothing, and is discarded with no refund', async (t) => {
  const battle = fighting({ force: 2, hand: ['Boost'] })
    .do('play-card Boost', 'play-card Veto')
    .passTo('open-chance');
  t.same(
    [battle.dark.force, names(battle.dark.discard), battle.light.force, names(battle.light.discard)],
    [0, ['Boost'], 3, ['Veto']],
  );
  const mission = stage({ at: 'dark-build', cards, dark: { building: [['Plan', 2]] }, light: ARMED }).do(
    'play-card Plan',
  );
  t.same(mission.choices(), ['play-card Spoil', 'pass']);
  mission.do('play-card Spoil').passTo('build');
  t.same(
    [mission.asking, mission.dark.force, mission.dark.building, names(mission.dark.discard)],
    ['dark build', 0, [], ['Plan']],
  );
});

t.test('a disrupted ability stays paid for, and counts as used', async (t) => {
  const table = fighting({ force: 1, units: ['Monk'] })
    .do('activate Monk 0', 'play-card Hush')
    .passTo('dark open-chance');
  t.same([table.dark.force, table.unit('Monk').tapped], [0, true]);
  t.equal(table.refusal({ type: 'activate', id: 'Monk', ability: 0 }), 'already-used');
});

t.test('a disrupted Evade stops nothing, and cannot be tried again on that damage', async (t) => {
  const table = stage({
    at: 'ground',
    cards,
    rolls: [6, 6],
    dark: { ...ARMED, units: ['Walker'] },
    light: { force: 2, units: ['Dodger'] },
  });
  table.passTo('unit-turn').do('attack Walker > Dodger', 'activate Dodger 0', 'play-card Hush', 'pass', 'pass');
  t.same([table.asking, table.unit('Dodger').damage, table.light.force], ['dark open-chance', 2, 1]);
});

t.test('an ability with no limit may be tried again, unless the disrupt bars it for the turn', async (t) => {
  const after = (card: string) =>
    fighting({ units: ['Monk'] })
      .do('activate Monk 1', `play-card ${card}`)
      .passTo('dark open-chance');
  const again = { type: 'activate', id: 'Monk', ability: 1 } as const;
  t.same([after('Hush').refusal(again), after('Gag').refusal(again)], ['accepted', 'forbidden-by-effect']);
  t.equal(after('Gag').passTo('dark-build').passTo('dark open-chance').refusal(again), 'accepted');
});

t.test('a disrupt can be disrupted, and the first play is then open to another', async (t) => {
  const start = () =>
    fighting({ force: 3, hand: ['Boost', 'Veto'] }, { force: 2, hand: ['Veto', 'Veto'] }).do(
      'play-card Boost',
      'pass',
      'play-card Veto #2',
      'play-card Veto',
      'pass',
    );
  t.same([start().asking, start().view().play?.name], ['light disrupt-chance', 'Boost']);
  const resolved = start().do('pass');
  t.same(
    [resolved.dark.force, names(resolved.dark.discard), names(resolved.light.discard)],
    [5, ['Veto', 'Boost'], ['Veto']],
  );
  t.equal(start().do('play-card Veto #3').dark.force, 0);
});

t.test('a disrupt chance concerns the latest play alone', async (t) => {
  const table = fighting({ force: 3, units: ['Monk'], hand: ['Hush', 'Veto'] }, { force: 1, hand: ['Gag'] });
  table.do('activate Monk 0', 'pass', 'play-card Gag');
  t.same([table.view().play?.name, table.choices()], ['Gag', ['play-card Veto', 'pass']]);
});

t.test('a unit’s disrupt is an activated ability, once a turn', async (t) => {
  const table = fighting({ force: 5, hand: ['Boost', 'Boost', 'Hush', 'Veto'] }, { units: ['Censor'] });
  table.do('play-card Boost', 'pass', 'activate Censor 0');
  t.same(table.choices(), ['play-card Hush', 'pass']);
  table.passTo('dark open-chance').do('play-card Boost #2', 'pass');
  t.same([table.asking, table.dark.force], ['light open-chance', 6]);
});

t.test('Lucky, Hidden Cost, a trigger and a Location cannot be disrupted', async (t) => {
  const lucky = stage({ at: 'ground', cards, dark: { units: ['Gambler'] }, light: { ...ARMED, units: ['Walker'] } });
  t.equal(lucky.passTo('unit-turn').do('attack Gambler > Walker', 'activate Gambler 2').asking, 'dark reroll');
  t.equal(fighting({ building: [['Lurker (B)', 7]] }).do('deploy Lurker (B)').asking, 'light open-chance');
  const triggered = stage({ at: 'ground', cards, dark: { units: ['Herald'] }, light: ARMED });
  t.same([triggered.asking, triggered.dark.force], ['dark open-chance', 1]);
  const placed = stage({ at: 'dark-build', cards, dark: { building: [['Ridge', 2]] }, light: ARMED });
  t.equal(placed.do('play-card Ridge to ground').asking, 'dark build');
});

t.test('who is asked depends on the pool and the table, and never on the hand', async (t) => {
  const asked = (pool: Card[], light: SidePlan) =>
    stage({ at: 'battle-start', cards: pool, dark: { force: 2, hand: ['Boost'] }, light }).do('play-card Boost').asking;
  t.same(
    [asked(cards, { force: 1 }), asked(cards, { force: 0 }), asked(plain, { force: 1 })],
    ['light disrupt-chance', 'light open-chance', 'light open-chance'],
  );
});
