import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import {
  ARMOR,
  abilitiesCost,
  accuracy,
  activated,
  advance,
  always,
  anywhere,
  attacking,
  buildPoints,
  canAttack,
  choose,
  compare,
  copyAbilities,
  criticalHit,
  discarded,
  discardTop,
  enemy,
  exists,
  friendly,
  gains,
  give,
  intercept,
  may,
  minus,
  modify,
  modifyWhile,
  none,
  onlyPilots,
  pickCards,
  power,
  provided,
  replace,
  retaliate,
  retreat,
  shields,
  shuffle,
  status,
  stepStarts,
  sumOf,
  tap,
  upkeep,
  when,
  where,
  YOUR_BUILD_STEP,
} from '../../vocabulary/index.js';
import { cardsOf, unit } from '../define.js';
import { buildPointsNextTurn, fasterOrStronger, HOLDS_NO_ARENA, MAY_STAY_TAPPED, SECOND_PILOT } from '../patterns.js';
import { BOUNTY_HUNTER, UPKEEP_CARD, UPKEEP_POINT, UPKEEP_POINT_OR_CARD } from './patterns.js';

const pilotedOnlyBy = (...kinds: string[]): Ability => anywhere(always(modify('self', onlyPilots({ kinds }))));

/** X counts the pieces, so that there are two at most from all piles. */
const piecesFrom = (pile: 'hand' | 'discard' | 'deck', titled: string): Effect =>
  pickCards(pile, sumOf(2, minus('x')), 'arena', { cards: { titled }, min: 0, countAs: 'x' });

const DARK = cardsOf('ras', 'dark', 'space', [
  unit(
    98,
    'Star Destroyer RAS',
    'Imperial Capital Ship',
    [4, 20, 5, 6],
    UPKEEP_POINT_OR_CARD,
    always(modifyWhile(exists({ named: 'Darth Vader', in: 'any-arena' }), 'self', gains(retaliate(3, { force: 1 })))),
  ),
  unit(
    102,
    'TIE Fighter',
    'Imperial Starfighter',
    [2, 40, 2, 1],
    accuracy(1),
    when(discarded('self'), buildPointsNextTurn(1)),
  ),
]);

const LIGHT = cardsOf('ras', 'light', 'space', [
  unit(
    56,
    "Luke's X-Wing (D)",
    'Rebel Starfighter',
    [4, 60, 3, 2],
    shields(1),
    always(modifyWhile(exists({ presence: 'pilot', on: 'self' }), 'self', power(3))),
    always(modify('self', abilitiesCost(-1))),
  ),
  unit(
    57,
    'Millennium Falcon (H)',
    'Rebel Transport',
    [3, 40, 5, 5],
    UPKEEP_POINT,
    SECOND_PILOT,
    when(discarded('self'), buildPointsNextTurn(3)),
  ),
  unit(
    105,
    'X-Wing Escort',
    'Rebel Starfighter',
    [3, 50, 2, 2],
    accuracy(1),
    shields(1),
    always(modifyWhile(exists(friendly({ kinds: ['Starfighter'], in: 'space', except: 'self' })), 'self', power(2))),
  ),
]);

