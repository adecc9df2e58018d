import t from 'tap';
import { matching } from '../../src/matching/ruleset.js';
import { tcg } from '../../src/tcg/ruleset.js';
import { Person } from '../support/players.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import type { Table } from '../support/table.js';

/*
 * Non-interference. Two games differ only in what seat 1 cannot see, and are played alike. The streams of seat 1's
 * player and of the organiser must tell of both at the same Moves, in the same bytes, ids and times apart.
 */

let isTwin = false;
let plant: Record<string, (...words: any[]) => unknown> = {};

const plantable = (ruleset, more = {}) => ({
  ...ruleset,
  ...Object.fromEntries(
    ['turn', 'waitingFor'].map((name) => [name, (...words) => (plant[name] ?? ruleset[name])(...words)]),
  ),
  ...more,
});

/** Nobody turns these tiles over. A twin has them the other way round. */
const SWAPPED = 4;

function startSwapped(setup, random) {
  const { state, events } = matching.start(setup, random);
  const layout = isTwin ? [...state.layout.slice(0, SWAPPED).reverse(), ...state.layout.slice(SWAPPED)] : state.layout;
  return { state: { ...state, layout }, events };
}

const { api } = await startServer(t, { rulesets: [plantable(matching, { start: startSwapped }), plantable(tcg)] });
const [organiser, first, second, outsider] = await Promise.all(Array.from({ length: 4 }, () => Person.register(api)));

const deckOf = (...names) =>
  Array(12)
    .fill(names)
    .flat()
    .map((card) => ({ card, count: 1 }));

const GAMES = {
  matching: {
    decks: () => [{}, {}],
    body: { options: { pairs: 12 } },
    rig: {},
    keepsSecrets: ({ position }) => !(position < SWAPPED),
  },
  tcg: {
    // One twin holds Battle cards that it could play, and the other holds units.
    decks: () => [
      { deck: deckOf('Reek', isTwin ? 'Dark Speed' : 'Geonosian Guard', 'Geonosian Fighter') },
      { deck: deckOf('Clone Squad', 'N-1 Starfighter', 'Surge of Power') },
    ],
    body: { ruleset: 'tcg', options: { format: 'open' } },
    rig: { shuffle: false },
    keepsSecrets: (action, games) => {
      const cards = games.map(({ state: { sides }, you }) => sides[you].hand.find(({ id }) => id === action.id)?.card);
      return cards[0] === cards[1] && !action.options?.length && !['build', 'retreat'].includes(action.type);
    },
  },
};

/** Plays twins alike, and says how many events were compared and whether any told them apart. */
async function compare(kind, seed: number, moves: number): Promise<{ events: number; leaks: boolean }> {
  const listeners = [second, organiser];
  const streams = await Promise.all(listeners.map((person) => person.stream()));
  const tables: Table[] = [];
  const told = [[], []];
  /** An invitation marks the end of what each stream has to say. */
  async function listen(): Promise<void> {
    const marker = await outsider.create(listeners);
    for (const stream of streams) {
      for (let { data } = await stream.next(); data.id !== marker.id; { data } = await stream.next()) {
        const plain = JSON.stringify(data)
          .replace(data.id, 'ID')
          .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME');
        told[tables.findIndex(({ id }) => id === data.id)]?.push(plain);
      }
    }
    await api.send('DELETE', marker.path, { token: marker.hostToken });
  }

  for (isTwin of [false, true]) {
    const seats = [first, second].map(({ id }, seat) => ({ player: id, ...kind.decks()[seat] }));
    tables.push(await organiser.create(seats, { ...kind.body, rig: { ...kind.rig, seed: seedOf(seed) } }));
    await listen();
    for (const player of [first, second]) await player.join(tables.at(-1));
    await listen();
  }
  const pick = picker(seed);
  const leaks = () => told[0].join() !== told[1].join();
  for (let made = 0; made < moves && !leaks(); made++) {
    const player = [first, second][(await tables[0].view()).waitingFor[0]];
    if (!player) break;
    const games = await Promise.all(tables.map((table) => table.view(player.token)));
    const theirs = games[1].legalActions.map((action) => JSON.stringify(action));
    const safe = games[0].legalActions.filter(
      (action) => theirs.includes(JSON.stringify(action)) && kind.keepsSecrets(action, games),
    );
    if (safe.length === 0) break;
    const action = safe[pick(safe.length)];
    for (const table of tables) await player.act(table, action);
    await listen();
  }
  for (const stream of streams) stream.close();
  for (const table of tables) await first.post(`${table.path}/actions`, { type: 'resign' });
  return { events: told[0].length, leaks: leaks() };
}

for (const [name, kind] of Object.entries(GAMES)) {
  t.test(`${name}: no player’s stream tells twins apart`, async (t) => {
    const { events, leaks } = await compare(kind, 1, 40);
    t.notOk(leaks);
    t.ok(events > 15, `${events} events were compared`);
  });
}

t.test('a leak is caught, in what is told and in when', async (t) => {
  t.teardown(() => {
    plant = {};
  });
  plant = { turn: (state) => state.layout[0] };
  t.ok((await compare(GAMES.matching, 1, 4)).leaks);
  const holdsDarkSpeed = (state) => state.sides[0].hand.some(({ card }) => card === 'aotc-78');
  plant = { waitingFor: (state, pool) => (holdsDarkSpeed(state) ? [0, 1] : tcg.waitingFor(state, pool)) };
  t.ok((await compare(GAMES.tcg, 1, 4)).leaks);
});
