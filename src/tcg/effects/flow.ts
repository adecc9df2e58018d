import { sum } from '../../engine/lists.js';
import { holds } from '../board/conditions.js';
import { rollDice } from '../board/dice.js';
import { amountOf, inRole, seatOf, select } from '../board/selection.js';
import type { Draft } from '../board/table.js';
import { ARENAS, type Arena } from '../model/card.js';
import type { Effect, EffectOf, FlowEffect } from '../model/effect.js';
import { newResolution, openPlay, type Resolution } from '../model/frames.js';
import { inArena } from '../model/state.js';
import { canDisrupt } from './possible.js';
import { runNext } from './prompts.js';

function inArenaNamed(effects: readonly Effect[], arena: Arena): Effect[] {
  return JSON.parse(JSON.stringify(effects).replaceAll('"chosen-arena"', `"${arena}"`));
}

function later({ state }: Draft, play: Resolution, { trigger, effects, repeats, until }: EffectOf<'later'>): void {
  const resolution = newResolution('delayed', play, play.ability, effects);
  state.delayed = [...state.delayed, { trigger, resolution, repeats: repeats ?? false, until }];
}

function roll(draft: Draft, play: Resolution, { by, dice: count, as }: EffectOf<'roll'>): void {
  const dice = rollDice(draft.random, count);
  play.numbers = { ...play.numbers, [as]: sum(dice) };
  draft.tell({ type: 'dice-rolled', seat: seatOf(play, by), source: draft.ref(play.source), dice });
}

function remember(draft: Draft, play: Resolution, { units }: EffectOf<'remember'>): void {
  const self = inRole(draft, play, 'self');
  if (self) self.remembered = select(draft, play, units).map(({ key }) => key);
  draft.changed();
}

/** The play stays paid for, and is left with nothing to do. */
function disrupt(draft: Draft, effect: EffectOf<'disrupt'>): void {
  const { state } = draft;
  const play = openPlay(state);
  if (!play || !canDisrupt(draft, effect)) return;
  play.effects = [];
  if (effect.barsAbility && play.useKey) state.thisTurn.barred = [...state.thisTurn.barred, play.useKey];
  draft.tell({ type: 'play-disrupted', seat: play.source.seat, source: draft.ref(play.source) });
}

export function flowEffect(draft: Draft, play: Resolution, effect: FlowEffect): void {
  switch (effect.kind) {
    case 'if':
      runNext(play, holds(draft, play, effect.condition) ? effect.effects : (effect.otherwise ?? []));
      break;
    case 'each-arena':
      runNext(
        play,
        ARENAS.flatMap((arena) => inArenaNamed(effect.effects, arena)),
      );
      break;
    case 'later':
      later(draft, play, effect);
      break;
    case 'set':
      play.numbers = { ...play.numbers, [effect.variable]: amountOf(draft, play, effect.amount) };
      break;
    case 'set-arena': {
      const card = inRole(draft, play, effect.of);
      play.arena = inArena(card) ? card.zone : null;
      break;
    }
    case 'roll':
      roll(draft, play, effect);
      break;
    case 'remember':
      remember(draft, play, effect);
      break;
    case 'disrupt':
      disrupt(draft, effect);
      break;
    default:
      effect satisfies never;
  }
}
