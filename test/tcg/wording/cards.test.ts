import t from 'tap';
import { CATALOGUE } from '../../../src/tcg/cards/catalogue.js';
import { cardText } from '../../../src/tcg/wording/abilities.js';

const textOf = (id: string) => CATALOGUE.filter((card) => card.id === id).map(cardText)[0];

t.test('text is made from the abilities, a line each', async (t) => {
  t.equal(textOf('aotc-147'), '');
  t.equal(textOf('aotc-32'), 'Critical Hit 2.\nAs the battle phase opens, heal all damage on this unit.');
  t.equal(
    textOf('aotc-94'),
    'Between or during attacks (3 Force): Pick up to 2 friendly units. Each chosen unit has +2 power for the rest of the turn.',
  );
  t.notMatch(CATALOGUE.map(cardText).join('\n'), /undefined|null|false|\[object| {2}|\ban (unit|other)/);
});

t.test('text is plain English', async (t) => {
  const phrases = {
    'rots-6':
      'deployed, you may put a Jedi card from your deck into your hand (it is shown, and the deck is shuffled).',
    'rots-17': 'if the first chosen unit is in the Space arena, the second chosen unit is in the Ground arena',
    'rots-28': 'For the rest of the turn, whenever an enemy unit in that arena is discarded,',
    'rots-31': 'whose total build cost is at most 5, then discard it.',
    'rots-34': 'no enemy unit can activate Retaliate.',
    'rots-43':
      '(1) look at the top card of your deck, then you may put it into your discard pile, or else put it on top',
    'rots-47': '(discard a friendly unit in an arena, noting half its total build cost (rounded down) as X)',
    'rots-53': 'Put 2 of them into your hand. Put the rest under your deck, in any order.',
    'rots-55': '“Retaliate X (X Force), where X is the power of this unit”',
    'rots-71': 'if this unit is the attacker (3 Force)',
    'rots-78': 'if this unit is tapped,',
    'rots-80': 'once a turn (0 Force)',
    'rots-101': 'The unit that carries this card (if it is a Jedi or Sith unit) has +2 power',
    'rots-105': 'has -1 power for each damage counter on it.',
  };
  for (const [id, phrase] of Object.entries(phrases)) t.match(textOf(id), phrase, id);
});
