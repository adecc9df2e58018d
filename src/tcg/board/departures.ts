import { type Departure, type InPlay, inArena } from '../model/state.js';
import { pilotsOf } from './attachments.js';
import { grantOf, statOf } from './stats.js';
import type { Draft, Table } from './table.js';
import { waitsForOwnDamage } from './triggers.js';

/* What cards had as they left play, for the abilities that look back at it. */

function departureFor(table: Table, card: InPlay, discarded: boolean): Departure {
  const { key, id, damage, under } = card;
  const stats = table.stats(card);
  const granted = stats.abilities.flatMap((ability, index) => {
    const grantor = grantOf(stats, index)?.grantor;
    return grantor && waitsForOwnDamage(ability) && inArena(card) ? { ability, index, grantor } : [];
  });
  const crew = pilotsOf(table, card).flatMap((pilot) => [pilot, ...pilot.under].map((copy) => copy.id));
  return {
    key,
    id,
    damage,
    under,
    discarded,
    ...(discarded && damage >= 2 * statOf(stats, 'health') && { overwhelmed: true }),
    ...(crew.length > 0 && { crew }),
    ...(granted.length > 0 && { granted }),
  };
}

/** Notes what some cards have, before any of them leaves play. */
export function recordDepartures(draft: Draft, cards: readonly InPlay[], discarded: boolean): void {
  const { thisTurn } = draft.state;
  thisTurn.departures = [...(thisTurn.departures ?? []), ...cards.map((card) => departureFor(draft, card, discarded))];
}
