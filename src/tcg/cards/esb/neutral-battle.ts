import type { Ability } from '../../model/ability.js';
import type { Modifier } from '../../model/rule.js';
import {
  all,
  buildNow,
  choose,
  compare,
  criticalHit,
  damageDice,
  discardCards,
  disrupt,
  eventually,
  friendly,
  give,
  is,
  play,
  power,
  prevent,
  provided,
  roll,
  speed,
  TURN_STARTS,
  takeControl,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';
import { enhanceable, PICK_FRIENDLY } from './patterns.js';

function longShot(lowestDie: number, ...modifiers: Modifier[]): Ability {
  return play(
    'any',
    {},
    PICK_FRIENDLY,
    roll(1, 'x'),
    provided(compare('x', 'at-least', lowestDie), give('chosen', 'turn', ...modifiers)),
  );
}

export const NEUTRAL_BATTLE = cardsOf('esb', 'neutral', 'battle', [
  battle(
    31,
    "Jedi's Failure",
    play(
      'attack',
      { force: 2 },
      choose(friendly({ kinds: ['Jedi'] })),
      give('chosen', 'attack', power(8)),
      eventually(TURN_STARTS, takeControl('chosen', 'game', 'opponent')),
    ),
  ),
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
  battle(131, 'Surprise Reinforcements', play('open', { force: 4 }, buildNow('opponent', 5), buildNow('you', 5))),
  battle(
    137,
    'Vicious Attack',
    enhanceable('attack', [1, 2], [3, 6], (bonus) => [
      choose(friendly({ kinds: ['Creature'] })),
      give('chosen', 'attack', power(bonus)),
    ]),
  ),
  battle(140, '725 to 1', longShot(4, speed(20), power(2))),
  battle(154, 'Blizzard', play('any', { force: 2 }, damageDice({ in: 'ground' }, 3))),
  battle(192, 'Snowstorm', play('any', { force: 2 }, choose({ in: 'ground' }), damageDice('chosen', 5))),
]);
