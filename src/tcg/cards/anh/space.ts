import {
  accuracy,
  activated,
  always,
  attacking,
  bombard,
  buildPoints,
  criticalHit,
  discarded,
  draw,
  evade,
  FORCED_DISCARD,
  inDiscardPile,
  intercept,
  loseForce,
  may,
  mayPay,
  modifyWhile,
  power,
  recall,
  shields,
  stun,
  when,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { attackBonus, DISCARD_SELF, reckless, WEAKER_WHEN_DAMAGED } from '../patterns.js';

const DARK = cardsOf('anh', 'dark', 'space', [
  unit(
    58,
    "Vader's TIE Fighter (A)",
    'Imperial Dark Jedi Sith Starfighter',
    [5, 50, 3, 2],
    evade(2, { force: 2 }),
    when(discarded('self'), mayPay('you', { force: 2 }, recall('self', 'hand', { whole: true }))),
  ),
  unit(
    74,
    'Devastator (A)',
    'Imperial Capital Ship',
    [9, 20, 8, 8],
    shields(1),
    always(modifyWhile(attacking({ kinds: ['Rebel'], types: ['space'] }), 'self', power(2))),
  ),
  unit(
    119,
    "Vader's TIE Fighter (B)",
    'Imperial Dark Jedi Sith Starfighter',
    [4, 50, 3, 2],
    accuracy(1),
    attackBonus(1, power(1)),
  ),
  unit(124, 'Carrack Cruiser', 'Imperial Transport', [5, 40, 5, 5]),
  unit(132, 'Imperial Star Destroyer', 'Imperial Capital Ship', [8, 30, 7, 7], bombard(3)),
  unit(162, 'TIE Fighter DS-3-12', 'Imperial Starfighter', [2, 60, 2, 1]),
  unit(163, 'TIE Fighter DS-73-3', 'Imperial Starfighter', [3, 50, 2, 2], intercept({ force: 2 }), stun(2)),
  unit(164, 'TIE Fighter DS-55-6', 'Imperial Starfighter', [3, 50, 2, 2], criticalHit(2)),
  unit(165, 'TIE Fighter DS-61-9', 'Imperial Starfighter', [2, 50, 1, 1], intercept({ force: 1 })),
  unit(167, 'TIE Fighter Squad', 'Imperial Squadron', [6, 60, 5, 4], intercept({ force: 2 })),
  unit(170, 'Victory-Class Star Destroyer', 'Imperial Capital Ship', [6, 20, 6, 6], bombard(2)),
]);

const LIGHT = cardsOf('anh', 'light', 'space', [
  unit(28, "Luke's X-Wing (A)", 'Rebel Starfighter', [4, 50, 3, 2], accuracy(1), shields(1)),
  unit(
    50,
    'Tantive IV (A)',
    'Rebel Capital Ship',
    [6, 30, 5, 5],
    shields(1),
    when(discarded('self'), loseForce('opponent', 3)),
  ),
  unit(
    100,
    'Rebel Blockade Runner',
    'Rebel Capital Ship',
    [6, 30, 4, 5],
    activated('build', { tap: true }, draw(1)),
    inDiscardPile(when(FORCED_DISCARD, may(recall('self', 'arena')))),
  ),
  unit(149, 'Rebel Fighter Wing', 'Rebel Squadron', [8, 40, 8, 8], criticalHit(2), WEAKER_WHEN_DAMAGED),
  unit(172, 'X-Wing Red One', 'Rebel Starfighter', [5, 60, 3, 2], reckless(3, 2)),
  unit(173, 'X-Wing Red Three', 'Rebel Starfighter', [3, 60, 2, 2], intercept({ force: 2 })),
  unit(174, 'X-Wing Red Two', 'Rebel Starfighter', [3, 50, 2, 2], shields(1)),
  unit(175, 'X-Wing Attack Formation', 'Rebel Squadron', [6, 50, 4, 4], criticalHit(3), evade(1, { force: 2 })),
  unit(176, 'Y-Wing Gold One', 'Rebel Starfighter', [4, 40, 3, 2], stun(3)),
  unit(177, 'Y-Wing Gold Squadron', 'Rebel Squadron', [5, 40, 4, 4], intercept({ force: 2 }), criticalHit(1)),
]);

const NEUTRAL = cardsOf('anh', 'neutral', 'space', [
  unit(178, 'YT-1300 Transport', 'Independent Transport', [3, 30, 2, 3], shields(1)),
  unit(
    179,
    'YV-664 Light Freighter',
    'Independent Transport',
    [4, 30, 3, 3],
    shields(1),
    activated('build', DISCARD_SELF, buildPoints('you', 2)),
  ),
  unit(180, 'Z-95 Headhunter', 'Independent Starfighter', [3, 40, 2, 2]),
]);

export const SPACE = [...DARK, ...LIGHT, ...NEUTRAL];
