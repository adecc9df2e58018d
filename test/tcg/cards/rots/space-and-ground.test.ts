import { keyword } from '../../home-made.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { building, can, damage, diceRolled, prop, ruling, settled, stage, whyNot } from '../props.js';
import { all, standing } from '../unit-scenes.js';

function deploying(name: string, deck: string[], to = ''): Scene {
  return building({ deck, building: [[name, 8]] }).do(`deploy ${name}${to}`);
}

/** Dark's hand, apart from the build step's own draw. */
function gained(table: Scene): (string | null)[] {
  return names(table.dark.hand).slice(1);
}

/** The Space battle is about to start, and Light has a fast unit there. */
function inSpace(dark: SidePlan, rolls: number[] = []): Scene {
  return stage({ at: 'space', dark, light: { units: ['Raider'] }, rolls });
}

/** Buzz Droid has attacked Barge, and the next turn begins. */
function buzzing(light: SidePlan = { units: ['Barge'] }): Scene {
  const cards = [prop('Escort', 'space', '', keyword('intercept', 1, 0))];
  return stage({ at: 'space', dark: { units: ['Buzz Droid'] }, light, cards }).do('attack Buzz Droid > Barge');
}

function statsAt(name: string, ...counters: number[]): string[] {
  return counters.map((damage) => building({ units: [{ name, damage }] }).stats(name));
}

