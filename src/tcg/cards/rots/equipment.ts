import type { UnitFilter } from '../../model/selectors.js';
import {
  always,
  criticalHit,
  deflect,
  equip,
  gains,
  modify,
  power,
  shields,
  speed,
  stun,
} from '../../vocabulary/index.js';
import { cardsOf, equipment } from '../define.js';

const WIELDER: UnitFilter = { is: 'host', kinds: ['Jedi', 'Sith'] };

const DARK = cardsOf('rots', 'dark', 'equipment', [
  equipment(
    101,
    'Sith Lightsaber',
    ['character'],
    2,
    equip({ force: 1, buildPoints: 1 }),
    always(modify(WIELDER, power(2), criticalHit(2))),
  ),
]);

const LIGHT = cardsOf('rots', 'light', 'equipment', [
  equipment(
    93,
    'Jedi Lightsaber',
    ['character'],
    2,
    equip({ force: 1, buildPoints: 1 }),
    always(modify(WIELDER, power(2), gains(deflect(1, { force: 2 })))),
  ),
]);

const NEUTRAL = cardsOf('rots', 'neutral', 'equipment', [
  equipment(13, 'Engine Upgrade', ['space'], 2, equip({ buildPoints: 2 }), always(modify('host', speed(20)))),
  equipment(
    68,
    'Vehicle Shields Package',
    ['space', 'ground'],
    2,
    equip({ buildPoints: 2 }),
    always(modify('host', shields(1))),
  ),
  equipment(
    69,
    'Vehicle Weapons Package',
    ['space', 'ground'],
    2,
    equip({ buildPoints: 1 }),
    always(modify('host', power(2))),
  ),
  equipment(76, 'Blaster Pistol', ['character'], 1, equip({}), always(modify('host', power(1)))),
  equipment(
    77,
    'Blaster Rifle',
    ['character'],
    1,
    equip({ buildPoints: 1 }),
    always(modify('host', power(1), criticalHit(1))),
  ),
  equipment(
    85,
    'Droid Battlestaff',
    ['character'],
    2,
    equip({ buildPoints: 1 }),
    always(modify('host', power(2), stun(2))),
  ),
]);

export const EQUIPMENT = [...DARK, ...LIGHT, ...NEUTRAL];
