import { damaged, enemy, gainForce, play, when } from '../../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../../home-made.js';
import { copies, names, type Scene } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { can, damage, diceRolled, prop, ruling, whyNotCard } from '../props.js';
import { forces, hurt, resting, statsOf, valuesOf } from '../units.js';
import {
  among,
  answering,
  declaring,
  doing,
  endangered,
  faceDown,
  fighting,
  hand,
  hits,
  midAttack,
  nextTurn,
  opening,
  provoked,
  resolved,
  striking,
  using,
} from './scenes.js';

function longShot(lowestDie: number, stats: string): CardTest {
  return (t, name) => {
    const rolled = (die: number) =>
      doing(
        opening({ units: ['Clerk'], hand: [name] }, { units: ['Cook'] }, { rolls: [die] }),
        `play-card ${name}`,
      ).stats('Clerk');
    t.same([rolled(lowestDie - 1), rolled(lowestDie), rolled(6)], ['10/3/20', stats, stats]);
  };
}

function doomed(more: string[] = []): Scene {
  const dark = { force: 3, units: ['Clerk'], hand: ['Self-Destruct', ...more] };
  return doing(fighting('character', dark, { units: ['Thug'] }, hits(20)), 'play-card Self-Destruct');
}

/** Monk has attacked with Jedi's Failure. */
function failing(): Scene {
  const table = fighting(
    'character',
    { force: 2, units: ['Monk'], hand: ["Jedi's Failure", 'Recall', 'Doom'] },
    { units: ['Clerk'] },
  );
  return resolved(doing(declaring(table, 'Monk > Clerk'), "play-card Jedi's Failure"));
}

