import {
  ARMOR,
  accuracy,
  activated,
  always,
  attacked,
  attacking,
  attacks,
  canAttack,
  cannotAttack,
  choose,
  compare,
  criticalHit,
  damage,
  damaged,
  deployCost,
  deployed,
  discard,
  discarded,
  enemy,
  evade,
  evenIfGone,
  friendly,
  give,
  heal,
  inDiscardPile,
  ionCannon,
  loseForce,
  may,
  measureOf,
  modify,
  modifyWhile,
  mustAttack,
  PENDING_DAMAGE,
  pickCards,
  power,
  prevent,
  recall,
  redirect,
  replace,
  retreat,
  search,
  shields,
  speed,
  sumOf,
  thisTurn,
  when,
  whilst,
  wound,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { opponentMayTap, skipsUntap, YOUR_CHARACTERS } from '../patterns.js';
import { eitherDiscardsTop, LOCATION_CARDS, NEVER_RETREATS, VADER_PRESENT } from './patterns.js';

const WALKER = 'Imperial Assault Walker';
const SNOWTROOPERS = 'Imperial Clone Stormtrooper Squad';
const FALLS = discarded({ is: 'self', in: 'ground' });

const DARK = cardsOf('esb', 'dark', 'ground', [
  unit(
    3,
    'AT-AT Assault Group',
    'Imperial Assault Walker Squad',
    [13, 20, 10, 12],
    activated('prevention', { also: [wound('self', 2)] }, prevent('self', 'all')),
  ),
  unit(6, 'Blizzard One (A)', WALKER, [9, 40, 6, 6], ARMOR, criticalHit(2)),
  unit(
    75,
    'All Terrain Troop Transport',
    WALKER,
    [8, 20, 4, 5],
    ARMOR,
    activated(
      'any',
      { tap: true },
      pickCards('hand', 1, 'arena', { cards: { kinds: ['Stormtrooper'], types: ['ground', 'character'], maxCost: 4 } }),
      skipsUntap('self'),
    ),
  ),
  unit(79, 'Blizzard Force AT-ST', WALKER, [3, 40, 2, 3], when(attacks('self', enemy()), search(LOCATION_CARDS))),
  unit(
    129,
    'Snowtrooper Elite Squad',
    SNOWTROOPERS,
    [4, 30, 3, 3],
    always(whilst(VADER_PRESENT, replace(FALLS, retreat('self'), heal('self', 'all')))),
  ),
  unit(141, 'All Terrain Armored Transport', WALKER, [7, 20, 5, 5], ARMOR, shields(1)),
  unit(142, 'All Terrain Scout Transport', WALKER, [3, 40, 2, 3], ARMOR),
  unit(147, 'Blizzard Force AT-AT', WALKER, [5, 20, 4, 4], accuracy(1), ARMOR),
  unit(193, 'Snowtrooper Heavy Weapons Team', SNOWTROOPERS, [4, 30, 2, 3], criticalHit(2)),
  unit(194, 'Snowtrooper Squad', SNOWTROOPERS, [4, 30, 3, 4], accuracy(1)),
]);

const OTHER_REBELS = friendly({ kinds: ['Rebel'], in: 'ground', except: 'self' });

const IS_LETHAL = compare(
  sumOf(measureOf('damage', 'endangered'), PENDING_DAMAGE),
  'at-least',
  measureOf('health', 'endangered'),
);

const LIGHT = cardsOf('esb', 'light', 'ground', [
  unit(
    19,
    'Echo Base',
    'Rebel Fortification',
    [12, 10, 8, 10],
    always(modify(OTHER_REBELS, speed(10), power(1))),
    when(attacked(OTHER_REBELS), may(redirect('self'))),
  ),
  unit(
    40,
    "Luke's Snowspeeder (A)",
    'Rebel Speeder',
    [4, 60, 4, 3],
    when(FALLS, loseForce('you', 4)),
    evade(2, { force: 2 }),
  ),
  unit(51, 'Planetary Ion Cannon', 'Rebel Fortification', [8, 10, 0, 12], ionCannon(10)),
  unit(
    65,
    "Wedge's Snowspeeder (A)",
    'Rebel Speeder',
    [6, 60, 3, 3],
    evenIfGone(
      when(
        damaged({ except: 'self' }, 'self'),
        thisTurn(modifyWhile(attacking('subject'), friendly({ in: 'ground', except: 'self' }), accuracy(3))),
      ),
    ),
  ),
  unit(
    76,
    'Anti-Infantry Laser Battery',
    'Rebel Fortification',
    [3, 10, 1, 3],
    always(modifyWhile(attacking({ kinds: ['Squad'] }), 'self', power(4))),
    ARMOR,
  ),
  unit(
    120,
    'Rebel Hoth Army',
    'Rebel Squad',
    [6, 20, 6, 7],
    when(deployed('self'), search({ ...LOCATION_CARDS, in: 'ground' }, { buildCounters: 1 })),
  ),
  unit(
    122,
    'Rebel Troop Cart',
    'Rebel Cart',
    [3, 20, 1, 3],
    always(deployCost({ kinds: ['Rebel'], types: ['ground'] }, -1)),
  ),
  unit(
    126,
    'Shield Generator',
    'Rebel Fortification',
    [5, 10, 2, 5],
    always(cannotAttack(enemy(), friendly({ in: 'ground' }), 'bombard')),
    shields(1),
  ),
  unit(
    127,
    'Snowspeeder Rogue Ten',
    'Rebel Speeder',
    [4, 50, 4, 3],
    activated(
      'would-attack',
      { tap: true },
      choose(enemy({ kinds: ['Walker'] })),
      damage('chosen', 4),
      skipsUntap('self'),
    ),
  ),
  unit(
    128,
    'Snowspeeder Squad',
    'Rebel Squad',
    [7, 50, 7, 5],
    inDiscardPile(
      activated(
        'open',
        {
          also: [
            choose(friendly({ allKinds: ['Rebel', 'Speeder'], in: 'ground' }), { min: 2, max: 2, as: 'paid' }),
            discard('paid'),
          ],
        },
        recall('self', 'arena'),
      ),
    ),
  ),
  unit(
    144,
    'Antivehicle Laser Cannon',
    'Rebel Fortification',
    [3, 10, 6, 3],
    always(cannotAttack('self', { kinds: ['Squad'] })),
    when(attacks('self'), skipsUntap('self')),
    accuracy(1),
  ),
  unit(188, 'Rebel Trench Defenders', 'Rebel Squad', [6, 30, 6, 6]),
  unit(191, 'Snowspeeder Rogue Two', 'Rebel Speeder', [4, 50, 3, 3], criticalHit(1)),
  unit(
    199,
    'Tauntaun',
    'Rebel Creature',
    [4, 40, 3, 3],
    activated(
      'prevention',
      { also: [discard('self')], only: IS_LETHAL },
      prevent(friendly({ in: 'character' }), 'all'),
    ),
  ),
  unit(
    200,
    'Tauntaun Mount',
    'Rebel Creature',
    [2, 40, 1, 2],
    activated(
      'any',
      { tap: true },
      choose({ ...YOUR_CHARACTERS, kinds: ['Rebel'] }),
      give('chosen', 'turn', speed(20), power(2)),
    ),
  ),
]);

const NEUTRAL = cardsOf('esb', 'neutral', 'ground', [
  unit(83, 'Bespin Twin-Pod Cloud Car', 'Bespin Speeder', [2, 50, 3, 3], opponentMayTap(2), accuracy(1)),
  unit(
    94,
    'Dragonsnake',
    'Dagobah Creature',
    [4, 40, 3, 3],
    activated(['build', 'would-attack'], { tap: true }, eitherDiscardsTop(4)),
  ),
  unit(
    138,
    'Wampa',
    'Creature',
    [4, 30, 6, 4],
    NEVER_RETREATS,
    always(mustAttack('self', {})),
    always(canAttack('self', friendly({ in: 'ground', except: 'self' }))),
  ),
  unit(
    155,
    'Bogwing',
    'Dagobah Creature',
    [2, 60, 1, 1],
    activated(['build', 'would-attack'], { tap: true }, eitherDiscardsTop(2)),
  ),
]);

export const GROUND = [...DARK, ...LIGHT, ...NEUTRAL];
