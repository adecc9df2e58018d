import { counted } from '../../../engine/prose.js';
import type { Card } from '../../cards/card.js';
import type { Ability, Cost, PlayedAbility, Timing } from '../ability.js';
import { clauses, MOMENTS, sentences } from './effects.js';
import { capitalized, conditionText } from './nouns.js';
import { keywordText, ruleText } from './rules.js';

export const TIMINGS: Readonly<Record<Timing, string>> = {
  any: 'between or during attacks',
  open: 'between attacks',
  attack: 'during an attack, before the roll',
  reroll: 'after the attack roll',
  prevention: 'against pending damage',
  build: 'in your build step',
  'would-attack': "in place of this unit's attack",
};

function costText(cost: Cost): string {
  return [
    cost.force && `${cost.force} Force`,
    cost.tap && 'tap',
    cost.discardCards && `discard ${counted(cost.discardCards, 'card')}`,
    cost.wound && `take ${counted(cost.wound, 'damage counter')}`,
    cost.retreat && 'retreat',
    cost.discard && 'discard this unit',
  ]
    .filter(Boolean)
    .join(', ');
}

function playedText({ timing, cost, only, effects, shorthand }: PlayedAbility): string {
  const price = costText(cost);
  if (shorthand) return `${keywordText(shorthand)} (${price || 'free'}).`;
  const occasion = capitalized(TIMINGS[timing]) + (only ? `, if ${conditionText(only)}` : '');
  return `${occasion}${price && ` (${price})`}: ${sentences(effects)}`;
}

function compose(ability: Ability): string {
  switch (ability.kind) {
    case 'keyword':
      return `${keywordText(ability)}.`;
    case 'static':
      return `${capitalized(ruleText(ability.rule))}.`;
    case 'triggered':
      return `${capitalized(MOMENTS[ability.moment])}, ${clauses(ability.effects)}.`;
    case 'activated':
    case 'play':
      return playedText(ability);
  }
}

/** Every view quotes the abilities on the table, so each is put into words only once. */
const texts = new WeakMap<Ability, string>();

export function abilityText(ability: Ability): string {
  const text = texts.get(ability) ?? compose(ability);
  texts.set(ability, text);
  return text;
}

/** What the rules run of a card, in words: a line for each ability. */
export function cardText(card: Card): string {
  return card.abilities.map(abilityText).join('\n');
}
