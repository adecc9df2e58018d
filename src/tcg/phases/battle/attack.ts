import { range } from '../../../engine/lists.js';
import { counted } from '../../../engine/prose.js';
import { type Combatants, combatants, declareAttack, leastToHit, wayToAttack } from '../../board/attacks.js';
import { damageTo, threaten } from '../../board/damage.js';
import { ask, cardOptions, type Next, pickedFrom } from '../../board/decision.js';
import { countHits, NATURAL_SIX, rollDice } from '../../board/dice.js';
import { lapse } from '../../board/lasting.js';
import { modifiersOf, type Stats, statOf } from '../../board/stats.js';
import type { Draft, Table } from '../../board/table.js';
import { trigger } from '../../board/triggers.js';
import { numberOptions } from '../../effects/prompts.js';
import { type AttackFrame, chanceTo, finishFrame, type PendingDamage, schedule } from '../../model/frames.js';
import { type InPlay, inArena } from '../../model/state.js';
import type { AttackMode } from '../../model/terms.js';

const BY_ATTACK = { cause: 'attack' } as const;

/** Bombard, Ion Cannon and the like replace the printed power, and keep the changes to it. */
function powerOf(stats: Stats, mode: AttackMode, power?: number): number {
  const instead = mode === 'bombard' || mode === 'ion-cannon' ? (stats.keywords[mode] ?? 0) : power;
  return instead === undefined ? statOf(stats, 'power') : instead + stats.change.power;
}

/** How many dice an attack rolls. */
export function diceOf(table: Table, { attacker, defender }: Combatants, mode: AttackMode, power?: number): number {
  const stats = table.stats(attacker);
  const fixed = modifiersOf(stats, 'fixed-dice').at(-1)?.dice;
  return fixed ?? Math.max(0, powerOf(stats, mode, power) - (table.stats(defender).keywords.shields ?? 0));
}

/** Dice that the opponent may not see are rolled only after the chance to prevent the most that they could do. */
function preventBlind(draft: Draft, attack: AttackFrame, { attacker, defender }: Combatants, dice: number): void {
  const most = dice + (draft.stats(attacker).keywords['critical-hit'] ?? 0);
  const pending = [damageTo(draft, defender, attacker, most, BY_ATTACK)];
  attack.blind = { prevented: 0, deflected: [] };
  schedule(draft.state, { kind: 'damage', pending, opened: 0, replacing: false, isBlind: true });
}

function roll(draft: Draft, attack: AttackFrame, units: Combatants): void {
  const { attacker, defender } = units;
  const count = diceOf(draft, units, attack.mode, attack.power);
  if (count > 0 && !attack.blind && draft.stats(attacker).statuses.includes('secret-dice')) {
    preventBlind(draft, attack, units, count);
    return;
  }
  const dice = rollDice(draft.random, count);
  attack.dice = dice;
  attack.stage = 'score';
  attacker.lastAttacked = defender.key;
  draft.tell({ type: 'attack-rolled', attacker: draft.ref(attacker), dice: [...dice] });
  if (dice.length === 0) return;
  // The triggered rerolls are released on top of the chance, and so come first.
  schedule(draft.state, chanceTo('reroll'));
  trigger(draft, { on: 'attack-rolled', subject: attacker, others: [defender] });
}

interface Score {
  hits: number;
  criticalDamage: number;
  /** The hits that Overkill may send elsewhere. */
  spare: number;
}

function scoreOf(table: Table, attack: AttackFrame, { attacker, defender }: Combatants): Score {
  const dice = attack.dice ?? [];
  const { keywords } = table.stats(attacker);
  const defence = table.stats(defender);
  const hits = countHits(dice, leastToHit(table, { attacker, defender })) - (attack.divided?.hits ?? 0);
  return {
    hits,
    criticalDamage: dice.includes(NATURAL_SIX) ? (keywords['critical-hit'] ?? 0) : 0,
    spare: 'overkill' in keywords ? Math.max(0, hits - (statOf(defence, 'health') - defender.damage)) : 0,
  };
}

/** Only what is really stopped can be deflected. */
function afterBlind(own: PendingDamage, { prevented, deflected }: NonNullable<AttackFrame['blind']>): PendingDamage[] {
  let left = own.amount;
  const back = deflected.map((each) => {
    const amount = Math.min(each.amount, left);
    left -= amount;
    return { ...each, amount };
  });
  return [{ ...own, preventedBlind: prevented }, ...back];
}

