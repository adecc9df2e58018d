import t from 'tap';
import { soak } from './soak.js';

t.test('seeded games at every level keep every invariant', async (t) => {
  const { reasons, abilities, unfired } = soak(40);
  t.ok((reasons['two-arenas'] ?? 0) > 30, 'most games are won outright');
  t.ok(unfired.length < abilities / 3, 'most abilities fire even in a short run');
});

t.test('the report names the abilities that never fired', async (t) => {
  const beginnerGame = 20;
  const { abilities, unfired } = soak(1, beginnerGame);
  t.equal(unfired.length, abilities);
  t.ok(unfired.includes('Darth Tyranus (C): Evade 2 (2 Force).'));
});
