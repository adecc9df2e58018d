import { names, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { can, damage, diceRolled, prop, ruling, whyNot } from '../props.js';
import { hurt, resting, statsOf } from '../units.js';
import {
  among,
  answering,
  declaring,
  doing,
  faceDown,
  fighting,
  hand,
  hits,
  offered,
  opening,
  preparing,
  prices,
  resolved,
  striking,
  taking,
  tappedLater,
  targets,
  using,
} from './scenes.js';

const DECK = ['Barge', 'Scow', 'Wagon', 'Cart', 'Clerk'];

/** It taps to discard so many cards from either deck, in the build step or in place of its attack. */
function milling(discarded: string[]): CardTest {
  return (t, name) => {
    const own = doing(preparing({ units: [name], deck: DECK }), `activate ${name} 0`, 'mode-0');
    t.same([names(own.dark.discard), own.unit(name).tapped], [discarded, true]);
    const table = fighting('ground', { units: [name] }, { units: ['Beast'], deck: DECK });
    t.equal(whyNot(table, name, 0), 'wrong-timing');
    doing(table.passTo('unit-turn'), `activate ${name} 0`, 'mode-1');
    t.same([names(table.light.discard), diceRolled(table)], [discarded, []]);
  };
}

eachCard('esb', among('ground'), {
  'AT-AT Assault Group'(t, name) {
    const table = using(opening({ units: [name], hand: ['Zap'] }), 'Zap', name);
    t.same(damage(doing(table, `activate ${name} 0`), name), [2]);
  },
  'Blizzard Force AT-ST'(t, name) {
    const table = fighting('ground', { units: [name], deck: ['Barge', 'Hoth System'] }, { units: ['Cart'] });
    t.same(offered(declaring(table, `${name} > Cart`)), ['Hoth System']);
    t.same(hand(taking(table).dark), ['Hoth System']);
  },
  'Snowtrooper Elite Squad'(t, name) {
    const zapped = (units: SidePlan['units']) =>
      using(opening({ units: [hurt(name, 1)], hand: ['Zap'] }, { units }), 'Zap', name);
    t.match(zapped(['Darth Vader (J)']).unit(name), { zone: 'build', damage: 0 });
    t.equal(zapped([resting('Darth Vader (J)')]).find(name), undefined);
    const away = opening({ units: [resting(name), 'Darth Vader (J)'], hand: ['Doom'] });
    t.equal(using(away, 'Doom', name).find(name), undefined, 'in the build zone');
  },
  'Echo Base'(t, name) {
    const attacked = (unit: string) =>
      declaring(
        fighting('ground', { units: [name, 'Sled', 'Wagon', 'Partisan'] }, { units: ['Rider'] }, hits(5)),
        `Rider > ${unit}`,
      );
    t.same(statsOf(attacked('Sled'), name, 'Sled', 'Wagon', 'Partisan'), ['10/8/10', '20/4/20', '10/3/20', '10/3/20']);
    t.same(damage(resolved(answering(attacked('Sled'), 'yes')), name, 'Sled'), [5, 0]);
    t.same(damage(resolved(answering(attacked('Sled'), 'no')), name, 'Sled'), [0, 5]);
    t.same(damage(resolved(attacked('Wagon')), name, 'Wagon'), [0, 5]);
  },
  "Luke's Snowspeeder (A)"(t, name) {
    const left = (units: SidePlan['units']) =>
      using(opening({ force: 5, units, hand: ['Doom'] }), 'Doom', name).dark.force;
    t.same([left([name]), left([resting(name)])], [1, 5]);
  },
  "Wedge's Snowspeeder (A)"(t, name) {
    const followed = (die: number, target: string) => {
      const table = fighting(
        'ground',
        { units: [name, 'Wagon'] },
        { units: ['Cart', 'Beast'] },
        { rolls: [die, 1, 1] },
      );
      return damage(striking(striking(table, `${name} > Cart`), `Wagon > ${target}`), 'Cart', 'Beast');
    };
    t.same(followed(4, 'Cart'), [4, 0]);
    t.same(followed(4, 'Beast'), [1, 0]);
    t.same(followed(3, 'Cart'), [0, 0]);
  },
  'Anti-Infantry Laser Battery'(t, name) {
    const dice = (unit: string) =>
      diceRolled(striking(fighting('ground', { units: [name] }, { units: [unit] }), `${name} > ${unit}`));
    t.same([dice('Platoon'), dice('Cart')], [[5], [1]]);
  },
  'Rebel Troop Cart'(t, name) {
    t.same(prices({ units: [name] }, ['Sled', 'Wagon', 'Partisan']), [3, 4, 4]);
    t.same(prices({ units: [name] }, ['Sled'], 'light'), [3]);
  },
  'Tauntaun Mount'(t, name) {
    const table = doing(
      opening({ units: [name, 'Partisan', 'Clerk', 'Sled'] }, { units: ['Partisan'] }),
      `activate ${name} 0`,
    );
    t.same(
      [statsOf(table, 'Partisan', 'Clerk', 'Sled'), table.unit(name).tapped],
      [['30/5/20', '10/3/20', '10/3/20'], true],
    );
  },
  'Bespin Twin-Pod Cloud Car'(t, name) {
    const after = (answer: string) => {
      const table = answering(fighting('ground', { units: [name] }, { force: 3 }), answer);
      return [table.unit(name).tapped, table.light.force];
    };
    t.same([...after('pay'), ...after('decline')], [true, 1, false, 3]);
  },
  Dragonsnake: milling(['Barge', 'Scow', 'Wagon', 'Cart']),
  Bogwing: milling(['Barge', 'Scow']),

  'All Terrain Troop Transport'(t, name) {
    const cards = [{ ...prop('Legion', 'ground', 'Stormtrooper'), cost: 5 }];
    const table = opening(
      { units: [name], hand: ['Platoon', 'Snowtrooper Guard', 'Legion', 'Wagon'] },
      { units: ['Cook'] },
      { cards },
    );
    t.same(doing(table, `activate ${name} 1`).options(), ['Platoon', 'Snowtrooper Guard']);
    t.equal(answering(table, 'Snowtrooper Guard').unit('Snowtrooper Guard').zone, 'character');
    t.same(tappedLater(table, name), [true, false]);
  },
  'Rebel Hoth Army'(t, name) {
    const table = doing(
      preparing({ building: [[name, 6]], deck: ['Hoth System', 'Hoth Icefields', 'Wagon'] }),
      `deploy ${name}`,
    );
    t.same(offered(table), ['Hoth Icefields']);
    t.same(faceDown(taking(table).dark), ['Hoth Icefields 1']);
  },
  'Shield Generator'(t, name) {
    const bomber = 'TIE Bomber EX-1-8';
    const exposed = (units: SidePlan['units']) => targets(fighting('space', { units }, { units: [bomber] }), bomber);
    t.same(exposed(['Barge', 'Wagon', name]), ['Barge']);
    t.same(exposed(['Barge', 'Wagon', resting(name)]), ['Barge', 'Wagon']);
    t.same(targets(fighting('ground', { units: [name] }, { units: ['Rider'] }), 'Rider'), [name]);
  },
  'Snowspeeder Rogue Ten'(t, name) {
    const table = fighting('ground', { units: [name] }, { units: ['Strider', resting('Strider'), 'Cart'] }).passTo(
      'unit-turn',
    );
    t.same(doing(table, `activate ${name} 0`).options(), ['Strider', 'Strider #2']);
    t.same([damage(answering(table, 'Strider #2'), 'Strider #2'), tappedLater(table, name)], [[4], [true, false]]);
  },
  'Snowspeeder Squad'(t, name) {
    const table = doing(opening({ units: ['Sled', 'Sled', 'Wagon'], discard: [name] }), `activate ${name} 0`);
    t.same(
      [names(table.dark.units), names(table.dark.discard)],
      [
        ['Wagon', name],
        ['Sled', 'Sled'],
      ],
    );
    t.equal(whyNot(opening({ units: ['Sled', resting('Sled'), 'Wagon'], discard: [name] }), name, 0), 'cannot-pay');
    t.equal(whyNot(opening({ units: ['Sled', 'Sled', name] }), name, 0), 'wrong-zone');
  },
  'Antivehicle Laser Cannon'(t, name) {
    const facing = () => fighting('ground', { units: [name] }, { units: ['Platoon', 'Cart'] });
    t.same(targets(facing(), name), ['Cart']);
    t.same(tappedLater(striking(facing(), `${name} > Cart`), name), [true, false]);
    t.same(tappedLater(facing(), name), [false, false]);
  },
  Tauntaun(t, name) {
    const zapped = (unit: string, counters: number) =>
      using(opening({ units: [name, hurt(unit, counters)], hand: ['Zap', 'Block'] }), 'Zap', unit);
    const table = doing(zapped('Clerk', 15), `activate ${name} 0`);
    t.same([damage(table, 'Clerk'), table.find(name)], [[15], undefined]);
    t.same(
      [whyNot(zapped('Clerk', 14), name, 0), whyNot(zapped('Wagon', 15), name, 0)],
      ['condition-not-met', 'nothing-to-affect'],
    );
  },
  Wampa(t, name) {
    const table = fighting('ground', { units: [name, 'Wagon', 'Clerk'] }, { units: ['Cart'] }).passTo('unit-turn');
    t.same(table.choices(), [`attack ${name} > Wagon`, `attack ${name} > Cart`]);
    t.same(fighting('dark-retreat', { units: [name, 'Wagon'] }).choices(), ['retreat Wagon', 'pass']);
    const hungry = fighting('ground', { units: [name, 'Wagon'] }, {}, hits(6));
    t.same(damage(striking(hungry, `${name} > Wagon`), 'Wagon'), [6]);
  },
});

ruling('the AT-AT Assault Group takes a Walker pilot', (t) => {
  t.ok(can(preparing({ units: ['AT-AT Assault Group', 'AT-AT Driver'] }), 'board AT-AT Driver on AT-AT Assault Group'));
});

ruling('a Blizzard Force AT-ST with nothing to attack finds no Location', (t) => {
  const table = fighting('ground', { units: ['Blizzard Force AT-ST'], deck: ['Hoth System'] }).passTo('character');
  t.same([table.unit('Blizzard Force AT-ST').tapped, table.dark.deckCount], [true, 1]);
});

ruling('a Snowtrooper Elite Squad that retreats in place of paying a cost buys nothing', (t) => {
  const dark = { units: ['Lando Calrissian (C)', 'Snowtrooper Elite Squad'], hand: ['Zap'] };
  const table = using(opening(dark, { units: ['Darth Vader (J)'] }), 'Zap', 'Lando Calrissian (C)');
  doing(table, 'activate Lando Calrissian (C) 0');
  t.same([table.unit('Snowtrooper Elite Squad').zone, table.find('Lando Calrissian (C)')], ['build', undefined]);
});

ruling('a Wampa that is alone attacks nothing', (t) => {
  t.same(diceRolled(fighting('ground', { units: ['Wampa'] }).passTo('character')), []);
});
