import { LRUCache } from 'lru-cache';
import type { Ability } from '../model/ability.js';
import type { Card } from '../model/card.js';
import { Pool, PublicCards } from '../model/pool.js';
import type { SetEdition, Setup, StoredAbility, StoredCard } from '../model/setup.js';
import { keywordAbility } from '../vocabulary/keywords.js';
import { cardsOfEdition } from './catalogue.js';

/* From what a game stores of its cards to the pool that it is played with, and back. */

/** What a game has that was set up before there were pools. */
const FIRST_POOL: readonly SetEdition[] = [{ set: 'aotc', edition: 1 }];

/** Games with the same sets share all that is worked out about them. */
const shared = new LRUCache<string, PublicCards>({ max: 64 });

function publicCardsOf(editions: readonly SetEdition[]): PublicCards | null {
  const name = editions.map(({ set, edition }) => `${set}@${edition}`).join();
  if (!shared.has(name)) {
    const sets = editions.map((edition) => cardsOfEdition(edition));
    if (!sets.every((cards) => cards !== undefined)) return null;
    shared.set(name, new PublicCards(sets.flat()));
  }
  return shared.get(name) ?? null;
}

function storedAbility(ability: Ability): StoredAbility {
  if (ability.kind === 'keyword') return ability;
  const { shorthand, cost } = ability.kind === 'activated' ? ability : {};
  if (typeof shorthand?.value !== 'number' || typeof cost?.force !== 'number') {
    throw new TypeError('A set file gives only keywords, with a price in Force or a tap.');
  }
  const price = { force: cost.force, ...(cost.tap && { tap: true }) };
  return { kind: 'activated', shorthand: { keyword: shorthand.keyword, value: shorthand.value }, cost: price };
}

export function storedCard(card: Card): StoredCard {
  return { ...card, abilities: card.abilities.map(storedAbility) };
}

function restoredAbility(stored: StoredAbility): Ability[] {
  if (stored.kind === 'keyword') return [stored];
  const { shorthand, cost } = stored;
  const ability = keywordAbility(shorthand.keyword, shorthand.value, {
    force: cost.force ?? 0,
    ...(cost.tap && { tap: true }),
  });
  return ability ? [ability] : [];
}

/** Null if the game has a set or an edition that only a later release knows. */
export function poolOf({ pool, imported }: Pick<Setup, 'pool' | 'imported'>): Pool | null {
  const builtIn = publicCardsOf(pool ?? FIRST_POOL);
  const cards = imported.map((card): Card => ({ ...card, abilities: card.abilities.flatMap(restoredAbility) }));
  return builtIn && new Pool(builtIn, cards, pool === undefined);
}
