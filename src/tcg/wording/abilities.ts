import { capitalized, counted, listed } from '../../engine/prose.js';
import type { Ability, Cost, PlayedAbility, TriggeredAbility } from '../model/ability.js';
import { type Card, isUnit } from '../model/card.js';
import type { Effect, EffectOf } from '../model/effect.js';
import { keywordName, type SimpleKeyword, takesValue } from '../model/keywords.js';
import type { Ban, Entry, Modifier, Rule, RuleOf } from '../model/rule.js';
import type { Amount, Player, Units } from '../model/selectors.js';
import { type Aside, plainEffectText } from './effects.js';
import {
  amountText,
  arenaName,
  cardNoun,
  conditionText,
  everyOf,
  modeName,
  oneOf,
  playerDoes,
  playerName,
  quantity,
  STATUSES,
  signed,
  thingCounted,
  unsigned,
  whose,
  withArticle,
  withPronoun,
} from './nouns.js';
import { DURATIONS, repeatedText, replacedText, timingText, triggerText } from './times.js';

/* Abilities hold effects, effects hold rules, and rules grant abilities, so the three are worded together. */

const BANS: Readonly<Record<Exclude<Ban, Entry>, string>> = {
  stacking: 'stack a card from the hand or build zone, or rearrange a stack',
  'battle-cards': 'play Battle cards',
  abilities: 'activate abilities',
  spending: 'spend build points',
  bounty: 'earn Bounty',
  losing: 'lose the game',
};

const PLACES = {
  build: 'Reserves: ',
  anywhere: '',
  'face-down': 'While face down: ',
  hand: 'From your hand: ',
  discard: 'From your discard pile: ',
};

function banText({ what, cards, arena }: RuleOf<'forbid'>): string {
  const [which, where] = [cardNoun(cards, 'cards'), arena ? arenaName(arena) : 'an arena'];
  if (what === 'deploying') return `deploy ${which} to ${where}`;
  if (what === 'advancing') return `move ${which} from the build zone to ${where}`;
  return what === 'placing' ? `put ${which} into ${where} from elsewhere` : BANS[what];
}

function attackRuleText({ may, attackers, defenders, power, mode }: RuleOf<'attack'>): string {
  const terms = `${mode ? ` by ${modeName(mode)}` : ''}${power ? `, with ${power} in place of its printed power` : ''}`;
  return `${everyOf(attackers)} ${may} attack ${oneOf(defenders)}${terms}${may === 'must' ? ' if it can' : ''}`;
}

function keywordText({ keyword, value }: { keyword: SimpleKeyword; value: Amount }): string {
  if (!takesValue(keyword)) return keywordName(keyword);
  return `${keywordName(keyword)} ${typeof value === 'object' ? `equal to ${amountText(value)}` : amountText(value)}`;
}

function moreOrLess(change: number, what: string): string {
  return `${Math.abs(change)} ${what} ${change < 0 ? 'less' : 'more'}`;
}

/** What a unit has by a modifier, or else what it does. */
function modifierText(modifier: Modifier): { has: string } | { does: string } {
  switch (modifier.kind) {
    case 'keyword':
      return { has: keywordText(modifier) };
    case 'stat': {
      if (typeof modifier.change === 'number') return { has: `${signed(modifier.change)} ${modifier.stat}` };
      const [size, isLoss] = unsigned(modifier.change);
      const each = thingCounted(size);
      if (each) return { has: `${signed(isLoss ? -1 : 1)} ${modifier.stat} for each ${each}` };
      return { has: `its ${modifier.stat} ${isLoss ? 'lowered' : 'raised'} by ${amountText(size)}` };
    }
    case 'base':
      return { has: `${modifier.stat} equal to ${amountText(modifier.amount)}` };
    case 'ability':
      return { has: `“${abilityText(modifier.ability).replace(/\.$/, '')}”` };
    case 'extra-pilot':
      return { has: `room for one more ${cardNoun(modifier.pilots, 'pilot')}` };
    case 'only-pilots':
      return { does: `takes only ${withArticle(cardNoun(modifier.pilots, 'pilot'))}` };
    case 'cost-to-attack':
      return { does: `attacks only if its controller pays ${modifier.force} Force` };
    case 'die-bonus':
      return { has: `${signed(modifier.change)} on each attack die` };
    case 'fixed-dice':
      return { does: `rolls exactly ${counted(modifier.dice, 'attack die', 'attack dice')}` };
    case 'subtype':
      return { does: `counts as ${withArticle(modifier.subtype)}` };
    case 'status':
      return { does: STATUSES[modifier.status] };
    case 'loses':
      return { does: `loses ${keywordName(modifier.keyword)}` };
    case 'cannot-activate':
      return { does: `cannot activate ${modifier.keyword ? keywordName(modifier.keyword) : 'abilities'}` };
    case 'ability-cost':
      return {
        does: `needs ${moreOrLess(modifier.force, 'Force')} to activate an ability${modifier.ifPriced ? ' that has a Force cost' : ''}${modifier.least ? `, down to ${modifier.least}` : ''}`,
      };
    case 'equip-cost':
      return {
        does: `takes Equipment for ${moreOrLess(modifier.force, 'Force')} and ${moreOrLess(modifier.buildPoints, 'build point')}`,
      };
    case 'attack-cost':
      return { does: `costs its opponent ${modifier.force} Force to attack` };
  }
}

