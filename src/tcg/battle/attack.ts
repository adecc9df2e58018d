import { range } from '../../engine/lists.js';
import { counted } from '../../engine/prose.js';
import { type Keywords, type Stats, type StatsTable, statsOf } from '../abilities/in-force.js';
import { trigger, triggerOwn } from '../abilities/triggers.js';
import { noSuchCard, refuseAction, type TcgAction } from '../contract/actions.js';
import type { AttackMode, Zone } from '../contract/terms.js';
import { ask, cardOptions, type Next, type Verdict } from '../flow/decision.js';
import { type AttackFrame, finishFrame, schedule } from '../flow/frames.js';
import { type Game, refOf, tell } from '../game.js';
import { allUnits, findUnit, inArena, nameOf, opponentOf, sideOf, type TcgState, type Unit } from '../state.js';
import { damageTo, threaten } from './damage.js';
import { countHits, hitsOn, NATURAL_SIX, rollDice } from './dice.js';
import { chanceTo } from './pass-or-play.js';

interface Combatants {
  attacker: Unit;
  defender: Unit;
}

/** The two units of an attack, while both are in their arenas. */
export function combatants(state: TcgState, attack: AttackFrame): Combatants | null {
  const attacker = findUnit(state, attack.attacker);
  const defender = findUnit(state, attack.defender);
  return inArena(attacker) && inArena(defender) ? { attacker, defender } : null;
}

/** How a unit with these keywords reaches from one zone to another, if at all. */
export function modeOfAttack(keywords: Keywords, from: Zone, to: Zone): AttackMode | null {
  if (from === to) return 'normal';
  if (from === 'space' && to === 'ground' && 'bombard' in keywords) return 'bombard';
  if (from === 'ground' && to === 'space' && 'ion-cannon' in keywords) return 'ion-cannon';
  return null;
}

export function attackCandidates(state: TcgState, stats: StatsTable, attacker: Unit): TcgAction[] {
  const { keywords } = stats(attacker);
  return sideOf(state, opponentOf(attacker.seat))
    .units.filter(({ zone }) => modeOfAttack(keywords, attacker.zone, zone))
    .map(({ id }) => ({ type: 'attack', attacker: attacker.id, defender: id }));
}

export function judgeAttack(state: TcgState, stats: StatsTable, attacker: Unit, defender: Unit | undefined): Verdict {
  if (!defender) return noSuchCard('a face-up unit');
  const cannot = (why: string): Verdict => refuseAction('cannot-attack', `${nameOf(state, defender)} ${why}`);
  if (defender.seat === attacker.seat) return cannot('is your own unit. Attack an opposing one.');
  const mode = modeOfAttack(stats(attacker).keywords, attacker.zone, defender.zone);
  if (!mode) return cannot(`is out of reach of ${nameOf(state, attacker)}. Attack a unit in its arena.`);
  if (stats(defender).statuses.includes('unattackable')) return cannot('cannot be attacked now. Pick another.');
  return (game) => declareAttack(game, attacker, defender, mode);
}

export function declareAttack(game: Game, attacker: Unit, defender: Unit, mode: AttackMode): void {
  const { state } = game;
  const { thisTurn } = state;
  attacker.tapped = true;
  if (inArena(attacker) && !thisTurn.attacksFrom.includes(attacker.zone)) {
    thisTurn.attacksFrom = [...thisTurn.attacksFrom, attacker.zone];
  }
  const [from, at] = [refOf(state, attacker), refOf(state, defender)];
  tell(game, { type: 'attack-declared', seat: attacker.seat, attacker: from, defender: at, mode });
  const units = { attacker: attacker.id, defender: defender.id };
  schedule(state, chanceTo('attack'), {
    kind: 'attack',
    stage: 'roll',
    ...units,
    mode,
    dice: null,
    overkill: null,
    used: [],
  });
}

/** Bombard and Ion Cannon replace the printed power, and keep the changes to it. */
function powerOf({ power, powerChange, keywords }: Stats, mode: AttackMode): number {
  return mode === 'normal' ? power : (keywords[mode] ?? 0) + powerChange;
}

