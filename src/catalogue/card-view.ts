import Type, { type Static } from 'typebox';
import { memoized } from '../engine/memo.js';
import { choice, named, nullable } from '../engine/schema.js';
import { restrictionOf } from '../tcg/cards/restricted.js';
import { keywordOf, type Occasion, type PlayedAbility, WINDOWS } from '../tcg/model/ability.js';
import { ARENAS, CARD_SIDES, CARD_TYPES, type Card } from '../tcg/model/card.js';
import { KEYWORDS } from '../tcg/model/keywords.js';
import { playOf } from '../tcg/model/pool.js';
import { cardText } from '../tcg/wording/abilities.js';

/** To the rules Enhance is a part of a play, and to players a keyword like any other. */
const CARD_KEYWORDS = [...KEYWORDS, 'enhance'] as const;
export type CardKeyword = (typeof CARD_KEYWORDS)[number];

export const CardSide = choice(CARD_SIDES, {
  title: 'CardSide',
  description: 'Neutral cards go in either side’s deck.',
});
export const CardType = choice(CARD_TYPES, {
  title: 'CardType',
  description: 'The first three are units, as is `dual-arena`. From a set file, the last four cannot be played.',
});
export const CardKeyword = choice(CARD_KEYWORDS, {
  title: 'CardKeyword',
  description: 'A keyword that a card can have.',
});
const CardTiming = choice<Occasion>([...WINDOWS, 'build', 'would-attack'], {
  title: 'CardTiming',
  description:
    'A moment for a play. `build` is the player’s build step, and `would-attack` a unit’s turn to act. The others are Pass-or-Play chances: `open` is the one between attacks, and `rescue` comes before a unit is discarded for its damage.',
});
const printed = nullable(Type.Integer(), 'Null where the card has no such number, or a `*`.');

export const CardView = named('Card', 'A card of the trading card game.', {
  id: Type.String({ description: 'Its set and number, as in `aotc-130`, or its set and name where it has no number.' }),
  set: Type.String(),
  number: nullable(Type.Integer()),
  name: Type.String({ description: 'As players write it, with the version letter of a unique card.' }),
  side: CardSide,
  type: CardType,
  arenas: Type.Optional(
    Type.Array(choice(ARENAS), {
      description:
        'Where a `dual-arena` unit or a built-in Location may go, or the types of unit that built-in Equipment fits.',
    }),
  ),
  subtypes: Type.Array(Type.String()),
  unique: Type.Boolean(),
  cost: printed,
  speed: printed,
  power: printed,
  health: printed,
  keywords: Type.Array(CardKeyword, {
    description: 'Those that it has itself. One that it gives, or has only at times, is in `text`.',
  }),
  force: nullable(
    Type.Integer(),
    'A built-in Battle card’s printed Force cost. Null if it has none, or an X, and for other cards.',
  ),
  timing: Type.Array(CardTiming, { description: 'When a built-in Battle card can be played. Empty for other cards.' }),
  restricted: Type.Boolean({
    description: 'Whether the publisher’s tournaments allowed only one copy. Games here allow more.',
  }),
  banned: Type.Boolean({ description: 'Whether they allowed none. Games here allow it.' }),
  text: Type.String({ description: 'The abilities that the rules run, a line each.' }),
  unenforced: Type.Array(Type.String(), { description: 'What the card says that the rules do not run.' }),
});

export const rulesText = memoized(cardText);

/** @param id is the card's long id, where its short one would mean another card. */
export function cardView(card: Card, id = card.id): Static<typeof CardView> {
  const { set, number = null, name, side, type, arenas, subtypes, cost, speed, power, health, unenforced } = card;
  const line = { side, type, ...(arenas && { arenas }), subtypes, unique: card.unique !== null };
  const play = { keywords: keywordsOf(card), force: forceOf(card), timing: battlePlayOf(card)?.timing ?? [] };
  const restriction = restrictionOf(card);
  const lists = { restricted: restriction === 'restricted', banned: restriction === 'banned' };
  return {
    id,
    set,
    number,
    name,
    ...line,
    cost,
    speed,
    power,
    health,
    ...play,
    ...lists,
    text: rulesText(card),
    unenforced,
  };
}

/** Each once, in the order of the card's text. */
export function keywordsOf(card: Card): CardKeyword[] {
  const keywords = new Set<CardKeyword>(card.abilities.flatMap((ability) => keywordOf(ability) ?? []));
  if (playOf(card)?.enhance) keywords.add('enhance');
  return [...keywords];
}

export function forceOf(card: Card): number | null {
  const { force, also } = battlePlayOf(card)?.cost ?? {};
  // An X is written as no Force, and a further cost that asks for the number.
  return typeof force === 'number' && !(force === 0 && also) ? force : null;
}

function battlePlayOf(card: Card): PlayedAbility | undefined {
  return card.type === 'battle' ? playOf(card) : undefined;
}
