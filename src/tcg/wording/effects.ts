import { capitalized, counted, listed } from '../../engine/prose.js';
import type { DamageTerms, Destination, Effect, EffectOf, PlayKind } from '../model/effect.js';
import type { Amount, Player } from '../model/selectors.js';
import {
  amountText,
  arenaName,
  cardNoun,
  everyOf,
  FACE_DOWN,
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
  | 'choose-mode'
  | 'may'
  | 'ask-payment'
  | 'if'
  | 'each-arena'
  | 'later'
  | 'give'
  | 'decree'
  | 'for-each'
  | 'repeat'
  | 'if-held'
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

function choiceText({ units, min, max, by, distinct, soFar, totalCost, atRandom }: EffectOf<'choose-units'>): string {
  const pick = order(by, 'pick');
  const many = unitNoun(units, 'many');
  if (atRandom) return `${pick} ${oneOf(units)} at random`;
  if (max === null)
    return `${pick} any number of ${many}${totalCost === undefined ? '' : `, whose build costs come to at most ${amountText(totalCost)}`}`;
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
  if (typeof to === 'object')
    return `into ${whose(player)} build zone with ${quantity(to.buildCounters, 'counter')}${to.unseen ? ', unseen' : ''}`;
  return {
    hand: `into ${whose(player)} hand`,
    discard: `into ${whose(player)} discard pile`,
    removed: 'out of the game',
    'deck-top': `on top of ${whose(player)} deck`,
    'deck-bottom': `under ${whose(player)} deck`,
    deck: `into ${whose(player)} deck, which is shuffled`,
    aside: 'aside, face up',
    kept: 'under this unit as a kept card',
    arena: 'into play in the arena',
    stack: `under ${whose(player)} unit of the same name`,
  }[to];
}

function isExact(min: Amount, max: Amount): boolean {
  return amountText(min) === amountText(max);
}

function dealing({ source }: DamageTerms, verb: string): string {
  return source ? `${oneOf(source)} ${verb}s` : verb;
}

function limitsText({ unevadable, onlyBy }: DamageTerms): string {
  if (onlyBy) return `, which only ${withArticle(onlyBy)} can prevent`;
  return unevadable ? ', which Evade cannot prevent' : '';
}

function owned(to: Exclude<Destination, 'revealed'>): string {
  return destinationText(to, 'you').replace('your', "its owner's");
}

function pickedText({ cards, min, max, distinct }: EffectOf<'pick-cards'>): string {
  if (max === 'any') return `any number of ${distinct ? 'different ' : ''}${cardNoun(cards, 'cards')}`;
  if (max === 'all') return `every ${cardNoun(cards)}`;
  if (max === 1) return withArticle(cardNoun(cards));
  return `${isExact(min, max) ? '' : 'up to '}${quantity(max, cardNoun(cards), cardNoun(cards, 'cards'))}`;
}

function pickedFromAside(effect: EffectOf<'pick-cards'>, aside?: Aside): string {
  const { cards, min, max } = effect;
  const them = aside?.pronoun ?? 'the cards set aside';
  if (cards) return `${pickedText(effect)} from among ${them}`;
  if (max === 'all')
    return aside?.isPicked && them !== 'it' ? 'the rest' : (aside?.pronoun ?? 'what is still set aside');
  return them === 'it'
    ? them
    : max === 'any'
      ? `any of ${them}`
      : `${isExact(min, max) || max === 1 ? '' : 'up to '}${amountText(max)} of ${them}`;
}

function topText({ player, count, seenBy, until, to }: EffectOf<'take-top'>): string {
  if (until)
    return `turn up ${whose(player)} deck as far as ${count === 1 ? withArticle(cardNoun(until)) : `${quantity(count, cardNoun(until), cardNoun(until, 'cards'))} with different names`}`;
  const cards = typeof count === 'number' && count > 1 ? `the top ${count} cards of` : `${quantity(count, 'card')} off`;
  const taken = `${count === 1 ? 'the top card of' : cards} ${whose(player)} deck`;
  if (to === 'discard') return `discard ${taken}`;
  if (to === 'kept' || seenBy === 'nobody') return `put ${taken} face down ${destinationText('kept', player)}`;
  return `${seenBy === 'all' ? 'turn up' : `${order(seenBy, 'look')} at`} ${taken}`;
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
  const moved = `${does('put')} ${cards} ${effect.into ? `into ${arenaName(effect.into)}` : destinationText(to, player)}${effect.countAs ? `, adding their number to ${amountText(effect.countAs)}` : ''}`;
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
    case 'pay-x':
      return `${order(effect.by, 'pay')} X ${effect.resource === 'force' ? 'Force' : 'build points'}${effect.max === undefined ? '' : `, where X is at most ${amountText(effect.max)}`}`;
    case 'secret-bids':
      return `each player bids Force in secret: X is ${whose(effect.by)} bid, and Y the other`;
    case 'name':
      return `${order(effect.by, 'name')} a ${effect.what === 'card' ? 'card' : 'type of card'}`;
    case 'copy-play':
      return 'meet the cost and terms of a Battle card that the other player has played this turn, to get its effects';
    case 'bind':
      return `call ${oneOf(effect.role)} ${oneOf(effect.as)}`;
    case 'set-build-roll':
      return `the build roll becomes ${amountText(effect.to)}, within 1 to 6`;
    case 'build-step':
      return `this build step waits while ${playerDoes(effect.player, 'take')} a build step`;
    case 'build-now':
      return `${playerDoes(effect.player, 'gain')} ${counted(effect.points, 'build point')} and may spend them at once on face-down cards`;
    case 'extra-battle':
      return `a new battle begins in ${arenaName(effect.arena)}`;
    case 'win':
      return `${playerDoes(effect.player, 'win')} the game`;
    case 'move':
      return `move ${everyOf(effect.units)} to ${arenaName(effect.to)}`;
    case 'send':
      return `put ${everyOf(effect.units)} ${owned(effect.to)}`;
    case 'copy-abilities':
      return `${everyOf(effect.units)} gets the ${effect.what === 'pilot' ? 'Pilot' : 'activated'} abilities of ${oneOf(effect.of)} ${DURATIONS.turn}`;
    case 'move-damage':
      return `move ${quantity(effect.amount, 'damage counter')} from ${everyOf(effect.units)} to ${oneOf(effect.to)}`;
    case 'clear-counters':
      return `take all ${effect.name} counters off ${everyOf(effect.units)}`;
    case 'restack':
      return `${order(effect.by, 'bring')} a card from beneath ${oneOf(effect.unit)} to the top`;
    case 'bury':
      return `put that top card of ${oneOf(effect.unit)} at the bottom of its stack`;
    case 'board':
      return `${order(effect.by, 'put')} ${oneOf(effect.pilot)} aboard ${oneOf(effect.units)}`;
    case 'divide-hits':
      return `the hits of this attack may be divided between the defender and ${oneOf(effect.to)}`;
    case 'shuffle':
      return `shuffle ${whose(effect.player)} deck`;
    case 'release':
      return `put each card kept under this unit ${effect.to === 'arena' ? 'back into its arena, tapped' : owned(effect.to)}`;
    case 'pick-face-down':
      return `${order(effect.by, effect.cards ? 'show' : 'pick')} one of ${whose(effect.player)} face-down ${cardNoun(effect.cards, 'cards')}`;
    case 'add-build-counters': {
      const [size, isLoss] = unsigned(effect.change);
      return `${isLoss ? 'take' : 'place'} ${quantity(size, 'build counter')} ${isLoss ? 'off' : 'on'} ${FACE_DOWN[effect.on]}`;
    }
    case 'discard-face-down':
      return `discard ${FACE_DOWN[effect.card]}`;
    case 'deploy': {
      const deploy = `deploy ${FACE_DOWN[effect.card]} to ${effect.into ? arenaName(effect.into) : 'its arena'}`;
      return effect.free ? deploy : `if its counters meet its cost, you may ${deploy}`;
    }
    case 'show-building':
      return effect.player === 'you'
        ? 'you show your opponent your face-down cards'
        : `${playerDoes(effect.player, 'show')} you their face-down cards`;
    case 'choose-number':
      if (effect.max === undefined) return `${order(effect.by, 'predict')} a number ${amountText(effect.as)}`;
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
      const { maxForce, unlessForce } = effect;
      return `disrupt ${plays}${maxForce === undefined ? '' : ` with a printed cost of at most ${maxForce} Force`}${unlessForce === undefined ? '' : `, unless its player pays ${unlessForce} Force`}${effect.barsAbility ? ', which cannot be activated again this turn' : ''}`;
    }
    case 'take-control':
      return `${playerDoes(effect.player, 'control')} ${everyOf(effect.units)} ${DURATIONS[effect.until]}`;
    case 'tap':
    case 'untap':
    case 'discard':
      return `${effect.kind} ${everyOf(effect.units)}`;
    case 'retreat':
      return `retreat ${everyOf(effect.units)}${effect.untapped ? ' without tapping it' : ''}`;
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
    case 'damage': {
      const shares = (effect.also ? [effect, effect.also] : [effect]).map(
        ({ amount, units }) => `${quantity(amount, 'damage', 'damage')} to ${everyOf(units)}`,
      );
      return `${dealing(effect, 'deal')} ${listed(shares)}${limitsText(effect)}`;
    }
    case 'damage-dice':
      return `${dealing(effect, 'roll')} ${quantity(effect.dice, 'die of damage', 'dice of damage')} against ${everyOf(effect.units)}${limitsText(effect)}`;
    case 'prevent':
      if (effect.wholly) return 'stop all the pending damage from that source';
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
        : `put ${oneOf(effect.card)}${effect.whole ? ', with its stack and pilots,' : ''} ${effect.into ? `into ${arenaName(effect.into)}` : owned(effect.to)}`;
    case 'dig':
      return `${order(effect.player, 'name')} a unit type; ${whose(effect.player)} deck is turned up as far as the first such unit, which goes to the hand, and is shuffled`;
    case 'show-hand':
      return effect.player === 'you'
        ? 'you show your opponent your hand'
        : `${playerDoes(effect.player, 'show')} you their hand`;
  }
}
