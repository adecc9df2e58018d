import type { Arena, CardSide, CardType, Side } from './card.js';
import type { Keyword } from './keywords.js';

/*
 * The nouns of the vocabulary: who, which cards, how many, and whether.
 * The whole vocabulary is plain JSON that games store. Add to it freely, but rename nothing without an upgrade.
 */

/** "You" is whoever controls the card that has the ability. */
export type Player = 'you' | 'opponent' | Side;

/**
 * A name that an ability gives to cards as it goes. A choice binds the first four. A trigger binds `subject`, to whom
 * its event happened, and `other`, the other party to it. A granted ability knows the card that gave it as `grantor`.
 */
export type Binding = 'chosen' | 'second' | 'third' | 'paid' | 'revealed' | 'subject' | 'other' | 'grantor';

export type Role =
  | Binding
  | 'self'
  /** In a rule, each unit that the rule would change. */
  | 'it'
  | 'attacker'
  | 'defender'
  /** The unit that faces the damage now open to prevention. */
  | 'endangered'
  /** The unit that carries this pilot or Equipment. */
  | 'host'
  | 'remembered'
  | 'last-attacked';

/** What a card in play is there as. A Character aboard a unit is a `pilot`, and no unit. */
export type Presence = 'unit' | 'pilot' | 'equipment' | 'location';

/** A number that a card has. `cost` is the total build cost, and `stack` counts the top card too. */
export type Measure = 'speed' | 'power' | 'health' | 'cost' | 'printed-cost' | 'damage' | 'stack' | 'pilots';

/** A number that an ability keeps as it goes. `amount` is that of the event that triggered it. */
export type Variable = 'x' | 'y' | 'prevented' | 'amount';

export type Amount =
  | number
  | Variable
  | { kind: 'count'; units: Units }
  | { kind: 'measure'; measure: Measure; of: Role }
  | { kind: 'counters'; name: string; on: Role }
  | { kind: 'force-of'; player: Player }
  | { kind: 'sum'; of: Amount[] }
  /** Rounded down. */
  | { kind: 'times'; factor: number; of: Amount };

export type Relation = 'below' | 'at-most' | 'exactly' | 'at-least' | 'above';

/** What can be told from a card's face. Every field must hold. */
export interface FaceFilter {
  side?: CardSide;
  /** The type line names one of these. */
  kinds?: string[];
  notKinds?: string[];
  /** Any version of this unique unit. */
  named?: string;
  unique?: boolean;
}

/** Describes face-up cards in play. Every field must hold. With no `in` or `beside`, the build zone counts too. */
export interface UnitFilter extends FaceFilter {
  /** `unit` if left out. */
  presence?: Presence;
  controller?: Player;
  types?: Arena[];
  in?: Arena | 'build' | 'any-arena' | 'chosen-arena';
  /** In the arena where that card stands. */
  beside?: Role;
  is?: Role;
  except?: Role;
  /** It is aboard, or attached to, that unit. */
  on?: Role;
  tapped?: boolean;
  damaged?: true;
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
}

export type Condition =
  | { kind: 'exists'; units: Units; atLeast: number }
  | { kind: 'none'; units: Units }
  | { kind: 'is'; unit: Role; units: Units }
  | { kind: 'card-is'; card: Role; cards: CardFilter }
  /** The unit that a rule would change is attacking one of these. */
  | { kind: 'attacking'; units: Units }
  | { kind: 'compare'; amount: Amount; is: Relation; other: Amount }
  | { kind: 'all'; conditions: Condition[] }
  | { kind: 'controls'; player: Player; arena: Arena }
  | { kind: 'no-attack-yet'; arena: Arena }
  /** One of your units has been discarded from that arena this turn. */
  | { kind: 'lost-unit'; arena: Arena };
