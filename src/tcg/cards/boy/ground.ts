import {
  accuracy,
  activated,
  always,
  attacking,
  attacks,
  BATTLE_STARTS,
  choose,
  deployCost,
  deployed,
  discardCards,
  discarded,
  draw,
  friendly,
  gainForce,
  give,
  intercept,
  ionCannon,
  is,
  mayPay,
  modify,
  modifyWhile,
  power,
  provided,
  recall,
  redirect,
  retaliate,
  shields,
  stun,
  tap,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unenforced, unit } from '../define.js';
import { PILOTED } from './shared.js';

const DARK = cardsOf('boy', 'dark', 'ground', [
  unit(
    4,
    'Chariot Light Assault Vehicle',
    'Imperial Assault Speeder',
    [6, 40, 5, 5],
    activated(
      'attack',
      { tap: true, only: is('attacker', friendly({ in: 'ground' })) },
      give('attacker', 'attack', accuracy(1)),
    ),
  ),
  unit(
    49,
    'Imperial Dewback',
    'Imperial Creature',
    [4, 30, 2, 2],
    always(modifyWhile(attacking({ side: 'neutral' }), 'self', power(4))),
    accuracy(1),
  ),
  unit(
    57,
    'Mobile Command Base',
    'Imperial Mobile Fortification',
    [8, 20, 5, 5],
    always(modify(friendly({ kinds: ['Imperial'], types: ['character'] }), stun(2))),
    shields(1),
  ),
  unit(78, 'Death Star Turbolaser Tower', 'Imperial Fortification', [5, 20, 0, 7], ionCannon(5)),
  unit(79, 'Dewback Patrol', 'Imperial Stormtrooper Creature', [6, 30, 5, 7]),
  unit(86, 'Juggernaut', 'Imperial Assault Vehicle', [7, 40, 7, 7]),
  unit(92, 'Sandtrooper Squad', 'Imperial Clone Stormtrooper', [4, 20, 4, 4], intercept({ force: 3 }), stun(2)),
  unit(95, 'Stormtrooper Platoon', 'Imperial Clone Stormtrooper', [5, 40, 5, 3], retaliate(2, { force: 1 })),
  unit(96, 'Stormtrooper Regiment', 'Imperial Clone Stormtrooper', [8, 40, 8, 8]),
]);

const LIGHT = cardsOf('boy', 'light', 'ground', [
  unit(
    20,
    "Luke's Skyhopper (A)",
    'Tatooine Speeder',
    [4, 60, 3, 2],
    when(BATTLE_STARTS, provided(is('self', PILOTED), gainForce(1))),
    accuracy(1),
  ),
  unenforced(unit(56, "Luke's Speeder (B)", 'Tatooine Speeder', [3, 50, 2, 2]), 'Adding a build counter'),
  unenforced(unit(61, 'Rebel Armored Freerunner', 'Rebel Assault Speeder', [6, 50, 6, 4]), 'Divided damage'),
  unit(91, 'Rebel Defense Team', 'Rebel Soldier', [2, 10, 2, 3], accuracy(1)),
]);

const NEUTRAL = cardsOf('boy', 'neutral', 'ground', [
  unit(
    51,
    'Jawa Crawler',
    'Tatooine Jawa Sandcrawler',
    [5, 20, 3, 7],
    activated('build', { tap: true }, draw(2), discardCards('you', 3)),
  ),
  unit(
    65,
    'Tatooine Hangar',
    'Tatooine Fortification',
    [5, 10, 3, 6],
    always(deployCost({ types: ['space'] }, -1, 'you')),
  ),
  unit(
    66,
    'Tusken Raider Squad',
    'Tatooine Tusken Warrior',
    [4, 40, 4, 3],
    activated('would-attack', { tap: true }, choose({ kinds: ['Speeder'], tapped: false }), tap('chosen')),
  ),
  unit(
    67,
    'Tusken War Party',
    'Tatooine Tusken Warrior',
    [5, 40, 4, 3],
    when(discarded('self'), mayPay('you', { also: [discardCards('you', 1)] }, recall('self', 'hand'))),
  ),
  unit(
    68,
    'Untamed Ronto',
    'Tatooine Creature',
    [5, 40, 4, 5],
    when(
      attacks('self'),
      mayPay(
        'opponent',
        { force: 2 },
        choose({ beside: 'defender', attackable: true }, { by: 'opponent' }),
        redirect('chosen'),
      ),
    ),
  ),
  unit(70, 'Womp Rat', 'Tatooine Creature', [3, 30, 1, 3], when(deployed('self'), discardCards('opponent', 1))),
  unit(85, 'Jawa Salvage Team', 'Tatooine Jawa', [2, 20, 2, 2]),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
