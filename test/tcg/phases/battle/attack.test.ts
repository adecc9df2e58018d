import t from 'tap';
import {
  activated,
  BATTLE_ENDS,
  discard,
  enemy,
  gainForce,
  give,
  power,
  when,
} from '../../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../../home-made.js';
import { copies, names, scene } from '../../scene.js';

t.test('the arenas fight in order: Space, Ground, Character', async (t) => {
  const table = scene({
    at: 'battle-start',
    dark: { units: ['Acklay', 'Reek', 'Geonosian Fighter'] },
    light: { units: ['Naboo Security Guard', 'Clone Squad', 'Naboo Cruiser'].map((name) => ({ name, tapped: true })) },
  });
  t.same(
    [table.state.step, table.do('pass').state.step, table.do('pass').state.step],
    ['space', 'ground', 'character'],
  );
});

t.test('an owner picks among equally fast units, each of which may attack any opposing unit there', async (t) => {
  const table = scene({
    at: 'ground',
    dark: { units: ['Reek', 'Swoop Bike', 'Rickshaw'] },
    light: { units: [{ name: 'Clone Squad', tapped: true }, 'Naboo Cruiser'] },
  });
  t.same(table.choices(), [
    'attack Reek > Clone Squad',
    'attack Swoop Bike > Clone Squad',
    'hold Reek',
    'hold Swoop Bike',
    'pass',
  ]);
  const attack = (attacker: string, defender: string) => table.refusal({ type: 'attack', attacker, defender });
  t.same(
    [
      attack('Rickshaw', 'Clone Squad'),
      attack('Reek', 'Rickshaw'),
      attack('Reek', 'Naboo Cruiser'),
      attack('Clone Squad', 'Reek'),
    ],
    ['unit-not-ready', 'cannot-attack', 'cannot-attack', 'no-such-card'],
  );
  t.same([table.do('hold Swoop Bike').unit('Swoop Bike').tapped, table.view().ready], [true, ['Reek']]);
});

t.test('equally fast units with nothing to do tap without a question', async (t) => {
  const table = scene({ at: 'ground', dark: { units: ['Reek', 'Swoop Bike', 'Acklay'] }, light: { units: ['Nexu'] } });
  t.same([table.state.step, table.unit('Reek').tapped, table.unit('Swoop Bike').tapped], ['character', true, true]);
});

t.test('a die of 4 or more hits, the defender does not strike back, and damage stays', async (t) => {
  const table = scene({
    at: 'ground',
    dark: { units: ['Destroyer Droid Squad'] },
    light: { units: ['Clone Platoon'] },
    rolls: [3, 4, 5, 6, 1],
  });
  table.do('attack Destroyer Droid Squad > Clone Platoon');
  t.match(table.unit('Destroyer Droid Squad'), { tapped: true, damage: 0 });
  t.equal(table.passTo('retreat').unit('Clone Platoon').damage, 3);
});

t.test('a unit whose counters reach its health is discarded, and does not act', async (t) => {
  const table = scene({ at: 'ground', dark: { units: ['Reek'] }, light: { units: ['Rickshaw'] }, rolls: [4, 4] }).do(
    'attack Reek > Rickshaw',
  );
  t.same([names(table.light.discard), table.state.turn], [['Rickshaw'], 2]);
});

t.test('players alternate, Dark first, until both pass in a row', async (t) => {
  const side = { autoPass: false, force: 9, units: ['Rickshaw'], hand: ['Knockdown', 'Peace on Naboo'] };
  const table = scene({ at: 'battle-start', dark: side, light: side });
  const asked = ['pass', 'play-card Peace on Naboo #2', 'pass'].map((choice) => table.do(choice).asking);
  t.same([...asked, table.state.step], ['light open-chance', 'dark open-chance', 'light open-chance', 'battle-start']);
  t.same([table.do('pass').state.step, table.asking], ['space', 'dark open-chance']);
});

