import { FREE, type Price } from '../../engine/explanation.js';
import { sum } from '../../engine/lists.js';
import { capitalized } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import { ask, type Change, cardOptions, pickedFrom, type Question, YES_OR_NO } from '../board/decision.js';
import { changedPrice } from '../board/prices.js';
import { changeBuildPoints, changeForce, lackOfBuildPoints } from '../board/resources.js';
import { amountOf, seatOf, select, totalCost } from '../board/selection.js';
import type { Draft, Table } from '../board/table.js';
import type { Cost } from '../model/ability.js';
import type { EffectOf } from '../model/effect.js';
import type { Resolution } from '../model/frames.js';
import type { Variable } from '../model/selectors.js';
import { type InPlay, known } from '../model/state.js';
import type { PromptKind } from '../model/terms.js';
import { costText } from '../wording/abilities.js';
import { forReader } from '../wording/reader.js';
import { paymentOf } from './plays.js';
import { arenasToChoose, payableCosts, traitOf } from './possible.js';
import { announceArena, arenaOptions, effectsText, numberOptions, promptOf, runNext } from './prompts.js';

/** More hits or damage than any real attack does. */
const HIGHEST_PREDICTION = 30;

/** Units that must go together are picked one at a time, so that every listed answer is a legal one. */
function chooseUnits(table: Table, play: Resolution, effect: EffectOf<'choose-units'>): Change | Question {
  const { distinct, totalCost: budget, min, max } = effect;
  const seat = seatOf(play, effect.by);
  const earlier = effect.soFar ? select(table, play, effect.as) : [];
  const left =
    budget === undefined
      ? Infinity
      : amountOf(table, play, budget) - sum(earlier.map((unit) => totalCost(table, unit)));
  const differs = (unit: InPlay, other: InPlay): boolean =>
    distinct ? traitOf(table, other, distinct) !== traitOf(table, unit, distinct) : unit !== other;
  const units = select(table, play, effect.units).filter(
    (unit) => totalCost(table, unit) <= left && earlier.every((other) => differs(unit, other)),
  );
  const isOneByOne = distinct !== undefined || budget !== undefined;
  const take = (draft: Draft, chosen: readonly InPlay[]): void => {
    play.bound = { ...play.bound, [effect.as]: [...earlier, ...chosen].map(known) };
    if (chosen.length === 0) return;
    draft.tell({ type: 'units-chosen', seat, units: chosen.map((unit) => table.ref(unit)) });
    if (isOneByOne && max !== 1)
      runNext(play, [{ ...effect, min: Math.max(0, min - 1), max: max && max - 1, soFar: true }]);
  };
  if (effect.atRandom) return (draft) => take(draft, draft.random.shuffled(units).slice(0, 1));
  const bounds = isOneByOne ? { min: Math.min(min, 1), max: 1 } : { min, max: max ?? units.length };
  const asked = { ...promptOf(table, play, seat), options: cardOptions(table, units), ...bounds };
  return ask('choose-units', asked, (draft, picked) => take(draft, pickedFrom(units, picked)));
}

function chooseArena(table: Table, play: Resolution, effect: EffectOf<'choose-arena'>): Question {
  const seat = seatOf(play, effect.by);
  const options = arenaOptions(arenasToChoose(table, play, effect));
  return ask('choose-arena', { ...promptOf(table, play, seat), options }, (draft, picked) => {
    play.arena = announceArena(draft, seat, picked);
  });
}

function pay(draft: Draft, seat: Seat, { force = 0, buildPoints = 0 }: Partial<Price>): void {
  changeForce(draft, seat, -force);
  changeBuildPoints(draft, seat, -buildPoints);
}

