import { pilot } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { can, damage, prop, ruling, settled, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import {
  areTapped,
  atRest,
  battleIn,
  buildStep,
  collected,
  countersFor,
  flies,
  flown,
  hurt,
  inOrder,
  isBountyHunter,
  nextTurn,
  offered,
  POINT_CARD_OR_TAP,
  POINT_OR_TAP,
  passesFor,
  paysUpkeep,
  repairs,
  resting,
  robs,
  tapped,
  unstoppable,
} from './tables.js';

const FORCE_OR_TAP = paysUpkeep('1 Force', 'tap');

/** The Thug misses, and then every die hits. */
function retaliated(name: string, unit, thug = hurt('Thug', 0)): Scene {
  const table = battleIn('character', { units: [unit] }, { units: [thug, 'Clerk'] }, [
    ...copies(5, 1),
    ...copies(20, 4),
  ]);
  return table.do(`attack Thug > ${name}`, `activate ${name} 0`);
}

eachCard('ras', (card) => card.type === 'character' && !isBountyHunter(card), {
  'Admiral Firmus Piett (C)'(t, name) {
    const attacked = (piett) =>
      battleIn('space', { units: [piett, 'Barge', 'Scow'] }, { units: ['Raider'] }, [4]).do('attack Raider > Barge');
    t.same(damage(attacked(name).do('activate Scow 0', 'pass'), 'Barge', 'Scow'), [0, 1]);
    t.same(damage(attacked(resting(name)), 'Barge', 'Scow'), [1, 0]);
    const beside = (unit) =>
      battleIn('character', { autoPass: false, force: 1, units: [name, unit], hand: ['Riddle'] });
    t.equal(settled(beside('Mara Jade (B)').do(`activate ${name} 1`)).unit(name).zone, 'build');
    for (const unit of ['Monk', resting('Mara Jade (B)')]) t.equal(whyNot(beside(unit), name, 1), 'condition-not-met');
  },
  'Commander Nemet (A)': all(flies(['Frigate'], '20/4/20'), (t, name) => {
    const looking = () => buildStep({ units: [name] }, { deck: ['Barge', 'Wagon'] });
    t.same(names(looking().choose('Barge').light.discard), ['Barge']);
    t.match(looking().choose().light, { discard: { length: 0 }, deckCount: 2 });
  }),
  'Mara Jade (B)': all(passesFor('Dark Jedi'), FORCE_OR_TAP, (t, name) => t.equal(collected(name).dark.force, 8)),
  'Darth Vader (M)'(t, name) {
    t.equal(collected('Thug', { units: [name, 'Thug'] }).dark.force, 5);
    t.same(
      [
        countersFor('Tracker', { units: [name] }),
        countersFor('Clerk', { units: [name] }),
        countersFor('Tracker', {}, { units: [name] }),
      ],
      [3, 4, 4],
    );
  },
  'Chewbacca (H)': (t, name) => t.same(damage(retaliated(name, name), 'Thug'), [5]),
  'Han Solo (I)': all(paysUpkeep('2 points', 'tap'), (t, name) => {
    const staysTapped = (...dice: number[]) =>
      battleIn('character', { units: [name] }, { units: ['Clerk'] }, [1, 1, 1, 1, ...dice])
        .do(`attack ${name} > Clerk`)
        .unit(name).tapped;
    t.same([staysTapped(4, 3), staysTapped(3, 3), staysTapped(2, 3)], [false, true, true]);
  }),
  'Princess Leia (I)'(t, name) {
    const using = (ability: number) =>
      settled(buildStep({ units: [name, 'Clerk', 'Wagon'] }).do(`activate ${name} ${ability}`));
    t.same(
      [using(0).keywords('Clerk'), using(0).keywords('Wagon'), using(1).dark.buildPoints],
      [{ accuracy: 1 }, {}, 2],
    );
    t.equal(whyNot(using(0), name, 1), 'unit-tapped');
  },
  'Luke Skywalker (L)'(t, name) {
    const units = [name, 'Leebo (A)', 'Kabe (A)', 'Clerk', resting('Muftak (A)'), 'Outrider (A)'];
    t.equal(atRest({ units }, { units: ['Greedo (B)'] }).stats(name), '50/9/5');
  },
  'R2-D2 (H)': all(flies(['Fighter'], '20/4/20'), (t, name) => {
    const fighter = { ...flown('Fighter', name), damage: 3 };
    t.same(damage(battleIn('space', { units: [fighter] }, { units: ['Barge'] }), 'Fighter'), [2]);
    const droid = prop('Astromech', 'character', 'Astromech Droid', pilot(['Starfighter']));
    const table = buildStep({ units: [fighter, 'Astromech', 'Nien Nunb (A)'] }, {}, [], [droid]);
    t.same(offered(table, 'board'), ['board Nien Nunb (A) on Fighter']);
  }),
  'Kyle Katarn (A)': all(passesFor('Jedi Padawan'), FORCE_OR_TAP, (t, name) => t.equal(collected(name).dark.force, 6)),
  'Doctor Evazan (A)'(t, name) {
    const light = { units: ['Clerk', tapped('Cook'), 'Chewbacca (H)', 'Wagon'] };
    const table = battleIn('character', { units: [name, 'Monk'] }, light, copies(5, 4)).do(`activate ${name} 0`);
    t.same(table.options(), ['Monk', 'Clerk'], 'his own side is not spared');
    t.same(damage(table.choose('Clerk'), 'Clerk'), [4]);
  },
  'Guri (A)': all(POINT_CARD_OR_TAP, (t, name) => {
    const table = collected(name, { units: [name, 'Cook'] }, { units: ['Monk'] }).choose(name);
    inOrder(table).choose('cost-2').passTo('dark open-chance');
    t.same([areTapped(table, name), offered(table, 'activate')], [[true], [`activate ${name} 2`]]);
    settled(table.do(`activate ${name} 2`));
    t.same([areTapped(table, name), table.dark.force], [[false], 2]);
  }),
  'Het Nkik (A)': all(paysUpkeep('old card', 'tap'), (t, name) => {
    t.equal(atRest({ units: [name] }).stats(name), '30/4/4');
  }),
  'Lando Calrissian (G)'(t, name) {
    const table = atRest(
      { units: [name, 'Ugnaught', resting('Ugnaught'), 'Clerk'] },
      { units: ['Cloud City Wing Guard'] },
    );
    t.same([table.stats(name), atRest({ units: [name] }).stats(name)], ['30/3/3', '10/1/1']);
  },
  'Lobot (B)': all(passesFor('Droid'), (t, name) => {
    const deck = ['Free Bespin', 'Ugnaught', 'Clerk'];
    const table = buildStep({ building: [[name, 6]], deck }).do(`deploy ${name}`);
    t.same(table.options(), ['ras-67']);
    t.match(table.choose('ras-67').dark.building, [{ name: 'Ugnaught', counters: 2 }]);
  }),
  'Prince Xizor (A)': paysUpkeep('3 points', 'tap'),
  'Garindan (A)': all(POINT_CARD_OR_TAP, (t, name) => robs(t, collected(name, {}, { hand: ['Barge', 'Wagon'] }))),
  'Han Solo (H)': POINT_OR_TAP,
  'Lando Calrissian (E)'(t, name) {
    const table = settled(
      buildStep({ units: [name], hand: ['Lobot (B)', 'Free Bespin', 'Clerk'] }).do(`activate ${name} 1`),
    );
    t.same(table.options(), ['Lobot (B)']);
    t.match(table.choose('Lobot (B)').view(1).sides[0]?.building, [{ name: 'Lobot (B)', counters: 4 }]);
  },
  'E-3PO (A)'(t, name) {
    const attack = (die: number) =>
      battleIn('character', { units: [name] }, { units: ['Clerk'], hand: ['Barge', 'Wagon'] }, [die, die]).do(
        `attack ${name} > Clerk`,
      );
    t.same([attack(4).asking, attack(3).asking], ['light discard', 'light unit-turn']);
    t.same(names(attack(4).choose('Wagon').light.hand), ['Barge']);
  },
  'Dash Rendar (A)': all(POINT_OR_TAP, flies(['Hauler', 'Sled'], '10/3/20', { accuracy: 1 }), (t, name) => {
    const table = battleIn('space', { units: [flown('Hauler', name)] }, { units: ['Raider'] }, [4, 4, 4]);
    t.same(damage(table.do('attack Raider > Hauler', 'activate Hauler 0'), 'Hauler'), [2]);
  }),
  'Kabe (A)'(t, name) {
    const thieving = (discard: string[]) =>
      battleIn('character', { autoPass: false, units: [name] }, { discard })
        .passTo('dark unit-turn')
        .do(`activate ${name} 0`);
    const robbed = settled(thieving(['Barge', 'Wagon']))
      .choose('cost-0')
      .choose('Wagon');
    t.same([names(robbed.light.discard), nextTurn(robbed).dark.buildPoints], [['Barge'], 2]);
    t.same(
      [
        nextTurn(settled(thieving(['Barge'])).choose('decline')).dark.buildPoints,
        nextTurn(thieving([])).dark.buildPoints,
      ],
      [1, 1],
    );
    const isOpen = (muftak) =>
      can(battleIn('character', { units: ['Thug'] }, { units: [name, muftak] }), `attack Thug > ${name}`);
    t.same([isOpen('Muftak (A)'), isOpen(resting('Muftak (A)'))], [false, true]);
  },
  'Leebo (A)': all(POINT_CARD_OR_TAP, (t, name) => {
    const table = buildStep({ buildPoints: 1, units: [name, hurt('Barge', 5)] }, { units: ['Wagon'] });
    repairs(t, table.choose('cost-0'), name, 1);
  }),
  'Muftak (A)'(t, name) {
    const table = battleIn('character', { units: [name] }, { units: ['Clerk'], hand: ['Barge', 'Wagon'] }).do(
      `activate ${name} 0`,
    );
    t.same([table.asking, names(table.choose('Wagon').light.hand)], ['light discard', ['Barge']]);
  },
  'Tusken Warrior': unstoppable('character', 'Clerk'),
});

ruling('the cards beneath Chewbacca (I) add to his Retaliate', (t) => {
  const name = 'Chewbacca (I)';
  t.same(damage(retaliated(name, { name, under: ['Chewbacca (H)'] }), 'Thug'), [8]);
});
