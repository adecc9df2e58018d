import { board, canFly, hasRoomFor } from '../board/attachments.js';
import { objectToMove } from '../board/bans.js';
import { ask, type Change, cardOptions, nothing, pickedFrom, type Question } from '../board/decision.js';
import { inRole, knownAs, seatOf, select } from '../board/selection.js';
import { addToStack, bringToTop, objectToStacking, versionsBeneath } from '../board/stacks.js';
import type { Draft, Table } from '../board/table.js';
import type { ArrangingEffect, EffectOf } from '../model/effect.js';
import type { Resolution } from '../model/frames.js';
import { known, withId } from '../model/state.js';
import { promptOf } from './prompts.js';

/* Effects that rearrange a stack, or move a pilot. */

function restack(table: Table, play: Resolution, effect: EffectOf<'restack'>): Change | Question {
  const unit = inRole(table, play, effect.unit);
  if (!unit || objectToStacking(table, unit.seat)) return nothing;
  const cards = versionsBeneath(table, unit);
  const asked = { ...promptOf(table, play, seatOf(play, effect.by)), options: cardOptions(table, cards) };
  return ask('choose-cards', asked, (draft, picked) => {
    for (const copy of pickedFrom(cards, picked)) bringToTop(draft, unit, copy);
    play.bound = { ...play.bound, [effect.unit]: [known(unit)] };
  });
}

function bury(draft: Draft, play: Resolution, effect: EffectOf<'bury'>): void {
  const [unit, card] = [inRole(draft, play, effect.unit), knownAs(draft, play, effect.unit)];
  if (!unit || !card) return;
  const [next] = versionsBeneath(draft, unit);
  if (unit.id === card.id && next) bringToTop(draft, unit, next);
  const copy = withId(unit.under, card.id);
  if (!copy || copy === unit.under.at(-1)) return;
  unit.under = unit.under.filter((other) => other !== copy);
  addToStack(draft, copy, { unit, place: 'under' });
}

function boardAnother(table: Table, play: Resolution, effect: EffectOf<'board'>): Change | Question {
  const pilot = inRole(table, play, effect.pilot);
  if (!pilot) return nothing;
  const card = table.card(pilot);
  const units = select(table, play, effect.units)
    .filter((unit) => unit.seat === pilot.seat && unit.key !== pilot.host && !objectToMove(table, pilot, unit.zone))
    .filter((unit) => canFly(table, card, unit) && hasRoomFor(table, card, unit));
  const asked = { ...promptOf(table, play, seatOf(play, effect.by)), options: cardOptions(table, units) };
  return ask('choose-units', asked, (draft, picked) => {
    for (const unit of pickedFrom(units, picked)) board(draft, pilot, unit);
  });
}

export function arrangingEffect(table: Table, play: Resolution, effect: ArrangingEffect): Change | Question {
  if (effect.kind === 'bury') return (draft) => bury(draft, play, effect);
  return effect.kind === 'restack' ? restack(table, play, effect) : boardAnother(table, play, effect);
}
