import type { Cost, Trigger } from './ability.js';
import type { Arena } from './card.js';
import type { Modifier, Rule } from './rule.js';
import type { Amount, Binding, CardFilter, Condition, Player, Role, UnitFilter, Units, Variable } from './selectors.js';
import type { Duration } from './terms.js';

/* The verbs of the vocabulary. Each names the player who acts, so that it can be worded for either reader. */

/** Effects that ask for something, and bind the answer for those that follow. */
export type ChoiceEffect =
  /** A `max` of null is any number. */
  | {
      kind: 'choose-units';
      by: Player;
      units: UnitFilter;
      min: number;
      max: number | null;
      as: Binding;
      /** No two may share this. They are picked one at a time, and `soFar` says that some have been. */
      distinct?: 'name' | 'speed';
      soFar?: true;
    }
  /** `having` is tested with each arena as the chosen one. */
  | { kind: 'choose-arena'; by: Player; among?: Arena[]; having?: UnitFilter; withoutAttack?: true }
  | { kind: 'choose-number'; by: Player; max: Amount; as: Variable }
  | { kind: 'choose-mode'; by: Player; modes: Effect[][] }
  | { kind: 'may'; by: Player; effects: Effect[] }
  /** The player pays one of the costs, or declines unless it is `obligatory`. */
  | {
      kind: 'ask-payment';
      by: Player;
      costs: Cost[];
      obligatory?: true;
      payableIf?: Condition;
      paid: Effect[];
      unpaid: Effect[];
    };

/** Effects that decide what the following ones do, or when. */
export type FlowEffect =
  | { kind: 'if'; condition: Condition; effects: Effect[]; otherwise?: Effect[] }
  /** Runs the effects once for each arena, as the chosen one. */
  | { kind: 'each-arena'; effects: Effect[] }
  | { kind: 'later'; trigger: Trigger; effects: Effect[]; repeats?: true; until: Duration }
  /** Keeps a number as it is now, for when its unit has changed or gone. */
  | { kind: 'set'; variable: Variable; amount: Amount }
  /** Makes a unit's arena the chosen one. */
  | { kind: 'set-arena'; of: Role }
  | { kind: 'roll'; by: Player; dice: number; as: Variable }
  /** Makes these this card's `remembered` units, for as long as it is in play. */
  | { kind: 'remember'; units: Units }
  | { kind: 'disrupt'; plays: PlayKind[]; barsAbility?: true };

export type PlayKind = 'battle' | 'mission' | 'activated';

export type UnitEffect =
  /** Changes the units that fit now. Units that arrive later get nothing. */
  | { kind: 'give'; units: Units; modifiers: Modifier[]; until: Duration }
  /** Puts a rule in force, for units that arrive later too. */
  | { kind: 'decree'; rule: Rule; until: Duration }
  | { kind: 'take-control'; player: Player; units: Units; until: Duration }
  /** `advance` moves a unit from the build zone to its arena, or a pilot from its unit to the Character arena. */
  | { kind: 'tap' | 'untap' | 'retreat' | 'advance' | 'discard' | 'return-to-hand'; units: Units }
  | { kind: 'heal'; units: Units; amount: Amount | 'all' }
  /** Puts damage counters straight on, which nothing prevents. */
  | { kind: 'wound'; units: Units; amount: Amount }
  | { kind: 'add-counters'; units: Units; name: string; amount: Amount };

export type CombatEffect =
  | { kind: 'damage'; units: Units; amount: Amount }
  | { kind: 'damage-dice'; units: Units; dice: Amount }
  | { kind: 'prevent'; units: Units; amount: Amount | 'all' }
  /** The endangered unit may deal what was just prevented to a unit in its arena. */
  | { kind: 'deflect' }
  /** On these two, `paid` says that any cost of attacking the new defender has been met. */
  | { kind: 'redirect'; to: Role; paid?: true }
  | { kind: 'attack'; attacker: Role; to: Role; paid?: true }
  /** `some` is one or more of the attack dice, and `any` may be none. */
  | { kind: 'reroll'; by: Player; dice: number | 'all' | 'some' | 'any' };

export type PlayerEffect =
  { kind: 'force' | 'build-points'; player: Player; change: Amount } | { kind: 'draw'; player: Player; count: Amount };

/** `aside` holds the cards that this play has taken from the top of a deck. */
export type Pile = 'deck' | 'hand' | 'discard' | 'aside';

/** Always its owner's. A card sent to `revealed` is shown, and stays where it is. */
export type Destination =
  | 'hand'
  | 'discard'
  | 'removed'
  | 'deck-top'
  | 'deck-bottom'
  | 'arena'
  /** Under its owner's unit of the same name. */
  | 'stack'
  | 'revealed'
  | { buildCounters: number };

/** Effects on cards that are not in play. `player` owns the pile. */
export type CardEffect =
  /** A `max` of `all` takes every card that fits. A deck is shuffled afterwards. */
  | {
      kind: 'pick-cards';
      by: Player;
      player: Player;
      from: Pile;
      cards?: CardFilter;
      min: number;
      max: Amount | 'all';
      to: Destination;
    }
  /** Sets aside the top cards of a deck, for one player or for all to see. */
  | { kind: 'take-top'; player: Player; count: Amount; seenBy: Player | 'all' }
  | { kind: 'reveal-top'; player: Player }
  /** The cards set aside may be played in this chance as if from the hand. Then they are discarded. */
  | { kind: 'may-play-aside'; player: Player }
  /** Takes a card that has just been discarded out of the pile again. */
  | { kind: 'recall'; card: Role; to: Destination }
  /** Turns up a deck as far as the first unit of a type that its owner names, and takes that unit. */
  | { kind: 'dig'; player: Player }
  | { kind: 'show-hand'; player: Player };

export type Effect = ChoiceEffect | FlowEffect | UnitEffect | CombatEffect | PlayerEffect | CardEffect;

type WithKind<Each, Kind> = Each extends { kind: infer Kinds } ? (Kind extends Kinds ? Each : never) : never;
export type EffectOf<Kind extends Effect['kind']> = WithKind<Effect, Kind>;
