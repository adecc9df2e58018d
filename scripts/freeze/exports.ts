import { playEagerly } from '../../test/promises/eager-play.js';
import { type Client, ok } from '../../test/support/client.js';
import { seedOf } from '../../test/support/random.js';
import { REY_AND_FINN, Table } from '../../test/support/table.js';
import { importedDecks, importSet, LATER_DECKS, SET_FILE } from './cards.js';
import { isOver, type Scene } from './database.js';

type Play = (table: Table, label: string) => Promise<unknown>;

const playOut: Play = (table, label) => playEagerly(table, label);
const watch: Play = async () => {};
const cancel: Play = ({ api, path, hostToken }) => api.send('DELETE', path, { token: hostToken });
const abandon: Play = (table, label) => playEagerly(table, label, undefined, 25);

const resign: Play = async (table, label) => {
  await abandon(table, label);
  await table.resign(1);
};

function joinAs(guest: object): Play {
  return async (table, label) => playEagerly(table, label, ok(await table.join(guest)).token);
}

function gamesWith(setId: string): [label: string, body: Scene[1], play: Play][] {
  const matching = { ruleset: 'battle-matching', seats: REY_AND_FINN, options: { pairs: 5 } };
  const cards = { ruleset: 'tcg', seats: REY_AND_FINN };
  const imported = { ruleset: 'tcg', ...importedDecks(setId) };
  const [host, guest] = imported.seats;
  const bots = (...decks: unknown[]) => decks.map((deck) => ({ bot: 'strong', deck }));
  return [
    ['Battle Matching', matching, playOut],
    [
      'Battle Matching, rigged and joined',
      {
        ...matching,
        seats: [{ name: 'Rey', age: 40 }, { open: true }],
        rig: { shuffle: false, coins: ['resistance'] },
      },
      joinAs({ name: 'Finn', age: 20 }),
    ],
    ['Battle Matching, timed out', { ...matching, secondsPerMove: 1 }, watch],
    ['beginner card game, rigged', { ...cards, options: { level: 'beginner' }, rig: { rolls: [6, 6, 1, 4] } }, playOut],
    ['intermediate card game', { ...cards, options: { level: 'intermediate' } }, playOut],
    ['complete card game, without autoPass', cards, playOut],
    [
      'card game between bots, with the starter decks',
      { ...cards, seats: bots('starter-dark', 'starter-light') },
      watch,
    ],
    ['card game between bots, with the other decks', { ...cards, seats: bots('blockade-dark', 'clones-light') }, watch],
    ...LATER_DECKS.map((decks): [string, Scene[1], Play] => [
      `card game between bots, with ${decks.join(' and ')}`,
      { ...cards, seats: bots(...decks) },
      watch,
    ]),
    ['card game between bots, with imported cards', { ...imported, seats: bots(host.deck, guest.deck) }, watch],
    [
      'intermediate card game, with imported cards',
      { ...imported, options: { ...imported.options, level: 'intermediate' } },
      playOut,
    ],
    [
      'card game with imported cards, unshuffled and joined',
      { ...imported, seats: [host, { open: true }], rig: { shuffle: false } },
      joinAs(guest),
    ],
    ['card game, resigned', imported, resign],
    ['card game, timed out', { ...cards, secondsPerMove: 2 }, abandon],
    ['card game, cancelled', { ...imported, seats: [host, { open: true }] }, cancel],
  ];
}

/** Finished games by label, as the server exports them. */
export async function wholeExports(api: Client): Promise<Record<string, object>> {
  const exports: Record<string, object> = {};
  for (const [label, body, play] of gamesWith((await importSet(api, SET_FILE)).id)) {
    // A chosen seed marks a game as rigged, so the others leave it to the server.
    const table = await Table.create(api, body.rig ? { ...body, rig: { ...body.rig, seed: seedOf(label) } } : body);
    await play(table, label);
    await table.until((game) => Boolean(isOver(game)));
    exports[label] = ok(await api.get(`${table.path}/export`, { token: table.hostToken }));
  }
  return exports;
}