/** "has +1 power and Critical Hit 1". */
export function modifiersText(modifiers: readonly Modifier[]): string {
  const texts = modifiers.map(modifierText);
  const gains = texts.flatMap((text) => ('has' in text ? text.has : []));
  const clauses = texts.flatMap((text) => ('does' in text ? text.does : []));
  return listed(gains.length > 0 ? [`has ${listed(gains)}`, ...clauses] : clauses);
}

function modifiedText(units: Units, modifiers: readonly Modifier[]): string {
  const [who, what] = [everyOf(units), modifiersText(modifiers)];
  const isBan = modifiers.length === 1 && who.startsWith('every ') && what.startsWith('cannot ');
  return isBan ? `${who.replace('every', 'no')} ${what.replace('cannot', 'can')}` : `${who} ${what}`;
}

function eitherPlayers(player: Player | undefined): string {
  return player ? whose(player) : "either player's";
}

function bareRuleText(rule: Rule): string {
  switch (rule.kind) {
    case 'modify':
      return modifiedText(rule.units, rule.modifiers);
    case 'control':
      return "the chosen cards are controlled by this card's player";
    case 'stacks-under':
      return `this card may be deployed beneath ${oneOf(rule.units)}, as one extra card that stays beneath`;
    case 'blank':
      return `${everyOf(rule.units)} has no abilities`;
    case 'attack':
      return attackRuleText(rule);
    case 'double':
      return {
        damage: `damage from ${everyOf(rule.units)} is doubled before prevention`,
        counters: `each damage counter put on ${oneOf(rule.units)} by another effect brings one more`,
        healing: `you heal twice as much damage on ${everyOf(rule.units)}`,
      }[rule.what];
    case 'extra-draws':
      return `${eitherPlayers(rule.player)} draw for the build step is ${counted(rule.count, 'card')} larger`;
    case 'victory':
      return 'you win the game';
    case 'open-hand':
      return `${whose(rule.player)} hand lies face up`;
    case 'shows-draws':
      return `${playerDoes(rule.player, 'show')} the other player every card drawn`;
    case 'retreats-first':
      return `${whose(rule.player)} retreat step comes first`;
    case 'deploy-cost': {
      const { change } = rule;
      const counters =
        change === 'free' ? 'no counters' : `${counted(Math.abs(change), 'counter')} ${change < 0 ? 'less' : 'more'}`;
      return `${eitherPlayers(rule.player)} ${cardNoun(rule.cards, 'cards')} deploy for ${counters}`;
    }
    case 'battle-card-cost':
      return `${eitherPlayers(rule.player)} Battle cards take ${moreOrLess(rule.force, 'Force')}`;
    case 'no-damage-from':
      return `damage from ${capitalized(rule.type)} units is prevented`;
    case 'build-face-up':
      return `${playerDoes(rule.player, 'show')} every card being built`;
    case 'forbid':
      return `${rule.player ? `${playerName(rule.player)} cannot` : 'nobody can'} ${banText(rule)}`;
    case 'battle-order':
      return `the battles are fought in the order ${rule.arenas.map(capitalized).join(', ')}`;
    case 'replace': {
      const manner = rule.event.on === 'discarded' || rule.event.on === 'draw-step' ? 'instead' : 'first';
      return `${replacedText(rule.event)}, ${rule.optional ? 'you may ' : ''}${manner} ${imperative(rule.effects)}`;
    }
  }
}

export function ruleText(rule: Rule): string {
  return bareRuleText(rule) + (rule.while ? ` while ${conditionText(rule.while)}` : '');
}

