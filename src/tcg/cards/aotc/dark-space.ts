import {
  activated,
  always,
  damage,
  draw,
  enemy,
  friendly,
  may,
  modify,
  retreat,
  speed,
  status,
  when,
} from '../../abilities/compose.js';
import { bombard, criticalHit, shields } from '../../abilities/keywords.js';
import { cardsOf, unit } from '../define.js';

export const DARK_SPACE = cardsOf('aotc', 'dark', 'space', [
  unit(
    46,
    'Slave I (A)',
    'Patrol Ship',
    [4, 40, 5, 3],
    always(modify(enemy({ types: ['space'], damaged: true }), status('pinned'))),
  ),
  unit(
    53,
    "Tyranus's Solar Sailer (A)",
    'Geonosian Starfighter',
    [4, 60, 2, 2],
    criticalHit(2),
    when('self-attack-ends', may(retreat('self'))),
  ),
  unit(
    83,
    'Droid Control Ship',
    'Trade Federation Capital Ship',
    [9, 10, 9, 9],
    always(modify(friendly({ kinds: ['Droid'] }), speed(10))),
    when('self-discarded', damage(friendly({ kinds: ['Droid'], in: 'any-arena' }), 1)),
  ),
  unit(111, 'Trade Federation Battleship', 'Trade Federation Capital Ship', [6, 10, 4, 6], bombard(4)),
  unit(
    112,
    'Trade Federation C-9979',
    'Trade Federation Transport',
    [4, 20, 2, 5],
    activated('build', { tap: true }, draw(1)),
  ),
  unit(128, 'Commerce Guild Starship', 'Commerce Guild Transport', [4, 30, 3, 4], shields(1)),
  unit(132, 'Droid Starfighter DFS-4CT', 'Trade Federation Droid Starfighter', [2, 50, 2, 1]),
  unit(133, 'Droid Starfighter Squadron', 'Trade Federation Droid Starfighter', [3, 40, 3, 3]),
  unit(134, 'Droid Starfighter Wing', 'Trade Federation Droid Starfighter', [4, 40, 4, 4]),
  unit(138, 'Geonosian Fighter', 'Geonosian Starfighter', [3, 50, 2, 2], criticalHit(1)),
  unit(145, 'Intergalactic Banking Clan Starship', 'IG Banking Clan Transport', [5, 20, 4, 5], shields(1)),
  unit(177, 'Techno Union Starship', 'Techno Union Capital Ship', [6, 30, 6, 6]),
  unit(178, 'Trade Federation War Freighter', 'Trade Federation Capital Ship', [7, 30, 5, 7], bombard(3)),
]);
