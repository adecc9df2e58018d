import type { CardEffect, Delivery, Destination, EffectOf } from '../model/effect.js';
import type { Amount } from '../model/selectors.js';
import { arenaName, order, ownersWord, playerDoes, playerName, whose, withArticle } from './nouns.js';
import { amountText, cardNoun, isShort, oneOf, quantity } from './selectors.js';

/* The effects that move cards between piles. */

/** What the earlier effects of a text have said of the cards set aside. */
export interface Aside {
  pronoun: 'it' | 'them';
  /** Some may have been taken from them already. */
  isPicked: boolean;
}

type Place = Exclude<Destination, 'revealed'>;

function placeText(to: Place, owners: string, isOne: boolean): string {
  if (typeof to === 'object')
    return `${to.unseen ? 'unseen ' : ''}into ${owners} build zone, face down with ${quantity(to.buildCounters, 'build counter')}`;
  return {
    hand: `into ${owners} hand`,
    discard: `into ${owners} discard pile`,
    removed: 'out of the game',
    'deck-top': `on top of ${owners} deck`,
    'deck-bottom': `under ${owners} deck`,
    deck: `into ${owners} deck`,
    aside: 'aside, face up',
    kept: 'under this unit, to be kept there',
    arena: `into play in ${isOne ? 'its arena' : 'their arenas'}`,
    stack: `under ${owners} unit of the same name`,
  }[to];
}

function verbFor(to: Place): string {
  return to === 'deck' ? 'shuffle' : 'put';
}

/** "put the chosen unit on top of its owner's deck". */
export function sendText(cards: string, to: Place, { into }: Delivery = {}): string {
  return `${verbFor(to)} ${cards} ${into ? `into play in ${arenaName(into)}` : placeText(to, "its owner's", true)}`;
}

function isExact(min: Amount, max: Amount): boolean {
  return amountText(min) === amountText(max);
}

/** The limit that several picks share, where each may take what the earlier ones have left of it. */
function sharedLimit({ max, countAs }: EffectOf<'pick-cards'>): Amount | undefined {
  if (typeof max !== 'object' || max.kind !== 'sum' || max.of.length !== 2 || !countAs) return undefined;
  return amountText(max).endsWith(` minus ${amountText(countAs)}`) ? max.of[0] : undefined;
}

function pickedText(effect: EffectOf<'pick-cards'>): string {
  const { cards, min, max, distinct } = effect;
  const many = `${distinct ? 'different ' : ''}${cardNoun(cards, 'cards')}`;
  if (max === 'any') return `any number of ${many}`;
  if (max === 'all') return `every ${cardNoun(cards)}`;
  if (max === 1) return withArticle(cardNoun(cards));
  if (sharedLimit(effect) !== undefined) return `any ${many}`;
  if (!isShort(max)) return `${many} (${isExact(min, max) ? 'as many as' : 'no more than'} ${amountText(max)})`;
  return `${isExact(min, max) ? '' : min === 0 ? 'up to ' : `${amountText(min)} to `}${amountText(max)} ${many}`;
}

function pickedFromAside(effect: EffectOf<'pick-cards'>, aside?: Aside): string {
  const { cards, min, max } = effect;
  const them = aside?.pronoun ?? 'the cards set aside';
  if (cards) return `${pickedText(effect)} from among ${them === 'it' ? 'the cards set aside' : them}`;
  if (max === 'all')
    return aside?.isPicked && them !== 'it' ? 'the rest' : (aside?.pronoun ?? 'what is still set aside');
  if (them === 'it') return them;
  if (max === 'any') return `any of ${them}`;
  if (!isShort(max)) return `some of ${them} (${isExact(min, max) ? 'as many as' : 'no more than'} ${amountText(max)})`;
  return `${isExact(min, max) || max === 1 ? '' : 'up to '}${amountText(max)} of ${them}`;
}

