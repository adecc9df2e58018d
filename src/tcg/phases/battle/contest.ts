import { itemAt, range } from '../../../engine/lists.js';
import type { Seat } from '../../../engine/seat.js';
import {
  type ActionDecision,
  ask,
  cardOptions,
  type Judgement,
  type Next,
  never,
  object,
} from '../../board/decision.js';
import { lackOfForce } from '../../board/resources.js';
import { totalCost } from '../../board/selection.js';
import { identityInPlay } from '../../board/stacks.js';
import type { Draft, Table } from '../../board/table.js';
import { retreat } from '../../board/units.js';
import { type ContestFrame, finishFrame, schedule } from '../../model/frames.js';
import { DARK, type InPlay, inArena, LIGHT, opponentOf } from '../../model/state.js';
import { phaseOf } from '../../model/steps.js';

/** By identity. A pilot is in battle while its unit is. */
function uniquesInBattle(table: Table, seat: Seat): Map<string, InPlay> {
  const uniques = new Map<string, InPlay>();
  for (const card of table.side(seat).inPlay) {
    const identity = identityInPlay(table, card);
    if (identity !== undefined && inArena(card)) uniques.set(identity, card);
  }
  return uniques;
}

/** Each unique unit that both players have in battle: Dark's, then Light's. */
function contested(table: Table): [InPlay, InPlay][] {
  const lights = uniquesInBattle(table, LIGHT);
  if (lights.size === 0) return [];
  return [...uniquesInBattle(table, DARK)].flatMap(([identity, unit]): [InPlay, InPlay][] => {
    const rival = lights.get(identity);
    return rival ? [[unit, rival]] : [];
  });
}

export function openContests(draft: Draft): void {
  if (phaseOf(draft.state.step) === 'battle' && contested(draft).length > 0)
    schedule(draft.state, { kind: 'contests' });
}

/** One or more contests are due, and Dark picks the next. */
export function contestsStep(table: Table): Next {
  const pairs = contested(table);
  const darks = pairs.map(([unit]) => unit);
  const asked = { seat: DARK, text: () => 'Which unit is contested next?', options: cardOptions(table, darks) };
  return ask('contest-order', asked, (draft, [picked]) => {
    const pair = pairs.filter(([unit]) => unit.id === picked).flat();
    const units = pair.map(({ key }) => key);
    finishFrame(draft.state);
    schedule(draft.state, { kind: 'contest', units, bids: [null, null], seat: DARK, afterStand: false });
    draft.tell({ type: 'contest-started', units: pair.map((unit) => draft.ref(unit)) });
  });
}

function decide(draft: Draft, contest: ContestFrame): void {
  const units = contest.units.flatMap((key) => draft.find(key) ?? []);
  const totals = units.map((unit) => totalCost(draft, unit) + (contest.bids[unit.seat] ?? 0));
  const winner = itemAt(totals, LIGHT) > itemAt(totals, DARK) ? LIGHT : DARK;
  const forcePaid = contest.bids[winner] ?? 0;
  draft.side(winner).force -= forcePaid;
  finishFrame(draft.state);
  draft.tell({ type: 'contest-decided', winner, totals, forcePaid });
  retreat(draft, itemAt(units, opponentOf(winner)), { tapping: false });
}

function bid(draft: Draft, contest: ContestFrame, force: number): void {
  const { seat } = contest;
  contest.bids[seat] = force;
  contest.seat = opponentOf(seat);
  contest.afterStand = false;
  draft.tell({ type: 'bid-made', seat, force });
}

function stand(draft: Draft, contest: ContestFrame): void {
  if (contest.afterStand) decide(draft, contest);
  contest.seat = opponentOf(contest.seat);
  contest.afterStand = true;
}

function judgeBid(table: Table, contest: ContestFrame, force: number): Judgement {
  const last = contest.bids[contest.seat] ?? -1;
  if (force <= last) return object('bid-too-low', () => `You have bid ${last}. Bid more, or pass to stand.`);
  return lackOfForce(table, contest.seat, force, 'That bid') ?? ((draft) => bid(draft, contest, force));
}

/** Each opens with a bid of 0 or more. Then they raise or stand in turn, until both stand in a row. */
export function bidding(table: Table, contest: ContestFrame): Next {
  const { seat } = contest;
  const last = contest.bids[seat] ?? null;
  const { force: held } = table.side(seat);
  if (last === null && held === 0) return (draft) => bid(draft, contest, 0);
  const decision: ActionDecision = {
    kind: 'bid',
    seat,
    candidates: () => range(held + 1).map((force) => ({ type: 'bid', force })),
    judge: (action) => (action.type === 'bid' ? judgeBid(table, contest, action.force) : undefined),
    mightHaveHiddenPlay: never,
    pass: (draft) => stand(draft, contest),
  };
  return last === null
    ? { ...decision, noPass: object('wrong-step', () => 'Open with a `bid`, which may be 0.') }
    : decision;
}
