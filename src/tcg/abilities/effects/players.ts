import { counted } from '../../../engine/prose.js';
import { secret } from '../../../engine/secret.js';
import { ARENAS } from '../../cards/card.js';
import type { TcgEvent } from '../../contract/events.js';
import { ask, cardOptions, type Deed, type Option, pickedFrom, type Question } from '../../flow/decision.js';
import type { Resolution } from '../../flow/frames.js';
import { type Game, refOf, tell } from '../../game.js';
import { type Copy, cardOf, definitionOf, nameOf, opponentOf, SEATS, sideOf, type TcgState } from '../../state.js';
import { discardCopies, drawCards, faceOf, shuffleDeck, takeFromDeck, takeFromDiscard } from '../../zones/cards.js';
import { changeBuildPoints, changeForce } from '../../zones/resources.js';
import type { EffectOf, PlayerEffect } from '../ability.js';
import { promptText } from '../resolution.js';
import { cardTest, seatOf } from '../selection.js';
import { announceArena, arenaOptions } from './flow.js';

/** Hidden cards are listed by name, since their own order would tell when each was drawn, or will be. */
function byLabel(one: Option, other: Option): number {
  const [first, second] = one.label === other.label ? [one.id, other.id] : [one.label, other.label];
  return first < second ? -1 : 1;
}

function sortedByName(state: TcgState, copies: readonly Copy[]): Copy[] {
  const optionOf = (copy: Copy): Option => ({ id: copy.id, label: nameOf(state, copy) });
  return copies.toSorted((one, other) => byLabel(optionOf(one), optionOf(other)));
}

function discardCards(state: TcgState, play: Resolution, effect: EffectOf<'discard-cards'>): Question {
  const seat = seatOf(play, effect.player);
  const { hand } = sideOf(state, seat);
  const count = Math.min(hand.length, effect.count === 'all' ? hand.length : effect.count);
  const text = `${nameOf(state, play.source)}: discard ${counted(count, 'card')}.`;
  return ask('discard', { seat, text, options: cardOptions(state, hand), min: count, max: count }, (game, picked) =>
    discardCopies(game, seat, pickedFrom(hand, picked)),
  );
}

function search(state: TcgState, play: Resolution, { cards }: EffectOf<'search'>): Question {
  const { seat } = play.source;
  const { deck } = sideOf(state, seat);
  const found = [...new Set(deck)].map((id) => definitionOf(state, id)).filter(cardTest(state, play, cards));
  const options = found.map(({ id, name }) => ({ id, label: name })).sort(byLabel);
  const asked = { seat, text: promptText(state, play), options, min: 0, secret: deck.length > 0 };
  return ask('search', asked, (game, picked) => {
    for (const card of picked) takeFromDeck(game, seat, card);
    shuffleDeck(game, seat);
  });
}

function dig(state: TcgState, play: Resolution): Question {
  const { seat } = play.source;
  return ask('choose-type', { seat, text: promptText(state, play), options: arenaOptions(ARENAS) }, (game, picked) => {
    const type = announceArena(game, seat, picked);
    const { deck } = sideOf(state, seat);
    const found = deck.find((card) => definitionOf(state, card).type === type);
    const turnedUp = found === undefined ? deck : deck.slice(0, deck.indexOf(found) + 1);
    tell(game, { type: 'cards-revealed', seat, cards: turnedUp.map((card) => faceOf(state, card)) });
    if (found !== undefined) takeFromDeck(game, seat, found);
    shuffleDeck(game, seat);
  });
}

function recover(state: TcgState, play: Resolution, { cards, max }: EffectOf<'recover'>): Question {
  const { seat } = play.source;
  const fits = cardTest(state, play, cards);
  const found = sideOf(state, seat).discard.filter((copy) => fits(cardOf(state, copy)));
  const asked = { seat, text: promptText(state, play), options: cardOptions(state, found), min: 0, max };
  return ask('recover', asked, (game, picked) => takeFromDiscard(game, seat, pickedFrom(found, picked)));
}

function lookAtHand(game: Game, play: Resolution): void {
  const { state } = game;
  const seat = opponentOf(play.source.seat);
  const cards = sortedByName(state, sideOf(state, seat).hand).map((copy) => refOf(state, copy));
  const shown = { type: 'hand-shown', seat } as const;
  tell(game, secret<TcgEvent>([...SEATS], { ...shown, cards }, { ...shown, cards: null }));
}

function pickDiscard(state: TcgState, play: Resolution, { cards }: EffectOf<'pick-discard'>): Question {
  const { seat } = play.source;
  const victim = opponentOf(seat);
  const { hand } = sideOf(state, victim);
  const fits = cardTest(state, play, cards);
  const found = sortedByName(state, hand).filter((copy) => fits(cardOf(state, copy)));
  const asked = { seat, text: promptText(state, play), options: cardOptions(state, found), secret: hand.length > 0 };
  return ask('discard-opponent-card', asked, (game, picked) => discardCopies(game, victim, pickedFrom(found, picked)));
}

export function playerEffect(state: TcgState, play: Resolution, effect: PlayerEffect): Deed | Question {
  switch (effect.kind) {
    case 'force': {
      const change = effect.change === 'prevented' ? play.prevented : effect.change;
      return (game) => changeForce(game, seatOf(play, effect.player), change);
    }
    case 'build-points':
      return (game) => changeBuildPoints(game, seatOf(play, effect.player), effect.change);
    case 'draw':
      return (game) => drawCards(game, play.source.seat, effect.count);
    case 'discard-cards':
      return discardCards(state, play, effect);
    case 'search':
      return search(state, play, effect);
    case 'dig':
      return dig(state, play);
    case 'recover':
      return recover(state, play, effect);
    case 'look-at-hand':
      return (game) => lookAtHand(game, play);
    case 'pick-discard':
      return pickDiscard(state, play, effect);
  }
}
