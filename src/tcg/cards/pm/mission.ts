import { ARENAS, type Arena } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { Player, UnitFilter } from '../../model/selectors.js';
import {
  ATTACKS_THIS_STEP,
  all,
  choose,
  chooseArena,
  compare,
  damageDice,
  discard,
  draw,
  eachTimeThisTurn,
  enemy,
  exists,
  extraBattle,
  forbid,
  friendly,
  gainForce,
  highest,
  later,
  locations,
  none,
  onCompletion,
  provided,
  returnToHand,
  set,
  stepEnds,
  thisTurn,
  total,
  untap,
  where,
} from '../../vocabulary/index.js';
import { cardsOf, mission } from '../define.js';

/** An extra battle in which nobody attacks shows that neither side can win the arena. */
function fightToTheEnd(arena: Arena): Effect {
  const isDisputed = all(exists(friendly({ in: arena })), exists(enemy({ in: arena })));
  const again = [untap({ in: arena }), extraBattle(arena)];
  const goOn = provided(all(isDisputed, compare(ATTACKS_THIS_STEP, 'above', 0)), ...again);
  return later(stepEnds(arena), provided(isDisputed, ...again, eachTimeThisTurn(stepEnds(arena), goOn)));
}

function prizeFor(player: Player, rival: Player): Effect {
  const racers = (controller: Player): UnitFilter => ({ controller, types: ['ground'] });
  const isUnmatched = none({ ...racers(rival), ...where('speed', 'at-least', highest('speed', racers(player))) });
  return provided(all(exists(racers(player)), isUnmatched), gainForce(4, player), draw(2, player));
}

const DARK = cardsOf('pm', 'dark', 'mission', [
  mission(13, 'Gas Attack', 1, onCompletion(damageDice({ in: 'character', notKinds: ['Droid'] }, 4))),
  mission(
    63,
    'Blockade PM',
    2,
    onCompletion(thisTurn(forbid('deploying')), thisTurn(forbid('advancing')), thisTurn(forbid('battle-cards'))),
  ),
]);

const LIGHT = cardsOf('pm', 'light', 'mission', [
  mission(9, 'Duel of the Fates', 7, onCompletion(...ARENAS.map(fightToTheEnd))),
  mission(
    21,
    'Negotiate the Peace',
    3,
    onCompletion(
      chooseArena(),
      choose(friendly({ side: 'light', in: 'chosen-arena' }), { min: 0, max: null, totalCost: 7 }),
      set('x', total('cost', 'chosen')),
      returnToHand('chosen'),
      choose(enemy({ side: 'dark', in: 'chosen-arena' }), { min: 0, max: null, totalCost: 'x', as: 'second' }),
      returnToHand('second'),
    ),
  ),
  mission(74, 'Melt Your Way In', 2, onCompletion(choose(locations()), discard('chosen'))),
]);

const NEUTRAL = cardsOf('pm', 'neutral', 'mission', [
  mission(
    79,
    'Podrace',
    2,
    onCompletion(later(stepEnds('ground'), prizeFor('you', 'opponent'), prizeFor('opponent', 'you'))),
  ),
]);

export const MISSION = [...DARK, ...LIGHT, ...NEUTRAL];
