import { memoized } from '../../engine/memo.js';
import type { Ability } from './ability.js';

/** In the order in which their battles are fought. Each is also a type of unit. */
export const ARENAS = ['space', 'ground', 'character'] as const;
export type Arena = (typeof ARENAS)[number];

export const CARD_TYPES = [...ARENAS, 'battle', 'mission', 'location', 'equipment', 'dual-arena', 'unknown'] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** Seat 0 plays the first, and seat 1 the second. */
export const SIDES = ['dark', 'light'] as const;
export type Side = (typeof SIDES)[number];

export const CARD_SIDES = [...SIDES, 'neutral'] as const;
export type CardSide = (typeof CARD_SIDES)[number];

export interface Uniqueness {
  /** Who or what the card is. Cards of one identity stack, and contest each other. */
  identity: string;
  /** The version letter. */
  version: string;
}

/** What is printed on a card, as plain JSON. */
export interface Card {
  /** Its set and number, as in `aotc-130`. */
  id: string;
  set: string;
  number?: number;
  /** As players write it, version letter included. */
  name: string;
  side: CardSide;
  type: CardType;
  /** Where a `dual-arena` unit or a Location may go, or the types of unit that Equipment fits. */
  arenas?: Arena[];
  /** The rest of the type line, a word each. */
  subtypes: string[];
  /** Null where the card has no such number, or a `*`. Null counts as 0, but a unit has at least 1 health. */
  cost: number | null;
  speed: number | null;
  power: number | null;
  health: number | null;
  unique: Uniqueness | null;
  abilities: Ability[];
  /** What an imported card says that the rules do not run. */
  unenforced: string[];
}

/** Names that the game treats as one person, each with that person's identity. */
const ALIASES: ReadonlyMap<string, string> = new Map([
  ['queen amidala', 'padme amidala'],
  ['beru whitesun', 'beru lars'],
  ['princess leia', 'leia organa'],
]);

/** Starts the first `unenforced` line of a card whose very type is not run. */
export const UNENFORCED_TYPE = 'Type: ';

const VERSION = /\s\(([A-Z]{1,2}\d?)\)/;

export function isArena(place: string): place is Arena {
  return place === 'space' || place === 'ground' || place === 'character';
}

/** The arenas that the type line names. */
export function arenasOf({ type, arenas = [] }: Card): readonly Arena[] {
  return isArena(type) ? [type] : arenas;
}

/** An imported card of a type that set files do not bring into play. It stays in the hand. */
export function isInert({ type, unenforced }: Card): boolean {
  return (
    !isArena(type) && type !== 'mission' && type !== 'battle' && unenforced[0]?.startsWith(UNENFORCED_TYPE) === true
  );
}

export function isUnit(card: Card): boolean {
  return isArena(card.type) || (card.type === 'dual-arena' && !isInert(card));
}

/** Whether a type line names a kind, which may be several words, such as `Bounty Hunter`. */
export function namesKind(subtypes: readonly string[], kind: string): boolean {
  if (!kind.includes(' ')) return subtypes.includes(kind);
  return subtypes.some((word) => kind.startsWith(word)) && ` ${subtypes.join(' ')} `.includes(` ${kind} `);
}

/** The type line, and the kinds that a card is treated as wherever it is. */
export const kindsOf = memoized((card: Card): readonly string[] => {
  const own = card.abilities.flatMap((ability) => {
    const rule = ability.kind === 'static' && ability.from === 'anywhere' ? ability.rule : undefined;
    return rule?.kind === 'modify' && rule.units === 'self' && !rule.while ? rule.modifiers : [];
  });
  return own.reduce((all, each) => (each.kind === 'subtype' ? withKind(all, each.subtype) : all), card.subtypes);
});

/** The dash keeps a kind of two words from being read across the join. */
export function withKind(subtypes: readonly string[], kind: string): string[] {
  return [...subtypes, '-', ...kind.split(' ')];
}

/** A name without its version letter or anything after it. */
export function titleOf(name: string): string {
  const at = name.search(VERSION);
  return at < 0 ? name : name.slice(0, at).trimEnd();
}

/** Who a name stands for, whatever its version, accents and letter case. */
export function identityOf(name: string): string {
  const plain = titleOf(name).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();
  return ALIASES.get(plain) ?? plain;
}

/** A card is unique when its name has a version letter. */
export function uniquenessOf(name: string): Uniqueness | null {
  const version = VERSION.exec(name)?.[1];
  return version === undefined ? null : { identity: identityOf(name), version };
}
