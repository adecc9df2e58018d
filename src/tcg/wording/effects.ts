import { capitalized, counted, listed } from '../../engine/prose.js';
import type { Destination, Effect, EffectOf, PlayKind } from '../model/effect.js';
import type { Amount, Player } from '../model/selectors.js';
import {
  amountText,
  cardNoun,
  everyOf,
  oneOf,
  order,
  playerDoes,
  playerName,
  quantity,
  unitNoun,
  unsigned,
  whose,
  withArticle,
} from './nouns.js';
import { DURATIONS } from './times.js';

/** The effects that hold other effects, or abilities. They are worded with the abilities. */
export type NestingEffect = EffectOf<
  'choose-mode' | 'may' | 'ask-payment' | 'if' | 'each-arena' | 'later' | 'give' | 'decree'
>;

const REROLLS = { all: 'every attack die', some: 'at least one attack die', any: 'as many attack dice as wished' };
const PLAYS: Readonly<Record<PlayKind, string>> = {
  battle: 'a Battle card',
  mission: 'a Mission',
  activated: 'an activated ability',
};

/** What the earlier effects of a text have said of the cards set aside. */
export interface Aside {
  pronoun: 'it' | 'them';
  /** Some may have been taken from them already. */
  isPicked: boolean;
}

function choiceText({ units, min, max, by, distinct, soFar }: EffectOf<'choose-units'>): string {
  const pick = order(by, 'pick');
  const many = unitNoun(units, 'many');
  if (max === null) return `${pick} any number of ${many}`;
  const differing = distinct ? `, ${soFar ? 'so that no two picked have' : 'no two with'} the same ${distinct}` : '';
  if (max === 1) return `${min === 0 ? `${playerName(by)} may pick` : pick} ${oneOf(units)}${differing}`;
  return `${pick} ${min === 0 ? 'up to ' : ''}${max} ${many}${differing}`;
}

function arenaChoiceText({ by, among, having, withoutAttack }: EffectOf<'choose-arena'>): string {
  const arena = among ? `a ${listed(among.map(capitalized), 'or')} arena` : 'an arena';
  const { in: _, ...anywhere } = having ?? {};
  const held = having ? ` that holds ${oneOf(anywhere)}` : '';
  return `${order(by, 'pick')} ${arena}${held}${withoutAttack ? ' in which nothing has attacked this turn' : ''}`;
}

function changeText(player: Player, change: Amount, one: string, many: string): string {
  const [size, isLoss] = unsigned(change);
  return `${playerDoes(player, isLoss ? 'lose' : 'gain')} ${quantity(size, one, many)}`;
}

function destinationText(to: Exclude<Destination, 'revealed'>, player: Player): string {
  if (typeof to === 'object') return `into ${whose(player)} build zone with ${counted(to.buildCounters, 'counter')}`;
  return {
    hand: `into ${whose(player)} hand`,
    discard: `into ${whose(player)} discard pile`,
    removed: 'out of the game',
    'deck-top': `on top of ${whose(player)} deck`,
    'deck-bottom': `under ${whose(player)} deck`,
    arena: 'into play in the arena',
    stack: `under ${whose(player)} unit of the same name`,
  }[to];
}

function pickedText({ cards, min, max }: EffectOf<'pick-cards'>): string {
  if (max === 'all') return `every ${cardNoun(cards)}`;
  if (max === 1) return withArticle(cardNoun(cards));
  return `${min === max ? '' : 'up to '}${quantity(max, cardNoun(cards), cardNoun(cards, 'cards'))}`;
}

function pickedFromAside(effect: EffectOf<'pick-cards'>, aside?: Aside): string {
  const { cards, min, max } = effect;
  const them = aside?.pronoun ?? 'the cards set aside';
  if (cards) return `${pickedText(effect)} from among ${them}`;
  if (max === 'all')
    return aside?.isPicked && them !== 'it' ? 'the rest' : (aside?.pronoun ?? 'what is still set aside');
  return them === 'it' ? them : `${min === max || max === 1 ? '' : 'up to '}${amountText(max)} of ${them}`;
}

function topText({ player, count, seenBy }: EffectOf<'take-top'>): string {
  const cards = typeof count === 'number' && count > 1 ? `the top ${count} cards of` : `${quantity(count, 'card')} off`;
  const verb = seenBy === 'all' ? 'turn up' : `${order(seenBy, 'look')} at`;
  return `${verb} ${count === 1 ? 'the top card of' : cards} ${whose(player)} deck`;
}

