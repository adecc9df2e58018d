import { itemAt, range } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { refuseAction } from '../contract/actions.js';
import { ask, cardOptions, type Next, never, type Offer, type Verdict } from '../flow/decision.js';
import { type ContestFrame, finishFrame, schedule } from '../flow/frames.js';
import { phaseOf } from '../flow/turn.js';
import { type Game, refOf, tell } from '../game.js';
import { allUnits, cardOf, DARK, inArena, LIGHT, opponentOf, sideOf, type TcgState, type Unit } from '../state.js';
import { lackOfForce } from '../zones/resources.js';
import { totalCost } from '../zones/stacks.js';
import { retreatUnit } from '../zones/units.js';

/** By identity. */
function uniquesInBattle(state: TcgState, seat: Seat): Map<string, Unit> {
  const uniques = new Map<string, Unit>();
  for (const unit of sideOf(state, seat).units) {
    const { unique } = cardOf(state, unit);
    if (unique && inArena(unit)) uniques.set(unique.identity, unit);
  }
  return uniques;
}

/** Each unique unit that both players have in battle: Dark's, then Light's. */
function contested(state: TcgState): [Unit, Unit][] {
  const lights = uniquesInBattle(state, LIGHT);
  if (lights.size === 0) return [];
  return [...uniquesInBattle(state, DARK)].flatMap(([identity, unit]): [Unit, Unit][] => {
    const rival = lights.get(identity);
    return rival ? [[unit, rival]] : [];
  });
}

export function openContests(state: TcgState): void {
  if (phaseOf(state.step) === 'battle' && contested(state).length > 0) schedule(state, { kind: 'contests' });
}

export function contestsStep(state: TcgState): Next {
  const pairs = contested(state);
  const darks = pairs.map(([unit]) => unit);
  const asked = { seat: DARK, text: 'Which unit is contested next?', options: cardOptions(state, darks) };
  return ask('contest-order', asked, (game, [picked]) => {
    const pair = pairs.filter(([unit]) => unit.id === picked).flat();
    finishFrame(state);
    schedule(state, {
      kind: 'contest',
      units: pair.map(({ id }) => id),
      bids: [null, null],
      seat: DARK,
      afterStand: false,
    });
    tell(game, { type: 'contest-started', units: pair.map((unit) => refOf(state, unit)) });
  });
}

function decide(game: Game, contest: ContestFrame): void {
  const { state } = game;
  const units = allUnits(state).filter(({ id }) => contest.units.includes(id));
  const totals = units.map((unit) => totalCost(state, unit) + (contest.bids[unit.seat] ?? 0));
  const winner = itemAt(totals, LIGHT) > itemAt(totals, DARK) ? LIGHT : DARK;
  const forcePaid = contest.bids[winner] ?? 0;
  sideOf(state, winner).force -= forcePaid;
  finishFrame(state);
  tell(game, { type: 'contest-decided', winner, totals, forcePaid });
  retreatUnit(game, itemAt(units, opponentOf(winner)), { tapping: false });
}

function bid(game: Game, contest: ContestFrame, force: number): void {
  const { seat } = contest;
  contest.bids[seat] = force;
  contest.seat = opponentOf(seat);
  contest.afterStand = false;
  tell(game, { type: 'bid-made', seat, force });
}

function stand(game: Game, contest: ContestFrame): void {
  if (contest.afterStand) decide(game, contest);
  contest.seat = opponentOf(contest.seat);
  contest.afterStand = true;
}

function judgeBid(state: TcgState, contest: ContestFrame, force: number): Verdict {
  const last = contest.bids[contest.seat] ?? -1;
  if (force <= last) return refuseAction('bid-too-low', `You have bid ${last}. Bid more, or pass to stand.`);
  return lackOfForce(state, contest.seat, force, 'That bid') ?? ((game) => bid(game, contest, force));
}

/** Each opens with a bid of 0 or more. Then they raise or stand in turn, until both stand in a row. */
export function bidding(state: TcgState, contest: ContestFrame): Next {
  const { seat } = contest;
  const last = contest.bids[seat] ?? null;
  const { force: held } = sideOf(state, seat);
  if (last === null && held === 0) return (game) => bid(game, contest, 0);
  const offer: Offer = {
    kind: 'bid',
    seat,
    candidates: () => range(held + 1).map((force) => ({ type: 'bid', force })),
    judge: (action) => (action.type === 'bid' ? judgeBid(state, contest, action.force) : undefined),
    mightSurprise: never,
    pass: (game) => stand(game, contest),
  };
  return last === null ? { ...offer, noPass: refuseAction('wrong-step', 'Open with a `bid`, which may be 0.') } : offer;
}
