import { AOTC, AOTC_PROMOS } from './aotc/index.js';
import type { Card } from './card.js';

/** Every built-in card, by set and number. */
export const CATALOGUE: readonly Card[] = AOTC;

const BY_ID: ReadonlyMap<string, Card> = new Map(CATALOGUE.map((card) => [card.id, card]));

export function builtInCard(id: string): Card | undefined {
  return BY_ID.get(id);
}

/** Every name that a built-in card goes by, exactly as written: its own, and those of its promos. */
export const CARDS_BY_NAME: ReadonlyMap<string, Card> = new Map(
  CATALOGUE.flatMap((card) => {
    const promos = Object.keys(AOTC_PROMOS).filter((name) => AOTC_PROMOS[name] === card.id);
    return [card.name, ...promos].map((name): [string, Card] => [name, card]);
  }),
);
