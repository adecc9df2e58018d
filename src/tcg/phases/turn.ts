import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { arenasControlled } from '../board/arenas.js';
import { appliesTo, cannotLose } from '../board/bans.js';
import type { Change } from '../board/decision.js';
import { lapse } from '../board/lasting.js';
import type { Draft, Table } from '../board/table.js';
import { trigger } from '../board/triggers.js';
import { ARENAS, type Arena, isArena } from '../model/card.js';
import { chanceTo, type Frame, finishFrame, type InterludeFrame, type MomentFrame, schedule } from '../model/frames.js';
import type { Level } from '../model/setup.js';
import { DARK, LIGHT, newTurnRecord, SEATS, type TurnRecord } from '../model/state.js';
import { OVER_WITH_TURN, overWith, phaseOf } from '../model/steps.js';
import type { Step } from '../model/terms.js';
import { resultOfTurn } from './ending.js';
import { beginTurn } from './ready.js';

const COMMAND: readonly Step[] = ['dark-build', 'light-build', 'dark-retreat', 'light-retreat'];

/** The steps of each level, as far as the battles. After those the turn ends, and the next starts at `ready`. */
const STEPS: Readonly<Record<Level, readonly Step[]>> = {
  beginner: ['ready', 'battle-start'],
  intermediate: ['placement', 'ready', 'battle-start'],
  complete: ['mulligan', 'placement', 'ready', ...COMMAND, 'battle-start'],
};

const SWAPPED: Readonly<Partial<Record<Step, Step>>> = {
  'dark-retreat': 'light-retreat',
  'light-retreat': 'dark-retreat',
};

export function firstStep(level: Level): Step {
  return itemAt(STEPS[level], 0);
}

/** The latest effect on the order decides it. */
function battleOrder(table: Table): readonly Arena[] {
  return table.rules('battle-order').at(-1)?.rule.arenas ?? ARENAS;
}

const moment = (event: MomentFrame['event']): MomentFrame => ({ kind: 'moment', event });

/** What triggers as a build step starts may come before or after its draw. */
function openBuildStep(draft: Draft, seat: Seat): Frame[] {
  const { state } = draft;
  trigger(draft, { on: 'step-starts', seat });
  const waiting = [...state.triggered];
  state.triggered = [];
  return [
    { kind: 'triggers', waiting, drawer: seat },
    { kind: 'build', seat, restacked: false },
  ];
}

/** An extra battle does not count as the arena's usual one, which may be still to come. */
function noteBattle(thisTurn: TurnRecord, arena: Arena): void {
  const extra = thisTurn.extraBattles;
  if (extra?.due.length) thisTurn.extraBattles = { ...extra, due: extra.due.slice(1) };
  else thisTurn.fought = [...thisTurn.fought, arena];
  thisTurn.attacksBefore = thisTurn.attacks.length;
}

/** Does what opens a step, and gives the rest of its work in order. */
function open(draft: Draft, step: Step): Frame[] {
  switch (step) {
    case 'mulligan':
      return SEATS.map((seat) => ({ kind: 'mulligan', seat }));
    case 'placement':
      return [{ kind: 'placement', seat: DARK, opening: true }];
    case 'ready':
      beginTurn(draft);
      return [];
    case 'dark-build':
      return openBuildStep(draft, DARK);
    case 'light-build':
      return openBuildStep(draft, LIGHT);
    case 'dark-retreat':
      return [{ kind: 'retreat', seat: DARK }];
    case 'light-retreat':
      return [{ kind: 'retreat', seat: LIGHT }];
    case 'battle-start':
      return [moment('step-starts'), chanceTo('open')];
    case 'space':
    case 'ground':
    case 'character':
      noteBattle(draft.state.thisTurn, step);
      return [moment('step-starts'), chanceTo('open'), { kind: 'arena', arena: step }, moment('step-ends')];
    case 'battle-end':
      return [moment('step-starts'), moment('turn-ends'), { kind: 'lapse' }];
  }
}

export function startStep(draft: Draft, step: Step): void {
  draft.state.step = step;
  const phase = phaseOf(step);
  if (phase === 'command' || phase === 'battle') draft.tell({ type: 'step-started', phase, step });
  schedule(draft.state, ...open(draft, step));
}

export function momentStep({ event, seat }: MomentFrame): Change {
  return (draft) => {
    finishFrame(draft.state);
    trigger(draft, { on: event, ...(seat !== undefined && { seat }) });
  };
}

/** Only a player's first build step of a turn has the draw and what triggers with it. */
export function interludeStep({ step, resumes }: InterludeFrame): Change {
  return (draft) => {
    const { state } = draft;
    finishFrame(state);
    if (!resumes && step === 'light-build' && !state.thisTurn.takenEarly) {
      state.thisTurn.takenEarly = step;
      return startStep(draft, step);
    }
    state.step = step;
    draft.tell({ type: 'step-started', phase: 'command', step });
    if (!resumes) schedule(state, { kind: 'build', seat: step === 'dark-build' ? DARK : LIGHT, restacked: false });
  };
}

/** Effects lapse ahead of the check for victory, so that borrowed units are home and lost health tells. */
export function lapseStep(draft: Draft): void {
  const safe = SEATS.filter((seat) => cannotLose(draft, seat));
  if (safe.length > 0) draft.state.thisTurn.safe = safe;
  // Whatever the lapse itself triggers ends with the turn too.
  if (!lapse(draft, ...OVER_WITH_TURN)) finishFrame(draft.state);
}

function endTurn(draft: Draft): void {
  const { state } = draft;
  const { safe = [] } = state.thisTurn;
  state.thisTurn = newTurnRecord();
  for (const side of state.sides) side.buildPoints = 0;
  draft.tell({ type: 'turn-ended', turn: state.turn, control: SEATS.map((seat) => arenasControlled(draft, seat)) });
  state.result = resultOfTurn(draft, safe);
}

function nextStep(table: Table): Step | undefined {
  const { level, step, thisTurn } = table.state;
  if (step === 'battle-end') return undefined;
  if (step !== 'battle-start' && !isArena(step)) {
    const isLightFirst = table.rules('retreats-first').some((each) => appliesTo(each, LIGHT));
    const steps = isLightFirst ? STEPS[level].map((each) => SWAPPED[each] ?? each) : STEPS[level];
    return steps.slice(steps.indexOf(step) + 1).find((each) => each !== thisTurn.takenEarly);
  }
  return (
    thisTurn.extraBattles?.due[0] ??
    battleOrder(table).find((arena) => !thisTurn.fought.includes(arena)) ??
    'battle-end'
  );
}

export function startNextStep(draft: Draft): void {
  const next = nextStep(draft);
  if (next === undefined) endTurn(draft);
  else lapse(draft, ...overWith(draft.state.step));
  if (!draft.state.result) startStep(draft, next ?? 'ready');
}
