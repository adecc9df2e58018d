import Type, { type Static } from 'typebox';
import { listed } from '../engine/prose.js';
import { invalid, type Refusal, refuse } from '../engine/refusal.js';
import { choice, closed, named, nullable } from '../engine/schema.js';
import { type Api, replyOf } from '../http/api.js';
import { problems } from '../http/problems.js';
import type { CardSetStore } from '../store/card-sets.js';
import { SET_IDS } from '../tcg/cards/catalogue.js';
import { type CardIndex, indexOfBuiltIn, indexOfSet, setIdIn } from '../tcg/decks/card-index.js';
import { isFrom } from '../tcg/decks/library.js';
import { ARENAS, CARD_SIDES, CARD_TYPES, type Card } from '../tcg/model/card.js';
import { spacelessKey } from '../tcg/model/names.js';
import { CARD_NAME_LENGTH, isSetId } from '../tcg/sets/card-set.js';
import { cardText } from '../tcg/wording/abilities.js';
import { storedSet } from './stored-sets.js';

const USUAL_PAGE = 200;

const CardSide = choice(CARD_SIDES, { title: 'CardSide', description: 'Neutral cards go in either side’s deck.' });
const CardType = choice(CARD_TYPES, {
  title: 'CardType',
  description: 'The first three are units, as is `dual-arena`. From a set file, the last four cannot be played.',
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
  text: Type.String({ description: 'The abilities that the rules run, a line each.' }),
  unenforced: Type.Array(Type.String(), { description: 'What an imported card says that the rules do not run.' }),
});

export function cardView(card: Card): Static<typeof CardView> {
  const { id, set, number = null, name, side, type, arenas, subtypes, cost, speed, power, health, unenforced } = card;
  const line = { side, type, ...(arenas && { arenas }), subtypes, unique: card.unique !== null };
  return { id, set, number, name, ...line, cost, speed, power, health, text: cardText(card), unenforced };
}

function phrase(description: string): Type.TOptional<Type.TString> {
  return Type.Optional(Type.String({ maxLength: CARD_NAME_LENGTH, description }));
}

/** The cards of a stored set if `set` is the id of one, and otherwise the built-in cards. */
async function indexFor(store: CardSetStore, set: string | undefined): Promise<CardIndex> {
  return set !== undefined && isSetId(set) ? indexOfSet(await storedSet(store, set)) : indexOfBuiltIn();
}

function noSuchSet(): Refusal {
  const sets = listed(SET_IDS.map((id) => `\`${id}\``));
  return refuse('not-found', `There is no such set. Give the id of an imported one, or what is built in: ${sets}.`);
}

export function listCardsRoute(app: Api, store: CardSetStore): void {
  const CardList = named('CardList', 'A page of cards.', {
    cards: Type.Array(CardView),
    next: nullable(Type.String(), 'The `cursor` of the next page, or null on the last.'),
  });
  const schema = {
    operationId: 'listCards',
    tags: ['Cards'],
    summary: 'Search the cards',
    description: 'The built-in cards by set and number, or those of an imported set in the order of its file.',
    querystring: closed({
      q: phrase('A part of the name. Letter case, accents, punctuation and spacing make no difference.'),
      set: phrase('A built-in set, such as `aotc`, or the id of an imported card set.'),
      side: Type.Optional(CardSide),
      type: Type.Optional(CardType),
      limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000, description: `${USUAL_PAGE} if left out.` })),
      cursor: phrase('`next` from the page before. Keep the filters the same.'),
    }),
    response: { 200: replyOf('The cards that fit every filter.', CardList), ...problems('not-found') },
  };
  app.get('/v1/cards', { schema }, async (request) => {
    const { q = '', set, side, type, limit = USUAL_PAGE, cursor } = request.query;
    const index = await indexFor(store, set);
    if (set !== undefined && index.setId === null && !index.cards.some((card) => isFrom(card, set))) throw noSuchSet();
    const start = cursor === undefined ? 0 : index.cards.findIndex(({ id }) => id === cursor);
    if (start < 0) throw invalid('/cursor', '`cursor` must be the `next` of an earlier page, with the same `set`.');

    const part = spacelessKey(q.trim());
    const fits = (card: Card): boolean =>
      (side === undefined || card.side === side) &&
      (type === undefined || card.type === type) &&
      (set === undefined || index.setId !== null || isFrom(card, set)) &&
      (part === '' || spacelessKey(card.name).includes(part));
    const found = index.cards.slice(start).filter(fits);
    return { cards: found.slice(0, limit).map(cardView), next: found[limit]?.id ?? null };
  });
}

export function showCardRoute(app: Api, store: CardSetStore): void {
  const schema = {
    operationId: 'getCard',
    tags: ['Cards'],
    summary: 'Read a card',
    params: Type.Object({ id: Type.String({ description: 'The card’s id.', examples: ['aotc-130'] }) }),
    querystring: closed({ set: phrase('For an imported card: the id of its card set.') }),
    response: { 200: replyOf('The card.', CardView), ...problems('not-found') },
  };
  app.get('/v1/cards/:id', { schema }, async (request) => {
    const id = request.params.id.toLowerCase();
    const card = (await indexFor(store, setIdIn(id) ?? request.query.set)).card(id);
    if (card) return cardView({ ...card, id });
    throw refuse('not-found', 'No card has that id. Search /v1/cards, or give an imported card’s set as `?set=ID`.');
  });
}
