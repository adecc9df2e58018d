import Type, { type Static } from 'typebox';
import { itemAt, range } from '../engine/lists.js';
import { counted } from '../engine/prose.js';
import { type Refusal, refuse } from '../engine/refusal.js';
import type { CardSets, RulesetContract } from '../engine/ruleset.js';
import { named } from '../engine/schema.js';
import type { Seat } from '../engine/seat.js';
import { type Card, SIDES } from './cards/card.js';
import { builtInCard } from './cards/catalogue.js';
import { checkDeck, readChoice } from './decks/check.js';
import { Format, inPlay } from './decks/construction.js';
import { Library } from './decks/library.js';
import { DeckChoice, type DeckProblem } from './decks/list.js';
import { type CardSet, SET_ID_PATTERN } from './sets/card-set.js';
import { Level, type Setup } from './setup/setup.js';

export const CardSetIds = Type.Array(Type.String({ pattern: SET_ID_PATTERN }), {
  maxItems: 16,
  description: 'The ids of imported card sets whose cards may be in a deck, from `POST /v1/card-sets`.',
});

const allowUnenforced = Type.Boolean({
  description: 'Whether a deck may hold imported cards that the rules do not run in full.',
});

export const TcgRequest = named(
  'TcgOptionsRequest',
  'By default the game is `complete` and `constructed`, with built-in cards only.',
  {
    level: Type.Optional(Level),
    format: Type.Optional(Format),
    cardSets: Type.Optional(CardSetIds),
    allowUnenforced: Type.Optional(allowUnenforced),
  },
);
export type TcgRequest = Static<typeof TcgRequest>;

export const TcgOptions = named('TcgOptions', 'The terms of a card game, as the whole table sees them.', {
  level: Level,
  format: Format,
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

export interface Entrant {
  /** Card ids, in the order listed. */
  deck: string[];
  autoPass: boolean;
  /** The cards of the deck that are not built in. */
  imported: Card[];
}

export function settle(request: TcgRequest): TcgOptions {
  return {
    level: request.level ?? 'complete',
    format: request.format ?? 'constructed',
    cardSets: [...new Set(request.cardSets)],
    allowUnenforced: request.allowUnenforced ?? false,
  };
}

export function cardSetsOf(options: TcgOptions): string[] {
  return options.cardSets;
}

export function admit(options: TcgOptions, seat: Seat, entry: Entry, cardSets: CardSets): Entrant | Refusal {
  const autoPass = entry.autoPass ?? false;
  const side = itemAt(SIDES, seat);
  const library = new Library(cardSets.values() as Iterable<CardSet>);
  const reading = readChoice(entry.deck ?? `starter-${side}`, '/deck');
  const { slots, problems } = checkDeck(reading, { ...options, side }, library);
  if (problems.length > 0) return refuseDeck(seat, problems);

  const played = inPlay(slots, options.level);
  return {
    deck: played.flatMap(({ card, count }) => range(count).map(() => card.id)),
    autoPass,
    imported: distinct(played.map(({ card }) => card).filter(({ id }) => !builtInCard(id))),
  };
}

export function arrange({ level }: TcgOptions, entrants: Entrant[]): Setup {
  return {
    level,
    sides: entrants.map(({ deck, autoPass }) => ({ deck, autoPass })),
    imported: distinct(entrants.flatMap(({ imported }) => imported)),
  };
}

function distinct(cards: readonly Card[]): Card[] {
  return [...new Map(cards.map((card) => [card.id, card])).values()];
}

function refuseDeck(seat: Seat, problems: readonly DeckProblem[]): Refusal {
  const faults = problems.map(({ pointer = '/deck', detail }) => ({ pointer, detail }));
  const rest = problems.length > 1 ? ` \`errors\` lists all ${counted(problems.length, 'problem')}.` : '';
  return refuse(
    'invalid-deck',
    `The deck of seat ${seat} cannot be played. ${itemAt(faults, 0).detail}${rest}`,
    faults,
  );
}

const PLAYERS = [{ name: 'Dooku' }, { name: 'Yoda' }];

export const tcgExamples: RulesetContract['examples'] = {
  'tcg-beginner': {
    summary: 'Card game, beginner: a fixed line-up',
    value: { ruleset: 'tcg', seats: PLAYERS, options: { level: 'beginner' } },
  },
  'tcg-intermediate': {
    summary: 'Card game, intermediate: set up your own units',
    value: { ruleset: 'tcg', seats: PLAYERS, options: { level: 'intermediate' } },
  },
  'tcg-complete': {
    summary: 'Card game, complete: the two starter decks',
    value: {
      ruleset: 'tcg',
      seats: [
        { name: 'Dooku', deck: 'starter-dark', autoPass: true },
        { name: 'Yoda', deck: 'starter-light', autoPass: true },
      ],
    },
  },
  'tcg-bot': {
    summary: 'Card game: play Light against the strong bot',
    value: { ruleset: 'tcg', seats: [{ bot: 'strong' }, { name: 'Yoda', deck: 'clones-light', autoPass: true }] },
  },
  'tcg-rigged': {
    summary: 'Card game: your own lists, drawn in order, for testing a client',
    value: {
      ruleset: 'tcg',
      seats: [
        {
          name: 'Dooku',
          deck: [
            { card: 'Darth Tyranus (C)', count: 1 },
            { card: 'Destroyer Droid Squad', count: 9 },
          ],
        },
        {
          name: 'Yoda',
          deck: [
            { card: 'Anakin Skywalker (D)', count: 1 },
            { card: 'Jedi Starfighter 3R3', count: 9 },
          ],
        },
      ],
      options: { format: 'open' },
      rig: { shuffle: false, rolls: [6, 5, 4] },
    },
  },
};