eachCard('rots', ofType('space', 'ground'), {
  'Commerce Guild Starship ROTS'(t, name) {
    const table = settled(building({ units: [name] }).do(`activate ${name} 0`));
    t.same([damage(table, name), table.dark.buildPoints, whyNot(table, name, 0)], [[1], 1, 'already-used']);
    const last = settled(building({ units: [{ name, damage: 6 }] }).do(`activate ${name} 0`));
    t.same([names(last.dark.discard), last.dark.buildPoints], [[name], 1], 'its last counter pays too');
    t.equal(whyNot(building({ units: [{ name, zone: 'build' }] }), name, 0), 'wrong-zone');
  },
  'Coruscant Shuttle'(t, name) {
    const deck = ['Barge', 'Yoda (J)', "Anakin's Starfighter (A)", 'Jedi Piloting'];
    const table = deploying(name, deck).choose('yes');
    t.same(table.options(), ['rots-72', 'rots-70'], 'a Jedi by its type line, not by its name');
    t.same([gained(table.choose('rots-70')), table.dark.deckCount], [['Yoda (J)'], 3]);
    t.match(table.events('cards-taken'), [{ from: 'deck', cards: [{ name: 'Yoda (J)' }] }]);
    t.same(gained(deploying(name, deck).choose('no')), []);
    t.equal(deploying(name, deck, ' to build').asking, 'dark build');
  },
  'Recusant-Class Light Destroyer'(t, name) {
    const deck = ['Barge', 'Wagon', 'Wagon', 'Cart', 'Clerk'];
    const table = deploying(name, deck).choose('yes').choose('mode-1');
    t.same(table.options(), ['test-cart', 'test-wagon', 'test-wagon:2']);
    t.same([gained(table.choose('test-wagon', 'test-wagon:2')), table.dark.deckCount], [['Wagon', 'Wagon'], 3]);
    t.same(gained(deploying(name, deck).choose('no')), []);
  },
  'Republic Fighter Wing': all(
    standing(
      {
        'Republic Fighter Wing': '50/6/8',
        'V-wing Clone Starfighter': '50/3/2',
        'ARC-170 Starfighter': '50/2/2',
        'AT-RT': '20/4/4',
      },
      { 'Droid Tri-Fighter': '70/2/2' },
    ),
    (t, name) => t.equal(building({ units: [name, { name: 'Barge', zone: 'build' }] }).stats(name), '50/4/8'),
  ),
  'Separatist Fleet'(t, name) {
    const units = [{ name, damage: 3 }];
    const fitting = [
      'Buzz Droid',
      'Commerce Guild Droid 81-X',
      'Techno Union Interceptor',
      'IBC Hailfire Droid',
      'Droid Security Escort',
    ];
    const table = inSpace({ units, discard: ['Barge', ...fitting] }).do(`activate ${name} 0`);
    t.same(table.options(), fitting);
    table.choose('Buzz Droid', 'IBC Hailfire Droid');
    t.same(
      [damage(table, name), names(table.dark.removed), table.dark.discard.length],
      [[2], ['Buzz Droid', 'IBC Hailfire Droid'], 4],
    );
    t.equal(inSpace({ units, discard: ['Barge', 'Buzz Droid'] }).asking, 'light unit-turn', 'one card does not pay');
  },
  'Theta-Class Shuttle'(t, name) {
    const table = inSpace({ units: [name, 'Barge'], discard: ['Clerk', 'Wagon', 'Cook'] }).do(`activate ${name} 1`);
    t.same(table.options(), ['Clerk', 'Cook']);
    table.choose('Cook');
    t.same([names(table.dark.hand), names(table.dark.discard)], [['Cook'], ['Clerk', 'Wagon', name]]);
    t.equal(inSpace({ units: [name], discard: ['Wagon'] }).asking, 'light unit-turn', 'it needs a Character to take');
    t.equal(inSpace({ units: [{ name, zone: 'build' }, 'Barge'], discard: ['Clerk'] }).asking, 'light unit-turn');
  },
  'Venator-Class Destroyer'(t, name) {
    t.same(statsAt(name, 0, 3), ['30/5/4', '30/8/4']);
  },
  'Droid Missiles'(t, name) {
    const light = {
      force: 4,
      hand: ['Force Dodge'],
      units: ['Barge', 'Wagon', { name: 'Skiff', zone: 'build' as const }],
    };
    const table = stage({ at: 'space', dark: { units: [name, 'Scow'] }, light }).do(`activate ${name} 0`);
    t.same(table.options(), ['Scow', 'Barge']);
    t.same([damage(table.choose('Barge'), 'Barge'), names(table.dark.discard), diceRolled(table)], [[3], [name], []]);
    t.equal(whyNot(building({ units: [name] }, light), name, 0), 'wrong-timing');
  },
  'Hardcell-Class Transport'(t, name) {
    const table = settled(
      building({ buildPoints: 2, units: [name], deck: ['Wagon', 'Cart', 'Clerk'] }).do(`activate ${name} 1`),
    );
    t.same([gained(table), table.dark.buildPoints, whyNot(table, name, 1)], [['Wagon', 'Cart'], 1, 'already-used']);
    t.equal(table.passTo('dark discard').state.step, 'space');
    t.same(names(table.choose('Cart').dark.discard), ['Cart']);
    t.equal(whyNot(building({ units: [name] }), name, 1), 'not-enough-build-points');
  },
  'Naboo Star Skiff'(t, name) {
    const deck = [name, 'Padme Amidala (G)', 'Clerk'];
    const table = deploying(name, deck).choose('yes');
    t.same(table.options(), ['rots-26']);
    table.choose('rots-26');
    t.match(table.view(1).sides[0], { deckCount: 2, building: [{ name: 'Padme Amidala (G)', counters: 1 }] });
    t.same(deploying(name, deck).choose('no').dark.building, []);
  },
  'Techno Union Interceptor': all(
    standing({ 'Techno Union Interceptor': '50/4/4', 'AT-RT': '20/4/4' }, { 'ARC-170 Starfighter': '50/2/2' }),
    standing({ 'Techno Union Interceptor': '40/3/3', 'ARC-170 Starfighter': '50/2/2' }),
    (t, name) => {
      const table = building({
        units: [
          { name, damage: 3 },
          { name: 'Barge', zone: 'build' },
        ],
      }).do('move Barge');
      t.same(names(table.dark.discard), [name], 'company takes away the health that kept it in play');
    },
  ),
  "Anakin's Starfighter (A)"(t, name) {
    const table = building({ buildPoints: 1, units: [name, 'Barge'], equipment: ['Engine Upgrade'] });
    t.notOk(can(table, 'attach Engine Upgrade on Barge'));
    table.do(`attach Engine Upgrade on ${name}`);
    t.same([table.stats(name), table.dark.buildPoints], ['80/3/3', 0]);
  },
  'Buzz Droid'(t, name) {
    const clinging = buzzing().passTo('dark untap').choose().passTo('light unit-turn');
    t.same([damage(clinging, 'Barge'), clinging.unit(name).tapped], [[1], true]);
    const free = buzzing().passTo('dark untap').choose(name).passTo('dark unit-turn');
    t.same([damage(free, 'Barge'), free.unit(name).tapped], [[0], false]);
    t.same(damage(inSpace({ units: [{ name, tapped: true }] }), 'Raider'), [0], 'it has attacked nothing yet');
  },
  'Coruscant Emergency ship'(t, name) {
    const light = { units: ['Rider', 'Rider'] };
    const table = stage({ at: 'ground', dark: { units: [name, 'Wagon'] }, light, rolls: copies(10, 4) });
    table.do('attack Rider > Wagon', `activate ${name} 0`);
    t.same(damage(table, 'Wagon'), [3]);
    t.same(damage(table.do('attack Rider #2 > Wagon'), 'Wagon'), [8], 'once a turn');
    t.same(damage(inSpace({ units: [name, 'Barge'] }, [4]).do('attack Raider > Barge'), 'Barge'), [1]);
  },
  'TF Battle Droid Army'(t, name) {
    t.same(statsAt(name, 0, 7), ['20/10/10', '20/3/10']);
  },
  'V-wing Clone Starfighter'(t, name) {
    const table = inSpace({ units: [name, 'Barge'], deck: ['Wagon', 'Cart'] }, [4, 4]).do(`attack Raider > ${name}`);
    t.same([names(table.dark.hand), names(table.dark.discard)], [['Wagon'], [name]]);
    const resting = building({ units: ['Mas Amedda (A)', { name, zone: 'build', damage: 1 }], deck: ['Wagon'] });
    settled(resting.do('activate Mas Amedda (A) 1').choose(name));
    t.same([gained(resting), names(resting.dark.discard)], [[], [name]]);
  },
});

