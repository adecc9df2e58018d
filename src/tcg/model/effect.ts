import type { Cost, DamageCause, Trigger } from './ability.js';
import type { Arena } from './card.js';
import type { Modifier, Rule } from './rule.js';
import type {
  Amount,
  ArenaRef,
  Binding,
  CardFilter,
  Condition,
  FaceDownCards,
  Player,
  Role,
  UnitFilter,
  Units,
  Variable,
} from './selectors.js';
import type { Known } from './state.js';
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
      /** Their build costs come to no more than this. They too are picked one at a time. */
      totalCost?: Amount;
      soFar?: true;
      /** One is picked by chance. */
      atRandom?: true;
    }
  /** `having` is tested with each arena as the chosen one. */
  | { kind: 'choose-arena'; by: Player; among?: Arena[]; having?: UnitFilter; withoutAttack?: true }
  /** With no `max` it is a prediction. */
  | { kind: 'choose-number'; by: Player; max?: Amount; as: Variable }
  /** Picks X, and pays that much. */
  | { kind: 'pay-x'; by: Player; resource: 'force' | 'build-points'; max?: Amount }
  /** Both bid Force unseen, and pay nothing. X is the bid of `by`, and Y the other. `sealed` says that X is in. */
  | { kind: 'secret-bids'; by: Player; sealed?: true }
  | { kind: 'name'; by: Player; what: 'card' | 'card-type' }
  /** The effects happen if the player shows this card from their hand. */
  | { kind: 'if-held'; by: Player; effects: Effect[] }
  /** A cost: that of a Battle card which the opponent has played this turn. The play then has that card's effects. */
  | { kind: 'copy-play'; by: Player }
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
  /** `left` holds the units that have still to come. */
  | { kind: 'for-each'; units: Units; effects: Effect[]; left?: readonly Known[] }
  | { kind: 'repeat'; times: Amount; while?: Condition; effects: Effect[] }
  /** `holds` keeps the cards set aside until then. Meanwhile you may play the Battle cards among them, or one. */
  | { kind: 'later'; trigger: Trigger; effects: Effect[]; repeats?: true; until: Duration; holds?: 'any' | 'one' }
  | { kind: 'bind'; role: Role; as: Binding }
  /** Keeps a number as it is now, for when its unit has changed or gone. */
  | { kind: 'set'; variable: Variable; amount: Amount }
  /** Makes a unit's arena the chosen one. */
  | { kind: 'set-arena'; of: Role }
  | { kind: 'roll'; by: Player; dice: number; as: Variable }
  /** Makes these this card's `remembered` units, for as long as it is in play. */
  | { kind: 'remember'; units: Units }
  /** `maxForce` concerns the printed cost. Whoever made the play can save it by paying `unlessForce`. */
  | { kind: 'disrupt'; plays: PlayKind[]; barsAbility?: true; maxForce?: number; unlessForce?: number };

/** Effects on the course of the turn and the game. */
export type TurnEffect =
  /** Both players' build points follow. */
  | { kind: 'set-build-roll'; to: Amount }
  /** The present build step waits while this player has one. */
  | { kind: 'build-step'; player: Player }
  /** The player gains build points, and may spend them at once on face-down cards. */
  | { kind: 'build-now'; player: Player; points: number }
  /** The present battle step ends, and this arena's is next. */
  | { kind: 'extra-battle'; arena: ArenaRef }
  | { kind: 'win'; player: Player };

export type PlayKind = 'battle' | 'mission' | 'activated';

export type UnitEffect =
  /** Changes the units that fit now. Units that arrive later get nothing. */
  | { kind: 'give'; units: Units; modifiers: Modifier[]; until: Duration }
  /** Puts a rule in force, for units that arrive later too. */
  | { kind: 'decree'; rule: Rule; until: Duration }
  | { kind: 'take-control'; player: Player; units: Units; until: Duration }
  /** `advance` moves a unit from the build zone to its arena, or a pilot from its unit to the Character arena. */
  | { kind: 'tap' | 'untap' | 'advance' | 'discard' | 'return-to-hand'; units: Units }
  | { kind: 'retreat'; units: Units; untapped?: true }
  /** To an arena of any type, where a unit counts as of that type. */
  | { kind: 'move'; units: Units; to: ArenaRef }
  /** Out of play, with stack and pilots. Of a unit that goes face down, those are discarded. */
  | { kind: 'send'; units: Units; to: Exclude<Destination, 'revealed'> }
  /** For the turn, they get that card's activated abilities, or what it gives as a pilot. */
  | { kind: 'copy-abilities'; units: Units; of: Role; what: 'activated' | 'pilot' }
  | { kind: 'move-damage'; units: Units; to: Role; amount: Amount }
  | { kind: 'clear-counters'; units: Units; name: string }
  | { kind: 'heal'; units: Units; amount: Amount | 'all' }
  /** Puts damage counters straight on, which nothing prevents. */
  | { kind: 'wound'; units: Units; amount: Amount }
  | { kind: 'add-counters'; units: Units; name: string; amount: Amount };

