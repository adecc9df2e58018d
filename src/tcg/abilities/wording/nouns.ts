import { listed } from '../../../engine/prose.js';
import { ARENAS, type Arena, type CardType } from '../../cards/card.js';
import type { CardFilter, Condition, Player, Role, UnitFilter, Units } from '../ability.js';

const ROLES: Readonly<Record<Role, string>> = {
  self: 'this unit',
  chosen: 'the chosen unit',
  attacker: 'the attacker',
  defender: 'the defender',
  endangered: 'the unit facing damage',
};

const PLAYERS: Readonly<Record<Player, string>> = {
  you: 'you',
  opponent: 'your opponent',
  dark: 'Dark',
  light: 'Light',
};

const OWNERS: Readonly<Record<Player, string>> = { you: 'friendly', opponent: 'enemy', dark: 'Dark', light: 'Light' };

export function capitalized(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function signed(change: number): string {
  return change < 0 ? `${change}` : `+${change}`;
}

export function arenaName(arena: Arena): string {
  return `the ${capitalized(arena)} arena`;
}

function withArticle(noun: string): string {
  if (noun.startsWith('other ')) return `an${noun}`;
  return `${/^(?!unit)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** "you gain", "your opponent gains". */
export function playerDoes(player: Player, verb: string): string {
  return `${PLAYERS[player]} ${verb}${player === 'you' ? '' : 's'}`;
}

function placeOf(filter: UnitFilter): string | undefined {
  if (filter.beside) return `in the arena of ${ROLES[filter.beside]}`;
  switch (filter.in) {
    case undefined:
      return undefined;
    case 'build':
      return 'in the build zone';
    case 'any-arena':
      return 'in an arena';
    case 'chosen-arena':
      return 'in that arena';
    default:
      return `in ${arenaName(filter.in)}`;
  }
}

/** "other friendly Droid units in the Ground arena". */
export function unitNoun(filter: UnitFilter, noun: 'unit' | 'units' = 'unit'): string {
  const { either, ...shared } = filter;
  if (either) return either.map((each) => unitNoun({ ...shared, ...each }, noun)).join(' or ');
  return [
    filter.except === 'self' && 'other',
    filter.tapped !== undefined && (filter.tapped ? 'tapped' : 'untapped'),
    filter.damaged && 'damaged',
    filter.attackable && 'attackable',
    filter.owner && OWNERS[filter.owner],
    filter.notKind && `non-${filter.notKind}`,
    filter.kinds && listed(filter.kinds, 'or'),
    filter.types && listed(filter.types.map(capitalized), 'or'),
    noun,
    filter.is && `that is ${ROLES[filter.is]}`,
    filter.named && `named ${filter.named}`,
    placeOf(filter),
    filter.maxPower !== undefined && `whose power is at most ${filter.maxPower}`,
    filter.except && filter.except !== 'self' && `besides ${ROLES[filter.except]}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function oneOf(units: Units): string {
  return typeof units === 'string' ? ROLES[units] : withArticle(unitNoun(units));
}

export function everyOf(units: Units): string {
  return typeof units === 'string' ? ROLES[units] : `every ${unitNoun(units)}`;
}

function typeNames(types: readonly CardType[]): string {
  return ARENAS.every((arena) => types.includes(arena)) ? 'unit' : listed(types.map(capitalized), 'or');
}

/** "Ground cards", "Jedi card". */
export function cardNoun({ kind, types, namesakeOf }: CardFilter, noun: 'card' | 'cards' = 'card'): string {
  return [kind, types && typeNames(types), noun, namesakeOf && `named like ${oneOf(namesakeOf)}`]
    .filter(Boolean)
    .join(' ');
}

export function oneCard(filter: CardFilter): string {
  return withArticle(cardNoun(filter));
}

export function conditionText(condition: Condition): string {
  switch (condition.kind) {
    case 'exists': {
      const { units, atLeast } = condition;
      if (typeof units === 'string') return units === 'chosen' ? 'a unit was chosen' : `${ROLES[units]} is in play`;
      return atLeast === 1 ? `there is ${oneOf(units)}` : `there are ${atLeast} or more ${unitNoun(units, 'units')}`;
    }
    case 'none':
      return `there is no ${unitNoun(condition.units)}`;
    case 'is':
      return `${ROLES[condition.unit]} is ${oneOf(condition.units)}`;
    case 'attacking':
      return `it attacks ${oneOf(condition.units)}`;
    case 'no-attack-yet':
      return `nothing in ${arenaName(condition.arena)} has attacked this turn`;
    case 'lost-unit':
      return `you have lost a unit from ${arenaName(condition.arena)} this turn`;
  }
}
