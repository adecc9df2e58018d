import type { Seat, Viewer } from '../engine/seat.js';
import type { Ability } from './abilities/ability.js';
import { abilitiesOf } from './abilities/activation.js';
import { countersNeeded, keywordList, type Stats, type StatsTable, statsTable } from './abilities/in-force.js';
import { sentences } from './abilities/wording/effects.js';
import { capitalized } from './abilities/wording/nouns.js';
import { ruleText } from './abilities/wording/rules.js';
import { abilityText } from './abilities/wording/text.js';
import { combatants } from './battle/attack.js';
import { hitsOn } from './battle/dice.js';
import type {
  AbilityView,
  AttackView,
  DamageView,
  DecisionView,
  EffectView,
  FaceDownView,
  HandCard,
  PlayView,
  SideView,
  TcgView,
  UnitView,
} from './contract/view.js';
import { arenasControlled } from './flow/ending.js';
import { decisionOf } from './flow/flow.js';
import { innermost, openDamage } from './flow/frames.js';
import { phaseOf } from './flow/turn.js';
import { refOf } from './game.js';
import {
  type Copy,
  cardOf,
  DARK,
  type FaceDown,
  type Scope,
  SEATS,
  sideOf,
  type TcgState,
  type Unit,
} from './state.js';
import { totalCost } from './zones/stacks.js';
import { homeArena } from './zones/units.js';

/* Each part is built from what may be seen. Only hands and face-down cards depend on who looks. */

function handCard(state: TcgState, copy: Copy): HandCard {
  const { name, type, cost, speed, power, health } = cardOf(state, copy);
  return { id: copy.id, card: copy.card, name, type, cost, speed, power, health };
}

function faceDownView(state: TcgState, faceDown: FaceDown, own: boolean): FaceDownView {
  const { id, counters, shown } = faceDown;
  if (!own && !shown) return { id, counters, card: null, name: null, cost: null };
  const card = cardOf(state, faceDown);
  return { id, counters, card: card.id, name: card.name, cost: countersNeeded(state, card) };
}

function abilityView(of: Ability, ability: number): AbilityView {
  const text = abilityText(of);
  switch (of.kind) {
    case 'keyword':
      return { ability, kind: 'static', keyword: of.keyword, value: of.value, force: 0, text };
    case 'static':
    case 'triggered':
      return { ability, kind: of.kind, keyword: null, value: null, force: 0, text };
    case 'activated':
    case 'play': {
      const { keyword = null, value = null } = of.shorthand ?? {};
      return { ability, kind: 'activated', keyword, value, force: of.cost.force ?? 0, text };
    }
  }
}

function unitView(state: TcgState, unit: Unit, stats: Stats): UnitView {
  const card = cardOf(state, unit);
  return {
    id: unit.id,
    card: unit.card,
    name: card.name,
    zone: unit.zone,
    arena: homeArena(state, unit),
    tapped: unit.tapped,
    damage: unit.damage,
    cost: totalCost(state, unit),
    speed: stats.speed,
    power: stats.power,
    health: stats.health,
    keywords: keywordList(stats.keywords),
    statuses: stats.statuses,
    abilities: abilitiesOf(card, stats).map(abilityView),
    under: unit.under.map((copy) => refOf(state, copy)),
  };
}

function sideView(state: TcgState, seat: Seat, own: boolean, stats: StatsTable): SideView {
  const side = sideOf(state, seat);
  return {
    side: seat === DARK ? 'dark' : 'light',
    force: side.force,
    buildPoints: side.buildPoints,
    setupTotal: side.setupTotal,
    setupFinished: side.setupFinished,
    deckCount: side.deck.length,
    handCount: side.hand.length,
    hand: own ? side.hand.map((copy) => handCard(state, copy)) : null,
    discard: side.discard.map((copy) => refOf(state, copy)),
    building: side.building.map((faceDown) => faceDownView(state, faceDown, own)),
    units: side.units.map((unit) => unitView(state, unit, stats(unit))),
    controls: arenasControlled(state, seat),
  };
}

function decisionView(state: TcgState): DecisionView | null {
  const decision = decisionOf(state);
  if (!decision) return null;
  return { seat: decision.seat, kind: decision.kind, prompt: decision.kind === 'prompt' ? decision.prompt : null };
}

function attackView(state: TcgState, stats: StatsTable): AttackView | null {
  const attack = innermost(state, 'attack');
  if (!attack) return null;
  const { attacker, defender, mode, dice } = attack;
  const units = combatants(state, attack);
  const least = units && hitsOn(stats(units.defender).keywords, stats(units.attacker).keywords.accuracy);
  return { attacker, defender, mode, dice, hitsOn: least };
}

function damageViews(state: TcgState): DamageView[] {
  const open = openDamage(state);
  const pending = state.frames.flatMap((frame) => (frame.kind === 'damage' ? frame.pending : []));
  return pending.map((damage) => {
    const { source, target, amount, prevented } = damage;
    return { source: refOf(state, source), unit: target.id, amount, prevented, open: damage === open };
  });
}

function playView(state: TcgState): PlayView | null {
  const play = innermost(state, 'resolution');
  if (!play) return null;
  const { source, origin, ability, chosen, arena, effects } = play;
  return {
    seat: source.seat,
    ...refOf(state, source),
    origin,
    ability,
    chosen: [...chosen],
    arena,
    text: sentences(effects),
  };
}

function effectViews(state: TcgState): EffectView[] {
  const viewOf = ({ source, chosen }: Scope, until: EffectView['until'], text: string): EffectView => ({
    seat: source.seat,
    source: refOf(state, source),
    chosen: [...chosen],
    until,
    text,
  });
  return [
    ...state.lasting.map((effect) => viewOf(effect, effect.until, `${capitalized(ruleText(effect.rule))}.`)),
    ...state.delayed.map(({ moment, resolution }) =>
      viewOf(resolution, null, sentences([{ kind: 'later', moment, effects: [...resolution.effects] }])),
    ),
  ];
}

export function view(state: TcgState, viewer: Viewer): TcgView {
  const stats = statsTable(state);
  const contest = innermost(state, 'contest');
  return {
    phase: phaseOf(state.step),
    step: state.step,
    decision: decisionView(state),
    ready: innermost(state, 'unit-turn')?.ready ?? [],
    attack: attackView(state, stats),
    pendingDamage: damageViews(state),
    play: playView(state),
    contest: contest ? { units: contest.units, bids: contest.bids } : null,
    effects: effectViews(state),
    sides: SEATS.map((seat) => sideView(state, seat, seat === viewer, stats)),
  };
}