/** Effects that rearrange a stack, or move a pilot. */
export type ArrangingEffect =
  /** Brings a card from beneath to the top, for free. */
  | { kind: 'restack'; by: Player; unit: Binding }
  /** Puts the card that was on top when the unit was bound at the bottom of its stack. */
  | { kind: 'bury'; unit: Binding }
  | { kind: 'board'; by: Player; pilot: Role; units: UnitFilter };

/** What may stop an instance of damage, where not everything may. */
export interface PreventionLimits {
  unevadable?: true;
  /** Only the abilities of a unit of this kind. */
  onlyBy?: string;
}

export interface DamageTerms extends PreventionLimits {
  /** Who deals it, if not the card that has the ability. */
  source?: Role;
  cause?: DamageCause;
}

export type CombatEffect =
  /** `also` lands together with it. */
  | ({ kind: 'damage'; units: Units; amount: Amount; also?: { units: Units; amount: Amount } } & DamageTerms)
  | ({ kind: 'damage-dice'; units: Units; dice: Amount } & DamageTerms)
  /** `wholly` covers all the pending damage from the same source. With `evenIfNone`, stopping 0 is preventing too. */
  | { kind: 'prevent'; units: Units; amount: Amount | 'all'; wholly?: true; evenIfNone?: true }
  /** The attacker's side divides this attack's hits between the defender and that unit. */
  | { kind: 'divide-hits'; to: Role }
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
  /** Shuffled in. */
  | 'deck'
  /** Face up, for this play. */
  | 'aside'
  /** Under the card that has the ability, and no part of its stack. */
  | 'kept'
  | 'arena'
  /** Under its owner's unit of the same name. */
  | 'stack'
  | 'revealed'
  /** Face down. Everyone sees which card it is, unless it is `unseen`. */
  | { buildCounters: Amount; unseen?: true };

export interface Delivery {
  /** Names the cards for later effects, if everyone may know them. */
  as?: Binding;
  /** The arena of a dual-arena unit, where its owner has no choice. */
  into?: ArenaRef;
}

/** Effects on cards that are not in play. `player` owns the pile. */
export type CardEffect =
  /** A `max` of `all` takes every card that fits, and `any` as many as wished. A deck is shuffled afterwards. */
  | ({
      kind: 'pick-cards';
      by: Player;
      player: Player;
      from: Pile;
      cards?: CardFilter;
      min: Amount;
      max: Amount | 'all' | 'any';
      to: Destination;
      /** From a deck, no two copies of one card. */
      distinct?: true;
      /** The number picked is added to this. */
      countAs?: Variable;
    } & Delivery)
  /** Sets aside a deck's top cards, unless they go `to` another place. `until` stops at so many different names. */
  | {
      kind: 'take-top';
      player: Player;
      count: Amount;
      until?: CardFilter;
      seenBy: Player | 'all' | 'nobody';
      to?: 'discard' | 'kept';
      as?: Binding;
    }
  | { kind: 'shuffle'; player: Player }
  /** Sends on the cards kept under this one. Units return to their arenas tapped, with their stacks and pilots. */
  | ({ kind: 'release'; to: Exclude<Destination, 'revealed'> } & Pick<Delivery, 'into'>)
  | { kind: 'reveal-top'; player: Player }
  /** The cards set aside may be played in this chance as if from the hand. Then they are discarded. */
  | { kind: 'may-play-aside'; player: Player }
  /**
   * Takes a card that has just been discarded out of the pile again, or out of the hand.
   * `whole` takes its stack and pilots too, from your own pile alone.
   */
  | ({ kind: 'recall'; card: Role; to: Destination; from?: 'hand'; whole?: true } & Delivery)
  /** Turns up a deck as far as the first unit of a type that its owner names, and takes that unit. */
  | { kind: 'dig'; player: Player }
  | { kind: 'show-hand'; player: Player };

/** Effects on the cards that are being built. */
export type FaceDownEffect =
  /** A card that must fit `cards` is shown. Only its owner can pick by those. */
  | { kind: 'pick-face-down'; by: Player; player: Player; cards?: CardFilter }
  | { kind: 'add-build-counters'; on: FaceDownCards; change: Amount }
  | { kind: 'discard-face-down'; card: FaceDownCards }
  /** A unit that has been shown. Unless it is `free`, deploying is optional and its counters must meet its cost. */
  | { kind: 'deploy'; card: FaceDownCards; free?: true; into?: ArenaRef }
  | { kind: 'show-building'; player: Player };

export type Effect =
  | ChoiceEffect
  | FlowEffect
  | TurnEffect
  | UnitEffect
  | ArrangingEffect
  | CombatEffect
  | PlayerEffect
  | CardEffect
  | FaceDownEffect;

export type WithKind<Each, Kind> = Each extends { kind: infer Kinds } ? (Kind extends Kinds ? Each : never) : never;
export type EffectOf<Kind extends Effect['kind']> = WithKind<Effect, Kind>;
