import { counted } from '../../engine/prose.js';
import { secret } from '../../engine/secret.js';
import { mayEnter } from '../board/bans.js';
import { ask, type Change, FACE_DOWN_CARD, nothing, pickedFrom, type Question, YES_OR_NO } from '../board/decision.js';
import { deploy, takeFromBuilding } from '../board/deploying.js';
import { arenaFor, faceDownCards } from '../board/facts.js';
import { discardCopies } from '../board/piles.js';
import { countersNeeded } from '../board/prices.js';
import { amountOf, seatOf } from '../board/selection.js';
import type { Draft, Table } from '../board/table.js';
import { arenasOf, isUnit } from '../model/card.js';
import type { EffectOf, FaceDownEffect } from '../model/effect.js';
import type { TcgEvent } from '../model/events.js';
import { fallShort, type Resolution } from '../model/frames.js';
import { type FaceDown, SEATS } from '../model/state.js';
import { faceDownToPick } from './possible.js';
import { promptOf } from './prompts.js';

/* Effects on the cards that are being built. */

function pick(table: Table, play: Resolution, effect: EffectOf<'pick-face-down'>): Question {
  const [seat, owner] = [seatOf(play, effect.by), seatOf(play, effect.player)];
  const cards = faceDownToPick(table, play, effect);
  const labelOf = (card: FaceDown): string =>
    `${seat === owner || card.shown ? table.name(card) : FACE_DOWN_CARD}, with ${counted(card.counters, 'counter')}`;
  const options = cards.map((card) => ({ id: card.id, label: labelOf(card) }));
  const secret = effect.cards !== undefined && table.side(owner).building.some(({ shown }) => !shown);
  const asked = { ...promptOf(table, play, seat), options, secret, reveals: secret && seat !== owner };
  return ask('choose-face-down', asked, (draft, picked) => {
    const [card] = pickedFrom(cards, picked);
    if (!card && play.payment) fallShort(play);
    if (!card) return;
    play.faceDown = card.id;
    if (!effect.cards || card.shown) return;
    card.shown = true;
    draft.tell({ type: 'building-shown', seat: owner, cards: [draft.ref(card)] });
  });
}

function addCounters(draft: Draft, play: Resolution, effect: EffectOf<'add-build-counters'>): void {
  const wanted = amountOf(draft, play, effect.change);
  for (const [card, seat] of faceDownCards(draft, play, effect.on)) {
    const change = Math.max(wanted, -card.counters);
    if (change === 0) continue;
    card.counters += change;
    draft.tell({ type: 'build-counters-changed', seat, id: card.id, change, counters: card.counters });
  }
}

function deployNow(table: Table, play: Resolution, effect: EffectOf<'deploy'>): Change | Question {
  const [faceDown, seat = 0] = faceDownCards(table, play, effect.card)[0] ?? [];
  if (!faceDown?.shown) return nothing;
  const card = table.card(faceDown);
  const into = effect.into && arenaFor(table, play, effect.into);
  const arena = arenasOf(card).find(
    (each) => (!into || each === into) && mayEnter(table, seat, card, 'deploying', each),
  );
  if (!arena || !isUnit(card)) return nothing;
  const change: Change = (draft) => deploy(draft, seat, faceDown, arena, 0);
  if (effect.free) return change;
  if (faceDown.counters < countersNeeded(table, seat, card)) return nothing;
  return ask('confirm', { ...promptOf(table, play, seat), options: YES_OR_NO }, (draft, [picked]) => {
    if (picked === 'yes') change(draft);
  });
}

function show(draft: Draft, play: Resolution, { player }: EffectOf<'show-building'>): void {
  const seat = seatOf(play, player);
  const cards = draft.side(seat).building.map((copy) => draft.ref(copy));
  const seen = { type: 'building-seen', seat } as const;
  draft.tell(secret<TcgEvent>([...SEATS], { ...seen, cards }, { ...seen, cards: null }));
}

function discard(draft: Draft, play: Resolution, effect: EffectOf<'discard-face-down'>): void {
  for (const [card, seat] of faceDownCards(draft, play, effect.card)) {
    takeFromBuilding(draft, seat, card);
    discardCopies(draft, seat, [card]);
  }
}

export function faceDownEffect(table: Table, play: Resolution, effect: FaceDownEffect): Change | Question {
  switch (effect.kind) {
    case 'pick-face-down':
      return pick(table, play, effect);
    case 'add-build-counters':
      return (draft) => addCounters(draft, play, effect);
    case 'discard-face-down':
      return (draft) => discard(draft, play, effect);
    case 'deploy':
      return deployNow(table, play, effect);
    case 'show-building':
      return (draft) => show(draft, play, effect);
  }
}
