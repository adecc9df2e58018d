import { best } from '../../engine/lists.js';
import type { Card } from '../cards/card.js';
import type { ActionOf, TcgAction } from '../contract/actions.js';
import { SETUP_LIMIT } from '../setup/placement.js';
import { appraise, BUILD_POINT } from './appraisal.js';
import { costAbove, withStacked, withUnit } from './arrivals.js';
import { type Board, fighter, ownSide, withGain } from './board.js';
import { cardShown } from './lore.js';
import { shortlist } from './shortlist.js';

/** Hardly any unit costs less, so a smaller remainder is lost where there is no partial build. */
const CHEAPEST_UNIT = 2;

function inHand(board: Board, id: string): Card | undefined {
  const shown = ownSide(board).hand?.find((card) => card.id === id);
  return shown && cardShown(shown);
}

/** Counts the points that each side has yet to place. */
function withPointsToCome(board: Board): Board {
  return board.sight.state.sides.reduce((after, side, seat) => {
    const points = side.setupFinished ? 0 : SETUP_LIMIT - side.setupTotal;
    return withGain(after, seat, { stock: points * BUILD_POINT });
  }, board);
}

function afterPlacing(board: Board, { id, stack }: ActionOf<'play-unit'>): Board {
  const card = inHand(board, id);
  if (!card) return board;
  const on = fighter(board, stack?.on);
  const placed = on && stack ? withStacked(board, on, card, stack.place) : withUnit(board, id, card);
  const cost = on ? 1 + (stack?.place === 'top' ? costAbove(card, on) : 0) : (card.cost ?? 0);
  const left = SETUP_LIMIT - ownSide(board).setupTotal - cost;
  const wasted = board.sight.options.level !== 'complete' && left < CHEAPEST_UNIT ? left : 0;
  return withGain(placed, board.sight.you, { stock: -(cost + wasted) * BUILD_POINT });
}

/** Places units for as long as one fits, and puts the points left on the one that it most wants next. */
export function placement(seen: Board): TcgAction | undefined {
  const board = withPointsToCome(seen);
  const { legalActions } = board.sight;
  const placements = legalActions.filter((action) => action.type === 'play-unit');
  if (placements.length > 0) return best(shortlist(placements), (action) => appraise(afterPlacing(board, action)));
  return best(shortlist(legalActions.filter((action) => action.type === 'partial-build')), ({ id }) =>
    appraise(afterPlacing(board, { type: 'play-unit', id })),
  );
}
