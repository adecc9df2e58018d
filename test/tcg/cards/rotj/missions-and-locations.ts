import type { Step } from '../../../../src/tcg/model/terms.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { damage, prop, ruling, settled, whyNotCard } from '../props.js';
import { atRest, battleIn, buildStep, completed, nextTurn, offered, shelters } from '../ras/tables.js';
import { resting, statsOf } from '../units.js';

/** It goes to any arena. At its owner's build step alone, they end up with this much. */
function yields(expected: { force?: number; buildPoints?: number; cards?: number }): CardTest {
  return (t, name) => {
    t.equal(offered(buildStep({ building: [[name, 3]] }), 'play-card').length, 3);
    const income = ({ dark }: Scene) => ({
      force: dark.force,
      buildPoints: dark.buildPoints,
      cards: dark.hand?.length,
    });
    const [deck, usual] = [copies(3, 'Barge'), { force: 0, buildPoints: 0, cards: 1 }];
    t.same(income(buildStep({ deck, locations: [name] })), { ...usual, ...expected });
    t.same(income(buildStep({ deck }, { locations: [name] })), usual);
  };
}

const recycles: CardTest = (t, name) => {
  const asked = () => buildStep({ locations: [name], deck: ['Cart'], discard: ['Barge', 'Wagon'] });
  const table = asked().choose('Wagon');
  t.same([table.state.sides[0].deck, names(table.dark.discard)], [['test-cart', 'test-wagon'], ['Barge']]);
  t.same(names(asked().choose().dark.discard), ['Barge', 'Wagon']);
};

