import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Modifier } from '../../model/rule.js';
import type { UnitFilter } from '../../model/selectors.js';
import {
  ARMOR,
  accuracy,
  all,
  choose,
  compare,
  criticalHit,
  damageDice,
  discard,
  discardCards,
  disrupt,
  either,
  enemy,
  exists,
  friendly,
  gainForce,
  gains,
  give,
  heal,
  is,
  later,
  measureOf,
  minus,
  numberOf,
  play,
  power,
  prevent,
  provided,
  retaliate,
  roll,
  set,
  speed,
  sumOf,
  TURN_ENDS,
  thisTurn,
  wound,
  X_FORCE,
} from '../../vocabulary/index.js';
import { battle, cardsOf, unenforced } from '../define.js';
import { OWN_CHARACTER, OWN_VEHICLE, softens, tapOne } from './patterns.js';

const YOURS = choose(friendly());
const YOURS_IN_AN_ARENA = choose(friendly({ in: 'any-arena' }));

/** It does what `effects` gives for the plain number, or for the enhanced one if more Force is paid. */
function graded(
  timing: Parameters<typeof play>[0],
  [force, moreForce]: [number, number],
  [plain, enhanced]: [number, number],
  effects: (grade: number) => Effect[],
): Ability {
  return play(
    timing,
    { force, enhance: { cost: { force: moreForce }, effects: effects(enhanced) } },
    ...effects(plain),
  );
}

/** One unit gains it for the turn, or all of yours in that arena if more Force is paid. */
function spreading(force: number, moreForce: number, modifier: Modifier): Ability {
  const toAll = [YOURS_IN_AN_ARENA, give(friendly({ beside: 'chosen' }), 'turn', modifier)];
  return play(
    'any',
    { force, enhance: { cost: { force: moreForce }, effects: toAll } },
    YOURS_IN_AN_ARENA,
    give('chosen', 'turn', modifier),
  );
}

function longShot(lowestDie: number, ...modifiers: Modifier[]): Ability {
  return play(
    'any',
    {},
    YOURS,
    roll(1, 'x'),
    provided(compare('x', 'at-least', lowestDie), give('chosen', 'turn', ...modifiers)),
  );
}

const NEIGHBOUR: UnitFilter = { beside: 'chosen', except: 'chosen' };

const DARK = cardsOf('esb', 'dark', 'battle', [
  unenforced(battle(21, "Emperor's Prize", play('any', { force: 1 })), 'all of it'),
  unenforced(battle(49, 'Occupation', play('any', { force: 2 })), 'all of it'),
  unenforced(battle(57, 'Sacrifice', play('any', {})), 'all of it'),
  battle(
    59,
    'Stormtrooper Swarm',
    play(
      'any',
      { force: 9 },
      give(
        friendly({ kinds: ['Stormtrooper'] }),
        'turn',
        power(numberOf({ kinds: ['Stormtrooper'], in: 'any-arena' })),
      ),
    ),
  ),
  battle(
    105,
    'Imperial Misdirection',
    play(
      'any',
      { force: 2 },
      choose({ in: 'any-arena' }),
      either(
        is('chosen', friendly()),
        [choose(friendly(NEIGHBOUR), { as: 'second' })],
        [choose(enemy(NEIGHBOUR), { as: 'second' })],
      ),
      provided(exists('second'), set('x', measureOf('damage', 'chosen')), heal('chosen', 'all'), wound('second', 'x')),
    ),
  ),
  unenforced(battle(114, 'Painful Reckoning', play('any', { force: 4 })), 'all of it'),
  battle(
    125,
    'Self-Destruct',
    play(
      'any',
      { force: 3 },
      YOURS,
      give('chosen', 'turn', gains(retaliate(measureOf('cost', 'self'), { force: 0 }))),
      later(TURN_ENDS, discard('chosen')),
    ),
  ),
  battle(145, 'Armor Plating', play('any', { force: 2 }, YOURS, give('chosen', 'turn', ARMOR))),
  battle(158, "Vader's Vengeance", play('attack', X_FORCE, YOURS_IN_AN_ARENA, give('chosen', 'attack', power('x')))),
  unenforced(battle(162, 'Force Throw', play('any', {})), 'all of it'),
  battle(
    168,
    'Hanging Around',
    graded('attack', [2, 2], [-3, -6], (change) => [choose(enemy()), give('chosen', 'attack', power(change))]),
  ),
]);

const [ATTACKER_COST, DEFENDER_COST] = [measureOf('cost', 'attacker'), measureOf('cost', 'defender')];

