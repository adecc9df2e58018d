import t from 'tap';
import { activated, always, choose, give, modify, status } from '../../../src/tcg/vocabulary/index.js';
import { stage, unitCard } from '../stage.js';

const hold = activated(
  'open',
  { tap: true },
  choose({ except: 'self' }),
  give('chosen', 'while-tapped', status('cannot-untap')),
);
const cards = ['Warden', 'Jailer'].map((name) =>
  unitCard(name, 'ground', hold, always(modify('self', status('may-stay-tapped')))),
);

/** Dark's Jailer holds the Walker down, and Light's Warden holds the Jailer. */
function chained() {
  return stage({ at: 'battle-start', cards, dark: { units: ['Jailer'] }, light: { units: ['Warden', 'Walker'] } })
    .do('activate Jailer 0')
    .choose('Walker')
    .do('activate Warden 0')
    .choose('Jailer')
    .passTo('light untap');
}

t.test('a unit that is let go in the untap step untaps too, and lets go of another', async (t) => {
  const table = chained().choose('Warden');
  t.same([table.asking, table.options()], ['dark untap', ['Jailer']]);
  table.choose('Jailer');
  t.same([table.unit('Jailer').tapped, table.unit('Walker').tapped], [false, false]);
});

t.test('one that may stay tapped is asked about once', async (t) => {
  const table = chained().choose('Warden').choose();
  t.same([table.asking, table.unit('Jailer').tapped, table.unit('Walker').tapped], ['dark build', true, true]);
});
