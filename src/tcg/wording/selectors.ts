import { capitalized, counted, listed } from '../../engine/prose.js';
import { ARENAS, type CardType, isArena } from '../model/card.js';
import { keywordName } from '../model/keywords.js';
import type { Amount, CardFilter, FaceFilter, Measure, Relation, Role, UnitFilter, Units } from '../model/selectors.js';
import {
  arenaName,
  FACTS,
  faceDownName,
  OWNERS,
  ROLES,
  STATUSES,
  THINGS,
  VARIABLES,
  whose,
  withArticle,
} from './nouns.js';
import { controllerOf } from './reader.js';

/* Amounts count units, and filters compare amounts, so they are worded together. */

type Plurality = 'one' | 'many';

const MEASURES: Readonly<Record<Measure, string>> = {
  speed: 'speed',
  power: 'power',
  health: 'health',
  cost: 'total build cost',
  damage: 'damage',
  stack: 'number of stacked cards',
  pilots: 'number of pilots',
  kept: 'number of kept cards',
};

/** The measures that count things: what they count, and where those are. */
const TALLIES: Readonly<Partial<Record<Measure, [thing: string, place: string]>>> = {
  damage: ['damage counter', 'on'],
  stack: ['card', 'in the stack of'],
  pilots: ['pilot', 'on'],
  kept: ['card', 'kept under'],
};

/** A text about one card that has just been named, with "it" for that card. */
export function withPronoun(text: string, role: Role): string {
  const owned = new RegExp(`the (arena|stack|${Object.values(MEASURES).join('|')}) of ${ROLES[role]}`, 'g');
  return text
    .replace(owned, 'its $1')
    .replaceAll(`the damage on ${ROLES[role]}`, 'its damage')
    .replaceAll(ROLES[role], 'it');
}

export function relationText(relation: Relation): string {
  return relation.replace('-', ' ');
}

/** "2 or more pilots", "no pilots". */
export function howMany(relation: Relation, count: number, one: string, many: string): string {
  if (relation === 'above') return howMany('at-least', count + 1, one, many);
  if (relation === 'below') return howMany('at-most', count - 1, one, many);
  if (relation === 'at-least') return count === 1 ? `at least 1 ${one}` : `${count} or more ${many}`;
  return count === 0 ? `no ${many}` : `${relationText(relation)} ${counted(count, one, many)}`;
}

/** What an amount counts, if it is a count: "damage counter on it". */
export function thingCounted(amount: Amount, number: Plurality = 'one'): string | undefined {
  if (typeof amount !== 'object') return undefined;
  const s = number === 'many' ? 's' : '';
  switch (amount.kind) {
    case 'count':
      return typeof amount.units === 'string' ? undefined : unitNoun(amount.units, number);
    case 'counters':
      return `${amount.name} counter${s} on ${ROLES[amount.on]}`;
    case 'build-counters':
      return `build counter${s} on ${faceDownName(amount.on, controllerOf(amount))}`;
    case 'measure': {
      const [thing, place] = TALLIES[amount.measure] ?? [];
      return (
        thing &&
        `${thing}${s} ${place} ${ROLES[amount.of]}`.replace(/the stack of (it|this unit)$/, (_, unit) =>
          unit === 'it' ? 'its stack' : `${unit}'s stack`,
        )
      );
    }
    case 'cards-in': {
      const { player, pile } = amount;
      const cards = cardNoun(amount.cards, `card${s}`);
      if (pile === 'aside') return `${cards} still set aside`;
      if (pile !== 'building') return `${cards} in ${whose(player)} ${pile === 'discard' ? 'discard pile' : pile}`;
      return `${player === controllerOf(amount) ? 'other ' : ''}face-down ${cards} in ${whose(player)} build zone`;
    }
    default:
      return undefined;
  }
}

function multipleText(factor: number, of: Amount): string {
  if (factor < 0) return `minus ${factor === -1 ? amountText(of) : multipleText(-factor, of)}`;
  if (Number.isInteger(factor)) return `${factor} times ${amountText(of)}`;
  if (factor === 0.5) return `half ${amountText(of)} (rounded down)`;
  return `${amountText(of)} ${Number.isInteger(1 / factor) ? `divided by ${1 / factor}` : `times ${factor}`} (rounded down)`;
}

