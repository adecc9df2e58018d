import { range } from '../../../engine/lists.js';
import { counted } from '../../../engine/prose.js';
import { type Combatants, combatants, declareAttack, wayToAttack } from '../../board/attacks.js';
import { damageTo, threaten } from '../../board/damage.js';
import { ask, cardOptions, type Next, pickedFrom } from '../../board/decision.js';
import { countHits, hitsOn, NATURAL_SIX, rollDice } from '../../board/dice.js';
import { lapse } from '../../board/lasting.js';
import { type Stats, statOf } from '../../board/stats.js';
import type { Draft, Table } from '../../board/table.js';
import { trigger } from '../../board/triggers.js';
import { type AttackFrame, chanceTo, finishFrame, schedule } from '../../model/frames.js';
import type { AttackMode } from '../../model/terms.js';

/** Bombard and Ion Cannon replace the printed power, and keep the changes to it. */
function powerOf(stats: Stats, mode: AttackMode): number {
  return mode === 'normal' ? statOf(stats, 'power') : (stats.keywords[mode] ?? 0) + stats.change.power;
}

/** How many dice an attack rolls. */
export function diceOf(table: Table, { attacker, defender }: Combatants, mode: AttackMode): number {
  return Math.max(0, powerOf(table.stats(attacker), mode) - (table.stats(defender).keywords.shields ?? 0));
}

function roll(draft: Draft, attack: AttackFrame, units: Combatants): void {
  const { attacker, defender } = units;
  const dice = rollDice(draft.random, diceOf(draft, units, attack.mode));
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
  const hits = countHits(dice, hitsOn(defence.keywords, keywords.accuracy));
  return {
    hits,
    criticalDamage: dice.includes(NATURAL_SIX) ? (keywords['critical-hit'] ?? 0) : 0,
    spare: 'overkill' in keywords ? Math.max(0, hits - (statOf(defence, 'health') - defender.damage)) : 0,
  };
}

function strike(draft: Draft, attack: AttackFrame, units: Combatants, spilled = 0): void {
  const { hits, criticalDamage } = scoreOf(draft, attack, units);
  const pending = [damageTo(draft, units.defender, units.attacker, hits - spilled + criticalDamage)];
  const bystander = draft.find(attack.overkill);
  if (bystander) pending.push(damageTo(draft, bystander, units.attacker, spilled));
  attack.stage = 'end';
  threaten(draft, pending);
}

function score(draft: Draft, attack: AttackFrame, units: Combatants): void {
  const { hits, criticalDamage, spare } = scoreOf(draft, attack, units);
  draft.tell({ type: 'attack-scored', hits, criticalDamage });
  if (spare > 0) attack.stage = 'overkill';
  else strike(draft, attack, units);
}

/** Asks where the spare hits go, and then how many. */
function overkill(table: Table, attack: AttackFrame, units: Combatants): Next {
  const { attacker, defender } = units;
  const { seat } = attacker;
  const { spare } = scoreOf(table, attack, units);
  if (attack.overkill !== null) {
    const options = range(spare).map((index) => ({ id: `${spare - index}`, label: counted(spare - index, 'hit') }));
    const text = (): string => 'Overkill: how many of the spare hits go to that unit?';
    return ask('overkill-hits', { seat, text, options }, (draft, [hits]) => strike(draft, attack, units, Number(hits)));
  }
  const others = table.units().filter((unit) => unit.zone === defender.zone && unit !== defender && unit !== attacker);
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
    case 'overkill':
      return overkill(table, attack, units);
  }
}
