import { itemAt } from '../../../engine/lists.js';
import { listed } from '../../../engine/prose.js';
import { abilitiesOf } from '../../board/abilities.js';
import { declareAttack, wayToAttack } from '../../board/attacks.js';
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
  priced,
} from '../../board/decision.js';
import { givesStatus, spendStatus } from '../../board/lasting.js';
import { partnersOf } from '../../board/pairs.js';
import { priceOfAttack } from '../../board/prices.js';
import { changeForce } from '../../board/resources.js';
import { select } from '../../board/selection.js';
import type { Draft, Table } from '../../board/table.js';
import { setTapped } from '../../board/units.js';
import { activationCandidates, judgeActivation } from '../../effects/activation.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { finishFrame, type UnitTurnFrame } from '../../model/frames.js';
import type { UnitFilter } from '../../model/selectors.js';
import { type InPlay, opponentOf, scopeOf } from '../../model/state.js';
import { isWithinReach, objectToAttack, objectToIdling } from './targets.js';

/* What a unit does when its turn comes: it attacks, uses an ability, or taps. */

function tapAndAttack(draft: Draft, attacker: InPlay, defender: InPlay): void {
  const mode = wayToAttack(draft, attacker, defender) ?? 'normal';
  finishFrame(draft.state);
  attacker.tapped = true;
  declareAttack(draft, attacker, defender, mode);
}

function judgeAttack(table: Table, attacker: InPlay, defender: InPlay | undefined): Judgement {
  if (!defender) return noSuchCard('a face-up unit');
  return (
    objectToAttack(table, attacker, defender) ??
    priced(
      () => ({ force: priceOfAttack(table, attacker, defender) }),
      (draft) => {
        changeForce(draft, attacker.seat, -priceOfAttack(draft, attacker, defender));
        tapAndAttack(draft, attacker, defender);
      },
    )
  );
}

function attackCandidates(table: Table, attacker: InPlay, units: readonly InPlay[]): TcgAction[] {
  return units
    .filter((unit) => isWithinReach(table, attacker, unit))
    .map(({ id }) => ({ type: 'attack', attacker: attacker.id, defender: id }));
}

/** The opponent may aim the unit's attack at one of these. Nobody is made to pay for an attack. */
function askOpponent(table: Table, unit: InPlay, among: UnitFilter, words: string, otherwise: Change): Next {
  const neighbours = select(table, scopeOf(unit), { ...among, beside: 'self', except: 'self' });
  const targets = neighbours.filter(
    (other) => wayToAttack(table, unit, other) && priceOfAttack(table, unit, other) === 0,
  );
  const text = (): string => `You may have ${table.name(unit)} attack one of these ${words}.`;
  const asked = { seat: opponentOf(unit.seat), text, options: cardOptions(table, targets), min: 0 };
  return ask('commandeer', asked, (draft, picked) => {
    const [target] = pickedFrom(targets, picked);
    while (isCommandeered(draft, unit)) spendStatus(draft, unit, 'commandeered');
    if (target) tapAndAttack(draft, unit, target);
    else otherwise(draft);
  });
}

function isCommandeered({ state }: Table, unit: InPlay): boolean {
  return state.lasting.some((effect) => givesStatus(effect, unit, 'commandeered'));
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

/** A tamed unit that does nothing else is its opponent's to aim. */
function idle(table: Table, frame: UnitTurnFrame, unit: InPlay): Change {
  if (!table.stats(unit).statuses.includes('tamed')) return spendTurn(unit);
  return () => Object.assign(frame, { ready: [unit.key], isYielded: true });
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
  if (ability?.kind !== 'activated' || !ability.keepsTurn)
    return objectToIdling(table, unit) ?? priced(use.price, spendTurn(unit, use));
  return priced(use.price, (draft) => {
    frame.ready = [unit.key];
    use(draft);
  });
}

function unitActions(table: Table, frame: UnitTurnFrame, ready: readonly InPlay[]): ActionDecision {
  const { seat } = frame;
  // Thousands of pairs may be judged, so nothing here may search the table.
  let units: Map<string, InPlay> | undefined;
  const unitWithId = (id: string): InPlay | undefined => {
    units ??= new Map(table.units().map((unit) => [unit.id, unit]));
    return units.get(id);
  };
  const mayAct = new Set(ready);
  const first = itemAt(ready, 0);
  const noPass = objectToIdling(table, first);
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
      const targets = table.units(table.rules('attack').length > 0 ? undefined : opponentOf(seat));
      const defendersOf = partnersOf(
        ready,
        targets,
        (attacker, defender) => isWithinReach(table, attacker, defender) && !objectToAttack(table, attacker, defender),
      );
      return [
        ...ready.flatMap((unit) => attackCandidates(table, unit, defendersOf(unit))),
        ...activationCandidates(table, ready, 'would-attack'),
        ...(ready.length > 1 ? ready.map(({ id }): TcgAction => ({ type: 'hold', id })) : []),
      ];
    },
    judge(action) {
      if (action.type === 'attack')
        return ifReady(action.attacker, (unit) => judgeAttack(table, unit, unitWithId(action.defender)));
      if (action.type === 'activate')
        return ifReady(action.id, (unit) => judgeInPlaceOfAttack(table, frame, unit, action));
      return action.type === 'hold' && ready.length > 1
        ? ifReady(action.id, (unit) => objectToIdling(table, unit) ?? idle(table, frame, unit))
        : undefined;
    },
    mightHaveHiddenPlay: never,
    pass: idle(table, frame, first),
    ...(noPass && { noPass }),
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
  const first = itemAt(ready, 0);
  if (frame.isYielded) return askOpponent(table, first, {}, 'units', spendTurn(first));
  const commandeered = ready.find((unit) => isCommandeered(table, unit));
  if (!commandeered) return unitActions(table, frame, ready);
  return ready.length > 1
    ? askNextUnit(table, frame, ready)
    : askOpponent(table, commandeered, { controller: 'you' }, 'units of its own side', nothing);
}
