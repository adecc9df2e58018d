import { attachmentsOf } from '../board/attachments.js';
import { discardFromPlay } from '../board/discarding.js';
import { arenaFor } from '../board/facts.js';
import { addLasting, giveModifiers, lapseWithSources } from '../board/lasting.js';
import { sendOutOfPlay } from '../board/moving.js';
import { amountOf, inRole, seatOf, select } from '../board/selection.js';
import { endStandingPass } from '../board/standing-pass.js';
import { grantOf } from '../board/stats.js';
import type { Draft } from '../board/table.js';
import {
  addCounters,
  addDamage,
  advance,
  doublings,
  healDamage,
  moveToArena,
  retreat,
  setTapped,
} from '../board/units.js';
import type { EffectOf, UnitEffect } from '../model/effect.js';
import type { Resolution } from '../model/frames.js';
import type { Modifier } from '../model/rule.js';
import { type InPlay, known, scopeOf } from '../model/state.js';
import { gains } from '../vocabulary/rules.js';
import { ruleText } from '../wording/abilities.js';
import { landingOf } from './delivering.js';

function decree(draft: Draft, play: Resolution, { rule, until }: EffectOf<'decree'>): void {
  addLasting(draft, play, play.ability, rule, until);
  draft.tell({ type: 'rule-decreed', source: draft.ref(play.source), until, wording: ruleText(rule) });
}

/** Damage counters that are put on directly, with no chance to prevent them. */
function wound(draft: Draft, play: Resolution, unit: InPlay, amount: number): void {
  if (amount > 0) endStandingPass(draft.state, unit.seat);
  addDamage(draft, play.source, unit, amount);
}

/** A unit's pilots and Equipment go with it. */
function takeControl(draft: Draft, play: Resolution, units: readonly InPlay[], effect: EffectOf<'take-control'>): void {
  if (units.length === 0) return;
  const chosen = units.flatMap((unit) => [unit, ...attachmentsOf(draft, unit)]).map(known);
  const scope = scopeOf({ ...play.source, seat: seatOf(play, effect.player) }, { chosen });
  addLasting(draft, scope, play.ability, { kind: 'control' }, effect.until);
}

/** What a pilot gives is its own gift still, so that "this pilot" means the same card. */
function copyAbilities(
  draft: Draft,
  play: Resolution,
  units: readonly InPlay[],
  { of, what }: EffectOf<'copy-abilities'>,
): void {
  const model = inRole(draft, play, of);
  if (!model) return;
  // Only what is printed or given by other cards is copied, so that two units can swap in one play.
  const traits = draft.traits(model);
  const modifiers = traits.abilities.flatMap((ability, index): Modifier[] => {
    if (what === 'pilot') return ability.kind === 'pilot' ? ability.gives : [];
    const isSwapped = grantOf(traits, index)?.grantor.key === play.source.key;
    return ability.kind === 'activated' && !isSwapped ? [gains(ability)] : [];
  });
  const giver = what === 'pilot' ? { ...scopeOf(model), ability: 0 } : play;
  if (modifiers.length > 0) giveModifiers(draft, giver, units, modifiers, 'turn');
}

/** One unit may keep another tapped, so this goes round until no more untap. */
function untap(draft: Draft, units: readonly InPlay[]): void {
  const tapped = units.filter((unit) => unit.tapped);
  for (const unit of tapped) setTapped(draft, unit, false);
  lapseWithSources(draft);
  if (tapped.some((unit) => !unit.tapped)) untap(draft, tapped);
}

function heal(draft: Draft, { source }: Resolution, unit: InPlay, amount: number): void {
  const doubled = doublings(draft, 'healing', unit).filter((each) => each.source.seat === source.seat);
  healDamage(draft, unit, amount * 2 ** doubled.length);
}

function moveDamage(draft: Draft, play: Resolution, from: InPlay, to: InPlay | undefined, most: number): void {
  const amount = Math.min(most, from.damage);
  if (!to) return;
  healDamage(draft, from, amount);
  wound(draft, play, to, amount);
}

export function unitEffect(draft: Draft, play: Resolution, effect: UnitEffect): void {
  if (effect.kind === 'decree') {
    decree(draft, play, effect);
    return;
  }
  const units = select(draft, play, effect.units);
  // An amount is worked out once, before the first unit changes.
  const amount = !('amount' in effect) || effect.amount === 'all' ? Infinity : amountOf(draft, play, effect.amount);
  switch (effect.kind) {
    case 'give':
      giveModifiers(draft, play, units, effect.modifiers, effect.until);
      break;
    case 'take-control':
      takeControl(draft, play, units, effect);
      break;
    case 'discard':
      discardFromPlay(draft, units, play.payment ? { cause: 'cost' } : {});
      break;
    case 'tap':
      for (const unit of units) setTapped(draft, unit, true);
      break;
    case 'untap':
      untap(draft, units);
      break;
    case 'retreat':
      for (const unit of units)
        if (!draft.stats(unit).statuses.includes('cannot-retreat')) retreat(draft, unit, { tapping: !effect.untapped });
      break;
    case 'advance':
      for (const unit of units) advance(draft, unit);
      break;
    case 'return-to-hand':
    case 'send': {
      const to = effect.kind === 'send' ? landingOf(draft, play, effect.to) : 'hand';
      // A pilot may have gone with its unit already.
      for (const unit of units) if (draft.find(unit.key)) sendOutOfPlay(draft, unit, to, play.source.key);
      break;
    }
    case 'move': {
      const to = arenaFor(draft, play, effect.to);
      for (const unit of units) if (to) moveToArena(draft, unit, to);
      break;
    }
    case 'copy-abilities':
      copyAbilities(draft, play, units, effect);
      break;
    case 'move-damage':
      for (const unit of units) moveDamage(draft, play, unit, inRole(draft, play, effect.to), amount);
      break;
    case 'clear-counters':
      for (const unit of units) addCounters(draft, unit, effect.name, -Infinity);
      break;
    case 'heal':
      for (const unit of units) heal(draft, play, unit, amount);
      break;
    case 'wound':
      for (const unit of units) wound(draft, play, unit, amount);
      break;
    case 'add-counters':
      for (const unit of units) addCounters(draft, unit, effect.name, amount);
      break;
    default:
      effect satisfies never;
  }
}
