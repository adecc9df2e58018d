import {
  ARMOR,
  accuracy,
  activated,
  always,
  attacks,
  choose,
  criticalHit,
  damageDice,
  discardCards,
  draw,
  during,
  eachTime,
  enemy,
  exists,
  give,
  health,
  hiddenCost,
  intercept,
  locations,
  loses,
  lucky,
  modify,
  modifyWhile,
  power,
  retaliate,
  returnToHand,
  shields,
  speed,
  status,
  stepStarts,
  tap,
  unlessPaid,
  upkeep,
  when,
  whileFaceDown,
  wound,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { TAP } from './shared.js';

const MAY_STAY_TAPPED = always(modify('self', status('may-stay-tapped')));

const GROUND_LOCATION = exists(locations({ in: 'ground' }));

const DARK = cardsOf('rotj', 'dark', 'ground', [
  unit(
    12,
    'Endor Shield Generator',
    'Imperial Fortification',
    [6, 0, 3, 5],
    MAY_STAY_TAPPED,
    upkeep({ buildPoints: 1 }, { also: [returnToHand('self')] }),
    activated('would-attack', TAP, choose({ types: ['space'] }), give('chosen', 'while-tapped', shields(4))),
  ),
  unit(
    14,
    'Endor Regiment',
    'Imperial',
    [8, 20, 8, 8],
    always(modifyWhile(GROUND_LOCATION, 'self', speed(20))),
    when(attacks('self', { kinds: ['Rebel'] }), give('self', 'attack', power(2))),
  ),
  unit(
    78,
    'Death Star Battalion',
    'Imperial',
    [5, 20, 4, 4],
    always(
      modifyWhile(
        exists({ in: 'space', allKinds: ['Imperial'], kinds: ['Capital Ship', 'Battle Station'] }),
        'self',
        power(2),
        health(2),
      ),
    ),
  ),
  unit(
    88,
    'Forest AT-AT',
    'Imperial Assault Walker',
    [6, 30, 4, 5],
    ARMOR,
    when(attacks('self'), give('defender', 'attack', loses('shields'), loses('armor'))),
  ),
  unit(
    89,
    'Forest AT-ST',
    'Imperial Assault Walker',
    [3, 40, 2, 3],
    always(modifyWhile(GROUND_LOCATION, 'self', speed(10), power(1))),
  ),
  unit(
    90,
    'Endor Attack Squad',
    'Imperial Squad',
    [5, 30, 5, 6],
    whileFaceDown(always(modifyWhile(GROUND_LOCATION, 'self', hiddenCost(3)))),
  ),
  unit(95, 'Imperial Speeder Bike', 'Imperial Speeder', [3, 50, 2, 2], accuracy(1)),
  unit(106, 'Royal Guards', 'Imperial Bodyguard', [3, 40, 3, 2], accuracy(1), criticalHit(1)),
]);

const LIGHT = cardsOf('rotj', 'light', 'ground', [
  unit(82, 'Elite Squad', 'Rebel Squad', [8, 40, 5, 6], criticalHit(1), lucky(2)),
  unit(
    84,
    'Ewok Artillery',
    'Ewok Squad',
    [4, 10, 2, 3],
    activated('would-attack', TAP, damageDice(enemy({ in: 'ground' }), 2)),
  ),
  unit(
    85,
    'Ewok Glider',
    'Ewok Speeder',
    [3, 40, 2, 2],
    when(attacks('self', { kinds: ['Imperial'] }), give('self', 'attack', power(3))),
  ),
  unit(105, 'Rebel Scouts', 'Rebel Squad', [4, 40, 3, 3], hiddenCost(3), accuracy(1)),
]);

const NEUTRAL = cardsOf('rotj', 'neutral', 'ground', [
  unit(32, 'Rancor', 'Tatooine Creature', [11, 20, 9, 9], always(modify('self', status('unpreventable')))),
  unit(
    35,
    'Sarlacc (A)',
    'Tatooine Creature',
    [8, 10, 1, 6],
    MAY_STAY_TAPPED,
    activated(
      'would-attack',
      TAP,
      choose(enemy({ types: ['character'] })),
      give('chosen', 'while-tapped', status('stays-tapped')),
      eachTime('while-tapped', stepStarts('character'), wound('chosen', 2)),
    ),
  ),
  unit(
    56,
    "Jabba's Sail Barge (A)",
    'Tatooine Speeder',
    [5, 20, 3, 6],
    activated('build', TAP, draw(2), discardCards('you', 1)),
  ),
  unit(
    66,
    'Skiff',
    'Tatooine Speeder',
    [4, 50, 3, 3],
    activated(
      'would-attack',
      TAP,
      choose(enemy({ types: ['character'], tapped: false })),
      unlessPaid({ force: 2 }, tap('chosen')),
    ),
  ),
  unit(
    70,
    'Worrt',
    'Tatooine Creature',
    [3, 20, 3, 3],
    activated(
      'any',
      { tap: true, only: during('ground') },
      choose({ kinds: ['Creature'], either: [{ in: 'ground' }, { in: 'character' }] }),
      damageDice('chosen', 2),
    ),
  ),
  unit(73, 'Cantina Bar Mob', 'Tatooine Mob', [6, 30, 4, 6], retaliate(4, { force: 1 })),
  unit(
    97,
    "Jabba's Guards",
    'Tatooine Squad',
    [4, 20, 5, 5],
    upkeep({ buildPoints: 1 }, { also: [discardCards('you', 1)] }, TAP),
    intercept({ force: 0 }),
    retaliate(3, { force: 3 }),
  ),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
