import type { Arena } from '../../../../src/tcg/model/card.js';
import { discard, locations } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { can, damage, diceRolled, freeCard, prop, ruling } from '../props.js';
import { flown, forces, hurt, resting, statsOf, valuesOf } from '../units.js';
import {
  among,
  answering,
  declaring,
  doing,
  fighting,
  hand,
  hits,
  nextTurn,
  opening,
  preparing,
  prices,
  resolved,
  striking,
  using,
} from './scenes.js';

/** Two dice against each unit there, and all the damage lands together. */
function hazard(at: Arena, own: string, theirs: string): CardTest {
  return (t, name) => {
    const table = fighting(at, { units: [own, 'Clerk'], locations: [name] }, { units: [theirs] }, hits(9));
    t.same(damage(table, own, theirs, 'Clerk'), [2, 2, 0]);
    t.same(table.sequence('damage-threatened', 'damage-dealt'), [
      ...copies(2, 'damage-threatened'),
      ...copies(2, 'damage-dealt'),
    ]);
  };
}

/** Dark's prices for these cards, and Light's. */
function pricing(cards: string[], own: number[], theirs: number[]): CardTest {
  return (t, name) => {
    t.same(prices({ locations: [name] }, cards), own);
    t.same(prices({ locations: [name] }, cards, 'light'), theirs);
  };
}

