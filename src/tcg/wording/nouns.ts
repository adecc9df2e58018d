import { capitalized, counted, listed } from '../../engine/prose.js';
import type { Occasion } from '../model/ability.js';
import { ARENAS, type CardType, isArena } from '../model/card.js';
import { keywordName } from '../model/keywords.js';
import type {
  Amount,
  ArenaRef,
  CardFilter,
  Condition,
  FaceDownCards,
  FaceFilter,
  Fact,
  Measure,
  Player,
  Presence,
  Relation,
  Role,
  StepName,
  UnitFilter,
  Units,
  Variable,
} from '../model/selectors.js';
import type { AttackMode, Status } from '../model/terms.js';

const ROLES: Readonly<Record<Role, string>> = {
  self: 'this unit',
  it: 'it',
  chosen: 'the chosen unit',
  second: 'the second chosen unit',
  third: 'the third chosen unit',
  paid: 'the unit used for the cost',
  revealed: 'the card shown',
  subject: 'that unit',
  other: 'the other unit',
  grantor: 'the card that gives this ability',
  each: 'that one',
  dealer: 'the source of the damage',
  'last-attacker': 'the unit that attacked last',
  attacker: 'the attacker',
  defender: 'the defender',
  endangered: 'the unit facing damage',
  host: 'the unit that carries this card',
  remembered: 'the marked unit',
  'last-attacked': 'the last unit that it attacked',
};

const PLAYERS: Readonly<Record<Player, string>> = {
  you: 'you',
  opponent: 'your opponent',
  dark: 'Dark',
  light: 'Light',
};
const OWNERS: Readonly<Record<Player, string>> = { you: 'friendly', opponent: 'enemy', dark: 'Dark', light: 'Light' };
const THINGS: Readonly<Record<Presence | 'any', string>> = {
  any: 'card',
  unit: 'unit',
  pilot: 'pilot',
  equipment: 'Equipment card',
  location: 'Location',
};
const VARIABLES: Readonly<Record<Variable, string>> = {
  x: 'X',
  y: 'Y',
  prevented: 'the damage stopped',
  amount: 'that amount',
  counters: 'the number of build counters that were on this card',
};

const FACTS: Readonly<Record<Fact, string>> = {
  'pending-damage': 'the pending damage',
  'build-roll': 'the build roll',
  hits: 'the number of hits in the latest attack',
  'attack-damage': 'the damage done by the attack',
  'defender-damage': 'the damage that the attack did to the defender',
  'step-attacks': 'the number of attacks in this battle',
};

export const FACE_DOWN: Readonly<Record<FaceDownCards, string>> = {
  picked: 'that face-down card',
  self: 'this card',
  yours: 'your face-down cards',
};

export const STATUSES: Readonly<Record<Status, string>> = {
  invulnerable: 'has all damage to it prevented',
  unattackable: 'cannot be attacked',
  pinned: 'cannot leave in a retreat step',
  commandeered: 'may have its next attack aimed by its opponent at its own side',
  unpreventable: 'deals damage that cannot be prevented',
  'cannot-attack': 'cannot attack',
  'may-stay-tapped': 'may stay tapped when a turn begins',
  'stays-tapped': 'does not untap when a turn begins',
  'holds-no-arena': 'does not count toward controlling its arena',
  'cannot-untap': 'cannot untap',
  'cannot-retreat': 'cannot retreat',
  'wins-ties': 'acts ahead of opposing units of the same speed',
  'attacks-weakest': 'can attack only a unit with the lowest power of those open to it',
  tamed: 'attacks if and whom its opponent decides',
  'secret-dice': 'rolls its attack dice only after its opponent has had the chance to prevent the damage',
  'unpreventable-attack': 'makes attacks whose damage cannot be prevented',
  unevadable: 'deals damage that Evade cannot prevent',
  'extra-use': 'may use one activated ability one more time',
  'no-upkeep': 'pays no Upkeep',
  'no-bounty': 'is worth no Bounty',
  'no-stack-limit': 'may have any number of cards in its stack',
};

export const OCCASIONS: Readonly<Record<Occasion, string>> = {
  open: 'between attacks',
  attack: 'during an attack, before the roll',
  reroll: 'after the attack roll',
  prevention: 'against pending damage',
  rescue: 'as damage is about to discard a unit',
  disrupt: 'against a play that has just been paid for',
  build: 'in your build step',
  'would-attack': "in place of this unit's attack",
};

const MEASURES: Readonly<Record<Measure, string>> = {
  speed: 'speed',
  power: 'power',
  health: 'health',
  cost: 'total build cost',
  'printed-cost': 'printed build cost',
  damage: 'damage',
  stack: 'number of stacked cards',
  pilots: 'number of pilots',
  kept: 'number of kept cards',
};

export function signed(change: number): string {
  return change < 0 ? `${change}` : `+${change}`;
}

