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

const reads = (title: string, phrases: Record<string, string>) =>
  t.test(title, async (t) => {
    for (const [id, phrase] of Object.entries(phrases)) t.match(textOf(id), phrase, id);
  });

reads('what is optional, or paid for, has a verb', {
  'sr-2': 'you may give this unit +5 power during this attack',
  'esb-19': 'you may make this unit the defender.',
  'esb-4': 'if your opponent wishes, retreat the defender.',
  'anh-34': 'In your build step (tap an untapped friendly Jedi unit in the Character arena):',
  'pm-23': 'your opponent may tap an untapped enemy Character unit; if they do not,',
  'pm-52': 'You may discard a Trade Federation card from your hand; if you do not, discard 2 cards',
  'ras-5': 'Retaliate X (0 Force), where X is the power of this unit.',
  'jg-6': 'At any Pass-or-Play chance, or in your build step: Use this card as a copy of a Battle card',
});

reads('a card is called what it is', {
  'pm-74': 'Pick a Location. Discard the chosen Location.',
  'esb-98': 'each chosen pilot',
  'esb-11': 'Place 1 damage counter on the card taken.',
  'jg-43': 'would be discarded along with this unit, you may instead retreat that pilot',
  'esb-174': 'Light picks a Light-controlled unit',
  'esb-198': "Either player's unit cards deploy for 1 counter more.",
  'pm-27': 'This card deploys for 1 counter less while there is an Aquatic Location',
  'rotj-3': 'a friendly unit named Luke Skywalker or Princess Leia in the Character arena',
});

reads('times and conditions are told where they apply', {
  'esb-108': 'After the next build roll,',
  'esb-91': 'the next time this turn that the chosen unit is discarded',
  'esb-129':
    'While there is a unit named Darth Vader in the Character arena, if this unit would be discarded from the Ground',
  'pm-27': 'back into the Ground arena, tapped.',
  'esb-8': 'has not been discarded',
  'esb-144': 'does not untap when the next turn begins.',
  'esb-102': 'If X is above Y, you gain 2 Force. If X is below Y, your opponent gains 2 Force.',
  'jg-67': 'do these in order: (1) during this attack,',
  'anh-43': 'there are 2 or more friendly units in each arena',
  'ras-62': '(even if this unit is gone by then)',
  'ras-15': 'Even in the build zone: This unit can be piloted only by a Droid pilot.',
});

reads('amounts are short', {
  'boy-35': 'Your opponent loses all their Force.',
  'esb-178': 'Heal damage on the chosen unit equal to its damage minus 1.',
  'pm-2': '+10 speed, +1 power and +1 health for each card kept under this unit.',
  'anh-55': 'there are more friendly units in the Character arena than enemy units',
  'sr-15': 'while this unit has no damage counters.',
});

t.test('no text has a slip that joining clauses can make', async (t) => {
  const slip =
    /\bmay (you|your|this|the|pay (tap|discard|put))\b|plus -|\bevery [^.,]* cannot (?!retreat)|\b(\w+) \3\b|[:,] ?$|\.\.|Failing that/m;
  t.same(
    CATALOGUE.filter((card) => slip.test(cardText(card))).map(({ id }) => id),
    [],
  );
});