eachCard('esb', among('location'), {
  'Carbon-Freezing Chamber'(t, name) {
    const chosen = () =>
      fighting(
        'character',
        { units: ['Thug'], locations: [name] },
        { force: 3, units: ['Clerk', resting('Cook'), 'Wagon'] },
      );
    t.same(chosen().options(), ['Clerk', 'Cook']);
    t.same(hand(answering(chosen(), 'Cook', 'decline').light), ['Cook']);
    t.match(answering(chosen(), 'Cook', 'pay').light, { force: 0, handCount: 0 });
  },
  'Dark Cave'(t, name) {
    const [hobbie, dack] = ['Derek Hobbie Klivian (A)', 'Dack Ralter (A)'];
    const table = answering(
      fighting('character', { units: ['Clerk'], locations: [name] }, { units: [hobbie, dack, 'Cook'] }),
      'no',
    );
    const corruption = () => table.view().locations[0]?.counters?.[0]?.count ?? 0;
    for (const unit of [hobbie, dack, 'Cook']) striking(table, `${unit} > Clerk`);
    t.equal(corruption(), 2, 'a neutral card adds none');
    answering(nextTurn(table).passTo('dark confirm'), 'yes');
    t.same([names(table.dark.units), corruption()], [['Clerk', dack], 0]);
    t.same(names(nextTurn(table).dark.units), ['Clerk']);
  },
  'Cloud City Prison'(t, name) {
    t.same(forces(nextTurn(opening({ force: 3, locations: [name] }, { force: 7 }))), [4, 4]);
  },
  'Executor Hangar'(t, name) {
    const units = [
      flown('Skiff', 'TIE Pursuit Pilot'),
      flown('Galleon', 'Admiral Firmus Piett (A)'),
      flown('Strider', 'AT-AT Driver'),
    ];
    const table = opening({ units, locations: [name] });
    for (const card of table.state.sides[0].inPlay) card.tapped = card.presence === 'pilot';
    t.same(table.passTo('dark choose-units').options(), ['TIE Pursuit Pilot', 'Admiral Firmus Piett (A)']);
    t.match(answering(table, 'TIE Pursuit Pilot').unit('TIE Pursuit Pilot'), { zone: 'character', tapped: false });
    t.equal(table.stats('Galleon'), '30/3/20');
  },
  'Torture Room'(t, name) {
    const table = fighting(
      'character',
      { units: ['Thug'], locations: [name] },
      { units: ['Clerk', resting('Cook')] },
      hits(9),
    );
    t.same(damage(table, 'Clerk', 'Cook', 'Thug'), [3, 0, 0]);
  },
  'Meditation Chamber'(t, name) {
    t.same(forces(nextTurn(opening({ force: 2, locations: [name] }, { force: 2 }))), [7, 5]);
  },
  'Cloud City Penthouse': pricing(['Clerk', 'Wagon'], [3, 4], [3, 4]),
  'Medical Center'(t, name) {
    const table = doing(
      preparing({ units: [hurt('Clerk', 5), 'Wagon'], locations: [name] }, { units: ['Cook'] }),
      'activate Clerk 0',
    );
    t.match(table.unit('Clerk'), { damage: 2, tapped: true });
    t.same([table.unit('Wagon').abilities, table.unit('Cook').abilities], [[], []]);
  },
  'Rebel Trenches'(t, name) {
    const table = opening({ units: ['Wagon', 'Clerk', resting('Sled')], locations: [name] }, { units: ['Cart'] });
    t.same(valuesOf(table, 'armor', 'Wagon', 'Clerk', 'Sled', 'Cart'), [1, 0, 0, 0]);
  },
  "Yoda's Hut"(t, name) {
    const dark = { autoPass: false, units: ['Monk', 'Monk', resting('Monk'), 'Clerk'], locations: [name] };
    const table = fighting('ready', dark, { units: ['Darth Vader (J)'] }, { rolls: [3] });
    t.same([table.dark.buildPoints, table.light.buildPoints], [5, 4]);
  },
  'Dagobah System'(t, name) {
    t.same(forces(answering(preparing({ locations: [name] }), 'draw').passTo('battle-start')), [2, 0]);
  },
  'Rebel Hangar'(t, name) {
    const table = fighting(
      'ground',
      { units: [hurt('Barge', 3), 'Wagon', 'Clerk'], locations: [name] },
      { units: ['Cart'] },
    );
    t.same(table.options(), ['Barge', 'Wagon']);
    t.same(damage(answering(table, 'Barge'), 'Barge'), [1]);
  },
  'Streets of Cloud City'(t, name) {
    const steps = opening({ locations: [name] })
      .passTo('character')
      .events('step-started');
    t.same(
      steps.map(({ step }) => step),
      ['battle-start', 'ground', 'space', 'character'],
    );
  },
  'Wampa Cave': pricing(['Beast', 'Wagon'], [3, 4], [4, 4]),
  'Asteroid Field': hazard('space', 'Barge', 'Scow'),
  'Hoth Icefields': hazard('ground', 'Wagon', 'Cart'),
  'Jungles of Dagobah'(t, name) {
    const table = opening({ units: ['Rider', 'Bogwing', 'Raider'], locations: [name] }, { units: ['Rider'] });
    t.same(statsOf(table, 'Rider', 'Rider #2', 'Bogwing', 'Raider'), ['70/5/20', '70/5/20', '60/1/1', '90/5/20']);
  },
  'Cloud City Battleground'(t, name) {
    const side = { force: 3, units: ['Monk'], hand: ["Leia's Warning"] };
    const table = opening({ ...side, locations: [name] }, side).do(
      "play-card Leia's Warning",
      "play-card Leia's Warning #2",
    );
    t.same(forces(table), [2, 0]);
  },
  'Bespin System'(t, name) {
    const deck = copies(3, 'Barge');
    const table = preparing({ locations: [name], deck }, { deck });
    t.same([table.dark.handCount, table.light.handCount], [2, 0]);
    table.do('pass');
    t.same([table.dark.handCount, table.light.handCount], [2, 2]);
  },
  'Hoth System': pricing(['Barge', 'Wagon'], [3, 4], [3, 4]),
  'Swamps of Dagobah'(t, name) {
    pricing(['Barge', 'Clerk'], [5, 5], [5, 5])(t, name);
    t.ok(can(preparing({ locations: [name], building: [['Ground Assault', 2]] }), 'play-card Ground Assault'));
  },

  'Executor Bridge': pricing(['AT-AT Driver', 'Clerk'], [1, 4], [3, 4]),
  'Hoth Battle Plains'(t, name) {
    const dark = { force: 1, units: ['Wagon', 'Clerk'], locations: [name], hand: ['Strange Lodgings', 'Zap'] };
    const table = fighting('ground', dark, { units: ['Rider', 'Thug'] }, hits(10));
    resolved(doing(declaring(table, 'Rider > Wagon').passTo('prevention-chance'), 'play-card Strange Lodgings'));
    t.same(damage(table, 'Wagon'), [9], 'before prevention');
    t.same(damage(using(table, 'Zap', 'Rider'), 'Rider'), [5], 'a card is no unit');
    t.same(damage(striking(table, 'Thug > Clerk'), 'Clerk'), [5]);
  },
  'Rebel Command Center'(t, name) {
    t.same(hand(doing(preparing({ building: [[name, 1]], deck: ['Barge'] }), `play-card ${name} to character`).dark), [
      'Barge',
    ]);
    const first = (own: string) =>
      fighting('ground', { units: [own] }, { units: ['Cart'], locations: [name] }).passTo('unit-turn').asking;
    t.same([first('Wagon'), first('Rider')], ['light unit-turn', 'dark unit-turn']);
  },
  'Belly of the Beast'(t, name) {
    const dark = { units: ['Clerk', { name: 'Monk', tapped: true }, 'Wagon'], locations: [name] };
    const table = fighting('character', dark, { units: ['Cook'] });
    t.same(
      [table.asking, ['Clerk', 'Cook'].filter((unit) => table.unit(unit).tapped).length, table.unit('Wagon').tapped],
      ['dark open-chance', 1, false],
    );
  },
  'Cloud City Dining Hall'(t, name) {
    t.same(fighting('dark-retreat', { units: ['Clerk', 'Wagon'] }, { locations: [name] }).choices(), [
      'retreat Wagon',
      'pass',
    ]);
    t.equal(
      using(opening({ units: ['Clerk'], locations: [name], hand: ['Withdraw'] }), 'Withdraw', 'Clerk').unit('Clerk')
        .zone,
      'character',
    );
  },
  'Cloud City Landing Platform'(t, name) {
    t.same(hand(doing(preparing({ building: [[name, 1]], deck: ['Barge'] }), `play-card ${name} to ground`).dark), [
      'Barge',
    ]);
    const points = (answer: string) => {
      const table = fighting(
        'ready',
        { autoPass: false, units: ['Barge', 'Wagon', 'Clerk'], locations: [name] },
        {},
        { rolls: [2, 5] },
      );
      return [answering(table, answer).dark.buildPoints, table.light.buildPoints];
    };
    t.same([...points('yes'), ...points('no')], [6, 5, 3, 2]);
  },
});

