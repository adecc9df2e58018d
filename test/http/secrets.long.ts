import t from 'tap';
import { SeededRandom } from '../../src/engine/random.js';
import { isRefusal, refuse } from '../../src/engine/refusal.js';
import { revealed } from '../../src/engine/secret.js';
import { matching } from '../../src/matching/ruleset.js';
import { tcg } from '../../src/tcg/ruleset.js';
import { ACCEPT, DECLINE, DRAW, TAKEBACK } from '../referee/scene.js';
import { ok, outcome } from '../support/client.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Stream } from '../support/stream.js';
import { Table } from '../support/table.js';

/*
 * Non-interference. Two games differ only in what seat 1 cannot see, and are played alike.
 * Every byte that seat 1, a spectator or a bot in seat 1 gets must be the same, ids and times apart.
 */

let isTwin = false;
let isForking = false;
let plant: Record<string, (...words: any[]) => unknown> = {};
let takebacks = 0;
let botInputs: unknown[] = [];

/** The real rules, with a way to plant a leak, and a bot that reports what it is given. */
function observed(ruleset, more = {}) {
  const plantable = ['view', 'legalActions', 'act', 'reveals'].map((name) => [
    name,
    (...words) => (plant[name] ?? ruleset[name])(...words),
  ]);
  const strongBot = {
    remember: (memory = [], events) => [...memory, ...events],
    choose(sight, randomInt, memory) {
      botInputs.push({ sight, memory });
      const allowed = sight.legalActions.filter(({ position }) => !SWAPPED.includes(position));
      return allowed[randomInt(allowed.length)];
    },
  };
  // Twins' forks are dealt with the same chance, so that they can differ only by what the deal kept.
  const redeal = (state, events) =>
    (plant.redeal ?? ruleset.redeal)(state, events, new SeededRandom(seedOf('fork'), 0));
  return { ...ruleset, ...Object.fromEntries(plantable), strongBot, redeal, ...more };
}

/** Tiles that nobody turns over. A twin has them the other way round. */
const SWAPPED = [0, 1, 2, 3];

function startSwapped(setup, random) {
  const { state, events } = matching.start(setup, random);
  const layout = isTwin ? [...state.layout.slice(0, 4).reverse(), ...state.layout.slice(4)] : state.layout;
  return { state: { ...state, layout }, events };
}

const { api } = await startServer(t, { rulesets: [observed(matching, { start: startSwapped }), observed(tcg)] });

const list = (names) => names.map((card) => ({ card, count: 1 }));
const repeat = (names) => list(Array(8).fill(names).flat());

/** Every other card of Dark's deck differs: in cost, in type, and in whether it could be played. */
const darkDeck = () =>
  repeat(
    isTwin
      ? ['Reek', 'Dark Speed', 'Geonosian Fighter', 'Tyranus’s Gift', 'Darth Tyranus (C)', 'Capture Obi-Wan']
      : ['Reek', 'Geonosian Guard', 'Geonosian Fighter', 'Dark Rendezvous', 'Darth Tyranus (C)', 'Droid Control Ship'],
  );
const LIGHT_DECK = repeat([
  'Clone Squad',
  'Anakin Skywalker (D)',
  'N-1 Starfighter',
  'Surge of Power',
  'Seek the Council’s Wisdom',
]);

const GAMES = {
  matching: {
    body: (viewer) => ({ ruleset: 'battle-matching', seats: [{ name: 'Rey' }, viewer], options: { pairs: 12 } }),
    rig: {},
    keepsSecrets: ({ position }) => !SWAPPED.includes(position),
    probes: () => [
      { type: 'flip', position: 99 },
      { type: 'battle', opponent: 1 },
      { type: 'defend', pair: 99 },
    ],
  },
  tcg: {
    body: (viewer) => ({
      ruleset: 'tcg',
      seats: [
        { name: 'Dooku', deck: darkDeck() },
        { ...viewer, deck: LIGHT_DECK },
      ],
      options: { format: 'open' },
    }),
    rig: { shuffle: false },
    // A card that differs may be built face down, and nothing more. Nothing is discarded from the hand.
    keepsSecrets: (action, games) =>
      action.type === 'build' ||
      (!action.options?.length &&
        action.type !== 'activate' &&
        new Set(games.map((game) => darkCards(game).find(({ id }) => id === action.id)?.card)).size === 1),
    probes: (game) =>
      darkCards(game)
        .slice(-2)
        .flatMap(({ id }) => [
          { type: 'play-card', id },
          { type: 'deploy', id },
        ]),
  },
};

