import { secret } from '../../engine/secret.js';
import { ask, type Change, type Question } from '../board/decision.js';
import { moveCards, tellMoved } from '../board/moving.js';
import { drawCards, removeFrom, shuffleDeck, takeFromTop, withNewId } from '../board/piles.js';
import { changeBuildPoints, changeForce } from '../board/resources.js';
import { amountOf, cardTest, knownAs, seatOf } from '../board/selection.js';
import type { Draft, Table } from '../board/table.js';
import { ARENAS } from '../model/card.js';
import type { CardEffect, EffectOf, PlayerEffect } from '../model/effect.js';
import type { TcgEvent } from '../model/events.js';
import { innermost, type Resolution } from '../model/frames.js';
import { knownCopy, SEATS, withId } from '../model/state.js';
import { pickCards, sortedByName } from './picking.js';
import { announceArena, arenaOptions, promptOf } from './prompts.js';

/* Effects on a player, and on their cards that are not in play. */

function takeTop(draft: Draft, play: Resolution, effect: EffectOf<'take-top'>): void {
  const seat = seatOf(play, effect.player);
  const seenBy = effect.seenBy === 'all' ? null : seatOf(play, effect.seenBy);
  const cards = takeFromTop(draft, seat, amountOf(draft, play, effect.count)).map((card) => withNewId(draft, card));
  if (cards.length === 0) return;
  const side = draft.side(seat);
  side.aside = [...side.aside, ...cards.map((card) => ({ ...card, seenBy }))];
  play.aside = [...play.aside, ...cards.map(({ id }) => id)];
  tellMoved(draft, seat, cards, 'deck-top', 'aside', seenBy);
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

function recall(draft: Draft, play: Resolution, { card: role, to }: EffectOf<'recall'>): void {
  const id = knownAs(draft, play, role)?.id ?? '';
  for (const seat of SEATS) {
    const copy = withId(draft.side(seat).discard, id);
    if (!copy || to === 'revealed') continue;
    removeFrom(draft, seat, 'discard', [copy]);
    moveCards(draft, [copy], { seat, from: 'discard', to, seenBy: null });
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
