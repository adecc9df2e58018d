import type { Seat } from '../../../engine/seat.js';
import { objectToEntry } from '../../board/bans.js';
import { type Judgement, Objection, object, priced } from '../../board/decision.js';
import { takeFromBuilding } from '../../board/deploying.js';
import { discardFromPlay } from '../../board/discarding.js';
import { countersNeeded } from '../../board/prices.js';
import type { Draft, Table } from '../../board/table.js';
import { trigger } from '../../board/triggers.js';
import { putIntoPlay } from '../../board/units.js';
import { playsOf } from '../../effects/battle-cards.js';
import { announce, objectToTerms, playOfCard, priceOfPlay, printedForce } from '../../effects/plays.js';
import type { ActionOf, TcgAction } from '../../model/actions.js';
import { type Arena, arenasOf, isUnit } from '../../model/card.js';
import type { Copy, FaceDown } from '../../model/state.js';
import { findArena } from '../placing.js';
import { lackOfCounters, whyNotBuilt } from './building.js';

/* Completing a Mission, a Location or Equipment. */

/** An arena holds one Location in all, so a new one discards the old. */
function placeLocation(draft: Draft, seat: Seat, copy: Copy, arena: Arena): void {
  const old = draft.inPlay().filter(({ presence, zone }) => presence === 'location' && zone === arena);
  if (old.length > 0) discardFromPlay(draft, old, { cause: 'uniqueness' });
  const location = putIntoPlay(draft, seat, copy, 'location', arena);
  draft.tell({ type: 'location-placed', seat, card: draft.ref(copy), arena });
  trigger(draft, { on: 'deployed', subject: location });
}

function readyEquipment(draft: Draft, seat: Seat, copy: Copy): void {
  putIntoPlay(draft, seat, copy, 'equipment', 'build');
  draft.tell({ type: 'equipment-completed', seat, card: draft.ref(copy) });
}

function judgeArrival(table: Table, seat: Seat, faceDown: FaceDown, { to, enhance }: ActionOf<'play-card'>): Judgement {
  const card = table.card(faceDown);
  const play = playOfCard(table, seat, faceDown, enhance);
  if (play instanceof Objection) return play;
  const { cost } = play.ability;
  const lack = lackOfCounters(card.name, faceDown, countersNeeded(table, seat, card) + (cost.counters ?? 0));
  if (lack) return lack;
  if (card.type === 'location') {
    const arena = findArena(card, to);
    if (arena instanceof Objection) return arena;
    return (
      objectToEntry(table, seat, card, 'deploying', arena) ?? ((draft) => placeLocation(draft, seat, faceDown, arena))
    );
  }
  if (to) return object('wrong-zone', () => `${card.name} is no Location. Leave out \`to\`.`);
  if (card.type === 'equipment') return (draft) => readyEquipment(draft, seat, faceDown);
  // A Mission may be completed even when some or all of it would do nothing.
  const force = printedForce(table, play);
  return (
    objectToTerms(table, play, force) ??
    priced(
      () => priceOfPlay(play, force),
      (draft) => announce(draft, play, force, { numbers: { counters: faceDown.counters } }),
    )
  );
}

export function judgeCompletion(
  table: Table,
  seat: Seat,
  faceDown: FaceDown,
  action: ActionOf<'play-card'>,
): Judgement {
  const card = table.card(faceDown);
  if (isUnit(card)) return object('wrong-card-type', () => `${card.name} is a unit. Use \`deploy\`.`);
  // An effect can put any card face down.
  const arrive = whyNotBuilt(card) ?? judgeArrival(table, seat, faceDown, action);
  if (arrive instanceof Objection) return arrive;
  return priced(arrive.price, (draft) => {
    takeFromBuilding(draft, seat, faceDown);
    arrive(draft);
  });
}

export function completionCandidates(table: Table, seat: Seat): TcgAction[] {
  return table.side(seat).building.flatMap(({ id, card: cardId }): TcgAction[] => {
    const card = table.pool.card(cardId);
    return card.type === 'location' ? arenasOf(card).map((to) => ({ type: 'play-card', id, to })) : playsOf(card, id);
  });
}