export function costText({ force, buildPoints, tap, counters, also = [] }: Cost): string {
  const parts = [
    force && quantity(force, 'Force', 'Force'),
    buildPoints && counted(buildPoints, 'build point'),
    tap && 'tap',
    counters && `${counted(counters, 'counter')} beyond its cost`,
    also.length > 0 && withPronoun(imperative(also), 'paid'),
  ];
  return parts.filter(Boolean).join(', ');
}

function paymentText({ by, costs, obligatory, payableIf, paid, unpaid }: EffectOf<'ask-payment'>): string {
  const price = costs.map((cost) => costText(cost) || 'nothing').join(', or ');
  return [
    `${playerName(by)} ${obligatory ? 'must' : 'may'} pay ${price}${payableIf ? ` if ${conditionText(payableIf)}` : ''}`,
    paid.length > 0 && `if it is paid, ${clauses(paid)}`,
    unpaid.length > 0 && `if it goes unpaid, ${clauses(unpaid)}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Modes of one clause each read as a sentence. Longer ones are numbered, to show where each ends. */
function modesText({ by, modes }: EffectOf<'choose-mode'>): string {
  const texts = modes.map(clauses);
  const list =
    texts.length === 2 && !texts.some((text) => text.includes(', '))
      ? `either ${texts.join(', or ')}`
      : `do one of these: ${texts.map((text, index) => `(${index + 1}) ${text}`).join('; ')}`;
  return by === 'you' ? list : `as ${playerDoes(by, 'choose')}, ${list}`;
}

function giftText({ units, modifiers, until }: EffectOf<'give'>): string {
  const gift = modifiedText(units, modifiers);
  // After an amount in words, the duration would seem to be a part of the amount.
  const isWordy = modifiers.some((each) => each.kind === 'stat' && typeof each.change === 'object');
  return isWordy ? `${DURATIONS[until]}, ${gift}` : `${gift} ${DURATIONS[until]}`;
}

function effectText(effect: Effect, aside?: Aside): string {
  switch (effect.kind) {
    case 'choose-mode':
      return modesText(effect);
    case 'may':
      return effect.by === 'you'
        ? `you may ${imperative(effect.effects).replace(/^you may /, '')}`
        : `if ${playerDoes(effect.by, 'like')}, ${clauses(effect.effects)}`;
    case 'ask-payment':
      return paymentText(effect);
    case 'if':
      return `if ${conditionText(effect.condition)}, ${clauses(effect.effects)}${effect.otherwise ? `; if not, ${clauses(effect.otherwise)}` : ''}`;
    case 'each-arena':
      return `for each arena in turn, ${clauses(effect.effects)}`;
    case 'for-each':
      return `for ${everyOf(effect.units)} in turn, ${clauses(effect.effects)}`;
    case 'repeat':
      return `${effect.while ? `for as long as ${conditionText(effect.while)}` : quantity(effect.times, 'time')}, ${clauses(effect.effects)}`;
    case 'if-held':
      return `if ${playerDoes(effect.by, 'show')} this card from the hand, ${clauses(effect.effects)}`;
    case 'later':
      return `${effect.holds ? `you may play ${effect.holds} of the Battle cards set aside as if from your hand; ` : ''}${effect.repeats ? `${DURATIONS[effect.until]}, ${repeatedText(effect.trigger)}` : triggerText(effect.trigger)}, ${clauses(effect.effects)}`;
    case 'give':
      return giftText(effect);
    case 'decree':
      return `${DURATIONS[effect.until]}, ${ruleText(effect.rule)}`;
    default:
      return plainEffectText(effect, aside);
  }
}

/** A clause for each effect. What an earlier one has just named is "it" or "them". */
function phrases(effects: readonly Effect[]): string[] {
  let aside: Aside | undefined;
  return effects.map((effect, index) => {
    const [text, previous] = [effectText(effect, aside), effects[index - 1]];
    if (effect.kind === 'take-top') aside = { pronoun: effect.count === 1 ? 'it' : 'them', isPicked: false };
    else
      aside =
        aside && effect.kind === 'pick-cards' && effect.from === 'aside' ? { ...aside, isPicked: true } : undefined;
    const isLaterChoice = previous?.kind === 'choose-units' && previous.max === 1 && previous.as !== 'chosen';
    return isLaterChoice && !('effects' in effect) ? withPronoun(text, previous.as) : text;
  });
}

function inOrder(texts: readonly string[]): string {
  return texts.join(', then ').replaceAll(', then failing that ', ', or else ');
}

function clauses(effects: readonly Effect[]): string {
  return inOrder(phrases(effects));
}

/** "draw 2 cards", for after "you may". */
function imperative(effects: readonly Effect[]): string {
  return inOrder(phrases(effects).map((text) => text.replace(/^you (?!may )/, '')));
}

/** A sentence for each effect. */
export function sentences(effects: readonly Effect[]): string {
  const text = phrases(effects)
    .map((phrase) => `${capitalized(phrase)}.`)
    .join(' ');
  if (text.includes(oneOf('second'))) return text.replace(/(t)he chosen unit/gi, '$1he first chosen unit');
  const picksSeveral = effects.some((effect) => effect.kind === 'choose-units' && effect.max !== 1);
  return picksSeveral ? text.replace(/(t)he chosen unit/gi, (_, t) => `${t === 'T' ? 'E' : 'e'}ach chosen unit`) : text;
}

function shorthandText({ keyword, value }: { keyword: SimpleKeyword; value: Amount }, cost: Cost): string {
  if (typeof value !== 'object' || amountText(value) !== amountText(cost.force ?? 0)) {
    return `${keywordText({ keyword, value })} (${costText(cost) || 'free'}).`;
  }
  return `${keywordName(keyword)} X (${costText({ ...cost, force: 'x' })}), where X is ${amountText(value)}.`;
}

function playedText({ timing, cost, only, effects, shorthand, limit, keepsTurn, enhance }: PlayedAbility): string {
  if (shorthand) return shorthandText(shorthand, cost);
  // A price of 0 is told, since some cards raise only the prices that there are.
  const price = costText(cost) || (cost.force === 0 ? '0 Force' : '');
  const occasion = [
    keepsTurn ? 'When this unit would attack, and without tapping it' : capitalized(timingText(timing)),
    only && `if ${conditionText(only)}`,
    limit && (limit === 'turn' ? 'once a turn' : 'any number of times'),
  ];
  const enhanced = enhance
    ? ` Enhance (${costText(enhance.cost)})${enhance.only ? ` if ${conditionText(enhance.only)}` : ''}, instead: ${sentences(enhance.effects)}`
    : '';
  return `${occasion.filter(Boolean).join(', ')}${price && ` (${price})`}: ${sentences(effects)}${enhanced}`;
}

function triggeredText({ trigger, effects, keyword, from }: TriggeredAbility): string {
  const [first] = effects;
  if (keyword === 'bounty' && first?.kind === 'later') return `Bounty: ${sentences(first.effects)}`;
  if (keyword === 'upkeep' && first?.kind === 'ask-payment')
    return `Upkeep: ${first.costs.map(costText).join(', or ')}.`;
  const isOwnDiscard = trigger.on === 'discarded' && trigger.subject === 'self';
  const place = isOwnDiscard ? ` from ${from ? 'play' : 'its arena'}` : '';
  return `${capitalized(triggerText(trigger))}${place}, ${clauses(effects)}.`;
}

function compose(ability: Ability): string {
  switch (ability.kind) {
    case 'keyword':
      return `${keywordText(ability)}.`;
    case 'pilot':
      return `${listed(ability.flies)} Pilot: its unit ${modifiersText(ability.gives).replaceAll(oneOf('grantor'), 'this pilot')}${ability.while ? ` while ${conditionText(ability.while)}` : ''}.`;
    case 'equip':
      return `Equip (${costText(ability) || 'free'}).`;
    default: {
      const reserves = ability.from ? PLACES[ability.from] : '';
      if (ability.kind === 'static') return `${reserves}${capitalized(ruleText(ability.rule))}.`;
      return reserves + (ability.kind === 'triggered' ? triggeredText(ability) : playedText(ability));
    }
  }
}

/** Every view quotes the abilities on the table, so each is put into words only once. */
const texts = new WeakMap<Ability, string>();

export function abilityText(ability: Ability): string {
  let text = texts.get(ability);
  if (text === undefined) {
    text = compose(ability);
    texts.set(ability, text);
  }
  return text;
}

/** Words made for a unit, put right for a card of another type. What is in quotes belongs to the unit that gets it. */
export function saidOf(card: Card, text: string): string {
  return isUnit(card)
    ? text
    : text.replace(/“[^”]*”|(t)his unit/gi, (whole, t?: string) => (t ? `${t}his card` : whole));
}

/** What the rules run of a card, in words: a line for each ability. */
export function cardText(card: Card): string {
  return saidOf(card, card.abilities.map(abilityText).join('\n'));
}
