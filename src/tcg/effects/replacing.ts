import { countUse } from '../board/abilities.js';
import { pilotsOf } from '../board/attachments.js';
import { land, preventDamage } from '../board/damage.js';
import { ask, type Change, type Next, YES_OR_NO } from '../board/decision.js';
import { applyDiscards, happeningOf, isDestroyed } from '../board/discarding.js';
import { lastKnown, typesOf } from '../board/selection.js';
import { endStandingPass } from '../board/standing-pass.js';
import type { Draft, Table } from '../board/table.js';
import { type Replacement, replacementFor } from '../board/triggers.js';
import { doublings } from '../board/units.js';
import { isUnit } from '../model/card.js';
import {
  chanceTo,
  type DamageFrame,
  type DiscardFrame,
  fallShort,
  finishFrame,
  innermost,
  newResolution,
  type PendingDamage,
  schedule,
} from '../model/frames.js';
import type { InPlay, Known } from '../model/state.js';
import { effectsText } from './prompts.js';
import { resolve } from './triggered.js';

/* Discards and damage that have been proposed. Each meets the replacements one by one, and is then applied. */

function offer(table: Table, replacement: Replacement, subject: InPlay, used: string[], onReplace?: Change): Next {
  const { source, ability, rule, useKey } = replacement;
  const decide = (draft: Draft, isWanted: boolean): void => {
    used.push(useKey);
    if (!isWanted) return;
    countUse(draft.state, useKey);
    onReplace?.(draft);
    resolve(draft, newResolution('replacement', replacement, ability, rule.effects));
  };
  if (!rule.optional) return (draft) => decide(draft, true);
  const text = (): string => {
    const fate = rule.event.on === 'damaged' ? 'damaged' : 'discarded';
    const effects = effectsText(table, replacement, rule.effects, source.seat);
    return `${table.name(subject)} is about to be ${fate}. Use ${table.name(source)}? ${effects}`;
  };
  return ask('replace', { seat: source.seat, text, options: YES_OR_NO }, (draft, [picked]) =>
    decide(draft, picked === 'yes'),
  );
}

/** A unit that is saved keeps its pilots. A cost that is not really discarded is not paid. */
function spare({ state }: Draft, frame: DiscardFrame, cards: readonly InPlay[]): void {
  const isCost = frame.proposed.some(({ key, cause }) => key === cards[0]?.key && cause === 'cost');
  frame.proposed = frame.proposed.filter(({ key }) => !cards.some((card) => card.key === key));
  const play = state.frames.at(-2);
  if (play?.kind === 'resolution' && isCost) fallShort(play);
}

/** After the chance to rescue, whatever is no longer destroyed stays. */
function rescueStep(frame: DiscardFrame): Change {
  return (draft) => {
    if (frame.rescue === 'due') {
      frame.rescue = 'over';
      return schedule(draft.state, chanceTo('rescue'));
    }
    delete frame.rescue;
    const cards = frame.proposed.flatMap(({ key }) => draft.find(key) ?? []);
    const lost = cards.filter((card) => isDestroyed(draft, card));
    const saved = cards.filter((card) => !lost.some(({ key }) => key === card.key || key === card.host));
    spare(draft, frame, saved);
  };
}

export function discardStep(table: Table, frame: DiscardFrame): Next {
  if (frame.rescue) return rescueStep(frame);
  for (const proposed of frame.proposed) {
    const happening = happeningOf(table, proposed);
    const replacement = happening && replacementFor(table, happening, proposed.used);
    const card = table.find(proposed.key);
    if (!replacement || !card || proposed.cause === 'uniqueness') continue;
    return offer(table, replacement, card, proposed.used, (draft) =>
      spare(draft, frame, [card, ...pilotsOf(table, card)]),
    );
  }
  return (draft) => {
    finishFrame(draft.state);
    applyDiscards(draft, frame.proposed);
    draft.changed();
  };
}

export function isPreventedByRule(table: Table, source: Known, unit: InPlay): boolean {
  const types = isUnit(table.card(source)) ? typesOf(table, lastKnown(table, source)) : [];
  if (table.rules('no-damage-from').some(({ rule }) => types.includes(rule.type))) return true;
  return table.stats(unit).statuses.includes('invulnerable');
}

function open(draft: Draft, frame: DamageFrame, damage: PendingDamage): void {
  const { source, target, preventedBlind } = damage;
  const unit = draft.find(target.key);
  frame.opened++;
  if (!unit) return;
  endStandingPass(draft.state, unit.seat);
  if (isUnit(draft.card(source))) damage.amount *= 2 ** doublings(draft, 'damage', lastKnown(draft, source)).length;
  const { amount } = damage;
  draft.tell({ type: 'damage-threatened', source: draft.ref(source), unit: draft.ref(unit), amount });
  const isBlind = frame.isBlind && frame.opened === 1;
  if (!damage.onlyBy && amount > 0 && isPreventedByRule(draft, source, unit)) preventDamage(draft, damage, amount);
  if (preventedBlind) preventDamage(draft, damage, preventedBlind);
  if (!isBlind) frame.replacing = true;
  else if (damage.preventable) schedule(draft.state, chanceTo('prevention'));
}

function offerAgainst(table: Table, damage: PendingDamage, on: 'damaged' | 'lethal-damage'): Next | undefined {
  const { source, target, amount, used } = damage;
  const subject = table.find(target.key);
  if (!subject || amount === 0) return undefined;
  const replacement = replacementFor(table, { on, seat: source.seat, subject, others: [source], amount }, used);
  if (!replacement || (on === 'lethal-damage' && !(damage.preventable && isDestroyed(table, subject, amount))))
    return undefined;
  return offer(table, replacement, subject, used);
}

function openToPrevention(frame: DamageFrame, { target, amount, preventable, preventedBlind }: PendingDamage): Change {
  return (draft) => {
    frame.replacing = false;
    frame.closing = true;
    if (draft.find(target.key) && amount > 0 && preventable && preventedBlind === undefined)
      schedule(draft.state, chanceTo('prevention'));
  };
}

/** Keeps what was prevented or deflected ahead of secret dice, to be applied once they are rolled. */
function closeBlind({ state }: Draft, { pending: [most, ...deflected] }: DamageFrame): void {
  const attack = innermost(state, 'attack');
  finishFrame(state);
  if (attack) attack.blind = { prevented: most?.prevented ?? 0, deflected };
}

export function damageStep(table: Table, frame: DamageFrame): Next {
  const [current, next] = [frame.pending[frame.opened - 1], frame.pending[frame.opened]];
  if (current && frame.isBlind) return (draft) => closeBlind(draft, frame);
  if (current && frame.replacing) return offerAgainst(table, current, 'damaged') ?? openToPrevention(frame, current);
  const late = current && frame.closing && offerAgainst(table, current, 'lethal-damage');
  if (late) return late;
  return (draft) => {
    delete frame.closing;
    if (next) return open(draft, frame, next);
    finishFrame(draft.state);
    for (const damage of frame.pending) land(draft, damage);
  };
}
