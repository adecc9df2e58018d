import { Refusal } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { isUnit } from '../cards/card.js';
import { type ActionOf, noSuchCard, refuseAction, type TcgAction, type TcgRefusal } from '../contract/actions.js';
import type { Offer, Verdict } from '../flow/decision.js';
import { finishFrame, type PlacementFrame } from '../flow/frames.js';
import { type Game, refOf, tell } from '../game.js';
import { type Copy, cardOf, opponentOf, sideOf, type TcgState, withId } from '../state.js';
import { drawCards, removeFromHand } from '../zones/cards.js';
import { addToStack, findSpot, namesakeOf, printedCost, type StackSpot, stackingsFor } from '../zones/stacks.js';
import { addUnit, arenaOfType } from '../zones/units.js';

export const SETUP_LIMIT = 30;

export function placeUnit(game: Game, seat: Seat, copy: Copy): void {
  const { state } = game;
  const side = sideOf(state, seat);
  const { zone } = addUnit(state, seat, copy, arenaOfType(state, copy));
  side.setupTotal += printedCost(state, copy);
  tell(game, { type: 'unit-placed', seat, unit: refOf(state, copy), zone, total: side.setupTotal });
}

function finishSetup(game: Game, seat: Seat): void {
  const side = sideOf(game.state, seat);
  side.setupFinished = true;
  tell(game, { type: 'setup-finished', seat, total: side.setupTotal });
}

/** A player goes on until strictly ahead or finished, and alone once the other has finished. */
function handOver(state: TcgState, frame: PlacementFrame): void {
  const other = opponentOf(frame.seat);
  const [mine, theirs] = [sideOf(state, frame.seat), sideOf(state, other)];
  const yields = frame.opening || mine.setupFinished || mine.setupTotal > theirs.setupTotal;
  frame.opening = false;
  if (yields && !theirs.setupFinished) frame.seat = other;
  else if (mine.setupFinished) finishFrame(state);
}

function afterPlacing(game: Game, frame: PlacementFrame, copy: Copy): void {
  const { state } = game;
  const { seat } = frame;
  removeFromHand(state, seat, [copy]);
  drawCards(game, seat, 1);
  if (sideOf(state, seat).setupTotal === SETUP_LIMIT) finishSetup(game, seat);
  handOver(state, frame);
}

function unitInHand(state: TcgState, seat: Seat, id: string): Copy | TcgRefusal {
  const copy = withId(sideOf(state, seat).hand, id);
  if (!copy) return noSuchCard('a card in your hand');
  const card = cardOf(state, copy);
  if (isUnit(card)) return copy;
  return refuseAction('wrong-card-type', `${card.name} is not a Space, Ground or Character unit. Place one, or pass.`);
}

/** A stack counts as its top card and 1 for each other, so a cheaper card on top lowers the total. */
function costToPlace(state: TcgState, copy: Copy, spot: StackSpot | null): number {
  if (!spot) return printedCost(state, copy);
  return 1 + (spot.place === 'top' ? printedCost(state, copy) - printedCost(state, spot.unit) : 0);
}

function judgePlayUnit(state: TcgState, frame: PlacementFrame, { id, stack }: ActionOf<'play-unit'>): Verdict {
  const { seat } = frame;
  const copy = unitInHand(state, seat, id);
  if (copy instanceof Refusal) return copy;
  const card = cardOf(state, copy);
  const spot = findSpot(state, seat, card, stack);
  if (spot instanceof Refusal) return spot;
  if (!spot && namesakeOf(state, seat, card)) {
    return refuseAction('must-stack', `You already have a version of ${card.name}. Another can only \`stack\` on it.`);
  }
  const side = sideOf(state, seat);
  const total = side.setupTotal + costToPlace(state, copy, spot);
  if (total > SETUP_LIMIT) {
    const wayOut = state.level === 'complete' ? 'Place a cheaper unit, use `partial-build`,' : 'Place a cheaper unit';
    return refuseAction(
      'over-setup-limit',
      `${card.name} would make ${total}, past ${SETUP_LIMIT}. ${wayOut} or pass.`,
    );
  }
  return (game) => {
    if (spot) addToStack(game, copy, spot);
    else placeUnit(game, seat, copy);
    side.setupTotal = total;
    afterPlacing(game, frame, copy);
  };
}

function judgePartialBuild(state: TcgState, frame: PlacementFrame, id: string): Verdict {
  if (state.level !== 'complete') {
    return refuseAction('wrong-step', 'Only the complete game has a partial build. Use `play-unit` or `pass`.');
  }
  const { seat } = frame;
  const copy = unitInHand(state, seat, id);
  if (copy instanceof Refusal) return copy;
  return (game) => {
    const side = sideOf(state, seat);
    const counters = SETUP_LIMIT - side.setupTotal;
    side.building.push({ ...copy, counters, shown: true });
    side.setupTotal = SETUP_LIMIT;
    tell(game, { type: 'unit-partly-built', seat, unit: refOf(state, copy), counters });
    afterPlacing(game, frame, copy);
  };
}

export function placement(state: TcgState, frame: PlacementFrame): Offer {
  const { seat } = frame;
  const { hand } = sideOf(state, seat);
  return {
    kind: 'placement',
    seat,
    candidates: () => [
      ...hand.flatMap((copy): TcgAction[] => [
        { type: 'play-unit', id: copy.id },
        ...stackingsFor(state, seat, copy).map((stack): TcgAction => ({ type: 'play-unit', id: copy.id, stack })),
      ]),
      ...hand.map(({ id }): TcgAction => ({ type: 'partial-build', id })),
    ],
    judge(action) {
      if (action.type === 'play-unit') return judgePlayUnit(state, frame, action);
      return action.type === 'partial-build' ? judgePartialBuild(state, frame, action.id) : undefined;
    },
    mightSurprise: () => hand.length > 0,
    pass(game) {
      finishSetup(game, seat);
      handOver(state, frame);
    },
  };
}
