import type { Occasion } from './ability.js';
import type { Arena, CardSide, CardType, Side } from './card.js';
import type { Keyword } from './keywords.js';
import type { AttackMode, Status } from './terms.js';

/*
 * The nouns of the vocabulary: who, which cards, how many, and whether.
 * The whole vocabulary is plain JSON that games store. Add to it freely, but rename nothing without an upgrade.
 */

/** "You" is whoever controls the card that has the ability. */
export type Player = 'you' | 'opponent' | Side;

/**
 * A name that an ability gives to cards as it goes. A choice binds the first five. A trigger binds `subject`, to whom
 * its event happened, and `other`, the other party to it. A granted ability knows the card that gave it as `grantor`.
 * A loop over units binds `each`.
 */
export type Binding = 'chosen' | 'second' | 'third' | 'paid' | 'revealed' | 'subject' | 'other' | 'grantor' | 'each';

export type Role =
  | Binding
  | 'self'
  /** In a rule, each unit that the rule would change. */
  | 'it'
  | 'attacker'
  | 'defender'
  /** The unit that faces the damage now open to prevention. */
  | 'endangered'
  /** The source of that damage. */
  | 'dealer'
  /** The unit that made the latest attack of this turn. */
  | 'last-attacker'
  /** The unit that carries this pilot or Equipment. */
  | 'host'
  | 'remembered'
  | 'last-attacked';

/** What a card in play is there as. A Character aboard a unit is a `pilot`, and no unit. */
export type Presence = 'unit' | 'pilot' | 'equipment' | 'location';

/** `cost` is the total build cost, `stack` counts the top card too, and `kept` the cards kept under it. */
export type Measure = 'speed' | 'power' | 'health' | 'cost' | 'damage' | 'stack' | 'pilots' | 'kept';

/** A number that an ability keeps. `amount` is that of its trigger, and `counters` are those that a Mission had. */
export type Variable = 'x' | 'y' | 'prevented' | 'amount' | 'counters';

/** `hits` are the latest attack's. `attack-damage` and `defender-damage` are what the present one has done. */
export type Fact = 'pending-damage' | 'build-roll' | 'hits' | 'attack-damage' | 'defender-damage' | 'step-attacks';

/** The face-down card that the play has picked, the one that has the ability, or all of yours. */
export type FaceDownCards = 'picked' | 'self' | 'yours';

/** `here` is the battle in this card's arena, `battle` that in any arena, and `build` either player's build step. */
export type StepName =
  Arena | 'here' | 'battle' | 'battle-start' | 'battle-end' | 'build' | 'dark-build' | 'light-build';

/** `battle-arena` is the one whose battle is being fought. */
export type ArenaRef = Arena | 'chosen-arena' | 'battle-arena';

export type Amount =
  | number
  | Variable
  | { kind: 'count'; units: Units }
  | { kind: 'measure'; measure: Measure; of: Role }
  | { kind: 'counters'; name: string; on: Role }
  | { kind: 'force-of'; player: Player }
  | { kind: 'fact'; fact: Fact }
  /** Only a discard pile may be filtered, since the others are hidden. A card does not count itself. */
  | { kind: 'cards-in'; player: Player; pile: 'hand' | 'deck' | 'discard' | 'building' | 'aside'; cards?: CardFilter }
  | { kind: 'build-counters'; on: FaceDownCards }
  /** 0 when there is no such unit. */
  | { kind: 'over'; take: 'lowest' | 'highest' | 'total'; measure: Measure; units: Units }
  | { kind: 'sum' | 'least'; of: Amount[] }
  /** Rounded down. */
  | { kind: 'times'; factor: number; of: Amount };

export type Relation = 'below' | 'at-most' | 'exactly' | 'at-least' | 'above';

/** What can be told from a card's face. Every field must hold. */
export interface FaceFilter {
  side?: CardSide;
  /** The type line names one of these. */
  kinds?: string[];
  allKinds?: string[];
  notKinds?: string[];
  /** Any version of this unique unit. */
  named?: string;
  /** A card that is not unique, by its whole name. */
  titled?: string;
  unique?: boolean;
}

/** Describes face-up cards in play. Every field must hold. With no `in` or `beside`, the build zone counts too. */
export interface UnitFilter extends FaceFilter {
  /** `unit` if left out. */
  presence?: Presence | 'any';
  controller?: Player;
  types?: Arena[];
  in?: ArenaRef | 'build' | 'any-arena';
  /** In the arena where that card stands. */
  beside?: Role;
  is?: Role;
  except?: Role;
  /** It is aboard, or attached to, that unit. */
  on?: Role;
  tapped?: boolean;
  damaged?: true;
  /** Its counters have reached its health, and it is about to be discarded. */
  destroyed?: true;
  withoutCounter?: string;
  withStatus?: Status;
  notStatus?: Status;
  /** Another unit is in its arena. */
  accompanied?: true;
  /** A unit has been discarded from its arena this turn. */
  besideLoss?: true;
  /** It has an activated ability that is meant for this moment. */
  usableNow?: true;
  where?: { measure: Measure; is: Relation; amount: Amount };
  having?: Keyword;
  lacking?: Keyword;
  /** No effect keeps it from being attacked. */
  attackable?: true;
  /** That unit has not attacked it this turn. */
  notAttackedBy?: Role;
  /** At least one of these holds as well. */
  either?: UnitFilter[];
}

export type Units = Role | UnitFilter;

/** Describes cards that are not in play. */
export interface CardFilter extends FaceFilter {
  types?: CardType[];
  maxCost?: Amount;
  /** It has the name of one of these units, whatever the version. */
  namesakeOf?: Units;
  notNamesakeOf?: Role;
  /** It is that very card, version and all. */
  copyOf?: Role;
  typeLineOf?: Role;
  having?: Keyword;
  /** Its type line names this arena. */
  in?: ArenaRef;
  /** It has the name or the type that the play has named. */
  asNamed?: true;
  /** When it was last discarded this turn, its damage was at least twice its health. */
  overwhelmed?: true;
}

export type Condition =
  | { kind: 'exists'; units: Units; atLeast: number }
  | { kind: 'none'; units: Units }
  | { kind: 'is'; unit: Role; units: Units }
  | { kind: 'card-is'; card: Role; cards: CardFilter }
  /** The unit that a rule would change is attacking one of these. */
  | { kind: 'attacking'; units: Units; mode?: AttackMode }
  | { kind: 'compare'; amount: Amount; is: Relation; other: Amount }
  | { kind: 'all' | 'any'; conditions: Condition[] }
  | { kind: 'not'; condition: Condition }
  | { kind: 'during'; step: StepName }
  | { kind: 'played-on'; occasion: Occasion }
  /** It has left play this turn for a discard pile. */
  | { kind: 'was-discarded'; unit: Role }
  | { kind: 'controls'; player: Player; arena: Arena }
  | { kind: 'no-attack-yet'; arena: Arena; player?: Player }
  /** No unit there has had its turn to act, and its battle is not over. */
  | { kind: 'no-turn-yet'; arena: Arena }
  /** One of your units has been discarded from that arena this turn. */
  | { kind: 'lost-unit'; arena: Arena };
