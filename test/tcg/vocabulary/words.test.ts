import t from 'tap';
import type { Ability } from '../../../src/tcg/model/ability.js';
import type { Card } from '../../../src/tcg/model/card.js';
import type { CardFilter, UnitFilter } from '../../../src/tcg/model/selectors.js';
import {
  activated,
  always,
  askPayment,
  attackRolled,
  attacks,
  base,
  bounty,
  choose,
  chooseAnyNumber,
  compare,
  countsAs,
  damage,
  damaged,
  discard,
  discardCards,
  discarded,
  draw,
  enemy,
  equip,
  eventually,
  forbid,
  forceOf,
  friendly,
  gainForce,
  give,
  loses,
  mayPay,
  modify,
  numberOf,
  onCompletion,
  pilot,
  play,
  power,
  prevent,
  prevents,
  provided,
  recall,
  recover,
  replace,
  reroll,
  reserves,
  retreat,
  returnToHand,
  roll,
  search,
  status,
  takeControl,
  tap,
  upkeep,
  when,
  where,
  wound,
  X_FORCE,
  YOUR_BUILD_STEP,
} from '../../../src/tcg/vocabulary/index.js';
import { abilityText, sentences } from '../../../src/tcg/wording/abilities.js';
import { names, type SidePlan } from '../scene.js';
import { afterTrick, battleCard, carried, equipmentCard, held, unitCard } from '../stage.js';

/* The words of the vocabulary that built-in cards seldom or never use: what each does, and how it reads. */

const cards = [
  { ...unitCard('Chief (A)', 'character'), side: 'dark' } satisfies Card,
  unitCard('Chief (B)', 'character'),
  unitCard('Rookie', 'character', pilot(['Starfighter'], power(1))),
  equipmentCard('Scope', ['space'], equip({})),
];

t.test('each filter finds its units', async (t) => {
  const dark: SidePlan = {
    force: 4,
    units: [
      { name: 'Chief (A)', under: ['Chief (B)'] },
      { name: 'Fighter', pilots: ['Rookie'], equipment: ['Scope'] },
      'Tank',
      'Avenger',
    ],
    equipment: ['Scope'],
  };
  const filters: [UnitFilter, string, string[]][] = [
    [{ side: 'dark' }, 'Dark Side unit', ['Chief (A)']],
    [{ unique: true }, 'unique unit', ['Chief (A)']],
    [{ unique: false }, 'non-unique unit', ['Fighter', 'Tank', 'Avenger']],
    [{ having: 'armor' }, 'unit with Armor', ['Tank']],
    [{ having: 'retaliate' }, 'unit with Retaliate', ['Avenger']],
    [{ presence: 'pilot' }, 'pilot', ['Rookie']],
    [{ presence: 'equipment' }, 'Equipment card', ['Scope', 'Scope #2']],
    [where('stack', 'above', 1), 'unit with 2 or more stacked cards', ['Chief (A)']],
    [where('pilots', 'exactly', 1), 'unit with exactly 1 pilot', ['Fighter']],
    [
      where('cost', 'at-least', forceOf('you')),
      'unit whose total build cost is at least your Force',
      ['Chief (A)', 'Tank'],
    ],
  ];
  for (const [filter, noun, found] of filters) {
    const effect = chooseAnyNumber(filter);
    t.same([afterTrick([effect], { cards, dark }).options(), sentences([tap(filter)])], [found, `Tap every ${noun}.`]);
  }
});

t.test('Equipment on a unit can be discarded, and the unit stays', async (t) => {
  const effects = [choose(enemy()), discard({ presence: 'equipment', on: 'chosen' })];
  const table = afterTrick(effects, {
    cards,
    light: { units: [{ name: 'Barge', equipment: ['Scope'] }], equipment: ['Scope'] },
  });
  t.same(
    [names(table.light.units), names(table.light.discard), carried(table.light)],
    [['Barge'], ['Scope'], ['Scope on nothing']],
  );
  t.equal(sentences(effects), 'Pick an enemy unit. Discard every Equipment card on the chosen unit.');
});

