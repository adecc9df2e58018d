import type { Ability, Trigger } from './ability.js';
import type { Arena } from './card.js';
import type { Effect } from './effect.js';
import type { Keyword, StaticKeyword } from './keywords.js';
import type { Amount, CardFilter, Condition, FaceFilter, Player, Units } from './selectors.js';
import type { Status } from './terms.js';

export const STATS = ['speed', 'power', 'health'] as const;
export type Stat = (typeof STATS)[number];

/** A keyword without a number, such as Armor, has the value 1. */
export interface KeywordModifier {
  kind: 'keyword';
  keyword: StaticKeyword;
  value: number;
}

/** A change to one card in play. */
export type Modifier =
  | KeywordModifier
  /** It counts as this kind too. */
  | { kind: 'subtype'; subtype: string }
  | { kind: 'ability'; ability: Ability }
  /** Takes the place of the printed number, as a `*` asks. */
  | { kind: 'base'; stat: Stat; amount: Amount }
  | { kind: 'stat'; stat: Stat; change: Amount }
  | { kind: 'status'; status: Status }
  | { kind: 'loses'; keyword: StaticKeyword }
  /** It cannot activate abilities, or those of one keyword. */
  | { kind: 'cannot-activate'; keyword?: Keyword }
  /** `ifPriced` spares the abilities that have no Force in their cost. */
  | { kind: 'ability-cost'; force: number; ifPriced?: true }
  | { kind: 'equip-cost'; force: number; buildPoints: number }
  /** Its opponent must pay to attack it. */
  | { kind: 'attack-cost'; force: number }
  | { kind: 'extra-pilot'; pilots: FaceFilter };
export type ModifierOf<Kind extends Modifier['kind']> = Extract<Modifier, { kind: Kind }>;

/** A change to the game that holds while its static ability is on, or its effect lasts. With no `player`, it binds both. */
export type Rule = { while?: Condition } & (
  | { kind: 'modify'; units: Units; modifiers: Modifier[] }
  /** You control the `chosen` cards. */
  | { kind: 'control' }
  /** It concerns units, unless `cards` names other types. */
  | { kind: 'deploy-cost'; cards: CardFilter; change: number; player?: Player }
  | { kind: 'battle-card-cost'; force: number; player?: Player }
  | { kind: 'no-damage-from'; type: Arena }
  | { kind: 'build-face-up'; player: Player }
  | { kind: 'forbid'; what: 'stacking' | 'battle-cards'; player?: Player }
  | { kind: 'battle-order'; arenas: Arena[] }
  /** The effects happen in place of a discard, or ahead of the chance to prevent damage. */
  | { kind: 'replace'; event: Trigger & { on: 'discarded' | 'damaged' }; optional: boolean; effects: Effect[] }
);
export type RuleOf<Kind extends Rule['kind']> = Extract<Rule, { kind: Kind }>;
