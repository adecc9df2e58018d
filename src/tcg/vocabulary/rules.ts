import type { Ability } from '../model/ability.js';
import type { Arena } from '../model/card.js';
import type { Effect } from '../model/effect.js';
import type { Keyword, StaticKeyword } from '../model/keywords.js';
import type { Ban, Modifier, Rule, RuleOf, Stat } from '../model/rule.js';
import type { Amount, CardFilter, Condition, FaceFilter, Player, Units } from '../model/selectors.js';
import type { AttackMode, Status } from '../model/terms.js';

// Modifiers

export const speed = (change: Amount): Modifier => ({ kind: 'stat', stat: 'speed', change });
export const power = (change: Amount): Modifier => ({ kind: 'stat', stat: 'power', change });
export const health = (change: Amount): Modifier => ({ kind: 'stat', stat: 'health', change });
export const base = (stat: Stat, amount: Amount): Modifier => ({ kind: 'base', stat, amount });
export const status = (which: Status): Modifier => ({ kind: 'status', status: which });
export const countsAs = (subtype: string): Modifier => ({ kind: 'subtype', subtype });
export const gains = (ability: Ability): Modifier => ({ kind: 'ability', ability });
export const loses = (keyword: StaticKeyword): Modifier => ({ kind: 'loses', keyword });
export const cannotActivate = (keyword?: Keyword): Modifier => ({
  kind: 'cannot-activate',
  ...(keyword && { keyword }),
});
export const abilitiesCost = (force: number): Modifier => ({ kind: 'ability-cost', force });
export const pricedAbilitiesCost = (force: number, least?: number): Modifier => ({
  kind: 'ability-cost',
  force,
  ifPriced: true,
  ...(least && { least }),
});
export const equipCost = (force: number, buildPoints: number): Modifier => ({ kind: 'equip-cost', force, buildPoints });
export const attackCost = (force: number): Modifier => ({ kind: 'attack-cost', force });
export const costToAttack = (force: number): Modifier => ({ kind: 'cost-to-attack', force });
export const dieBonus = (change: number): Modifier => ({ kind: 'die-bonus', change });
export const fixedDice = (dice: number): Modifier => ({ kind: 'fixed-dice', dice });
export const onlyPilots = (pilots: FaceFilter): Modifier => ({ kind: 'only-pilots', pilots });
export const extraPilot = (pilots: FaceFilter = {}): Modifier => ({ kind: 'extra-pilot', pilots });

// Rules

export const modify = (units: Units, ...modifiers: Modifier[]): Rule => ({ kind: 'modify', units, modifiers });
export const modifyWhile = (condition: Condition, units: Units, ...modifiers: Modifier[]): Rule => ({
  ...modify(units, ...modifiers),
  while: condition,
});
/** Any rule, in force only while a condition holds. */
export const whilst = (condition: Condition, rule: Rule): Rule => ({ ...rule, while: condition });
export const deployCost = (cards: CardFilter, change: number | 'free', player?: Player): Rule => ({
  kind: 'deploy-cost',
  cards,
  change,
  ...(player && { player }),
});
export const battleCardsCost = (force: number, player?: Player): Rule => ({
  kind: 'battle-card-cost',
  force,
  ...(player && { player }),
});
export const forbid = (what: Ban, player?: Player, terms: { cards?: CardFilter; arena?: Arena } = {}): Rule => ({
  kind: 'forbid',
  what,
  ...terms,
  ...(player && { player }),
});
export const noDamageFrom = (type: Arena): Rule => ({ kind: 'no-damage-from', type });
export const buildsFaceUp = (player: Player): Rule => ({ kind: 'build-face-up', player });
export const openHand = (player: Player): Rule => ({ kind: 'open-hand', player });
export const showsDraws = (player: Player): Rule => ({ kind: 'shows-draws', player });
export const retreatsFirst = (player: Player): Rule => ({ kind: 'retreats-first', player });
export const extraDraws = (count: number, player?: Player): Rule => ({
  kind: 'extra-draws',
  count,
  ...(player && { player }),
});
export const stacksUnder = (units: Units): Rule => ({ kind: 'stacks-under', units });
export const blank = (units: Units): Rule => ({ kind: 'blank', units });
export const doubled = (what: RuleOf<'double'>['what'], units: Units): Rule => ({ kind: 'double', what, units });
export const winWhen = (condition: Condition): Rule => ({ kind: 'victory', while: condition });
export const canAttack = (attackers: Units, defenders: Units, power?: number): Rule => ({
  kind: 'attack',
  may: 'can',
  attackers,
  defenders,
  ...(power && { power }),
});
export const cannotAttack = (attackers: Units, defenders: Units, mode?: AttackMode): Rule => ({
  kind: 'attack',
  may: 'cannot',
  attackers,
  defenders,
  ...(mode && { mode }),
});
export const mustAttack = (attackers: Units, defenders: Units): Rule => ({
  kind: 'attack',
  may: 'must',
  attackers,
  defenders,
});
export const battleOrder = (...arenas: Arena[]): Rule => ({ kind: 'battle-order', arenas });

type Replaceable = RuleOf<'replace'>['event'];

export const replace = (event: Replaceable, ...effects: Effect[]): Rule => ({
  kind: 'replace',
  event,
  optional: false,
  effects,
});
export const mayReplace = (event: Replaceable, ...effects: Effect[]): Rule => ({
  kind: 'replace',
  event,
  optional: true,
  effects,
});
