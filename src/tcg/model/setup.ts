import Type, { type Static } from 'typebox';
import { choice, closed, count, glossary, named, nullable, union } from '../../engine/schema.js';
import { ARENAS, CARD_SIDES, CARD_TYPES } from './card.js';
import { SIMPLE_KEYWORDS, STATIC_KEYWORDS } from './keywords.js';

export const Level = glossary('TcgLevel', 'How much of the rulebook is in use.', {
  beginner: 'A fixed line-up fights on speed, power and health alone.',
  intermediate: 'Players set up their own units, and use Force and abilities. Nothing is built.',
  complete: 'The whole game, with building, Battle cards and Missions.',
});
export type Level = Static<typeof Level>;

const printed = nullable(Type.Integer(), 'Null where the card has no such number, or a `*`.');

const StoredKeyword = named('TcgKeywordAbility', 'A keyword that is always in force.', {
  kind: choice(['keyword']),
  keyword: choice(STATIC_KEYWORDS),
  value: Type.Integer(),
});

const spelledOut = Type.Optional(Type.Unknown({ description: 'Written by rules revision 1, and never read.' }));

const StoredPlayedKeyword = named('TcgActivatedKeywordAbility', 'A keyword that is played, for a price.', {
  kind: choice(['activated']),
  shorthand: closed({ keyword: choice(SIMPLE_KEYWORDS), value: Type.Integer() }),
  cost: closed({ force: Type.Optional(count()), tap: Type.Optional(Type.Boolean()) }),
  timing: spelledOut,
  only: spelledOut,
  effects: spelledOut,
});

/** Only the keyword is stored, not what it stands for, so that the vocabulary can change under stored games. */
const StoredAbility = union('TcgImportedAbility', 'An ability of an imported card.', 'kind', [
  StoredKeyword,
  StoredPlayedKeyword,
]);
export type StoredAbility = Static<typeof StoredAbility>;

const StoredCard = named('TcgCardDefinition', 'An imported card, as the rules run it.', {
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
  abilities: Type.Array(StoredAbility, { description: 'Its keywords, with their prices.' }),
  unenforced: Type.Array(Type.String()),
});
export type StoredCard = Static<typeof StoredCard>;

const SetEdition = named('TcgSetEdition', 'A built-in set, as one release defined its cards.', {
  set: Type.String(),
  edition: Type.Integer({ minimum: 1, description: 'It rises when a card is corrected. A game keeps its own.' }),
});
export type SetEdition = Static<typeof SetEdition>;

export const Setup = named('TcgSetup', 'All that a card game starts from.', {
  level: Level,
  sides: Type.Array(
    named('TcgSetupSide', 'What one player brought.', {
      deck: Type.Array(Type.String(), { description: 'Card ids, in the order listed. Beginners use no deck.' }),
      autoPass: Type.Boolean(),
    }),
    { minItems: 2, maxItems: 2, description: 'Dark, then Light.' },
  ),
  pool: Type.Optional(Type.Array(SetEdition, { description: 'Left out, it is the first edition of `aotc`.' })),
  imported: Type.Array(StoredCard, { description: 'The cards in the decks that are not built in.' }),
});
export type Setup = Static<typeof Setup>;
