import type { Card } from '../../../../src/tcg/model/card.js';
import { always, discarded, heal, modify, replace, status } from '../../../../src/tcg/vocabulary/index.js';
import { names, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { building, can, damage, prop, ruling, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import { hurt, resting, tapped } from '../units.js';
import { declared, fighting, hurrying, outcome, resolved, slain, use } from './shared.js';

const weakSpot: CardTest = (t, name) => {
  const dealt = (attacker: string, defender: string) => {
    const cards = [{ ...prop('Dart', 'space', 'Starfighter'), speed: 90 }];
    const table = declared(
      'space',
      `${attacker} > ${defender}`,
      { units: [name, 'Barge'] },
      { units: [attacker] },
      { rolls: [6], cards },
    );
    return damage(resolved(table), defender);
  };
  t.same([dealt('Dart', name), dealt('Dart', 'Barge'), dealt('Raider', name)], [[4], [1], [1]]);
};

const twoPilots: CardTest = (t, name) => {
  const table = building({ units: [name, 'Han Solo (B)', 'Chewbacca (C)', 'Luke Skywalker (G)'] });
  table.do(`board Han Solo (B) on ${name}`, `board Chewbacca (C) on ${name}`);
  t.notOk(can(table, `board Luke Skywalker (G) on ${name}`), 'there is no room for a third');
  table.passTo('dark retreat').do(`retreat ${name}`);
  t.equal(table.unit(name).pilots.length, 2, 'both stay aboard in the build zone');
};

function falconDamage(pilots: string[]): number[] {
  const name = 'Millennium Falcon (B)';
  const table = fighting('battle-start', { units: [{ name, damage: 3, pilots }] });
  if (pilots.length > 0) table.choose('yes');
  return damage(table.passTo('dark open-chance'), name);
}

/** A Starfighter with two pilots is destroyed beside an Escape Pod. */
function wrecked(more: SidePlan = {}, cards: Card[] = []): Scene {
  const units = [
    { name: 'Skiff', damage: 19, pilots: ['R2-X2 (A)', 'Jek Porkins (A)'] },
    'Escape Pod',
    ...(more.units ?? []),
  ];
  return slain('space', 'Skiff', { units }, { cards });
}

function landing(): Scene {
  const name = 'Imperial Landing Craft';
  return building({ building: [[name, 6]] }, { units: ['Wagon', 'Cart', 'Clerk'] }).do(`deploy ${name}`);
}

function stampede(force: number): Scene {
  const dark = { units: ['Untamed Ronto', 'Cart', 'Clerk'] };
  return declared('ground', 'Untamed Ronto > Wagon', dark, { force, units: ['Wagon'] }, { rolls: [4, 4] });
}

eachCard('boy', ofType('space', 'ground'), {
  'Death Star (A)': weakSpot,
  'Death Star (B)': all(weakSpot, (t, name) => {
    const table = building({
      buildPoints: 1,
      units: [name],
      deck: ['X-wing Red Ten', 'TIE Fighter DS-73-5', 'Juggernaut'],
    });
    t.same(use(table, `activate ${name} 1`).options(), ['boy-98']);
    t.same([names(table.choose('boy-98').dark.hand), table.dark.buildPoints], [['Riddle', 'TIE Fighter DS-73-5'], 0]);
  }),
  'Death Star (C)': all(weakSpot, (t, name) => {
    const table = fighting('space', { units: [name, 'Wagon', 'Clerk'] }, { units: ['Cart'] }).passTo('unit-turn');
    use(table, `activate ${name} 1`);
    t.same(
      [names(table.dark.discard), names(table.light.discard), table.unit(name).tapped],
      [['Wagon'], ['Cart'], true],
    );
  }),
  'Imperial Landing Craft'(t) {
    const table = landing();
    t.same(table.options(), ['Wagon', 'Cart']);
    t.same(damage(table.choose('Wagon'), 'Wagon'), [0]);
    t.same(damage(table.passTo('space'), 'Wagon', 'Cart'), [2, 0]);
  },
  'Millennium Falcon (A)': all(twoPilots, (t, name) => {
    const table = use(building({ buildPoints: 3, units: [hurt(name, 3)] }), `activate ${name} 2`);
    t.same(table.options(), ['0', '1', '2', '3']);
    t.same([damage(resolved(table.choose('2')), name), table.dark.buildPoints], [[1], 1]);
  }),
  'Millennium Falcon (B)': all(twoPilots, (t) =>
    t.same([falconDamage(['Han Solo (B)']), falconDamage([])], [[2], [3]]),
  ),
  'Millennium Falcon (C)': twoPilots,
  'Corellian Corvette'(t, name) {
    const table = use(building({ units: [name] }), `activate ${name} 0`);
    t.same([table.dark.buildPoints, table.unit(name).tapped], [1, true]);
  },
  'Chariot Light Assault Vehicle'(t, name) {
    const table = declared(
      'ground',
      'Rider > Wagon',
      { units: [name, 'Rider'] },
      { units: ['Wagon'] },
      { rolls: [3, 3] },
    );
    resolved(use(table, `activate ${name} 0`));
    t.same([damage(table, 'Wagon'), table.unit(name).tapped, table.keywords('Rider')], [[2], true, {}]);
    const inSpace = declared('space', 'Raider > Barge', { units: [name, 'Raider'] }, { units: ['Barge'] });
    t.equal(whyNot(inSpace, name, 0), 'condition-not-met');
  },
  'Imperial Dewback'(t, name) {
    const cards = [{ ...prop('Picket', 'ground'), side: 'light' as const }];
    t.same(
      [outcome('ground', name, 'Wagon'), outcome('ground', name, 'Picket', cards)],
      [
        [6, 2],
        [2, 2],
      ],
    );
  },
  'Mobile Command Base'(t, name) {
    const table = building(
      { units: [name, 'Chief Bast (A)', 'Clerk', 'Juggernaut'] },
      { units: ['Death Star Trooper'] },
    );
    t.same(
      ['Chief Bast (A)', 'Clerk', 'Juggernaut', 'Death Star Trooper'].map((unit) => table.keywords(unit)),
      [{ stun: 2 }, {}, {}, {}],
    );
  },
  "Luke's Skyhopper (A)"(t, name) {
    const forceWith = (pilots: string[]) => fighting('battle-start', { units: [{ name, pilots }] }).dark.force;
    t.same([forceWith(['Anakin Skywalker (I)']), forceWith([])], [1, 0]);
  },
  'Jawa Crawler'(t, name) {
    const table = use(
      building({ units: [name], hand: ['Clerk'], deck: ['Cook', 'Monk', 'Cart'] }),
      `activate ${name} 0`,
    );
    table.choose('Clerk', 'Cook', 'Monk');
    t.same(
      [names(table.dark.hand), table.dark.deckCount, table.unit(name).tapped],
      [['Riddle'], 1, true],
      'the new cards may go too',
    );
  },
  'Tatooine Hangar'(t, name) {
    const started: SidePlan['building'] = [
      ['Barge', 3],
      ['Scow', 2],
      ['Wagon', 3],
    ];
    const table = building({ units: [name], building: started }, { building: [['Skiff', 3]], autoPass: false });
    t.same(
      ['Barge', 'Scow', 'Wagon'].map((unit) => can(table, `deploy ${unit}`)),
      [true, false, false],
    );
    t.notOk(can(table.passTo('light build'), 'deploy Skiff'));
  },
  'Tusken Raider Squad'(t, name) {
    const cards = ['Sled', 'Sledge', 'Skid'].map((each) => prop(each, 'ground', 'Speeder'));
    const table = fighting(
      'ground',
      { units: [name, 'Sled'] },
      { units: ['Sledge', tapped('Skid'), 'Wagon'] },
      { cards },
    );
    t.same(use(table.passTo('unit-turn'), `activate ${name} 0`).options(), ['Sled', 'Sledge']);
    t.same([table.choose('Sledge').unit('Sledge').tapped, table.unit(name).tapped], [true, true]);
  },
  'Tusken War Party'(t, name) {
    const table = slain('ground', name, { hand: ['Clerk'] }).choose('cost-0');
    t.same([names(table.dark.hand), names(table.dark.discard)], [[name], ['Clerk']]);
    t.same(names(slain('ground', name, { hand: ['Clerk'] }).choose('decline').dark.discard), [name]);
    t.match(slain('ground', name), { asking: 'dark open-chance', dark: { handCount: 0 } });
  },
  'Untamed Ronto'(t, name) {
    const table = stampede(2).choose('pay');
    t.same([table.seat, table.options()], [1, [name, 'Cart', 'Wagon']]);
    t.same([damage(resolved(table.choose('Cart')), 'Cart', 'Wagon'), table.light.force], [[2, 0], 0]);
    t.same(damage(resolved(stampede(2).choose('decline')), 'Cart', 'Wagon'), [0, 2]);
  },
  'Womp Rat'(t, name) {
    const table = building({ building: [[name, 3]] }, { hand: ['Clerk', 'Cook'] }).do(`deploy ${name}`);
    t.equal(table.asking, 'light discard');
    t.same(names(table.choose('Cook').light.discard), ['Cook']);
  },

  'Escape Pod'(t, name) {
    const table = wrecked().choose('yes');
    t.match(table.unit('R2-X2 (A)'), { zone: 'build', tapped: false });
    t.same(names(table.dark.discard), [name, 'Skiff', 'Jek Porkins (A)'], 'it holds one pilot');
    t.same(names(wrecked().choose('no').choose('yes').dark.units), ['Jek Porkins (A)']);
    t.same(names(wrecked().choose('no').choose('no').dark.units), [name]);
    const units = [name, { name: 'Gondola Speeder', pilots: ['Anakin Skywalker (I)'] }];
    t.same(names(slain('ground', 'Gondola Speeder', { units }).dark.units), [name], 'it serves Space alone');
  },
  "Luke's Speeder (B)": hurrying(0, 'Clerk', 'Wagon', 1),
  'Rebel Armored Freerunner'(t, name) {
    const firing = () =>
      use(
        fighting('ground', { units: [name] }, { units: ['Wagon', 'Cart', 'Clerk'] }).passTo('unit-turn'),
        `activate ${name} 0`,
      );
    t.same(firing().options(), ['Wagon', 'Cart']);
    t.same(damage(resolved(firing().choose('Cart').choose('Wagon')), 'Wagon', 'Cart'), [1, 2]);
    t.same(damage(resolved(firing().choose('Cart').choose()), 'Wagon', 'Cart'), [0, 3], 'one unit may take it all');
  },
});

ruling('Death Star (C) is held back by a unit in the Space arena, and not by one in the build zone', (t) => {
  const name = 'Death Star (C)';
  const facing = (light: SidePlan) => fighting('space', { units: [name] }, light).passTo('unit-turn');
  t.equal(whyNot(facing({ units: ['Barge'] }), name, 1), 'condition-not-met');
  const table = facing({
    units: [resting('Barge'), resting('Cart'), { name: "Luke's Skyhopper (A)", pilots: ['Anakin Skywalker (I)'] }],
  });
  t.same(names(use(table, `activate ${name} 1`).light.discard), ["Luke's Skyhopper (A)", 'Anakin Skywalker (I)']);
});

ruling('a second pilot brings Millennium Falcon (B) no second repair', (t) => {
  t.same(falconDamage(['Han Solo (B)', 'Chewbacca (C)']), [2]);
});

ruling('a unit that retreats escapes Imperial Landing Craft', (t) => {
  const table = landing().choose('Wagon').passTo('light retreat').do('retreat Wagon');
  t.same(damage(table.passTo('space'), 'Wagon', 'Cart'), [0, 0]);
});

ruling('Chariot Light Assault Vehicle is tapped by its own attack, and so cannot aid it', (t) => {
  const name = 'Chariot Light Assault Vehicle';
  t.equal(
    whyNot(declared('ground', `${name} > Wagon`, { units: [name] }, { units: ['Wagon'] }), name, 0),
    'unit-tapped',
  );
});

ruling('Untamed Ronto can be turned on itself', (t) => {
  t.same(damage(resolved(stampede(2).choose('pay').choose('Untamed Ronto')), 'Untamed Ronto', 'Wagon'), [2, 0]);
});

ruling('Escape Pod stays put when the unit is saved from its discard', (t) => {
  const cards = [
    prop('Tug', 'space', '', always(replace(discarded({ kinds: ['Starfighter'] }), heal('subject', 'all')))),
  ];
  const table = wrecked({ units: ['Tug'] }, cards);
  t.same([table.asking, names(table.dark.discard), table.unit('Skiff').pilots.length], ['dark open-chance', [], 2]);
});

ruling('Death Star (C) is held back even by a unit that holds no arena', (t) => {
  const name = 'Death Star (C)';
  const cards = [prop('Buoy', 'space', '', always(modify('self', status('holds-no-arena'))))];
  const table = fighting('space', { units: [name] }, { units: ['Buoy'] }, { cards }).passTo('unit-turn');
  t.equal(whyNot(table, name, 1), 'condition-not-met');
});
