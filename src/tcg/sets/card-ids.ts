import { nameKey, withoutPrinting } from '../model/names.js';
import type { CardRow } from './card-row.js';
import type { PrintedCard } from './card-set.js';

const SET_LENGTH = 24;
const SLUG_LENGTH = 60;

/** An id is a set and a number. For a card with no number, or one that belongs to another, its name stands in. */
export function withIds(cardRows: readonly CardRow[]): PrintedCard[] {
  const owners = numberOwners(cardRows);
  const taken = new Set(owners.keys());
  const repeats = new Map<string, number>();
  const unique = (stem: string): string => {
    let id = stem;
    while (taken.has(id)) {
      const repeat = (repeats.get(stem) ?? 1) + 1;
      repeats.set(stem, repeat);
      id = `${stem}-${repeat}`;
    }
    taken.add(id);
    return id;
  };
  return cardRows.map((cardRow) => {
    const numbered = numberedId(cardRow);
    if (numbered && owners.get(numbered) === cardRow) return { id: numbered, ...cardRow };
    return { id: unique(`${setSlug(cardRow)}-${slug(cardRow.name, SLUG_LENGTH) || 'card'}`), ...cardRow, number: null };
  });
}

/** A number that cards share belongs to the one that is no special printing, or else to none. */
function numberOwners(cardRows: readonly CardRow[]): Map<string, CardRow | undefined> {
  const sharers = new Map<string, CardRow[]>();
  for (const cardRow of cardRows) {
    const id = numberedId(cardRow);
    if (id && !sharers.get(id)?.push(cardRow)) sharers.set(id, [cardRow]);
  }
  const owners = new Map<string, CardRow | undefined>();
  for (const [id, all] of sharers) {
    const claimants = all.length > 1 ? all.filter(({ name }) => withoutPrinting(name) === name) : all;
    owners.set(id, claimants.length === 1 ? claimants[0] : undefined);
  }
  return owners;
}

function numberedId(cardRow: CardRow): string | undefined {
  return cardRow.number === null ? undefined : `${setSlug(cardRow)}-${cardRow.number}`;
}

function setSlug({ set }: CardRow): string {
  return slug(set, SET_LENGTH) || 'set';
}

function slug(text: string, length: number): string {
  return (
    nameKey(text)
      .slice(0, length)
      .match(/[a-z\d]+/g) ?? []
  ).join('-');
}
