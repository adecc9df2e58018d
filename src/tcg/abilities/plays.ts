import { counted } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import { type Card, isUnit } from '../cards/card.js';
import { noSuchCard, refuseAction, type TcgRefusal } from '../contract/actions.js';
import type { Verdict } from '../flow/decision.js';
import { schedule } from '../flow/frames.js';
import { type Game, refOf, tell } from '../game.js';
import { cardOf, nameOf, type Scope, type Source, sideOf, type TcgState, withId } from '../state.js';
import { removeFromHand } from '../zones/cards.js';
import { lackOfForce } from '../zones/resources.js';
import type { Cost, Effect, PlayedAbility, Timing } from './ability.js';
import { discard, discardCards, retreat, tap, wound } from './compose.js';
import { battleCardSurcharge } from './in-force.js';
import { hasObject, newResolution } from './resolution.js';
import { holds } from './selection.js';
import { conditionText } from './wording/nouns.js';
import { abilityText, TIMINGS } from './wording/text.js';

/* Playing a Battle card, a Mission or an activated ability: when it is allowed, what it costs, and how it starts. */

/** A moment at which something may be played. */
export type Occasion = Exclude<Timing, 'any'>;

/** A play that has been announced, and has chosen nothing yet. */
export interface Play extends Scope {
  readonly ability: PlayedAbility;
  /** Its place among the card's abilities. */
  readonly index: number;
}

const NO_EFFECT: PlayedAbility = { kind: 'play', timing: 'build', cost: {}, effects: [] };

export function fits(timing: Timing, occasion: Occasion): boolean {
  return timing === occasion || (timing === 'any' && (occasion === 'open' || occasion === 'attack'));
}

/** What a Battle card or Mission does. An imported one does nothing. */
export function playOf(card: Card, source: Source): Play {
  const index = card.abilities.findIndex(({ kind }) => kind === 'play');
  const ability = card.abilities[index];
  return {
    source,
    chosen: [],
    arena: null,
    index: Math.max(0, index),
    ability: ability?.kind === 'play' ? ability : NO_EFFECT,
  };
}

export function judgeCondition(state: TcgState, play: Play): TcgRefusal | null {
  const { only } = play.ability;
  if (!only || holds(state, play, only)) return null;
  return refuseAction('condition-not-met', `${nameOf(state, play.source)} can do that only if ${conditionText(only)}.`);
}

export function judgeTiming(state: TcgState, { source, ability }: Play, occasion: Occasion): TcgRefusal | null {
  if (fits(ability.timing, occasion)) return null;
  return refuseAction('wrong-timing', `${nameOf(state, source)} can do that only ${TIMINGS[ability.timing]}.`);
}

export function judgeTerms(state: TcgState, play: Play, force: number): TcgRefusal | null {
  const { source, ability } = play;
  const name = nameOf(state, source);
  const refusal = lackOfForce(state, source.seat, force, name) ?? judgeCondition(state, play);
  if (refusal) return refusal;
  const cards = ability.cost.discardCards ?? 0;
  if (cards > sideOf(state, source.seat).hand.length) {
    return refuseAction(
      'not-enough-cards',
      `${name} takes ${counted(cards, 'card')} from your hand, and you have fewer.`,
    );
  }
  const [first] = ability.effects;
  if (!first || hasObject(state, play, first)) return null;
  return refuseAction('nothing-to-affect', `${name} has nothing to work on now: “${abilityText(ability)}”`);
}

/** All of a cost but its Force is paid as the play's first effects, since some of it takes a choice. */
export function paymentOf(cost: Cost): Effect[] {
  const payment: Effect[] = [];
  if (cost.tap) payment.push(tap('self'));
  if (cost.discardCards) payment.push(discardCards('you', cost.discardCards));
  if (cost.wound) payment.push(wound('self', cost.wound));
  if (cost.retreat) payment.push(retreat('self'));
  if (cost.discard) payment.push(discard('self'));
  return payment;
}

export function beginPlay(game: Game, { source, ability, index }: Play, forcePaid: number): void {
  const { state } = game;
  const facts = { seat: source.seat, source: refOf(state, source), forcePaid, wording: abilityText(ability) };
  const isCard = ability.kind === 'play';
  sideOf(state, source.seat).force -= forcePaid;
  tell(game, isCard ? { type: 'card-played', ...facts } : { type: 'ability-activated', ability: index, ...facts });
  const effects = [...paymentOf(ability.cost), ...ability.effects];
  schedule(state, newResolution(isCard ? 'card' : 'activated', source, index, effects));
}

// Battle cards

export function isBattleCardFor(card: Card, occasion: Occasion): boolean {
  return card.type === 'battle' && card.abilities.some((each) => each.kind === 'play' && fits(each.timing, occasion));
}

function priceOfCard(state: TcgState, { ability }: Play): number {
  return Math.max(0, (ability.cost.force ?? 0) + battleCardSurcharge(state));
}

/** Whether the seat could play a Battle card that fits the occasion, supposing that it held one. */
export function couldPlay(state: TcgState, seat: Seat, card: Card): boolean {
  const play = playOf(card, { id: '', card: card.id, seat });
  return judgeTerms(state, play, priceOfCard(state, play)) === null;
}

export function judgeCardInHand(state: TcgState, seat: Seat, id: string, occasion: Occasion): Verdict {
  const { hand, building } = sideOf(state, seat);
  const copy = withId(hand, id) ?? withId(building, id);
  if (!copy) return noSuchCard('a card in your hand or face down in your build zone');
  const card = cardOf(state, copy);
  if (isUnit(card) || card.type === 'mission') {
    return refuseAction(
      'wrong-card-type',
      `${card.name} is not a Battle card. Build and finish it in your build step.`,
    );
  }
  const play = playOf(card, { id, card: copy.card, seat });
  if (card.type !== 'battle' || play.ability === NO_EFFECT) {
    return refuseAction('unplayable-card', `The rules cannot run ${card.name}. It stays in your hand.`);
  }
  const force = priceOfCard(state, play);
  return (
    judgeTiming(state, play, occasion) ??
    judgeTerms(state, play, force) ??
    ((game) => {
      removeFromHand(state, seat, [copy]);
      beginPlay(game, play, force);
    })
  );
}
