import t from 'tap';
import { legalActions } from '../../../src/tcg/rules.js';
import { explain } from '../../../src/tcg/view/explanations.js';
import * as v from '../../../src/tcg/vocabulary/index.js';
import type { Scene } from '../scene.js';
import { afterTrick, battleCard, stage, unitCard } from '../stage.js';

/** Each label, with its Force and build points if it has a price. */
function buttons({ table, seat }: Scene): string[] {
  return explain(table, legalActions(table, seat)).map(({ label, force, buildPoints }) =>
    force + buildPoints > 0 ? `${label} [${force}, ${buildPoints}]` : label,
  );
}

const optionsOf = ({ prompt }: Scene) => prompt?.options.map(({ label }) => label);

t.test('twins go by their order in the view, even where only one of them can act', async (t) => {
  const table = stage({
    at: 'ground',
    dark: { units: [{ name: 'Walker', tapped: true }, 'Walker'] },
    light: { units: ['Trooper', 'Walker', 'Walker'] },
  }).passTo('unit-turn');
  t.strictSame(buttons(table), [
    'Attack Walker #1 with Walker #2',
    'Attack Walker #2 with Walker #2',
    'Pass with Walker #2',
  ]);
});

t.test('building costs its counters, and a card in the hand is not one being built', async (t) => {
  const dark = { buildPoints: 1, hand: ['Walker'], building: [['Walker', 3]] as [string, number][] };
  t.strictSame(
    buttons(stage({ at: 'dark-build', dark })).filter((label) => !label.includes('Riddle')),
    [
      'Deploy Walker',
      'Deploy Walker in the build zone',
      'Add 1 counter to Walker [0, 1]',
      'Start Walker with 1 counter [0, 1]',
      'Finish building',
    ],
  );
});

t.test('a price is the one after all changes', async (t) => {
  const cards = [
    battleCard('Boost', v.play('open', { force: 2 }, v.gainForce(5))),
    unitCard('Monk', 'ground', v.activated('open', { force: 1, buildPoints: 1 }, v.gainForce(5))),
    unitCard(
      'Taxman',
      'ground',
      v.always(v.battleCardsCost(3)),
      v.always(v.modify(v.enemy(), v.abilitiesCost(1))),
      v.always(v.modify('self', v.attackCost(4))),
    ),
  ];
  const dark = { force: 9, buildPoints: 1, hand: ['Boost'], units: ['Monk'] };
  const table = stage({ at: 'ground', cards, dark, light: { units: ['Taxman'] } });
  t.strictSame(buttons(table), ['Use Monk: You gain 5 Force [2, 1]', 'Play Boost [5, 0]', 'Pass']);
  t.strictSame(buttons(table.passTo('unit-turn')), ['Attack Taxman with Monk [4, 0]', 'Pass with Monk']);
});

t.test('an answer that pays has its price', async (t) => {
  const costs = [{ force: 2 }, { buildPoints: 1 }];
  const dark = { force: 2, buildPoints: 1 };
  t.strictSame(buttons(afterTrick([v.askPayment('you', costs, { unpaid: [v.draw(1)] })], { dark })), [
    'Pay 2 Force [2, 0]',
    'Pay 1 build point [0, 1]',
    'Pay nothing: You draw 1 card',
  ]);
  t.strictSame(buttons(afterTrick([v.payX('force')], { dark })), ['Choose 0', 'Choose 1 [1, 0]', 'Choose 2 [2, 0]']);
});

t.test('options say whose card it is only where they would clash', async (t) => {
  const sides = { dark: { units: ['Walker', 'Trooper', 'Trooper'] }, light: { units: ['Walker'] } };
  t.strictSame(optionsOf(afterTrick([v.choose({})], sides)), [
    'Walker (yours)',
    'Trooper #1',
    'Trooper #2',
    'Walker (opponent’s)',
  ]);
});

t.test('hidden twins are numbered by what the reader sees, and not by what they are', async (t) => {
  const building: [string, number][] = [
    ['Walker', 1],
    ['Barge', 1],
  ];
  const light = { building, hand: ['Walker', 'Barge', 'Walker'] };
  t.strictSame(optionsOf(afterTrick([v.pickFaceDown('opponent')], { light })), [
    'Face-down card #1, with 1 counter',
    'Face-down card #2, with 1 counter',
  ]);
  t.strictSame(optionsOf(afterTrick([v.pickDiscard()], { light })), [
    'Barge',
    'Riddle',
    'Walker (1 of 2)',
    'Walker (2 of 2)',
  ]);
});
