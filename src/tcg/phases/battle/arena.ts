import { itemAt } from '../../../engine/lists.js';
import { listed } from '../../../engine/prose.js';
import { abilitiesOf } from '../../board/abilities.js';
import { declareAttack, modeOfAttack, wayToAttack } from '../../board/attacks.js';
import {
  type ActionDecision,
  ask,
  type Change,
  cardOptions,
  type Judgement,
  type Next,
  never,
  noSuchCard,
  nothing,
  Objection,
  object,
  pickedFrom,
} from '../../board/decision.js';
import { priceOfAttacking } from '../../board/prices.js';
import { changeForce, lackOfForce } from '../../board/resources.js';
import { select } from '../../board/selection.js';
import { statOf } from '../../board/stats.js';
import type { Draft, Table } from '../../board/table.js';
import { setTapped } from '../../board/units.js';
import { activationCandidates, judgeActivation } from '../../effects/activation.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { type ArenaFrame, chanceTo, finishFrame, schedule, type UnitTurnFrame } from '../../model/frames.js';
import { type InPlay, type LastingEffect, opponentOf, scopeOf } from '../../model/state.js';
import type { AttackMode } from '../../model/terms.js';

/** Gives the fastest untapped unit its turn, Dark's before Light's. With none left, the step is over. */
export function arenaStep({ arena }: ArenaFrame): Change {
  return (draft) => {
    const untapped = draft.units().filter((unit) => unit.zone === arena && !unit.tapped);
    const speeds = untapped.map((unit) => statOf(draft.stats(unit), 'speed'));
    const topSpeed = Math.max(...speeds);
    const fastest = untapped.filter((_, index) => speeds[index] === topSpeed);
    const seat = fastest[0]?.seat;
    if (seat === undefined) return finishFrame(draft.state);
    const ready = fastest.filter((unit) => unit.seat === seat).map(({ key }) => key);
    schedule(draft.state, { kind: 'unit-turn', seat, ready }, chanceTo('open'));
  };
}

function tapAndAttack(draft: Draft, attacker: InPlay, defender: InPlay, mode: AttackMode): void {
  finishFrame(draft.state);
  attacker.tapped = true;
  declareAttack(draft, attacker, defender, mode);
}

function judgeAttack(table: Table, attacker: InPlay, defender: InPlay | undefined): Judgement {
  if (!defender) return noSuchCard('a face-up unit');
  const cannot = (why: () => string): Objection => object('cannot-attack', () => `${table.name(defender)} ${why()}`);
  if (defender.seat === attacker.seat) return cannot(() => 'is your own unit. Attack an opposing one.');
  if (!modeOfAttack(table.stats(attacker).keywords, attacker.zone, defender.zone)) {
    return cannot(() => `is out of reach of ${table.name(attacker)}. Attack a unit in its arena.`);
  }
  const mode = wayToAttack(table, attacker, defender);
  if (!mode) return cannot(() => `cannot be attacked by ${table.name(attacker)} now. Pick another, or pass.`);
  const force = priceOfAttacking(table, defender);
  return (
    (force > 0 && lackOfForce(table, attacker.seat, force, `Attacking ${table.name(defender)}`)) ||
    ((draft) => {
      changeForce(draft, attacker.seat, -force);
      tapAndAttack(draft, attacker, defender, mode);
    })
  );
}

function attackCandidates(table: Table, attacker: InPlay, enemies: readonly InPlay[]): TcgAction[] {
  const { keywords } = table.stats(attacker);
  return enemies
    .filter(({ zone }) => modeOfAttack(keywords, attacker.zone, zone))
    .map(({ id }) => ({ type: 'attack', attacker: attacker.id, defender: id }));
}

function commandeers({ rule, bound }: LastingEffect, unit: InPlay): boolean {
  if (rule.kind !== 'modify' || !bound.chosen?.some(({ key }) => key === unit.key)) return false;
  return rule.modifiers.some((modifier) => modifier.kind === 'status' && modifier.status === 'commandeered');
}

