import { isArena } from '../../../../src/tcg/model/card.js';
import { activated, always, enemy, give, modify, status, tap } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { building, can, damage, prop, ruling, whyNotCard } from '../props.js';
import { completing, preparing } from '../sr/staging.js';
import { areTapped, resting } from '../units.js';

/** The battle steps that have started. */
function battles(table: Scene): string[] {
  return table.events('step-started').flatMap(({ step }) => (isArena(step) ? [step] : []));
}

eachCard('pm', ofType('mission'), {
  'Gas Attack'(t, name) {
    const table = completing(
      name,
      { units: ['Clerk', 'Robot', resting('Monk')] },
      { units: ['Cook', 'Wagon'] },
      [4, 4, 4, 4, 4, 3, 6, 1, 6],
    );
    t.same(damage(table, 'Clerk', 'Cook', 'Robot', 'Monk', 'Wagon'), [4, 2, 0, 0, 0]);
  },
  'Melt Your Way In'(t, name) {
    const table = completing(
      name,
      { units: ['Wagon'], locations: ['Mos Espa'] },
      { locations: ['Theed Royal Palace'] },
    );
    t.same(table.options(), ['Mos Espa', 'Theed Royal Palace']);
    t.same(names(table.choose('Theed Royal Palace').light.discard), ['Theed Royal Palace']);
  },
  'Duel of the Fates'(t, name) {
    const table = completing(
      name,
      { units: ['Raider', 'Wagon', 'Clerk'] },
      { units: [{ name: 'Barge', damage: 17 }, 'Cook'] },
      [4, 1, 1, 1, 1, 4, 1, 1, 1, 1, 4],
    );
    for (const _ of [1, 2, 3]) table.passTo('dark unit-turn').do('attack Raider > Barge');
    t.same(
      [names(table.passTo('ground').light.discard), battles(table)],
      [['Barge'], ['space', 'space', 'space', 'ground']],
    );
    t.same(
      battles(table.passTo('nobody')).slice(4),
      ['character', 'character'],
      'ruling: an arena that nobody fights for is given up',
    );
  },
  'Negotiate the Peace'(t, name) {
    const stack = { name: 'Padme Amidala (D)', under: ['Padme Amidala (C)'] };
    const dark = { units: [stack, 'Naboo Pilot', 'Yaddle (A)', 'Clerk', 'Nubian Yacht'] };
    const table = completing(name, dark, {
      units: ['Infantry Battle Droid', 'Security Droid', 'Darth Maul (B)', 'Cook'],
    }).choose('character');
    t.same(table.options(), [stack.name, 'Naboo Pilot', 'Yaddle (A)']);
    t.same(table.choose(stack.name).options(), ['Naboo Pilot'], 'ruling: a stack counts at its total cost');
    t.same(table.choose('Naboo Pilot').options(), ['Infantry Battle Droid', 'Security Droid']);
    table.choose('Infantry Battle Droid').choose('Security Droid');
    t.same(
      [names(table.dark.hand).sort(), names(table.light.hand)],
      [
        ['Naboo Pilot', 'Padme Amidala (C)', stack.name, 'Riddle'],
        ['Infantry Battle Droid', 'Security Droid'],
      ],
    );
  },
  'Blockade PM'(t, name) {
    const waiting: SidePlan = {
      force: 3,
      units: ['Skiff', resting('Wagon'), resting('Naboo Pilot')],
      equipment: ['Engine Upgrade'],
      buildPoints: 2,
      hand: ['Dark Speed'],
      building: [
        ['Cook', 4],
        ['Mos Espa', 3],
      ],
    };
    const entries = [
      'deploy Cook',
      'move Wagon',
      'play-card Mos Espa to ground',
      'board Naboo Pilot on Skiff',
      'attach Engine Upgrade on Skiff',
    ];
    const open = (table: Scene) => entries.filter((choice) => can(table, choice));
    t.same(open(preparing(waiting)), entries);
    const table = completing(name, waiting, { autoPass: false, hand: ['Riddle'], units: [resting('Cart')] });
    t.same(
      [open(table), can(table, 'deploy Cook to build')],
      [[], true],
      'ruling: Locations and Equipment are kept out too',
    );
    t.notOk(can(table.passTo('light build'), 'move Cart'));
    t.equal(whyNotCard(table.passTo('dark open-chance'), 'Dark Speed'), 'forbidden-by-effect');
  },
  Podrace(t, name) {
    const prizes = (own: string[], theirs: string[]) => {
      const deck = copies(3, 'Barge');
      const table = completing(
        name,
        { units: [...own, 'Clerk'], deck },
        { units: [...theirs, 'Thug'], deck: ['Riddle', ...deck] },
      ).passTo('character');
      return [table.dark, table.light].map(({ force, deckCount }) => [force, deckCount]);
    };
    t.same(prizes(['Rider', 'Wagon'], ['Eopie']), [
      [4, 1],
      [0, 3],
    ]);
    t.same(prizes([], ['Cart']), [
      [0, 3],
      [4, 1],
    ]);
    t.same(prizes(['Eopie', 'Wagon'], ['Falumpaset']), [
      [0, 3],
      [0, 3],
    ]);
    t.same(prizes([], []), [
      [0, 3],
      [0, 3],
    ]);
  },
});

ruling('Duel of the Fates does not untap a unit that cannot untap', (t) => {
  const cards = [prop('Hulk', 'space', '', always(modify('self', status('cannot-untap'))))];
  const dark: SidePlan = { units: [{ name: 'Barge', tapped: true }], building: [['Duel of the Fates', 7]] };
  const table = building(dark, { units: [{ name: 'Hulk', tapped: true }] }, { cards })
    .do('play-card Duel of the Fates')
    .passTo('dark unit-turn');
  t.same(
    [battles(table), areTapped(table, 'Barge', 'Hulk')],
    [
      ['space', 'space'],
      [false, true],
    ],
  );
});

ruling('Duel of the Fates untaps both a unit that holds another tapped and the one that it holds', (t) => {
  const hold = activated(
    'would-attack',
    { tap: true },
    tap(enemy()),
    give(enemy(), 'while-tapped', status('cannot-untap')),
  );
  const cards = [{ ...prop('Leech', 'space', '', hold), speed: 90 }];
  const table = building({ units: ['Barge'], building: [['Duel of the Fates', 7]] }, { units: ['Leech'] }, { cards });
  table.do('play-card Duel of the Fates').passTo('light unit-turn').do('activate Leech 0').passTo('light unit-turn');
  t.same(
    [battles(table), areTapped(table, 'Barge', 'Leech')],
    [
      ['space', 'space'],
      [false, false],
    ],
  );
});