const darkCards = ({ state: { sides } }) => [...sides[0].hand, ...sides[0].building];

async function twins(kind, viewer, seed): Promise<Table[]> {
  const tables = [];
  for (isTwin of [false, true])
    tables.push(await Table.create(api, { ...kind.body(viewer), rig: { ...kind.rig, seed: seedOf(seed) } }));
  return tables;
}

/** What anyone learns if the host forks a game in play, and resigns the fork. */
async function forkAsStranger(table: Table): Promise<unknown> {
  const { version: at, status } = await table.view();
  if (status === 'finished') return null;
  isForking = true;
  const fork = new Table(api, ok(await api.post(`${table.path}/forks`, { at }, { token: table.hostToken })));
  isForking = false;
  const { state } = await fork.view();
  await fork.resign(0);
  const reply = await api.get(`${fork.path}/export`);
  const copied = (moves) => moves?.[0].events.find(({ type }) => type === 'state-copied');
  return [state, copied(await fork.history()), outcome(reply), copied(reply.body.moves)];
}

/** Plays twins alike, and returns the channels through which they can be told apart. */
async function leaks(kind, seed, moves, viewer: object = { name: 'Finn' }): Promise<string[]> {
  const tables = await twins(kind, viewer, seed);
  const pick = picker(seed);
  const found = new Set<string>();
  const compare = async (channel, look) => {
    const seen = [];
    for (const table of tables) {
      seen.push(
        JSON.stringify(await look(table))
          .replaceAll(table.id, 'ID')
          .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME'),
      );
    }
    if (seen[0] !== seen[1]) found.add(channel);
  };
  const token = (table) => table.seatTokens[1] ?? table.watchToken;
  const settle = (table) =>
    table.until(({ status, waitingFor }) => status === 'finished' || table.seatTokens[waitingFor[0]] !== null);

  for (let made = 0; made < moves && found.size === 0; made++) {
    const games = await Promise.all(tables.map((table) => table.view(table.seatTokens[0])));
    const [seat] = games[0].waitingFor;
    if (seat === undefined) break;
    await compare('view', async (table) => ({ ...(await table.view(token(table))), legalActions: null }));
    await compare('view', (table) => table.view());
    await compare('legalActions', async (table) => (await table.view(token(table))).legalActions);
    for (const probe of kind.probes(games[0])) {
      await compare('refusals', async (table) => (await table.try(probe, { token: token(table) })).text);
    }

    const [ours, theirs] = await Promise.all(
      tables.map(async (table) => (await table.view(table.seatTokens[seat])).legalActions),
    );
    const inBoth = ours.filter((action) => theirs.some((other) => JSON.stringify(other) === JSON.stringify(action)));
    const safe = inBoth.filter((action) => (seat === 1 && kind === GAMES.tcg) || kind.keepsSecrets(action, games));
    const eager = safe.filter(({ type }) => type !== 'retreat' && (type !== 'pass' || pick(4) === 0));
    if (safe.length === 0) break;
    const action = eager[pick(eager.length || 1)] ?? safe.at(-1);
    await compare('bot', async (table) => {
      botInputs = [];
      await table.act(action, { token: table.seatTokens[seat] });
      await settle(table);
      return botInputs;
    });
    if (viewer === BOT) continue;

    // Whether an offer stands is public, so even seat 0's refusals must be alike.
    const [offer, answer] = [pick(4) === 0 ? DRAW : TAKEBACK, pick(2) === 0 ? ACCEPT : DECLINE];
    await compare('offers', async (table) => {
      const reply = await table.try(offer, { token: table.seatTokens[seat] });
      if (reply.status !== 200) return reply.text;
      const move = await table.act(offer === DRAW ? DECLINE : answer, { token: table.seatTokens[1 - seat] });
      if (move.events.some(({ type }) => type === 'action-taken-back')) takebacks++;
      return move;
    });
  }
  if (viewer !== BOT) await compare('forks', forkAsStranger);

  for (const reader of [token, () => undefined]) {
    await compare('history', (table) => table.history(reader(table)));
    await compare('view', (table) => table.view(reader(table), '?at=1'));
    await compare('stream', async (table) => {
      const stream = await Stream.open(api, `${table.path}/stream?after=0`, { token: reader(table) });
      return stream.take((await table.view()).version + 1).finally(() => stream.close());
    });
  }
  return [...found];
}

