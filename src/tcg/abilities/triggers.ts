import { itemAt } from '../../engine/lists.js';
import { ask, type Deed, type Next } from '../flow/decision.js';
import { finishFrame, type MomentFrame, type Resolution, schedule, type TriggersFrame } from '../flow/frames.js';
import { type Game, refOf, tell } from '../game.js';
import { allUnits, type Copy, cardOf, findUnit, inArena, nameOf, type TcgState, type Unit } from '../state.js';
import type { Moment } from './ability.js';
import { newResolution } from './resolution.js';
import { sentences } from './wording/effects.js';

/** The most times that one ability triggers in a turn, so that no loop of triggers runs for ever. */
export const TRIGGER_LIMIT = 200;

export function useKey({ id }: Copy, ability: number): string {
  return `${id}:${ability}`;
}

/** Counts one more use this turn, and gives the count. */
export function countUse({ thisTurn }: TcgState, copy: Copy, ability: number): number {
  const key = useKey(copy, ability);
  const count = (thisTurn.uses[key] ?? 0) + 1;
  thisTurn.uses = { ...thisTurn.uses, [key]: count };
  return count;
}

/** Triggers one unit's abilities for a moment. */
export function triggerOwn(state: TcgState, moment: Moment, unit: Unit): void {
  if (!inArena(unit)) return;
  cardOf(state, unit).abilities.forEach((ability, index) => {
    if (ability.kind !== 'triggered' || ability.moment !== moment) return;
    if (countUse(state, unit, index) > TRIGGER_LIMIT) return;
    const origin = moment === 'self-discarded' ? 'parting' : 'triggered';
    state.triggered = [...state.triggered, newResolution(origin, unit, index, ability.effects)];
  });
}

/** Triggers everything that waits for a moment: units' abilities, and delayed effects. */
export function trigger(state: TcgState, moment: Moment): void {
  for (const unit of allUnits(state)) triggerOwn(state, moment, unit);
  const due = state.delayed.filter((delayed) => delayed.moment === moment);
  if (due.length === 0) return;
  state.delayed = state.delayed.filter((delayed) => !due.includes(delayed));
  state.triggered = [...state.triggered, ...due.map(({ resolution }) => resolution)];
}

export function momentStep({ moment }: MomentFrame): Deed {
  return ({ state }) => {
    finishFrame(state);
    trigger(state, moment);
  };
}

/** Puts whatever has triggered ahead of the work in hand. */
export function releaseTriggers(state: TcgState): void {
  if (state.triggered.length === 0) return;
  schedule(state, { kind: 'triggers', waiting: [...state.triggered] });
  state.triggered = [];
}

function resolve(game: Game, frame: TriggersFrame, waiting: Readonly<Resolution>): void {
  const { state } = game;
  const { source, ability, effects } = waiting;
  frame.waiting = frame.waiting.filter((other) => other !== waiting);
  schedule(state, { ...waiting });
  tell(game, {
    type: 'ability-triggered',
    seat: source.seat,
    source: refOf(state, source),
    ability,
    wording: sentences(effects),
  });
}

/** An ability lapses if its unit leaves the arena before its turn comes. */
function isLive(state: TcgState, { origin, source }: Readonly<Resolution>): boolean {
  return origin !== 'triggered' || inArena(findUnit(state, source.id));
}

function isAlike(one: Readonly<Resolution>, other: Readonly<Resolution>): boolean {
  return one.source.card === other.source.card && one.ability === other.ability;
}

/** Dark's resolve first. Each owner orders their own, unless they are all copies of one ability. */
export function triggersStep(state: TcgState, frame: TriggersFrame): Next {
  const live = frame.waiting.filter((waiting) => isLive(state, waiting));
  if (live.length === 0) return () => finishFrame(state);
  const seat = Math.min(...live.map(({ source }) => source.seat));
  const own = live.filter(({ source }) => source.seat === seat);
  const first = itemAt(own, 0);
  if (own.every((waiting) => isAlike(waiting, first))) return (game) => resolve(game, frame, first);
  const options = own.map(({ source, effects }, index) => {
    const earlier = own.slice(0, index).filter((other) => other.source.id === source.id).length;
    const id = earlier === 0 ? source.id : `${source.id}:${earlier + 1}`;
    return { id, label: `${nameOf(state, source)}: ${sentences(effects)}` };
  });
  return ask('trigger-order', { seat, text: 'Which of these abilities resolves next?', options }, (game, [picked]) => {
    const index = options.findIndex(({ id }) => id === picked);
    resolve(game, frame, itemAt(own, index));
  });
}
