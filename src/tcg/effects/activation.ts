import type { Seat } from '../../engine/seat.js';
import { abilitiesOf, countUse, isLuckyReroll, scopeOfAbility, useKeyOf } from '../board/abilities.js';
import { type Judgement, noSuchCard, type Objection, object } from '../board/decision.js';
import { priceOfAbility } from '../board/prices.js';
import { modifiersOf, worksNow } from '../board/stats.js';
import type { Table } from '../board/table.js';
import type { Occasion, PlayedAbility } from '../model/ability.js';
import type { ActionOf, TcgAction } from '../model/actions.js';
import { innermost, openDamage } from '../model/frames.js';
import { type InPlay, type TcgState, withId } from '../model/state.js';
import { announce, objectToObject, objectToTerms, objectToTiming, type Play } from './plays.js';

/* Using the activated ability of a card in play. */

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
  const isBanned = bans.some(({ keyword }) => !keyword || keyword === shorthand?.keyword);
  if (!isBanned && !table.state.thisTurn.barred.includes(key)) return null;
  return object('forbidden-by-effect', () => `An effect keeps ${table.name(card)} from using that ability this turn.`);
}

function whyOff(table: Table, card: InPlay): string {
  const name = table.name(card);
  if (card.presence !== 'unit')
    return `That ability of ${name} is off while it is ${card.host ? 'aboard a unit' : 'on no unit'}.`;
  return card.zone === 'build'
    ? `That ability of ${name} is off in the build zone.`
    : `That ability of ${name} works only in the build zone.`;
}

export function judgeActivation(table: Table, seat: Seat, action: ActionOf<'activate'>, occasion: Occasion): Judgement {
  const card = withId(table.side(seat).inPlay, action.id);
  if (!card) return noSuchCard('one of your face-up units');
  const index = action.ability;
  const ability = abilitiesOf(table, card)[index];
  if (ability?.kind !== 'activated') {
    return object(
      'no-such-ability',
      () => `${table.name(card)} has no activated ability ${index}. See its \`abilities\`.`,
    );
  }
  if (!worksNow(card, ability.from)) return object('wrong-zone', () => whyOff(table, card));
  const useKey = useKeyOf(table, card, index);
  const isLucky = isLuckyReroll(table, card, index);
  const play: Play = { scope: scopeOfAbility(table, card, index), ability, index, ...(!isLucky && { useKey }) };
  const force = priceOfAbility(table, card, ability, index);
  return (
    objectToTiming(table, play, occasion) ??
    (isLucky ? null : objectToUse(table, card, ability, useKey)) ??
    objectToRepeat(table, play, useKey, occasion) ??
    objectToTerms(table, play, force) ??
    objectToObject(table, play) ??
    ((draft) => {
      const used = usedOnOccasion(draft.state, ability, occasion);
      if (used) used.push(useKey);
      else countUse(draft.state, useKey);
      announce(draft, play, force);
    })
  );
}

/** It leaves out what cannot be paid for, since a crowded table has thousands of abilities to judge. */
export function activationCandidates(table: Table, cards: readonly InPlay[], occasion: Occasion): TcgAction[] {
  const candidates: TcgAction[] = [];
  for (const card of cards) {
    const abilities = occasion === 'reroll' ? abilitiesOf(table, card) : table.traits(card).abilities;
    abilities.forEach((each, ability) => {
      if (each.kind !== 'activated' || !each.timing.includes(occasion) || !worksNow(card, each.from)) return;
      if (priceOfAbility(table, card, each, ability) > table.side(card.seat).force) return;
      candidates.push({ type: 'activate', id: card.id, ability });
    });
  }
  return candidates;
}
