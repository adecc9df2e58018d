import { pilot } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { damage, diceRolled, prop, ruling, settled, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import { areTapped, flown, hurt, resting, tapped } from '../units.js';
import {
  atRest,
  battleIn,
  buildStep,
  collected,
  countersFor,
  flies,
  inOrder,
  offered,
  passesFor,
  paysUpkeep,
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

eachCard('ras', (card) => card.type === 'character' && card.side !== 'neutral', {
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
    const table = buildStep({ units: [name, 'Han Solo (I)', flown('Hauler', 'Dash Rendar (A)'), 'Zuckuss (A)'] });
    t.same([areTapped(table, 'Han Solo (I)', 'Zuckuss (A)'), table.events('unit-tapped').length], [[false, true], 1]);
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
  'Darth Vader (L)'(t, name) {
    const light = { units: ['Clerk'], deck: ['Barge', 'Windfall', 'Wagon', 'Cart'] };
    const table = battleIn('character', { units: [name] }, light).do(`attack ${name} > Clerk`);
    t.same(table.choices(), ['play-card Windfall', 'pass']);
    table.do('pass', 'play-card Windfall');
    t.same(
      [table.dark.force, names(table.light.discard), diceRolled(table)],
      [10, ['Windfall'], [5]],
      'it can wait until after the attack',
    );
    table.passTo('dark order-cards').choose('Wagon', 'Barge');
    t.same(names(table.light.hand), ['Wagon'], 'the rest went back on top');
  },
  'Chewbacca (I)'(t, name) {
    const isTappedAfter = (damage: number) => retaliated(name, tapped(name), hurt('Thug', damage)).unit(name).tapped;
    t.same([isTappedAfter(13), isTappedAfter(12)], [false, true]);
    const table = battleIn('character', { units: [name] }, { units: [hurt('Clerk', 19), 'Cook'] }, [4]);
    t.same(areTapped(table.do(`attack ${name} > Clerk`), name), [true], 'his own attack does not count');
  },
  'Yoda (I)'(t, name) {
    const stack = { name: 'Boba Fett (C)', under: ['Boba Fett (E)'] };
    const table = settled(buildStep({ units: [name, stack, 'Clerk'] }).do(`activate ${name} 1`));

    t.same([names(table.dark.units), whyNot(table, name, 1)], [[name, 'Boba Fett (E)', 'Clerk'], 'already-used']);
    const aboard = buildStep({
      units: [{ name, under: ['Yoda (J)'] }, flown('Hauler', 'Han Solo (J)')],
      building: [['Han Solo (K)', 1]],
    });
    t.equal(
      whyNot(aboard.do('deploy Han Solo (K) under'), name, 1),
      'nothing-to-affect',
      'neither his own stack nor a pilot',
    );
  },
  'C-3PO (G)'(t, name) {
    const asked = () => buildStep({ units: [name, 'Outrider (A)', 'Punishing One (A)', 'Clerk'] });
    const table = asked().choose('cost-0');
    t.same(table.options(), ['Outrider (A)', 'Punishing One (A)']);
    t.same(areTapped(inOrder(table.choose('Outrider (A)')), name, 'Outrider (A)', 'Punishing One (A)'), [
      true,
      false,
      true,
    ]);
    t.same(areTapped(inOrder(asked().choose('decline')), name, 'Outrider (A)'), [false, true]);
  },
});

ruling('the cards beneath Chewbacca (I) add to his Retaliate', (t) => {
  const name = 'Chewbacca (I)';
  t.same(damage(retaliated(name, { name, under: ['Chewbacca (H)'] }), 'Thug'), [8]);
});
