import t from 'tap';
import {
  always,
  choose,
  discardsOf,
  gainForce,
  heal,
  health,
  holdAside,
  minus,
  modify,
  pickCards,
  play,
  TURN_ENDS,
  takeTop,
  when,
  YOUR_BUILD_STEP,
} from '../../../src/tcg/vocabulary/index.js';
import { names } from '../scene.js';
import { afterTrick, battleCard, locationCard, stage, unitCard } from '../stage.js';

t.test('a Battle card that an effect has put face down cannot be played from there', async (t) => {
  const cards = [battleCard('Windfall', play(['open', 'build'], {}, gainForce(3)))];
  for (const at of ['dark-build', 'battle-start'] as const) {
    const table = stage({ at, cards, dark: { building: [['Windfall', 5]] } });
    t.notOk(table.choices().includes('play-card Windfall'));
    t.not(table.refusal({ type: 'play-card', id: 'Windfall' }), 'accepted');
  }
});

t.test('a Battle card counts in the discard pile as soon as it is there', async (t) => {
  const cards = [unitCard('Mourner', 'ground', always(modify('self', health(minus(discardsOf('you'))))))];
  const table = afterTrick([gainForce(1)], { cards, dark: { units: [{ name: 'Mourner', damage: 3 }] } });
  t.same(names(table.dark.discard), ['Trick', 'Mourner']);
});

t.test('kept cards follow a keeper that dies of lost health, before anyone is asked again', async (t) => {
  const table = stage({
    at: 'dark-build',
    cards: [
      unitCard('Keeper', 'ground', when(YOUR_BUILD_STEP, takeTop('you', 1, 'you', { to: 'kept' }))),
      locationCard('Marsh', ['ground'], always(modify({}, health(-1)))),
    ],
    dark: { units: [{ name: 'Keeper', damage: 3 }], deck: ['Barge'], building: [['Marsh', 2]] },
  });
  table.choose('Keeper').do('play-card Marsh to ground');
  t.same(names(table.dark.discard), ['Keeper', 'Barge']);
});

t.test('hidden cards set aside open only the chances in which a card of the pool could be played', async (t) => {
  const rescue = play('rescue', { force: 2 }, choose({ destroyed: true }), heal('chosen', 'all'));
  const afterLoss = (force: number) =>
    afterTrick([takeTop('you', 1), holdAside('any', TURN_ENDS, pickCards('aside', 'all', 'hand'))], {
      at: 'ground',
      cards: [battleCard('Reprieve', rescue)],
      dark: { units: ['Walker'], deck: ['Reprieve'], force },
      light: { units: [{ name: 'Walker', damage: 3 }] },
      rolls: [6],
    })
      .passTo('unit-turn')
      .do('attack Walker > Walker #2');
  t.equal(afterLoss(0).asking, 'dark open-chance');
  t.equal(afterLoss(2).asking, 'dark rescue-chance');
});
