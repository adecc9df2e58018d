import { always, modify, power } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { damage, diceRolled, prop, ruling, whyNot } from '../props.js';
import { all } from '../unit-scenes.js';
import { flown, hurt, resting, statsOf, valuesOf } from '../units.js';
import {
  among,
  answering,
  declaring,
  doing,
  fighting,
  flying,
  hand,
  hits,
  nextBuildPoints,
  nextTurn,
  objecting,
  offered,
  opening,
  preparing,
  resolved,
  retaliating,
  striking,
  taking,
  using,
} from './scenes.js';

eachCard('esb', among('character', 'dark'), {
  'Blizzard Force Snowtrooper'(t, name) {
    const stats = (own: string[], theirs: string[]) =>
      opening({ units: [name, ...own] }, { units: theirs }).stats(name);
    t.equal(stats([], ['Clerk', 'Sled']), '50/5/1');
    t.equal(stats(['Strider', 'Clerk'], ['Partisan']), '50/3/1');
    t.equal(stats(['Cadet'], ['Partisan']), '50/5/1');
  },
  'Darth Vader (I)'(t, name) {
    const table = doing(
      opening({ force: 5, units: [name], deck: ['Blizzard', 'Armor Plating', 'Ground Assault'] }),
      `activate ${name} 0`,
    );
    t.same(offered(table), ['Armor Plating']);
    t.same([hand(taking(table).dark), table.dark.force], [['Armor Plating'], 3]);
    t.equal(whyNot(table, name, 0), 'already-used');
    t.equal(whyNot(preparing({ force: 2, units: [name] }), name, 0), 'wrong-timing');
  },
  'Mara Jade (A)'(t, name) {
    const table = fighting('character', { units: [hurt(name, 3)] }, { force: 5 });
    t.same([damage(nextTurn(table), name), table.light.force], [[0], 6], 'with the 4 Force of the new turn');
    const cards = ['Jedi', 'Dark Jedi'].map((kind) =>
      prop(`${kind} Banner`, 'ground', '', always(modify({ kinds: [kind] }, power(1)))),
    );
    t.equal(opening({ units: [name, 'Jedi Banner', 'Dark Jedi Banner'] }, {}, { cards }).stats(name), '50/7/4');
  },
  'Admiral Firmus Piett (A)'(t, name) {
    flying('Galleon', '30/3/20')(t, name);
    const dark = { units: [name, 'Strider', 'Wagon', resting('Cadet')], deck: ['Cadet', 'Admiral Firmus Piett (B)'] };
    const table = doing(preparing(dark), `activate ${name} 0`);
    t.same(table.options(), [name, 'Strider']);
    t.same(offered(answering(table, 'Strider')), ['Admiral Firmus Piett (B)']);
    t.same([hand(taking(table).dark), names(table.dark.discard)], [['Admiral Firmus Piett (B)'], ['Strider']]);
  },
  'Admiral Kendal Ozzel (A)'(t, name) {
    const table = opening({ units: [name, 'Barge', 'Wagon'] }, { units: ['Scow'] });
    t.same(statsOf(table, 'Barge', 'Wagon', 'Scow'), ['10/1/20', '10/3/20', '10/3/20']);
    t.same(valuesOf(table, 'accuracy', 'Barge', 'Wagon', 'Scow'), [1, 0, 0]);
  },
  'AT-AT Driver': all(flying('Strider', '30/3/20'), retaliating('Strider', 'ground', 'Rider')),
  'Darth Vader (G)': objecting(1),
  'Darth Vader (K)'(t, name) {
    const table = declaring(
      fighting('character', { force: 2, units: [name] }, { units: ['Clerk'] }, hits(1)),
      `${name} > Clerk`,
    );
    resolved(doing(table, `activate ${name} 1`));
    t.same([diceRolled(table), statsOf(table, name, 'Clerk'), table.dark.force], [[8], ['50/6/6', '10/1/20'], 0]);
    const zapped = using(opening({ force: 4, units: [name], hand: ['Zap'] }), 'Zap', name);
    t.same([damage(doing(zapped, `activate ${name} 2`, '3'), name), zapped.dark.force], [[2], 1]);
  },
  'General Maximilian Veers (A)'(t, name) {
    flying('Strider', '20/5/20')(t, name);
    const table = fighting(
      'ground',
      { units: [flown('Strider', name)] },
      { units: ['Cart'] },
      { rolls: [4, 1, 1, 1, 1, 6, 6] },
    );
    resolved(answering(striking(table, 'Strider > Cart'), ['die-1', 'die-3']));
    t.same(damage(table, 'Cart'), [3]);
  },
  'TIE Pursuit Pilot'(t, name) {
    flying('Skiff', '10/3/20')(t, name);
    const lost = (zone: 'space' | 'build') =>
      using(opening({ autoPass: false, units: [{ ...flown('Skiff', name), zone }], hand: ['Doom'] }), 'Doom', 'Skiff');
    const table = lost('space');
    t.same([nextBuildPoints(table), nextBuildPoints(table), nextBuildPoints(lost('build'))], [4, 1, 1]);
  },
  'Navy Trooper'(t, name) {
    t.equal(opening({ units: [name, 'Darth Vader (J)'] }).stats(name), '50/4/2');
    t.equal(opening({ units: [name, resting('Darth Vader (J)')] }).stats(name), '50/2/2');
  },

  'Admiral Firmus Piett (B)'(t, name) {
    const lost = (unit: string, force = 4) =>
      using(opening({ force, units: ['Cadet', 'Strider', resting('Cadet')], hand: [name, 'Doom'] }), 'Doom', unit);
    const table = answering(lost('Cadet'), name, 'pay');
    t.same([table.unit(name).zone, table.dark.force], ['character', 0]);
    t.same(hand(answering(lost('Cadet'), []).dark), [name]);
    const unpaid = answering(lost('Cadet'), name, 'decline');
    t.same(hand(unpaid.dark), [name]);
    t.notMatch(unpaid.dark.hand?.map(({ id }) => id).join(), name, 'the id that was shown is his no longer');
    t.same([lost('Strider').asking, lost('Cadet #2').asking, lost('Cadet', 3).asking], copies(3, 'dark open-chance'));
  },
  'Captain Lorth Needa (A)'(t, name) {
    flying('Galleon', '10/3/20', { accuracy: 1 })(t, name);
    const after = (counters: number) =>
      names(
        striking(
          fighting('space', { units: [flown('Galleon', name)] }, { units: [hurt('Barge', counters)] }, hits(3)),
          'Galleon > Barge',
        ).dark.discard,
      );
    t.same([after(17), after(16)], [[], [name]]);
  },
  'Darth Vader (H)'(t, name) {
    t.same(statsOf(opening({ units: [name, 'Barge'] }, { units: ['Scow'] }), name, 'Barge', 'Scow'), [
      '50/5/5',
      '10/5/20',
      '10/3/20',
    ]);
    const lost = (attacker: string, die: number) =>
      names(
        striking(
          fighting('character', { units: [name, 'Thug'] }, { units: ['Clerk'] }, { rolls: [die] }),
          `${attacker} > Clerk`,
        ).dark.discard,
      );
    t.same([lost('Thug', 4), lost('Thug', 3), lost(name, 3)], [[], ['Thug'], []]);
  },
  'General Maximilian Veers (B)'(t, name) {
    const revealing = (top: string) =>
      doing(preparing({ units: [name], deck: [top], hand: ['Idle'] }), `activate ${name} 0`);
    const table = revealing('Wagon');
    t.same([table.passTo('ground').unit('Wagon').zone, table.unit(name).tapped], ['ground', true]);
    t.same(names(table.passTo('character').dark.discard), ['Wagon']);
    t.match(revealing('Barge').dark, { deckCount: 1, units: { length: 1 } });
  },
  Probot(t, name) {
    const struck = (count: number) => {
      const table = fighting(
        'character',
        { units: [hurt(name, 1)], deck: ['Barge', 'Scow', 'Wagon', 'Cart', 'Clerk', 'Cook'] },
        { units: ['Thug'] },
        hits(count),
      );
      return striking(table, `Thug > ${name}`);
    };
    const table = answering(struck(1), ['Cart', 'Barge']);
    t.same([hand(table.dark), names(table.dark.discard)], [['Scow', 'Wagon', 'Clerk'], [name]]);
    t.same(table.state.sides[0].deck, ['test-cart', 'test-barge', 'test-cook']);
    t.same([struck(4).dark.handCount, struck(4).prompt?.min], [6, 5], 'even if the damage destroys it');
    t.same(damage(struck(0), name), [1]);
  },
  'Stormtrooper Sentry'(t, name) {
    const deploying = (card: string) => doing(preparing({ discard: [name], building: [[card, 6]] }), `deploy ${card}`);
    t.same(hand(answering(deploying('Darth Vader (J)'), 'yes').dark), [name]);
    t.same(hand(answering(deploying('Darth Vader (J)'), 'no').dark), []);
    t.equal(deploying('Monk').asking, 'dark build');
  },
  'TIE Bomber Pilot'(t, name) {
    flying('Skiff', '10/3/20')(t, name);
    const bomber = 'TIE Bomber EX-1-8';
    const dice = (unit: string) =>
      diceRolled(
        striking(fighting('space', { units: [flown(bomber, name)] }, { units: [unit] }), `${bomber} > ${unit}`),
      );
    t.same([dice('Cart'), dice('Barge')], [[5], [2]]);
  },
});

ruling('Darth Vader (H) does not forgive an attack whose damage is all prevented', (t) => {
  const table = fighting(
    'character',
    { units: ['Darth Vader (H)', 'Thug'] },
    { units: ['Clerk'], hand: ['Block'] },
    hits(5),
  );
  resolved(declaring(table, 'Thug > Clerk').passTo('light prevention-chance').do('play-card Block'));
  t.same(names(table.dark.discard), ['Thug']);
});

ruling('a Dark Jedi that joins a stack, or stays in the build zone, brings back the Stormtrooper Sentry', (t) => {
  const returned = (units: string[], where: string) => {
    const table = preparing({ units, discard: ['Stormtrooper Sentry'], building: [['Darth Vader (J)', 6]] });
    return hand(doing(table, `deploy Darth Vader (J) ${where}`, 'yes').dark);
  };
  t.same(
    [returned(['Darth Vader (I)'], 'top'), returned(['Darth Vader (I)'], 'under'), returned([], 'to build')],
    copies(3, ['Stormtrooper Sentry']),
  );
});
