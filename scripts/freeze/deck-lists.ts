import { type Client, ok } from '../../test/support/client.js';
import { allCards, importSet, SET_FILE, setFileOf } from './cards.js';

/** Invented numbers under ids and names that built-in cards have, or may come to have. */
const NAMESAKES = setFileOf(`
General Grievous (A)|ROTS|9|D|Character|Droid|1|10|1|1|
Chewbacca (Z)|ROTS|3|L|Character|Wookiee|1|10|1|1|
Darth Vader (Z)|HOME|1|D|Character|Dark Jedi|1|10|1|1|
Sand Skimmer|AOTC|1|N|Ground|Speeder|1|10|1|1|Armor
`);

const CARDS_A_LIST = 250;
const UNRESOLVED = new Set(['unknown-card', 'ambiguous-card', 'unreadable-line']);

const FORMS: [type: string, write: (wanted: string[]) => string][] = [
  ['text/plain', (wanted) => wanted.map((card) => `1 ${card}`).join('\n')],
  ['application/json', (wanted) => JSON.stringify(wanted.map((card) => ({ card, count: 1 })))],
  [
    'application/xml',
    (wanted) => {
      const cards = wanted.map((card) => `<card><name>${card.replaceAll('&', '&amp;')}</name></card>`);
      return `<deck><superzone name="Deck">${cards.join('\n')}</superzone></deck>`;
    },
  ],
];

/** Requests to the deck check, each with the cards that it resolved to. */
export async function deckLists(api: Client): Promise<object> {
  const setFiles = [SET_FILE, NAMESAKES];
  const sets = await Promise.all(setFiles.map((file) => importSet(api, file)));
  const builtIn = await allCards(api);
  const check = async (query: string, type: string, raw: string) =>
    ok(await api.send('POST', `/v1/deck-checks${query}`, { raw, headers: { 'content-type': type } }));
  const lists = [];

  for (const [index, set] of [undefined, ...sets].entries()) {
    const query = set ? `?cardSet=${set.id}` : '';
    const cards = [...builtIn, ...(set?.cards ?? [])];
    const spellings = {
      ids: cards.map(({ id }) => id),
      names: cards.map(({ name }) => name),
      'names without a version': cards.map(({ name }) => name.replace(/ \(.*/, '')),
    };
    for (const [spelling, all] of Object.entries(spellings)) {
      for (let first = 0; first < all.length; first += CARDS_A_LIST) {
        const some = all.slice(first, first + CARDS_A_LIST);
        const { problems } = await check(query, 'text/plain', FORMS[0][1](some));
        const lost = new Set(problems.filter(({ code }) => UNRESOLVED.has(code)).map(({ line }) => line));
        // With three choices of set, each card comes once in each form.
        const [type, write] = FORMS[(index + first / CARDS_A_LIST) % FORMS.length];
        const raw = write(some.filter((_, at) => !lost.has(at + 1)));
        const { deck } = await check(query, type, raw);
        const stray = deck.find(({ card }) => !/^[a-z]+-\d+/.test(card));
        if (stray) throw new Error(`The deck check did not resolve "${stray.card}".`);
        const label = `${spelling} from ${first} in ${type}, with ${set ? `set ${index}` : 'no set'}`;
        lists.push({ label, query, type, raw, deck });
      }
    }
  }
  for (const { id } of ok(await api.get('/v1/decks')).decks) {
    const [type, raw] = ['application/json', JSON.stringify({ deck: id })];
    lists.push({ label: `the deck ${id}`, query: '', type, raw, deck: (await check('', type, raw)).deck });
  }
  return { sets: sets.map(({ id }, index) => ({ id, file: setFiles[index] })), lists };
}
