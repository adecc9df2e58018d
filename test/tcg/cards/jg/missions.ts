import { copies, names } from '../../scene.js';
import { completed, resolved, resting, use } from '../boy/shared.js';
import { eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, prop, whyNot } from '../props.js';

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
});
