import { declareAttack, isBlindToDice, mayDefend, recordAttack, wayToAttack } from '../board/attacks.js';
import { damageTo, mayPrevent, preventDamage, threaten } from '../board/damage.js';
import { ask, type Change, cardOptions, nothing, pickedFrom, type Question } from '../board/decision.js';
import { countHits, hitsOn, rollDice } from '../board/dice.js';
import { priceOfAttack, priceOfDefender } from '../board/prices.js';
import { amountOf, inRole, knownAs, matches, seatOf, select } from '../board/selection.js';
import type { Draft, Table } from '../board/table.js';
import type { CombatEffect, DamageTerms, EffectOf } from '../model/effect.js';
import { innermost, openDamage, type Resolution } from '../model/frames.js';
import { type InPlay, type Known, known } from '../model/state.js';
import { mayPay } from '../vocabulary/effects.js';
import { promptOf, runNext } from './prompts.js';

function dealerOf(table: Table, play: Resolution, { source }: DamageTerms): Known {
  return (source && (inRole(table, play, source) ?? knownAs(table, play, source))) ?? play.source;
}

function damage(draft: Draft, play: Resolution, effect: EffectOf<'damage'>): void {
  const dealer = dealerOf(draft, play, effect);
  const pending = (effect.also ? [effect, effect.also] : [effect]).flatMap((share) => {
    const amount = amountOf(draft, play, share.amount);
    return select(draft, play, share.units).map((unit) => damageTo(draft, unit, dealer, amount, effect));
  });
  threaten(draft, pending);
}

/** Dice of damage respect Armor, but are no attack. */
function rollDamage(draft: Draft, play: Resolution, effect: EffectOf<'damage-dice'>): void {
  const dealer = dealerOf(draft, play, effect);
  const pending = select(draft, play, effect.units).map((unit) => {
    const dice = rollDice(draft.random, amountOf(draft, play, effect.dice));
    const hits = countHits(dice, hitsOn(draft.stats(unit).keywords));
    draft.tell({ type: 'damage-rolled', source: draft.ref(dealer), unit: draft.ref(unit), dice, hits });
    return damageTo(draft, unit, dealer, hits, effect);
  });
  threaten(draft, pending);
}

/** The unit may have left play to pay for this. */
function prevent(draft: Draft, play: Resolution, { units, amount, wholly, evenIfNone }: EffectOf<'prevent'>): void {
  const open = openDamage(draft.state);
  const target = draft.find(open?.target.key);
  if (!open || !mayPrevent(draft, play.source, open) || (target && !matches(draft, play, target, units))) return;
  const pending = wholly ? (innermost(draft.state, 'damage')?.pending ?? []) : [];
  const others = pending.filter((each) => each !== open && each.amount > 0 && each.source.key === open.source.key);
  for (const damage of [open, ...others]) {
    const stopped = preventDamage(
      draft,
      damage,
      amount === 'all' ? Infinity : amountOf(draft, play, amount),
      play.source.seat,
      evenIfNone,
    );
    play.numbers = { ...play.numbers, prevented: (play.numbers.prevented ?? 0) + stopped };
  }
}

function divideHits(draft: Draft, play: Resolution, { to }: EffectOf<'divide-hits'>): void {
  const [frame, unit] = [innermost(draft.state, 'attack'), inRole(draft, play, to)];
  if (frame && unit) frame.divided = { key: unit.key, hits: 0 };
}

/** The new damage joins what is pending, so that all counters are placed after its own prevention chance. */
function deflect(table: Table, play: Resolution): Change | Question {
  const deflector = inRole(table, play, 'endangered');
  const frame = innermost(table.state, 'damage');
  const { prevented = 0 } = play.numbers;
  if (!deflector || !frame || prevented === 0) return nothing;
  const targets = select(table, play, { beside: 'endangered' });
  const text = (): string => `${table.name(deflector)} may deal ${prevented} damage to a unit in its arena.`;
  const asked = { seat: play.source.seat, text, options: cardOptions(table, targets), min: 0 };
  return ask('deflect', asked, (_draft, picked) => {
    for (const unit of pickedFrom(targets, picked)) frame.pending.push(damageTo(table, unit, deflector, prevented));
  });
}