ruling('Recusant-Class Light Destroyer takes two cards if there are two, and one if there is one', (t) => {
  const searching = (deck: string[]) =>
    deploying('Recusant-Class Light Destroyer', deck).choose('yes').choose('mode-0');
  t.equal(searching(['Barge', 'Scow']).refusal({ type: 'choose', options: ['test-barge'] }), 'invalid-choice');
  t.same(gained(searching(['Barge', 'Wagon']).choose('test-barge')), ['Barge']);
});

ruling('the two cards that mend Separatist Fleet need not be of one kind', (t) => {
  const dark = {
    units: [{ name: 'Separatist Fleet', damage: 3 }],
    discard: ['Buzz Droid', 'Techno Union Interceptor'],
  };
  t.same(damage(inSpace(dark).do('activate Separatist Fleet 0'), 'Separatist Fleet'), [2]);
});

ruling('Separatist Fleet is mended once a turn', (t) => {
  const dark = {
    units: [{ name: 'Separatist Fleet', damage: 3 }],
    discard: copies(4, 'Buzz Droid'),
    hand: ['Surge of Strength'],
    force: 4,
  };
  const table = inSpace(dark).do('activate Separatist Fleet 0').choose('Buzz Droid', 'Buzz Droid #2');
  t.equal(whyNot(table, 'Separatist Fleet', 0), 'already-used');
  t.equal(whyNot(table.do('pass', 'attack Raider > Separatist Fleet'), 'Separatist Fleet', 0), 'already-used');
});

ruling('Buzz Droid clings to the unit against which it rolled, not the one that it first picked', (t) => {
  const table = buzzing({ units: ['Barge', 'Escort'] }).do('activate Escort 0');
  table.passTo('dark untap').choose().passTo('light unit-turn');
  t.same(damage(table, 'Barge', 'Escort'), [0, 1]);
});