function askNumber(
  table: Table,
  play: Resolution,
  seat: Seat,
  most: number,
  as: Variable,
  priceOfNumber: (number: number) => Partial<Price> = () => FREE,
): Question {
  const priceOf: Question['priceOf'] = ([picked]) => priceOfNumber(Number(picked));
  const asked = { ...promptOf(table, play, seat), options: numberOptions(most), priceOf };
  return ask('choose-number', asked, (draft, picked) => {
    const number = Number(picked[0]);
    play.numbers = { ...play.numbers, [as]: number };
    draft.tell({ type: 'number-chosen', seat, number });
    pay(draft, seat, priceOf(picked));
  });
}

function payX(table: Table, play: Resolution, { by, resource, max = Infinity }: EffectOf<'pay-x'>): Question {
  const seat = seatOf(play, by);
  const { force, buildPoints } = table.side(seat);
  const askUpTo = (most: number, priceOf: (x: number) => Partial<Price>): Question =>
    askNumber(table, play, seat, Math.min(most, amountOf(table, play, max)), 'x', priceOf);
  if (resource === 'build-points') {
    return askUpTo(lackOfBuildPoints(table, seat, 1) ? 0 : buildPoints, (x) => ({ buildPoints: x }));
  }
  const { discount = { force: 0, least: 0 } } = play;
  return askUpTo(force < discount.least ? force : force - discount.force, (x) => ({
    force: changedPrice(x, discount),
  }));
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
  const { costs, obligatory, paid, unpaid } = effect;
  const seat = seatOf(play, effect.by);
  const forceOf = ({ force = 0 }: Cost): number => amountOf(table, play, force);
  const payable = payableCosts(table, play, effect);
  if (payable.length === 0) return () => runNext(play, unpaid);

  const prompt = promptFor(effect);
  const options = payable.map((cost) => {
    const price = costText(forReader(cost, play.source.seat, seat));
    return prompt === 'pay-force'
      ? { id: 'pay', label: `Pay ${forceOf(cost)} Force` }
      : { id: `cost-${costs.indexOf(cost)}`, label: capitalized(price) };
  });
  if (!obligatory) options.push({ id: 'decline', label: effectsText(table, play, unpaid, seat) || 'Pay nothing' });
  const costOf = ([picked]: readonly string[]): Cost | undefined =>
    payable[options.findIndex(({ id }) => id === picked)];
  const priceOf: Question['priceOf'] = (picked) => {
    const cost = costOf(picked);
    return cost ? { force: forceOf(cost), buildPoints: cost.buildPoints ?? 0 } : FREE;
  };
  return ask(prompt, { ...promptOf(table, play, seat), options, priceOf }, (draft, picked) => {
    const cost = costOf(picked);
    if (!cost) return runNext(play, unpaid);
    pay(draft, seat, priceOf(picked));
    const payment = paymentOf(cost);
    if (play.payment || payment.length === 0) return runNext(play, [...payment, ...paid]);
    // A hand may turn out to lack the cards, and then another cost of an Upkeep is due.
    const instead = obligatory ? [{ ...effect, costs: costs.filter((other) => other !== cost) }] : unpaid;
    play.unpaid = [...instead, ...play.effects];
    runNext(play, paid);
    play.payment = payment;
  });
}

export function choiceEffect(
  table: Table,
  play: Resolution,
  effect: EffectOf<'choose-units' | 'choose-arena' | 'choose-number' | 'pay-x' | 'choose-mode' | 'may' | 'ask-payment'>,
): Change | Question {
  switch (effect.kind) {
    case 'choose-units':
      return chooseUnits(table, play, effect);
    case 'choose-arena':
      return chooseArena(table, play, effect);
    case 'choose-number': {
      const most = amountOf(table, play, effect.max ?? HIGHEST_PREDICTION);
      return askNumber(table, play, seatOf(play, effect.by), most, effect.as);
    }
    case 'pay-x':
      return payX(table, play, effect);
    case 'choose-mode':
      return chooseMode(table, play, effect);
    case 'may':
      return may(table, play, effect);
    case 'ask-payment':
      return askPayment(table, play, effect);
  }
}
