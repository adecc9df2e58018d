import { copies, names, type Scene } from '../../scene.js';
import { completed, resolved, targets, use } from '../boy/shared.js';
import { eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, prop, ruling, whyNot } from '../props.js';
import { resting, tapped } from '../units.js';

function quorum(members: number): Scene {
  const council = [
    'Adi Gallia (A)',
    'Even Piell (A)',
    'Plo Koon (B)',
    'Shaak Ti (B)',
    'Yoda (D)',
    'Mace Windu (D)',
  ].map(resting);
  const units = ['Oppo Rancisis (A)', ...council.slice(0, members - 1), 'Monk'];
  return completed('Jedi Council Quorum', { units }, { units: ['Barge', 'Wagon', resting('Depa Billaba (A)')] }).passTo(
    'nobody',
  );
}

function tamed(creature: string): Scene {
  const light = { units: [creature, tapped('Yoda (E)'), tapped('Wagon')] };
  return completed('Tame the Beast', { units: ['Clerk', 'Orray'].map(tapped) }, light, { rolls: [4] });
}

eachCard('jg', ofType('mission'), {
  'Jedi Arrogance'(t, name) {
    const rolls = [...copies(10, 4), 5];
    const table = completed(name, { units: ['Barge', 'Wagon'] }, { units: ['Raider', 'Rider'] }, { rolls }).choose(
      'ground',
    );
    table
      .passTo('light unit-turn')
      .do('attack Raider > Barge')
      .passTo('ground')
      .passTo('light unit-turn')
      .do('attack Rider > Wagon');
    resolved(resolved(table).choose('yes'));
    t.same(damage(table, 'Barge', 'Wagon'), [5, 1]);
    t.equal(
      resolved(table.passTo('dark unit-turn').do('attack Wagon > Rider')).asking,
      'dark open-chance',
      'your own dice stand',
    );
  },
  "Tyranus's Return"(t, name) {
    const table = completed(
      name,
      { units: ['Clerk', { ...resting('Yoda (D)'), under: ['Yoda (E)'] }, 'Wagon'] },
      { units: ['Cook'] },
    );
    t.same(table.options(), ['Clerk', 'Yoda (D)'], 'the build zone is in reach');
    t.same([names(table.choose('Yoda (D)').dark.hand), table.dark.force], [['Riddle', 'Yoda (D)', 'Yoda (E)'], 14]);
  },
  'Jedi Training Exercise'(t, name) {
    const table = completed(name, {
      units: ['Monk', resting('Yoda (E)'), 'Clerk'],
      deck: ['Yoda (D)', 'Mace Windu (D)'],
    });
    t.same(table.options(), ['Monk', 'Yoda (E)']);
    t.same(table.choose('Yoda (E)').options(), ['jg-41']);
    t.same(
      [names(resolved(table.choose('jg-41')).dark.hand), damage(table, 'Yoda (E)')],
      [['Riddle', 'Yoda (D)'], [1]],
    );
  },
  'Jedi Superiority'(t, name) {
    const facing = (kind: string) => {
      const cards = [{ ...prop('Foe', 'character', kind), speed: 90, power: 5 }];
      const table = completed(name, { force: 1, units: ['Monk'] }, { units: ['Foe'] }, { cards, rolls: copies(5, 4) });
      return table.passTo('light unit-turn').do('attack Foe > Monk').passTo('dark prevention-chance');
    };
    for (const kind of ['Clone', 'Droid']) t.same(damage(resolved(use(facing(kind), 'activate Monk 0')), 'Monk'), [1]);
    t.equal(whyNot(facing('Wookiee'), 'Monk', 0), 'condition-not-met');
  },
  'Homing Missile'(t, name) {
    const table = completed(name, { units: ['Barge', resting('Cook')] }, { units: ['Wagon', resting('Clerk')] }).passTo(
      'dark choose-units',
    );
    t.same([table.state.step, table.options()], ['battle-start', ['Barge', 'Wagon', 'Clerk']]);
    t.same(damage(resolved(table.choose('Clerk')), 'Clerk'), [3]);
  },
  'Lightsaber Gift'(t, name) {
    const table = completed(name, { force: 2, units: ['Monk', 'Cook'] }, { units: ['Clerk'] });
    t.same(table.unit('Cook').abilities, []);
    resolved(use(table.passTo('dark unit-turn').do('attack Monk > Clerk'), 'activate Monk 0'));
    t.same([diceRolled(table), table.dark.force], [[6], 0]);
  },
  'Train for War'(t, name) {
    const table = completed(name, { deck: ['Shaak', 'Clone Cadet'] });
    t.same(table.options(), ['jg-48']);
    t.same(names(table.choose('jg-48').dark.hand), ['Riddle', 'Clone Cadet']);
  },
  'Droid Deactivation'(t, name) {
    const table = completed(name, { units: ['FA-4 (A)'] }, { units: ['RIC-920', resting('R2-D2 (E)'), 'Clerk'] });
    t.same(table.options(), ['RIC-920', 'R2-D2 (E)']);
    t.ok(table.choose('R2-D2 (E)').unit('R2-D2 (E)').tapped);
  },
  'Plan for the Future': (t, name) => t.equal(completed(name, { buildPoints: 1 }).dark.buildPoints, 5),

  'Gather the Council'(t, name) {
    const table = completed(name, { deck: ['Yoda (D)', 'Yoda (D)', 'Yoda (E)', 'Plo Koon (B)', 'Even Piell (A)'] });
    t.same(table.options(), ['jg-11', 'jg-27', 'jg-41']);
    t.same(
      [names(table.choose('jg-27', 'jg-41').dark.hand), table.dark.force],
      [['Riddle', 'Plo Koon (B)', 'Yoda (D)'], 2],
    );
  },
  'Jedi Council Quorum'(t) {
    t.match(quorum(7).state.result, { winners: [0] }, "it comes ahead of the opponent's two arenas");
    t.match(quorum(6).state.result, { winners: [1] });
  },
  'Underworld Investigations'(t, name) {
    const table = completed(name, {}, { hand: ['Clerk'], building: [['Barge', 1]] });
    t.match(
      [table.events('hand-shown'), table.events('building-seen'), table.dark.force],
      [[{ cards: [{ name: 'Clerk' }] }], [{ cards: [{ name: 'Barge' }] }], 2],
    );
  },
  'Tame the Beast'(t) {
    const table = tamed('Scurrier').passTo('dark commandeer');
    t.same([table.options(), table.prompt?.min], [['Clerk', 'Yoda (E)'], 0]);
    t.same(damage(resolved(table.choose('Yoda (E)')), 'Yoda (E)'), [1]);
    const idle = tamed('Scurrier').passTo('dark commandeer').choose();
    t.same([idle.unit('Scurrier').tapped, diceRolled(idle)], [true, []]);
  },
  'Guidance of the Chancellor'(t, name) {
    const hands = (mode: string) => {
      const table = completed(
        name,
        { deck: ['Barge', 'Scow'] },
        { hand: ['Clerk', 'Cook'], deck: ['Wagon', 'Cart', 'Monk'] },
      ).choose(mode);
      t.equal(table.events('hand-shown').length, 1);
      return [names(table.dark.hand), names(table.light.hand)];
    };
    t.same(hands('mode-0'), [['Barge'], ['Clerk', 'Cook']]);
    t.same(hands('mode-1'), [['Riddle'], ['Wagon', 'Cart']]);
  },
  'Remember the Prophecy'(t, name) {
    const deck = ['Clerk', 'Wagon', 'Engine Upgrade', 'Cook', 'Errand', 'Monk'];
    const after = (type: string, mode: string) => completed(name, { deck }, { deck }).choose(type).choose(mode);
    const { light } = after('character', 'mode-1');
    t.same(
      [names(light.hand), names(light.discard), light.deckCount],
      [['Clerk', 'Cook'], ['Wagon', 'Engine Upgrade', 'Errand'], 1],
    );
    t.same(names(after('equipment', 'mode-0').dark.hand), ['Riddle', 'Engine Upgrade'], 'the later card types count');
  },
  'Call for Reinforcements'(t, name) {
    const table = completed(name, { units: ['Wagon', 'Clerk'].map(resting) }, { units: [resting('Cart')] })
      .passTo('dark choose-mode')
      .choose('mode-1');
    t.same(
      [table.state.step, ['Wagon', 'Cart', 'Clerk'].map((unit) => table.unit(unit).zone)],
      ['battle-start', ['ground', 'ground', 'build']],
    );
  },
});

ruling('the owner of a tamed Creature may still use an ability in place of its attack', (t) => {
  const table = tamed('Kouhun').passTo('light unit-turn');
  t.same(targets(table), []);
  t.same(damage(resolved(use(table, 'activate Kouhun 0')), 'Clerk'), [5]);
});
