import { counted } from '../../../engine/prose.js';
import type { Seat } from '../../../engine/seat.js';
import { type Judgement, noSuchCard, type Objection, object, priced } from '../../board/decision.js';
import { tellBuilt } from '../../board/moving.js';
import { removeFrom, withNewId } from '../../board/piles.js';
import { countersNeeded } from '../../board/prices.js';
import { lackOfBuildPoints } from '../../board/resources.js';
import type { Draft, Table } from '../../board/table.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { type Card, isInert } from '../../model/card.js';
import { type Copy, type FaceDown, withId } from '../../model/state.js';

function addCounters(draft: Draft, seat: Seat, faceDown: FaceDown, added: number, started: boolean): void {
  draft.side(seat).buildPoints -= added;
  faceDown.counters += added;
  tellBuilt(draft, seat, faceDown, added, started);
}

function startCard(draft: Draft, seat: Seat, copy: Copy, counters: number): void {
  // An opponent who has looked at the hand knows the old id.
  const faceDown = { ...withNewId(draft, copy), counters: 0, shown: false };
  removeFrom(draft, seat, 'hand', [copy]);
  draft.side(seat).building.push(faceDown);
  addCounters(draft, seat, faceDown, counters, true);
  draft.cover = { type: 'build', id: faceDown.id, counters };
}

export function whyNotBuilt(card: Card): Objection | null {
  if (card.type === 'battle') {
    return object('wrong-card-type', () => `${card.name} is a Battle card, which is never built. Play it in battle.`);
  }
  if (!isInert(card)) return null;
  return object('unplayable-card', () => `${card.name} is of a type that the rules cannot run. It stays in your hand.`);
}

/** @param reserve The build points that may not be spent now. */
export function judgeBuild(table: Table, seat: Seat, { id, counters }: ActionOf<'build'>, reserve = 0): Judgement {
  const { hand, building } = table.side(seat);
  const faceDown = withId(building, id);
  const copy = faceDown ?? withId(hand, id);
  if (!copy) return noSuchCard('a card in your hand or face down in your build zone');
  const objection = whyNotBuilt(table.card(copy)) ?? lackOfBuildPoints(table, seat, counters, reserve);
  if (objection) return objection;
  if (counters === 0 && (faceDown || countersNeeded(table, seat, table.card(copy)) > 0)) {
    return object('counters-required', () => 'Add at least 1 counter. Only a card that costs 0 starts with none.');
  }
  return priced(
    () => ({ buildPoints: counters }),
    (draft) =>
      faceDown ? addCounters(draft, seat, faceDown, counters, false) : startCard(draft, seat, copy, counters),
  );
}

export function buildCandidates(table: Table, seat: Seat): TcgAction[] {
  const { hand, building, buildPoints } = table.side(seat);
  const candidates: TcgAction[] = [];
  for (const copy of [...building, ...hand]) {
    if (whyNotBuilt(table.card(copy))) continue;
    for (let counters = 0; counters <= buildPoints; counters++)
      candidates.push({ type: 'build', id: copy.id, counters });
  }
  return candidates;
}

export function lackOfCounters(name: string, { counters }: FaceDown, needed: number): Objection | null {
  if (counters >= needed) return null;
  return object(
    'not-enough-counters',
    () => `${name} needs ${counted(needed, 'counter')}, and has ${counters}. Build on.`,
  );
}