eachCard('esb', among('battle', 'dark', 'neutral'), {
  'Stormtrooper Swarm'(t, name) {
    const table = opening(
      { force: 9, units: ['Platoon', 'Snowtrooper Guard', resting('Platoon'), 'Clerk'], hand: [name] },
      { units: ['Platoon'] },
    );
    doing(table, `play-card ${name}`);
    t.same(
      [statsOf(table, 'Platoon', 'Snowtrooper Guard', 'Clerk', 'Platoon #3'), table.dark.force],
      [['10/6/20', '40/7/3', '10/3/20', '10/3/20'], 0],
    );
  },
  'Imperial Misdirection'(t, name) {
    const played = (unit: string) =>
      doing(
        opening(
          { force: 2, units: [hurt('Thug', 2), 'Monk'], hand: [name] },
          { units: [hurt('Clerk', 4), hurt('Cook', 1), hurt('Wagon', 3)] },
        ),
        `play-card ${name}`,
        unit,
      );
    t.same([damage(played('Clerk'), 'Clerk', 'Cook', 'Monk'), played('Clerk').dark.force], [[0, 5, 0], 0]);
    t.same(damage(played('Thug'), 'Thug', 'Monk'), [0, 2]);
    t.same(damage(played('Wagon'), 'Wagon'), [3], 'with no unit to take them');
  },
  'Self-Destruct'(t, name) {
    const table = resolved(doing(declaring(doomed(), 'Thug > Clerk'), 'activate Clerk 0'));
    t.same([damage(table, 'Thug', 'Clerk'), table.dark.force], [[4, 5], 0]);
    t.same(names(nextTurn(table).dark.discard), [name, 'Clerk']);
  },
  'Armor Plating'(t, name) {
    const table = doing(
      opening({ force: 2, units: ['Clerk'], hand: [name] }, { units: ['Cook'] }),
      `play-card ${name}`,
    );
    t.same([valuesOf(table, 'armor', 'Clerk', 'Cook'), table.dark.force], [[1, 0], 0]);
    t.same(nextTurn(table).keywords('Clerk'), {});
  },
  "Vader's Vengeance"(t, name) {
    const table = resolved(doing(midAttack(name, 4), `play-card ${name}`, '3'));
    t.same([diceRolled(table), table.dark.force, table.stats('Thug')], [[8], 1, '90/5/20']);
  },
  'Hanging Around'(t, name) {
    const played = (force: number, how: string) => {
      const table = declaring(
        fighting('ground', { force, units: ['Wagon'], hand: [name] }, { units: ['Snowspeeder Squad'] }),
        'Snowspeeder Squad > Wagon',
      );
      return [...diceRolled(resolved(doing(table, `play-card ${name}${how}`))), table.dark.force];
    };
    t.same([...played(2, ''), ...played(4, ' enhanced')], [4, 0, 1, 0]);
  },
  '3,720 to 1': longShot(6, '70/9/20'),
  '725 to 1': longShot(4, '30/5/20'),
  'Battle the Wampa'(t, name) {
    const declared = (own: string, theirs: string, attack: string) =>
      declaring(
        fighting('ground', { force: 1, units: [own], hand: [name] }, { units: [theirs] }, { rolls: [6] }),
        attack,
      );
    const table = resolved(doing(declared('Rider', 'Beast', 'Rider > Beast'), `play-card ${name}`));
    t.same([diceRolled(table), damage(table, 'Beast'), table.dark.force], [[8], [4], 0]);
    t.equal(whyNotCard(declared('Rider', 'Cart', 'Rider > Cart'), name), 'condition-not-met');
    t.equal(whyNotCard(declared('Beast', 'Rider', 'Rider > Beast'), name), 'condition-not-met');
  },
  'Change in Destiny'(t, name) {
    const table = doing(provoked(name, { force: 4 }), `play-card ${name}`);
    t.same([table.keywords('Cook'), forces(table)], [{}, [0, 0]]);
  },
  'Emergency Repairs'(t, name) {
    const table = doing(endangered(name, { force: 1, units: ['Wagon'] }), `play-card ${name}`);
    t.same([damage(table, 'Clerk'), names(table.dark.discard).slice(0, 3)], [[0], ['Block', 'Idle', name]]);
    t.match(table.events('card-played').at(-1), { forcePaid: 1 });
  },
  'Vicious Attack'(t, name) {
    const played = (force: number, how: string) => {
      const table = declaring(
        fighting('ground', { force, units: ['Beast', 'Clerk'], hand: [name] }, { units: ['Cart'] }),
        'Beast > Cart',
      );
      return [...diceRolled(resolved(doing(table, `play-card ${name}${how}`))), table.dark.force];
    };
    t.same([...played(1, ''), ...played(3, ' enhanced')], [6, 0, 9, 0]);
  },
  Blizzard(t, name) {
    const table = doing(
      opening({ force: 2, units: ['Wagon', 'Clerk'], hand: [name] }, { units: ['Cart', resting('Beast')] }, hits(20)),
      `play-card ${name}`,
    );
    t.same([damage(table, 'Wagon', 'Cart', 'Clerk', 'Beast'), table.dark.force], [[3, 3, 0, 0], 0]);
  },
  Snowstorm(t, name) {
    const table = doing(
      opening({ force: 2, units: ['Wagon', 'Clerk'], hand: [name] }, { units: ['Cart', resting('Beast')] }, hits(20)),
      `play-card ${name}`,
    );
    t.same(table.options(), ['Wagon', 'Cart']);
    t.same([damage(answering(table, 'Cart'), 'Wagon', 'Cart'), table.dark.force], [[0, 5], 0]);
  },

  "Emperor's Prize"(t, name) {
    const zapped = (counters: number) =>
      using(
        opening({ force: 1, units: [hurt('Snowtrooper Guard', counters)], discard: ['Clerk'], hand: [name, 'Zap'] }),
        'Zap',
        'Snowtrooper Guard',
      );
    const table = doing(zapped(1), `play-card ${name}`);
    t.match([table.unit('Snowtrooper Guard'), table.dark.force], [{ zone: 'character', damage: 0 }, 0]);
    t.equal(whyNotCard(zapped(0), name), 'nothing-to-affect', 'one short of twice its health');
    t.equal(whyNotCard(nextTurn(zapped(2)).passTo('open-chance'), name), 'nothing-to-affect');
  },
  Occupation(t, name) {
    const occupied = (place: string) =>
      doing(
        opening({ force: 2, units: ['Wagon'], hand: [name] }, { units: ['Cart'], locations: [place] }, hits(9)),
        `play-card ${name}`,
      );
    const table = occupied('Rebel Trenches');
    t.same([table.keywords('Cart'), table.dark.force, nextTurn(table).keywords('Cart')], [{}, 0, { armor: 1 }]);
    t.same(damage(occupied('Hoth Icefields').passTo('character'), 'Wagon'), [0]);
  },
  Sacrifice(t, name) {
    const table = doing(provoked(name, { units: ['Wagon', resting('Barge')] }), `play-card ${name}`);
    t.same([table.keywords('Cook'), names(table.dark.units)], [{}, ['Barge']]);
    const survives = (force: number, locations: string[]) => {
      const cards = [homeMade('Ploy', 'battle', [null, null, null, null], play('any', { force }, gainForce(1)))];
      const played = opening({ units: ['Wagon'], hand: [name] }, { force: 5, hand: ['Ploy'], locations }, { cards }).do(
        'pass',
        'play-card Ploy',
      );
      return !can(played, `play-card ${name}`);
    };
    t.same([survives(4, []), survives(5, []), survives(5, ['Cloud City Battleground'])], [false, true, true]);
  },
  'Painful Reckoning'(t, name) {
    const table = doing(
      opening({ force: 5, units: ['Clerk', 'Wagon'], hand: [name, 'Zap', 'Zap', 'Strange Lodgings'] }),
      `play-card ${name}`,
      'character',
    );
    using(doing(using(table, 'Zap', 'Clerk'), 'play-card Strange Lodgings'), 'Zap #2', 'Wagon');
    t.same([damage(table, 'Clerk', 'Wagon'), table.dark.force], [[8, 5], 0]);
  },
  'Force Throw'(t, name) {
    const mara = 'Mara Jade (A)';
    const table = doing(
      opening({ units: [mara, 'Monk', 'Wagon'], hand: [name] }, { units: ['Clerk'] }, hits(9)),
      `play-card ${name}`,
    );
    t.same([damage(table, mara, 'Monk', 'Clerk', 'Wagon'), table.unit(mara).tapped], [[0, 3, 3, 0], true]);
    t.same(
      table.events('damage-dealt').map(({ source }) => source.name),
      [mara, mara],
    );
  },
  "Jedi's Failure"(t) {
    const table = failing();
    t.same([diceRolled(table), names(table.dark.units), table.dark.force], [[11], ['Monk'], 0]);
    t.same([names(nextTurn(table).light.units), names(nextTurn(table).light.units)], copies(2, ['Clerk', 'Monk']));
  },
  'Surprise Reinforcements'(t, name) {
    const table = doing(
      opening(
        { force: 4, hand: [name, 'Wagon'] },
        {
          hand: ['Cart'],
          building: [
            ['Scow', 4],
            ['Ground Assault', 2],
          ],
        },
      ),
      `play-card ${name}`,
    );
    t.same([table.asking, table.light.buildPoints, table.dark.buildPoints], ['light build', 5, 0]);
    t.same(
      table.choices().filter((choice) => !choice.startsWith('build')),
      ['pass'],
      'nothing is deployed or completed',
    );
    table.do('build Cart 4', 'build Scow 1');
    if (table.asking === 'light build') table.do('pass');
    table.do('build Wagon 5');
    t.same(
      [faceDown(table.light), faceDown(table.dark), table.dark.force],
      [['Scow 5', 'Ground Assault 2', 'Cart 4'], ['Wagon 5'], 0],
    );
  },
});