const LIGHT = cardsOf('esb', 'light', 'battle', [
  unenforced(battle(17, 'Decoy Tactics', play('open', {})), 'all of it'),
  battle(18, 'Desperate Times', play('disrupt', { also: [discardCards('you', 'all')] }, disrupt(['battle']))),
  unenforced(battle(28, 'Go for the Legs', play('attack', {})), 'all of it'),
  battle(
    33,
    'Kiss from Your Sister',
    play(
      'any',
      { also: tapOne(friendly({ named: 'Princess Leia', in: 'character' })) },
      heal({ named: 'Luke Skywalker' }, 'all'),
      gainForce(4),
    ),
  ),
  battle(
    41,
    "Luke's Wrath",
    graded('any', [1, 1], [1, 2], (value) => [
      choose({ named: 'Luke Skywalker' }),
      give('chosen', 'turn', accuracy(value)),
    ]),
  ),
  unenforced(battle(55, "R2-D2's Heroism", play('any', { force: 2 })), 'all of it'),
  battle(
    74,
    'Outmaneuver Them',
    graded('any', [2, 3], [1, 2], (amount) => [choose(OWN_VEHICLE), thisTurn(softens('chosen', amount))]),
  ),
  unenforced(battle(93, "Don't Get All Mushy", play('any', { force: 2 })), 'all of it'),
  battle(
    109,
    "Leia's Warning",
    play('any', { force: 3 }, choose({ ...OWN_CHARACTER, kinds: ['Jedi'] }), thisTurn(softens('chosen', 2))),
  ),
  battle(
    124,
    'See You in Hell',
    graded('attack', [3, 3], [2, 4], (bonus) => [YOURS, give('chosen', 'attack', power(bonus), criticalHit(bonus))]),
  ),
  battle(148, 'Precise Attack', spreading(3, 2, accuracy(1))),
  battle(156, 'Close the Shield Doors', spreading(3, 1, ARMOR)),
  unenforced(battle(161, 'Float Away', play('open', { force: 1 })), 'all of it'),
  battle(
    166,
    "Han's Attack",
    play(
      'attack',
      { force: 2, only: compare(ATTACKER_COST, 'below', DEFENDER_COST) },
      give('attacker', 'attack', power(sumOf(DEFENDER_COST, minus(ATTACKER_COST)))),
    ),
  ),
  battle(
    197,
    'Strange Lodgings',
    graded('prevention', [1, 3], [1, 4], (amount) => [prevent(friendly(), amount)]),
  ),
  battle(
    206,
    'Trust Her Instincts',
    play(
      'prevention',
      { force: 3, only: exists(friendly({ kinds: ['Creature'], in: 'any-arena' })) },
      prevent(friendly(), 4),
    ),
  ),
  unenforced(battle(207, 'Visions of the Future', play('attack', { force: 3 })), 'all of it'),
]);

const NEUTRAL = cardsOf('esb', 'neutral', 'battle', [
  unenforced(battle(31, "Jedi's Failure", play('attack', { force: 2 })), 'all of it'),
  battle(71, '3,720 to 1', longShot(6, speed(60), power(6))),
  battle(
    80,
    'Battle the Wampa',
    play(
      'attack',
      { force: 1, only: all(is('attacker', friendly()), is('defender', { kinds: ['Creature'] })) },
      give('attacker', 'attack', power(3), criticalHit(3)),
    ),
  ),
  battle(87, 'Change in Destiny', play('disrupt', { force: 4 }, disrupt(['battle']))),
  battle(
    95,
    'Emergency Repairs',
    play('prevention', { force: 1, also: [discardCards('you', 'all')] }, prevent(friendly(), 'all')),
  ),
  unenforced(battle(131, 'Surprise Reinforcements', play('open', { force: 4 })), 'all of it'),
  battle(
    137,
    'Vicious Attack',
    graded('attack', [1, 2], [3, 6], (bonus) => [
      choose(friendly({ kinds: ['Creature'] })),
      give('chosen', 'attack', power(bonus)),
    ]),
  ),
  battle(140, '725 to 1', longShot(4, speed(20), power(2))),
  battle(154, 'Blizzard', play('any', { force: 2 }, damageDice({ in: 'ground' }, 3))),
  battle(192, 'Snowstorm', play('any', { force: 2 }, choose({ in: 'ground' }), damageDice('chosen', 5))),
]);

export const BATTLE = [...DARK, ...LIGHT, ...NEUTRAL];
