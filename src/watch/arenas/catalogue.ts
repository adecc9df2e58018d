import type { Client } from '../api/client.js';
import type { Shape } from '../api/shapes.js';

export type Catalogue = ReadonlyMap<string, Shape<'Card'>>;

/** What is printed on every card that a game can hold. A game's state leaves out the text of most. */
export async function readCatalogue(client: Client, cardSets: string[]): Promise<Catalogue> {
  const cards: Shape<'Card'>[] = [];
  let cursor: string | null = null;
  do {
    const page: Shape<'CardList'> = await client.get('/v1/cards', { limit: 1000, cursor });
    cards.push(...page.cards);
    cursor = page.next;
  } while (cursor !== null);
  const sets = await Promise.all(cardSets.map((id) => client.get<Shape<'CardSet'>>(`/v1/card-sets/${id}`)));
  return new Map([...cards, ...sets.flatMap((set) => set.cards)].map((card) => [card.id, card]));
}