const NEUTRAL = cardsOf('ras', 'neutral', 'space', [
  unit(
    14,
    "Hound's Tooth (A)",
    'Transport',
    [6, 40, 5, 5],
    shields(1),
    when(
      stepStarts('space'),
      provided(
        none({ presence: 'pilot', on: 'self' }),
        choose(friendly({ in: 'character', having: 'pilot' })),
        copyAbilities('self', 'pilot', 'chosen'),
      ),
    ),
  ),
  unit(
    15,
    'IG-2000 (A)',
    'Starfighter',
    [4, 30, 4, 4],
    UPKEEP_CARD,
    pilotedOnlyBy('Droid'),
    ARMOR,
    criticalHit(2),
    fasterOrStronger('space'),
  ),
  unit(
    23,
    'Millennium Falcon (I)',
    'Transport',
    [7, 50, 5, 5],
    SECOND_PILOT,
    accuracy(1),
    shields(1),
    when(
      YOUR_BUILD_STEP,
      provided(none({ presence: 'pilot', on: 'self', kinds: ['Wookiee', 'Smuggler'] }), tap('self')),
    ),
  ),
  unit(
    24,
    'Mist Hunter (A)',
    'Transport',
    [5, 40, 5, 5],
    pilotedOnlyBy('Droid', 'Bounty Hunter'),
    shields(1),
    always(modifyWhile(attacking({ damaged: true }), 'self', accuracy(1))),
  ),
  unit(
    28,
    'Slave I (F)',
    'Patrol Ship',
    [7, 40, 4, 4],
    accuracy(1),
    activated(
      'build',
      { tap: true, also: [pickCards('discard', 1, 'removed', { player: 'opponent', cards: { types: ['space'] } })] },
      buildPoints('you', 3),
    ),
  ),
  unit(
    29,
    'Stinger (A)',
    'Assault Starfighter',
    [7, 50, 5, 6],
    shields(1),
    intercept({ force: 1 }),
    always(replace(discarded({ presence: 'pilot', on: 'self' }, 'self'), advance('subject'), tap('subject'))),
  ),
  unit(
    32,
    'Virago (A)',
    'Assault Starfighter',
    [4, 70, 2, 3],
    upkeep({ also: [discardTop('you', 3)] }),
    ARMOR,
    fasterOrStronger('space'),
  ),
  unit(
    39,
    'Big Asteroid',
    'Asteroid',
    [6, 10, 1, 3],
    HOLDS_NO_ARENA,
    when(
      discarded('self'),
      may(
        piecesFrom('hand', 'Medium Asteroid'),
        piecesFrom('discard', 'Medium Asteroid'),
        piecesFrom('deck', 'Medium Asteroid'),
        shuffle('you'),
      ),
    ),
  ),
  unit(59, 'Punishing One (A)', 'Transport', [3, 40, 3, 4], UPKEEP_POINT, ARMOR),
  unit(
    63,
    'Slave I (E)',
    'Patrol Ship',
    [6, 40, 4, 4],
    accuracy(1),
    always(modify(friendly(BOUNTY_HUNTER), gains(activated('any', { force: 2 }, retreat('self'))))),
  ),
  unit(
    64,
    'Slave I (D)',
    'Patrol Ship',
    [5, 40, 4, 4],
    always(canAttack('self', enemy({ types: ['space'], in: 'build' }))),
  ),
  unit(
    65,
    'Space Slug RAS',
    'Creature',
    [7, 20, 5, 4],
    ARMOR,
    activated(
      'would-attack',
      { tap: true },
      choose(enemy({ in: 'space', tapped: false, ...where('health', 'at-most', 5) })),
      tap('chosen'),
      give('chosen', 'while-tapped', status('cannot-untap')),
    ),
    MAY_STAY_TAPPED,
  ),
  unit(66, 'Outrider (A)', 'Transport', [4, 50, 3, 4], UPKEEP_POINT_OR_CARD, accuracy(1), shields(1)),
  unit(
    89,
    'Medium Asteroid',
    'Asteroid',
    [3, 20, 1, 2],
    HOLDS_NO_ARENA,
    anywhere(
      when(
        discarded('self'),
        piecesFrom('hand', 'Small Asteroid'),
        piecesFrom('discard', 'Small Asteroid'),
        provided(compare('x', 'below', 2), may(piecesFrom('deck', 'Small Asteroid'))),
      ),
    ),
  ),
  unit(96, 'Small Asteroid', 'Asteroid', [2, 30, 1, 1], HOLDS_NO_ARENA),
]);

export const SPACE = [...DARK, ...LIGHT, ...NEUTRAL];
