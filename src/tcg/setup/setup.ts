import Type, { type Static } from 'typebox';
import { choice, closed, glossary, named, nullable } from '../../engine/schema.js';
import type { Ability } from '../abilities/ability.js';
import { ARENAS, CARD_SIDES, CARD_TYPES, type Card } from '../cards/card.js';

export const Level = glossary('TcgLevel', 'How much of the rulebook is in use.', {
  beginner: 'A fixed line-up fights on speed, power and health alone.',
  intermediate: 'Players set up their own units, and use Force and abilities. Nothing is built.',
  complete: 'The whole game, with building, Battle cards and Missions.',
});
export type Level = Static<typeof Level>;

const printed = nullable(Type.Integer(), 'Null where the card has no such number, or a `*`.');

const CardDefinition = Type.Unsafe<Card>(
  named('TcgCardDefinition', 'An imported card, as the rules run it.', {
    id: Type.String(),
    set: Type.String(),
    number: Type.Optional(Type.Integer()),
    name: Type.String(),
    side: choice(CARD_SIDES),
    type: choice(CARD_TYPES),
    arenas: Type.Optional(Type.Array(choice(ARENAS))),
    subtypes: Type.Array(Type.String()),
    cost: printed,
    speed: printed,
    power: printed,
    health: printed,
    unique: nullable(closed({ identity: Type.String(), version: Type.String() })),
    abilities: Type.Array(Type.Unsafe<Ability>({ type: 'object', additionalProperties: true }), {
      description: "In the rules' own vocabulary, which grows with their revision.",
    }),
    unenforced: Type.Array(Type.String()),
  }),
);

export const Setup = named('TcgSetup', 'All that a card game starts from.', {
  level: Level,
  sides: Type.Array(
    named('TcgSetupSide', 'What one player brought.', {
      deck: Type.Array(Type.String(), { description: 'Card ids, in the order listed. Beginners use no deck.' }),
      autoPass: Type.Boolean(),
    }),
    { minItems: 2, maxItems: 2, description: 'Dark, then Light.' },
  ),
  imported: Type.Array(CardDefinition, { description: 'The cards in the decks that are not built in.' }),
});
export type Setup = Static<typeof Setup>;
