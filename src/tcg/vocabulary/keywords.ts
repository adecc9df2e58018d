import type { Ability, Cost, PlayedAbility, StaticAbility, TriggeredAbility } from '../model/ability.js';
import type { Effect } from '../model/effect.js';
import { type SimpleKeyword, type StaticKeyword, takesValue } from '../model/keywords.js';
import type { KeywordModifier, Modifier } from '../model/rule.js';
import type { Amount, Condition } from '../model/selectors.js';
import { activated, always, anywhere, when } from './abilities.js';
import {
  askPayment,
  damageDice,
  dealPrevented,
  eventually,
  give,
  later,
  prevent,
  redirect,
  reroll,
  set,
} from './effects.js';
import { countsAs, modify } from './rules.js';
import { friendly, is } from './selectors.js';
import { attackEnds, discarded, YOUR_BUILD_STEP } from './triggers.js';

/** A static keyword serves both as an ability and as a modifier that an effect gives. */
const has = (keyword: StaticKeyword, value = 1): KeywordModifier => ({ kind: 'keyword', keyword, value });

export const ARMOR = has('armor');
export const OVERKILL = has('overkill');
export const accuracy = (value: number): KeywordModifier => has('accuracy', value);
export const bombard = (value: number): KeywordModifier => has('bombard', value);
export const criticalHit = (value: number): KeywordModifier => has('critical-hit', value);
export const hiddenCost = (value: number): KeywordModifier => has('hidden-cost', value);
export const ionCannon = (value: number): KeywordModifier => has('ion-cannon', value);
export const lucky = (value: number): KeywordModifier => has('lucky', value);
export const shields = (value: number): KeywordModifier => has('shields', value);
export const stun = (value: number): KeywordModifier => has('stun', value);

function standsFor(keyword: SimpleKeyword, value: Amount, ability: PlayedAbility): PlayedAbility {
  return { ...ability, shorthand: { keyword, value } };
}

export function evade(value: Amount, cost: Cost): PlayedAbility {
  return standsFor('evade', value, activated('prevention', cost, prevent('self', value)));
}

export function deflect(value: Amount, cost: Cost): PlayedAbility {
  return standsFor('deflect', value, activated('prevention', cost, prevent('self', value), dealPrevented()));
}

export function intercept(cost: Cost): PlayedAbility {
  const only = is('defender', friendly({ beside: 'self', except: 'self' }));
  return standsFor('intercept', 1, activated('attack', { ...cost, only }, redirect('self')));
}

export function retaliate(value: Amount, cost: Cost): PlayedAbility {
  const only = is('self', { is: 'defender', beside: 'attacker' });
  const strikeBack = (dice: Amount): Effect =>
    later(attackEnds(), damageDice('attacker', dice, { cause: 'retaliate' }));
  // The unit may be gone by then, so a number that depends on it is fixed now.
  const effects = typeof value === 'number' ? [strikeBack(value)] : [set('x', value), strikeBack('x')];
  return standsFor('retaliate', value, activated('attack', { ...cost, only }, ...effects));
}

/** The reroll that Lucky allows. */
export function luckyReroll(value: number, cost: Cost): PlayedAbility {
  const only = is('self', { either: [{ is: 'attacker' }, { is: 'defender' }] });
  return standsFor('lucky', value, activated('reroll', { ...cost, only }, reroll(value)));
}

export function bounty(...reward: Effect[]): TriggeredAbility {
  return { ...when(discarded({ except: 'self' }, 'self'), eventually(YOUR_BUILD_STEP, ...reward)), keyword: 'bounty' };
}

export function upkeep(...costs: Cost[]): TriggeredAbility {
  return { ...anywhere(when(YOUR_BUILD_STEP, askPayment('you', costs, { obligatory: true }))), keyword: 'upkeep' };
}

export function reserves(ability: StaticAbility | TriggeredAbility | PlayedAbility): Ability {
  return { ...ability, from: 'build' };
}

export function pilot(flies: string[], ...gives: Modifier[]): Ability {
  return { kind: 'pilot', flies, gives };
}

export function pilotWhile(condition: Condition, flies: string[], ...gives: Modifier[]): Ability {
  return { kind: 'pilot', flies, gives, while: condition };
}

/** The card counts as this kind wherever it is, in play or not. */
export function treatedAs(kind: string): Ability {
  return anywhere(always(modify('self', countsAs(kind))));
}

export function equip({ force = 0, buildPoints = 0 }: { force?: number; buildPoints?: number }): Ability {
  return { kind: 'equip', force, buildPoints };
}

/** A static keyword with a price is bought for one attack, by the unit whose part in it the keyword concerns. */
function forOneAttack(keyword: StaticKeyword, value: number, cost: Cost, part: 'attacker' | 'defender'): Ability {
  const gain = give('self', 'attack', has(keyword, value));
  return standsFor(keyword, value, activated('attack', { ...cost, only: is(part, 'self') }, gain));
}

/**
 * A simple keyword as an ability: "Shields 1" has no cost, and "Pay 2 Force -> Evade 3" has.
 * `value` is ignored where the keyword takes none. Hidden Cost with a price means nothing, and gives null.
 */
export function keywordAbility(keyword: SimpleKeyword, value = 1, cost?: Cost): Ability | null {
  const amount = takesValue(keyword) ? value : 1;
  const price = { force: 0, ...cost };
  if (keyword === 'evade') return evade(amount, price);
  if (keyword === 'deflect') return deflect(amount, price);
  if (keyword === 'intercept') return intercept(price);
  if (keyword === 'retaliate') return retaliate(amount, price);
  return cost ? bought(keyword, amount, price) : has(keyword, amount);
}

function bought(keyword: StaticKeyword, value: number, cost: Cost): Ability | null {
  switch (keyword) {
    case 'accuracy':
    case 'critical-hit':
    case 'overkill':
    case 'stun':
      return forOneAttack(keyword, value, cost, 'attacker');
    case 'armor':
    case 'shields':
      return forOneAttack(keyword, value, cost, 'defender');
    case 'bombard':
    case 'ion-cannon':
      // These decide what may be attacked, so they are bought before the attack.
      return standsFor(keyword, value, activated('open', cost, give('self', 'turn', has(keyword, value))));
    case 'lucky':
      return luckyReroll(value, cost);
    case 'hidden-cost':
      return null;
  }
}
