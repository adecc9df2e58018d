import t from 'tap';
import { scene } from '../../scene.js';

function wattos(darkForce: number, lightForce: number) {
  return scene({
    at: 'battle-start',
    dark: { force: darkForce, units: ['Watto (A)', 'Reek'] },
    light: { force: lightForce, units: ['Watto (A)', 'Clone Squad'] },
  });
}

t.test('each opens with a bid that they can pay, and may then only raise or stand', async (t) => {
  const table = wattos(2, 3);
  t.same([table.asking, table.choices()], ['dark bid', ['bid 0', 'bid 1', 'bid 2']]);
  t.same(
    [table.refusal({ type: 'bid', force: 3 }), table.refusal({ type: 'pass' })],
    ['not-enough-force', 'wrong-step'],
  );
  t.same(table.do('bid 1').view().contest, { units: ['Watto (A)', 'Watto (A) #2'], bids: [1, null] });
  t.same(table.do('bid 0').choices(), ['bid 2', 'pass']);
  t.equal(table.refusal({ type: 'bid', force: 1 }), 'bid-too-low');
});

t.test('bidding ends only on two stands in a row', async (t) => {
  const table = wattos(5, 5).do('bid 1', 'bid 0', 'pass', 'bid 2');
  t.equal(table.asking, 'dark bid');
  table.do('pass', 'pass');
  t.same([table.dark.force, table.light.force, table.unit('Watto (A)').zone], [5, 3, 'build']);
});

t.test('a player with nothing to bid is not asked', async (t) => {
  t.match(wattos(0, 0).events('contest-decided'), [{ winner: 0, forcePaid: 0 }]);
});

t.test('Dark orders several contests, all before the start-of-phase abilities', async (t) => {
  const both = ['Watto (A)', 'Taun We (A)'];
  const table = scene({
    at: 'battle-start',
    dark: { units: both },
    light: { units: [...both, "Obi-Wan's Starfighter (A)"] },
  });
  t.same([table.asking, table.options()], ['dark contest-order', both]);
  table.choose('Taun We (A)');
  t.match(table.events('contest-started'), [{ units: [{ name: 'Taun We (A)' }] }, { units: [{ name: 'Watto (A)' }] }]);
  t.same(table.sequence('contest-decided', 'ability-triggered').slice(0, 3), [
    'contest-decided',
    'contest-decided',
    'ability-triggered',
  ]);
});

t.test('a unit in the build zone is not contested, until a play brings it into battle', async (t) => {
  const name = 'Coruscant Freighter AA-9 (A)';
  const table = scene({
    at: 'battle-start',
    dark: { force: 4, units: [name], hand: ['War Will Follow'] },
    light: { units: [{ name, zone: 'build' }] },
  });
  t.equal(table.asking, 'dark open-chance');
  t.equal(table.do('play-card War Will Follow').asking, 'dark bid');
});
