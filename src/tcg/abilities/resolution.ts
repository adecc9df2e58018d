import type { Origin } from '../contract/terms.js';
import type { Deed, Next, Question } from '../flow/decision.js';
import { finishFrame, type Resolution } from '../flow/frames.js';
import { nameOf, type Scope, type Source, sourceOf, type TcgState } from '../state.js';
import { addToDiscard } from '../zones/cards.js';
import type { Effect } from './ability.js';
import { combatEffect } from './effects/combat.js';
import { arenasToChoose, flowEffect } from './effects/flow.js';
import { playerEffect } from './effects/players.js';
import { unitEffect } from './effects/units.js';
import { holds, select } from './selection.js';
import { sentences } from './wording/effects.js';

export function newResolution(origin: Origin, source: Source, ability: number, effects: readonly Effect[]): Resolution {
  return {
    kind: 'resolution',
    origin,
    source: sourceOf(source),
    ability,
    effects,
    chosen: [],
    arena: null,
    prevented: 0,
  };
}

/** The text of a play's prompts: whose play it is, and what it has still to do. */
export function promptText(state: TcgState, { source, effects }: Resolution): string {
  return `${nameOf(state, source)}: ${sentences(effects)}`;
}

/** Whether the first effect of a play has something to work on. Without that, nobody may pay for the play. */
export function hasObject(state: TcgState, scope: Scope, effect: Effect): boolean {
  switch (effect.kind) {
    case 'choose-units':
      return select(state, scope, effect.units).length >= Math.max(effect.min, 1);
    case 'choose-arena':
      return arenasToChoose(state, effect).length > 0;
    case 'prevent':
      return holds(state, scope, { kind: 'is', unit: 'endangered', units: effect.units });
    case 'redirect':
      return holds(state, scope, { kind: 'is', unit: effect.to, units: { attackable: true, except: 'attacker' } });
    default:
      return true;
  }
}

function nextOfEffect(state: TcgState, play: Resolution, effect: Effect): Deed | Question {
  switch (effect.kind) {
    case 'choose-units':
    case 'choose-arena':
    case 'choose-mode':
    case 'may':
    case 'if':
    case 'unless-paid':
    case 'later':
    case 'cull':
      return flowEffect(state, play, effect);
    case 'give':
    case 'decree':
    case 'tap':
    case 'untap':
    case 'retreat':
    case 'advance':
    case 'discard':
    case 'heal':
    case 'wound':
      return (game) => unitEffect(game, play, effect);
    case 'damage':
    case 'damage-dice':
    case 'prevent':
    case 'deflect':
    case 'redirect':
    case 'reroll':
      return combatEffect(state, play, effect);
    default:
      return playerEffect(state, play, effect);
  }
}

/** Runs a play's next effect. The effect leaves the list before it acts, so that it can put others at the head. */
export function resolutionStep(state: TcgState, play: Resolution): Next {
  const [effect, ...rest] = play.effects;
  if (!effect) {
    return () => {
      finishFrame(state);
      if (play.origin === 'card') addToDiscard(state, play.source.seat, [play.source]);
    };
  }
  const next = nextOfEffect(state, play, effect);
  if (typeof next === 'function') {
    return (game) => {
      play.effects = rest;
      next(game);
    };
  }
  return {
    ...next,
    answer(game, picked) {
      play.effects = rest;
      next.answer(game, picked);
    },
  };
}