function tallyText(effect: EffectOf<'pick-cards'>): string {
  if (!effect.countAs) return '';
  const [tally, limit] = [amountText(effect.countAs), sharedLimit(effect)];
  return limit === undefined
    ? `, with ${tally} as the number taken`
    : `, so long as ${tally}, the number taken in all, is at most ${amountText(limit)}`;
}

function pickText(effect: EffectOf<'pick-cards'>, aside?: Aside): string {
  const { by, player, from, to, min, max, into } = effect;
  const does = (verb: string): string => (min === 0 && max === 1 ? `${playerName(by)} may ${verb}` : order(by, verb));
  const owners = ownersWord(player, by);
  const cards =
    from === 'aside'
      ? pickedFromAside(effect, aside)
      : `${pickedText(effect)} from ${owners} ${from === 'discard' ? 'discard pile' : from}`;
  const tally = tallyText(effect);
  if (to === 'revealed') return `${does('show')} ${cards}${tally}`;
  if (to === 'discard' && from === 'hand')
    return (by === player ? `${does('discard')} ${cards}` : `${does('pick')} ${cards} to be discarded`) + tally;
  const place = into ? `into play in ${arenaName(into)}` : placeText(to, owners, max === 1 || cards === 'it');
  const moved = `${does(verbFor(to))} ${cards} ${place}`;
  if (from === 'deck') return `${moved} (${max === 1 ? 'it is' : 'they are'} shown, and the deck is shuffled)${tally}`;
  if (aside?.pronoun === 'it') return `${aside.isPicked ? 'failing that ' : ''}${moved}${tally}`;
  return `${moved}${max !== 1 && (to === 'deck-top' || to === 'deck-bottom') ? ', in any order' : ''}${tally}`;
}

function topCards(owners: string, count: Amount): string {
  const deck = `${owners} deck`;
  if (!isShort(count)) return quantity(count, 'card', 'cards', ` from the top of ${deck}`);
  return `the top ${count === 1 ? 'card' : quantity(count, 'card')} of ${deck}`;
}

function topText({ player, count, seenBy, until, to }: EffectOf<'take-top'>): string {
  if (until) {
    const goal =
      count === 1
        ? withArticle(cardNoun(until))
        : `${quantity(count, cardNoun(until), cardNoun(until, 'cards'))} with different names`;
    return `turn up cards from ${whose(player)} deck as far as ${goal}`;
  }
  const cards = topCards(seenBy === player && !to ? ownersWord(player, seenBy) : whose(player), count);
  if (to === 'discard') return `discard ${cards}`;
  if (to === 'kept') {
    const sight = seenBy === 'nobody' ? 'unseen' : seenBy === 'all' ? 'face up' : `seen only by ${playerName(seenBy)}`;
    return `keep ${cards} under this unit, ${sight}`;
  }
  if (seenBy === 'nobody') return `set aside ${cards}, unseen`;
  return `${seenBy === 'all' ? 'turn up' : `${order(seenBy, 'look')} at`} ${cards}`;
}

export function cardEffectText(effect: CardEffect, aside?: Aside): string {
  switch (effect.kind) {
    case 'shuffle':
      return `shuffle ${whose(effect.player)} deck`;
    case 'release':
      return effect.to === 'arena'
        ? `put each card kept under this unit back into ${effect.into ? arenaName(effect.into) : 'its arena'}, tapped`
        : sendText('each card kept under this unit', effect.to);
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
        : sendText(`${oneOf(effect.card)}${effect.whole ? ', with its stack and pilots,' : ''}`, effect.to, effect);
    case 'dig':
      return `${order(effect.player, 'name')} a unit type; ${whose(effect.player)} deck is turned up as far as the first such unit, which goes to the hand, and is shuffled`;
    case 'show-hand':
      return effect.player === 'you'
        ? 'you show your opponent your hand'
        : `${playerDoes(effect.player, 'show')} you their hand`;
  }
}
