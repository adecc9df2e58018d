import { best } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { countersNeeded } from '../board/prices.js';
import { namesakeOf } from '../board/stacks.js';
import { Table } from '../board/table.js';
import type { ActionOf } from '../model/actions.js';
import { isUnit } from '../model/card.js';
import { type TcgState, withId } from '../model/state.js';
import { expectedScore, type Search } from './look-ahead.js';

/* Shares out a turn's build points, as a knapsack: each build is scored alone, and the gains are taken to add up. */

interface Offer {
  build: ActionOf<'build'>;
  /** The gain for each counter. */
  rate: number;
  /** A new unit can take any number of counters, and keep them for a later turn. */
  isNewUnit: boolean;
  finishes: boolean;
}

interface Plan {
  first: Offer | undefined;
  gain: number;
}

const MOST_OFFERS = 8;
/** Counters on a unit that they do not finish gain about this share of what they would if they did. */
const LEFTOVER = 0.6;
const NEGLIGIBLE = 1e-6;

/** Points that are not spent are lost, so those that a build leaves are worth only what the plan does with them. */
function withoutPoints(table: Table, seat: Seat): Table {
  const sides: TcgState['sides'] = [...table.state.sides];
  sides[seat] = { ...table.side(seat), buildPoints: 0 };
  return new Table({ ...table.state, sides }, table.pool);
}

function offerOf(table: Table, seat: Seat, build: ActionOf<'build'>, gain: number): Offer {
  const { building, hand } = table.side(seat);
  const faceDown = withId(building, build.id);
  const copy = faceDown ?? withId(hand, build.id);
  const card = copy && table.card(copy);
  const isNewUnit = card !== undefined && isUnit(card) && !namesakeOf(table, seat, card);
  const finishes = !isNewUnit || (faceDown?.counters ?? 0) + build.counters >= countersNeeded(table, seat, card);
  return { build, rate: gain / Math.max(1, build.counters), isNewUnit, finishes };
}

/** @param offers From the best rate down. Those before `from` may still take what is left over. */
function bestPlan(offers: readonly Offer[], from: number, points: number): Plan {
  const leftovers = offers
    .filter(({ isNewUnit, finishes, build }) => isNewUnit && (!finishes || build.counters > points))
    .map((offer) => ({
      first: offer,
      gain: Math.min(points, offer.build.counters) * offer.rate * (offer.finishes ? LEFTOVER : 1),
    }));
  const wholes = offers.flatMap((offer, at): Plan[] => {
    const { id, counters } = offer.build;
    if (at < from || !offer.finishes || counters > points) return [];
    const isOther = ({ build }: Offer): boolean => build.id !== id;
    const rest = bestPlan(offers.filter(isOther), offers.slice(0, at).filter(isOther).length, points - counters);
    return [{ first: offer, gain: offer.rate * Math.max(1, counters) + rest.gain }];
  });
  return best<Plan>([...wholes, ...leftovers], ({ gain }) => gain) ?? { first: undefined, gain: 0 };
}

/** The first build of the best plan, if any gains at all. */
export function bestBuild(
  search: Search,
  table: Table,
  builds: readonly ActionOf<'build'>[],
  effort: number,
): ActionOf<'build'> | undefined {
  if (builds.length === 0) return undefined;
  const { you } = search;
  const score = (after: Table): number => search.score(withoutPoints(after, you));
  const now = score(table);
  const offers = builds
    .map((build) => {
      const value = expectedScore({ ...search, score }, table.state, [build], effort / builds.length);
      return offerOf(table, you, build, value - now);
    })
    .filter(({ rate }) => rate > NEGLIGIBLE)
    .sort((one, other) => other.rate - one.rate);
  return bestPlan(offers.slice(0, MOST_OFFERS), 0, table.side(you).buildPoints).first?.build;
}
