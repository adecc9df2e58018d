import Type from 'typebox';
import { choice, closed, LARGEST_NUMBER, named, nullable } from '../engine/schema.js';
import { type Api, repeatable, replyOf } from '../http/api.js';
import { sendJson } from '../http/prepared.js';
import { problems } from '../http/problems.js';
import { requesterOf } from '../http/requester.js';
import { setIdIn } from '../tcg/decks/card-index.js';
import { CARD_NAME_LENGTH } from '../tcg/sets/card-set.js';
import { SORTS } from './card-search.js';
import { CardKeyword, CardSide, CardType, CardView } from './card-view.js';
import type { CatalogueParts } from './parts.js';

const USUAL_PAGE = 200;
const MOST_REPEATS = 16;

function phrase(description: string): Type.TOptional<Type.TString> {
  return Type.Optional(Type.String({ maxLength: CARD_NAME_LENGTH, description }));
}

function cost(description: string): Type.TOptional<Type.TInteger> {
  return Type.Optional(Type.Integer({ minimum: 0, maximum: LARGEST_NUMBER, description }));
}

export function listCardsRoute(app: Api, { jobs }: CatalogueParts): void {
  const CardList = named('CardList', 'A page of cards.', {
    cards: Type.Array(CardView),
    next: nullable(Type.String(), 'The `cursor` of the next page, or null on the last.'),
  });
  const schema = {
    operationId: 'listCards',
    tags: ['Cards'],
    summary: 'Search the cards',
    description:
      'The built-in sets in the order of their release, `aotc` first, each by number. An imported set is searched only if `set` names it, and is in the order of its file. The text filters ignore letter case, accents and punctuation.',
    querystring: closed({
      q: phrase('A part of the name, however it is spaced, or whole words of the subtypes: `c3po`, `jedi`.'),
      text: phrase('A part of one line of `text` or `unenforced`, such as `draw a card`.'),
      subtype: phrase('Whole words of the subtypes, such as `bounty hunter`.'),
      keyword: Type.Optional(CardKeyword),
      set: repeatable(
        Type.String({ maxLength: CARD_NAME_LENGTH }),
        MOST_REPEATS,
        'A built-in set, such as `aotc`, or the id of an imported card set. Repeat it for several.',
      ),
      side: repeatable(CardSide, MOST_REPEATS, 'Repeat it for several.'),
      type: repeatable(CardType, MOST_REPEATS, 'Repeat it for several.'),
      minCost: cost('The least build cost. It leaves out the cards that have none, such as Battle cards.'),
      maxCost: cost('The greatest build cost. It too leaves out the cards that have none.'),
      sort: Type.Optional(
        choice(SORTS, {
          description: '`set` if left out. A `-` puts the highest first. Cards without the number come last.',
        }),
      ),
      limit: Type.Optional(Type.Integer({ minimum: 1, maximum: 1000, description: `${USUAL_PAGE} if left out.` })),
      cursor: phrase('`next` from the page before. Keep the filters and the order the same.'),
    }),
    response: { 200: replyOf('The cards that fit every filter.', CardList), ...problems('not-found') },
  };
  app.get('/v1/cards', { schema }, async (request, reply) => {
    const { set = [], limit = USUAL_PAGE, ...search } = request.query;
    const sets = [set].flat();
    // One built-in set is about a usual page. A search of the text first puts every card's abilities into words.
    const isSlow = (limit > USUAL_PAGE && sets.length !== 1) || search.text !== undefined;
    const terms = { requester: requesterOf(reply), cardSets: sets, isSlow };
    return sendJson(reply, (await jobs.run('listCards', { sets, search, limit }, terms)).json);
  });
}

export function showCardRoute(app: Api, { jobs }: CatalogueParts): void {
  const schema = {
    operationId: 'getCard',
    tags: ['Cards'],
    summary: 'Read a card',
    params: Type.Object({ id: Type.String({ description: 'The card’s id.', examples: ['aotc-130'] }) }),
    querystring: closed({ set: phrase('For an imported card: the id of its card set.') }),
    response: { 200: replyOf('The card.', CardView), ...problems('not-found') },
  };
  app.get('/v1/cards/:id', { schema }, async (request, reply) => {
    const id = request.params.id.toLowerCase();
    const sets = [request.query.set ?? []].flat();
    const cardSets = sets.concat(setIdIn(id) ?? []);
    return jobs.run('showCard', { id, sets }, { requester: requesterOf(reply), cardSets });
  });
}
