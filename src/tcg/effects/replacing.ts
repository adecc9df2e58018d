import { countUse } from '../board/abilities.js';
import { pilotsOf } from '../board/attachments.js';
import { land, preventDamage } from '../board/damage.js';
import { ask, type Change, type Next, YES_OR_NO } from '../board/decision.js';
import { applyDiscards, happeningOf } from '../board/discarding.js';
import { lastKnown, typesOf } from '../board/selection.js';
import type { Draft, Table } from '../board/table.js';
import { type Replacement, replacementFor } from '../board/triggers.js';
import { isUnit } from '../model/card.js';
import {
  chanceTo,
  type DamageFrame,
  type DiscardFrame,
  fallShort,
  finishFrame,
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
  const text = (): string =>
    `${table.name(subject)} is about to be ${rule.event.on}. Use ${table.name(source)}? ${effectsText(table, replacement, rule.effects, null)}`;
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

export function discardStep(table: Table, frame: DiscardFrame): Next {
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
  const { source, target, amount } = damage;
  const unit = draft.find(target.key);
  frame.opened++;
  if (!unit) return;
  draft.tell({ type: 'damage-threatened', source: draft.ref(source), unit: draft.ref(unit), amount });
  if (isPreventedByRule(draft, source, unit)) preventDamage(draft, damage, amount);
  frame.replacing = true;
}

function meetReplacements(table: Table, frame: DamageFrame, damage: PendingDamage): Next {
  const { source, target, amount, used } = damage;
  const subject = table.find(target.key);
  const isLive = subject !== undefined && amount > 0;
  const replacement = isLive && replacementFor(table, { on: 'damaged', subject, others: [source], amount }, used);
  if (replacement) return offer(table, replacement, subject, used);
  return ({ state }) => {
    frame.replacing = false;
    if (isLive && damage.preventable) schedule(state, chanceTo('prevention'));
  };
}

export function damageStep(table: Table, frame: DamageFrame): Next {
  const [current, next] = [frame.pending[frame.opened - 1], frame.pending[frame.opened]];
  if (current && frame.replacing) return meetReplacements(table, frame, current);
  if (next) return (draft) => open(draft, frame, next);
  return (draft) => {
    finishFrame(draft.state);
    for (const damage of frame.pending) land(draft, damage);
  };
}
