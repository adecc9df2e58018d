import t, { type Test } from 'tap';
import { cardsOfSets } from '../../../src/tcg/cards/catalogue.js';
import type { Card, CardType } from '../../../src/tcg/model/card.js';

export type CardTest = (t: Test, name: string) => void;

function hasMoreThanKeywords({ abilities }: Card): boolean {
  return abilities.some((ability) => ability.kind !== 'keyword' && !('shorthand' in ability));
}

/** Runs a scene for each card, and fails if one of these cards of the set has more than keywords and no scene. */
export function eachCard(set: string, which: (card: Card) => boolean, scenes: Record<string, CardTest>): void {
  for (const [name, play] of Object.entries(scenes)) t.test(name, async (t) => play(t, name));
  t.test('no card is left without a scene', async (t) => {
    const unplayed = cardsOfSets([set]).filter(
      (card) => which(card) && hasMoreThanKeywords(card) && !(card.name in scenes),
    );
    t.ok(cardsOfSets([set]).some(which), 'there are such cards');
    t.same(
      unplayed.map(({ name }) => name),
      [],
    );
  });
}

export function ofType(...types: CardType[]): (card: Card) => boolean {
  return ({ type }) => types.includes(type);
}