export function stepName(step: StepName): string {
  if (isArena(step)) return `the ${capitalized(step)} battle`;
  return {
    here: "the battle in this card's arena",
    battle: 'a battle',
    'battle-start': 'the start of the battle phase',
    'battle-end': 'the end of the battle phase',
    build: 'a build step',
    'dark-build': "Dark's build step",
    'light-build': "Light's build step",
  }[step];
}

export function arenaName(arena: ArenaRef): string {
  if (!isArena(arena)) return arena === 'chosen-arena' ? 'that arena' : 'the arena of this battle';
  return `the ${capitalized(arena)} arena`;
}

export function withArticle(noun: string): string {
  if (noun.startsWith('other ')) return `an${noun}`;
  return `${/^(?!uni)[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** A text about one card that has just been named, with "it" for that card. */
export function withPronoun(text: string, role: Role): string {
  const measures = new RegExp(`the (arena|${Object.values(MEASURES).join('|')}) of ${ROLES[role]}`, 'g');
  return text.replace(measures, 'its $1').replaceAll(ROLES[role], 'it');
}

export function playerName(player: Player): string {
  return PLAYERS[player];
}

/** "you gain", "your opponent gains". */
export function playerDoes(player: Player, verb: string): string {
  return `${PLAYERS[player]} ${verb}${player === 'you' ? '' : 's'}`;
}

/** "pick", "your opponent picks". */
export function order(player: Player, verb: string): string {
  return player === 'you' ? verb : playerDoes(player, verb);
}

export function whose(player: Player): string {
  return player === 'you' ? 'your' : `${PLAYERS[player]}'s`;
}

function relationText(relation: Relation): string {
  return relation.replace('-', ' ');
}

export function amountText(amount: Amount): string {
  if (typeof amount === 'number') return `${amount}`;
  if (typeof amount === 'string') return VARIABLES[amount];
  switch (amount.kind) {
    case 'count':
      return `the number of ${manyOf(amount.units)}`;
    case 'measure':
      return amount.of === 'it'
        ? `its ${MEASURES[amount.measure]}`
        : `the ${MEASURES[amount.measure]} of ${ROLES[amount.of]}`;
    case 'counters':
      return `the number of ${amount.name} counters on ${ROLES[amount.on]}`;
    case 'force-of':
      return `${whose(amount.player)} Force`;
    case 'build-points-of':
      return `${whose(amount.player)} build points`;
    case 'fact':
      return FACTS[amount.fact];
    case 'cards-in': {
      const { player, pile, cards } = amount;
      if (pile === 'aside') return 'the number of cards still set aside';
      if (pile === 'building') return `the number of ${whose(player)} other face-down cards`;
      return `the number of ${cardNoun(cards, 'cards')} in ${whose(player)} ${pile === 'discard' ? 'discard pile' : pile}`;
    }
    case 'build-counters':
      return `the number of build counters on ${FACE_DOWN[amount.on]}`;
    case 'over':
      return `the ${amount.take === 'total' ? 'summed' : amount.take} ${MEASURES[amount.measure]} among ${manyOf(amount.units)}`;
    case 'least':
      return `the lesser of ${listed(amount.of.map(amountText))}`;
    case 'sum':
      return amount.of.map(amountText).join(' plus ').replaceAll('plus minus', 'minus');
    case 'times':
      if (amount.factor === 0.5) return `half ${amountText(amount.of)}, rounded down`;
      return amount.factor === -1
        ? `minus ${amountText(amount.of)}`
        : `${amount.factor} times ${amountText(amount.of)}`;
  }
}

/** "2 cards", "X cards", "cards equal to your Force". */
export function quantity(amount: Amount, one: string, many = `${one}s`): string {
  if (typeof amount === 'number') return counted(amount, one, many);
  return amount === 'x' || amount === 'y' ? `${VARIABLES[amount]} ${many}` : `${many} equal to ${amountText(amount)}`;
}

