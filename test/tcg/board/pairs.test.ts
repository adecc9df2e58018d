import fc from 'fast-check';
import t from 'tap';
import { range } from '../../../src/engine/lists.js';
import { partnersOf } from '../../../src/tcg/board/pairs.js';
import { legalActions } from '../../../src/tcg/rules.js';
import { copies, type Scene, scene } from '../scene.js';

const listed = (table: Scene, type: string): any[] =>
  legalActions(table.table, table.seat).filter((action) => action.type === type);
const distinct = (actions, field): any[] => [...new Set(actions.map((action) => action[field]))];
const battle = (dark: number, light: string[]): Scene =>
  scene({ at: 'ground', dark: { units: copies(dark, 'Reek') }, light: { units: light } });

t.test('50 units against 50 have every attack listed', async (t) => {
  t.equal(listed(battle(50, copies(50, 'Clone Squad')), 'attack').length, 2500);
});

t.test('a larger battle lists each attacker and defender, and takes any pair that the rules allow', async (t) => {
  const table = battle(60, [...copies(80, 'Clone Squad'), 'Clone Officer']);
  const attacks = listed(table, 'attack');
  const [attackers, defenders] = [distinct(attacks, 'attacker'), distinct(attacks, 'defender')];
  t.strictSame([attacks.length, attackers.length, defenders.length], [80, 60, 80]);
  const attack = (defender): any => ({ type: 'attack', attacker: attackers[0], defender });
  t.strictSame([...new Set(defenders.map((defender) => table.refusal(attack(defender))))], ['accepted']);
  t.equal(table.refusal(attack(table.unit('Clone Officer').id)), 'cannot-attack');
});

t.test('so it is with Equipment', async (t) => {
  const dark = { buildPoints: 6, units: copies(60, 'Super Battle Droid 8EX'), equipment: copies(50, 'Blaster Pistol') };
  const table = scene({ at: 'dark-build', dark });
  const attachments = listed(table, 'attach');
  const [ids, hosts] = [distinct(attachments, 'id'), distinct(attachments, 'on')];
  t.strictSame([attachments.length, ids.length, hosts.length], [60, 50, 60]);
  t.equal(table.refusal({ type: 'attach', id: ids[0], on: hosts[30] }), 'accepted');
});

t.test('a sample has only legal pairs, and leaves out no card that has one', async (t) => {
  const [firsts, seconds] = [range(60), range(60).map((index) => 100 + index)];
  const pair = fc.tuple(fc.constantFrom(...firsts), fc.constantFrom(...seconds));
  const cardsIn = (pairs): number[] => [...new Set<number>(pairs.flat())].sort();
  const { failed, counterexample } = fc.check(
    fc.property(fc.array(pair, { maxLength: 300, size: 'max' }), (legal) => {
      const allowed = new Set(legal.map(String));
      const secondsOf = partnersOf(firsts, seconds, (...cards) => allowed.has(String(cards)));
      const sample = firsts.flatMap((first) => secondsOf(first).map((second) => [first, second]));
      return sample.every((each) => allowed.has(String(each))) && String(cardsIn(sample)) === String(cardsIn(legal));
    }),
    { seed: 1, numRuns: 30 },
  );
  t.notOk(failed, JSON.stringify(counterexample));
});
