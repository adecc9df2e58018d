import type { Card } from '../model/card.js';
import { copyKey, nameKey } from '../model/names.js';
import { SET_IDS } from './catalogue.js';

/* The publisher's tournament list. No game is held to it, so it is no part of a card or of a pool. */

/** A `restricted` card was allowed once in a deck, and a `banned` one not at all. */
export type Restriction = 'restricted' | 'banned';

/** By name, so that each holds for every printing. */
export const RESTRICTIONS: Readonly<Record<string, Restriction>> = {
  'Lost in the Asteroids': 'restricted',
  'Lull in the Fighting': 'restricted',
  'Peace on Naboo': 'restricted',
  'Chewbacca (G)': 'restricted',
  "Han's Promise": 'restricted',
  "Falcon's Needs": 'restricted',
  'Blockade PM': 'restricted',
  'Holoprojection Chamber': 'banned',
  'Kessel System': 'banned',
  Ugnaught: 'banned',
  'Duel of the Fates': 'banned',
};

const BY_KEY = new Map(Object.entries(RESTRICTIONS).map(([name, restriction]) => [copyKey(name), restriction]));

/** A home-made card is on no list, whatever its name. */
export function restrictionOf({ name, set }: Card): Restriction | undefined {
  return SET_IDS.includes(nameKey(set)) ? BY_KEY.get(copyKey(name)) : undefined;
}
