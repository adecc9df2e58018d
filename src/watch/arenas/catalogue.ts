import type { Server } from '../api/server.js';
import type { Shape } from '../api/shapes.js';

export type Catalogue = ReadonlyMap<string, Shape<'Card'>>;

/** What is printed on every card that a game can hold. A game's state leaves out the text of most. */
export async function readCatalogue(
  server: Server,
  { sets = ['aotc'], cardSets }: Shape<'TcgOptions'>,
): Promise<Catalogue> {
  const cards: Shape<'Card'>[] = [];
  // The beginner line-up is from the first set, whatever the pool.
  const set = [...new Set(['aotc', ...sets])];
  let cursor: string | null = null;
  do {
    const page: Shape<'CardList'> = await server.send('/v1/cards', { query: { set, limit: 1000, cursor } });
    cards.push(...page.cards);
    cursor = page.next;
  } while (cursor !== null);
  const imported = await Promise.all(cardSets.map((id) => server.send<Shape<'CardSet'>>(`/v1/card-sets/${id}`)));
  const byId = (card: Shape<'Card'>): [string, Shape<'Card'>] => [card.id, card];
  // An id that two cards share means the built-in one if its set is in the pool. The other then has its long id.
  return new Map([
    ...cards.map(byId),
    ...imported.flatMap((each) =>
      each.cards.flatMap((card) => [byId(card), byId({ ...card, id: `${card.id}.${each.id}` })]),
    ),
    ...cards.filter((card) => sets.some((id) => id === card.set)).map(byId),
  ]);
}
