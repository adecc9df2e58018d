import { arenaFor } from '../board/facts.js';
import { changeBuildPoints } from '../board/resources.js';
import { amountOf, seatOf } from '../board/selection.js';
import { win } from '../board/settling.js';
import type { Draft } from '../board/table.js';
import type { EffectOf, TurnEffect } from '../model/effect.js';
import { innermost, type Resolution, schedule, scheduleOn } from '../model/frames.js';
import { DARK } from '../model/state.js';

/** So that a turn ends even when two units can fight for ever. */
const MOST_EXTRA_BATTLES = 30;

function setBuildRoll(draft: Draft, play: Resolution, { to }: EffectOf<'set-build-roll'>): void {
  const { thisTurn, sides } = draft.state;
  const { buildRoll } = thisTurn;
  if (buildRoll === undefined) return;
  const roll = Math.max(1, Math.min(6, amountOf(draft, play, to)));
  thisTurn.buildRoll = roll;
  for (const side of sides) side.buildPoints = Math.max(0, side.buildPoints + roll - buildRoll);
  draft.tell({ type: 'build-rolled', roll, points: sides.map((side) => side.buildPoints) });
}

function interruptBuildStep({ state }: Draft, play: Resolution, { player }: EffectOf<'build-step'>): void {
  if (!innermost(state, 'build')) return;
  const step = seatOf(play, player) === DARK ? 'dark-build' : 'light-build';
  scheduleOn(
    state,
    'build',
    { kind: 'interlude', step, resumes: false },
    { kind: 'interlude', step: state.step, resumes: true },
  );
}

function buildNow(draft: Draft, play: Resolution, { player, points }: EffectOf<'build-now'>): void {
  const seat = seatOf(play, player);
  schedule(draft.state, { kind: 'build', seat, restacked: false, reserve: draft.side(seat).buildPoints });
  changeBuildPoints(draft, seat, points);
}

function extraBattle(draft: Draft, play: Resolution, effect: EffectOf<'extra-battle'>): void {
  const { state } = draft;
  const { due = [], count = 0 } = state.thisTurn.extraBattles ?? {};
  const arena = arenaFor(draft, play, effect.arena);
  if (!arena || due.includes(arena) || count >= MOST_EXTRA_BATTLES) return;
  state.thisTurn.extraBattles = { due: [arena, ...due], count: count + 1 };
  state.frames = state.frames.filter(({ kind }) => kind !== 'arena');
}

export function turnEffect(draft: Draft, play: Resolution, effect: TurnEffect): void {
  switch (effect.kind) {
    case 'set-build-roll':
      setBuildRoll(draft, play, effect);
      break;
    case 'build-step':
      interruptBuildStep(draft, play, effect);
      break;
    case 'build-now':
      buildNow(draft, play, effect);
      break;
    case 'extra-battle':
      extraBattle(draft, play, effect);
      break;
    case 'win':
      win(draft, seatOf(play, effect.player));
      break;
    default:
      effect satisfies never;
  }
}