function roll(game: Game, attack: AttackFrame, { attacker, defender }: Combatants): void {
  const { state } = game;
  const shields = statsOf(state, defender).keywords.shields ?? 0;
  const dice = rollDice(game.chance, powerOf(statsOf(state, attacker), attack.mode) - shields);
  attack.dice = dice;
  attack.stage = 'score';
  tell(game, { type: 'attack-rolled', attacker: refOf(state, attacker), dice: [...dice] });
  if (dice.length === 0) return;
  // The triggered rerolls are released on top of the chance, and so come first.
  schedule(state, chanceTo('reroll'));
  triggerOwn(state, 'self-rolled-against', defender);
}

interface Score {
  hits: number;
  criticalDamage: number;
  /** The hits that Overkill may send elsewhere. */
  spare: number;
}

function scoreOf(state: TcgState, attack: AttackFrame, { attacker, defender }: Combatants): Score {
  const dice = attack.dice ?? [];
  const { keywords } = statsOf(state, attacker);
  const defence = statsOf(state, defender);
  const hits = countHits(dice, hitsOn(defence.keywords, keywords.accuracy));
  return {
    hits,
    criticalDamage: dice.includes(NATURAL_SIX) ? (keywords['critical-hit'] ?? 0) : 0,
    spare: 'overkill' in keywords ? Math.max(0, hits - (defence.health - defender.damage)) : 0,
  };
}

function strike(state: TcgState, attack: AttackFrame, units: Combatants, spilled = 0): void {
  const { hits, criticalDamage } = scoreOf(state, attack, units);
  const pending = [damageTo(units.defender, units.attacker, hits - spilled + criticalDamage)];
  const bystander = attack.overkill === null ? undefined : findUnit(state, attack.overkill);
  if (bystander) pending.push(damageTo(bystander, units.attacker, spilled));
  attack.stage = 'end';
  threaten(state, pending);
}

function score(game: Game, attack: AttackFrame, units: Combatants): void {
  const { hits, criticalDamage, spare } = scoreOf(game.state, attack, units);
  tell(game, { type: 'attack-scored', hits, criticalDamage });
  if (spare > 0) attack.stage = 'overkill';
  else strike(game.state, attack, units);
}

/** Asks where the spare hits go, and then how many. */
function overkill(state: TcgState, attack: AttackFrame, units: Combatants): Next {
  const { attacker, defender } = units;
  const { seat } = attacker;
  const { spare } = scoreOf(state, attack, units);
  if (attack.overkill !== null) {
    const options = range(spare).map((index) => ({ id: `${spare - index}`, label: counted(spare - index, 'hit') }));
    const text = 'Overkill: how many of the spare hits go to that unit?';
    return ask('overkill-hits', { seat, text, options }, (_game, [hits]) => strike(state, attack, units, Number(hits)));
  }
  const others = allUnits(state).filter(
    (unit) => unit.zone === defender.zone && unit !== defender && unit !== attacker,
  );
  const text = `Overkill: you may send up to ${counted(spare, 'hit')} to another unit.`;
  return ask('overkill-target', { seat, text, options: cardOptions(state, others), min: 0 }, (_game, [id]) => {
    if (id === undefined) strike(state, attack, units);
    else attack.overkill = id;
  });
}

function end({ state }: Game, attack: AttackFrame): void {
  attack.stage = 'lapse';
  const attacker = findUnit(state, attack.attacker);
  if (attacker) triggerOwn(state, 'self-attack-ends', attacker);
  trigger(state, 'attack-ends');
}

function lapse(game: Game): void {
  const { state } = game;
  state.lasting = state.lasting.filter(({ until }) => until !== 'attack');
  finishFrame(state);
  tell(game, { type: 'attack-ended' });
}

export function attackStep(state: TcgState, attack: AttackFrame): Next {
  if (attack.stage === 'lapse') return lapse;
  const units = combatants(state, attack);
  if (attack.stage === 'end' || !units) return (game) => end(game, attack);
  switch (attack.stage) {
    case 'roll':
      return (game) => roll(game, attack, units);
    case 'score':
      return (game) => score(game, attack, units);
    case 'overkill':
      return overkill(state, attack, units);
  }
}
