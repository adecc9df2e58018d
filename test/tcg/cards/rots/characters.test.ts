import { choose, discard, enemy, pilot } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { building, can, damage, diceRolled, freeCard, prop, settled, stage, whyNot } from '../props.js';
import { all, standing } from '../unit-scenes.js';
import { against, FIVE_HITS, guarding, maceAttacks, struck } from './scenes.js';

eachCard('rots', ofType('character'), {
  'Anakin Skywalker (M)'(t, name) {
    const table = building({ units: [name, 'Skiff', 'Barge', 'Venator-Class Destroyer'] });
    t.same(
      table.choices().filter((choice) => choice.startsWith('board')),
      [`board ${name} on Skiff`, `board ${name} on Venator-Class Destroyer`],
    );
    table.do(`board ${name} on Skiff`);
    t.same([table.stats('Skiff'), table.keywords('Skiff')], ['20/3/20', { armor: 1 }]);
  },
  'Bail Organa (B)'(t, name) {
    const light = { units: ['Barge', { name: 'Clerk', tapped: true }] };
    const table = building({ buildPoints: 3, units: [name, 'Wagon'] }, light).do(`activate ${name} 0`);
    t.same(table.options(), ['Barge', 'Clerk']);
    table.choose('Barge');
    t.same([table.unit('Barge').tapped, table.unit(name).tapped, table.dark.buildPoints], [true, true, 1]);
    t.equal(whyNot(building({ buildPoints: 1, units: [name] }, light), name, 0), 'not-enough-build-points');
    t.equal(whyNot(building({ buildPoints: 2, units: [name] }), name, 0), 'nothing-to-affect');
  },
  'Chewbacca (M)'(t, name) {
    const dying = () =>
      guarding('Clerk', { units: [{ name: 'Clerk', damage: 18 }] }, { units: ['Thug'] })
        .passTo('light unit-turn')
        .do('attack Thug > Clerk')
        .passTo('dark replace');
    const saved = dying().choose('yes');
    t.same([damage(saved, 'Clerk'), names(saved.dark.discard)], [[0], [name]]);
    const lost = dying().choose('no');
    t.same([damage(lost, name), names(lost.dark.discard)], [[0], ['Clerk']]);

    const other = guarding('Cook', { units: [{ name: 'Clerk', damage: 18 }] }, { units: ['Thug'] });
    other.passTo('light unit-turn').do('attack Thug > Clerk').passTo('dark unit-turn');
    t.same(names(other.dark.discard), ['Clerk'], 'an unmarked unit is not saved');

    const held = building({ units: ['Clerk', 'Cook'], building: [[name, 8]] }).do(`deploy ${name} to build`);
    t.equal(held.asking, 'dark build', 'in the build zone he marks nobody');

    const sold = guarding('Clerk', { units: ['Darth Sidious (F)', 'Clerk'] }).do('activate Darth Sidious (F) 0');
    settled(sold.choose('Clerk').choose('yes'));
    t.match([sold.asking, sold.dark], ['dark build', { force: 0, buildPoints: 0 }], 'a replaced discard pays no cost');

    const taxed = guarding('Clerk', { units: ['Mas Amedda (A)', { name: 'Clerk', damage: 19 }] });
    settled(taxed.do('activate Mas Amedda (A) 1').choose('Clerk').choose('yes'));
    t.same([taxed.dark.buildPoints, damage(taxed, 'Clerk')], [1, [0]], 'a counter that was placed has paid its cost');
  },
  'Darth Sidious (G)'(t, name) {
    const light = { units: ['Wagon', 'AT-RT', 'AT-AP', 'Barge', { name: 'Cart', zone: 'build' as const }] };
    const dark = { force: 4, units: [name, 'Rider', { name: 'Scow', zone: 'build' as const }] };
    const table = building(dark, light).do(`activate ${name} 1`);
    t.same(table.options(), [name, 'Rider'], 'the unit to discard is in an arena');
    t.same(settled(table.choose('Rider')).options(), ['Wagon', 'AT-RT'], 'in that arena, and costing at most 4');
    table.choose('AT-RT');
    t.same(
      [names(table.dark.units), names(table.dark.discard), table.dark.force],
      [[name, 'Scow', 'AT-RT'], ['Rider'], 0],
    );
    t.same(names(table.passTo('nobody').dark.units), [name, 'Scow'], 'it goes home before victory is checked');
    t.equal(whyNot(building({ ...dark, force: 3 }, light), name, 1), 'not-enough-force');

    const twins: SidePlan = {
      units: ['Obi-Wan Kenobi (M)', 'Clerk'],
      building: [
        ['Obi-Wan Kenobi (N)', 8],
        ['Chewbacca (M)', 8],
      ],
    };
    const second = building({ force: 4, units: [name, 'Droid Security Escort'] }, twins).do(`activate ${name} 1`);
    settled(second.choose('Droid Security Escort')).choose('Obi-Wan Kenobi (M)').passTo('light build');
    second.do('deploy Chewbacca (M)').choose('Obi-Wan Kenobi (M)').do('deploy Obi-Wan Kenobi (N)');
    while (second.state.turn === 1) second.do('pass');
    t.same(
      names(second.light.discard),
      ['Obi-Wan Kenobi (M)'],
      'nothing saves a second unit of a name as it comes home',
    );
  },
  'Darth Tyranus (I)'(t, name) {
    const table = building({ units: [name, 'Clerk'], equipment: ['Sith Lightsaber', 'Blaster Pistol'] });
    t.notOk(can(table, 'attach Sith Lightsaber on Clerk'));
    table.do(`attach Sith Lightsaber on ${name}`, `attach Blaster Pistol on ${name}`);
    t.same([table.stats(name), table.dark.force, table.dark.buildPoints], ['50/9/4', 0, 0], 'no price is below 0');
    const resting = building({ units: [{ name, zone: 'build' }], equipment: ['Sith Lightsaber'] });
    t.notOk(can(resting, `attach Sith Lightsaber on ${name}`));
  },
  'Darth Vader (R)'(t, name) {
    const light = { force: 9, units: ['Yoda (J)'], hand: ['Force Dodge'] };
    const table = stage({ at: 'character', dark: { units: [name] }, light, rolls: [4, 4, 4] });
    table.do(`attack ${name} > Yoda (J)`, 'pass');
    t.same([table.asking, damage(table, 'Yoda (J)')], ['light unit-turn', [3]]);
    const hidden = stage({ at: 'character', dark: { force: 5, building: [[name, 5]] } }).do(`deploy ${name}`);
    t.match(hidden.events('unit-deployed'), [{ zone: 'character', forcePaid: 5 }]);
  },
  'Darth Vader (S)'(t, name) {
    const light = { force: 9, units: ['Yoda (J)', { name: 'Clerk', zone: 'build' as const }, 'Wagon'] };
    const table = stage({ at: 'character', dark: { force: 6, units: [name] }, light }).do(`activate ${name} 0`);
    t.same(table.options(), [name, 'Yoda (J)', 'Clerk']);
    table.choose('Yoda (J)');
    t.same([damage(table, 'Yoda (J)'), table.dark.force, whyNot(table, name, 0)], [[3], 3, 'already-used']);
    t.equal(whyNot(building({ force: 3, units: [name] }), name, 0), 'wrong-timing');
  },
  'Grand Moff Tarkin (D)'(t, name) {
    const [own, theirs] = ['InterGalactic Banking Clan Cruiser', 'Acclamator II-Class Assault Ship'];
    const cards = [prop('Fortress', 'space', 'Battle Station')];
    const table = building({ units: [name, own, 'Fortress', 'Barge'] }, { units: [theirs] }, { cards });
    t.same(
      [own, 'Fortress', 'Barge', theirs].map((unit) => table.stats(unit)),
      ['10/6/5', '10/4/20', '10/3/20', '20/6/7'],
    );
    t.same([table.keywords(own), table.keywords('Barge')], [{ 'critical-hit': 1 }, {}]);
    t.equal(building({ units: [{ name, zone: 'build' }, own] }).stats(own), '10/5/5');
  },
  'Jar Jar Binks (C)'(t, name) {
    const sold = settled(
      building({ units: [name], hand: ['Barge'] })
        .do(`activate ${name} 0`)
        .choose('Barge'),
    );
    t.same([sold.dark.buildPoints, names(sold.dark.discard), whyNot(sold, name, 1)], [1, ['Barge'], 'unit-tapped']);
    const dark = { buildPoints: 1, units: [name], deck: ['Wagon'] };
    for (const table of [building(dark), stage({ at: 'character', dark, light: { units: ['Clerk'] } })]) {
      settled(table.do(`activate ${name} 1`));
      t.same([names(table.dark.hand).at(-1), table.dark.buildPoints, table.unit(name).tapped], ['Wagon', 0, true]);
    }
    const emptyHanded = stage({ at: 'dark-build', dark: { buildPoints: 1, units: [name] } });
    t.equal(whyNot(emptyHanded, name, 0), 'not-enough-cards');
  },
  'Mace Windu (F)'(t, name) {
    const table = maceAttacks(['AT-AP', 'Barge'], 2).do(`activate ${name} 1`);
    t.same([diceRolled(table), names(table.dark.discard), table.dark.deckCount], [[12], ['AT-AP'], 1]);
    t.equal(table.stats(name), '50/7/7');
    t.same(diceRolled(maceAttacks([], 2)), [7], 'with no deck he cannot pay');
    const ended = (zone: 'character' | 'build') =>
      stage({ at: 'character', dark: { units: [{ name, zone, tapped: true }] } });
    t.same([ended('character').dark.force, ended('build').dark.force], [1 + 4, 4]);
  },
  'Mas Amedda (A)'(t, name) {
    const retreats = (units: string[]) =>
      stage({ at: 'character', dark: { units: [name, ...units] }, light: { units: ['Thug', 'Rider'] } }).events(
        'unit-retreated',
      ).length;
    t.same([retreats(['Wagon']), retreats(['Clerk'])], [1, 0]);
    const table = building({ units: [name, 'Barge'] }, { units: ['Clerk'] }).do(`activate ${name} 1`);
    t.same(table.options(), [name, 'Barge']);
    settled(table.choose('Barge'));
    t.same([damage(table, name, 'Barge'), table.dark.buildPoints], [[0, 1], 1]);
  },
  'Nos Monster': all(standing({ 'Nos Monster': '20/4/4' }), (t, name) => {
    const statsWith = (location: string) => building({ units: [name] }, { locations: [location] }).stats(name);
    t.same([statsWith('Utapau Sinkhole'), statsWith('Utapau System')], ['50/4/4', '20/4/4']);
  }),
  'Obi-Wan Kenobi (N)'(t, name) {
    t.same(
      [against(name, 'Foe', 'Dark Jedi Master'), against(name, 'Foe', 'Jedi Master')],
      [
        [7, 1],
        [5, 0],
      ],
    );
  },
  'Padme Amidala (G)'(t, name) {
    const table = stage({
      at: 'character',
      dark: { units: [name, 'Clerk'], deck: copies(3, 'Barge') },
      light: { units: ['Thug'] },
    });
    table.do(`activate ${name} 0`);
    t.same([table.dark.force, names(table.dark.hand), names(table.dark.discard)], [2, ['Barge', 'Barge'], [name]]);
    const resting = stage({
      at: 'character',
      dark: { units: [{ name, zone: 'build' }, 'Thug'] },
      light: { units: ['Clerk'] },
    });
    t.equal(resting.asking, 'dark unit-turn', 'in the build zone she is offered no chance');

    const facing = (force: number) =>
      stage({ at: 'character', dark: { force, units: ['Thug'] }, light: { units: [name, 'Clerk'] } }).passTo(
        'unit-turn',
      );
    t.same(facing(1).choices().sort(), ['attack Thug > Clerk', 'pass']);
    t.same([facing(3).do(`attack Thug > ${name}`).dark.force, facing(3).do('attack Thug > Clerk').dark.force], [1, 3]);
  },
  'R4-P17 (A)'(t, name) {
    const hurt = ['Skiff', 'Coruscant Emergency ship', 'Barge'].map((unit) => ({ name: unit, damage: 3 }));
    const asked = () => settled(building({ units: [name, ...hurt] }).do(`activate ${name} 0`));
    t.match(asked().choose('mode-0').dark, { buildPoints: 1, units: [{ tapped: true }] });
    const table = asked().choose('mode-1');
    t.same(table.options(), ['Skiff', 'Coruscant Emergency ship']);
    t.same([damage(table.choose('Skiff'), 'Skiff'), table.dark.buildPoints], [[1], 0]);
  },
  'Super Battle Droid 7EX'(t, name) {
    const deck = copies(3, 'Barge');
    t.equal(struck({ units: [name, 'Clerk'], deck }, name).dark.handCount, 2);
    const resting = building({ units: ['Mas Amedda (A)', { name, zone: 'build', damage: 3 }], deck });
    settled(resting.do('activate Mas Amedda (A) 1').choose(name));
    t.same([names(resting.dark.discard), resting.dark.deckCount], [[name], 3], 'not from the build zone');
  },
  'Yoda (K)'(t, name) {
    const table = struck({ units: [{ name, damage: 3, under: ['Yoda (J)'] }, 'Clerk'] }, name);
    t.same([table.dark.force, names(table.dark.hand), names(table.dark.discard)], [4, [name], ['Yoda (J)']]);
    const resting = building({ units: ['Mas Amedda (A)', { name, zone: 'build', damage: 6 }] });
    settled(resting.do('activate Mas Amedda (A) 1').choose(name));
    t.same([resting.dark.force, names(resting.dark.hand)], [4, ['Riddle', name]], 'from the build zone too');
  },
  'C-3PO (I)'(t, name) {
    const asked = () =>
      stage({
        at: 'character',
        dark: { units: [name], deck: ['Barge', 'Scow'] },
        light: { units: ['Thug'], deck: ['Wagon', 'Cart'] },
      });
    const decks = (table: Scene) => table.state.sides.map(({ deck }) => deck.join());
    const untouched = ['test-barge,test-scow', 'test-wagon,test-cart'];
    t.same(decks(asked().choose('no')), untouched);
    const own = asked().choose('yes').choose('mode-0').choose('Barge');
    t.same([names(own.dark.discard), decks(own)], [['Barge'], ['test-scow', 'test-wagon,test-cart']]);
    const peeking = () => asked().choose('yes').choose('mode-1');
    t.same(
      [0, 1].map((seat) => names(peeking().view(seat).sides[1]?.aside ?? [])),
      [['Wagon'], [null]],
    );
    t.same(names(peeking().choose('Wagon').light.discard), ['Wagon']);
    t.same(decks(peeking().choose()), untouched);
  },
  'Darth Sidious (F)'(t, name) {
    const dark = { units: [name, 'AT-AP', { name: 'Barge', zone: 'build' as const }] };
    const table = building(dark).do(`activate ${name} 0`);
    t.same(table.options(), [name, 'AT-AP']);
    t.same(settled(table.choose('AT-AP')).options(), ['0', '1', '2'], 'half of 5, rounded down');
    t.match(table.choose('2').dark, { buildPoints: 2, force: 0, discard: [{ name: 'AT-AP' }] });
    const stack = building({ units: [name, { name: 'Obi-Wan Kenobi (M)', under: ['Obi-Wan Kenobi (L)'] }] });
    settled(stack.do(`activate ${name} 0`).choose('Obi-Wan Kenobi (M)')).choose('0');
    t.match(stack.dark, { buildPoints: 0, force: 3 }, 'a card beneath adds to the cost');
  },
  'Darth Vader (Q)'(t, name) {
    t.same(
      ['Jedi Padawan', 'Jedi Knight', 'Wookiee'].map((kind) => against(name, 'Foe', kind)),
      [
        [9, 1],
        [9, 0],
        [7, 0],
      ],
    );
  },
  'Destroyer Droid, Q Series'(t, name) {
    const after = (mode: string) => {
      const table = stage({ at: 'character', dark: { units: [name] }, light: { units: ['Clerk'] } }).choose(mode);
      return [table.stats(name), table.keywords(name)];
    };
    t.same(after('mode-0'), ['50/4/4', { shields: 1, stun: 3 }]);
    t.same(after('mode-1'), ['40/5/4', { shields: 1, accuracy: 1 }]);
  },
  'Nute Gunray (D)'(t, name) {
    const asked = () =>
      settled(building({ buildPoints: 2, units: [name] }, { hand: ['Wagon', 'Barge'] }).do(`activate ${name} 0`));
    const table = asked().choose('Wagon');
    t.same([names(table.light.discard), table.dark.buildPoints, table.unit(name).tapped], [['Wagon'], 0, true]);
    const spared = asked().choose();
    t.same([spared.light.handCount, names(spared.events('hand-shown')[0]?.cards ?? [])], [2, ['Barge', 'Wagon']]);
  },
  'Obi-Wan Kenobi (L)'(t, name) {
    const flying = (damage: number, light: SidePlan = {}) =>
      stage({
        at: 'space',
        dark: { force: 1, units: [{ name: 'Skiff', damage, pilots: [name] }] },
        light: { units: ['Raider', 'Clerk'], ...light },
        rolls: FIVE_HITS,
        cards: [freeCard('Eject', 'open', choose(enemy({ presence: 'pilot' })), discard('chosen'))],
      });
    const evading = () => flying(0).do('attack Raider > Skiff', 'activate Skiff 0', 'pass');
    t.same([evading().stats('Skiff'), damage(evading(), 'Skiff')], ['20/4/20', [4]]);
    t.match(evading().choose('yes').events('card-detached'), [{ card: { name }, to: 'character' }]);
    t.same(evading().choose('no').events('card-detached'), []);

    const shotDown = () => flying(19).do('attack Raider > Skiff', 'pass');
    const bailed = shotDown().choose('yes');
    t.same([bailed.unit(name).zone, names(bailed.dark.discard)], ['character', ['Skiff']]);
    t.same(names(shotDown().choose('no').dark.discard), ['Skiff', name]);
    const ejected = flying(0, { hand: ['Eject'] }).do('play-card Eject');
    t.same(names(ejected.dark.discard), [name], 'he escapes only the loss of his unit');
  },
  'Padme Amidala (H)'(t, name) {
    const light = { units: [name, 'Bail Organa (B)', 'Clerk'] };
    const table = building({ units: ['Mas Amedda (A)'] }, light);
    t.same(
      [...light.units, 'Mas Amedda (A)'].map((unit) => table.unit(unit).attackCost ?? 0),
      [2, 2, 0, 0],
    );
    const drawn = settled(building({ units: [name], deck: ['Barge'] }).do(`activate ${name} 1`));
    t.same([names(drawn.dark.hand), drawn.dark.force, drawn.unit(name).tapped], [['Riddle', 'Barge'], 1, true]);
  },
  'GH-7 Medical Droid'(t, name) {
    const dark = { units: [name, { name: 'Clerk', damage: 5 }, { name: 'Wagon', damage: 5 }] };
    const open = () => stage({ at: 'character', dark, light: { units: ['Thug'] } });
    const table = open().do(`activate ${name} 0`);
    t.same(table.options(), [name, 'Clerk']);
    t.same([damage(table.choose('Clerk'), 'Clerk'), table.unit(name).tapped], [[2], true]);
    t.same(diceRolled(open().do('pass', 'attack Thug > Clerk')), [5], 'it gets no chance during an attack');
  },
  'R2-D2 (J)'(t, name) {
    const cards = [prop('R5', 'character', 'Astromech Droid', pilot(['Starfighter']))];
    const units = [{ name: 'Skiff', damage: 2, pilots: [name] }, 'R5', 'Anakin Skywalker (M)', 'Obi-Wan Kenobi (L)'];
    const table = building({ units }, { units: ['Raider'] }, { cards });
    t.same([table.keywords('Skiff'), can(table, 'board R5 on Skiff')], [{ lucky: 3 }, false]);
    table.do('board Anakin Skywalker (M) on Skiff');
    t.notOk(can(table, 'board Obi-Wan Kenobi (L) on Skiff'), 'there is room for one more, not two');
    t.same(damage(table.passTo('light unit-turn'), 'Skiff'), [1]);
  },
  'Yoda (J)'(t, name) {
    const table = struck({ units: [name], deck: ['Barge', 'Scow', 'Wagon', 'Cart', 'Clerk'] }, name);
    t.same(table.options(), ['Barge', 'Scow', 'Wagon', 'Cart']);
    table.choose('Wagon').choose('Cart', 'Barge', 'Scow');
    t.same(
      [names(table.dark.hand), table.state.sides[0].deck],
      [['Wagon'], ['test-clerk', 'test-cart', 'test-barge', 'test-scow']],
    );
    t.equal(struck({ units: [name, 'Cook'], deck: ['Barge'] }, 'Cook').dark.deckCount, 1);
  },
  'Anakin Skywalker (L)'(t, name) {
    const table = stage({ at: 'character', dark: { force: 6, units: [name] }, light: { units: ['Clerk'] } });
    table.do(`attack ${name} > Clerk`, `activate ${name} 0`);
    t.same([diceRolled(table), table.dark.force, table.stats(name)], [[11], 3, '50/5/5']);
    t.equal(struck({ force: 3, units: [name] }, name).asking, 'dark prevention-chance', 'not while he defends');
  },
  'Darth Sidious (E)'(t, name) {
    const light = { force: 9, units: ['Barge', 'Wagon', { name: 'Clerk', zone: 'build' as const }] };
    const table = settled(building({ force: 3, units: [name] }, light).do(`activate ${name} 0`));
    t.same(table.options(), [name, 'Wagon', 'Clerk']);
    table.choose('Wagon');
    t.same([damage(table, 'Wagon', name), table.dark.force, table.unit(name).tapped], [[3, 1], 0, true]);
    t.equal(whyNot(building({ force: 3, units: [{ name, zone: 'build' }] }, light), name, 0), 'wrong-zone');
  },
});