/** What an amount counts, if it is a count: "damage counter on it". */
export function thingCounted(amount: Amount): string | undefined {
  if (typeof amount !== 'object') return undefined;
  if (amount.kind === 'count') return typeof amount.units === 'string' ? undefined : unitNoun(amount.units);
  if (amount.kind === 'counters') return `${amount.name} counter on ${ROLES[amount.on]}`;
  return amount.kind === 'measure' && amount.measure === 'damage' ? `damage counter on ${ROLES[amount.of]}` : undefined;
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

function exclusions({ notKinds }: FaceFilter, number: 'one' | 'many'): string | undefined {
  return notKinds && `that ${number === 'one' ? 'is' : 'are'} not of the ${listed(notKinds, 'or')} kind`;
}

/** "other friendly Droid units in the Ground arena". */
export function unitNoun(filter: UnitFilter, number: 'one' | 'many' = 'one'): string {
  const { either, ...shared } = filter;
  if (either) return either.map((each) => unitNoun({ ...shared, ...each }, number)).join(' or ');
  const { where } = filter;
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
    filter.accompanied && 'that is not alone there',
    filter.besideLoss && 'where a unit has been discarded this turn',
    filter.destroyed && 'that is about to be discarded',
    filter.usableNow && 'with an activated ability meant for this moment',
    filter.withCounter && `with ${withArticle(filter.withCounter)} counter`,
    filter.withoutCounter && `with no ${filter.withoutCounter} counter`,
    filter.withStatus && `that ${STATUSES[filter.withStatus]}`,
    filter.notStatus && `unless it ${STATUSES[filter.notStatus]}`,
    filter.having && `with ${keywordName(filter.having)}`,
    filter.lacking && `without ${keywordName(filter.lacking)}`,
    where && `whose ${MEASURES[where.measure]} is ${relationText(where.is)} ${amountText(where.amount)}`,
    filter.notAttackedBy && `that ${ROLES[filter.notAttackedBy]} has not attacked this turn`,
    filter.except && filter.except !== 'self' && `besides ${ROLES[filter.except]}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What follows "is": "tapped", "in the Space arena", "a Jedi unit". */
function description(units: Units): string {
  if (typeof units === 'string' || Object.keys(units).length > 1) return oneOf(units);
  if (units.tapped !== undefined) return units.tapped ? 'tapped' : 'untapped';
  return units.damaged ? 'damaged' : (placeOf(units) ?? oneOf(units));
}

/** A filter on the card in a role reads as that role, with whatever else it asks as a proviso. */
function asRole(units: Units): string | undefined {
  if (typeof units === 'string') return ROLES[units];
  const { is, ...rest } = units;
  return is && ROLES[is] + (Object.keys(rest).length > 0 ? ` (if it is ${description(rest)})` : '');
}

export function oneOf(units: Units): string {
  return asRole(units) ?? withArticle(unitNoun(units as UnitFilter));
}

export function everyOf(units: Units): string {
  return asRole(units) ?? `every ${unitNoun(units as UnitFilter)}`;
}

function manyOf(units: Units): string {
  return typeof units === 'string' ? `cards that are ${ROLES[units]}` : unitNoun(units, 'many');
}

function typeNames(types: readonly CardType[]): string {
  return ARENAS.every((arena) => types.includes(arena)) ? 'unit' : listed(types.map(capitalized), 'or');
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
    filter.copyOf && `that is a copy of ${oneOf(filter.copyOf)}`,
    filter.typeLineOf && `with the whole type line of ${oneOf(filter.typeLineOf)}`,
    filter.having && `with ${keywordName(filter.having)}`,
    filter.in && `for ${arenaName(filter.in)}`,
    filter.asNamed && 'such as was named',
    filter.overwhelmed && 'that was discarded this turn with damage of more than twice its health',
    maxCost !== undefined && `costing at most ${amountText(maxCost)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function modeName(mode: AttackMode): string {
  return mode === 'bombard' || mode === 'ion-cannon' ? keywordName(mode) : `a ${mode} attack`;
}

export function conditionText(condition: Condition): string {
  switch (condition.kind) {
    case 'exists': {
      const { units, atLeast } = condition;
      if (typeof units === 'string') return units === 'chosen' ? 'a unit was chosen' : `${ROLES[units]} is in play`;
      return atLeast === 1 ? `there is ${oneOf(units)}` : `there are ${atLeast} or more ${manyOf(units)}`;
    }
    case 'none':
      return typeof condition.units === 'string'
        ? `${ROLES[condition.units]} has left play`
        : `there is no ${unitNoun(condition.units)}`;
    case 'is':
      return condition.units === 'self'
        ? `this unit is ${ROLES[condition.unit]}`
        : `${ROLES[condition.unit]} is ${description(condition.units)}`;
    case 'card-is':
      return `${ROLES[condition.card]} is ${withArticle(cardNoun(condition.cards))}`;
    case 'attacking':
      return `it attacks ${oneOf(condition.units)}${condition.mode ? ` by ${modeName(condition.mode)}` : ''}`;
    case 'compare':
      return `${amountText(condition.amount)} is ${relationText(condition.is)} ${amountText(condition.other)}`;
    case 'all':
      return listed(condition.conditions.map(conditionText));
    case 'any':
      return listed(condition.conditions.map(conditionText), 'or');
    case 'not':
      return `it is not so that ${conditionText(condition.condition)}`;
    case 'during':
      return `it is ${stepName(condition.step)}`;
    case 'played-on':
      return `this is played ${OCCASIONS[condition.occasion]}`;
    case 'was-discarded':
      return `${ROLES[condition.unit]} has been discarded`;
    case 'no-turn-yet':
      return `no unit in ${arenaName(condition.arena)} has had its turn, and its battle is not over`;
    case 'controls':
      return `${playerDoes(condition.player, 'control')} ${arenaName(condition.arena)}`;
    case 'no-attack-yet':
      return `${condition.player ? `no ${OWNERS[condition.player]} unit` : 'nothing'} in ${arenaName(condition.arena)} has attacked this turn`;
    case 'lost-unit':
      return `you have lost a unit from ${arenaName(condition.arena)} this turn`;
  }
}
