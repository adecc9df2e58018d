import type { Seat } from '../../../engine/seat.js';
import { board, isPilot } from '../../board/attachments.js';
import {
  type ActionDecision,
  type Change,
  type Judgement,
  noSuchCard,
  Objection,
  object,
} from '../../board/decision.js';
import { drawCards, removeFrom } from '../../board/piles.js';
import { addToStack, findSpot, namesakeOf, printedCost, type StackSpot, stackingsFor } from '../../board/stacks.js';
import type { Draft, Table } from '../../board/table.js';
import { putIntoPlay } from '../../board/units.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { isUnit } from '../../model/card.js';
import { finishFrame, type PlacementFrame } from '../../model/frames.js';
import { type Copy, type InPlay, opponentOf, withId } from '../../model/state.js';
import type { Zone } from '../../model/terms.js';
import { arenaChoices, findArena, findCraft } from '../placing.js';

export const SETUP_LIMIT = 30;

export function placeUnit(draft: Draft, seat: Seat, copy: Copy, zone: Zone): InPlay {
  const side = draft.side(seat);
  const unit = putIntoPlay(draft, seat, copy, 'unit', zone);
  side.setupTotal += printedCost(draft, copy);
  draft.tell({ type: 'unit-placed', seat, unit: draft.ref(copy), zone, total: side.setupTotal });
  return unit;
}

function finishSetup(draft: Draft, seat: Seat): void {
  const side = draft.side(seat);
  side.setupFinished = true;
  draft.tell({ type: 'setup-finished', seat, total: side.setupTotal });
}

/** A player goes on until strictly ahead or finished, and alone once the other has finished. */
function handOver(draft: Draft, frame: PlacementFrame): void {
  const other = opponentOf(frame.seat);
  const [mine, theirs] = [draft.side(frame.seat), draft.side(other)];
  const yields = frame.opening || mine.setupFinished || mine.setupTotal > theirs.setupTotal;
  frame.opening = false;
  if (yields && !theirs.setupFinished) frame.seat = other;
  else if (mine.setupFinished) finishFrame(draft.state);
}

function afterPlacing(draft: Draft, frame: PlacementFrame, copy: Copy): void {
  const { seat } = frame;
  removeFrom(draft, seat, 'hand', [copy]);
  drawCards(draft, seat, 1);
  if (draft.side(seat).setupTotal === SETUP_LIMIT) finishSetup(draft, seat);
  handOver(draft, frame);
}

function unitInHand(table: Table, seat: Seat, id: string): Copy | Objection {
  const copy = withId(table.side(seat).hand, id);
  if (!copy) return noSuchCard('a card in your hand');
  const card = table.card(copy);
  if (isUnit(card)) return copy;
  return object('wrong-card-type', () => `${card.name} is not a Space, Ground or Character unit. Place one, or pass.`);
}

/** A stack counts as its top card and 1 for each other, so a cheaper card on top lowers the total. */
function costToPlace(table: Table, copy: Copy, spot: StackSpot | null): number {
  if (!spot) return printedCost(table, copy);
  return 1 + (spot.place === 'top' ? printedCost(table, copy) - printedCost(table, spot.unit) : 0);
}

/** In its arena, or aboard a unit. */
function judgeAlone(table: Table, seat: Seat, copy: Copy, { to, on }: ActionOf<'play-unit'>): Judgement {
  const card = table.card(copy);
  if (namesakeOf(table, seat, card)) {
    return object('must-stack', () => `You already have a version of ${card.name}. Another can only \`stack\` on it.`);
  }
  if (on === undefined) {
    const arena = findArena(card, to);
    return arena instanceof Objection ? arena : (draft) => placeUnit(draft, seat, copy, arena);
  }
  const craft = findCraft(table, seat, card, on);
  return craft instanceof Objection ? craft : (draft) => board(draft, placeUnit(draft, seat, copy, craft.zone), craft);
}

function judgePlayUnit(table: Table, frame: PlacementFrame, action: ActionOf<'play-unit'>): Judgement {
  const { seat } = frame;
  const copy = unitInHand(table, seat, action.id);
  if (copy instanceof Objection) return copy;
  if ([action.stack, action.to, action.on].filter((place) => place !== undefined).length > 1) {
    return object('wrong-zone', () => 'A unit goes to one place. Give only one of `stack`, `to` and `on`.');
  }
  const spot = findSpot(table, seat, table.card(copy), action.stack);
  if (spot instanceof Objection) return spot;
  const place: Change | Objection = spot
    ? (draft) => addToStack(draft, copy, spot)
    : judgeAlone(table, seat, copy, action);
  if (place instanceof Objection) return place;
  const side = table.side(seat);
  const total = side.setupTotal + costToPlace(table, copy, spot);
  if (total > SETUP_LIMIT) {
    const wayOut =
      table.state.level === 'complete' ? 'Place a cheaper unit, use `partial-build`,' : 'Place a cheaper unit';
    return object(
      'over-setup-limit',
      () => `${table.name(copy)} would make ${total}, past ${SETUP_LIMIT}. ${wayOut} or pass.`,
    );
  }
  return (draft) => {
    place(draft);
    side.setupTotal = total;
    afterPlacing(draft, frame, copy);
  };
}

function judgePartialBuild(table: Table, frame: PlacementFrame, id: string): Judgement {
  if (table.state.level !== 'complete') {
    return object('wrong-step', () => 'Only the complete game has a partial build. Use `play-unit` or `pass`.');
  }
  const { seat } = frame;
  const copy = unitInHand(table, seat, id);
  if (copy instanceof Objection) return copy;
  return (draft) => {
    const side = draft.side(seat);
    const counters = SETUP_LIMIT - side.setupTotal;
    side.building.push({ ...copy, counters, shown: true });
    side.setupTotal = SETUP_LIMIT;
    draft.tell({ type: 'unit-partly-built', seat, unit: draft.ref(copy), counters });
    afterPlacing(draft, frame, copy);
  };
}

function placementsOf(table: Table, seat: Seat, copy: Copy): TcgAction[] {
  const card = table.card(copy);
  const places = [
    ...arenaChoices(card),
    ...stackingsFor(table, seat, copy).map((stack) => ({ stack })),
    ...(isPilot(card) ? table.units(seat).map(({ id }) => ({ on: id })) : []),
  ];
  return places.map((place) => ({ type: 'play-unit', id: copy.id, ...place }));
}

export function placement(table: Table, frame: PlacementFrame): ActionDecision {
  const { seat } = frame;
  const { hand } = table.side(seat);
  return {
    kind: 'placement',
    seat,
    candidates: () => [
      ...hand.flatMap((copy) => placementsOf(table, seat, copy)),
      ...hand.map(({ id }): TcgAction => ({ type: 'partial-build', id })),
    ],
    judge(action) {
      if (action.type === 'play-unit') return judgePlayUnit(table, frame, action);
      return action.type === 'partial-build' ? judgePartialBuild(table, frame, action.id) : undefined;
    },
    mightHaveHiddenPlay: () => hand.length > 0,
    pass(draft) {
      finishSetup(draft, seat);
      handOver(draft, frame);
    },
  };
}
