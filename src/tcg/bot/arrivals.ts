import { best, itemAt } from '../../engine/lists.js';
import { ARENAS, type Arena, type Card, isArena } from '../cards/card.js';
import { builtInCard } from '../cards/catalogue.js';
import type { Place } from '../contract/terms.js';
import type { FaceDownView } from '../contract/view.js';
import { MOST_VERSIONS } from '../zones/stacks.js';
import { appraise } from './appraisal.js';
import { type Board, fighters, ownSide, withFighter } from './board.js';
import { type Fighter, newFighter, restacked } from './fighter.js';
import { cardShown } from './lore.js';

/* What a unit card would add to the board. */

function plainUnit(card: string, name: string, type: Arena, cost: number): Card {
  return cardShown({ card, name, type, cost, speed: 40, power: cost, health: cost });
}

/** One of our own. Of an imported card a view gives only the name and cost, so it is taken for a plain unit. */
export function faceDownCard(board: Board, { card, name, cost }: FaceDownView): Card {
  const known = builtInCard(card ?? '');
  if (known) return known;
  return plainUnit(card ?? '', name ?? '', neediestArena(board), cost ?? 0);
}

/** Where one more unit would do most. */
export function neediestArena(board: Board): Arena {
  const gain = (arena: Arena): number => appraise(withUnit(board, '', plainUnit('', '', arena, 4)));
  return best(ARENAS, gain) ?? itemAt(ARENAS, 0);
}

export function namesake(board: Board, { unique }: Card): Fighter | undefined {
  const isOurs = ({ seat, card }: Fighter): boolean =>
    seat === board.sight.you && card.unique?.identity === unique?.identity;
  return unique ? fighters(board).find(isOurs) : undefined;
}

export function canJoin(board: Board, stack: Fighter, { name }: Card): boolean {
  const under = ownSide(board).units.find(({ id }) => id === stack.id)?.under ?? [];
  return stack.beneath + 1 < MOST_VERSIONS && [stack.card, ...under].every((each) => each.name !== name);
}

/** A second unit of a unique name is discarded as it arrives, and so adds nothing. */
export function withUnit(board: Board, id: string, card: Card, fielded = true): Board {
  if (!isArena(card.type) || namesake(board, card)) return board;
  const unit = newFighter({ id, card, seat: board.sight.you, arena: card.type, force: ownSide(board).force });
  return withFighter(board, fielded ? unit : { ...unit, fielded });
}

export function withStacked(board: Board, stack: Fighter, card: Card, place: Place): Board {
  return withFighter(board, restacked(stack, place === 'top' ? card : stack.card, 1, ownSide(board).force));
}

/** How much more the card costs than the top of the stack. It may be less. */
export function costAbove(card: Card, stack: Fighter): number {
  return (card.cost ?? 0) - (stack.card.cost ?? 0);
}

export function countersToStack(card: Card, stack: Fighter, place: Place): number {
  return 1 + (place === 'top' ? Math.max(0, costAbove(card, stack)) : 0);
}
