/** Keywords that a unit simply has. All its copies of one make a single value. */
export const STATIC_KEYWORDS = [
  'accuracy',
  'armor',
  'bombard',
  'critical-hit',
  'hidden-cost',
  'ion-cannon',
  'lucky',
  'overkill',
  'shields',
  'stun',
] as const;
export type StaticKeyword = (typeof STATIC_KEYWORDS)[number];

/** Keywords that are played. Each copy is an ability of its own. */
export const PLAYED_KEYWORDS = ['deflect', 'evade', 'intercept', 'retaliate'] as const;

/** The keywords that a name and a number say all of. They are the only abilities that a set file can give. */
export const SIMPLE_KEYWORDS = [...STATIC_KEYWORDS, ...PLAYED_KEYWORDS] as const;
export type SimpleKeyword = (typeof SIMPLE_KEYWORDS)[number];

export const KEYWORDS = [...SIMPLE_KEYWORDS, 'bounty', 'equip', 'pilot', 'reserves', 'upkeep'] as const;
export type Keyword = (typeof KEYWORDS)[number];

export type Keywords = Partial<Record<StaticKeyword, number>>;

/** `critical-hit` is "Critical Hit". */
export function keywordName(keyword: Keyword): string {
  return keyword.replace(/(^|-)(.)/g, (_, dash: string, initial: string) => (dash && ' ') + initial.toUpperCase());
}

/** Whether a number follows the keyword. */
export function takesValue(keyword: SimpleKeyword): boolean {
  return keyword !== 'armor' && keyword !== 'intercept' && keyword !== 'overkill';
}

/** A keyword's value once a unit gets another copy. Either of two Hidden Costs will do, so the lower one counts. */
export function combined(keyword: StaticKeyword, had: number | undefined, added: number): number {
  if (!takesValue(keyword)) return 1;
  return keyword === 'hidden-cost' ? Math.min(had ?? added, added) : (had ?? 0) + added;
}
