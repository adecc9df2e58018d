import Type from 'typebox';
import { itemAt } from '../engine/lists.js';
import { counted } from '../engine/prose.js';
import { type Fault, type Refusal, refuse } from '../engine/refusal.js';
import { named } from '../engine/schema.js';
import { type Api, replyOf, TAKES_API_KEY } from '../http/api.js';
import { ACTION_KEY, keyOf, markReplayed, REPLAYED } from '../http/headers.js';
import { BODY_PROBLEMS, problems } from '../http/problems.js';
import { retryOf } from '../referee/credentials.js';
import { keyReused } from '../referee/log/commit.js';
import { MOST_CARDS, sizeOf } from '../tcg/decks/construction.js';
import { DeckEntry, type DeckProblem } from '../tcg/decks/list.js';
import { checkPostedList, DeckCheck, takeDeckLists } from './deck-checks.js';
import type { CheckedList } from './jobs/decks.js';
import type { CatalogueParts } from './parts.js';

/** With one of these, nobody knows which cards were meant. Any other problem depends on the game that is to be played. */
const UNCLEAR: readonly DeckProblem['code'][] = ['unreadable-line', 'unknown-deck', 'unknown-card', 'ambiguous-card'];

export function storeDeckRoute(scope: Api, parts: CatalogueParts): void {
  const { store, creation } = parts;
  const { legal, notes, problems: deckProblems } = DeckCheck.properties;
  const StoredDeck = named('StoredDeck', 'A deck that is stored, and what a deck check says of it.', {
    id: Type.String({ description: 'Taken from the cards and their order. Give it as a seat’s `deck`.' }),
    cards: Type.Array(DeckEntry, { description: 'By id. An imported card has its long id.' }),
    legal,
    problems: deckProblems,
    notes,
  });
  const schema = {
    operationId: 'storeDeck',
    tags: ['Cards'],
    summary: 'Store a deck',
    description: `Takes what a deck check takes. The list needs 1 to ${MOST_CARDS} cards, all known, but need not be legal yet: each game checks it against its own options. It never changes, and can be read only by its id. The export of a finished game shows its cards.`,
    security: TAKES_API_KEY,
    headers: Type.Object(ACTION_KEY),
    ...takeDeckLists(scope),
    response: {
      201: replyOf('The stored deck.', StoredDeck, { Location: Type.String(), ...REPLAYED }),
      ...problems(
        'invalid-token',
        'token-required',
        'invalid-deck',
        'invalid-file',
        'idempotency-key-reused',
        ...BODY_PROBLEMS,
      ),
    },
  };
  scope.post('/v1/decks', { schema, onRequest: creation }, async (request, reply) => {
    const keyed = keyOf(request);
    const report = await checkPostedList(reply, parts);
    const refusal = refuseToStore(report);
    if (refusal) throw refusal;

    const use = keyed && (await store.retryKeys.claim(retryOf(request.headers['x-api-key']?.toString(), keyed)));
    if (use === 'reused') throw keyReused();
    // A repeat saves too, since the first attempt may have got no further than its key.
    const deck = report.stored;
    await store.decks.save(deck.id, deck);
    markReplayed(reply, use === 'repeat')
      .code(201)
      .header('location', `/v1/decks/${deck.id}`);
    return { ...deck, legal: report.problems.length === 0, problems: report.problems, notes: report.notes };
  });
}

function refuseToStore({ deck, problems }: CheckedList): Refusal | undefined {
  const faults = problems.filter(({ code }) => UNCLEAR.includes(code)).map(faultOf);
  const size = sizeOf(deck);
  if (size > MOST_CARDS || (size === 0 && faults.length === 0)) {
    faults.push({ pointer: '', detail: `It has ${counted(size, 'card')}, and a stored deck has 1 to ${MOST_CARDS}.` });
  }
  if (faults.length === 0) return undefined;
  const rest = faults.length > 1 ? ` \`errors\` lists all ${counted(faults.length, 'problem')}.` : '';
  return refuse('invalid-deck', `The deck was not stored. ${itemAt(faults, 0).detail}${rest}`, faults);
}

/** A file has lines, and no place that a pointer could name. */
function faultOf({ code, detail, line, pointer = '' }: DeckProblem): Fault {
  return { pointer, detail: line === undefined || code === 'unreadable-line' ? detail : `Line ${line}: ${detail}` };
}
