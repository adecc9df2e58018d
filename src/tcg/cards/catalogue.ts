import type { Card } from '../model/card.js';
import type { SetEdition } from '../model/setup.js';
import { ANH } from './anh/index.js';
import { AOTC } from './aotc/index.js';
import { BOY } from './boy/index.js';
import type { BuiltInSet } from './define.js';
import { ESB } from './esb/index.js';
import { JG } from './jg/index.js';
import { PM } from './pm/index.js';
import { RAS } from './ras/index.js';
import { ROTJ } from './rotj/index.js';
import { ROTS } from './rots/index.js';
import { SR } from './sr/index.js';

/** In the order of their release. */
const BUILT_IN_SETS: readonly BuiltInSet[] = [AOTC, SR, ANH, BOY, JG, ESB, RAS, PM, ROTJ, ROTS];

export const SET_IDS: readonly string[] = BUILT_IN_SETS.map(({ id }) => id);

/** The only set of the first release. A request that needs no other gets this one alone, and so means what it did then. */
export const FIRST_SETS: readonly string[] = [AOTC.id];

function setsNamed(ids: readonly string[]): BuiltInSet[] {
  return BUILT_IN_SETS.filter(({ id }) => ids.includes(id));
}

export function latestEditions(ids: readonly string[]): SetEdition[] {
  return setsNamed(ids).map(({ id, errata }) => ({ set: id, edition: errata.length + 1 }));
}

/** Undefined for a set or an edition that only a later release has. */
export function cardsOfEdition({ set, edition }: SetEdition, sets = BUILT_IN_SETS): Card[] | undefined {
  const { cards, errata = [] } = sets.find(({ id }) => id === set) ?? {};
  if (edition > errata.length + 1) return undefined;
  const corrected = new Map(
    errata.slice(0, edition - 1).flatMap((list) => list.map((card) => [card.id, card] as const)),
  );
  return cards?.map((card) => corrected.get(card.id) ?? card);
}

/** The cards of some sets as they are now, by set and number. */
export function cardsOfSets(ids: readonly string[]): Card[] {
  return latestEditions(ids).flatMap((edition) => cardsOfEdition(edition) ?? []);
}

/** Every name that those cards go by, exactly as written: their own, and their promos'. A reprint repeats a name. */
export function namesInSets(ids: readonly string[]): [name: string, card: Card][] {
  const promos = setsNamed(ids).flatMap((set) => Object.entries(set.promos));
  return cardsOfSets(ids).flatMap((card) => {
    const names = promos.filter(([, id]) => id === card.id).map(([name]) => name);
    return [card.name, ...names].map((name): [string, Card] => [name, card]);
  });
}

export const CATALOGUE: readonly Card[] = cardsOfSets(SET_IDS);
/** A name that several sets have means its earliest printing, as it does in a deck list. */
export const CARDS_BY_NAME: ReadonlyMap<string, Card> = new Map(namesInSets(SET_IDS).reverse());

const BY_ID: ReadonlyMap<string, Card> = new Map(CATALOGUE.map((card) => [card.id, card]));

export function builtInCard(id: string): Card | undefined {
  return BY_ID.get(id);
}
