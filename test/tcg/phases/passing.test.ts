import t from 'tap';
import type { TcgAction } from '../../../src/tcg/model/actions.js';
import { passAction } from '../../../src/tcg/rules.js';
import * as v from '../../../src/tcg/vocabulary/index.js';
import type { Plan } from '../scene.js';
import { battleCard, stage, unitCard } from '../stage.js';

const STANDING: TcgAction = { type: 'pass', until: 'turn-end' };

/** With these in the pool, a seat that holds any card is asked in each chance of an attack. */
const cards = [
  battleCard('Aim', v.play('attack', {})),
  battleCard('Retry', v.play('reroll', {})),
  battleCard('Duck', v.play('prevention', {})),
  unitCard('Monk', 'ground', v.activated('open', {}, v.gainForce(1))),
  unitCard('Lurker', 'ground', v.hiddenCost(1)),
  unitCard('Bomb', 'ground', v.when(v.stepStarts('ground'), v.damage(v.enemy(), 1))),
  unitCard('Poison', 'ground', v.when(v.stepStarts('ground'), v.wound(v.enemy(), 1))),
  unitCard('Zealot', 'ground', v.always(v.mustAttack('self', v.enemy()))),
];
const staged = (plan: Partial<Plan>) => stage({ at: 'battle-start', cards, ...plan });

t.test('a standing pass skips the seat’s chances until the turn ends, even with a play in hand', async (t) => {
  const table = staged({ dark: { hand: ['Pause'] } }).take(STANDING);
  t.same([table.asking, table.dark.passesUntil, table.light.passesUntil], ['light open-chance', 'turn-end', null]);
  const { turn } = table.state;
  const asked = new Set<string>();
  while (table.state.turn === turn) {
    asked.add(table.asking);
    table.do('pass');
  }
  t.same([...asked], ['light open-chance']);
  t.equal(table.dark.passesUntil, null);
  t.equal(table.passTo('open-chance').asking, 'dark open-chance');
});

t.test('it may be given at any pass, and skips nothing but chances', async (t) => {
  const table = staged({ at: 'dark-build', dark: { units: ['Walker'] }, light: { units: ['Walker'] } }).take(STANDING);
  t.equal(table.do('pass').asking, 'dark retreat');
  t.equal(table.passTo('open-chance').asking, 'light open-chance');
  t.equal(table.passTo('unit-turn').asking, 'dark unit-turn');
  t.equal(table.do('attack Walker > Walker #2').asking, 'light attack-chance', 'its own attack does not end it');
});

t.test('one given in set-up does not reach turn 1', async (t) => {
  const table = staged({ at: 'placement', turn: 0 }).take(STANDING).passTo('dark build');
  t.same([table.state.turn, table.dark.passesUntil], [1, null]);
});

t.test('it ends when the opponent plays a card, uses an ability or deploys', async (t) => {
  const light = { force: 2, hand: ['Pause'], units: ['Monk'], building: [['Lurker', 1]] as [string, number][] };
  for (const play of ['play-card Pause', 'activate Monk 0', 'deploy Lurker']) {
    const table = staged({ light }).take(STANDING).do(play);
    t.same([table.asking, table.dark.passesUntil], ['dark open-chance', null], play);
  }
});

t.test('it ends when a unit is attacked, and again when that unit faces damage', async (t) => {
  const table = staged({ at: 'ground', dark: { units: ['Walker'] }, light: { units: ['Walker'] }, rolls: [6, 6] });
  table.take(STANDING).take(STANDING).do('attack Walker > Walker #2');
  t.equal(table.asking, 'light attack-chance');
  t.equal(table.take(STANDING).asking, 'light prevention-chance');
  t.equal(table.take(STANDING).asking, 'light unit-turn');
});

t.test('and at damage that no attack and no play brings', async (t) => {
  const after = (name: string) =>
    staged({ dark: { units: ['Walker'] }, light: { units: [name] } })
      .take(STANDING)
      .take(STANDING).asking;
  t.same(['Walker', 'Bomb', 'Poison'].map(after), ['dark unit-turn', 'dark prevention-chance', 'dark open-chance']);
});

t.test('where no pass is legal, neither a standing pass nor a time-out’s is', async (t) => {
  const table = staged({ at: 'ground', dark: { units: ['Zealot'] }, light: { units: ['Walker'] } });
  t.same([passAction(table.table, 0), passAction(table.table, 1)], [{ type: 'pass' }, null]);
  table.passTo('unit-turn');
  t.same([table.refusal(STANDING), passAction(table.table, 0)], ['must-attack', null]);
});

t.test('auto-pass leaves the present decision, and counts from the next', async (t) => {
  const table = staged({ dark: { hand: ['Walker'] } }).take({ type: 'auto-pass', on: true });
  t.same([table.asking, table.choices(), table.dark.autoPass], ['dark open-chance', ['pass'], true]);
  t.equal(table.do('pass', 'pass').asking, 'light open-chance');
  table.passTo('dark build').take({ type: 'auto-pass', on: false });
  t.equal(table.passTo('open-chance').asking, 'dark open-chance');
});