t.test('cards are filtered by cost, side and uniqueness', async (t) => {
  const filters: [CardFilter, string, string[]][] = [
    [{ maxCost: 3 }, 'card costing at most 3', ['Chief (A)', 'Walker']],
    [{ side: 'neutral' }, 'neutral card', ['Walker', 'Tank']],
    [{ unique: true }, 'unique card', ['Chief (A)']],
  ];
  for (const [filter, noun, found] of filters) {
    const effect = recover(1, filter);
    const table = afterTrick([effect], { cards, dark: { discard: ['Chief (A)', 'Walker', 'Tank'] } });
    t.same(
      [table.options(), sentences([effect])],
      [found, `You may put a ${noun} from your discard pile into your hand.`],
    );
  }
});

t.test('a roll is kept, and compared', async (t) => {
  const effects = [roll(2, 'x'), provided(compare('x', 'above', 6), gainForce('x'))];
  t.same(
    [
      [3, 3],
      [3, 4],
    ].map((rolls) => afterTrick(effects, { rolls }).dark.force),
    [0, 7],
  );
  t.equal(sentences(effects), 'Roll 2 dice for a total of X. If X is above 6, you gain X Force.');
});

t.test('a whole stack returns to the hand, under new ids', async (t) => {
  const effect = returnToHand(enemy());
  const { light } = afterTrick([effect], { cards, light: { units: [{ name: 'Chief (A)', under: ['Chief (B)'] }] } });
  t.same(
    [held(light), light.units, light.hand?.filter(({ id }) => id.startsWith('Chief'))],
    [['Chief (A)', 'Chief (B)'], [], []],
  );
  t.equal(sentences([effect]), "Return every enemy unit to its owner's hand.");
});

t.test('a card put straight into play is a new unit, and is discarded if it is a second of its name', async (t) => {
  const effects = [choose({}), give('chosen', 'turn', power(5)), discard('chosen'), recall('chosen', 'arena')];
  t.match(afterTrick(effects, { light: { units: [{ name: 'Walker', damage: 2, tapped: true }] } }).light.units, [
    { power: 2, damage: 0, tapped: false },
  ]);
  const effect = search({ unique: true }, 'arena');
  const second = afterTrick([effect], { cards, dark: { units: ['Chief (A)'], deck: ['Chief (B)'] } }).choose(
    'test-chief-b-',
  );
  t.same([names(second.dark.units), names(second.dark.discard)], [['Chief (A)'], ['Chief (B)', 'Trick']]);
  t.match(sentences([effect]), 'You may put a unique card from your deck into play in its arena');
});

t.test('a player may pay one of several costs, or decline', async (t) => {
  const effect = askPayment('you', [{ force: 2 }, { also: [discardCards('you', 1)] }, { buildPoints: 1 }], {
    paid: [wound(enemy(), 2)],
    unpaid: [wound(enemy(), 1)],
  });
  const start = () => afterTrick([effect], { dark: { force: 2 }, light: { units: ['Walker'] } });
  t.same([start().asking, start().options()], ['dark pay-cost', ['cost-0', 'cost-1', 'decline']]);
  const outcomes = start()
    .options()
    .map((option) => {
      const table = start().choose(option);
      return [table.dark.force, table.dark.handCount, table.unit('Walker').damage];
    });
  t.same(outcomes, [
    [0, 1, 2],
    [2, 0, 2],
    [2, 1, 1],
  ]);
  t.match(
    sentences([effect]),
    'You may pay 2 Force, or discard a card from your hand, or pay 1 build point; if you do, place 2 damage',
  );
});

t.test('a player who cannot pay is not asked', async (t) => {
  const effect = mayPay('opponent', { force: 2 }, draw(1, 'opponent'));
  const start = (force: number) => afterTrick([effect], { light: { force, deck: ['Barge'] } });
  t.same(
    [start(1).asking, start(2).asking, held(start(2).choose('pay').light)],
    ['light open-chance', 'light pay-force', ['Barge']],
  );
  t.equal(sentences([effect]), 'Your opponent may pay 2 Force; if it is paid, your opponent draws 1 card.');
});