ruling('a Creature that Wampa Cave makes free is still laid face down first', (t) => {
  const cards = [{ ...prop('Grub', 'ground', 'Creature'), cost: 1 }];
  const table = preparing({ locations: ['Wampa Cave'], hand: ['Grub'] }, {}, { cards });
  t.notOk(can(table, 'deploy Grub'));
  t.same(names(table.do('build Grub 0', 'deploy Grub').dark.units), ['Grub']);
});

ruling('Cloud City Battleground lowers a price of X too', (t) => {
  const dark = { force: 1, units: ['Thug'], locations: ['Cloud City Battleground'], hand: ["Vader's Vengeance"] };
  const table = declaring(fighting('character', dark, { units: ['Clerk'] }), 'Thug > Clerk');
  t.same([diceRolled(resolved(doing(table, "play-card Vader's Vengeance", '3'))), table.dark.force], [[8], 0]);
});

ruling('what waits for the build roll does nothing in a game that has none', (t) => {
  const dark = { units: ['Monk', 'Rebel Escape Squad'], locations: ["Yoda's Hut", 'Cloud City Landing Platform'] };
  const table = fighting('ready', dark, { units: ['Scow'] }, { level: 'intermediate' });
  t.same([table.events('ability-triggered'), table.dark.buildPoints], [[], 0]);
});

ruling('a Character that Dark Cave has taken stays until the turn ends, though the Cave is gone', (t) => {
  const cards = [freeCard('Raze', 'open', discard(locations()))];
  const dark = { units: ['Clerk'], locations: ['Dark Cave'], hand: ['Raze'] };
  const table = fighting('ground', dark, { units: ['Cook'] }, { cards });
  for (const card of table.state.sides[0].inPlay) if (card.presence === 'location') card.counters = { corruption: 4 };
  doing(answering(table.passTo('dark confirm'), 'yes'), 'play-card Raze');
  t.same([table.view().locations, names(table.dark.units)], [[], ['Clerk', 'Cook']]);
  t.same(names(nextTurn(table).light.units), ['Cook']);
});
