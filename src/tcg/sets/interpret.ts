import { capitalized } from '../../engine/prose.js';
import type { Ability } from '../model/ability.js';
import { ARENAS, type Arena, type Card, type CardType, isArena, UNENFORCED_TYPE, uniquenessOf } from '../model/card.js';
import { withoutPrinting } from '../model/names.js';
import { type PrintedCard, type PrintedStat, STATS, type StatName } from './card-set.js';
import { keywordsIn } from './keyword-lines.js';

/** The types that are run from a set file. A card of any other may be in a deck, and stays in the hand. */
const PLAYABLE_TYPES = [...ARENAS, 'battle', 'mission'] as const;
const NAMED_TYPES = [...PLAYABLE_TYPES, 'location', 'equipment'] as const;

/** Far above any real card. Every view lists each ability of each unit, and every chance to play weighs it. */
const MOST_ABILITIES = 12;

type LineReader = (line: string) => Ability[] | null;

/** What the rules make of printed cards. All that they cannot run goes into `unenforced`. */
export function interpret(printed: readonly PrintedCard[]): Card[] {
  // Most lines recur, and cards may share the abilities made of them.
  const known = new Map<string, Ability[] | null>();
  const read: LineReader = (line) => {
    if (!known.has(line)) known.set(line, keywordsIn(line));
    return known.get(line) ?? null;
  };
  return printed.map((card) => cardOf(card, read));
}

/** The arenas that a printed type names, if it names nothing else. */
export function arenasInType(type: string): Arena[] {
  const parts = [...new Set(type.split('/'))];
  return parts.every(isArena) ? parts : [];
}

function typeOf(type: string): CardType {
  return NAMED_TYPES.find((each) => each === type) ?? (arenasInType(type).length > 1 ? 'dual-arena' : 'unknown');
}

function cardOf(printed: PrintedCard, read: LineReader): Card {
  const { id, set, number, name, side, subtypes } = printed;
  const type = typeOf(printed.type);
  const { abilities, others } = isArena(type) ? sortLines(printed.text, read) : { abilities: [], others: printed.text };
  const playable = PLAYABLE_TYPES.some((each) => each === type);
  return {
    id,
    set,
    ...(number !== null && { number }),
    name,
    side,
    type,
    ...(type === 'dual-arena' && { arenas: arenasInType(printed.type) }),
    subtypes,
    cost: numberOf(printed.cost),
    speed: numberOf(printed.speed),
    power: numberOf(printed.power),
    health: numberOf(printed.health),
    unique: uniquenessOf(withoutPrinting(name)),
    abilities,
    unenforced: [
      ...(playable ? [] : [`${UNENFORCED_TYPE}${printed.type.split('/').map(capitalized).join('/')}`]),
      ...STATS.filter((stat) => !runs(type, stat, printed[stat])).map(
        (stat) => `${capitalized(stat)}: ${printed[stat]}`,
      ),
      ...others,
    ],
  };
}

function numberOf(stat: PrintedStat): number | null {
  return typeof stat === 'number' ? stat : null;
}

function runs(type: CardType, stat: StatName, value: PrintedStat): boolean {
  if (typeof value === 'string') return false;
  const meaningless = type === 'battle' || (type === 'mission' && stat !== 'cost');
  return !(meaningless && value);
}

function sortLines(lines: readonly string[], read: LineReader): { abilities: Ability[]; others: string[] } {
  const abilities: Ability[] = [];
  const others: string[] = [];
  // After "The Starfighter gets:", a keyword may well be another unit's.
  let introduced = false;
  for (const line of lines) {
    const keywords = introduced ? null : read(line);
    if (keywords && abilities.length + keywords.length <= MOST_ABILITIES) abilities.push(...keywords);
    else others.push(line);
    introduced ||= line.endsWith(':');
  }
  return { abilities, others };
}
