import { type Card, identityOf, namesKind } from '../model/card.js';
import type { FaceFilter } from '../model/selectors.js';

/** Every rule that names a unit asks this of every unit, and the names are the vocabulary's, so they are few. */
const identities = new Map<string, string>();

function isNamed({ unique }: Card, named: string): boolean {
  if (!identities.has(named)) identities.set(named, identityOf(named));
  return unique?.identity === identities.get(named);
}

export function asksOfFace({ side, kinds, allKinds, notKinds, named, titled, unique }: FaceFilter): boolean {
  return (kinds ?? allKinds ?? notKinds ?? side ?? named ?? titled ?? unique) !== undefined;
}

export function fitsFace(card: Card, subtypes: readonly string[], filter: FaceFilter): boolean {
  const { side, kinds, allKinds, notKinds, named, titled, unique } = filter;
  return (
    (!side || card.side === side) &&
    (!kinds || kinds.some((kind) => namesKind(subtypes, kind))) &&
    (!allKinds || allKinds.every((kind) => namesKind(subtypes, kind))) &&
    !notKinds?.some((kind) => namesKind(subtypes, kind)) &&
    (!named || isNamed(card, named)) &&
    (!titled || card.name === titled) &&
    (unique === undefined || unique === (card.unique !== null))
  );
}
