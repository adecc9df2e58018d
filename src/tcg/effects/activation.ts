import type { Seat } from '../../engine/seat.js';
import { abilitiesOf, countUse, isLuckyReroll, scopeOfAbility, useKeyOf } from '../board/abilities.js';
import { isForbidden } from '../board/bans.js';
import { type Judgement, noSuchCard, type Objection, object, priced } from '../board/decision.js';
import { spendStatus } from '../board/lasting.js';
import { changeToAbility, priceOfAbility } from '../board/prices.js';
import { modifiersOf, worksNow } from '../board/stats.js';
import type { Draft, Table } from '../board/table.js';
import type { Occasion, PlayedAbility } from '../model/ability.js';
import type { ActionOf, TcgAction } from '../model/actions.js';
import { innermost, openDamage } from '../model/frames.js';
import { type Copy, type InPlay, newInPlay, type TcgState, withId } from '../model/state.js';
import {
  announce,
  discountOf,
  objectToLackOfTarget,
  objectToTerms,
  objectToTiming,
  type Play,
  priceOfPlay,
} from './plays.js';
import { objectToPreventing } from './possible.js';

/* Using an activated ability. */

const OUT_OF_PLAY = ['face-down', 'discard'] as const;
type OutOfPlay = (typeof OUT_OF_PLAY)[number];

/** The list that limits an ability to once for each instance of damage, or once an attack. None means once a turn. */
function usedOnOccasion(state: TcgState, { timing, limit }: PlayedAbility, occasion: Occasion): string[] | undefined {
  if (limit === 'turn') return undefined;
  if (occasion === 'prevention') return openDamage(state)?.used;
  const isForAttack = occasion === 'reroll' || (occasion === 'attack' && !timing.includes('open'));
  return isForAttack ? innermost(state, 'attack')?.used : undefined;
}

function objectToRepeat(table: Table, { scope, ability }: Play, key: string, occasion: Occasion): Objection | null {
  const used = usedOnOccasion(table.state, ability, occasion);
  if (ability.limit === 'none' || !(used ? used.includes(key) : key in table.state.thisTurn.uses)) return null;
  const when = !used ? 'this turn' : occasion === 'prevention' ? 'against this damage' : 'this attack';
  return object('already-used', () => `${table.name(scope.source)} has used that ability ${when}, and may only once.`);
}

function objectToUse(table: Table, card: InPlay, { shorthand }: PlayedAbility, key: string): Objection | null {
  const bans = modifiersOf(table.stats(card), 'cannot-activate');
  const isBanned =
    isForbidden(table, card.seat, 'abilities') ||
    bans.some(({ keyword }) => !keyword || keyword === shorthand?.keyword);
  if (!isBanned && !table.state.thisTurn.barred.includes(key)) return null;
  return object('forbidden-by-effect', () => `An effect keeps ${table.name(card)} from using that ability this turn.`);
}

function whyOff(table: Table, card: InPlay, ability: PlayedAbility, from?: OutOfPlay): string {
  const name = table.name(card);
  if (from || OUT_OF_PLAY.some((place) => place === ability.from))
    return `That ability of ${name} does not work where the card is.`;
  if (card.presence !== 'unit')
    return `That ability of ${name} is off while it is ${card.host ? 'aboard a unit' : 'on no unit'}.`;
  return card.zone === 'build'
    ? `That ability of ${name} is off in the build zone.`
    : `That ability of ${name} works only in the build zone.`;
}

/** A card whose ability works out of play is judged as if it were in the build zone. */
function outOfPlay(table: Table, seat: Seat, from: OutOfPlay): InPlay[] {
  const { activeOutOfPlay } = table.pool.builtIn;
  if (activeOutOfPlay.size === 0) return [];
  const copies: readonly Copy[] = table.side(seat)[from === 'discard' ? 'discard' : 'building'];
  return copies.filter(({ card }) => activeOutOfPlay.has(card)).map((copy) => newInPlay(copy, seat, 'unit', 'build'));
}

