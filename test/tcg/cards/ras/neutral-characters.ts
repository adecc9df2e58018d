import { copies, names } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { can, damage, ruling, settled } from '../props.js';
import { all } from '../unit-scenes.js';
import { areTapped, flown, hurt, resting, statsOf, tapped } from '../units.js';
import {
  atRest,
  battleIn,
  buildStep,
  collected,
  flies,
  inOrder,
  isBountyHunter,
  nextTurn,
  offered,
  POINT_CARD_OR_TAP,
  POINT_OR_TAP,
  passesFor,
  paysUpkeep,
  repairs,
  robs,
  unstoppable,
} from './tables.js';

eachCard('ras', (card) => card.type === 'character' && card.side === 'neutral' && !isBountyHunter(card), {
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
    const table = collected(name, { hand: ['Robot', 'Lobot (B)', 'Cook'] });
    t.same(table.options(), ['Lobot (B)', 'Robot']);
    t.match(table.choose('Robot').unit('Robot'), { zone: 'character', tapped: true });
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
  'Prince Xizor (A)': all(paysUpkeep('3 points', 'tap'), (t, name) => {
    const units = ['Outrider (A)', 'Han Solo (I)', 'Clerk'];
    const table = buildStep({ units: [name, ...units] });
    t.same(
      [statsOf(table, name, ...units), areTapped(table, name, ...units)],
      [
        ['50/6/9', '60/4/4', '50/4/5', '10/3/20'],
        [true, false, true, false],
      ],
    );
    const facing = (hits: number, hand: string[] = []) =>
      battleIn('character', { units: [name] }, { units: ['Thug'], hand }, copies(hits, 4));
    t.same(
      [5, 1].map((hits) => facing(hits).do(`attack Thug > ${name}`).unit(name).damage),
      [2, 1],
    );
    t.same(damage(facing(0, ['Blast']).do('play-card Blast').choose(name), name), [3]);
  }),
  'Garindan (A)': all(POINT_CARD_OR_TAP, (t, name) => robs(t, collected(name, {}, { hand: ['Barge', 'Wagon'] }))),
  'Han Solo (H)': all(POINT_OR_TAP, (t, name) => {
    const struck = (hits: number, guess: number, hand: string[] = []) =>
      battleIn('character', { units: [name, 'Clerk'], hand }, { units: ['Thug'] }, copies(hits, 4))
        .do(`attack Thug > ${name}`)
        .choose(`${guess}`);
    const tables = [
      struck(2, 2),
      struck(0, 0),
      struck(5, 5),
      struck(2, 1),
      struck(3, 1, ['Parry']).do('play-card Parry'),
    ];
    t.same(
      tables.map(({ dark }) => dark.force),
      [3, 3, 3, 0, 3],
    );
    const intercepted = (guess: string) =>
      battleIn('character', { force: 1, units: [name, 'Elite Guardian'] }, { units: ['Thug'] }, [4])
        .do(`attack Thug > ${name}`)
        .choose(guess)
        .do('activate Elite Guardian 0');
    t.same([intercepted('0').dark.force, intercepted('1').dark.force], [3, 0]);
  }),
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
  'Lando Calrissian (F)'(t, name) {
    const dark = { units: [name], hand: ['Rouse'], deck: ['Barge', 'Wagon', 'Cart'] };
    const table = battleIn('character', dark, { units: ['Thug'] }).do(`activate ${name} 0`);
    const isSeenBy = (seat: number) => JSON.stringify(table.view(seat)).includes('Wagon');
    t.same([table.dark.deckCount, table.stats(name), isSeenBy(0), isSeenBy(1)], [1, '30/4/4', true, false]);
    t.same(names(table.do('play-card Rouse', `activate ${name} 1`).dark.hand), ['Barge', 'Wagon']);
    const hunted = battleIn(
      'character',
      { autoPass: false, units: ['Boba Fett (C)'] },
      { units: [tapped(name)] },
      copies(4, 4),
    );
    hunted.do(`attack Boba Fett (C) > ${name}`);
    t.same([names(hunted.light.discard), inOrder(nextTurn(hunted)).dark.buildPoints], [[name], 1]);
  },
  'Ponda Baba (A)'(t, name) {
    const table = battleIn(
      'character',
      { units: [name] },
      { units: [tapped('Thug'), 'Clerk', 'Cook', tapped('Kabe (A)'), 'Muftak (A)'] },
    );
    t.same(offered(table, 'attack'), [`attack ${name} > Clerk`, `attack ${name} > Cook`]);
  },
  Ugnaught(t, name) {
    const using = (count: number) =>
      settled(buildStep({ units: [name], discard: copies(count, 'Barge') }).do(`activate ${name} 0`));
    const table = using(5);
    t.match(table.prompt, { min: 5, max: 5 });
    table.choose(...table.options().slice(1));
    t.same([names(table.dark.discard), table.dark.deckCount], [['Barge'], 5], 'it may go back itself');
    t.equal(using(1).dark.deckCount, 2);
  },
  Sleen(t, name) {
    const light = { force: 1, units: ['Thug'], deck: copies(6, 'Barge') };
    t.equal(settled(buildStep({ units: [name] }, light).do(`activate ${name} 0`)).light.discard.length, 1);
    const table = battleIn('character', { force: 4, units: [resting(name), 'Clerk'], hand: ['Purge'] }, light);
    t.equal(table.do('play-card Purge').choose(name).light.discard.length, 4);
  },
});

ruling('Prince Xizor (A) counts as preventing even when he stops nothing', (t) => {
  const name = 'Prince Xizor (A)';
  const after = (hits: number) => {
    const table = battleIn('character', { units: [name, 'Yoda (H)'] }, { units: ['Thug'] }, copies(hits, 4));
    return [table.do(`attack Thug > ${name}`).unit(name).damage, table.dark.force];
  };
  t.same([0, 1, 2, 3].map(after), [
    [0, 0],
    [1, 1],
    [2, 1],
    [2, 1],
  ]);
});
