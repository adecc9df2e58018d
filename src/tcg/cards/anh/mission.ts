import { ARENAS } from '../../model/card.js';
import {
  accuracy,
  all,
  buildPoints,
  cannotActivate,
  choose,
  chooseMode,
  discard,
  discardCards,
  enemy,
  exists,
  forbid,
  friendly,
  gainForce,
  gains,
  give,
  heal,
  loseForce,
  loses,
  modify,
  numberOf,
  onCompletion,
  play,
  power,
  provided,
  search,
  tap,
  thisTurn,
  where,
} from '../../vocabulary/index.js';
import { cardsOf, mission, unenforced } from '../define.js';
import { powerForAttack, tapping } from './patterns.js';

const DARK = cardsOf('anh', 'dark', 'mission', [
  mission(4, 'Capture the Falcon', 3, onCompletion(choose(enemy({ types: ['space'], tapped: false })), tap('chosen'))),
  mission(9, 'Destroy Alderaan', 10, onCompletion(discardCards('opponent', 'all'))),
  unenforced(mission(18, 'Imperial Blockade', 2, play('build', { force: 8 })), 'the ban on spending'),
  unenforced(mission(56, 'Imperial Manipulation', 2, onCompletion()), 'moving a damage counter'),
  mission(
    73,
    'Demonstration of Power',
    3,
    onCompletion(give(friendly({ side: 'dark', ...where('power', 'at-least', 5) }), 'turn', power(3))),
  ),
  mission(75, 'Dissolve the Senate', 5, onCompletion(discard({ kinds: ['Diplomat'], in: 'character' }))),
  mission(83, 'Insignificant Power', 3, onCompletion(loseForce('opponent', 4))),
  unenforced(mission(87, 'Jedi Extinction', 3, onCompletion()), 'keeping Jedi out of the arena'),
  mission(
    118,
    "Vader's Interference",
    1,
    play('build', tapping({ kinds: ['Jedi'], in: 'character' }), buildPoints('opponent', -3)),
  ),
]);

const LIGHT = cardsOf('anh', 'light', 'mission', [
  unenforced(mission(5, 'Contingency Plan', 1, onCompletion()), 'turning build counters into points'),
  mission(34, "Obi-Wan's Task", 1, play('build', tapping({ kinds: ['Jedi'], in: 'character' }), buildPoints('you', 3))),
  unenforced(
    mission(35, 'Our Only Hope', 1, onCompletion(discardCards('you', 'all'))),
    'its condition and its build counters',
  ),
  mission(
    43,
    'Regroup on Yavin',
    1,
    onCompletion(provided(all(...ARENAS.map((arena) => exists(friendly({ in: arena }), 2))), buildPoints('you', 3))),
  ),
  mission(47, 'Strategy Session', 4, onCompletion(thisTurn(modify(friendly(), accuracy(1))))),
  mission(49, 'Surprise Attack', 2, onCompletion(thisTurn(forbid('battle-cards', 'opponent')))),
  unenforced(mission(97, 'Oil Bath', 3, onCompletion()), 'divided healing'),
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
    onCompletion(thisTurn(modify(enemy(), loses('bombard'), loses('ion-cannon'))), gainForce(1)),
  ),
]);

const NEUTRAL = cardsOf('anh', 'neutral', 'mission', [
  mission(8, 'Desperate Confrontation', 2, onCompletion(give(friendly(), 'turn', gains(powerForAttack(2, 1))))),
  unenforced(
    mission(11, 'Disturbance in the Force', 4, onCompletion(thisTurn(modify(enemy(), cannotActivate())))),
    'abilities of cards other than units',
  ),
  mission(37, 'Plan of Attack', 2, play('build', tapping({ in: 'character' }), search({ types: ['battle'] }))),
  unenforced(mission(76, 'Error in Judgment', 4, onCompletion()), 'discarding a face-down card'),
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
  unenforced(mission(136, 'Jawa Supply Trip', 1, onCompletion()), 'starting a Droid from the hand'),
  mission(139, "Luke's Repairs", 2, onCompletion(heal(friendly(), 1))),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