/** Where attacking the new defender has a price, the effect runs again if the attacker's side pays. */
function asksPrice(
  draft: Draft,
  play: Resolution,
  effect: EffectOf<'redirect' | 'attack'>,
  attacker: InPlay,
  defender: InPlay,
): boolean {
  const priceOf = effect.kind === 'attack' ? priceOfAttack : priceOfDefender;
  const force = effect.paid ? 0 : priceOf(draft, attacker, defender);
  const payer = attacker.seat === play.source.seat ? 'you' : 'opponent';
  if (force > 0) runNext(play, [mayPay(payer, { force }, { ...effect, paid: true })]);
  return force > 0;
}

function redirect(draft: Draft, play: Resolution, effect: EffectOf<'redirect'>): void {
  const frame = innermost(draft.state, 'attack');
  const [attacker, defender] = [inRole(draft, play, 'attacker'), inRole(draft, play, effect.to)];
  if (!frame || !attacker || !defender || !mayDefend(draft, defender)) return;
  if (asksPrice(draft, play, effect, attacker, defender)) return;
  frame.defender = known(defender);
  frame.at = defender.zone;
  recordAttack(draft, attacker, defender);
  draft.tell({ type: 'attack-redirected', defender: draft.ref(defender) });
}

function attack(draft: Draft, play: Resolution, effect: EffectOf<'attack'>): void {
  const [attacker, defender] = [inRole(draft, play, effect.attacker), inRole(draft, play, effect.to)];
  const mode = attacker && defender && wayToAttack(draft, attacker, defender);
  const current = innermost(draft.state, 'attack');
  if (!mode || current?.next || asksPrice(draft, play, effect, attacker, defender)) return;
  if (current) current.next = { attacker: attacker.key, defender: defender.key };
  else declareAttack(draft, attacker, defender, mode);
}

function diceToPick(wanted: EffectOf<'reroll'>['dice'], rolled: number): { min: number; max: number } {
  if (typeof wanted === 'number') return { min: wanted, max: wanted };
  return { min: { all: rolled, some: 1, any: 0 }[wanted], max: rolled };
}

function reroll(table: Table, play: Resolution, effect: EffectOf<'reroll'>): Change | Question {
  const seat = seatOf(play, effect.by);
  if (isBlindToDice(table, seat)) return nothing;
  const dice = innermost(table.state, 'attack')?.dice ?? [];
  const options = dice.map((die, position) => ({ id: `die-${position}`, label: `${die}` }));
  const asked = { ...promptOf(table, play, seat), options, ...diceToPick(effect.dice, dice.length) };
  return ask('reroll', asked, (draft, picked) => {
    const rerolled = options.flatMap(({ id }, position) => (picked.includes(id) ? [position] : []));
    for (const position of rerolled) dice[position] = draft.random.roll();
    if (rerolled.length > 0) draft.tell({ type: 'attack-rerolled', seat, rerolled, dice: [...dice] });
  });
}

export function combatEffect(table: Table, play: Resolution, effect: CombatEffect): Change | Question {
  switch (effect.kind) {
    case 'damage':
      return (draft) => damage(draft, play, effect);
    case 'damage-dice':
      return (draft) => rollDamage(draft, play, effect);
    case 'prevent':
      return (draft) => prevent(draft, play, effect);
    case 'divide-hits':
      return (draft) => divideHits(draft, play, effect);
    case 'deflect':
      return deflect(table, play);
    case 'redirect':
      return (draft) => redirect(draft, play, effect);
    case 'attack':
      return (draft) => attack(draft, play, effect);
    case 'reroll':
      return reroll(table, play, effect);
  }
}