export function amountText(amount: Amount): string {
  if (typeof amount === 'number') return `${amount}`;
  if (typeof amount === 'string') return VARIABLES[amount];
  switch (amount.kind) {
    case 'count':
      return `the number of ${manyOf(amount.units)}`;
    case 'measure':
      if (amount.measure === 'damage') return `the damage on ${ROLES[amount.of]}`;
      if (amount.measure in TALLIES) return `the number of ${thingCounted(amount, 'many')}`;
      return amount.of === 'it'
        ? `its ${MEASURES[amount.measure]}`
        : `the ${MEASURES[amount.measure]} of ${ROLES[amount.of]}`;
    case 'counters':
    case 'cards-in':
    case 'build-counters':
      return `the number of ${thingCounted(amount, 'many')}`;
    case 'force-of':
      return `${whose(amount.player)} Force`;
    case 'fact':
      return FACTS[amount.fact];
    case 'over':
      return amount.take === 'total'
        ? `the combined ${MEASURES[amount.measure]} of ${manyOf(amount.units)}`
        : `the ${amount.take} ${MEASURES[amount.measure]} among ${manyOf(amount.units)}`;
    case 'least':
      return `the lesser of ${listed(amount.of.map(amountText))}`;
    case 'sum':
      return amount.of
        .map(amountText)
        .join(' plus ')
        .replace(/plus (minus |-)/g, 'minus ');
    case 'times':
      return multipleText(amount.factor, amount.of);
  }
}

/** A number or a letter, which can stand before a noun. */
export function isShort(amount: Amount): boolean {
  return typeof amount === 'number' || amount === 'x' || amount === 'y';
}

/** "2 cards", "X cards", "cards equal to your Force". The `place` comes ahead of a long amount, so as not to seem part of it. */
export function quantity(amount: Amount, one: string, many = `${one}s`, place = ''): string {
  if (!isShort(amount)) return `${many}${place} equal to ${amountText(amount)}`;
  return `${amountText(amount)} ${amount === 1 ? one : many}${place}`;
}

/** An amount without its sign, and whether it had one. */
export function unsigned(amount: Amount): [size: Amount, isNegative: boolean] {
  if (typeof amount === 'number') return [Math.abs(amount), amount < 0];
  if (typeof amount === 'string' || amount.kind !== 'times' || amount.factor >= 0) return [amount, false];
  return [amount.factor === -1 ? amount.of : { ...amount, factor: -amount.factor }, true];
}

function placeOf(filter: UnitFilter): string | undefined {
  if (filter.beside === 'self') return "in this unit's arena";
  if (filter.beside) return `in the arena of ${ROLES[filter.beside]}`;
  switch (filter.in) {
    case undefined:
      return undefined;
    case 'build':
      return 'in the build zone';
    case 'any-arena':
      return 'in an arena';
    default:
      return `in ${arenaName(filter.in)}`;
  }
}

function faceWords({ unique, side, kinds, allKinds }: FaceFilter): unknown[] {
  return [
    unique !== undefined && (unique ? 'unique' : 'non-unique'),
    side && (side === 'neutral' ? side : `${capitalized(side)} Side`),
    allKinds?.join(' '),
    kinds && listed(kinds, 'or'),
  ];
}

function exclusions({ notKinds }: FaceFilter, number: Plurality): string | undefined {
  return notKinds && `that ${number === 'one' ? 'is' : 'are'} not of the ${listed(notKinds, 'or')} kind`;
}

/** "with 2 or more pilots", "whose power is at most 3". */
function measureTest({ measure, is, amount }: NonNullable<UnitFilter['where']>): string {
  const [thing] = TALLIES[measure] ?? [];
  if (thing && typeof amount === 'number') {
    const kind = { stack: 'stacked ', kept: 'kept ' }[measure as string] ?? '';
    return `with ${howMany(is, amount, kind + thing, `${kind}${thing}s`)}`;
  }
  const isExtreme = typeof amount === 'object' && amount.kind === 'over' && amount.measure === measure;
  return isExtreme && is === 'exactly'
    ? `with ${amountText(amount)}`
    : `whose ${MEASURES[measure]} is ${relationText(is)} ${amountText(amount)}`;
}

/** Nouns that differ in one field say the rest once: "unit in the Space or Ground arena". */
function eitherNoun(shared: UnitFilter, either: readonly UnitFilter[], number: Plurality): string {
  const [first = {}] = either;
  const nouns = either.map((each) => {
    const kinds = shared.kinds && each.kinds ? [listed(shared.kinds, 'or')] : [];
    const allKinds = [...(shared.allKinds ?? []), ...kinds, ...(each.allKinds ?? [])];
    return unitNoun({ ...shared, ...each, allKinds }, number);
  });
  const fields = [...new Set(either.flatMap(Object.keys))] as (keyof UnitFilter)[];
  const differing = fields.filter((field) =>
    either.some((each) => JSON.stringify(each[field]) !== JSON.stringify(first[field])),
  );
  if (differing.length !== 1 || !either.every((each) => differing.every((field) => field in each)))
    return nouns.join(' or ');

  const words = nouns.map((noun) => noun.split(' '));
  const [model = []] = words;
  const differsAt = (index: number): boolean => words.some((each) => each.at(index) !== model.at(index));
  const start = model.findIndex((_, index) => differsAt(index));
  const tail = model.findIndex((_, index) => differsAt(-1 - index));
  if (start < 0 || words.some(({ length }) => length <= start + tail)) return nouns.join(' or ');
  const middles = words.map((each) => each.slice(start, each.length - tail).join(' '));
  return [...model.slice(0, start), listed(middles, 'or'), ...model.slice(model.length - tail)].join(' ');
}

