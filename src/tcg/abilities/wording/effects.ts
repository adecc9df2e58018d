import { counted } from '../../../engine/prose.js';
import type { Effect, EffectOf, Moment } from '../ability.js';
import { capitalized, cardNoun, conditionText, everyOf, oneCard, oneOf, playerDoes, unitNoun } from './nouns.js';
import { DURATIONS, modifiersText, ruleText } from './rules.js';

export const MOMENTS: Readonly<Record<Moment, string>> = {
  'build-roll': 'after the build roll',
  'battle-starts': 'as the battle phase opens',
  'space-step-starts': 'as the Space battle opens',
  'ground-step-starts': 'as the Ground battle opens',
  'character-step-starts': 'as the Character battle opens',
  'space-step-ends': 'as the Space battle closes',
  'ground-step-ends': 'as the Ground battle closes',
  'character-step-ends': 'as the Character battle closes',
  'battle-ends': 'as the battle phase closes',
  'attack-ends': 'after the attack',
  'self-deployed': 'once this unit is deployed',
  'self-discarded': 'once this unit is discarded from its arena',
  'self-attack-ends': 'after this unit attacks',
  'self-rolled-against': 'once attack dice are rolled against this unit',
};

const REROLLS = { all: 'every attack die', some: 'at least one attack die', any: 'as many attack dice as you like' };

function choiceText({ units, min, max, by }: EffectOf<'choose-units'>): string {
  const pick = by === 'you' ? 'pick' : playerDoes(by, 'pick');
  if (max === null) return `${pick} any number of ${unitNoun(units, 'units')}`;
  if (min === 0) return `${pick} at most ${max} ${unitNoun(units, max === 1 ? 'unit' : 'units')}`;
  return `${pick} ${max === 1 ? oneOf(units) : `${max} ${unitNoun(units, 'units')}`}`;
}

function ransomText({ force, payableIf, effects }: EffectOf<'unless-paid'>): string {
  const proviso = payableIf ? ` if ${conditionText(payableIf)}` : '';
  return `your opponent may pay ${force} Force${proviso}; if it goes unpaid, ${clauses(effects)}`;
}

function forceText({ player, change }: EffectOf<'force'>): string {
  if (change === 'prevented') return `${playerDoes(player, 'gain')} 1 Force for each damage stopped`;
  return change < 0
    ? `${playerDoes(player, 'give')} up ${-change} Force`
    : `${playerDoes(player, 'gain')} ${change} Force`;
}

/** One effect, as a clause with no capital or full stop. */
function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'choose-units':
      return choiceText(effect);
    case 'choose-arena':
      return effect.withoutAttack ? 'pick an arena in which nothing has attacked this turn' : 'pick an arena';
    case 'choose-mode':
      return `either ${effect.modes.map(clauses).join(', or ')}`;
    case 'may':
      return `you may ${clauses(effect.effects)}`;
    case 'if':
      return `if ${conditionText(effect.condition)}, ${clauses(effect.effects)}`;
    case 'unless-paid':
      return ransomText(effect);
    case 'later':
      return `${MOMENTS[effect.moment]}, ${clauses(effect.effects)}`;
    case 'cull':
      return `Dark, then Light, gives up one unit in every arena where they have at least ${effect.crowd}`;
    case 'give':
      return `${everyOf(effect.units)} ${modifiersText(effect.modifiers)} ${DURATIONS[effect.until]}`;
    case 'decree':
      return `${DURATIONS[effect.until]}, ${ruleText(effect.rule)}`;
    case 'tap':
    case 'untap':
    case 'retreat':
    case 'discard':
      return `${effect.kind} ${everyOf(effect.units)}`;
    case 'advance':
      return `move ${everyOf(effect.units)} to its arena`;
    case 'heal':
      return `heal ${effect.amount} damage on ${everyOf(effect.units)}`;
    case 'wound':
      return `place ${counted(effect.amount, 'damage counter')} on ${everyOf(effect.units)}`;
    case 'damage':
      return `deal ${effect.amount} damage to ${everyOf(effect.units)}`;
    case 'damage-dice':
      return `roll ${counted(effect.dice, 'die', 'dice')} of damage against ${everyOf(effect.units)}`;
    case 'prevent':
      return `stop ${effect.amount} damage to ${oneOf(effect.units)}`;
    case 'deflect':
      return 'it may deal the damage stopped to any unit in its arena';
    case 'redirect':
      return `${oneOf(effect.to)} becomes the defender`;
    case 'reroll':
      return `reroll ${typeof effect.dice === 'number' ? counted(effect.dice, 'attack die', 'attack dice') : REROLLS[effect.dice]}`;
    case 'force':
      return forceText(effect);
    case 'build-points':
      return `${playerDoes(effect.player, effect.change < 0 ? 'lose' : 'gain')} ${counted(Math.abs(effect.change), 'build point')}`;
    case 'draw':
      return `you draw ${counted(effect.count, 'card')}`;
    case 'discard-cards':
      return `${playerDoes(effect.player, 'discard')} ${effect.count === 'all' ? 'every card' : counted(effect.count, 'card')} from hand`;
    case 'search':
      return `you may fetch ${oneCard(effect.cards)} from your deck and show it; the deck is shuffled`;
    case 'dig':
      return 'name a unit type, turn up your deck as far as the first such unit, and take it; the deck is shuffled';
    case 'recover':
      return `take back at most ${effect.max} ${cardNoun(effect.cards, effect.max === 1 ? 'card' : 'cards')} from your discard pile`;
    case 'look-at-hand':
      return 'your opponent shows you their hand';
    case 'pick-discard':
      return `pick ${oneCard(effect.cards)} in it to be discarded`;
  }
}

export function clauses(effects: readonly Effect[]): string {
  return effects.map(effectText).join(', then ');
}

/** A sentence for each effect. */
export function sentences(effects: readonly Effect[]): string {
  const text = effects.map((effect) => `${capitalized(effectText(effect))}.`).join(' ');
  const picksSeveral = effects.some((effect) => effect.kind === 'choose-units' && effect.max !== 1);
  return picksSeveral ? text.replace(/(t)he chosen unit/gi, (_, t) => `${t === 'T' ? 'E' : 'e'}ach chosen unit`) : text;
}
