import { isInEveryArena } from '../board/arenas.js';
import { ask, type Change, cardOptions, type Next, pickedFrom } from '../board/decision.js';
import { lapse } from '../board/lasting.js';
import { changeForce } from '../board/resources.js';
import type { Draft, Table } from '../board/table.js';
import { trigger } from '../board/triggers.js';
import { advance, setTapped } from '../board/units.js';
import { finishFrame, schedule, type UntapFrame, type UntappedFrame } from '../model/frames.js';
import { type InPlay, SEATS } from '../model/state.js';

/* The ready phase: untapping, Force and the build roll. */

const FORCE_A_TURN = 4;

function isHeld(table: Table, card: InPlay): boolean {
  return table.stats(card).statuses.some((status) => status === 'stays-tapped' || status === 'cannot-untap');
}

function mayStayTapped(table: Table, card: InPlay): boolean {
  return table.stats(card).statuses.includes('may-stay-tapped');
}

function keysOf(cards: readonly InPlay[]): string[] {
  return cards.map(({ key }) => key);
}

/** Sorts tapped cards into those that untap, the questions about those that need not, and those that cannot. */
function sortForUntapping(
  table: Table,
  tapped: readonly InPlay[],
): { due: InPlay[]; asked: UntapFrame[]; held: string[] } {
  const free = tapped.filter((card) => !isHeld(table, card));
  const asked = SEATS.flatMap((seat): UntapFrame[] => {
    const among = keysOf(free.filter((card) => card.seat === seat && mayStayTapped(table, card)));
    return among.length > 0 ? [{ kind: 'untap', seat, among }] : [];
  });
  const held = keysOf(tapped.filter((card) => isHeld(table, card)));
  return { due: free.filter((card) => !mayStayTapped(table, card)), asked, held };
}

export function beginTurn(draft: Draft): void {
  const { state } = draft;
  state.turn++;
  // Set-up has no end of turn to clear its record.
  delete state.thisTurn.passing;
  draft.tell({ type: 'turn-started', turn: state.turn });
  const tapped = draft.inPlay().filter((card) => card.tapped);
  const { due, asked, held } = sortForUntapping(draft, tapped);
  for (const card of due) card.tapped = false;
  draft.changed();
  schedule(state, ...asked, { kind: 'untapped', held }, { kind: 'income' });
  if (state.level === 'intermediate') for (const unit of draft.units()) advance(draft, unit);
}

/** A unit that was kept tapped by one that has now untapped may untap too, and so free another. */
export function finishUntapping(frame: UntappedFrame): Change {
  return (draft) => {
    const tapped = frame.held.flatMap((key) => draft.find(key) ?? []);
    const { due, asked, held } = sortForUntapping(draft, tapped);
    if (held.length < tapped.length) {
      frame.held = held;
      for (const card of due) setTapped(draft, card, false);
      return schedule(draft.state, ...asked);
    }
    finishFrame(draft.state);
    lapse(draft, 'untap');
    trigger(draft, { on: 'turn-starts' });
  };
}

export function untapStep(table: Table, { seat, among }: UntapFrame): Next {
  const units = table
    .side(seat)
    .inPlay.filter((card) => card.tapped && mayStayTapped(table, card) && !isHeld(table, card))
    .filter(({ key }) => !among || among.includes(key));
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
