import type { Ability, Keyword, KeywordModifier, PlayedAbility, StaticKeyword } from './ability.js';
import {
  activated,
  damageDice,
  dealPrevented,
  friendly,
  give,
  is,
  later,
  prevent,
  redirect,
  reroll,
} from './compose.js';

export const KEYWORD_NAMES: Readonly<Record<Keyword, string>> = {
  accuracy: 'Accuracy',
  armor: 'Armor',
  bombard: 'Bombard',
  'critical-hit': 'Critical Hit',
  deflect: 'Deflect',
  evade: 'Evade',
  'hidden-cost': 'Hidden Cost',
  intercept: 'Intercept',
  'ion-cannon': 'Ion Cannon',
  lucky: 'Lucky',
  overkill: 'Overkill',
  retaliate: 'Retaliate',
  shields: 'Shields',
  stun: 'Stun',
};

/** Whether a number follows the keyword. */
export function takesValue(keyword: Keyword): boolean {
  return keyword !== 'armor' && keyword !== 'intercept' && keyword !== 'overkill';
}

/** A keyword's value once a unit gets another copy. Either of two Hidden Costs will do, so the lower one counts. */
export function combined(keyword: StaticKeyword, had: number | undefined, added: number): number {
  if (!takesValue(keyword)) return 1;
  return keyword === 'hidden-cost' ? Math.min(had ?? added, added) : (had ?? 0) + added;
}

/** A static keyword serves both as an ability and as a modifier that an effect gives. */
export const has = (keyword: StaticKeyword, value = 1): KeywordModifier => ({ kind: 'keyword', keyword, value });

export const bombard = (value: number): KeywordModifier => has('bombard', value);
export const criticalHit = (value: number): KeywordModifier => has('critical-hit', value);
export const ionCannon = (value: number): KeywordModifier => has('ion-cannon', value);
export const shields = (value: number): KeywordModifier => has('shields', value);

interface Price {
  force: number;
}

function standsFor(keyword: Keyword, value: number, ability: PlayedAbility): PlayedAbility {
  return { ...ability, shorthand: { keyword, value } };
}

export function evade(value: number, price: Price): PlayedAbility {
  return standsFor('evade', value, activated('prevention', price, prevent('self', value)));
}

export function deflect(value: number, price: Price): PlayedAbility {
  return standsFor('deflect', value, activated('prevention', price, prevent('self', value), dealPrevented()));
}

export function intercept(price: Price): PlayedAbility {
  const only = is('defender', friendly({ beside: 'self', except: 'self' }));
  return standsFor('intercept', 1, activated('attack', { ...price, only }, redirect('self')));
}

export function retaliate(value: number, price: Price): PlayedAbility {
  const only = is('self', { is: 'defender', beside: 'attacker' });
  const strikeBack = later('attack-ends', damageDice('attacker', value));
  return standsFor('retaliate', value, activated('attack', { ...price, only }, strikeBack));
}

/** The reroll that Lucky allows. */
export function luckyReroll(value: number, price: Price): PlayedAbility {
  const only = is('self', { either: [{ is: 'attacker' }, { is: 'defender' }] });
  return standsFor('lucky', value, activated('reroll', { ...price, only }, reroll(value)));
}

/** A static keyword with a price is bought for one attack, by the unit whose part in it the keyword concerns. */
function forOneAttack(keyword: StaticKeyword, value: number, price: Price, part: 'attacker' | 'defender'): Ability {
  const gain = give('self', 'attack', has(keyword, value));
  return standsFor(keyword, value, activated('attack', { ...price, only: is(part, 'self') }, gain));
}

/**
 * Any keyword as an ability: "Shields 1" has no `force`, and "Pay 2 Force -> Evade 3" has.
 * `value` is ignored where the keyword takes none. Hidden Cost with a price means nothing, and gives null.
 */
export function keywordAbility(keyword: Keyword, value = 1, force?: number): Ability | null {
  const amount = takesValue(keyword) ? value : 1;
  const price = { force: force ?? 0 };
  if (keyword === 'evade') return evade(amount, price);
  if (keyword === 'deflect') return deflect(amount, price);
  if (keyword === 'intercept') return intercept(price);
  if (keyword === 'retaliate') return retaliate(amount, price);
  return force === undefined ? has(keyword, amount) : bought(keyword, amount, price);
}

function bought(keyword: StaticKeyword, value: number, price: Price): Ability | null {
  switch (keyword) {
    case 'accuracy':
    case 'critical-hit':
    case 'overkill':
    case 'stun':
      return forOneAttack(keyword, value, price, 'attacker');
    case 'armor':
    case 'shields':
      return forOneAttack(keyword, value, price, 'defender');
    case 'bombard':
    case 'ion-cannon':
      // These decide what may be attacked, so they are bought before the attack.
      return standsFor(keyword, value, activated('open', price, give('self', 'turn', has(keyword, value))));
    case 'lucky':
      return luckyReroll(value, price);
    case 'hidden-cost':
      return null;
  }
}