function find(table: Table, seat: Seat, id: string): [card: InPlay, from?: OutOfPlay] | [] {
  const card = withId(table.side(seat).inPlay, id);
  if (card) return [card];
  for (const from of OUT_OF_PLAY) {
    const copy = withId(outOfPlay(table, seat, from), id);
    if (copy) return [copy, from];
  }
  return [];
}

/** Using the ability of a face-down card shows it. */
function show(draft: Draft, seat: Seat, id: string): void {
  const faceDown = withId(draft.side(seat).building, id);
  if (faceDown) faceDown.shown = true;
}

export function judgeActivation(table: Table, seat: Seat, action: ActionOf<'activate'>, occasion: Occasion): Judgement {
  const [card, from] = find(table, seat, action.id);
  if (!card) return noSuchCard('one of your face-up units');
  const index = action.ability;
  const ability = abilitiesOf(table, card)[index];
  if (ability?.kind !== 'activated') {
    return object(
      'no-such-ability',
      () => `${table.name(card)} has no activated ability ${index}. See its \`abilities\`.`,
    );
  }
  if (from ? ability.from !== from : !worksNow(card, ability.from))
    return object('wrong-zone', () => whyOff(table, card, ability, from));
  const useKey = useKeyOf(table, card, index);
  const isLucky = isLuckyReroll(table, card, index);
  const play: Play = { scope: scopeOfAbility(table, card, index), ability, index, ...(!isLucky && { useKey }) };
  const force = priceOfAbility(table, card, ability, index);
  const repeat = objectToRepeat(table, play, useKey, occasion);
  const isExtraUse = repeat !== null && !isLucky && table.stats(card).statuses.includes('extra-use');
  return (
    objectToTiming(table, play, occasion) ??
    (isLucky ? null : objectToUse(table, card, ability, useKey)) ??
    (isExtraUse ? null : repeat) ??
    (occasion === 'prevention'
      ? objectToPreventing(table, play.scope, ability.shorthand?.keyword === 'evade')
      : null) ??
    objectToTerms(table, play, force) ??
    objectToLackOfTarget(table, play) ??
    priced(
      () => priceOfPlay(play, force),
      (draft) => {
        const used = usedOnOccasion(draft.state, ability, occasion);
        if (used) used.push(useKey);
        else countUse(draft.state, useKey);
        const discount = discountOf(draft, play, changeToAbility(draft, card, ability, index));
        if (isExtraUse) spendStatus(draft, card, 'extra-use');
        if (from) show(draft, seat, card.id);
        announce(draft, play, force, discount);
      },
    )
  );
}

/** It leaves out what cannot be paid for, since a crowded table has thousands of abilities to judge. */
export function activationCandidates(
  table: Table,
  cards: readonly InPlay[],
  occasion: Occasion,
  from?: OutOfPlay,
): TcgAction[] {
  const candidates: TcgAction[] = [];
  for (const card of cards) {
    const abilities = occasion === 'reroll' ? abilitiesOf(table, card) : table.traits(card).abilities;
    abilities.forEach((each, ability) => {
      if (each.kind !== 'activated' || !each.timing.includes(occasion)) return;
      if (from ? each.from !== from : !worksNow(card, each.from)) return;
      if (priceOfAbility(table, card, each, ability) > table.side(card.seat).force) return;
      candidates.push({ type: 'activate', id: card.id, ability });
    });
  }
  return candidates;
}

/** Those of all a player's cards, in play or not. */
export function allActivationCandidates(table: Table, seat: Seat, occasion: Occasion): TcgAction[] {
  const elsewhere = OUT_OF_PLAY.flatMap((from) =>
    activationCandidates(table, outOfPlay(table, seat, from), occasion, from),
  );
  return activationCandidates(table, table.side(seat).inPlay, occasion).concat(elsewhere);
}