t.test('the unit that faces damage can be named', async (t) => {
  const ability = play('prevention', {}, prevent(friendly(), 1), tap('endangered'));
  const table = afterTrick([damage({ in: 'ground' }, 2)], {
    cards: [battleCard('Duck', ability)],
    light: { units: ['Walker', 'Barge'], hand: ['Duck'] },
  });
  t.match(table.do('play-card Duck').light.units, [{ tapped: true }, { tapped: false }]);
  t.equal(
    abilityText(ability),
    'Against pending damage: Stop 1 damage to a friendly unit. Tap the unit facing damage.',
  );
});

t.test('the words that other scenes put to work read truly', async (t) => {
  const texts: [Ability, string][] = [
    [bounty(gainForce(3)), 'Bounty: You gain 3 Force.'],
    [upkeep({ force: 2 }, { tap: true }), 'Upkeep: 2 Force, or tap.'],
    [reserves(activated('build', { tap: true }, draw(1))), 'Reserves: In your build step (tap): You draw 1 card.'],
    [activated('build', { limit: 'none' }, draw(1)), 'In your build step, any number of times: You draw 1 card.'],
    [play('open', X_FORCE, draw('x')), 'Between attacks (pay X Force): You draw X cards.'],
    [
      play('build', { enhance: { cost: { counters: 2 }, effects: [draw(2)] } }, draw(1)),
      'In your build step: You draw 1 card. Enhance (2 counters beyond its cost), instead: You draw 2 cards.',
    ],
    [
      always(modify('self', base('power', numberOf(enemy())))),
      'This unit has power equal to the number of enemy units.',
    ],
    [always(modify('self', countsAs('Jedi'), loses('armor'))), 'This unit counts as a Jedi and loses Armor.'],
    [
      always(modify('self', status('cannot-attack'), status('stays-tapped'))),
      'This unit cannot attack and does not untap when a turn begins.',
    ],
    [always(modify('self', status('holds-no-arena'))), 'This unit does not count toward controlling its arena.'],
    [always(forbid('battle-cards', 'opponent')), 'Your opponent cannot play Battle cards.'],
    [
      always(replace(discarded('self'), retreat('self'))),
      'If this unit would be discarded, instead retreat this unit.',
    ],
    [
      always(replace(damaged('self'), prevent('self', 1))),
      'If this unit would be damaged, first stop 1 damage to this unit.',
    ],
    [
      when(damaged('self', enemy()), gainForce('amount')),
      'Once this unit takes damage from an enemy unit, you gain Force equal to that amount.',
    ],
    [when(attacks('self', { unique: true }), tap('other')), 'As this unit attacks a unique unit, tap the defender.'],
    [when(attackRolled('self'), reroll('all')), 'Once attack dice are rolled for this unit, reroll every attack die.'],
    [when(prevents('you', 'self'), draw(1)), 'Once you stop damage to this unit, you draw 1 card.'],
    [
      onCompletion(eventually(YOUR_BUILD_STEP, draw(1))),
      'In your build step: As your next build step opens, you draw 1 card.',
    ],
    [
      onCompletion(give(friendly(), 'step', power(1))),
      'In your build step: Every friendly unit has +1 power for the rest of this step.',
    ],
    [
      onCompletion(takeControl(enemy(), 'game')),
      'In your build step: You control every enemy unit for the rest of the game.',
    ],
  ];
  for (const [ability, text] of texts) t.equal(abilityText(ability), text);
});

t.test('a card that is searched for and put on top is put there after the shuffle', async (t) => {
  const table = afterTrick([search({ types: ['ground'] }, 'deck-top')], { dark: { deck: ['Barge', 'Walker'] } }).choose(
    'test-walker',
  );
  t.same(
    [table.sequence('deck-shuffled', 'cards-moved'), table.state.sides[0].deck],
    [
      ['deck-shuffled', 'cards-moved'],
      ['test-walker', 'test-barge'],
    ],
  );
});