ruling('Self-Destruct follows its unit to the build zone, but not to the hand', (t) => {
  t.equal(nextTurn(using(doomed(['Withdraw']), 'Withdraw', 'Clerk')).find('Clerk'), undefined);
  t.same(hand(nextTurn(using(doomed(['Recall']), 'Recall', 'Clerk')).dark), ['Clerk']);
});

ruling("Jedi's Failure gives away nothing that has left play", (t) => {
  for (const tool of ['Recall', 'Doom']) t.same(names(nextTurn(using(failing(), tool, 'Monk')).light.units), ['Clerk']);
});

ruling('Painful Reckoning doubles what Hoth Battle Plains has doubled, and its counters are no damage done', (t) => {
  const dark = { force: 4, units: ['Leech'], locations: ['Hoth Battle Plains'], hand: ['Painful Reckoning'] };
  const cards = [prop('Leech', 'ground', '', when(damaged(enemy(), 'self'), gainForce('amount')))];
  const table = doing(
    fighting('ground', dark, { units: ['Cart'] }, { cards, ...hits(2) }),
    'play-card Painful Reckoning',
    'ground',
  );
  t.same([damage(striking(table, 'Leech > Cart'), 'Cart'), table.dark.force], [[8], 4]);
});

ruling("Jedi's Failure does not give away a Jedi that Emperor's Prize has brought back", (t) => {
  const luke = 'Luke Skywalker (H)';
  const dark = { force: 3, units: [hurt(luke, 2)], hand: ["Jedi's Failure", 'Zap', "Emperor's Prize"] };
  const table = declaring(fighting('character', dark, { units: ['Clerk'] }), `${luke} > Clerk`);
  doing(using(resolved(doing(table, "play-card Jedi's Failure")), 'Zap', luke), "play-card Emperor's Prize");
  t.same(names(nextTurn(table).dark.units), [luke]);
});
