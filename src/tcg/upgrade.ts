import type { Seat } from '../engine/seat.js';
import type { Trigger } from './model/ability.js';
import { ARENAS, type Arena } from './model/card.js';
import type { Effect } from './model/effect.js';
import type { Frame, Resolution } from './model/frames.js';
import type { Rule } from './model/rule.js';
import {
  type Copy,
  type InPlay,
  type Known,
  knownCopy,
  newInPlay,
  type Scope,
  type SideState,
  type TcgState,
} from './model/state.js';
import * as words from './vocabulary/index.js';

/*
 * Reads a state that revision 1 of the rules stored. The two revisions play its cards alike, and differ in layout:
 * it knew only units, called them by their top card's id, and had a smaller vocabulary.
 */

// biome-ignore lint/suspicious/noExplicitAny: the old layout has no types left, and the recorded games hold it to account.
type Old = any;

/** The only moments that a stored delayed effect can wait for. */
const TRIGGERS: Readonly<Record<string, Trigger>> = {
  'attack-ends': words.attackEnds(),
  'battle-starts': words.BATTLE_STARTS,
};

const EFFECTS: Readonly<Record<string, (old: Old) => Effect>> = {
  'choose-units': (old) => ({ ...old, as: 'chosen' }),
  'choose-arena': (old) => ({ ...old, by: 'you' }),
  'choose-mode': (old) => ({ ...old, by: 'you' }),
  may: (old) => ({ ...old, by: 'you' }),
  reroll: (old) => ({ ...old, by: 'you' }),
  'unless-paid': ({ force, payableIf, effects }) => words.unlessPaid({ force, payableIf }, ...effects),
  later: ({ moment, effects }) => words.later(TRIGGERS[moment] as Trigger, ...effects),
  draw: ({ count }) => words.draw(count),
  'discard-cards': ({ player, count }) => words.discardCards(player, count),
  search: ({ cards }) => words.search(cardFilter(cards)),
  dig: words.dig,
  recover: ({ max, cards }) => words.recover(max, cardFilter(cards)),
  'look-at-hand': words.lookAtHand,
  'pick-discard': ({ cards }) => words.pickDiscard({ cards: cardFilter(cards) }),
};

function cardFilter({ kind, ...rest }: Old): Old {
  return kind ? { ...rest, kinds: [kind] } : rest;
}

/** Effects, rules and filters, from the inside out. */
function vocabulary(old: Old): Old {
  if (typeof old !== 'object' || old === null) return old;
  if (Array.isArray(old)) return old.map(vocabulary);
  const { owner, notKind, maxPower, ...rest }: Old = Object.fromEntries(
    Object.entries(old).map(([key, inner]) => [key, vocabulary(inner)]),
  );
  const renamed = {
    ...rest,
    ...(owner && { controller: owner }),
    ...(notKind && { notKinds: [notKind] }),
    ...(maxPower !== undefined && words.where('power', 'at-most', maxPower)),
  };
  return EFFECTS[renamed.kind]?.(renamed) ?? renamed;
}

/** A unit's id becomes its key. */
function knownIn(state: Old, id: string): Known {
  const seat = state.sides.findIndex(({ units, discard }: Old) =>
    [...units, ...discard].some((each) => each.id === id),
  );
  const { units = [], discard = [] } = state.sides[seat] ?? {};
  const copy: Copy = [...units, ...discard].find((each) => each.id === id) ?? { id, card: '' };
  return knownCopy(copy, Math.max(0, seat));
}

function sourceOf(old: Copy & { seat: Seat }): Known {
  return knownCopy(old, old.seat);
}

function scopeIn(state: Old, { source, chosen, arena, prevented }: Old): Scope {
  const bound = { chosen: chosen.map((id: string) => knownIn(state, id)) };
  return { source: sourceOf(source), bound, numbers: prevented ? { prevented } : {}, arena };
}

function resolutionIn(state: Old, old: Old): Resolution {
  const { origin, ability, effects } = old;
  const begun = { payment: null, effects: vocabulary(effects), aside: [], triggered: [] };
  return { kind: 'resolution', origin, ability, ...scopeIn(state, old), ...begun };
}

function frameIn(state: Old, old: Old): Frame {
  switch (old.kind) {
    case 'moment':
      return {
        kind: 'moment',
        event:
          old.moment === 'build-roll' ? old.moment : old.moment.endsWith('step-ends') ? 'step-ends' : 'step-starts',
      };
    case 'attack':
      return { ...old, attacker: knownIn(state, old.attacker), defender: knownIn(state, old.defender) };
    case 'damage': {
      const pending = old.pending.map((each: Old) => ({
        ...each,
        source: sourceOf(each.source),
        target: sourceOf(each.target),
        preventable: true,
      }));
      return { ...old, pending, replacing: false };
    }
    case 'resolution':
      return resolutionIn(state, old);
    case 'triggers':
      return { kind: 'triggers', waiting: old.waiting.map((each: Old) => resolutionIn(state, each)) };
    default:
      return old;
  }
}

function sideOf({ units, ...rest }: Old): SideState {
  const inPlay = units.map((unit: Old): InPlay => ({ ...newInPlay(unit, unit.seat, 'unit', unit.zone), ...unit }));
  return { ...rest, aside: [], removed: [], inPlay };
}

export function upgrade(stored: unknown): TcgState {
  const old: Old = stored;
  const { level, turn, step, result } = old;
  const { plays, uses, attacksFrom, losses } = old.thisTurn;
  return {
    level,
    turn,
    step,
    sides: old.sides.map(sideOf),
    // Revision 1 had no frame for the end of the turn's effects.
    frames: [
      ...(step === 'battle-end' ? [{ kind: 'lapse' }] : []),
      ...old.frames.map((frame: Old) => frameIn(old, frame)),
    ],
    triggered: old.triggered.map((each: Old) => resolutionIn(old, each)),
    lasting: old.lasting.map((each: Old) => ({
      ...scopeIn(old, each),
      rule: vocabulary(each.rule) as Rule,
      ability: 0,
      until: each.until,
    })),
    delayed: old.delayed.map(({ moment, resolution }: Old) => ({
      trigger: TRIGGERS[moment],
      resolution: resolutionIn(old, resolution),
      repeats: false,
      until: 'turn',
    })),
    thisTurn: {
      plays,
      uses,
      barred: [],
      fought: ARENAS.slice(0, ARENAS.indexOf(step) + 1),
      attacks: attacksFrom.map((from: Arena) => ({ from, attacker: '', defender: '' })),
      losses,
    },
    result,
  };
}