t.test(
  'an attack has a chance before the roll, after it, and against the damage, and the view shows each',
  async (t) => {
    const side = (units: string[]) => ({ autoPass: false, force: 9, units, hand: ['Swoop Bike'] });
    const table = scene({ at: 'ground', dark: side(['Reek']), light: side(['Clone Squad']), rolls: [4, 2] });
    table.do('pass', 'pass', 'attack Reek > Clone Squad');
    t.same([table.asking, table.choices()], ['dark attack-chance', ['pass']]);
    t.same(table.view().attack, { attacker: 'Reek', defender: 'Clone Squad', mode: 'normal', dice: null, hitsOn: 4 });
    t.same([table.do('pass', 'pass').asking, table.view().attack?.dice], ['dark reroll-chance', [4, 2]]);
    t.equal(table.do('pass').asking, 'light prevention-chance', 'no card could let Light reroll, or Dark prevent');
    t.match(table.view().pendingDamage, [
      { source: { name: 'Reek' }, unit: 'Clone Squad', amount: 1, prevented: 0, open: true },
    ]);
    t.same([table.do('pass').asking, table.view().attack], ['dark open-chance', null]);
  },
);

t.test('with no damage pending there is no prevention chance', async (t) => {
  const light = { autoPass: false, force: 1, units: ['Anakin Skywalker (D)'] };
  const table = scene({ at: 'character', dark: { units: ['Jango Fett (D)'] }, light });
  t.equal(table.do('attack Jango Fett (D) > Anakin Skywalker (D)').asking, 'light unit-turn');
});

t.test('each chance takes only what is meant for it, and a card with no timing fits two', async (t) => {
  const hand = ['Dark Speed', 'Surge of Power', 'Cheat the Game', 'Riddle', 'Mending'];
  const table = scene({ at: 'ground', dark: { force: 9, units: ['Reek'], hand }, light: { units: ['Clone Squad'] } });
  t.same(table.choices(), ['play-card Dark Speed', 'pass']);
  t.same(
    ['Surge of Power', 'Riddle', 'Mending'].map((id) => table.refusal({ type: 'play-card', id })),
    ['wrong-timing', 'unplayable-card', 'wrong-card-type'],
  );
  t.same(table.do('pass', 'attack Reek > Clone Squad').choices(), [
    'play-card Dark Speed',
    'play-card Surge of Power',
    'pass',
  ]);
  t.same(table.do('pass').choices(), ['play-card Cheat the Game', 'pass']);
});

t.test('one attack takes any number of Battle cards, which lapse with it', async (t) => {
  const dark = { autoPass: false, force: 2, units: ['Reek'], hand: copies(3, 'Surge of Power') };
  const table = scene({ at: 'ground', dark, light: { units: ['Clone Squad'] } }).do(
    'pass',
    'attack Reek > Clone Squad',
  );
  table.do('play-card Surge of Power', 'play-card Surge of Power #2');
  t.equal(table.refusal({ type: 'play-card', id: 'Surge of Power #3' }), 'not-enough-force');
  t.match(table.view().effects, copies(2, { chosen: ['Reek'], until: 'attack' }));
  t.same([table.do('pass').events('attack-rolled')[0]?.dice.length, table.stats('Reek')], [6, '50/2/2']);
});

t.test('a card that is resolving is shown, and is discarded only afterwards', async (t) => {
  const table = scene({ at: 'ground', dark: { units: ['Reek', 'Acklay'], hand: ['Dark Speed'] } }).do(
    'play-card Dark Speed',
  );
  t.match(table.view(), {
    decision: { prompt: 'choose-units' },
    play: { seat: 0, name: 'Dark Speed', origin: 'card' },
  });
  t.equal(table.refusal({ type: 'choose', options: ['Reek', 'Acklay'] }), 'invalid-choice');
  t.same([table.dark.handCount, table.dark.discard], [0, []]);
  t.same(names(table.choose('Reek').dark.discard), ['Dark Speed']);
});

