import {
  ARMOR,
  accuracy,
  activated,
  always,
  attacking,
  attacks,
  criticalHit,
  discard,
  exists,
  friendly,
  is,
  locations,
  modify,
  modifyWhile,
  opponentMay,
  power,
  retreat,
  speed,
  status,
  tap,
  untap,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { opponentMayTap, WEAKER_WHEN_DAMAGED } from '../patterns.js';
import { UPKEEP_CARD, UPKEEP_DAMAGE } from './patterns.js';

const DARK = cardsOf('ras', 'dark', 'ground', [
  unit(
    37,
    'AT-AT',
    'Imperial Assault Walker',
    [5, 40, 4, 5],
    ARMOR,
    when(attacks('self'), opponentMay(retreat('defender'))),
    always(modify('self', status('unpreventable'))),
  ),
  unit(
    99,
    'Stormtrooper Detachment',
    'Imperial Squadron',
    [6, 30, 4, 5],
    ARMOR,
    always(modifyWhile(attacking({ side: 'neutral' }), 'self', power(2))),
  ),
]);

const LIGHT = cardsOf('ras', 'light', 'ground', [
  unit(
    73,
    'Base Guards',
    'Rebel Squad',
    [6, 30, 5, 6],
    always(modifyWhile(exists(locations(friendly({ in: 'ground' }))), 'self', power(2), ARMOR)),
  ),
  unit(104, 'Unmodified Snowspeeder', 'Rebel Speeder', [3, 60, 4, 5], UPKEEP_DAMAGE),
]);

const NEUTRAL = cardsOf('ras', 'neutral', 'ground', [
  unit(
    17,
    'Dune Sea Krayt Dragon',
    'Tatooine Dragon Creature',
    [8, 30, 8, 8],
    activated('attack', { force: 4, only: is('defender', 'self') }, untap('self')),
  ),
  unit(
    25,
    'Modal Nodes (A)',
    'Tatooine Musician',
    [5, 50, 2, 4],
    activated('would-attack', { tap: true, also: [discard('self')] }, tap({ in: 'ground' })),
  ),
  unit(
    38,
    'Bespin Cloud Car Squad',
    'Bespin Squad',
    [4, 50, 5, 5],
    accuracy(1),
    opponentMayTap(3),
    WEAKER_WHEN_DAMAGED,
  ),
  unit(
    43,
    'Cloud City Wing Guard',
    'Bespin Squad',
    [3, 30, 4, 4],
    accuracy(1),
    always(modifyWhile(exists({ named: 'Lando Calrissian', in: 'any-arena' }), 'self', power(2))),
    opponentMayTap(3),
  ),
  unit(
    69,
    'Enraged Wampa',
    'Hoth Creature',
    [5, 30, 6, 4],
    always(modifyWhile(attacking({ kinds: ['Creature'] }), 'self', criticalHit(2))),
  ),
  unit(
    72,
    'Bantha Herd',
    'Tatooine Creature',
    [3, 20, 3, 4],
    UPKEEP_CARD,
    always(modifyWhile(exists({ presence: 'pilot', on: 'self' }), 'self', speed(20), power(2))),
  ),
  unit(74, 'Bespin Patrol Cloud Car', 'Bespin Speeder', [2, 60, 2, 2], accuracy(1), opponentMayTap(1)),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
