import { memoized } from '../../engine/memo.js';
import { capitalized, counted, listed } from '../../engine/prose.js';
import type { Ability, Cost, PlayedAbility, StaticAbility, Trigger, TriggeredAbility } from '../model/ability.js';
import type { Card } from '../model/card.js';
import type { Effect, EffectOf } from '../model/effect.js';
import { keywordName, type SimpleKeyword } from '../model/keywords.js';
import type { Modifier, Rule, RuleOf } from '../model/rule.js';
import type { Amount, Player } from '../model/selectors.js';
import { conditionText } from './conditions.js';
import { pickAndPayText, plainEffectText } from './effects.js';
import { asOrder, inOrder, isOrder, numbered, offerText, runsOn, withoutRepeatsByArena } from './grammar.js';
import { changesText, giftText, keywordText } from './modifiers.js';
import { ownersWord, playerDoes, playerName, ROLES } from './nouns.js';
import type { Aside } from './piles.js';
import { controllerOf } from './reader.js';
import { renamed, saidOf, withPartiesNamed, withPicksNamed, withSubjectNamed } from './references.js';
import { plainRuleText, priceText, provisoText } from './rules.js';
import { amountText, everyOf, quantity, withPronoun } from './selectors.js';
import { awaitedText, DURATIONS, occasionText, repeatedText, replacedText, triggerText } from './times.js';

/* Abilities hold effects, effects hold rules, and rules grant abilities, so whatever nests is worded here. */

const PLACES = {
  build: 'Reserves: ',
  anywhere: 'Even in the build zone: ',
  'face-down': 'While face down: ',
  hand: 'From your hand: ',
  discard: 'From your discard pile: ',
};

export function modifiersText(modifiers: readonly Modifier[]): string {
  return changesText(modifiers, abilityText);
}

function replacementText(rule: RuleOf<'replace'>): string {
  const { event, optional } = rule;
  const manner = event.on === 'discarded' || event.on === 'draw-step' ? 'instead ' : 'first ';
  const named = withPartiesNamed(event, rule.effects);
  const [first] = named;
  const test =
    named.length === 1 && first?.kind === 'if' && !first.otherwise && !optional && manner === 'first '
      ? first
      : undefined;
  const parts = steps(test?.effects ?? named);
  const body = inOrder(parts.map((part) => asOrder(part, 'you')));
  const action = optional
    ? offerText(controllerOf(rule), parts, manner)
    : isOrder(body) || !/^(you|your opponent) may /.test(body)
      ? manner + body
      : body.replace(' may ', ` may ${manner}`);
  const occasion = `${rule.while ? `${provisoText(rule.while).trim()}, ` : ''}${replacedText(event)}`;
  return `${occasion}${test ? ` and ${conditionText(test.condition)}` : ''}, ${withSubjectNamed(action, event)}`;
}

export function ruleText(rule: Rule): string {
  return rule.kind === 'replace' ? replacementText(rule) : plainRuleText(rule, abilityText);
}

/** What is done to pay, as an order to the payer. */
function otherCostsText(also: readonly Effect[], by: Player): string {
  const [first, rest] = pickAndPayText(also);
  const parts = [...(first ? [first] : []), ...phrases(rest)];
  return withPronoun(inOrder(parts.map((part) => asOrder(part, by))), 'paid');
}

export function costText({ force, buildPoints, tap, counters, also = [] }: Cost): string {
  const parts = [
    force && quantity(force, 'Force', 'Force'),
    buildPoints && counted(buildPoints, 'build point'),
    tap && 'tap',
    counters && `${counted(counters, 'counter')} beyond its cost`,
    also.length > 0 && otherCostsText(also, 'you'),
  ];
  return parts.filter(Boolean).join(', ');
}

/** A price of 0 is told, since some cards raise only the prices that there are. */
function priceTag(cost: Cost): string {
  return costText(cost) || (cost.force === 0 ? '0 Force' : '');
}

function payingText({ tap, also = [], ...price }: Cost, by: Player): string {
  const actions = [
    costText(price) && `pay ${costText(price)}`,
    tap && 'tap this unit',
    also.length > 0 && otherCostsText(also, by),
  ];
  return actions.filter(Boolean).join(' and ') || 'pay nothing';
}