/** The opponent may aim this one attack at the unit's own side. If not, the unit acts as usual. */
function askCommander(table: Table, unit: InPlay): Next {
  const allies = select(table, scopeOf(unit), { controller: 'you', beside: 'self', except: 'self' });
  const targets = allies.filter((ally) => wayToAttack(table, unit, ally));
  const text = (): string => `You may have ${table.name(unit)} attack one of these units of its own side.`;
  const asked = { seat: opponentOf(unit.seat), text, options: cardOptions(table, targets), min: 0 };
  return ask('commandeer', asked, (draft, picked) => {
    draft.state.lasting = draft.state.lasting.filter((effect) => !commandeers(effect, unit));
    draft.changed();
    for (const target of pickedFrom(targets, picked)) tapAndAttack(draft, unit, target, 'normal');
  });
}

function askNextUnit(table: Table, frame: UnitTurnFrame, ready: readonly InPlay[]): Next {
  const asked = { seat: frame.seat, text: () => 'Which of these units acts next?', options: cardOptions(table, ready) };
  return ask('next-unit', asked, (_draft, picked) => {
    frame.ready = pickedFrom(ready, picked).map(({ key }) => key);
  });
}

/** Whatever a unit does with its turn, it taps. */
function spendTurn(unit: InPlay, change: Change = nothing): Change {
  return (draft) => {
    finishFrame(draft.state);
    change(draft);
    setTapped(draft, unit, true);
  };
}

function judgeInPlaceOfAttack(
  table: Table,
  frame: UnitTurnFrame,
  unit: InPlay,
  action: ActionOf<'activate'>,
): Judgement {
  const use = judgeActivation(table, frame.seat, action, 'would-attack');
  if (use instanceof Objection) return use;
  const ability = abilitiesOf(table, unit)[action.ability];
  if (ability?.kind !== 'activated' || !ability.keepsTurn) return spendTurn(unit, use);
  return (draft) => {
    frame.ready = [unit.key];
    use(draft);
  };
}

function unitActions(table: Table, frame: UnitTurnFrame, ready: readonly InPlay[]): ActionDecision {
  const { seat } = frame;
  // Every pair of attacker and defender is judged, so nothing here may search the table.
  let units: Map<string, InPlay> | undefined;
  const unitWithId = (id: string): InPlay | undefined => {
    units ??= new Map(table.units().map((unit) => [unit.id, unit]));
    return units.get(id);
  };
  const mayAct = new Set(ready);
  const ifReady = (id: string, judge: (unit: InPlay) => Judgement): Judgement => {
    const unit = unitWithId(id);
    if (unit?.seat !== seat) return noSuchCard('one of your face-up units');
    if (mayAct.has(unit)) return judge(unit);
    const names = (): string =>
      listed(
        ready.map((each) => table.name(each)),
        'or',
      );
    return object('unit-not-ready', () => `It is not the turn of ${table.name(unit)}. Act with ${names()}.`);
  };
  return {
    kind: 'unit-turn',
    seat,
    candidates() {
      const enemies = table.units(opponentOf(seat));
      return [
        ...ready.flatMap((unit) => attackCandidates(table, unit, enemies)),
        ...activationCandidates(table, ready, 'would-attack'),
        ...(ready.length > 1 ? ready.map(({ id }): TcgAction => ({ type: 'hold', id })) : []),
      ];
    },
    judge(action) {
      if (action.type === 'attack')
        return ifReady(action.attacker, (unit) => judgeAttack(table, unit, unitWithId(action.defender)));
      if (action.type === 'activate')
        return ifReady(action.id, (unit) => judgeInPlaceOfAttack(table, frame, unit, action));
      return action.type === 'hold' && ready.length > 1 ? ifReady(action.id, spendTurn) : undefined;
    },
    mightSurprise: never,
    pass: spendTurn(itemAt(ready, 0)),
  };
}

export function unitTurn(table: Table, frame: UnitTurnFrame): Next {
  const { state } = table;
  // A unit that kept its turn may have been tapped, moved or lost since.
  const keys = new Set(frame.ready);
  const ready = table
    .units(frame.seat)
    .filter(({ key, zone, tapped }) => keys.has(key) && zone === state.step && !tapped);
  if (ready.length === 0) return () => finishFrame(state);
  const commandeered = ready.find((unit) => state.lasting.some((effect) => commandeers(effect, unit)));
  if (!commandeered) return unitActions(table, frame, ready);
  return ready.length > 1 ? askNextUnit(table, frame, ready) : askCommander(table, commandeered);
}
