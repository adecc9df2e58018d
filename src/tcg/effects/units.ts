import { attachmentsOf } from '../board/attachments.js';
import { discardFromPlay } from '../board/discarding.js';
import { addLasting, giveModifiers } from '../board/lasting.js';
import { returnToHand } from '../board/moving.js';
import { amountOf, seatOf, select } from '../board/selection.js';
import type { Draft } from '../board/table.js';
import { addCounters, addDamage, advance, healDamage, retreat, setTapped } from '../board/units.js';
import type { EffectOf, UnitEffect } from '../model/effect.js';
import type { Resolution } from '../model/frames.js';
import { type InPlay, known, scopeOf } from '../model/state.js';
import { ruleText } from '../wording/abilities.js';

function decree(draft: Draft, play: Resolution, { rule, until }: EffectOf<'decree'>): void {
  addLasting(draft, play, play.ability, rule, until);
  draft.tell({ type: 'rule-decreed', source: draft.ref(play.source), until, wording: ruleText(rule) });
}

/** A unit's pilots and Equipment go with it. */
function takeControl(draft: Draft, play: Resolution, units: readonly InPlay[], effect: EffectOf<'take-control'>): void {
  if (units.length === 0) return;
  const chosen = units.flatMap((unit) => [unit, ...attachmentsOf(draft, unit)]).map(known);
  const scope = scopeOf({ ...play.source, seat: seatOf(play, effect.player) }, { chosen });
  addLasting(draft, scope, play.ability, { kind: 'control' }, effect.until);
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
    case 'untap':
      for (const unit of units) setTapped(draft, unit, effect.kind === 'tap');
      break;
    case 'retreat':
      for (const unit of units) retreat(draft, unit);
      break;
    case 'advance':
      for (const unit of units) advance(draft, unit);
      break;
    case 'return-to-hand':
      for (const unit of units) returnToHand(draft, unit);
      break;
    case 'heal':
      for (const unit of units) healDamage(draft, unit, amount);
      break;
    case 'wound':
      for (const unit of units) addDamage(draft, play.source, unit, amount);
      break;
    case 'add-counters':
      for (const unit of units) addCounters(draft, unit, effect.name, amount);
      break;
    default:
      effect satisfies never;
  }
}
