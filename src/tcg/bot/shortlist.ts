import { itemAt, range } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { arenasControlled } from '../board/arenas.js';
import { countersNeeded, priceOfAttacking } from '../board/prices.js';
import { namesakeOf, riseInCost } from '../board/stacks.js';
import { printedKeywords } from '../board/stats.js';
import { Draft, type Table } from '../board/table.js';
import { retreat } from '../board/units.js';
import type { ActionOf, TcgAction } from '../model/actions.js';
import { ARENAS, isUnit } from '../model/card.js';
import { innermost, openDamage } from '../model/frames.js';
import { playOf } from '../model/pool.js';
import { type Copy, opponentOf, withId } from '../model/state.js';
import { ARENAS_TO_WIN } from '../phases/ending.js';
import { QuickRandom } from './generator.js';
import { hasPlace } from './holdings.js';

/* Which of the legal actions are worth looking ahead from. */

/** Actions that are weighed as one. The bot takes the first, and thinks again. */
export type Line = readonly TcgAction[];

export const PASS: TcgAction = { type: 'pass' };

/** A crowded table has tens of thousands of legal actions, and only so many are looked at. */
const MOST_ACTIONS = 300;
/** More units than this are not moved as one. */
const LONGEST_LINE = 6;
const MOST_RETURNS = 2;

/** An even spread of the items, from the first on. */
export function thinned<T>(items: readonly T[], most: number): readonly T[] {
  if (items.length <= most) return items;
  // The extra step keeps a list of pairs from showing the same second half each time.
  const stride = Math.floor(items.length / most);
  return range(most).map((index) => itemAt(items, Math.floor((index * items.length) / most) + (index % stride)));
}

/** Two copies of a card in a hand would do the same. */
export function distinct(table: Table, actions: readonly TcgAction[]): readonly TcgAction[] {
  if (actions.length < 2) return actions;
  const spares = new Set<string>();
  for (const { hand } of table.state.sides) {
    const seen = new Set<string>();
    for (const { id, card } of hand) {
      if (seen.has(card)) spares.add(id);
      seen.add(card);
    }
  }
  return actions.filter((action) => !('id' in action && spares.has(action.id)));
}

/** The numbers of counters at which a card can be turned up, one way or another. */
function countersToFinish(table: Table, seat: Seat, copy: Copy): number[] {
  const card = table.card(copy);
  const stack = namesakeOf(table, seat, card);
  if (stack) {
    const bases = hasPlace(table, seat, card) ? [1, 1 + riseInCost(table, copy, stack)] : [];
    return bases.map((base) => countersNeeded(table, seat, card, base));
  }
  const needed = countersNeeded(table, seat, card);
  const hidden = printedKeywords(card)['hidden-cost'] ?? needed;
  const early = needed - hidden <= table.side(seat).force ? Math.min(hidden, needed) : needed;
  return [needed, early, needed + (playOf(card)?.enhance?.cost.counters ?? 0)];
}

/** Counters either finish a card, or all go on one unit. No second unit is left half built. */
function buildFilter(table: Table, seat: Seat): (action: ActionOf<'build'>) => boolean {
  const { hand, building, buildPoints } = table.side(seat);
  const isNewUnit = (copy: Copy): boolean => isUnit(table.card(copy)) && !namesakeOf(table, seat, table.card(copy));
  const isBusy = building.some(
    (each) => isNewUnit(each) && each.counters < countersNeeded(table, seat, table.card(each)),
  );
  const amounts = new Map<string, number[]>();
  const amountsFor = (id: string): number[] => {
    const faceDown = withId(building, id);
    const copy = faceDown ?? withId(hand, id);
    if (!copy) return [];
    const identity = table.card(copy).unique?.identity;
    const isSecond = !faceDown && identity && building.some((each) => table.card(each).unique?.identity === identity);
    if (isSecond) return [];
    const missing = countersToFinish(table, seat, copy).map((counters) => counters - (faceDown?.counters ?? 0));
    // Counters that meet only a Hidden Cost leave the unit waiting too.
    if (isBusy && !faceDown && isNewUnit(copy)) return missing.slice(0, 1);
    const mayWait = isNewUnit(copy) && itemAt(missing, 0) > buildPoints;
    return mayWait ? [...missing, buildPoints] : missing;
  };
  return ({ id, counters }) => {
    if (!amounts.has(id)) amounts.set(id, amountsFor(id));
    return amounts.get(id)?.includes(counters) === true;
  };
}

function concedes(table: Table, seat: Seat, line: Line): boolean {
  const draft = new Draft(table.state, table.pool, new QuickRandom(0));
  for (const action of line) {
    const unit = 'id' in action && withId(draft.side(seat).inPlay, action.id);
    if (unit) retreat(draft, unit);
  }
  return arenasControlled(draft, opponentOf(seat)).length >= ARENAS_TO_WIN;
}

/** Units may do well to leave or enter an arena together, where one alone would not. */
function groupMoves(table: Table, seat: Seat, actions: readonly TcgAction[]): Line[] {
  const { inPlay, building } = table.side(seat);
  const arenaOf = (action: TcgAction): string | undefined => {
    if (action.type === 'retreat') return withId(inPlay, action.id)?.zone;
    if (action.type === 'move') return withId(inPlay, action.id)?.presence === 'unit' ? action.to : undefined;
    const faceDown = action.type === 'deploy' && !action.stack && action.to !== 'build' && withId(building, action.id);
    return faceDown ? (action.to ?? table.card(faceDown).type) : undefined;
  };
  const arenas = actions.map(arenaOf);
  const groups = ARENAS.map((arena) => actions.filter((_, index) => arenas[index] === arena));
  return groups.filter(({ length }) => length > 1 && length <= LONGEST_LINE);
}

/** A unit taps whatever it does, so any attack that costs nothing is better than none. */
export function hasFreeAttack(table: Table, seat: Seat, actions: readonly TcgAction[]): boolean {
  const { inPlay } = table.side(opponentOf(seat));
  return actions.some((action) => {
    const defender = action.type === 'attack' && withId(inPlay, action.defender);
    return defender && priceOfAttacking(table, defender) === 0;
  });
}

/** Two units that deflect for free could send the same damage to and fro until their plays ran out. */
function isEndlessDeflection({ state }: Table): boolean {
  const open = openDamage(state);
  const pending = innermost(state, 'damage')?.pending ?? [];
  const returns = pending.filter(
    ({ source, target }) => source.key === open?.source.key && target.key === open.target.key,
  );
  return returns.length > MOST_RETURNS;
}

/** Every line but passing, or an even spread of them. */
export function shortlist(table: Table, seat: Seat, legal: readonly TcgAction[], most: number): readonly Line[] {
  if (isEndlessDeflection(table)) return [];
  const isSensible = legal.some(({ type }) => type === 'build') ? buildFilter(table, seat) : () => false;
  const wanted = legal.filter((action) =>
    action.type === 'build' ? isSensible(action) : action.type !== 'pass' && action.type !== 'hold',
  );
  const actions = thinned(distinct(table, wanted), MOST_ACTIONS);
  const lines = thinned([...actions.map((action) => [action]), ...groupMoves(table, seat, actions)], most);
  return lines.filter((line) => line[0]?.type !== 'retreat' || !concedes(table, seat, line));
}
