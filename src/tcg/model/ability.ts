import type { Arena } from './card.js';
import type { Effect } from './effect.js';
import type { Keyword, SimpleKeyword } from './keywords.js';
import type { KeywordModifier, Modifier, Rule } from './rule.js';
import type { Amount, Condition, Player, Units } from './selectors.js';

/** What can happen in a game that an ability may wait for. */
export type EventKind =
  | 'step-starts'
  | 'step-ends'
  | 'build-roll'
  | 'turn-ends'
  /** The subject arrived face up from the build zone. */
  | 'deployed'
  /** The other party is whatever's damage did it, if any, or the unit that takes its pilot along. */
  | 'discarded'
  /** The subject took `amount` damage from the other party. */
  | 'damaged'
  /** In these three, the subject attacks the other party. */
  | 'attacks'
  | 'attack-rolled'
  | 'attack-ends'
  /** The player stopped `amount` damage to the subject. */
  | 'prevented';

/** A test on an event. Every field must hold. */
export interface Trigger {
  on: EventKind;
  /** `here` is the battle in this card's arena, and `build` the build step of `player`. Only a battle's end triggers. */
  step?: 'build' | 'battle-start' | Arena | 'here' | 'battle-end';
  player?: Player;
  subject?: Units;
  other?: Units;
}

/** The kinds of Pass-or-Play chance. */
export const WINDOWS = ['open', 'attack', 'reroll', 'prevention', 'disrupt'] as const;
export type Window = (typeof WINDOWS)[number];

/** A moment at which something may be played. `would-attack` is its unit's turn to act. */
export type Occasion = Window | 'build' | 'would-attack';

export interface Cost {
  /** 0 is a price, and left out is none: some cards tell them apart. */
  force?: Amount;
  buildPoints?: number;
  /** The card that has the ability taps. */
  tap?: true;
  /** Build counters beyond a Mission's cost. */
  counters?: number;
  /** What else is done to pay. Each must be possible in full. */
  also?: Effect[];
}

interface Placed {
  /** A unit's ability works in an arena, unless it works only in the `build` zone (Reserves) or `anywhere` in play. */
  from?: 'build' | 'anywhere';
}

/** What a player chooses to play: an `activated` ability, or the `play` of a Battle card or Mission. */
export interface PlayedAbility extends Placed {
  kind: 'activated' | 'play';
  timing: Occasion[];
  cost: Cost;
  only?: Condition;
  effects: Effect[];
  /** In place of once for each occasion. */
  limit?: 'turn' | 'none';
  /** Used when its unit would attack, it leaves the unit untapped and still to act. */
  keepsTurn?: true;
  /** An optional extra cost, and all that the play then does. */
  enhance?: { cost: Cost; effects: Effect[] };
  /** The keyword that stands for all of the above but the cost. */
  shorthand?: { keyword: SimpleKeyword; value: Amount };
}

export interface TriggeredAbility extends Placed {
  kind: 'triggered';
  trigger: Trigger;
  effects: Effect[];
  keyword?: Extract<Keyword, 'bounty' | 'upkeep'>;
}

export interface StaticAbility extends Placed {
  kind: 'static';
  rule: Rule;
}

export interface PilotAbility {
  kind: 'pilot';
  /** The kinds of unit that it can board. */
  flies: string[];
  gives: Modifier[];
}

export interface EquipAbility {
  kind: 'equip';
  force: number;
  buildPoints: number;
}

export type Ability = KeywordModifier | StaticAbility | TriggeredAbility | PlayedAbility | PilotAbility | EquipAbility;

/** The keyword that an ability is, if any. */
export function keywordOf(ability: Ability): Keyword | undefined {
  if (ability.kind === 'keyword') return ability.keyword;
  if (ability.kind === 'pilot' || ability.kind === 'equip') return ability.kind;
  if (ability.from === 'build') return 'reserves';
  if (ability.kind === 'static') return undefined;
  return ability.kind === 'triggered' ? ability.keyword : ability.shorthand?.keyword;
}
