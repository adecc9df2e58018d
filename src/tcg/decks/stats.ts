import Type, { type Static } from 'typebox';
import { closed, named } from '../../engine/schema.js';
import { CARD_TYPES } from '../model/card.js';
import { type Slot, sizeOf, unitTypesOf } from './construction.js';

export const DeckStats = named('DeckStats', 'The deck’s make-up. Cards that were not found are left out.', {
  cardsByType: closed(Object.fromEntries(CARD_TYPES.map((type) => [type, Type.Integer()])), {
    description: 'Each card counts once, so a dual-arena unit is under `dual-arena` alone.',
  }),
  unitsByCost: Type.Array(
    named('UnitsOfCost', 'The units of one build cost.', { cost: Type.Integer(), count: Type.Integer() }),
    { description: 'The costs that the deck has, lowest first. A `*` counts as 0.' },
  ),
});
export type DeckStats = Static<typeof DeckStats>;

export function statsOf(slots: readonly Slot[]): DeckStats {
  const byType = CARD_TYPES.map((type) => [type, sizeOf(slots.filter(({ card }) => card.type === type))]);
  const byCost = new Map<number, number>();
  for (const { card, count } of slots) {
    const cost = card.cost ?? 0;
    if (unitTypesOf(card).length > 0) byCost.set(cost, (byCost.get(cost) ?? 0) + count);
  }
  return {
    cardsByType: Object.fromEntries(byType),
    unitsByCost: [...byCost].sort(([one], [other]) => one - other).map(([cost, count]) => ({ cost, count })),
  };
}
