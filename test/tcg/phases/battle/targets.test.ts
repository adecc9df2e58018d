import t from 'tap';
import {
  activated,
  always,
  canAttack,
  cannotAttack,
  costToAttack,
  enemy,
  give,
  intercept,
  modify,
  moveTo,
  status,
} from '../../../../src/tcg/vocabulary/index.js';
import { afterTrick, ofKind, stage, unitCard } from '../../stage.js';

const cards = [
  unitCard('Rover', 'ground', activated('attack', {}, moveTo('self', 'character'))),
  unitCard('Giant', 'ground', always(cannotAttack('self', { kinds: ['Squad'] }))),
  ofKind('Squad', unitCard('Guards', 'ground', intercept({ force: 0 }))),
  unitCard('Hireling', 'ground', always(modify('self', costToAttack(2)))),
  unitCard('Strafer', 'space', always(canAttack('self', enemy({ in: 'character' })))),
];
const groundBattle = (dark: string, ...light: string[]) =>
  stage({ at: 'ground', cards, dark: { units: [dark] }, light: { units: light } }).passTo('unit-turn');

t.test('an attack rolls no dice once either unit has gone to another arena', async (t) => {
  for (const [attacker, defender] of [
    ['Rover', 'Walker'],
    ['Walker', 'Rover'],
  ]) {
    const table = groundBattle(attacker, defender).do(`attack ${attacker} > ${defender}`, 'activate Rover 0');
    t.same(table.sequence('attack-rolled', 'attack-ended'), ['attack-ended']);
  }
});

t.test('a unit cannot intercept an attacker that cannot attack it', async (t) => {
  const afterAttackBy = (name: string) => groundBattle(name, 'Rover', 'Guards').do(`attack ${name} > Rover`).choices();
  t.same(afterAttackBy('Walker'), ['activate Rover 0', 'activate Guards 0', 'pass']);
  t.same(afterAttackBy('Giant'), ['activate Rover 0', 'pass']);
});

t.test('an opponent cannot aim an attack that has a price', async (t) => {
  const askedAbout = (name: string) => {
    const table = afterTrick([give(enemy({ titled: name }), 'turn', status('commandeered'))], {
      at: 'ground',
      cards,
      light: { units: [name, { name: 'Guards', tapped: true }] },
    });
    return table.do('pass', 'pass').asking;
  };
  t.equal(askedAbout('Walker'), 'dark commandeer');
  t.equal(askedAbout('Hireling'), 'dark open-chance');
});

t.test('there is no stalemate while an ability lets a unit attack into another arena', async (t) => {
  const endsAtOnce = (name: string) => {
    const sides = { dark: { units: [name] }, light: { units: ['Trooper'] } };
    return stage({ at: 'battle-end', level: 'intermediate', cards, ...sides }).state.result?.reason;
  };
  t.same([endsAtOnce('Barge'), endsAtOnce('Strafer')], ['stalemate', undefined]);
});
