import t from 'tap';
import { pickCards, upkeep } from '../../../src/tcg/vocabulary/index.js';
import { names } from '../scene.js';
import { stage, unitCard } from '../stage.js';

const cards = [
  unitCard(
    'Glutton',
    'ground',
    upkeep({ also: [pickCards('hand', 1, 'discard', { cards: { types: ['space'] } })] }, { force: 2 }),
  ),
];
const upkeepWith = (hand: string[]) =>
  stage({ at: 'dark-build', cards, dark: { units: ['Glutton'], hand, force: 2 } })
    .choose('Glutton')
    .choose('cost-0');

t.test('an Upkeep is paid with the card that it asks for', async (t) => {
  const table = upkeepWith(['Barge']).choose('Barge');
  t.same([names(table.dark.discard), table.dark.force, table.asking], [['Barge'], 2, 'dark build']);
});

t.test('an Upkeep whose card is not in the hand is paid in another way', async (t) => {
  const table = upkeepWith(['Walker']).choose();
  t.same([names(table.dark.discard), table.dark.force, table.asking], [[], 0, 'dark build']);
});
