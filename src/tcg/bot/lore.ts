import { sum } from '../../engine/lists.js';
import type { Ability, Effect, PlayedAbility } from '../abilities/ability.js';
import { keywordAbility } from '../abilities/keywords.js';
import { type Card, isUnit, uniquenessOf } from '../cards/card.js';
import { builtInCard } from '../cards/catalogue.js';
import type { AbilityView, HandCard, UnitView } from '../contract/view.js';

/* What the bot knows of cards: the public catalogue, and for an imported card only what the table shows. */

/* Worth is measured in strength. A plain unit has about as much strength as it costs. */
export const AVERAGE_CARD = 0.9;
const UNIT_CARD = 1;
const COMBAT_TRICK = 0.8;
const OTHER_CARD = 0.5;

type Shown = Omit<HandCard, 'id'>;

export function cardShown({ card, name, type, cost, speed, power, health }: Shown): Card {
  const known = builtInCard(card);
  if (known) return known;
  const unknowns = { set: '', subtypes: [], abilities: [], unenforced: [] };
  return { id: card, name, type, cost, speed, power, health, side: 'neutral', unique: uniquenessOf(name), ...unknowns };
}

function keywordShown({ keyword, value, force }: AbilityView): Ability | null {
  return keyword && keywordAbility(keyword, value ?? 1, force);
}

export function activatedAbility(unit: UnitView, index: number): PlayedAbility | undefined {
  const shown = unit.abilities[index];
  if (shown?.kind !== 'activated') return undefined;
  const ability = builtInCard(unit.card)?.abilities[index] ?? keywordShown(shown);
  return ability?.kind === 'activated' ? ability : undefined;
}

/** What a Battle card or Mission does, if that is known. */
export function playedAbility({ abilities }: Card): PlayedAbility | undefined {
  return abilities.find((ability): ability is PlayedAbility => ability.kind === 'play');
}

function swaysAnAttack({ kind }: Effect): boolean {
  return kind === 'prevent' || kind === 'give';
}

/** The worth of having a card in hand. */
export function keepWorth(card: Card): number {
  if (isUnit(card)) return UNIT_CARD;
  const ability = playedAbility(card);
  if (!ability) return 0;
  const isAffordable = (ability.cost.force ?? 0) <= 4;
  return card.type === 'battle' && isAffordable && ability.effects.some(swaysAnAttack) ? COMBAT_TRICK : OTHER_CARD;
}

/** The worth of the cards that would be given up first. */
export function worthOfWorst(hand: readonly Card[], count: number): number {
  const worths = hand.map(keepWorth).sort((one, other) => one - other);
  return sum(worths.slice(0, count));
}
