import { copies, names, type SidePlan } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { building, damage, ruling, settled, whyNotCard } from '../props.js';
import { areTapped, hurt, resting, statsOf, tapped } from '../units.js';
import { atRest, battleIn, buildStep, completed, countersFor, inOrder, nextTurn, offered, repairs } from './tables.js';

/** Dark marks a Clerk that one hit will finish, attacks, and starts the next turn with a roll of 1. */
function pointsAfterHunting(prey: string): number {
  const light = { units: [hurt('Clerk', 19), hurt('Cook', 19), resting('Monk')] };
  const table = completed("Jabba's Death Mark", { units: ['Thug'] }, light, [4]).passTo('dark choose-units');
  return nextTurn(table.choose('Clerk').passTo('dark unit-turn').do(`attack Thug > ${prey}`)).dark.buildPoints;
}

eachCard('ras', ofType('mission', 'location'), {
  'Call for Hunters'(t, name) {
    const table = completed(name, { units: ['Clerk', 'Wagon'], deck: ['Barge', ...copies(5, 'Tracker')] });
    t.same([areTapped(table, 'Clerk', 'Wagon'), table.options().length], [[true, false], 4]);
    t.same(names(table.choose(...table.options()).dark.hand), ['Riddle', ...copies(4, 'Tracker')]);
    t.equal(
      whyNotCard(buildStep({ units: [tapped('Clerk'), resting('Cook')], building: [[name, 2]] }), name),
      'cannot-pay',
    );
  },
  "Falcon's Needs"(t, name) {
    const table = completed(name, {}, { buildPoints: 3, autoPass: false, units: ['Barge'] }).passTo('light-build');
    t.equal(inOrder(table).choose('cost-0').light.buildPoints, 1);
    t.same(
      areTapped(inOrder(nextTurn(table).passTo('light-build')), 'Barge'),
      [true],
      'it lasts, and 1 point will not do',
    );
  },
  "Jabba's Death Mark": (t) => t.same([pointsAfterHunting('Clerk'), pointsAfterHunting('Cook')], [6, 1]),
  'Lando System?'(t, name) {
    const table = completed(name, { deck: ['Barge', 'Kessel System'] });
    t.same(table.options(), ['ras-52']);
    t.same(names(table.choose('ras-52').dark.hand), ['Riddle', 'Kessel System']);
  },

  'Dantooine System'(t, name) {
    const dark = { locations: [name], units: [tapped('Barge'), 'Scow'], hand: ['Rouse'] };
    const table = battleIn('space', dark, { units: ['Raider'] }).do(`activate ${name} 0`, 'play-card Rouse');
    t.same([names(table.dark.discard), areTapped(table, 'Barge')], [[name, 'Rouse'], [false]]);
    t.same(offered(table, 'attack'), ['attack Raider > Scow'], 'untapping does not end the protection');
  },
  'Trash Compactor'(t, name) {
    const table = battleIn(
      'character',
      { locations: [name], units: ['Clerk', 'Wagon'] },
      { units: ['Dodger', resting('Cook')] },
    );
    t.same(damage(table, 'Clerk', 'Dodger', 'Wagon', 'Cook'), [1, 1, 0, 0]);
  },
  'Death Star Control Room'(t, name) {
    const table = atRest({ locations: [name], units: ['Barge', 'Wagon'] }, { units: ['Scow'] });
    t.same(
      ['Barge', 'Wagon', 'Scow'].map((unit) => table.keywords(unit)),
      [{ accuracy: 1 }, {}, {}],
    );
  },
  'Holoprojection Chamber'(t, name) {
    const side = { locations: [name] };
    t.same(
      [countersFor("Falcon's Needs", side), countersFor('Clerk', side), countersFor("Falcon's Needs", {}, side)],
      [1, 4, 2],
    );
  },
  'Lars Homestead'(t, name) {
    const side = { locations: [name] };
    t.same(
      ['Boba Fett (D)', 'Boba Fett (C)', 'Kessel System'].map((card) => countersFor(card, side)),
      [4, 6, 2],
    );
    t.equal(countersFor('Boba Fett (D)', {}, side), 5);
  },
  "Luke's Garage"(t, name) {
    const table = buildStep({ locations: [name], units: ['Clerk', hurt('Barge', 5)] }, { units: ['Wagon'] });
    t.same(offered(table, 'activate'), ['activate Clerk 0']);
    repairs(t, table, 'Clerk', 0);
  },
  'Kessel System'(t, name) {
    const table = buildStep({ locations: [name], units: ['Clerk', 'Barge'] });
    t.same(offered(table, 'activate'), ['activate Clerk 0']);
    t.same([settled(table.do('activate Clerk 0')).dark.buildPoints, areTapped(table, 'Clerk')], [1, [true]]);
  },
  'Ord Mantell System'(t, name) {
    const side = { locations: [name] };
    t.same([countersFor('Tracker', side), countersFor('Clerk', side), countersFor('Tracker', {}, side)], [3, 4, 4]);
  },
  'Streets of Tatooine'(t, name) {
    const dark = { force: 1, locations: [name], units: ['Barge', 'Wagon', 'Partisan', 'Clerk'] };
    const table = battleIn('ground', dark, { units: ['Rider'] });
    t.same(offered(table, 'activate'), ['activate Wagon 0', 'activate Clerk 0']);
    t.same([table.do('activate Wagon 0').unit('Wagon').zone, table.dark.force], ['build', 0]);
  },
  'Tatooine Desert'(t, name) {
    const side = { locations: [name] };
    t.same([countersFor('Beast', side), countersFor('Beast', {}, side), countersFor('Wagon', side)], [3, 3, 4]);
    const table = atRest({ ...side, units: ['Rider', 'Thug'] }, { units: ['Bantha Herd', 'AT-AT'] });
    t.same(statsOf(table, 'Rider', 'Thug', 'Bantha Herd', 'AT-AT'), ['70/5/20', '90/5/20', '20/3/4', '20/4/5']);
  },
  'Take a Prisoner'(t, name) {
    const deck = ['Barge', 'Cook', ...copies(3, 'Boba Fett (C)'), ...copies(2, 'Boba Fett (D)')];
    const table = completed(name, {}, { deck });
    t.same(table.options(), ['ras-75', 'ras-76', 'test-cook']);
    t.same([table.choose('ras-75').options(), table.prompt?.max], [['ras-75', 'ras-75:2', 'ras-76', 'ras-76:2'], 3]);
    t.match(table.choose('ras-75', 'ras-76', 'ras-76:2').light, { deckCount: 3, discard: { length: 4 } });
  },
  "2-1B's Touch"(t, name) {
    const asked = () =>
      completed(name, { units: [hurt('Barge', 5), hurt('Clerk', 5)] }, { units: [hurt('Wagon', 5), hurt('Cart', 1)] });
    t.same(asked().choose('Cart').options(), ['0', '1']);
    const table = asked().choose('Wagon');
    t.same(table.options(), ['0', '1', '2', '3']);
    t.same(
      damage(table.choose('3').choose('Barge').choose('Clerk').choose('Barge'), 'Wagon', 'Barge', 'Clerk'),
      [2, 3, 4],
    );
  },
  'Mos Eisley'(t, name) {
    const naming = (type: string) =>
      buildStep({ locations: [name], deck: ['Barge', 'Blaster Pistol', 'Wagon'] }).choose(type).dark;
    const { hand, discard, deckCount } = naming('equipment');
    t.same([names(hand), names(discard), deckCount], [['Blaster Pistol'], ['Riddle', 'Barge'], 1]);
    t.match(naming('mission'), { hand: { length: 0 }, deckCount: 0 });
  },
  'Mos Eisley Cantina'(t, name) {
    const table = building({ locations: [name], units: ['Zuckuss (A)', 'Han Solo (H)', 'Barge'] }).choose(name);
    t.same(table.options(), ['Zuckuss (A)', 'Han Solo (H)']);
    t.same(areTapped(inOrder(table.choose('Zuckuss (A)')), 'Zuckuss (A)', 'Han Solo (H)'), [false, true]);
  },
});

ruling('Lars Homestead lets a cheap card go beneath for nothing, but not a dear one', (t) => {
  const building: SidePlan['building'] = [
    ['Boba Fett (D)', 0],
    ['Boba Fett (E)', 0],
  ];
  const table = buildStep({ locations: ['Lars Homestead'], units: ['Boba Fett (C)'], building });
  t.same(
    offered(table, 'deploy').filter((choice) => choice.endsWith('under')),
    ['deploy Boba Fett (D) under'],
  );
});

ruling("one tap does not pay for two copies of Falcon's Needs", (t) => {
  const name = "Falcon's Needs";
  const table = completed(name, { building: [[name, 2]] }, { buildPoints: 3, autoPass: false, units: ['Barge'] });
  settled(table.do(`play-card ${name} #2`)).passTo('light-build');
  inOrder(inOrder(table).choose('cost-1'));
  t.same([areTapped(table, 'Barge'), table.light.buildPoints], [[true], 1]);
});