t.test('if a unit leaves before the roll, the attack ends', async (t) => {
  const table = scene({
    at: 'ground',
    dark: { units: ['Swoop Bike'] },
    light: { force: 4, units: ['Clone Squad'], hand: ['Down in Flames'] },
  });
  table.do('pass', 'attack Swoop Bike > Clone Squad', 'play-card Down in Flames');
  t.same(table.sequence('unit-discarded', 'attack-rolled', 'attack-ended'), ['unit-discarded', 'attack-ended']);
});

t.test('speed and power stop at 0 only after all changes are summed', async (t) => {
  const table = scene({
    at: 'ground',
    dark: { force: 1, units: ['Swoop Bike'], hand: ['Surge of Power'] },
    light: { force: 3, units: ['Clone Squad'], hand: ['Weapon Response', 'Weapon Response', 'Weapon Response'] },
  }).do('attack Swoop Bike > Clone Squad', 'pass', 'play-card Weapon Response', 'pass', 'play-card Weapon Response #2');
  t.equal(table.stats('Swoop Bike'), '50/0/1');
  t.same(table.do('play-card Surge of Power', 'pass').events('attack-rolled')[0]?.dice, []);
});

t.test('an ability with no timing works once a turn', async (t) => {
  const cards = [
    homeMade('Charger', 'ground', [1, 50, 1, 1], activated('any', { force: 1 }, give('self', 'turn', power(1)))),
  ];
  const table = scene({
    at: 'ground',
    cards,
    dark: { force: 9, units: ['Charger'] },
    light: { units: ['Clone Squad'] },
  });
  t.equal(table.do('activate Charger 0', 'attack Charger > Clone Squad').asking, 'light unit-turn');
  t.same([table.passTo('open-chance').state.turn, table.choices()], [2, ['activate Charger 0', 'pass']]);
});

t.test('of triggers at one moment Dark’s go first, in the order that their owner picks', async (t) => {
  const cards = [
    homeMade('Oracle', 'ground', [1, 1, 1, 1], when(BATTLE_ENDS, gainForce(2)), when(BATTLE_ENDS, gainForce(3))),
  ];
  const table = scene({
    at: 'battle-end',
    cards,
    dark: { units: ['Darth Sidious (A)', 'Oracle'] },
    light: { units: ['Yoda (A)'] },
  });
  t.same([table.asking, table.options()], ['dark trigger-order', ['Darth Sidious (A)', 'Oracle', 'Oracle:2']]);
  table.choose('Oracle:2').choose('Darth Sidious (A)');
  const gains = table.events('force-changed').map(({ seat, change }) => [seat, change]);
  t.same(gains.slice(0, 4), [
    [0, 3],
    [0, 1],
    [0, 2],
    [1, 1],
  ]);
});

t.test('copies of one trigger need no ordering', async (t) => {
  const table = scene({ at: 'character', dark: { units: copies(2, 'Destroyer Droid, P Series') } });
  t.same([table.asking, table.choose('mode-0').asking], copies(2, 'dark choose-mode'));
});

t.test('a trigger lapses if its unit leaves the arena first', async (t) => {
  const cards = [homeMade('Trap', 'ground', [1, 1, 1, 1], when(BATTLE_ENDS, discard(enemy())))];
  const table = scene({ at: 'battle-end', cards, dark: { units: ['Trap'] }, light: { units: ['Yoda (A)'] } });
  t.same(names(table.events('ability-triggered').map(({ source }) => source)), ['Trap']);
});

t.test('a redirected Bombard keeps its power', async (t) => {
  const table = scene({
    at: 'space',
    dark: { units: ['Trade Federation War Freighter'] },
    light: { force: 2, units: ['Clone Squad', 'Naboo Cruiser'], hand: ['Attract Enemy Fire'] },
    rolls: copies(5, 4),
  }).do('attack Trade Federation War Freighter > Clone Squad', 'play-card Attract Enemy Fire');
  t.equal(table.unit('Naboo Cruiser').damage, 3);
});