function pickText(effect: EffectOf<'pick-cards'>, aside?: Aside): string {
  const { by, player, from, to, min, max } = effect;
  const does = (verb: string): string => (min === 0 && max === 1 ? `${playerName(by)} may ${verb}` : order(by, verb));
  const owner = by === player && by !== 'you' ? 'their' : whose(player);
  const cards =
    from === 'aside'
      ? pickedFromAside(effect, aside)
      : `${pickedText(effect)} from ${owner} ${from === 'discard' ? 'discard pile' : from}`;
  if (to === 'revealed') return `${does('show')} ${cards}`;
  if (to === 'discard' && from === 'hand') {
    return by === player ? `${does('discard')} ${cards}` : `${does('pick')} ${cards} to be discarded`;
  }
  const moved = `${does('put')} ${cards} ${destinationText(to, player)}`;
  if (from === 'deck') return `${moved} (${max === 1 ? 'it is' : 'they are'} shown, and the deck is shuffled)`;
  if (aside?.pronoun === 'it') return aside.isPicked ? `failing that ${moved}` : moved;
  return max !== 1 && (to === 'deck-top' || to === 'deck-bottom') ? `${moved}, in any order` : moved;
}

/** One effect, as a clause with no capital or full stop. */
export function plainEffectText(effect: Exclude<Effect, NestingEffect>, aside?: Aside): string {
  switch (effect.kind) {
    case 'choose-units':
      return choiceText(effect);
    case 'choose-arena':
      return arenaChoiceText(effect);
    case 'choose-number':
      return `${order(effect.by, 'pick')} a number ${amountText(effect.as)} from 0 to ${amountText(effect.max)}`;
    case 'set':
      return `let ${amountText(effect.variable)} be ${amountText(effect.amount)}`;
    case 'set-arena':
      return `note the arena of ${oneOf(effect.of)}`;
    case 'roll':
      return `${order(effect.by, 'roll')} ${counted(effect.dice, 'die', 'dice')} for a total of ${amountText(effect.as)}`;
    case 'remember':
      return `mark ${everyOf(effect.units)}`;
    case 'disrupt': {
      const plays = listed(
        effect.plays.map((kind) => PLAYS[kind]),
        'or',
      );
      return `disrupt ${plays}${effect.barsAbility ? ', which cannot be activated again this turn' : ''}`;
    }
    case 'take-control':
      return `${playerDoes(effect.player, 'control')} ${everyOf(effect.units)} ${DURATIONS[effect.until]}`;
    case 'tap':
    case 'untap':
    case 'retreat':
    case 'discard':
      return `${effect.kind} ${everyOf(effect.units)}`;
    case 'advance':
      return `move ${everyOf(effect.units)} to its arena`;
    case 'return-to-hand':
      return `return ${everyOf(effect.units)} to its owner's hand`;
    case 'heal':
      return `heal ${effect.amount === 'all' ? 'all damage' : quantity(effect.amount, 'damage', 'damage')} on ${everyOf(effect.units)}`;
    case 'wound':
      return `place ${quantity(effect.amount, 'damage counter')} on ${everyOf(effect.units)}`;
    case 'add-counters': {
      const [size, isLoss] = unsigned(effect.amount);
      const counters = quantity(size, `${effect.name} counter`);
      return isLoss ? `take ${counters} off ${everyOf(effect.units)}` : `place ${counters} on ${everyOf(effect.units)}`;
    }
    case 'damage':
      return `deal ${quantity(effect.amount, 'damage', 'damage')} to ${everyOf(effect.units)}`;
    case 'damage-dice':
      return `roll ${quantity(effect.dice, 'die of damage', 'dice of damage')} against ${everyOf(effect.units)}`;
    case 'prevent':
      return `stop ${effect.amount === 'all' ? 'all damage' : quantity(effect.amount, 'damage', 'damage')} to ${oneOf(effect.units)}`;
    case 'deflect':
      return 'it may deal the damage stopped to any unit in its arena';
    case 'redirect':
      return `${oneOf(effect.to)} becomes the defender`;
    case 'attack':
      return `${oneOf(effect.attacker)} attacks ${oneOf(effect.to)}`;
    case 'reroll':
      return `${order(effect.by, 'reroll')} ${typeof effect.dice === 'number' ? counted(effect.dice, 'attack die', 'attack dice') : REROLLS[effect.dice]}`;
    case 'force':
      return changeText(effect.player, effect.change, 'Force', 'Force');
    case 'build-points':
      return changeText(effect.player, effect.change, 'build point', 'build points');
    case 'draw':
      return `${playerDoes(effect.player, 'draw')} ${quantity(effect.count, 'card')}`;
    case 'pick-cards':
      return pickText(effect, aside);
    case 'take-top':
      return topText(effect);
    case 'reveal-top':
      return `show the top card of ${whose(effect.player)} deck`;
    case 'may-play-aside':
      return `it may be played as if from ${whose(effect.player)} hand until this Pass-or-Play chance ends, and is discarded either way`;
    case 'recall':
      return effect.to === 'revealed'
        ? `show ${oneOf(effect.card)}`
        : `put ${oneOf(effect.card)} ${destinationText(effect.to, 'you').replace('your', "its owner's")}`;
    case 'dig':
      return `${order(effect.player, 'name')} a unit type; ${whose(effect.player)} deck is turned up as far as the first such unit, which goes to the hand, and is shuffled`;
    case 'show-hand':
      return effect.player === 'you'
        ? 'you show your opponent your hand'
        : `${playerDoes(effect.player, 'show')} you their hand`;
  }
}
