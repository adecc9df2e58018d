import { best } from '../../engine/lists.js';
import { type Card, isUnit } from '../cards/card.js';
import type { TcgAction } from '../contract/actions.js';
import { appraise } from './appraisal.js';
import { canJoin, countersToStack, faceDownCard, namesake, withStacked, withUnit } from './arrivals.js';
import { type Board, ownSide, withGain } from './board.js';
import { imaginePlay } from './imagine.js';
import { cardShown, keepWorth, playedAbility } from './lore.js';
import { castOf, seemsTrue } from './reading.js';
import { shortlist } from './shortlist.js';

/** A card that could take counters. */
interface Project {
  id: string;
  card: Card;
  /** The counters that it needs in all, unless it joins a stack. */
  cost: number;
  counters: number;
}

/** One way to finish a project. */
interface Goal {
  id: string;
  missing: number;
  outcome: Board;
}

function projects(board: Board): Project[] {
  const { building, hand } = ownSide(board);
  const started = building.map((each) => ({ ...each, card: faceDownCard(board, each), cost: each.cost ?? 0 }));
  const distinct = new Map((hand ?? []).map((each) => [each.card, each]));
  const fresh = [...distinct.values()].map((each) => ({
    id: each.id,
    card: cardShown(each),
    cost: each.cost ?? 0,
    counters: 0,
  }));
  return [...started, ...fresh];
}

function goalsOf(board: Board, { id, card, cost, counters }: Project): Goal[] {
  const { you } = board.sight;
  const { buildPoints } = ownSide(board);
  const missing = cost - counters;
  if (card.type === 'mission') {
    const ability = playedAbility(card);
    const cast = castOf(you, id);
    if (!ability || missing > buildPoints || (ability.only && !seemsTrue(board, cast, ability.only))) return [];
    return [{ id, missing, outcome: imaginePlay(withGain(board, you, { stock: -keepWorth(card) }), cast, ability) }];
  }
  if (!isUnit(card)) return [];
  const stack = namesake(board, card);
  // A unit that cannot be finished now fights no battle this turn.
  if (!stack) return [{ id, missing, outcome: withUnit(board, id, card, missing <= buildPoints) }];
  if (!canJoin(board, stack, card)) return [];
  return (['top', 'under'] as const)
    .map((place) => ({
      id,
      missing: countersToStack(card, stack, place) - counters,
      outcome: withStacked(board, stack, card, place),
    }))
    .filter((goal) => goal.missing <= buildPoints);
}

/** Puts counters where each one gains most. Points that are not spent are lost, so any gain will do. */
export function construction(board: Board): TcgAction | undefined {
  const builds = board.sight.legalActions.filter((action) => action.type === 'build');
  if (builds.length === 0) return undefined;
  const { buildPoints } = ownSide(board);
  const now = appraise(board);
  const offers = shortlist(projects(board))
    .flatMap((project) => goalsOf(board, project))
    .flatMap(({ id, missing, outcome }) => {
      const action = builds.find((build) => build.id === id && build.counters === Math.min(missing, buildPoints));
      const rate = action ? (appraise(outcome) - now) / Math.max(missing, 1) : 0;
      return action && rate > 0 ? [{ action, rate }] : [];
    });
  return best(offers, ({ rate }) => rate)?.action;
}
