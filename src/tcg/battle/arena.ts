import { itemAt } from '../../engine/lists.js';
import { listed } from '../../engine/prose.js';
import { Refusal } from '../../engine/refusal.js';
import { activationCandidates, judgeActivation } from '../abilities/activation.js';
import { statsTable } from '../abilities/in-force.js';
import { select } from '../abilities/selection.js';
import { noSuchCard, refuseAction, type TcgAction, type TcgRefusal } from '../contract/actions.js';
import {
  ask,
  cardOptions,
  type Deed,
  type Next,
  never,
  type Offer,
  pickedFrom,
  type Verdict,
} from '../flow/decision.js';
import { type ArenaFrame, finishFrame, schedule, type UnitTurnFrame } from '../flow/frames.js';
import { allUnits, type LastingEffect, nameOf, opponentOf, sideOf, type TcgState, type Unit } from '../state.js';
import { setTapped } from '../zones/units.js';
import { attackCandidates, declareAttack, judgeAttack } from './attack.js';
import { chanceTo } from './pass-or-play.js';

/** Gives the fastest untapped unit its turn, Dark's before Light's. With none left, the step is over. */
export function arenaStep({ arena }: ArenaFrame): Deed {
  return ({ state }) => {
    const stats = statsTable(state);
    const untapped = allUnits(state).filter((unit) => unit.zone === arena && !unit.tapped);
    const speeds = untapped.map((unit) => stats(unit).speed);
    const topSpeed = Math.max(...speeds);
    const fastest = untapped.filter((_, index) => speeds[index] === topSpeed);
    const seat = fastest[0]?.seat;
    if (seat === undefined) return finishFrame(state);
    const ready = fastest.filter((unit) => unit.seat === seat).map(({ id }) => id);
    schedule(state, { kind: 'unit-turn', seat, ready }, chanceTo('open'));
  };
}

function commandeers({ rule, chosen }: LastingEffect, unit: Unit): boolean {
  if (rule.kind !== 'modify' || !chosen.includes(unit.id)) return false;
  return rule.modifiers.some((modifier) => modifier.kind === 'status' && modifier.status === 'commandeered');
}

/** The opponent may aim this one attack at the unit's own side. If not, the unit acts as usual. */
function askCommander(state: TcgState, unit: Unit): Next {
  const scope = { source: unit, chosen: [], arena: null };
  const targets = select(state, scope, { owner: 'you', beside: 'self', except: 'self', attackable: true });
  const text = `You may have ${nameOf(state, unit)} attack one of these units of its own side.`;
  const asked = { seat: opponentOf(unit.seat), text, options: cardOptions(state, targets), min: 0 };
  return ask('commandeer', asked, (game, picked) => {
    state.lasting = state.lasting.filter((effect) => !commandeers(effect, unit));
    for (const target of pickedFrom(targets, picked)) {
      finishFrame(state);
      declareAttack(game, unit, target, 'normal');
    }
  });
}

function askNextUnit(state: TcgState, frame: UnitTurnFrame, ready: readonly Unit[]): Next {
  const asked = { seat: frame.seat, text: 'Which of these units acts next?', options: cardOptions(state, ready) };
  return ask('next-unit', asked, (_game, picked) => {
    frame.ready = picked;
  });
}

/** Whatever a unit does with its turn, it taps. */
function spendTurn(unit: Unit, deed?: Deed): Deed {
  return (game) => {
    finishFrame(game.state);
    deed?.(game);
    setTapped(game, unit, true);
  };
}

function offerActions(state: TcgState, { seat }: UnitTurnFrame, ready: readonly Unit[]): Offer {
  // Every pair of attacker and defender is judged, so nothing here may search the table.
  const stats = statsTable(state);
  const units = new Map(allUnits(state).map((unit) => [unit.id, unit]));
  const mayAct = new Set(ready);
  const findReady = (id: string): Unit | TcgRefusal => {
    const unit = units.get(id);
    if (unit?.seat !== seat) return noSuchCard('one of your face-up units');
    if (mayAct.has(unit)) return unit;
    const names = ready.map((each) => nameOf(state, each));
    return refuseAction(
      'unit-not-ready',
      `It is not the turn of ${nameOf(state, unit)}. Act with ${listed(names, 'or')}.`,
    );
  };
  const judge = (id: string, judgeDeed?: (unit: Unit) => Verdict): Verdict => {
    const unit = findReady(id);
    if (unit instanceof Refusal) return unit;
    const verdict = judgeDeed?.(unit);
    return verdict instanceof Refusal ? verdict : spendTurn(unit, verdict);
  };
  return {
    kind: 'unit-turn',
    seat,
    candidates: () => [
      ...ready.flatMap((unit) => attackCandidates(state, stats, unit)),
      ...activationCandidates(state, stats, ready, 'would-attack'),
      ...(ready.length > 1 ? ready.map(({ id }): TcgAction => ({ type: 'hold', id })) : []),
    ],
    judge(action) {
      if (action.type === 'attack')
        return judge(action.attacker, (unit) => judgeAttack(state, stats, unit, units.get(action.defender)));
      if (action.type === 'activate')
        return judge(action.id, () => judgeActivation(state, stats, seat, action, 'would-attack'));
      return action.type === 'hold' && ready.length > 1 ? judge(action.id) : undefined;
    },
    mightSurprise: never,
    pass: spendTurn(itemAt(ready, 0)),
  };
}

export function unitTurn(state: TcgState, frame: UnitTurnFrame): Next {
  const ready = pickedFrom(sideOf(state, frame.seat).units, frame.ready);
  const commandeered = ready.find((unit) => state.lasting.some((effect) => commandeers(effect, unit)));
  if (!commandeered) return offerActions(state, frame, ready);
  return ready.length > 1 ? askNextUnit(state, frame, ready) : askCommander(state, commandeered);
}
