import type { Effect } from './effect.js';
import type { Keyword, SimpleKeyword } from './keywords.js';
import type { KeywordModifier, Modifier, Rule } from './rule.js';
import type { Amount, Condition, Player, StepName, Units } from './selectors.js';

/** What can happen in a game that an ability may wait for. */
export type EventKind =
  | 'step-starts'
  | 'step-ends'
  /** After the untapping. */
  | 'turn-starts'
  | 'build-roll'
  /** The player has made the draw of their build step. A replacement takes the place of each card of it. */
  | 'draw-step'
  /** The player drew one card. */
  | 'drew'
  /** An effect of the player's has sent the subject from a hand to the discard pile. */
  | 'discarded-from-hand'
  | 'turn-ends'
  /** The subject arrived face up from the build zone. */
  | 'deployed'
  /** The subject came into play, or to the top of its stack, in any way. */
  | 'arrived'
  /** The other party is whatever's damage did it, if any, or the unit that takes its pilot along. */
  | 'discarded'
  /** The subject took `amount` damage from the other party, which the player controls. */
  | 'damaged'
  /** Only for replacements: what is left of damage after prevention would destroy the subject. */
  | 'lethal-damage'
  /** In these four, the subject attacks the other party. */
  | 'attacks'
  | 'attack-rolled'
  | 'attack-scored'
  | 'attack-ends'
  /** The player stopped `amount` damage to the subject. */
  | 'prevented';

/** A test on an event. Every field must hold. */
export interface Trigger {
  on: EventKind;
  /** Of the ends of steps, only a battle's triggers. */
  step?: StepName;
  player?: Player;
  subject?: Units;
  other?: Units;
  /** How the other party did its damage. */
  cause?: DamageCause;
  /** A card that is deployed beneath a stack counts too. */
  evenBeneath?: true;
}

export type DamageCause = 'attack' | 'retaliate';

/** The kinds of Pass-or-Play chance. */
export const WINDOWS = ['open', 'attack', 'reroll', 'prevention', 'rescue', 'disrupt'] as const;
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

export interface Placed {
  /**
   * A unit's ability works in an arena, unless it works only in the `build` zone (Reserves), `anywhere` in play,
   * or in one of the places that are out of play.
   */
  from?: 'build' | 'anywhere' | 'face-down' | 'hand' | 'discard';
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
  enhance?: { cost: Cost; only?: Condition; effects: Effect[] };
  /** The keyword that stands for all of the above but the cost. */
  shorthand?: { keyword: SimpleKeyword; value: Amount };
}

export interface TriggeredAbility extends Placed {
  kind: 'triggered';
  trigger: Trigger;
  effects: Effect[];
  keyword?: Extract<Keyword, 'bounty' | 'upkeep'>;
  /** It resolves even if its card has left play by then. */
  evenIfGone?: true;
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
  while?: Condition;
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