function paymentText({ by, costs, obligatory, payableIf, paid, unpaid }: EffectOf<'ask-payment'>): string {
  const they = by === 'you' ? 'you' : 'they';
  const [ifPaid, ifUnpaid] = costs.some(({ tap, also }) => tap || also)
    ? [`${they} do`, `${they} do not`]
    : ['it is paid', 'it goes unpaid'];
  const ways = costs.map((cost) => payingText(cost, by)).join(', or ');
  return [
    `${playerName(by)} ${obligatory ? 'must' : 'may'} ${ways}${payableIf ? ` if ${conditionText(payableIf)}` : ''}`,
    paid.length > 0 && `if ${ifPaid}, ${clauses(paid)}`,
    unpaid.length > 0 && `if ${ifUnpaid}, ${clauses(unpaid)}`,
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
      : `do one of these: ${numbered(texts)}`;
  return by === 'you' ? list : `as ${playerDoes(by, 'choose')}, ${list}`;
}

function outcomeText(
  trigger: Trigger,
  effects: readonly Effect[],
  word: (effects: readonly Effect[]) => string,
): string {
  return withSubjectNamed(word(withPartiesNamed(trigger, effects)), trigger);
}

function laterText(effect: EffectOf<'later'>): string {
  const { trigger, effects, repeats, until, holds } = effect;
  const player = controllerOf(effect);
  const meanwhile = holds
    ? `${playerName(player)} may play ${holds} of the Battle cards set aside as if from ${ownersWord(player, player)} hand; `
    : '';
  const when = repeats ? `${DURATIONS[until]}, ${repeatedText(trigger)}` : awaitedText(trigger, until);
  return `${meanwhile}${when}, ${outcomeText(trigger, effects, clauses)}`;
}

function effectText(effect: Effect, aside?: Aside): string {
  switch (effect.kind) {
    case 'choose-mode':
      return modesText(effect);
    case 'may':
      return offerText(effect.by, steps(effect.effects));
    case 'ask-payment':
      return paymentText(effect);
    case 'if':
      return `if ${conditionText(effect.condition)}, ${clauses(effect.effects)}${effect.otherwise ? `; if not, ${clauses(effect.otherwise)}` : ''}`;
    case 'each-arena':
      return `for each arena in turn, ${clauses(effect.effects)}`;
    case 'for-each':
      return `for ${everyOf(effect.units).replace(/^every/, 'each')}, one at a time, ${clauses(effect.effects)}`;
    case 'repeat':
      return `do this ${effect.while ? `for as long as ${conditionText(effect.while)}` : quantity(effect.times, 'time')}: ${clauses(effect.effects)}`;
    case 'if-held':
      return `if ${playerDoes(effect.by, 'show')} this card from the hand, ${clauses(effect.effects)}`;
    case 'later':
      return laterText(effect);
    case 'give':
      return giftText(effect, abilityText);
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
    if (effect.kind === 'take-top')
      aside = { pronoun: effect.count === 1 && !effect.until ? 'it' : 'them', isPicked: false };
    else
      aside =
        aside && effect.kind === 'pick-cards' && effect.from === 'aside' ? { ...aside, isPicked: true } : undefined;
    const isLaterChoice = previous?.kind === 'choose-units' && previous.max === 1 && previous.as !== 'chosen';
    return isLaterChoice && !('effects' in effect) && !text.includes(ROLES.chosen)
      ? withPronoun(text, previous.as)
      : text;
  });
}

/** The clauses of one sentence. Those that would run on are made one numbered list. */
function steps(effects: readonly Effect[]): string[] {
  return runsOn(effects) ? [`do these in order: ${numbered(phrases(effects))}`] : phrases(effects);
}

function clauses(effects: readonly Effect[]): string {
  return inOrder(steps(effects));
}

/** A sentence for each effect. */
export function sentences(effects: readonly Effect[]): string {
  const text = withoutRepeatsByArena(phrases(effects)).map(
    (phrase) => `${capitalized(phrase.replace(/^failing that/, 'otherwise,'))}.`,
  );
  return withPicksNamed(text.join(' '), effects);
}

