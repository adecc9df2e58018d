import { type ProposedDiscard, schedule } from '../model/frames.js';
import { type InPlay, inArena, known, SEATS } from '../model/state.js';
import { pilotsOf } from './attachments.js';
import { recordDepartures } from './departures.js';
import { addTo, discardCopies } from './piles.js';
import { statOf } from './stats.js';
import type { Draft, Table } from './table.js';
import { type Happening, replacementFor, trigger } from './triggers.js';
import { takeOutOfPlay } from './units.js';

/* A discard from play is proposed, may be replaced, is applied, and then triggers. */

export function happeningOf(table: Table, { key, by }: ProposedDiscard): Happening | undefined {
  const subject = table.find(key);
  return subject && { on: 'discarded', subject, others: by };
}

/** A stack leaves play as a whole, for its owner's pile. */
function leavePlay(draft: Draft, card: InPlay): void {
  const { seat, owner } = card;
  takeOutOfPlay(draft, card);
  if (card.presence !== 'unit') {
    discardCopies(draft, owner, [card, ...card.under]);
    return;
  }
  addTo(draft, owner, 'discard', [card, ...card.under]);
  draft.tell({ type: 'unit-discarded', seat, unit: draft.ref(card), from: card.zone });
  const { thisTurn } = draft.state;
  if (inArena(card)) thisTurn.losses = [...thisTurn.losses, { seat, arena: card.zone }];
}

/** Abilities trigger first, while the cards still have what they had in play. */
export function applyDiscards(draft: Draft, proposed: readonly ProposedDiscard[]): void {
  const leaving = proposed.flatMap(({ key }) => draft.find(key) ?? []);
  for (const each of proposed) {
    const happening = happeningOf(draft, each);
    if (happening) trigger(draft, happening, leaving);
  }
  recordDepartures(draft, leaving, true);
  for (const card of leaving) leavePlay(draft, card);
}

/** Discards cards together, each with its pilots. If a replacement or a play could step in, a frame sees it through. */
export function discardFromPlay(
  draft: Draft,
  cards: readonly InPlay[],
  { struckBy, cause }: { struckBy?: Draft['struckBy']; cause?: ProposedDiscard['cause'] } = {},
): void {
  const proposed = cards.flatMap((card): ProposedDiscard[] => [
    { key: card.key, by: struckBy?.get(card.key) ?? [], used: [], ...(cause && { cause }) },
    ...pilotsOf(draft, card)
      .filter((pilot) => !cards.includes(pilot))
      .map(({ key }) => ({ key, by: [known(card)], used: [] })),
  ]);
  const isContested = proposed.some((each) => {
    const happening = happeningOf(draft, each);
    return happening && each.cause !== 'uniqueness' && replacementFor(draft, happening, []);
  });
  const mightRescue =
    !!struckBy?.size && SEATS.some((seat) => draft.pool.builtIn.battleCards(seat, 'rescue').length > 0);
  if (isContested || mightRescue)
    schedule(draft.state, { kind: 'discard', proposed, ...(mightRescue && { rescue: 'due' }) });
  else applyDiscards(draft, proposed);
}

export function isDestroyed(table: Table, card: InPlay, moreDamage = 0): boolean {
  const damage = card.damage + moreDamage;
  return damage > 0 && damage >= statOf(table.stats(card), 'health');
}

/** Discards every card whose counters have reached its health, and says whether there was one. */
export function discardDestroyed(draft: Draft): boolean {
  const destroyed = draft.inPlay().filter((card) => isDestroyed(draft, card));
  if (destroyed.length > 0) discardFromPlay(draft, destroyed, { struckBy: draft.struckBy });
  draft.struckBy.clear();
  return destroyed.length > 0;
}
