import { activated, always, discardCards, draw, friendly, modify, shields, speed } from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';

export const NEUTRAL_GROUND = cardsOf('aotc', 'neutral', 'ground', [
  unit(
    28,
    'Luxury Airspeeder',
    'Coruscant Speeder',
    [3, 60, 2, 2],
    always(modify(friendly({ types: ['ground'], except: 'self' }), speed(10))),
  ),
  unit(
    90,
    'Jawa Sandcrawler',
    'Tatooine Sandcrawler',
    [4, 10, 2, 7],
    activated('build', { tap: true }, draw(2), discardCards('you', 2)),
  ),
  unit(160, 'Patrol Speeder', 'Naboo Speeder', [4, 20, 3, 4]),
  unit(163, 'Recon Speeder', 'Republic Speeder', [5, 30, 4, 3], shields(1)),
  unit(167, 'Rickshaw', 'Tatooine Vehicle', [2, 20, 2, 2]),
  unit(173, 'Swoop Bike', 'Tatooine Speeder', [2, 50, 2, 1]),
]);
