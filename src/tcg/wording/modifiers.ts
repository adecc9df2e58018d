import { counted, listed } from '../../engine/prose.js';
import type { Ability } from '../model/ability.js';
import type { EffectOf } from '../model/effect.js';
import { keywordName, type SimpleKeyword, takesValue } from '../model/keywords.js';
import type { Modifier, ModifierOf } from '../model/rule.js';
import type { Amount, Units } from '../model/selectors.js';
import { STATUSES, signed, withArticle } from './nouns.js';
import { amountText, cardNoun, everyOf, isShort, thingCounted, unsigned } from './selectors.js';
import { DURATIONS } from './times.js';

/** Words a granted ability. It is handed in, since abilities are made of modifiers. */
export type Quote = (ability: Ability) => string;

interface Gain {
  has: string;
  /** What the size of it follows: " for each pilot on it". */
  rate?: string;
}

export function keywordText({ keyword, value }: { keyword: SimpleKeyword; value: Amount }): string {
  if (!takesValue(keyword)) return keywordName(keyword);
  return `${keywordName(keyword)} ${amountText(value)}`;
}

export function moreOrLess(change: number, what: string): string {
  return `${Math.abs(change)} ${what} ${change < 0 ? 'less' : 'more'}`;
}

function statText({ stat, change }: ModifierOf<'stat'>): Gain {
  const [size, isLoss] = unsigned(change);
  const sign = isLoss ? '-' : '+';
  if (isShort(size)) return { has: `${sign}${amountText(size)} ${stat}` };
  const [step, of] =
    typeof size === 'object' && size.kind === 'times' && Number.isInteger(size.factor)
      ? [size.factor, size.of]
      : [1, size];
  const each = thingCounted(of);
  if (each) return { has: `${sign}${step} ${stat}`, rate: ` for each ${each}` };
  return { has: `its ${stat} ${isLoss ? 'lowered' : 'raised'}`, rate: ` by ${amountText(size)}` };
}

/** What a unit has by a modifier, or else what it does. */
function modifierText(modifier: Modifier, quote: Quote): Gain | { does: string } {
  switch (modifier.kind) {
    case 'keyword':
      return { has: keywordText(modifier) };
    case 'stat':
      return statText(modifier);
    case 'base':
      return typeof modifier.amount === 'number'
        ? { has: `base ${modifier.stat} ${modifier.amount}` }
        : { has: modifier.stat, rate: ` equal to ${amountText(modifier.amount)}` };
    case 'ability':
      return { has: `“${quote(modifier.ability).replace(/\.$/, '')}”` };
    case 'extra-pilot':
      return { has: `room for one more ${cardNoun(modifier.pilots, 'pilot')}` };
    case 'only-pilots':
      return { does: `can be piloted only by ${withArticle(cardNoun(modifier.pilots, 'pilot'))}` };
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
        does: `needs ${moreOrLess(modifier.force, 'Force')} to activate an ability${modifier.ifPriced ? ' that has a Force cost' : ''}${modifier.least ? `, but no less than ${modifier.least}` : ''}`,
      };
    case 'equip-cost':
      return {
        does: `takes Equipment for ${moreOrLess(modifier.force, 'Force')} and ${moreOrLess(modifier.buildPoints, 'build point')}`,
      };
    case 'attack-cost':
      return { does: `can be attacked only if its opponent pays ${modifier.force} Force` };
  }
}

/** "has +1 power and Critical Hit 1". A rate that all the gains share is told once. */
export function changesText(modifiers: readonly Modifier[], quote: Quote): string {
  const texts = modifiers.map((modifier) => modifierText(modifier, quote));
  const gains = texts.filter((text) => 'has' in text);
  const clauses = texts.flatMap((text) => ('does' in text ? text.does : []));
  const isOneRate = gains.every(({ rate }) => rate === gains[0]?.rate);
  const had = gains.map(({ has, rate = '' }, index) => (isOneRate && index < gains.length - 1 ? has : has + rate));
  return listed(had.length > 0 ? [`has ${listed(had)}`, ...clauses] : clauses);
}

/** "no unit can attack", where "every unit cannot" might mean only some. */
export function saidOfEvery(units: Units, predicate: string): string {
  const who = everyOf(units);
  const isBan = who.startsWith('every ') && predicate.startsWith('cannot ');
  return isBan ? `${who.replace('every', 'no')} ${predicate.replace('cannot', 'can')}` : `${who} ${predicate}`;
}

export function modifiedText(units: Units, modifiers: readonly Modifier[], quote: Quote): string {
  const isUnits = typeof units === 'string' || (units.presence ?? 'unit') === 'unit';
  const what = changesText(modifiers, (ability) =>
    isUnits ? quote(ability) : quote(ability).replace(/(t)his unit/gi, '$1his card'),
  );
  return modifiers.length === 1 ? saidOfEvery(units, what) : `${everyOf(units)} ${what}`;
}

export function giftText({ units, modifiers, until }: EffectOf<'give'>, quote: Quote): string {
  const gift = modifiedText(units, modifiers, quote);
  const aTurn = 'when a turn begins';
  if (until === 'untap' && modifiers.length === 1 && gift.endsWith(aTurn))
    return gift.replace(aTurn, 'when the next turn begins');
  // After an amount or a time in words, the duration would seem to be a part of it.
  const isWordy =
    gift.endsWith(aTurn) || modifiers.some((each) => each.kind === 'stat' && !isShort(unsigned(each.change)[0]));
  return isWordy ? `${DURATIONS[until]}, ${gift}` : `${gift} ${DURATIONS[until]}`;
}
