import type { Seat } from '../../engine/seat.js';
import { isForbidden } from '../board/bans.js';
import { type Judgement, noSuchCard, Objection, object, priced } from '../board/decision.js';
import { markAside, playableAside, removeFrom } from '../board/piles.js';
import { changedPrice, changeToBattleCards } from '../board/prices.js';
import type { Draft, Table } from '../board/table.js';
import type { Occasion, PlayedAbility, Window } from '../model/ability.js';
import type { ActionOf, TcgAction } from '../model/actions.js';
import { type Card, isInert } from '../model/card.js';
import { occasionOf } from '../model/frames.js';
import { isBattleCardFor, playOf } from '../model/pool.js';
import { type Known, type SetAside, scopeOf, withId } from '../model/state.js';
import {
  announce,
  discountOf,
  objectToLackOfTarget,
  objectToTerms,
  objectToTiming,
  type Play,
  playOfCard,
  priceOfPlay,
  printedForce,
} from './plays.js';
import { objectToPreventing } from './possible.js';

/* Playing a Battle card. */

function priceOf(table: Table, play: Play): number {
  return changedPrice(printedForce(table, play), changeToBattleCards(table, play.scope.source.seat));
}

function copiesAnother({ cost }: PlayedAbility): boolean {
  return cost.also?.[0]?.kind === 'copy-play';
}

/**
 * The opponent's Battle cards of this turn that a card could stand in for now, with the Force still to pay for each.
 * @param isAnnounced The copying card has left the hand, and any tax on it has been paid.
 */
export function playsToCopy(
  table: Table,
  source: Known,
  isAnnounced: boolean,
): (Play & { card: Card; force: number })[] {
  const { seat } = source;
  const occasion = occasionOf(table.state);
  const paid = isAnnounced ? changedPrice(0, changeToBattleCards(table, seat)) : 0;
  const played = (table.state.thisTurn.battleCards ?? []).filter((each) => each.seat !== seat);
  return [...new Set(played.map(({ card }) => card))].flatMap((id) =>
    [false, true].flatMap((isEnhanced) => {
      const original = playOfCard(table, seat, { id: source.id, card: id }, isEnhanced);
      if (original instanceof Objection || copiesAnother(original.ability) || !occasion) return [];
      const play = { ...original, scope: scopeOf(source) };
      const force = priceOf(table, play) - paid;
      const objection =
        objectToTiming(table, play, occasion) ??
        objectToTerms(table, play, force, !isAnnounced) ??
        objectToLackOfTarget(table, play);
      return objection ? [] : { ...play, card: table.pool.card(id), force };
    }),
  );
}

function objectToBattleCard(table: Table, play: Play, isFromHand: boolean): Objection | null {
  const { source } = play.scope;
  if (isForbidden(table, source.seat, 'battle-cards')) {
    return object('forbidden-by-effect', () => 'An effect keeps you from playing Battle cards now.');
  }
  if (copiesAnother(play.ability) && playsToCopy(table, source, false).length === 0) {
    return object(
      'nothing-to-affect',
      () => `${table.name(source)} has no Battle card to copy that you could play now.`,
    );
  }
  return (
    objectToTerms(table, play, priceOf(table, play), isFromHand) ??
    objectToLackOfTarget(table, play) ??
    (occasionOf(table.state) === 'prevention' ? objectToPreventing(table, play.scope, false) : null)
  );
}

/** Whether the seat could play a Battle card that fits the occasion, supposing that it had one. */
export function couldPlay(table: Table, seat: Seat, card: Card, isFromHand: boolean): boolean {
  const could = (isEnhanced: boolean): boolean => {
    const play = playOfCard(table, seat, { id: '', card: card.id }, isEnhanced);
    return !(play instanceof Objection) && objectToBattleCard(table, play, isFromHand) === null;
  };
  return could(false) || (playOf(card)?.enhance !== undefined && could(true));
}

export function playsOf(card: Card, id: string): TcgAction[] {
  const action: TcgAction = { type: 'play-card', id };
  return playOf(card)?.enhance ? [action, { ...action, enhance: true }] : [action];
}

export function battleCardCandidates(table: Table, seat: Seat, occasion: Window | 'build'): TcgAction[] {
  const actions: TcgAction[] = [];
  for (const copy of table.side(seat).hand.concat(playableAside(table, seat).map(([card]) => card))) {
    const card = table.card(copy);
    if (isBattleCardFor(card, occasion)) actions.push(...playsOf(card, copy.id));
  }
  return actions;
}

function takeFromAside(draft: Draft, copy: SetAside, owner: Seat): void {
  removeFrom(draft, owner, 'aside', [copy]);
  if (copy.oneOf === undefined) return;
  markAside(draft, (card) =>
    card.oneOf === copy.oneOf ? { id: card.id, card: card.card, seenBy: card.seenBy } : card,
  );
}

export function judgeBattleCard(
  table: Table,
  seat: Seat,
  { id, to, enhance }: ActionOf<'play-card'>,
  occasion: Occasion,
): Judgement {
  const { hand, building } = table.side(seat);
  const faceDown = withId(building, id);
  const held = withId(hand, id) ?? faceDown;
  const [aside, owner = seat] = held ? [] : (playableAside(table, seat).find(([card]) => card.id === id) ?? []);
  const copy = held ?? aside;
  if (!copy) return noSuchCard('a card in your hand or face down in your build zone');
  const card = table.card(copy);
  if (card.type !== 'battle' && !isInert(card)) {
    return object(
      'wrong-card-type',
      () => `${card.name} is not a Battle card. Build and finish it in your build step.`,
    );
  }
  if (faceDown) return object('wrong-zone', () => `${card.name} is face down, and can be played only from the hand.`);
  if (!playOf(card))
    return object('unplayable-card', () => `The rules cannot run ${card.name}. It stays in your hand.`);
  if (to) return object('wrong-zone', () => `${card.name} is no Location. Leave out \`to\`.`);
  const play = playOfCard(table, seat, copy, enhance);
  if (play instanceof Objection) return play;
  return (
    objectToTiming(table, play, occasion) ??
    objectToBattleCard(table, play, !aside) ??
    priced(
      () => priceOfPlay(play, priceOf(table, play)),
      (draft) => {
        const force = priceOf(table, play);
        const { thisTurn } = draft.state;
        if (aside) takeFromAside(draft, aside, owner);
        else removeFrom(draft, seat, 'hand', [copy]);
        thisTurn.battleCards = [...(thisTurn.battleCards ?? []), { seat, card: card.id }];
        const discount = discountOf(draft, play, changeToBattleCards(draft, seat));
        announce(draft, play, force, { ...discount, ...(owner !== seat && { owner }) });
      },
    )
  );
}
