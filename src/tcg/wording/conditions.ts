import { listed } from '../../engine/prose.js';
import { ARENAS } from '../model/card.js';
import type { WithKind } from '../model/effect.js';
import type { Condition, Relation, Role, Units } from '../model/selectors.js';
import {
  arenaName,
  modeName,
  OCCASIONS,
  OWNERS,
  playerDoes,
  playerName,
  ROLES,
  stepName,
  withArticle,
} from './nouns.js';
import { controllerOf } from './reader.js';
import {
  amountText,
  cardNoun,
  description,
  howMany,
  manyOf,
  oneOf,
  relationText,
  thingCounted,
  unitNoun,
} from './selectors.js';

const OPPOSITES: Readonly<Record<Relation, Relation | undefined>> = {
  below: 'at-least',
  'at-most': 'above',
  exactly: undefined,
  'at-least': 'below',
  above: 'at-most',
};

const PICKS: Readonly<Partial<Record<Role, string>>> = { chosen: 'unit', second: 'second unit', third: 'third unit' };

function existsText(units: Units, atLeast: number): string {
  if (typeof units === 'string') return PICKS[units] ? `a ${PICKS[units]} was chosen` : `${ROLES[units]} is in play`;
  return atLeast === 1 ? `there is ${oneOf(units)}` : `there are ${atLeast} or more ${manyOf(units)}`;
}

function noneText(units: Units): string {
  return typeof units === 'string' ? `${ROLES[units]} has left play` : `there is no ${unitNoun(units)}`;
}

function isText(unit: Role, units: Units): string {
  if (units === 'self') return `this unit is ${ROLES[unit]}`;
  if (typeof units === 'object' && units.is) {
    const { is, ...rest } = units;
    if (Object.keys(rest).length > 0) return `${ROLES[unit]} is ${ROLES[is]} and is ${description(rest)}`;
  }
  const verb = `is ${description(units)}`;
  const isOneTest =
    typeof units === 'object' &&
    Object.keys(units).length === 1 &&
    (units.where || units.notStatus || units.withStatus);
  return `${ROLES[unit]} ${isOneTest ? verb.replace(/^is a unit with /, 'has ').replace(/^is a unit that /, '') : verb}`;
}

function comparisonText({ amount, is, other }: WithKind<Condition, 'compare'>): string {
  const [one, many, others] = [thingCounted(amount), thingCounted(amount, 'many'), thingCounted(other, 'many')];
  if (one && many && typeof other === 'number') {
    const things = howMany(is, other, one, many);
    return `there ${things.endsWith(one) ? 'is' : 'are'} ${things}`;
  }
  if (many && others && (is === 'above' || is === 'below'))
    return `there are ${is === 'above' ? 'more' : 'fewer'} ${many} than ${others}`;
  const relation = is === 'exactly' && typeof other !== 'number' ? 'equal to' : relationText(is);
  return `${amountText(amount)} is ${relation} ${amountText(other)}`;
}

/** What is said alike of all three arenas is said once. */
function joinedText(kind: 'all' | 'any', texts: readonly string[]): string {
  const arenas = kind === 'all' ? 'each arena' : 'at least one of the arenas';
  const general = ARENAS.map((arena, index) => texts[index]?.replace(arenaName(arena), arenas));
  const [first] = general;
  if (first?.endsWith(arenas) && texts.length === ARENAS.length && general.every((text) => text === first))
    return first;
  return listed(texts, kind === 'all' ? 'and' : 'or');
}

function denialText(condition: Condition): string {
  switch (condition.kind) {
    case 'not':
      return conditionText(condition.condition);
    case 'all':
    case 'any':
      return joinedText(condition.kind === 'all' ? 'any' : 'all', condition.conditions.map(denialText));
    case 'exists':
      if (typeof condition.units === 'string') return `${ROLES[condition.units]} is not in play`;
      return condition.atLeast === 1
        ? noneText(condition.units)
        : `there are fewer than ${condition.atLeast} ${manyOf(condition.units)}`;
    case 'none':
      return typeof condition.units === 'string'
        ? `${ROLES[condition.units]} is in play`
        : existsText(condition.units, 1);
    case 'is':
      return `${ROLES[condition.unit]} is not ${description(condition.units)}`;
    case 'compare': {
      const is = OPPOSITES[condition.is];
      return is
        ? comparisonText({ ...condition, is })
        : `${amountText(condition.amount)} is not ${amountText(condition.other)}`;
    }
    case 'attacking':
      return conditionText(condition).replace('attacks', 'is not attacking');
    case 'controls':
      return conditionText(condition).replace(/control(s?)/, (_, s) => `${s ? 'does' : 'do'} not control`);
    case 'no-attack-yet':
      return conditionText(condition)
        .replace(/^nothing/, 'something')
        .replace(/^no /, 'some ');
    case 'no-turn-yet':
      return `a unit in ${arenaName(condition.arena)} has had its turn, or the battle there is over`;
    default:
      return conditionText(condition).replace(/ (is|has|have) /, ' $1 not ');
  }
}

export function conditionText(condition: Condition): string {
  switch (condition.kind) {
    case 'exists':
      return existsText(condition.units, condition.atLeast);
    case 'none':
      return noneText(condition.units);
    case 'is':
      return isText(condition.unit, condition.units);
    case 'card-is':
      return `${ROLES[condition.card]} is ${withArticle(cardNoun(condition.cards))}`;
    case 'attacking':
      return `it attacks ${oneOf(condition.units)}${condition.mode ? ` by ${modeName(condition.mode)}` : ''}`;
    case 'compare':
      return comparisonText(condition);
    case 'all':
    case 'any':
      return joinedText(condition.kind, condition.conditions.map(partText));
    case 'not':
      return denialText(condition.condition);
    case 'during':
      return `${stepName(condition.step)} is under way`;
    case 'played-on':
      return `this is played ${OCCASIONS[condition.occasion].replace(/, (.*)/, ' ($1)')}`;
    case 'was-discarded':
      return `${ROLES[condition.unit]} has been discarded`;
    case 'no-turn-yet':
      return `no unit in ${arenaName(condition.arena)} has had its turn and the battle there is not over`;
    case 'controls':
      return `${playerDoes(condition.player, 'control')} ${arenaName(condition.arena)}`;
    case 'no-attack-yet':
      return `${condition.player ? `no ${OWNERS[condition.player]} unit` : 'nothing'} in ${arenaName(condition.arena)} has attacked this turn`;
    case 'lost-unit': {
      const loser = controllerOf(condition);
      return `${playerName(loser)} ${loser === 'you' ? 'have' : 'has'} lost a unit from ${arenaName(condition.arena)} this turn`;
    }
  }
}

/** Alternatives inside a longer list are marked off. */
function partText(condition: Condition): string {
  return `${condition.kind === 'any' ? 'either ' : ''}${conditionText(condition)}`;
}
