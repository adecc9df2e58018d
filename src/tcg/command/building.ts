import { counted } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import { secret } from '../../engine/secret.js';
import { countersNeeded, rulesInForce } from '../abilities/in-force.js';
import { beginPlay, judgeCondition, playOf } from '../abilities/plays.js';
import { seatOf } from '../abilities/selection.js';
import { isUnit } from '../cards/card.js';
import { type ActionOf, noSuchCard, refuseAction, type TcgAction, type TcgRefusal } from '../contract/actions.js';
import type { TcgEvent } from '../contract/events.js';
import type { Verdict } from '../flow/decision.js';
import { type Game, refOf, tell } from '../game.js';
import { type Copy, cardOf, type FaceDown, sideOf, type TcgState, withId } from '../state.js';
import { faceOf, removeFromHand } from '../zones/cards.js';
import { lackOfBuildPoints } from '../zones/resources.js';

function addCounters(game: Game, seat: Seat, faceDown: FaceDown, added: number, started: boolean): void {
  sideOf(game.state, seat).buildPoints -= added;
  faceDown.counters += added;
  const { id, counters, shown } = faceDown;
  const cover: TcgEvent = { type: 'card-built', seat, id, face: null, started, added, counters };
  const fact = { ...cover, face: faceOf(game.state, faceDown.card) };
  tell(game, shown ? fact : secret<TcgEvent>([seat], fact, cover));
}

function startCard(game: Game, seat: Seat, copy: Copy, counters: number): void {
  // An opponent who has looked at the hand knows the old id.
  const faceDown = { id: game.chance.id(), card: copy.card, counters: 0, shown: false };
  removeFromHand(game.state, seat, [copy]);
  sideOf(game.state, seat).building.push(faceDown);
  addCounters(game, seat, faceDown, counters, true);
  game.cover = { type: 'build', id: faceDown.id, counters };
}

function whyNotBuilt(state: TcgState, copy: Copy): TcgRefusal | null {
  const card = cardOf(state, copy);
  if (isUnit(card) || card.type === 'mission') return null;
  return card.type === 'battle'
    ? refuseAction('wrong-card-type', `${card.name} is a Battle card, which is never built. Play it in battle.`)
    : refuseAction('unplayable-card', `${card.name} is of a type that the rules cannot run. It stays in your hand.`);
}

export function judgeBuild(state: TcgState, seat: Seat, { id, counters }: ActionOf<'build'>): Verdict {
  const { hand, building } = sideOf(state, seat);
  const faceDown = withId(building, id);
  const copy = faceDown ?? withId(hand, id);
  if (!copy) return noSuchCard('a card in your hand or face down in your build zone');
  const refusal = whyNotBuilt(state, copy) ?? lackOfBuildPoints(state, seat, counters);
  if (refusal) return refusal;
  if (counters === 0 && (faceDown || countersNeeded(state, cardOf(state, copy)) > 0)) {
    return refuseAction('counters-required', 'Add at least 1 counter. Only a card that costs 0 starts with none.');
  }
  return (game) =>
    faceDown ? addCounters(game, seat, faceDown, counters, false) : startCard(game, seat, copy, counters);
}

export function buildCandidates(state: TcgState, seat: Seat): TcgAction[] {
  const { hand, building, buildPoints } = sideOf(state, seat);
  const candidates: TcgAction[] = [];
  for (const copy of [...building, ...hand]) {
    if (whyNotBuilt(state, copy)) continue;
    for (let counters = 0; counters <= buildPoints; counters++)
      candidates.push({ type: 'build', id: copy.id, counters });
  }
  return candidates;
}

export function lackOfCounters(name: string, { counters }: FaceDown, needed: number): TcgRefusal | null {
  if (counters >= needed) return null;
  return refuseAction(
    'not-enough-counters',
    `${name} needs ${counted(needed, 'counter')}, and has ${counters}. Build on.`,
  );
}

export function turnUp(state: TcgState, seat: Seat, faceDown: FaceDown): void {
  const side = sideOf(state, seat);
  side.building = side.building.filter((other) => other !== faceDown);
}

/** A Mission may be completed even when some or all of it would do nothing. */
export function judgeMission(state: TcgState, seat: Seat, faceDown: FaceDown): Verdict {
  const card = cardOf(state, faceDown);
  if (card.type !== 'mission') return refuseAction('wrong-card-type', `${card.name} is a unit. Use \`deploy\`.`);
  const play = playOf(card, { id: faceDown.id, card: faceDown.card, seat });
  return (
    lackOfCounters(card.name, faceDown, countersNeeded(state, card)) ??
    judgeCondition(state, play) ??
    ((game) => {
      turnUp(state, seat, faceDown);
      beginPlay(game, play, 0);
    })
  );
}

/** Shows the face-down cards of a player who must build face up. Once seen, they stay known. */
export function showBuilding(game: Game): void {
  const { state } = game;
  if (state.sides.every(({ building }) => building.every(({ shown }) => shown))) return;
  for (const scope of rulesInForce(state)) {
    if (scope.rule.kind !== 'build-face-up') continue;
    const seat = seatOf(scope, scope.rule.player);
    const hidden = sideOf(state, seat).building.filter(({ shown }) => !shown);
    for (const faceDown of hidden) faceDown.shown = true;
    if (hidden.length > 0)
      tell(game, { type: 'building-shown', seat, cards: hidden.map((copy) => refOf(state, copy)) });
  }
}
