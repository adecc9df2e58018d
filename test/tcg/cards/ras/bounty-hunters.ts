import { copies, names } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { damage, settled } from '../props.js';
import { all } from '../unit-scenes.js';
import { areTapped, flown, hurt, resting, statsOf, tapped } from '../units.js';
import {
  atRest,
  battleIn,
  buildStep,
  CARD_OR_TAP,
  collected,
  flies,
  inOrder,
  isBountyHunter,
  POINT_CARD_OR_TAP,
  POINT_OR_TAP,
  paysUpkeep,
  robs,
} from './tables.js';

const DECK = { deck: copies(6, 'Barge') };

eachCard('ras', isBountyHunter, {
  'Boba Fett (G)': all(POINT_OR_TAP, (t, name) => {
    t.equal(collected(name).dark.buildPoints, 2);
    const table = battleIn('character', { units: [name] }, { force: 9, units: ['Dodger'] }, copies(5, 4));
    t.equal(table.do(`attack ${name} > Dodger`, 'activate Dodger 0').light.force, 6, 'only damage that lands counts');
  }),
  'Bossk (A)': all(POINT_CARD_OR_TAP, (t, name) => {
    const table = collected(name, {}, { deck: ['Clerk', 'Cook', 'Clerk'] });
    t.same(table.options(), ['test-clerk', 'test-clerk:2']);
    t.same([names(table.choose(...table.options()).light.discard), table.light.deckCount], [copies(3, 'Clerk'), 1]);
  }),
  'Dengar (A)': all(paysUpkeep('1 damage'), (t, name) => {
    t.same(damage(collected(name, { units: [hurt(name, 5)] }), name), [0]);
  }),
  'IG-88 (A)'(t, name) {
    const table = buildStep({ units: [name, 'Robot', tapped('Robot'), 'Clerk'] }, { units: ['Robot'] });
    t.same(table.options(), [name, 'Robot']);
    t.same(areTapped(table.choose('Robot'), name, 'Robot'), [false, true]);
    t.equal(collected(name, DECK).dark.hand?.length, 3);
  },
  'Zuckuss (A)': all(POINT_OR_TAP, (t, name) =>
    t.same(names(collected(name, {}, DECK).light.discard), ['Clerk', ...copies(5, 'Barge')]),
  ),
  '4-LOM (A)': all(
    POINT_CARD_OR_TAP,
    (t, name) => {
      t.same(
        damage(
          collected(name, { units: [hurt(name, 1), hurt('Barge', 9)] }, { units: ['Scow'] }).choose('Barge'),
          name,
          'Barge',
        ),
        [1, 0],
      );
    },
    (t, name) => {
      const attack = (unit) =>
        battleIn('character', { units: [unit, 'Thug'] }, { units: ['Clerk'] }, [3]).do('attack Thug > Clerk');
      const aided = attack(resting(name)).do(`activate ${name} 2`).choose('Thug');
      t.same([damage(aided, 'Clerk'), aided.keywords('Thug'), damage(attack(name), 'Clerk')], [[1], {}, [0]]);
      t.same(
        [areTapped(aided, name), damage(attack({ ...resting(name), tapped: true }), 'Clerk')],
        [[true], [0]],
        'he taps for it',
      );
    },
  ),
  'Boba Fett (F)': all(flies(['Cutter'], '30/3/20'), (t, name) => {
    const light = { units: [hurt('Raider', 19)], hand: ['Barge', 'Wagon'] };
    const table = battleIn('space', { force: 2, units: [flown('Cutter', name)] }, light, [4]);
    table.do('attack Raider > Cutter', 'activate Cutter 0').choose('Raider');
    robs(t, inOrder(table.passTo('dark-build')));
  }),
  'Greedo (B)': all(CARD_OR_TAP, (t, name) => t.equal(collected(name, DECK).dark.hand?.length, 2)),
  'Boba Fett (C)': (t, name) => t.equal(collected(name).dark.buildPoints, 3),
  'Boba Fett (D)': all(POINT_CARD_OR_TAP, (t, name) => {
    const table = collected(name, {}, { units: ['Cook', 'Monk', 'Wagon'] });
    t.same(table.options(), ['Cook', 'Monk']);
    t.same(areTapped(table.choose('Monk'), 'Cook', 'Monk'), [false, true]);
  }),
  'Boba Fett (E)'(t, name) {
    const table = atRest({ units: [name, 'Greedo (B)'] }, { units: ['Dengar (A)', 'Thug'] });
    t.same(statsOf(table, 'Greedo (B)', 'Dengar (A)', 'Thug'), ['30/5/6', '30/7/7', '90/5/20']);
  },
  'Zutton (A)': all(CARD_OR_TAP, (t, name) => {
    const table = buildStep({ ...DECK, units: [name], hand: ['Scow'] }).choose('cost-0');
    settled(table.do(`activate ${name} 1`));
    t.same([names(table.dark.hand), areTapped(table, name)], [['Riddle', 'Barge', 'Barge'], [true]]);
  }),
});
