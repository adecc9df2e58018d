import { arenaFor } from '../board/facts.js';
import { type Journey, type Landing, moveCards, staysHidden } from '../board/moving.js';
import { amountOf } from '../board/selection.js';
import type { Draft, Table } from '../board/table.js';
import { trigger } from '../board/triggers.js';
import type { Delivery, Destination } from '../model/effect.js';
import type { Resolution } from '../model/frames.js';
import { type Copy, knownCopy } from '../model/state.js';

/* Sending cards that a play has taken out of a pile on their way. */

export function landingOf(table: Table, play: Resolution, to: Exclude<Destination, 'revealed'>): Landing {
  return typeof to === 'object' ? { ...to, buildCounters: Math.max(0, amountOf(table, play, to.buildCounters)) } : to;
}

export function deliver(
  draft: Draft,
  play: Resolution,
  cards: readonly Copy[],
  { seat, from, seenBy }: Pick<Journey, 'seat' | 'from' | 'seenBy'>,
  effect: Delivery & { to: Exclude<Destination, 'revealed'> },
): void {
  const to = landingOf(draft, play, effect.to);
  const into = effect.into ? arenaFor(draft, play, effect.into) : null;
  moveCards(draft, cards, { seat, from, to, seenBy, into, keeper: play.source.key });
  if (to === 'aside') play.aside = [...play.aside, ...cards.map(({ id }) => id)];
  if (effect.as) {
    // Nobody may follow a card into a hidden place, and one that goes face down has a new id.
    const isHidden = staysHidden(to);
    const open = isHidden && seenBy !== null ? [] : cards;
    play.bound = {
      ...play.bound,
      [effect.as]: open.map(({ id, card }) =>
        knownCopy({ id: isHidden || typeof to === 'object' ? '' : id, card }, seat),
      ),
    };
  }
  for (const copy of from === 'hand' && to === 'discard' ? cards : []) {
    trigger(draft, { on: 'discarded-from-hand', seat: play.source.seat, subject: knownCopy(copy, seat) });
  }
}
