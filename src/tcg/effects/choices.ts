import { range } from '../../engine/lists.js';
import { capitalized } from '../../engine/prose.js';
import { holds } from '../board/conditions.js';
import { ask, type Change, cardOptions, pickedFrom, type Question, YES_OR_NO } from '../board/decision.js';
import { changeBuildPoints, changeForce } from '../board/resources.js';
import { amountOf, seatOf, select } from '../board/selection.js';
import type { Table } from '../board/table.js';
import type { Cost } from '../model/ability.js';
import type { ChoiceEffect, EffectOf } from '../model/effect.js';
import type { Resolution } from '../model/frames.js';
import { known } from '../model/state.js';
import { MOST_DICE, type PromptKind } from '../model/terms.js';
import { tap } from '../vocabulary/effects.js';
import { costText } from '../wording/abilities.js';
import { forReader } from '../wording/reader.js';
import { arenasToChoose, objectToCost, traitOf } from './possible.js';
import { announceArena, arenaOptions, effectsText, promptOf, runNext } from './prompts.js';

/** Units that must differ are picked one at a time, so that every listed answer is a legal one. */
function chooseUnits(table: Table, play: Resolution, effect: EffectOf<'choose-units'>): Question {
  const { distinct, min, max } = effect;
  const seat = seatOf(play, effect.by);
  const earlier = effect.soFar ? select(table, play, effect.as) : [];
  const units = select(table, play, effect.units).filter(
    (unit) => !distinct || earlier.every((other) => traitOf(table, other, distinct) !== traitOf(table, unit, distinct)),
  );
  const bounds = distinct ? { min: Math.min(min, 1), max: 1 } : { min, max: max ?? units.length };
  const asked = { ...promptOf(table, play, seat), options: cardOptions(table, units), ...bounds };
  return ask('choose-units', asked, (draft, picked) => {
    const chosen = pickedFrom(units, picked);
    play.bound = { ...play.bound, [effect.as]: [...earlier, ...chosen].map(known) };
    if (chosen.length === 0) return;
    draft.tell({ type: 'units-chosen', seat, units: chosen.map((unit) => table.ref(unit)) });
    if (distinct && max !== 1)
      runNext(play, [{ ...effect, min: Math.max(0, min - 1), max: max && max - 1, soFar: true }]);
  });
}

function chooseArena(table: Table, play: Resolution, effect: EffectOf<'choose-arena'>): Question {
  const seat = seatOf(play, effect.by);
  const options = arenaOptions(arenasToChoose(table, play, effect));
  return ask('choose-arena', { ...promptOf(table, play, seat), options }, (draft, picked) => {
    play.arena = announceArena(draft, seat, picked);
  });
}

function chooseNumber(table: Table, play: Resolution, { by, max, as }: EffectOf<'choose-number'>): Question {
  const seat = seatOf(play, by);
  const most = Math.min(Math.max(0, amountOf(table, play, max)), MOST_DICE);
  const options = range(most + 1).map((number) => ({ id: `${number}`, label: `${number}` }));
  return ask('choose-number', { ...promptOf(table, play, seat), options }, (draft, [picked]) => {
    play.numbers = { ...play.numbers, [as]: Number(picked) };
    draft.tell({ type: 'number-chosen', seat, number: Number(picked) });
  });
}

function chooseMode(table: Table, play: Resolution, { by, modes }: EffectOf<'choose-mode'>): Question {
  const seat = seatOf(play, by);
  const options = modes.map((effects, index) => ({
    id: `mode-${index}`,
    label: effectsText(table, play, effects, seat),
  }));
  return ask('choose-mode', { ...promptOf(table, play, seat), options }, (_draft, [picked]) => {
    runNext(play, modes[options.findIndex(({ id }) => id === picked)] ?? []);
  });
}

function may(table: Table, play: Resolution, { by, effects }: EffectOf<'may'>): Question {
  const asked = { ...promptOf(table, play, seatOf(play, by)), options: YES_OR_NO };
  return ask('confirm', asked, (_draft, [picked]) => runNext(play, picked === 'yes' ? effects : []));
}

function promptFor({ costs, obligatory }: EffectOf<'ask-payment'>): PromptKind {
  if (obligatory) return 'upkeep';
  return costs.length === 1 && costs.every((cost) => Object.keys(cost).join() === 'force') ? 'pay-force' : 'pay-cost';
}

function askPayment(table: Table, play: Resolution, effect: EffectOf<'ask-payment'>): Change | Question {
  const { costs, obligatory, payableIf, paid, unpaid } = effect;
  const seat = seatOf(play, effect.by);
  const forceOf = ({ force = 0 }: Cost): number => amountOf(table, play, force);
  const isPayable = (cost: Cost): boolean =>
    forceOf(cost) <= table.side(seat).force && objectToCost(table, play, seat, cost) === null;
  const payable = !payableIf || holds(table, play, payableIf) ? costs.filter(isPayable) : [];
  if (payable.length === 0) return () => runNext(play, unpaid);

  const prompt = promptFor(effect);
  const options = payable.map((cost) => {
    const price = costText(forReader(cost, play.source.seat, seat));
    return prompt === 'pay-force'
      ? { id: 'pay', label: `Pay ${forceOf(cost)} Force` }
      : { id: `cost-${costs.indexOf(cost)}`, label: capitalized(price) };
  });
  if (!obligatory) options.push({ id: 'decline', label: effectsText(table, play, unpaid, seat) || 'Pay nothing' });
  return ask(prompt, { ...promptOf(table, play, seat), options }, (draft, [picked]) => {
    const cost = payable[options.findIndex(({ id }) => id === picked)];
    if (!cost) return runNext(play, unpaid);
    changeForce(draft, seat, -forceOf(cost));
    changeBuildPoints(draft, seat, -(cost.buildPoints ?? 0));
    const payment = [...(cost.tap ? [tap('self')] : []), ...(cost.also ?? [])];
    if (play.payment || payment.length === 0) return runNext(play, [...payment, ...paid]);
    play.unpaid = [...unpaid, ...play.effects];
    runNext(play, paid);
    play.payment = payment;
  });
}

export function choiceEffect(table: Table, play: Resolution, effect: ChoiceEffect): Change | Question {
  switch (effect.kind) {
    case 'choose-units':
      return chooseUnits(table, play, effect);
    case 'choose-arena':
      return chooseArena(table, play, effect);
    case 'choose-number':
      return chooseNumber(table, play, effect);
    case 'choose-mode':
      return chooseMode(table, play, effect);
    case 'may':
      return may(table, play, effect);
    case 'ask-payment':
      return askPayment(table, play, effect);
  }
}
