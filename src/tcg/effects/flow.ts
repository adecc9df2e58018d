import { sum } from '../../engine/lists.js';
import { holds } from '../board/conditions.js';
import { rollDice } from '../board/dice.js';
import { markAside } from '../board/piles.js';
import { amountOf, inRole, knownAs, seatOf, select } from '../board/selection.js';
import type { Draft } from '../board/table.js';
import { ARENAS, type Arena } from '../model/card.js';
import type { Effect, EffectOf, FlowEffect } from '../model/effect.js';
import { newResolution, openPlay, type Resolution } from '../model/frames.js';
import { inArena, known } from '../model/state.js';
import { MOST_REPEATS } from '../model/terms.js';
import { askPayment } from '../vocabulary/effects.js';
import { canDisrupt } from './possible.js';
import { runNext } from './prompts.js';

function inArenaNamed(effects: readonly Effect[], arena: Arena): Effect[] {
  return JSON.parse(JSON.stringify(effects).replaceAll('"chosen-arena"', `"${arena}"`));
}

function later(
  draft: Draft,
  play: Resolution,
  { trigger, effects, repeats, until, holds: held }: EffectOf<'later'>,
): void {
  const { state } = draft;
  const resolution = newResolution('delayed', play, play.ability, effects);
  if (held) {
    const marks = { playableBy: play.source.seat, ...(held === 'one' && { oneOf: play.source.id }) };
    markAside(draft, (card) => (play.aside.includes(card.id) ? { ...card, ...marks } : card));
    [resolution.aside, play.aside] = [play.aside, []];
  }
  state.delayed = [...state.delayed, { trigger, resolution, repeats: repeats ?? false, until }];
  // Its duration may be over already.
  if (until === 'while-tapped') draft.changed();
}

function forEach(draft: Draft, play: Resolution, effect: EffectOf<'for-each'>): void {
  const [next, ...left] = effect.left ?? select(draft, play, effect.units).map(known);
  if (!next) return;
  play.bound = { ...play.bound, each: [next] };
  draft.tell({ type: 'units-chosen', seat: play.source.seat, units: [draft.ref(next)] });
  runNext(play, left.length > 0 ? [...effect.effects, { ...effect, left }] : effect.effects);
}

function repeat(draft: Draft, play: Resolution, effect: EffectOf<'repeat'>): void {
  const times = Math.min(amountOf(draft, play, effect.times), MOST_REPEATS);
  if (times <= 0 || (effect.while && !holds(draft, play, effect.while))) return;
  runNext(play, times > 1 ? [...effect.effects, { ...effect, times: times - 1 }] : effect.effects);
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
function disrupt(draft: Draft, own: Resolution, { unlessForce, ...effect }: EffectOf<'disrupt'>): void {
  const { state } = draft;
  const play = openPlay(state);
  if (!play || !canDisrupt(draft, effect)) return;
  if (unlessForce !== undefined) {
    const payer = play.source.seat === own.source.seat ? 'you' : 'opponent';
    runNext(own, [askPayment(payer, [{ force: unlessForce }], { unpaid: [effect] })]);
    return;
  }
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
    case 'for-each':
      forEach(draft, play, effect);
      break;
    case 'repeat':
      repeat(draft, play, effect);
      break;
    case 'bind': {
      const card = knownAs(draft, play, effect.role);
      play.bound = { ...play.bound, [effect.as]: card ? [known(card)] : [] };
      break;
    }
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
      disrupt(draft, play, effect);
      break;
    default:
      effect satisfies never;
  }
}
