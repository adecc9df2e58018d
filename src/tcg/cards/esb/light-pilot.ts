import {
  accuracy,
  activated,
  always,
  attacking,
  criticalHit,
  discard,
  discarded,
  extraPilot,
  friendly,
  gainForce,
  gains,
  give,
  intercept,
  is,
  modifyWhile,
  pickCards,
  pilot,
  power,
  retaliate,
  retreat,
  speed,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { reducesDamage } from './patterns.js';

export const LIGHT_PILOT = cardsOf('esb', 'light', 'character', [
  unit(
    12,
    'Dack Ralter (A)',
    'Rebel Gunner',
    [2, 30, 2, 2],
    pilot(
      ['Speeder'],
      extraPilot(),
      gains(intercept({ force: 1 })),
      gains(
        when(
          discarded({ is: 'self', kinds: ['Speeder'], in: 'ground' }),
          give(friendly({ in: 'ground', except: 'self' }), 'turn', power(2)),
        ),
      ),
    ),
  ),
  unit(
    36,
    'Lieutenant Wes Janson (A)',
    'Rebel Officer Gunner',
    [4, 40, 3, 3],
    pilot(
      ['Speeder'],
      extraPilot(),
      gains(always(modifyWhile(attacking({ kinds: ['Assault Walker'] }), 'self', criticalHit(4)))),
    ),
  ),
  unit(
    64,
    'Wedge Antilles (B)',
    'Rebel Officer',
    [5, 50, 4, 4],
    pilot(
      ['Speeder'],
      speed(20),
      power(2),
      accuracy(1),
      gains(always(reducesDamage({ is: 'self', kinds: ['Speeder'] }, 2))),
    ),
  ),
  unit(
    70,
    'Zev Senesca (A)',
    'Rebel Officer',
    [4, 50, 3, 3],
    activated('open', { force: 3 }, pickCards('discard', 1, 'hand', { cards: { types: ['character'] } })),
    pilot(['Speeder'], speed(10)),
  ),
  unit(
    88,
    'Chewbacca (F)',
    'Rebel Wookiee',
    [7, 40, 5, 7],
    retaliate(3, { force: 1 }),
    pilot(['Transport'], accuracy(1), gains(retaliate(3, { force: 1 }))),
  ),
  unit(92, 'Derek Hobbie Klivian (A)', 'Rebel Officer', [3, 40, 2, 1], pilot(['Speeder'], speed(10), power(1))),
  unit(
    165,
    'Han Solo (E)',
    'Rebel Smuggler',
    [5, 50, 4, 4],
    accuracy(1),
    pilot(
      ['Creature'],
      speed(30),
      gains(
        activated(
          ['any', 'build'],
          { also: [retreat('grantor'), discard('self')], only: is('self', { kinds: ['Creature'] }) },
          gainForce(4),
        ),
      ),
    ),
  ),
]);
