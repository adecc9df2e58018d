import Type, { type Static } from 'typebox';
import { choice, named } from '../engine/schema.js';
import { SET_IDS } from './cards/catalogue.js';
import { Format } from './decks/construction.js';
import { DeckChoice } from './decks/list.js';
import { Level } from './model/setup.js';
import { SET_ID_PATTERN } from './sets/card-set.js';

/* What a game's creator and its players may ask for. */

export const CardSetIds = Type.Array(Type.String({ pattern: SET_ID_PATTERN }), {
  maxItems: 16,
  description: 'The ids of imported card sets whose cards may be in a deck, from `POST /v1/card-sets`.',
});

const SetId = choice(SET_IDS, { title: 'TcgSetId', description: 'A built-in set.' });

export const SetIds = Type.Array(SetId, {
  minItems: 1,
  maxItems: 16,
  description: 'The built-in sets that decks may draw on.',
});

const allowUnenforced = Type.Boolean({
  description: 'Whether a deck may hold cards that the rules do not run in full.',
});

export const TcgRequest = named(
  'TcgOptionsRequest',
  'By default the game is `complete` and `constructed`, with built-in cards only. Left out, `sets` is `aotc` if that set and `cardSets` have every card of the decks named, and otherwise every set.',
  {
    level: Type.Optional(Level),
    format: Type.Optional(Format),
    sets: Type.Optional(SetIds),
    cardSets: Type.Optional(CardSetIds),
    allowUnenforced: Type.Optional(allowUnenforced),
  },
);
export type TcgRequest = Static<typeof TcgRequest>;

export const TcgOptions = named('TcgOptions', 'The terms of a card game, as the whole table sees them.', {
  level: Level,
  format: Format,
  sets: Type.Optional(
    Type.Array(SetId, {
      description: 'Its pool of built-in sets. A game made by release 1.0.0 lacks this, and has `aotc`.',
    }),
  ),
  cardSets: CardSetIds,
  allowUnenforced,
});
export type TcgOptions = Static<typeof TcgOptions>;

export const tcgEntry = {
  deck: Type.Optional(DeckChoice),
  autoPass: Type.Optional(
    Type.Boolean({
      description: 'The card game: skip this seat whenever it has no play. That tells the opponent about its hand.',
    }),
  ),
};

export interface Entry {
  deck?: DeckChoice;
  autoPass?: boolean;
}
