import {
  attacking,
  choose,
  chooseArena,
  criticalHit,
  dealPrevented,
  discard,
  enemy,
  friendly,
  give,
  is,
  modifyWhile,
  noAttackYet,
  noDamageFrom,
  play,
  power,
  prevent,
  redirect,
  reroll,
  tap,
  thisTurn,
  untap,
} from '../../vocabulary/index.js';
import { battle, cardsOf } from '../define.js';

export const NEUTRAL_BATTLE = cardsOf('aotc', 'neutral', 'battle', [
  battle(
    5,
    'Battle Fatigue',
    play('any', { force: 2 }, chooseArena({ withoutAttack: true }), give({ in: 'chosen-arena' }, 'turn', power(-1))),
  ),
  battle(
    19,
    "Hero's Flaw",
    play(
      'any',
      { force: 3 },
      choose(enemy({ types: ['character'] })),
      thisTurn(modifyWhile(attacking('chosen'), friendly({ types: ['character'] }), criticalHit(2))),
    ),
  ),
  battle(
    39,
    'Power Dive',
    play(
      'any',
      { force: 3 },
      choose(
        friendly({
          tapped: true,
          either: [
            { kinds: ['Starfighter'], in: 'space' },
            { kinds: ['Speeder'], in: 'ground' },
          ],
        }),
      ),
      untap('chosen'),
    ),
  ),
  battle(43, 'Second Effort', play('reroll', { force: 5, only: is('attacker', friendly()) }, reroll('some'))),
  battle(
    66,
    'Attract Enemy Fire',
    play(
      'attack',
      { force: 2, only: is('attacker', enemy()) },
      choose(friendly({ beside: 'attacker', except: 'defender', attackable: true })),
      redirect('chosen'),
    ),
  ),
  battle(71, 'Cheat the Game', play('reroll', { force: 3, only: is('attacker', friendly()) }, reroll('all'))),
  battle(
    82,
    'Down in Flames',
    play('any', { force: 4 }, choose(enemy({ kinds: ['Speeder'], in: 'ground' })), discard('chosen')),
  ),
  battle(117, 'Weapon Response', play('attack', { force: 1 }, give('attacker', 'attack', power(-2)))),
  battle(142, "Hero's Dodge", play('prevention', { force: 1 }, prevent(friendly({ types: ['character'] }), 2))),
  battle(143, 'High-Force Dodge', play('prevention', { force: 5 }, prevent(friendly(), 5))),
  battle(148, 'Knockdown', play('any', { force: 4 }, choose({ types: ['character'], tapped: false }), tap('chosen'))),
  battle(149, 'Lost in the Asteroids', play('any', { only: noAttackYet('space') }, thisTurn(noDamageFrom('space')))),
  battle(
    150,
    'Lull in the Fighting',
    play('any', { only: noAttackYet('character') }, thisTurn(noDamageFrom('character'))),
  ),
  battle(158, "Padawan's Deflection", play('prevention', { force: 3 }, prevent(friendly(), 1), dealPrevented())),
  battle(161, 'Peace on Naboo', play('any', { only: noAttackYet('ground') }, thisTurn(noDamageFrom('ground')))),
  battle(162, "Pilot's Dodge", play('prevention', { force: 2 }, prevent(friendly({ types: ['space', 'ground'] }), 2))),
  battle(
    165,
    'Repulsorlift Malfunction',
    play('any', { force: 5 }, choose({ types: ['ground'], tapped: false }), tap('chosen')),
  ),
  battle(169, 'Sonic Shockwave', play('any', { force: 5 }, choose({ types: ['space'], tapped: false }), tap('chosen'))),
  battle(172, 'Surge of Power', play('attack', { force: 1 }, choose(friendly()), give('chosen', 'attack', power(2)))),
  battle(
    175,
    'Target Locked',
    play('attack', { force: 2 }, choose(friendly()), give('chosen', 'attack', criticalHit(2))),
  ),
]);