function shorthandText({ keyword, value }: { keyword: SimpleKeyword; value: Amount }, cost: Cost): string {
  if (typeof value !== 'object') return `${keywordText({ keyword, value })} (${priceTag(cost) || 'free'}).`;
  const price = priceTag(amountText(value) === amountText(cost.force ?? 0) ? { ...cost, force: 'x' } : cost);
  return `${keywordName(keyword)} X (${price || 'free'}), where X is ${amountText(value)}.`;
}

function playedText(ability: PlayedAbility): string {
  const { cost, effects, shorthand, enhance } = ability;
  if (shorthand) return shorthandText(shorthand, cost);
  // A play with no effects does all its work as it is paid for.
  const [price, actions] =
    effects.length > 0 ? [priceTag(cost), effects] : [priceTag({ ...cost, also: [] }), cost.also ?? []];
  const enhanced = enhance
    ? ` Enhance (${costText(enhance.cost)})${enhance.only ? ` if ${conditionText(enhance.only)}` : ''}, instead: ${sentences(enhance.effects)}`
    : '';
  return `${capitalized(occasionText(ability))}${price && ` (${price})`}: ${sentences(actions)}${enhanced}`;
}

function triggeredText({ trigger, effects, keyword, from, evenIfGone }: TriggeredAbility): string {
  const [first] = effects;
  if (keyword === 'bounty' && first?.kind === 'later')
    return `Bounty: ${renamed(sentences(first.effects), ROLES.subject, 'the unit discarded')}`;
  if (keyword === 'upkeep' && first?.kind === 'ask-payment')
    return `Upkeep: ${first.costs.map(costText).join(', or ')}.`;
  const isOwnDiscard = trigger.on === 'discarded' && trigger.subject === 'self';
  const [place, origin] =
    isOwnDiscard && (!from || from === 'anywhere')
      ? ['', ` from ${from ? 'play' : 'its arena'}`]
      : [from ? PLACES[from] : '', ''];
  const when = `${place}${capitalized(triggerText(trigger))}${origin}${evenIfGone ? ' (even if this unit is gone by then)' : ''}`;
  const forks = effects.slice(1).some((effect) => effect.kind === 'if' && effect.otherwise);
  if (effects.length > 2 || forks || runsOn(effects)) return `${when}: ${outcomeText(trigger, effects, sentences)}`;
  return `${when}, ${withPicksNamed(outcomeText(trigger, effects, clauses), effects)}.`;
}

function staticText({ rule, from }: StaticAbility): string {
  if (from === 'face-down' && rule.kind === 'deploy-cost')
    return `This card deploys for ${priceText(rule)}${provisoText(rule.while)}.`;
  const text = withPicksNamed(ruleText(rule), rule.kind === 'replace' ? rule.effects : []);
  const isKind =
    rule.kind === 'modify' && rule.units === 'self' && rule.modifiers.every(({ kind }) => kind === 'subtype');
  if (from === 'anywhere' && isKind && !rule.while) return `${capitalized(text)}, wherever it is.`;
  return `${from ? PLACES[from] : ''}${capitalized(text)}.`;
}

function compose(ability: Ability): string {
  switch (ability.kind) {
    case 'keyword':
      return `${keywordText(ability)}.`;
    case 'pilot': {
      const gifts = modifiersText(ability.gives).replaceAll(ROLES.grantor, 'this pilot');
      return `${listed(ability.flies)} Pilot: its unit ${gifts}${provisoText(ability.while).replaceAll(ROLES.host, 'that unit')}.`;
    }
    case 'equip':
      return `Equip (${costText(ability) || 'free'}).`;
    case 'static':
      return staticText(ability);
    case 'triggered':
      return triggeredText(ability);
    default:
      return (ability.from ? PLACES[ability.from] : '') + playedText(ability);
  }
}

/** Every view quotes the abilities on the table, so each is put into words only once. */
export const abilityText = memoized(compose);

/** What the rules run of a card, in words: a line for each ability. */
export function cardText(card: Card): string {
  return saidOf(card, card.abilities.map(abilityText).join('\n'));
}