const BOT = { bot: 'strong' };

for (const [name, kind] of Object.entries(GAMES)) {
  t.test(`${name}: nothing tells twins apart`, async (t) => {
    takebacks = 0;
    for (const seed of [1, 2]) t.strictSame(await leaks(kind, seed, 70), []);
    if (name === 'tcg') t.ok(takebacks > 0, 'some actions were taken back');
    t.strictSame(await leaks(kind, 3, 30, BOT), []);
  });
}

const onOutcome =
  (ruleset, change) =>
  (state, ...rest) => {
    const outcome = ruleset.act(state, ...rest);
    return isRefusal(outcome) ? outcome : change(outcome, state);
  };
const onRefusal =
  (ruleset, hint) =>
  (state, ...rest) => {
    const outcome = ruleset.act(state, ...rest);
    return isRefusal(outcome) ? refuse(outcome.code, `${outcome.detail} ${hint(state)}`) : outcome;
  };
const tellTile = onOutcome(matching, ({ state, events }) => ({
  state,
  events: [...events, { type: 'tile-turned-back', position: state.layout[0] }],
}));
const tellDraws = onOutcome(tcg, (outcome) => ({ ...outcome, events: outcome.events.map(revealed) }));

const PLANTS: [keyof typeof GAMES, string[], typeof plant, object?][] = [
  ['matching', ['view', 'stream'], { view: (state) => ({ ...matching.view(state, null), rows: state.layout[0] }) }],
  [
    'matching',
    ['legalActions'],
    {
      legalActions: (state, seat) =>
        matching
          .legalActions(state, seat)
          .sort((a: any, b: any) => state.layout[a.position] - state.layout[b.position]),
    },
  ],
  ['matching', ['refusals'], { act: onRefusal(matching, (state) => state.layout[0]) }],
  ['matching', ['history', 'stream'], { act: tellTile }],
  ['matching', ['bot'], { act: tellTile }, BOT],
  ['matching', ['offers'], { reveals: ({ layout }) => layout[0] < layout[3] }],
  ['matching', ['forks'], { redeal: (state) => state }],
  ['tcg', ['offers'], { reveals: ({ sides }) => sides[0].hand.some(({ card }) => card === 'aotc-78') }],
  // The fork would pass for one of a game without hands.
  ['tcg', ['forks'], { view: (state, viewer, pool) => tcg.view(state, isForking ? null : viewer, pool) }],
  ['tcg', ['view', 'stream'], { view: (state, _viewer, pool) => tcg.view(state, 0, pool) }],
  [
    'tcg',
    ['legalActions'],
    {
      legalActions: (state, seat, pool) =>
        state.sides[0].hand.some(({ card }) => card === 'aotc-78')
          ? tcg.legalActions(state, seat, pool).reverse()
          : tcg.legalActions(state, seat, pool),
    },
  ],
  ['tcg', ['refusals'], { act: onRefusal(tcg, (state) => state.sides[0].deck) }],
  ['tcg', ['history', 'stream'], { act: tellDraws }],
  ['tcg', ['bot'], { act: tellDraws }, BOT],
];

t.test('each planted leak is caught', async (t) => {
  t.teardown(() => {
    plant = {};
  });
  for (const [name, channels, planted, viewer] of PLANTS) {
    plant = planted;
    const found = await leaks(GAMES[name], 1, 12, viewer);
    t.strictSame(
      channels.filter((channel) => !found.includes(channel)),
      [],
      `${name}: ${channels}`,
    );
  }
});
