import { capitalized } from '../../engine/prose.js';
import type { Seat, Viewer } from '../../engine/seat.js';
import { arenasControlled } from '../board/arenas.js';
import { combatants, leastToHit } from '../board/attacks.js';
import { countersNeeded } from '../board/prices.js';
import { hasStandingPass } from '../board/standing-pass.js';
import type { Table } from '../board/table.js';
import { sortedByName } from '../effects/picking.js';
import { effectsText, remainingEffects } from '../effects/prompts.js';
import type { Effect } from '../model/effect.js';
import { innermost, openDamage } from '../model/frames.js';
import { type Copy, DARK, type FaceDown, type Known, type Scope, SEATS, type SetAside } from '../model/state.js';
import { phaseOf } from '../model/steps.js';
import type {
  AsideView,
  AttackView,
  DamageView,
  DecisionView,
  EffectView,
  FaceDownView,
  HandCard,
  PlayView,
  SideView,
  TcgView,
} from '../model/view.js';
import { decisionOf } from '../phases/flow.js';
import { ruleText } from '../wording/abilities.js';
import { forReader } from '../wording/reader.js';
import { equipmentView, locationView, unitView } from './cards.js';
import { hasOpenHand } from './knowledge.js';

/* Each part is built from what may be seen. Only hands, face-down cards, cards set aside and wording depend on who looks. */

function handCard(table: Table, copy: Copy): HandCard {
  const { name, type, cost, speed, power, health } = table.card(copy);
  return { id: copy.id, card: copy.card, name, type, cost, speed, power, health };
}

function faceDownView(table: Table, seat: Seat, faceDown: FaceDown, own: boolean): FaceDownView {
  const { id, counters, shown } = faceDown;
  if (!own && !shown) return { id, counters, card: null, name: null, cost: null };
  const card = table.card(faceDown);
  return { id, counters, card: card.id, name: card.name, cost: countersNeeded(table, seat, card) };
}

function asideView(table: Table, card: SetAside, viewer: Viewer): AsideView {
  const { id, seenBy, keptBy, playableBy } = card;
  return {
    ...(seenBy === null || seenBy === viewer ? table.ref(card) : { id, card: null, name: null }),
    ...(keptBy !== undefined && { keptBy: table.find(keptBy)?.id ?? keptBy }),
    ...(playableBy !== undefined && { playableBy }),
  };
}

function sideView(table: Table, seat: Seat, viewer: Viewer): SideView {
  const side = table.side(seat);
  const own = seat === viewer;
  const hand = own ? side.hand : hasOpenHand(table, seat) ? sortedByName(table, side.hand) : null;
  const anyPilots = side.inPlay.some(({ presence }) => presence === 'pilot');
  return {
    side: seat === DARK ? 'dark' : 'light',
    force: side.force,
    buildPoints: side.buildPoints,
    setupTotal: side.setupTotal,
    setupFinished: side.setupFinished,
    deckCount: side.deck.length,
    handCount: side.hand.length,
    hand: hand?.map((copy) => handCard(table, copy)) ?? null,
    discard: side.discard.map((copy) => table.ref(copy)),
    aside: side.aside.map((card) => asideView(table, card, viewer)),
    removed: side.removed.map((copy) => table.ref(copy)),
    building: side.building.map((faceDown) => faceDownView(table, seat, faceDown, own)),
    units: table.units(seat).map((unit) => unitView(table, unit, anyPilots)),
    equipment: side.inPlay.filter(({ presence }) => presence === 'equipment').map((card) => equipmentView(table, card)),
    controls: arenasControlled(table, seat),
    autoPass: own ? side.autoPass : null,
    passesUntil: hasStandingPass(table.state, seat) ? 'turn-end' : null,
  };
}

/** The id that a card goes by now, or went by when it was last in play. */
function idOf(table: Table, { key, id }: Known): string {
  return table.find(key)?.id ?? id;
}

function idsOf(table: Table, keys: readonly string[]): string[] {
  return keys.map((key) => table.find(key)?.id ?? key);
}

function chosenIn(table: Table, { bound: { chosen = [], second = [], third = [] }, faceDown }: Scope): string[] {
  // A card that has gone to a hidden place has no id.
  return [...chosen, ...second, ...third]
    .map((card) => idOf(table, card))
    .concat(faceDown ?? [])
    .filter((id) => id !== '');
}

function decisionView(table: Table): DecisionView | null {
  const decision = decisionOf(table);
  if (!decision) return null;
  return { seat: decision.seat, kind: decision.kind, prompt: decision.kind === 'prompt' ? decision.prompt : null };
}

function attackView(table: Table): AttackView | null {
  const attack = innermost(table.state, 'attack');
  if (!attack) return null;
  const { attacker, defender, mode, dice } = attack;
  const units = combatants(table, attack);
  const least = units && leastToHit(table, units);
  return { attacker: idOf(table, attacker), defender: idOf(table, defender), mode, dice, hitsOn: least };
}

function damageViews(table: Table): DamageView[] {
  const open = openDamage(table.state);
  const pending = table.state.frames.flatMap((frame) => (frame.kind === 'damage' ? frame.pending : []));
  return pending.map((damage) => {
    const { source, target, amount, prevented } = damage;
    return { source: table.ref(source), unit: idOf(table, target), amount, prevented, open: damage === open };
  });
}

function playView(table: Table, viewer: Viewer): PlayView | null {
  const play = innermost(table.state, 'resolution');
  if (!play) return null;
  const { source, origin, ability, arena } = play;
  const text = effectsText(table, play, remainingEffects(play), viewer);
  return { seat: source.seat, ...table.ref(source), origin, ability, chosen: chosenIn(table, play), arena, text };
}

function effectViews(table: Table, viewer: Viewer): EffectView[] {
  const viewOf = (scope: Scope, until: EffectView['until'], text: string): EffectView => ({
    seat: scope.source.seat,
    source: table.ref(scope.source),
    chosen: chosenIn(table, scope),
    until,
    text,
  });
  return [
    ...table.state.lasting.map((effect) =>
      viewOf(effect, effect.until, `${capitalized(ruleText(forReader(effect.rule, effect.source.seat, viewer)))}.`),
    ),
    ...table.state.delayed.map(({ trigger, resolution, repeats, until }) => {
      const later: Effect = {
        kind: 'later',
        trigger,
        effects: [...resolution.effects],
        until,
        ...(repeats && { repeats }),
      };
      return viewOf(resolution, null, effectsText(table, resolution, [later], viewer));
    }),
  ];
}

export function view(table: Table, viewer: Viewer): TcgView {
  const { state } = table;
  const contest = innermost(state, 'contest');
  return {
    phase: phaseOf(state.step),
    step: state.step,
    decision: decisionView(table),
    ready: idsOf(table, innermost(state, 'unit-turn')?.ready ?? []),
    attack: attackView(table),
    pendingDamage: damageViews(table),
    play: playView(table, viewer),
    contest: contest ? { units: idsOf(table, contest.units), bids: contest.bids } : null,
    effects: effectViews(table, viewer),
    locations: table.inPlay().flatMap((card) => (card.presence === 'location' ? locationView(table, card) : [])),
    sides: SEATS.map((seat) => sideView(table, seat, viewer)),
  };
}
