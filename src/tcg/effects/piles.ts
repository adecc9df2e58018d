import { secret } from '../../engine/secret.js';
import { ask, type Change, type Question } from '../board/decision.js';
import { arenaFor } from '../board/facts.js';
import { releaseKept } from '../board/kept.js';
import { arenasFor, moveCards, tellMoved } from '../board/moving.js';
import { discardAside, drawCards, removeFrom, shuffleDeck, takeFromTop, withNewId } from '../board/piles.js';
import { changeBuildPoints, changeForce } from '../board/resources.js';
import { amountOf, cardTest, knownAs, seatOf } from '../board/selection.js';
import type { Draft, Table } from '../board/table.js';
import { ARENAS, type Card, identityOf } from '../model/card.js';
import type { CardEffect, EffectOf, PlayerEffect } from '../model/effect.js';
import type { TcgEvent } from '../model/events.js';
import { innermost, type Resolution } from '../model/frames.js';
import { departureOf, knownCopy, NOBODY, SEATS } from '../model/state.js';
import { deliver, landingOf } from './delivering.js';
import { pickCards, sortedByName } from './picking.js';
import { announceArena, arenaOptions, promptOf } from './prompts.js';

/* Effects on a player, and on their cards that are not in play. */

/** How many cards must be turned up to find so many different names among those that fit, or else the whole deck. */
function depthOf(table: Table, deck: readonly string[], fits: (card: Card) => boolean, wanted: number): number {
  const names = new Set<string>();
  const last = deck.findIndex((id) => {
    const card = table.pool.card(id);
    return fits(card) && names.add(identityOf(card.name)).size >= wanted;
  });
  return last < 0 ? deck.length : last + 1;
}

function takeTop(draft: Draft, play: Resolution, effect: EffectOf<'take-top'>): void {
  const { until, to, as } = effect;
  const seat = seatOf(play, effect.player);
  const side = draft.side(seat);
  const seenBy = effect.seenBy === 'all' ? null : effect.seenBy === 'nobody' ? NOBODY : seatOf(play, effect.seenBy);
  const count = amountOf(draft, play, effect.count);
  const depth = until ? depthOf(draft, side.deck, cardTest(draft, play, until), count) : count;
  const cards = takeFromTop(draft, seat, depth).map((card) => withNewId(draft, card));
  if (as) play.bound = { ...play.bound, [as]: seenBy === null ? cards.map((card) => knownCopy(card, seat)) : [] };
  if (cards.length === 0) return;
  const isKept = to === 'kept';
  side.aside = [
    ...side.aside,
    ...cards.map((card) => ({ ...card, seenBy, ...(isKept && { keptBy: play.source.key }) })),
  ];
  tellMoved(draft, seat, cards, 'deck-top', isKept ? 'kept' : 'aside', seenBy);
  const ids = cards.map(({ id }) => id);
  if (to === 'discard') discardAside(draft, ids);
  else if (!isKept) play.aside = [...play.aside, ...ids];
}

function revealTop(draft: Draft, play: Resolution, { player }: EffectOf<'reveal-top'>): void {
  const seat = seatOf(play, player);
  const [card] = draft.side(seat).deck;
  if (card === undefined) return;
  play.bound = { ...play.bound, revealed: [knownCopy({ id: '', card }, seat)] };
  draft.tell({ type: 'cards-revealed', seat, cards: [draft.face({ card })] });
}

/** The cards pass from the play to the chance, which discards them as it closes. */
function mayPlayAside({ state }: Draft, play: Resolution): void {
  const chance = innermost(state, 'chance');
  if (!chance) return;
  chance.playable = [...(chance.playable ?? []), ...play.aside];
  play.aside = [];
}

function recall(draft: Draft, play: Resolution, effect: EffectOf<'recall'>): void {
  const { to, whole, into } = effect;
  const from = effect.from ?? 'discard';
  const card = knownAs(draft, play, effect.card);
  if (!card || to === 'revealed') return;
  const { under = [], crew = [] } = (whole && departureOf(draft.state, card.key)) || {};
  const ids = [card.id, ...under.map(({ id }) => id), ...crew];
  for (const seat of whole ? [play.source.seat] : SEATS) {
    const copies = draft.side(seat)[from].filter(({ id }) => ids.includes(id));
    const isBarred =
      to === 'arena' && arenasFor(draft, seat, draft.card(card), into && arenaFor(draft, play, into)).length === 0;
    if (copies.length === 0 || isBarred) continue;
    removeFrom(draft, seat, from, copies);
    deliver(draft, play, copies, { seat, from, seenBy: null }, { ...effect, to });
  }
}

function dig(table: Table, play: Resolution, { player }: EffectOf<'dig'>): Question {
  const seat = seatOf(play, player);
  return ask('choose-type', { ...promptOf(table, play, seat), options: arenaOptions(ARENAS) }, (draft, picked) => {
    const type = announceArena(draft, seat, picked);
    const side = draft.side(seat);
    const fits = cardTest(draft, play, { types: type ? [type] : [] });
    const depth = side.deck.findIndex((card) => fits(draft.card({ card })));
    const turnedUp = (depth < 0 ? side.deck : side.deck.slice(0, depth + 1)).map((card) => ({ id: card, card }));
    draft.tell({ type: 'cards-revealed', seat, cards: turnedUp.map((card) => draft.face(card)) });
    if (depth >= 0) {
      side.deck = side.deck.toSpliced(depth, 1);
      moveCards(draft, turnedUp.slice(-1), { seat, from: 'deck', to: 'hand', seenBy: null });
    }
    shuffleDeck(draft, seat);
  });
}

function showHand(draft: Draft, play: Resolution, { player }: EffectOf<'show-hand'>): void {
  const seat = seatOf(play, player);
  const cards = sortedByName(draft, draft.side(seat).hand).map((copy) => draft.ref(copy));
  const shown = { type: 'hand-shown', seat } as const;
  draft.tell(secret<TcgEvent>([...SEATS], { ...shown, cards }, { ...shown, cards: null }));
}

export function pileEffect(table: Table, play: Resolution, effect: PlayerEffect | CardEffect): Change | Question {
  switch (effect.kind) {
    case 'force':
      return (draft) => changeForce(draft, seatOf(play, effect.player), amountOf(draft, play, effect.change));
    case 'build-points':
      return (draft) => changeBuildPoints(draft, seatOf(play, effect.player), amountOf(draft, play, effect.change));
    case 'draw':
      return (draft) => drawCards(draft, seatOf(play, effect.player), amountOf(draft, play, effect.count));
    case 'pick-cards':
      return pickCards(table, play, effect);
    case 'take-top':
      return (draft) => takeTop(draft, play, effect);
    case 'shuffle':
      return (draft) => shuffleDeck(draft, seatOf(play, effect.player));
    case 'release':
      return (draft) =>
        releaseKept(
          draft,
          play.source.key,
          landingOf(draft, play, effect.to),
          effect.into && arenaFor(draft, play, effect.into),
        );
    case 'reveal-top':
      return (draft) => revealTop(draft, play, effect);
    case 'may-play-aside':
      return (draft) => mayPlayAside(draft, play);
    case 'recall':
      return (draft) => recall(draft, play, effect);
    case 'dig':
      return dig(table, play, effect);
    case 'show-hand':
      return (draft) => showHand(draft, play, effect);
  }
}
