import t from 'tap';
import type { Effect } from '../../../src/tcg/model/effect.js';
import type { Rule } from '../../../src/tcg/model/rule.js';
import type { Condition, UnitFilter } from '../../../src/tcg/model/selectors.js';
import { draw, may, retreat } from '../../../src/tcg/vocabulary/index.js';
import { ruleText, sentences } from '../../../src/tcg/wording/abilities.js';
import { conditionText } from '../../../src/tcg/wording/conditions.js';
import { forReader } from '../../../src/tcg/wording/reader.js';
import { unitNoun } from '../../../src/tcg/wording/selectors.js';

const turned = <Words>(words: Words) => forReader(words, 0, 1);

t.test('a word that means its controller says so to the opponent', async (t) => {
  const effects: [Effect, string, string][] = [
    [may(draw(2)), 'You may draw 2 cards.', 'Your opponent may draw 2 cards.'],
    [may(retreat('self')), 'You may retreat this unit.', 'If your opponent wishes, retreat this unit.'],
    [
      { kind: 'add-build-counters', on: 'yours', change: 1 },
      'Place 1 build counter on each of your face-down cards.',
      "Place 1 build counter on each of your opponent's face-down cards.",
    ],
    [
      { kind: 'if', condition: { kind: 'lost-unit', arena: 'space' }, effects: [draw(1)] },
      'If you have lost a unit from the Space arena this turn, you draw 1 card.',
      'If your opponent has lost a unit from the Space arena this turn, your opponent draws 1 card.',
    ],
    [
      { kind: 'later', trigger: { on: 'turn-ends' }, until: 'turn', holds: 'one', effects: [draw(1)] },
      'You may play one of the Battle cards set aside as if from your hand; as the turn ends, you draw 1 card.',
      'Your opponent may play one of the Battle cards set aside as if from their hand; as the turn ends, your opponent draws 1 card.',
    ],
  ];
  for (const [effect, ...texts] of effects) t.same([sentences([effect]), sentences([turned(effect)])], texts);

  const rules: [Rule, string, string][] = [
    [{ kind: 'victory' }, 'you win the game', 'your opponent wins the game'],
    [
      { kind: 'double', what: 'healing', units: { controller: 'you' } },
      'you heal twice as much damage on every friendly unit',
      'your opponent heals twice as much damage on every enemy unit',
    ],
    [
      { kind: 'replace', event: { on: 'discarded', subject: 'self' }, optional: true, effects: [draw(1)] },
      'if this unit would be discarded, you may instead draw 1 card',
      'if this unit would be discarded, your opponent may instead draw 1 card',
    ],
  ];
  for (const [rule, ...texts] of rules) t.same([ruleText(rule), ruleText(turned(rule))], texts);
});

t.test('a condition is denied in its own words', async (t) => {
  const tapped: Condition = { kind: 'is', unit: 'self', units: { tapped: true } };
  const denials: [Condition, string][] = [
    [tapped, 'this unit is not tapped'],
    [{ kind: 'not', condition: tapped }, 'this unit is tapped'],
    [{ kind: 'exists', units: {}, atLeast: 1 }, 'there is no unit'],
    [{ kind: 'exists', units: {}, atLeast: 3 }, 'there are fewer than 3 units'],
    [{ kind: 'none', units: {} }, 'there is a unit'],
    [{ kind: 'compare', amount: 'x', is: 'above', other: 2 }, 'X is at most 2'],
    [{ kind: 'compare', amount: 'x', is: 'exactly', other: 'y' }, 'X is not Y'],
    [{ kind: 'card-is', card: 'revealed', cards: { types: ['battle'] } }, 'the card shown is not a Battle card'],
    [{ kind: 'attacking', units: {} }, 'it is not attacking a unit'],
    [{ kind: 'controls', player: 'opponent', arena: 'space' }, 'your opponent does not control the Space arena'],
    [{ kind: 'no-attack-yet', arena: 'space' }, 'something in the Space arena has attacked this turn'],
    [{ kind: 'lost-unit', arena: 'space' }, 'you have not lost a unit from the Space arena this turn'],
    [
      { kind: 'all', conditions: [tapped, { kind: 'during', step: 'ground' }] },
      'this unit is not tapped or the Ground battle is not under way',
    ],
  ];
  for (const [condition, text] of denials) t.equal(conditionText({ kind: 'not', condition }), text);
});

t.test('alternatives share what they can, and lose nothing', async (t) => {
  const nouns: [UnitFilter, string][] = [
    [{ tapped: true, either: [{ in: 'space' }, { in: 'ground' }] }, 'tapped unit in the Space or Ground arena'],
    [{ kinds: ['Rebel'], either: [{ kinds: ['Speeder'] }, { kinds: ['Walker'] }] }, 'Rebel Speeder or Walker unit'],
    [{ either: [{ in: 'space' }, { damaged: true }] }, 'unit in the Space arena or damaged unit'],
  ];
  for (const [filter, noun] of nouns) t.equal(unitNoun(filter), noun);
});
