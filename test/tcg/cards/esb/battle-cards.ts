import { names, type Plan, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard } from '../each-card.js';
import { damage, diceRolled, ruling, whyNotCard } from '../props.js';
import {
  among,
  answering,
  declaring,
  doing,
  fighting,
  forces,
  hand,
  hits,
  hurt,
  nextTurn,
  opening,
  resolved,
  resting,
  statsOf,
  using,
  valuesOf,
} from './scenes.js';

/** Dark holds the card, and Thug has declared an attack on Clerk. */
function attacking(name: string, force: number, more: Partial<Plan> = {}): Scene {
  return declaring(
    fighting('character', { force, units: ['Thug'], hand: [name] }, { units: ['Clerk'] }, more),
    'Thug > Clerk',
  );
}

/** Dark holds the card, and one of its units faces 5 damage. */
function endangered(name: string, dark: SidePlan): Scene {
  const table = opening({
    ...dark,
    units: ['Clerk', ...(dark.units ?? [])],
    hand: ['Zap', 'Block', name, ...(dark.hand ?? [])],
  });
  return using(table, 'Zap', 'Clerk');
}

/** Dark holds the card, and Light has paid for a Battle card that would give Cook Armor. */
function provoked(name: string, dark: SidePlan): Scene {
  return opening(
    { ...dark, hand: [name, ...(dark.hand ?? [])] },
    { force: 2, units: ['Cook'], hand: ['Armor Plating'] },
  ).do('pass', 'play-card Armor Plating');
}

/** One unit gains the keyword, or for the higher price each friend in its arena. */
function spreading(keyword: string, price: number, enhancedPrice: number): CardTest {
  return (t, name) => {
    const played = (force: number, how: string) => {
      const table = opening(
        { force, units: ['Wagon', 'Cart', 'Barge', resting('Sled')], hand: [name] },
        { units: ['Beast'] },
      );
      t.same(doing(table, `play-card ${name}${how}`).options(), ['Wagon', 'Cart', 'Barge']);
      return [
        ...valuesOf(answering(table, 'Wagon'), keyword, 'Wagon', 'Cart', 'Barge', 'Sled', 'Beast'),
        table.dark.force,
      ];
    };
    t.same(played(price, ''), [1, 0, 0, 0, 0, 0]);
    t.same(played(enhancedPrice, ' enhanced'), [1, 1, 0, 0, 0, 0]);
  };
}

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

/** The damage that a unit has after two blows of 5, and the Force left. */
function softened(name: string, force: number, unit: string, how = ''): number[] {
  const table = doing(
    opening({ force, units: [unit, 'Clerk'], hand: [name, 'Zap', 'Zap'] }),
    `play-card ${name}${how}`,
  );
  return [...damage(using(using(table, 'Zap', unit), 'Zap #2', unit), unit), table.dark.force];
}

function doomed(more: string[] = []): Scene {
  const dark = { force: 3, units: ['Clerk'], hand: ['Self-Destruct', ...more] };
  return doing(fighting('character', dark, { units: ['Thug'] }, hits(20)), 'play-card Self-Destruct');
}

eachCard('esb', among('battle'), {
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
    const table = resolved(doing(attacking(name, 4), `play-card ${name}`, '3'));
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
  'Desperate Times'(t, name) {
    const table = doing(provoked(name, { hand: ['Barge'] }), `play-card ${name}`);
    t.same(
      [table.events('play-disrupted').length, names(table.dark.discard).slice(0, 3)],
      [1, ['Barge', 'Idle', name]],
    );
  },
  'Kiss from Your Sister'(t, name) {
    const [luke, leia] = ['Luke Skywalker (J)', 'Princess Leia (F)'];
    const table = doing(opening({ units: [hurt(luke, 3), hurt(leia, 1)], hand: [name] }), `play-card ${name}`);
    t.same([damage(table, luke, leia), table.unit(leia).tapped, table.dark.force], [[0, 1], true, 4]);
    t.equal(whyNotCard(opening({ units: [luke, resting(leia)], hand: [name] }), name), 'cannot-pay');
    t.equal(whyNotCard(opening({ units: [luke, { name: leia, tapped: true }], hand: [name] }), name), 'cannot-pay');
  },
  "Luke's Wrath"(t, name) {
    const played = (force: number, how: string) => {
      const table = doing(
        opening({ force, units: ['Luke Skywalker (J)', 'Clerk'], hand: [name] }),
        `play-card ${name}${how}`,
      );
      return [...valuesOf(table, 'accuracy', 'Luke Skywalker (J)'), table.dark.force];
    };
    t.same([...played(1, ''), ...played(2, ' enhanced')], [1, 0, 2, 0]);
  },
  'Outmaneuver Them'(t, name) {
    t.same([...softened(name, 2, 'Barge'), ...softened(name, 5, 'Wagon', ' enhanced')], [8, 0, 6, 0]);
  },
  "Leia's Warning"(t, name) {
    t.same(softened(name, 3, 'Monk'), [6, 0]);
  },
  'See You in Hell'(t, name) {
    const played = (force: number, how: string) => {
      const table = resolved(doing(attacking(name, force, { rolls: [6] }), `play-card ${name}${how}`));
      return [...diceRolled(table), ...damage(table, 'Clerk'), table.dark.force];
    };
    t.same(played(3, ''), [7, 3, 0]);
    t.same(played(6, ' enhanced'), [9, 5, 0]);
  },
  'Precise Attack': spreading('accuracy', 3, 5),
  'Close the Shield Doors': spreading('armor', 3, 4),
  "Han's Attack"(t, name) {
    const table = declaring(
      fighting('character', { force: 2, units: ['Thug'], hand: [name] }, { units: ['Chewbacca (F)'] }),
      'Thug > Chewbacca (F)',
    );
    t.same([diceRolled(resolved(doing(table, `play-card ${name}`))), table.dark.force], [[8], 0]);
    t.equal(whyNotCard(attacking(name, 2), name), 'condition-not-met');
  },
  'Strange Lodgings'(t, name) {
    const played = (force: number, how: string) => {
      const table = doing(endangered(name, { force }), `play-card ${name}${how}`).do('pass');
      return [...damage(table, 'Clerk'), table.dark.force];
    };
    t.same([...played(1, ''), ...played(4, ' enhanced')], [4, 0, 1, 0]);
  },
  'Trust Her Instincts'(t, name) {
    const table = doing(endangered(name, { force: 3, units: ['Beast'] }), `play-card ${name}`).do('pass');
    t.same([damage(table, 'Clerk'), table.dark.force], [[1], 0]);
    t.equal(whyNotCard(endangered(name, { force: 3, units: [resting('Beast')] }), name), 'condition-not-met');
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
});

ruling('Self-Destruct follows its unit to the build zone, but not to the hand', (t) => {
  t.equal(nextTurn(using(doomed(['Withdraw']), 'Withdraw', 'Clerk')).find('Clerk'), undefined);
  t.same(hand(nextTurn(using(doomed(['Recall']), 'Recall', 'Clerk')).dark), ['Clerk']);
});
