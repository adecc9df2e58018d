import { jsonBytes } from '../../engine/json.js';
import { listed } from '../../engine/prose.js';
import { refuse } from '../../engine/refusal.js';
import type { CardSets } from '../../engine/ruleset.js';
import { orThrow } from '../../http/problems.js';
import { inOrder } from '../../tcg/admission.js';
import { SET_IDS } from '../../tcg/cards/catalogue.js';
import { type CardIndex, indexOfBuiltIn, indexOfSet, setIdIn } from '../../tcg/decks/card-index.js';
import { nameKey } from '../../tcg/model/names.js';
import { isSetId } from '../../tcg/sets/card-set.js';
import { findCards, type Search } from '../card-search.js';
import { cardView } from '../card-view.js';
import { storedSet } from './stored-sets.js';

/** The built-in sets among `sets`, and then each imported one. With none named, every built-in set. */
function indexesOf(found: CardSets, sets: readonly string[]): CardIndex[] {
  const wanted = sets.length > 0 ? [...new Set(sets)] : SET_IDS;
  const builtIn = wanted.filter((set) => !isSetId(set)).map(nameKey);
  if (builtIn.some((set) => !SET_IDS.includes(set))) {
    const known = listed(SET_IDS.map((id) => `\`${id}\``));
    throw refuse('not-found', `There is no such set. Give the id of an imported one, or what is built in: ${known}.`);
  }
  return [
    ...(builtIn.length > 0 ? [indexOfBuiltIn(inOrder(builtIn))] : []),
    ...wanted.filter(isSetId).map((id) => indexOfSet(storedSet(found, id))),
  ];
}

export function listCards(
  { sets, search, limit }: { sets: string[]; search: Search; limit: number },
  found: CardSets,
): { json: Uint8Array } {
  const page = orThrow(findCards(indexesOf(found, sets), search, limit + 1));
  const cards = page.slice(0, limit).map(({ card, id }) => cardView(card, id));
  return { json: jsonBytes({ cards, next: page[limit]?.id ?? null }) };
}

export function showCard({ id, sets }: { id: string; sets: string[] }, found: CardSets): object {
  const [inQuery] = indexesOf(found, sets);
  const ownSet = setIdIn(id);
  const card = (ownSet === undefined ? inQuery : indexOfSet(storedSet(found, ownSet)))?.card(id);
  if (card) return cardView(card, id);
  throw refuse('not-found', 'No card has that id. Search /v1/cards, or give an imported card’s set as `?set=ID`.');
}
