import type { Arena, CardType, Side } from '../cards/card.js';

/*
 * The vocabulary from which every card is composed. All of it is plain JSON, and games store it:
 * add to it freely, but rename nothing without an upgrade.
 */

/** "You" is whoever owns the card that has the ability. */
export type Player = 'you' | 'opponent' | Side;

/** Units that the situation points to. `endangered` is the unit that faces the damage now open to prevention. */
export type Role = 'self' | 'chosen' | 'attacker' | 'defender' | 'endangered';

/** Describes face-up units. Every field must hold. With no `in` or `beside`, the build zone counts too. */
export interface UnitFilter {
  owner?: Player;
  types?: Arena[];
  /** The type line names one of these. */
  kinds?: string[];
  notKind?: string;
  /** Any version of this unique unit. */
  named?: string;
  in?: Arena | 'build' | 'any-arena' | 'chosen-arena';
  /** In the arena where that unit stands. */
  beside?: Role;
  is?: Role;
  except?: Role;
  tapped?: boolean;
  damaged?: true;
  /** These two read the rules in force, so only effects may use them, and never a `Rule`. */
  maxPower?: number;
  attackable?: true;
  /** At least one of these holds as well. */
  either?: UnitFilter[];
}

export type Units = Role | UnitFilter;

/** Describes cards that are not in play. Every field must hold. */
export interface CardFilter {
  types?: CardType[];
  kind?: string;
  /** It has the name of one of these units, whatever the version. */
  namesakeOf?: UnitFilter;
}

export type Condition =
  | { kind: 'exists'; units: Units; atLeast: number }
  | { kind: 'none'; units: UnitFilter }
  | { kind: 'is'; unit: Role; units: Units }
  /** The unit that a rule would change is attacking one of these. */
  | { kind: 'attacking'; units: Units }
  | { kind: 'no-attack-yet'; arena: Arena }
  /** One of your units has been discarded from that arena this turn. */
  | { kind: 'lost-unit'; arena: Arena };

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

export const KEYWORDS = [...STATIC_KEYWORDS, ...PLAYED_KEYWORDS] as const;
export type Keyword = (typeof KEYWORDS)[number];

export type Stat = 'speed' | 'power' | 'health';

/** Something that a unit cannot do or undergo. A `commandeered` unit's next attack is its opponent's to aim. */
export type Status = 'invulnerable' | 'unattackable' | 'pinned' | 'commandeered';

/** A keyword without a number, such as Armor, has the value 1. */
export interface KeywordModifier {
  kind: 'keyword';
  keyword: StaticKeyword;
  value: number;
}

export type Modifier =
  | KeywordModifier
  | { kind: 'stat'; stat: Stat; change: number }
  | { kind: 'status'; status: Status }
  | { kind: 'ability-cost'; force: number };

/** A change to the game that holds for as long as its static ability is on, or its effect lasts. */
export type Rule =
  | { kind: 'modify'; units: Units; modifiers: Modifier[]; while?: Condition }
  | { kind: 'deploy-cost'; cards: CardFilter; change: number }
  | { kind: 'battle-card-cost'; force: number }
  | { kind: 'no-damage-from'; type: Arena }
  | { kind: 'build-face-up'; player: Player };

export type Duration = 'attack' | 'turn';

/** What triggers an ability. Those with `self` concern the unit that has it. */
export type Moment =
  | 'build-roll'
  | 'battle-starts'
  | `${Arena}-step-starts`
  | `${Arena}-step-ends`
  | 'battle-ends'
  | 'attack-ends'
  | 'self-deployed'
  | 'self-discarded'
  | 'self-attack-ends'
  | 'self-rolled-against';

/** Effects that decide what the following ones do, or when. */
export type FlowEffect =
  /** Sets the `chosen` units. A `max` of null is any number. */
  | { kind: 'choose-units'; units: UnitFilter; min: number; max: number | null; by: Player }
  | { kind: 'choose-arena'; withoutAttack?: true }
  | { kind: 'choose-mode'; modes: Effect[][] }
  | { kind: 'may'; effects: Effect[] }
  | { kind: 'if'; condition: Condition; effects: Effect[] }
  | { kind: 'unless-paid'; force: number; payableIf?: Condition; effects: Effect[] }
  | { kind: 'later'; moment: Moment; effects: Effect[] }
  /** Each player loses a unit of their choice from each arena where they have `crowd` or more. */
  | { kind: 'cull'; crowd: number };

export type UnitEffect =
  /** Changes the units that fit now. Units that arrive later get nothing. */
  | { kind: 'give'; units: Units; modifiers: Modifier[]; until: Duration }
  /** Puts a rule in force, for units that arrive later too. */
  | { kind: 'decree'; rule: Rule; until: Duration }
  | { kind: 'tap' | 'untap' | 'retreat' | 'advance' | 'discard'; units: Units }
  | { kind: 'heal'; units: Units; amount: number | 'all' }
  /** Puts counters straight on, which nothing prevents. */
  | { kind: 'wound'; units: Units; amount: number };

export type CombatEffect =
  | { kind: 'damage'; units: Units; amount: number }
  | { kind: 'damage-dice'; units: Units; dice: number }
  | { kind: 'prevent'; units: Units; amount: number | 'all' }
  /** The endangered unit may deal what was just prevented to a unit in its arena. */
  | { kind: 'deflect' }
  | { kind: 'redirect'; to: Role }
  /** `some` is one or more of the attack dice, and `any` may be none. */
  | { kind: 'reroll'; dice: number | 'all' | 'some' | 'any' };

export type PlayerEffect =
  | { kind: 'force'; player: Player; change: number | 'prevented' }
  | { kind: 'build-points'; player: Player; change: number }
  | { kind: 'draw'; count: number }
  | { kind: 'discard-cards'; player: Player; count: number | 'all' }
  | { kind: 'search'; cards: CardFilter }
  /** Turns up your deck as far as the first unit of a type that you name, and takes that unit. */
  | { kind: 'dig' }
  | { kind: 'recover'; cards: CardFilter; max: number }
  | { kind: 'look-at-hand' }
  /** You pick a card in your opponent's hand to be discarded. It follows `look-at-hand`. */
  | { kind: 'pick-discard'; cards: CardFilter };

export type Effect = FlowEffect | UnitEffect | CombatEffect | PlayerEffect;
export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

/** The four kinds of Pass-or-Play chance. */
export type Window = 'open' | 'attack' | 'reroll' | 'prevention';

/** `any` fits open and attack chances. `would-attack` takes the place of the unit's attack. */
export type Timing = Window | 'any' | 'build' | 'would-attack';

/** All but `force` and `discardCards` are paid by the unit that has the ability. */
export interface Cost {
  force?: number;
  tap?: true;
  discardCards?: number;
  wound?: number;
  retreat?: true;
  discard?: true;
}

/** What a player chooses to play: an `activated` ability of a unit, or the `play` of a Battle card or Mission. */
export interface PlayedAbility {
  kind: 'activated' | 'play';
  timing: Timing;
  cost: Cost;
  only?: Condition;
  effects: Effect[];
  /** The keyword that stands for all of the above but the cost. */
  shorthand?: { keyword: Keyword; value: number };
}

export interface TriggeredAbility {
  kind: 'triggered';
  moment: Moment;
  effects: Effect[];
}

export interface StaticAbility {
  kind: 'static';
  rule: Rule;
}

/** A unit's abilities work only while it is in an arena. */
export type Ability = KeywordModifier | StaticAbility | TriggeredAbility | PlayedAbility;
