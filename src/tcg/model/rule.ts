import type { Ability, Trigger } from './ability.js';
import type { Arena } from './card.js';
import type { Effect, WithKind } from './effect.js';
import type { Keyword, StaticKeyword } from './keywords.js';
import type { Amount, CardFilter, Condition, FaceFilter, Player, Units } from './selectors.js';
import type { AttackMode, Status } from './terms.js';

export type Stat = 'speed' | 'power' | 'health';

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
  /** `ifPriced` spares the abilities that have no Force in their cost. A reduction stops at `least`. */
  | { kind: 'ability-cost'; force: number; ifPriced?: true; least?: number }
  | { kind: 'equip-cost'; force: number; buildPoints: number }
  /** Its opponent must pay to attack it. */
  | { kind: 'attack-cost'; force: number }
  /** Its controller must pay for it to attack. */
  | { kind: 'cost-to-attack'; force: number }
  /** Each of its attack dice counts so much higher. It adds up with Accuracy, and is not Accuracy. */
  | { kind: 'die-bonus'; change: number }
  /** It rolls so many attack dice, whatever its power or the defender's Shields. */
  | { kind: 'fixed-dice'; dice: number }
  | { kind: 'extra-pilot' | 'only-pilots'; pilots: FaceFilter };
export type ModifierOf<Kind extends Modifier['kind']> = WithKind<Modifier, Kind>;

/**
 * The ways into an arena: `deploying` a face-down card there, `advancing` a face-up one from the build zone,
 * and `placing` one from anywhere else.
 */
export type Entry = 'deploying' | 'advancing' | 'placing';

/** `spending` is of build points, and `losing` of the game. */
export type Ban = Entry | 'stacking' | 'battle-cards' | 'abilities' | 'spending' | 'bounty' | 'losing';

/** A change to the game, while its static ability is on or its effect lasts. With no `player`, it applies to both. */
export type Rule = { while?: Condition } & (
  | { kind: 'modify'; units: Units; modifiers: Modifier[] }
  /** You control the `chosen` cards. */
  | { kind: 'control' }
  /** It concerns units, unless `cards` names other types. */
  | { kind: 'deploy-cost'; cards: CardFilter; change: number | 'free'; player?: Player }
  /** The face-down card that has this may be deployed beneath one of these, besides the usual four cards. */
  | { kind: 'stacks-under'; units: Units }
  /** Their abilities are off. Only a lasting effect can say this. */
  | { kind: 'blank'; units: Units }
  /** `can` reaches what the usual rules do not, with `power` in place of the printed one. `mode` narrows `cannot`. */
  | {
      kind: 'attack';
      may: 'can' | 'cannot' | 'must';
      attackers: Units;
      defenders: Units;
      power?: number;
      mode?: AttackMode;
    }
  /** Doubles the damage that they deal, before prevention, or the counters put on them, or your healing of them. */
  | { kind: 'double'; what: 'damage' | 'counters' | 'healing'; units: Units }
  | { kind: 'extra-draws'; count: number; player?: Player }
  /** You win as soon as this rule holds. */
  | { kind: 'victory' }
  | { kind: 'battle-card-cost'; force: number; player?: Player }
  | { kind: 'no-damage-from'; type: Arena }
  | { kind: 'build-face-up' | 'open-hand' | 'shows-draws' | 'retreats-first'; player: Player }
  /** `cards` and `arena` narrow a ban on entering an arena. */
  | { kind: 'forbid'; what: Ban; player?: Player; cards?: CardFilter; arena?: Arena }
  | { kind: 'battle-order'; arenas: Arena[] }
  /** The effects happen in place of a discard or a draw, or ahead of damage. */
  | {
      kind: 'replace';
      event: Trigger & { on: 'discarded' | 'damaged' | 'lethal-damage' | 'draw-step' };
      optional: boolean;
      effects: Effect[];
    }
);
export type RuleOf<Kind extends Rule['kind']> = WithKind<Rule, Kind>;
