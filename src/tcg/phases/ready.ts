import type { Seat } from '../../engine/seat.js';
import { isInEveryArena } from '../board/arenas.js';
import { ask, cardOptions, type Next, pickedFrom } from '../board/decision.js';
import { lapse } from '../board/lasting.js';
import { changeForce } from '../board/resources.js';
import type { Draft, Table } from '../board/table.js';
import { trigger } from '../board/triggers.js';
import { advance, arenasOpenTo, enterArena, setTapped } from '../board/units.js';
import { arenaOptions } from '../effects/prompts.js';
import { type EnteringFrame, finishFrame, type SeatFrame, schedule } from '../model/frames.js';
import { type InPlay, SEATS } from '../model/state.js';

/* The ready phase: untapping, Force and the build roll. */

const FORCE_A_TURN = 4;

function isHeld(table: Table, card: InPlay): boolean {
  return table.stats(card).statuses.some((status) => status === 'stays-tapped' || status === 'cannot-untap');
}

function mayStayTapped(table: Table, seat: Seat): InPlay[] {
  return table
    .side(seat)
    .inPlay.filter(
      (card) => card.tapped && table.stats(card).statuses.includes('may-stay-tapped') && !isHeld(table, card),
    );
}

function dueToUntap(table: Table): InPlay[] {
  return table
    .inPlay()
    .filter((card) => card.tapped && !isHeld(table, card) && !table.stats(card).statuses.includes('may-stay-tapped'));
}

export function beginTurn(draft: Draft): void {
  const { state } = draft;
  state.turn++;
  draft.tell({ type: 'turn-started', turn: state.turn });
  for (const card of dueToUntap(draft)) card.tapped = false;
  draft.changed();
  const asked = SEATS.filter((seat) => mayStayTapped(draft, seat).length > 0);
  schedule(
    state,
    ...asked.map((seat): SeatFrame => ({ kind: 'untap', seat })),
    { kind: 'untapped' },
    { kind: 'income' },
  );
  if (state.level === 'intermediate') for (const unit of draft.units()) advance(draft, unit);
}

/** A unit that was held down by one that has now untapped untaps too. */
export function finishUntapping(draft: Draft): void {
  finishFrame(draft.state);
  for (const card of dueToUntap(draft)) setTapped(draft, card, false);
  lapse(draft, 'untap');
  trigger(draft, { on: 'turn-starts' });
}

export function untapStep(table: Table, { seat }: SeatFrame): Next {
  const units = mayStayTapped(table, seat);
  const text = (): string => 'Which of these do you untap? The others stay tapped.';
  return ask(
    'untap',
    { seat, text, options: cardOptions(table, units), min: 0, max: units.length },
    (draft, picked) => {
      finishFrame(draft.state);
      for (const unit of pickedFrom(units, picked)) setTapped(draft, unit, false);
    },
  );
}

export function enteringStep(table: Table, frame: EnteringFrame): Next {
  const unit = table.find(frame.unit);
  if (unit?.zone !== 'build') return ({ state }) => finishFrame(state);
  const arenas = arenasOpenTo(table, unit);
  const asked = {
    seat: unit.seat,
    text: () => `Which arena does ${table.name(unit)} enter?`,
    options: arenaOptions(arenas),
  };
  return ask('choose-arena', asked, (draft, picked) => {
    finishFrame(draft.state);
    for (const arena of arenas) if (picked.includes(arena)) enterArena(draft, unit, arena);
  });
}

export function income(draft: Draft): void {
  const { state } = draft;
  finishFrame(state);
  if (state.level !== 'beginner') for (const seat of SEATS) changeForce(draft, seat, FORCE_A_TURN);
  if (state.level !== 'complete') return;
  const roll = draft.random.roll();
  state.thisTurn.buildRoll = roll;
  for (const seat of SEATS) draft.side(seat).buildPoints = roll + (isInEveryArena(draft, seat) ? 1 : 0);
  draft.tell({ type: 'build-rolled', roll, points: state.sides.map((side) => side.buildPoints) });
  schedule(state, { kind: 'moment', event: 'build-roll' });
}
