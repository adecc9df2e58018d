import { ARENAS } from '../../model/card.js';
import {
  accuracy,
  addBuildCounters,
  all,
  BATTLE_STARTS,
  buildCountersOn,
  buildPoints,
  cannotAttack,
  cardsIn,
  choose,
  chooseArena,
  chooseMode,
  compare,
  discard,
  discardCards,
  discardFaceDown,
  during,
  enemy,
  exists,
  forbid,
  friendly,
  gainForce,
  gains,
  give,
  heal,
  later,
  loseForce,
  minus,
  modify,
  moveDamage,
  numberOf,
  onCompletion,
  pickCards,
  pickFaceDown,
  play,
  power,
  provided,
  repeat,
  search,
  set,
  tap,
  thisTurn,
  UNIT_CARDS,
  unlessPaid,
  where,
  whilst,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';
import { attackBonus, tapping } from '../patterns.js';

const JEDI_ENTERING = { cards: { kinds: ['Jedi'] }, arena: 'character' as const };

const DARK = cardsOf('anh', 'dark', 'mission', [
  mission(4, 'Capture the Falcon', 3, onCompletion(choose(enemy({ types: ['space'], tapped: false })), tap('chosen'))),
  mission(9, 'Destroy Alderaan', 10, onCompletion(discardCards('opponent', 'all'))),
  mission(18, 'Imperial Blockade', 2, play('build', { force: 8 }, thisTurn(forbid('spending', 'opponent')))),
  mission(
    56,
    'Imperial Manipulation',
    2,
    onCompletion(
      later(
        BATTLE_STARTS,
        choose({ damaged: true, accompanied: true }),
        choose({ beside: 'chosen', except: 'chosen' }, { as: 'second' }),
        moveDamage('chosen', 'second', 1),
      ),
    ),
  ),
  mission(
    73,
    'Demonstration of Power',
    3,
    onCompletion(give(friendly({ side: 'dark', ...where('power', 'at-least', 5) }), 'turn', power(3))),
  ),
  mission(75, 'Dissolve the Senate', 5, onCompletion(discard({ kinds: ['Diplomat'], in: 'character' }))),
  mission(83, 'Insignificant Power', 3, onCompletion(loseForce('opponent', 4))),
  mission(
    87,
    'Jedi Extinction',
    3,
    onCompletion(
      thisTurn(forbid('deploying', 'opponent', JEDI_ENTERING)),
      thisTurn(whilst(during('light-build'), forbid('advancing', 'opponent', JEDI_ENTERING))),
      thisTurn(whilst(during('light-build'), forbid('placing', 'opponent', JEDI_ENTERING))),
    ),
  ),
  mission(
    118,
    "Vader's Interference",
    1,
    play('build', tapping({ kinds: ['Jedi'], in: 'character' }), buildPoints('opponent', -3)),
  ),
]);

const LIGHT = cardsOf('anh', 'light', 'mission', [
  mission(
    5,
    'Contingency Plan',
    1,
    onCompletion(set('x', buildCountersOn('yours')), addBuildCounters('yours', minus('x')), buildPoints('you', 'x')),
  ),
  mission(34, "Obi-Wan's Task", 1, play('build', tapping({ kinds: ['Jedi'], in: 'character' }), buildPoints('you', 3))),
  mission(
    35,
    'Our Only Hope',
    1,
    play(
      'build',
      { only: compare(cardsIn('you', 'building'), 'exactly', 1) },
      discardCards('you', 'all'),
      addBuildCounters('yours', 4),
    ),
  ),
  mission(
    43,
    'Regroup on Yavin',
    1,
    onCompletion(provided(all(...ARENAS.map((arena) => exists(friendly({ in: arena }), 2))), buildPoints('you', 3))),
  ),
  mission(47, 'Strategy Session', 4, onCompletion(thisTurn(modify(friendly(), accuracy(1))))),
  mission(49, 'Surprise Attack', 2, onCompletion(thisTurn(forbid('battle-cards', 'opponent')))),
  mission(
    97,
    'Oil Bath',
    3,
    onCompletion(chooseArena(), repeat(4, choose(friendly({ in: 'chosen-arena', damaged: true })), heal('chosen', 1))),
  ),
  mission(
    114,
    'Support in the Senate',
    2,
    onCompletion(buildPoints('you', numberOf({ kinds: ['Diplomat'], in: 'character' }))),
  ),
  mission(
    115,
    'Disrupt the Power System',
    1,
    onCompletion(
      thisTurn(cannotAttack(enemy(), {}, 'bombard')),
      thisTurn(cannotAttack(enemy(), {}, 'ion-cannon')),
      gainForce(1),
    ),
  ),
]);

const NEUTRAL = cardsOf('anh', 'neutral', 'mission', [
  mission(8, 'Desperate Confrontation', 2, onCompletion(give(friendly(), 'turn', gains(attackBonus(1, power(2)))))),
  mission(11, 'Disturbance in the Force', 4, onCompletion(thisTurn(forbid('abilities', 'opponent')))),
  mission(37, 'Plan of Attack', 2, play('build', tapping({ in: 'character' }), search({ types: ['battle'] }))),
  mission(
    76,
    'Error in Judgment',
    4,
    onCompletion(
      provided(
        compare(cardsIn('opponent', 'building'), 'above', 0),
        pickFaceDown('opponent'),
        unlessPaid({ force: 5 }, discardFaceDown()),
      ),
    ),
  ),
  mission(
    89,
    'Learning the Force',
    2,
    onCompletion(gainForce(numberOf(friendly({ types: ['character'], in: 'any-arena' })))),
  ),
  mission(
    107,
    'Press the Advantage',
    3,
    onCompletion(chooseMode(...['Clone', 'Droid', 'Jedi'].map((kind) => [give({ kinds: [kind] }, 'turn', power(-3))]))),
  ),
  mission(
    134,
    'Into Hiding',
    2,
    onCompletion(choose({ types: ['character'], notKinds: ['Jedi'], tapped: false }), tap('chosen')),
  ),
  mission(
    136,
    'Jawa Supply Trip',
    1,
    onCompletion(
      pickCards(
        'hand',
        1,
        { buildCounters: numberOf(friendly({ kinds: ['Jawa'], in: 'any-arena' })) },
        { cards: { ...UNIT_CARDS, kinds: ['Droid'] } },
      ),
    ),
  ),
  mission(139, "Luke's Repairs", 2, onCompletion(heal(friendly(), 1))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