function statusTest({ withStatus, notStatus }: UnitFilter): string | undefined {
  const lacked = notStatus && STATUSES[notStatus];
  const tests = [
    withStatus && `that ${STATUSES[withStatus]}`,
    lacked && (lacked.startsWith('cannot ') ? lacked.replace('cannot', 'that can') : `other than one that ${lacked}`),
  ];
  return tests.filter(Boolean).join(' and ');
}

/** "other friendly Droid units in the Ground arena". */
export function unitNoun(filter: UnitFilter, number: Plurality = 'one'): string {
  const { either, ...shared } = filter;
  if (either) return eitherNoun(shared, either, number);
  const is = number === 'one' ? 'is' : 'are';
  return [
    filter.except === 'self' && 'other',
    filter.tapped !== undefined && (filter.tapped ? 'tapped' : 'untapped'),
    filter.damaged && 'damaged',
    filter.attackable && 'attackable',
    filter.controller && OWNERS[filter.controller],
    ...faceWords(filter),
    filter.types && listed(filter.types.map(capitalized), 'or'),
    THINGS[filter.presence ?? 'unit'] + (number === 'many' ? 's' : ''),
    filter.is && `that is ${ROLES[filter.is]}`,
    (filter.named ?? filter.titled) && `named ${filter.named ?? filter.titled}`,
    filter.on && `on ${ROLES[filter.on]}`,
    placeOf(filter),
    exclusions(filter, number),
    filter.accompanied && `that ${is} not alone in an arena`,
    filter.besideLoss && 'in an arena from which a unit has been discarded this turn',
    filter.destroyed && `that ${is} about to be discarded for damage`,
    filter.usableNow && 'with an activated ability meant for this moment',
    filter.withoutCounter && `with no ${filter.withoutCounter} counter`,
    statusTest(filter),
    filter.having && `with ${keywordName(filter.having)}`,
    filter.lacking && `without ${keywordName(filter.lacking)}`,
    filter.where && measureTest(filter.where),
    filter.notAttackedBy && `that ${ROLES[filter.notAttackedBy]} has not attacked this turn`,
    filter.except && filter.except !== 'self' && `besides ${ROLES[filter.except]}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What follows "is": "tapped", "in the Space arena", "a Jedi unit". */
export function description(units: Units): string {
  if (typeof units === 'string' || Object.keys(units).length > 1) return oneOf(units);
  if (units.tapped !== undefined) return units.tapped ? 'tapped' : 'untapped';
  return units.damaged ? 'damaged' : (placeOf(units) ?? oneOf(units));
}

/** A filter on the card in a role reads as that role, with whatever else it asks as a proviso. */
function asRole(units: Units, conjunction: 'and' | 'or' = 'or'): string | undefined {
  if (typeof units === 'string') return ROLES[units];
  const { is, ...rest } = units;
  const roles = units.either?.map((each) => each.is && asRole(each));
  if (roles?.every(Boolean) && Object.keys(units).length === 1) return listed(roles as string[], conjunction);
  return is && ROLES[is] + (Object.keys(rest).length > 0 ? ` (if it is ${description(rest)})` : '');
}

export function oneOf(units: Units): string {
  return asRole(units) ?? withArticle(unitNoun(units as UnitFilter));
}

export function everyOf(units: Units): string {
  return asRole(units, 'and') ?? `every ${unitNoun(units as UnitFilter)}`;
}

export function manyOf(units: Units): string {
  return typeof units === 'string' ? ROLES[units].replace('chosen unit', 'chosen units') : unitNoun(units, 'many');
}

function typeNames(types: readonly CardType[]): string {
  const isAnyUnit = ARENAS.every((arena) => types.includes(arena));
  const named = types.filter((type) => !isAnyUnit || !isArena(type)).map(capitalized);
  return listed(isAnyUnit ? ['unit', ...named] : named, 'or');
}

/** "Ground cards", "Jedi card". */
export function cardNoun(filter: CardFilter = {}, noun = 'card'): string {
  const { types, titled, named = titled, namesakeOf, maxCost } = filter;
  return [
    ...faceWords(filter),
    types && typeNames(types),
    noun,
    exclusions(filter, noun.endsWith('s') ? 'many' : 'one'),
    named && `named ${named}`,
    namesakeOf && `named like ${oneOf(namesakeOf)}`,
    filter.notNamesakeOf && `not named like ${oneOf(filter.notNamesakeOf)}`,
    filter.copyOf && `identical to ${oneOf(filter.copyOf)}`,
    filter.typeLineOf && `with the whole type line of ${oneOf(filter.typeLineOf)}`,
    filter.having && `with ${keywordName(filter.having)}`,
    filter.in && `for ${arenaName(filter.in)}`,
    filter.asNamed && `that ${noun.endsWith('s') ? 'match' : 'matches'} what was named`,
    filter.overwhelmed && '(discarded this turn with damage of at least twice its health)',
    maxCost !== undefined && `costing at most ${amountText(maxCost)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