eachCard('rotj', ofType('mission', 'location'), {
  'Free Tatooine': recycles,
  'Occupied Tatooine': recycles,
  'Free Bespin': yields({ cards: 2 }),
  'Occupied Bespin': yields({ cards: 2 }),
  'Free Endor': yields({ force: 1 }),
  'Occupied Endor': yields({ force: 1 }),
  'Free Coruscant': yields({ buildPoints: 1 }),
  'Occupied Coruscant': yields({ force: 1 }),
  'Reactor Core'(t, name) {
    const table = buildStep(
      { locations: [name], units: ['Barge', 'Scow', 'Wagon'], building: [['Free Endor', 2]] },
      { units: ['Raider'] },
    );
    t.match(table.dark, { force: 1, buildPoints: 1 });
    t.same(table.do('play-card Free Endor to space').options(), ['Barge', 'Scow']);
    t.same(damage(table.choose('Scow'), 'Barge', 'Scow'), [0, 3]);
  },
  'Throne Room'(t, name) {
    const units = ['Monk', 'Elite Royal Guard', resting('Elder'), 'Clerk'];
    t.equal(buildStep({ locations: [name], units }, { units: ['Monk'] }).dark.force, 2);
  },
  'Ewok Village'(t, name) {
    shelters(t, 1, { locations: [name], units: ['Wagon'] }, 'ground', 'Rider > Wagon');
    const dark = { locations: [name], units: ['Wagon'] };
    const blasted = (table: Scene) => damage(table.do('play-card Blast').choose('Wagon'), 'Wagon');
    t.same(blasted(battleIn('ground', dark, { units: ['Rider'], hand: ['Blast'] })), [0], 'a Battle card counts');
    t.same(blasted(battleIn('ground', { ...dark, hand: ['Blast'] }, { units: ['Rider'] })), [3], 'your own does not');
  },
  "Jabba's Palace"(t, name) {
    const table = atRest({ locations: [name], units: ['Barge', 'Partisan'] }, { units: ['Clerk'] });
    t.same(statsOf(table, 'Barge', 'Partisan', 'Clerk'), ['20/4/21', '10/3/20', '20/4/21']);
  },
  'Dune Sea'(t, name) {
    const table = battleIn(
      'ground',
      { locations: [name], units: ['Wagon', 'Beast', 'Clerk'] },
      { units: ['Cart', 'Cook'] },
    );
    t.same(damage(table, 'Wagon'), [0]);
    t.same(damage(table.passTo('character'), 'Wagon', 'Cart', 'Beast', 'Clerk'), [1, 1, 0, 0]);
  },
  'Forests of Endor'(t, name) {
    const dark = { locations: [name], units: ['Wagon', 'Clerk'] };
    shelters(t, 2, dark, 'ground', 'Rider > Wagon');
    const cards = [{ ...prop('Native', 'ground', 'Endor'), speed: 90 }];
    t.same(
      damage(battleIn('ground', dark, { units: ['Native'] }, [4], cards).do('attack Native > Wagon'), 'Wagon'),
      [1],
    );
    t.same(damage(battleIn('character', dark, { units: ['Thug'] }, [4]).do('attack Thug > Clerk'), 'Clerk'), [1]);
  },
  'Rancor Pit'(t, name) {
    const side = { units: ['Wagon', 'Clerk'], hand: ['Windfall'] };
    const askingIn = (at: Step) => battleIn(at, { ...side, locations: [name] }, side).asking;
    t.same([askingIn('ground'), askingIn('character')], ['dark open-chance', 'dark unit-turn']);
  },
  'Bargain with Jabba'(t, name) {
    const table = completed(name, { deck: ['Barge', 'Wagon', 'Cart', 'Cook'] });
    t.same(table.options(), ['Barge', 'Cart', 'Cook', 'Riddle', 'Wagon'], 'a short deck gives what it has');
    t.equal(table.choose('Cook').asking, 'light choose-cards');
    table.choose('Barge').choose('Cart').choose('Wagon');
    t.same(
      [names(table.dark.hand), names(table.dark.discard)],
      [
        ['Cook', 'Cart', 'Riddle'],
        ['Barge', 'Wagon', name],
      ],
    );
    t.equal(completed(name, { deck: copies(9, 'Barge') }).dark.deckCount, 3);
  },
  "Vader's Guile"(t, name) {
    const table = completed(name, { discard: copies(12, 'Scow') }, { hand: ['Barge', 'Wagon', 'Cart', 'Cook'] });
    t.same([table.asking, table.choose('Cook').asking], ['light choose-cards', 'dark choose-cards']);
    table.choose('Barge').choose('Cart');
    t.same(
      [names(table.light.hand), names(table.light.discard)],
      [
        ['Cook', 'Cart'],
        ['Barge', 'Wagon'],
      ],
    );
    t.equal(whyNotCard(buildStep({ discard: copies(11, 'Scow'), building: [[name, 2]] }), name), 'condition-not-met');
  },
  'Honor the Fallen'(t, name) {
    const discard = ['Monk', 'Monk', 'Kyle Katarn (A)', 'Clerk', "Anakin's Starfighter (A)"];
    t.equal(completed(name, { discard }, { discard: ['Elder'] }).dark.force, 3);
  },
  'Progress Report'(t, name) {
    const table = completed(name, {
      building: [
        ['Barge', 3],
        ['Wagon', 1],
      ],
    }).choose('Barge');
    t.same(
      table.dark.building.map(({ counters }) => counters),
      [6, 1],
    );
  },
});

ruling('cards that are out of play for another reason take no part in Bargain with Jabba', (t) => {
  const [lando, name] = ['Lando Calrissian (F)', 'Bargain with Jabba'];
  const dark: SidePlan = {
    autoPass: false,
    units: [lando],
    deck: ['Barge', 'Wagon', 'Cart', 'Cook'],
    building: [[name, 3]],
  };
  const table = settled(battleIn('character', dark, { units: ['Clerk'] }).do(`activate ${lando} 0`));
  settled(nextTurn(table).do(`play-card ${name}`)).choose('Cook');
  t.same([table.asking, names(table.dark.hand), names(table.dark.discard)], ['dark build', ['Cook'], ['Cart', name]]);
});
