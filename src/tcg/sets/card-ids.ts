import { nameKey, withoutPrinting } from '../model/names.js';
import type { Draft } from './card-row.js';
import type { PrintedCard } from './card-set.js';

const SET_LENGTH = 24;
const SLUG_LENGTH = 60;

/** An id is a set and a number. For a card with no number, or one that belongs to another, its name stands in. */
export function withIds(drafts: readonly Draft[]): PrintedCard[] {
  const owners = numberOwners(drafts);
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
  return drafts.map((draft) => {
    const numbered = numberedId(draft);
    if (numbered && owners.get(numbered) === draft) return { id: numbered, ...draft };
    return { id: unique(`${setSlug(draft)}-${slug(draft.name, SLUG_LENGTH) || 'card'}`), ...draft, number: null };
  });
}

/** A number that cards share belongs to the one that is no special printing, or else to none. */
function numberOwners(drafts: readonly Draft[]): Map<string, Draft | undefined> {
  const sharers = new Map<string, Draft[]>();
  for (const draft of drafts) {
    const id = numberedId(draft);
    if (id && !sharers.get(id)?.push(draft)) sharers.set(id, [draft]);
  }
  const owners = new Map<string, Draft | undefined>();
  for (const [id, all] of sharers) {
    const claimants = all.length > 1 ? all.filter(({ name }) => withoutPrinting(name) === name) : all;
    owners.set(id, claimants.length === 1 ? claimants[0] : undefined);
  }
  return owners;
}

function numberedId(draft: Draft): string | undefined {
  return draft.number === null ? undefined : `${setSlug(draft)}-${draft.number}`;
}

function setSlug({ set }: Draft): string {
  return slug(set, SET_LENGTH) || 'set';
}

function slug(text: string, length: number): string {
  return (
    nameKey(text)
      .slice(0, length)
      .match(/[a-z\d]+/g) ?? []
  ).join('-');
}