function strike(draft: Draft, attack: AttackFrame, units: Combatants, spilled = 0): void {
  const { hits, criticalDamage } = scoreOf(draft, attack, units);
  const hit = (unit: InPlay | undefined, amount: number): PendingDamage[] =>
    unit ? [damageTo(draft, unit, units.attacker, amount, BY_ATTACK)] : [];
  const { blind, divided } = attack;
  attack.stage = 'end';
  threaten(draft, [
    ...hit(units.defender, hits - spilled + criticalDamage).flatMap((own) => (blind ? afterBlind(own, blind) : own)),
    ...hit(draft.find(divided?.key), divided?.hits ?? 0),
    ...hit(draft.find(attack.overkill), spilled),
  ]);
}

function strikeOrSpill(draft: Draft, attack: AttackFrame, units: Combatants): void {
  if (scoreOf(draft, attack, units).spare > 0) attack.stage = 'overkill';
  else strike(draft, attack, units);
}

function score(draft: Draft, attack: AttackFrame, units: Combatants): void {
  const { hits, criticalDamage } = scoreOf(draft, attack, units);
  const { thisTurn } = draft.state;
  const last = thisTurn.attacks.at(-1);
  if (last) thisTurn.attacks = thisTurn.attacks.with(-1, { ...last, hits });
  draft.tell({ type: 'attack-scored', hits, criticalDamage });
  if (inArena(draft.find(attack.divided?.key))) attack.stage = 'divide';
  else strikeOrSpill(draft, attack, units);
  trigger(draft, { on: 'attack-scored', subject: units.attacker, others: [units.defender], amount: hits });
}

function divide(table: Table, attack: AttackFrame, units: Combatants): Next {
  const unit = table.find(attack.divided?.key);
  const text = (): string => `How many of the hits go to ${unit && table.name(unit)}?`;
  const options = numberOptions(unit ? scoreOf(table, attack, units).hits : 0);
  return ask('divide-hits', { seat: units.attacker.seat, text, options }, (draft, [hits]) => {
    if (unit) attack.divided = { key: unit.key, hits: Number(hits) };
    strikeOrSpill(draft, attack, units);
  });
}

/** Asks where the spare hits go, and then how many. */
function overkill(table: Table, attack: AttackFrame, units: Combatants): Next {
  const { attacker, defender } = units;
  const { seat } = attacker;
  const { spare } = scoreOf(table, attack, units);
  // What the score has triggered may have used them up.
  if (spare === 0) return (draft) => strike(draft, attack, units);
  if (attack.overkill !== null) {
    const options = range(spare).map((index) => ({ id: `${spare - index}`, label: counted(spare - index, 'hit') }));
    const text = (): string => 'Overkill: how many of the spare hits go to that unit?';
    return ask('overkill-hits', { seat, text, options }, (draft, [hits]) => strike(draft, attack, units, Number(hits)));
  }
  const others = table
    .units()
    .filter((unit) => inArena(unit) && unit.zone === defender.zone && unit !== defender && unit !== attacker);
  const text = (): string => `Overkill: you may send up to ${counted(spare, 'hit')} to another unit.`;
  return ask('overkill-target', { seat, text, options: cardOptions(table, others), min: 0 }, (draft, picked) => {
    const [bystander] = pickedFrom(others, picked);
    if (bystander) attack.overkill = bystander.key;
    else strike(draft, attack, units);
  });
}

function end(draft: Draft, attack: AttackFrame): void {
  attack.stage = 'lapse';
  trigger(draft, { on: 'attack-ends', subject: attack.attacker, others: [attack.defender] });
}

function finish(draft: Draft, { next }: AttackFrame): void {
  lapse(draft, 'attack');
  finishFrame(draft.state);
  draft.tell({ type: 'attack-ended' });
  const [attacker, defender] = next ? [draft.find(next.attacker), draft.find(next.defender)] : [];
  const mode = attacker && defender && wayToAttack(draft, attacker, defender);
  if (mode) declareAttack(draft, attacker, defender, mode);
}

export function attackStep(table: Table, attack: AttackFrame): Next {
  if (attack.stage === 'lapse') return (draft) => finish(draft, attack);
  const units = combatants(table, attack);
  if (attack.stage === 'end' || !units) return (draft) => end(draft, attack);
  switch (attack.stage) {
    case 'roll':
      return (draft) => roll(draft, attack, units);
    case 'score':
      return (draft) => score(draft, attack, units);
    case 'divide':
      return divide(table, attack, units);
    case 'overkill':
      return overkill(table, attack, units);
  }
}
