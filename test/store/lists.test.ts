import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { pino } from 'pino';
import t from 'tap';
import { readSettings } from '../../src/settings.js';
import { openStore } from '../../src/store/store.js';
import { newDatabase } from '../support/database.js';

const database = await newDatabase();
const store = await openStore(readSettings(database.env), pino({ level: 'silent' }), () => {});
t.teardown(() => store.close().then(database.drop));

const PLAYERS = [randomUUID(), randomUUID(), randomUUID()];
const STATUSES = ['waiting', 'active', 'finished'];
const player = fc.constantFrom(...PLAYERS);
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });

function move(game, version: number, status: string, seated: string[]): any {
  const row = (id, isHost, holds) => ({ player: id, isHost, holds, isAsked: false, outcome: null });
  return {
    gameId: game.id,
    version,
    turn: 1,
    revision: 1,
    isSnapshot: false,
    action: {},
    events: [],
    change: {},
    nextTurn: 1,
    waitingFor: status === 'active' ? [0] : [],
    seating: { status, players: [game.name], roster: {} },
    listing: {
      tags: game.tags,
      seats: [...(game.host ? [row(game.host, true, [])] : []), ...seated.map((id, seat) => row(id, false, [seat]))],
    },
    finishes: status === 'finished',
  };
}

const games: any[] = fc.sample(
  fc.record({
    ruleset: fc.constantFrom('one', 'other'),
    listed: fc.boolean(),
    status: fc.constantFrom(...STATUSES),
    name: fc.constantFrom('Rey', 'Finn'),
    tags: fc.subarray(['spring', '{"it’s", %}']),
    host: maybe(player),
    firstSeated: fc.shuffledSubarray(PLAYERS),
    seated: fc.shuffledSubarray(PLAYERS),
  }),
  { seed: 1, numRuns: 60 },
);
for (const game of games) {
  game.id = randomUUID();
  const first = move(game, 0, 'waiting', game.firstSeated);
  game.createdAt = await store.appender.create({ ...game, charter: {}, secondsPerMove: null }, first);
}
await Promise.all(
  games.map(async (game) => {
    game.movedAt = await store.appender.append(move(game, 1, game.status, game.seated));
  }),
);

const isIn = (game, id) => game.host === id || game.seated.includes(id);

function matches(game, { ruleset, status, player, tag, host, playerId, member, myTurn, reader }: any): boolean {
  return [
    member ? isIn(game, member) : game.listed || (reader && isIn(game, reader)),
    !ruleset || game.ruleset === ruleset,
    !status || game.status === status,
    !player || game.name === player,
    !tag || game.tags.includes(tag),
    !host || game.host === host,
    !playerId || game.seated.includes(playerId),
    !myTurn || (game.status === 'active' && game.seated[0] === member),
  ].every(Boolean);
}

const filters = fc.sample(
  fc
    .tuple(
      fc.record({
        ruleset: fc.constant('one'),
        status: fc.constantFrom(...STATUSES),
        player: fc.constant('Rey'),
        tag: fc.constantFrom('spring', '{"it’s", %}'),
        host: player,
        playerId: player,
      }),
      fc.subarray(['ruleset', 'status', 'player', 'tag', 'host', 'playerId'], { maxLength: 2 }),
      fc.oneof(fc.constant({}), fc.record({ reader: player }), fc.record({ member: player, myTurn: fc.boolean() })),
    )
    .map(([all, chosen, who]) => ({ ...Object.fromEntries(chosen.map((name) => [name, all[name]])), ...who })),
  { seed: 1, numRuns: 60 },
);

async function everyPage(read: (last: any) => Promise<any>): Promise<string[]> {
  const found: any[] = [];
  for (let hasMore = true; hasMore; ) {
    const page = await read(found.at(-1));
    found.push(...page.records);
    hasMore = page.hasMore;
  }
  return found.map(({ id }) => id);
}

t.test('any mix of filters gives its games once each, in order, across pages', async (t) => {
  for (const filter of filters) {
    const wanted = games.filter((game) => matches(game, filter));
    t.strictSame(
      {
        newest: await everyPage((last) =>
          store.lists.newestFirst(filter, 7, last ? { time: last.createdAt, id: last.id } : null),
        ),
        results: await everyPage((last) => store.lists.finishedAfter(filter, 4, last?.finishedAt ?? 0)),
      },
      {
        newest: wanted.toSorted((a, b) => b.createdAt - a.createdAt || (b.id > a.id ? 1 : -1)).map(({ id }) => id),
        results: wanted
          .filter(({ status }) => status === 'finished')
          .sort((a, b) => a.movedAt - b.movedAt)
          .map(({ id }) => id),
      },
      JSON.stringify(filter),
    );
  }
});

t.test('standings are a player’s unfinished games, and those that finished after a time', async (t) => {
  const finishedAfter = (await store.games.lastFinish()) - 8;
  const standings = await store.seats.standings(PLAYERS.map((playerId) => ({ playerId, finishedAfter })));
  t.strictSame(
    standings.map(({ playerId, gameId, status, needsMe }) => [playerId, gameId, status, needsMe].join()).sort(),
    PLAYERS.flatMap((id) =>
      games
        .filter((game) => isIn(game, id) && (game.status !== 'finished' || game.movedAt > finishedAfter))
        .map((game) => [id, game.id, game.status, game.status === 'active' && game.seated[0] === id].join()),
    ).sort(),
  );
});

t.test('a list leaves the values of a rig in the database, and nothing else', async (t) => {
  const options = { tiles: [{ name: '"rig":{"rolls":[]} \\"rig":{ \ud800' }] };
  const ids = [];
  for (const rig of [null, { shuffle: false, rolls: [6, 6], coins: ['resistance'] }]) {
    const game = { id: randomUUID(), name: 'Rigged', tags: ['rigged'] };
    const basis = { ruleset: 'one', charter: { options, rig, host: 'h' }, listed: true, secondsPerMove: null };
    await store.appender.create(basis, move(game, 0, 'finished', []));
    ids.push(game.id);
  }
  const { records } = await store.lists.finishedAfter({ tag: 'rigged' }, 10, 0);
  t.strictSame(
    records.map(({ charter }) => charter),
    [null, {}].map((rig) => ({ options, rig, host: 'h' })),
  );
  t.strictSame(await store.lists.withIds([ids[1], randomUUID()]), records.slice(1));
});

t.test('a page of large games ends early, and always has one', async (t) => {
  for (const size of [1_100_000, 400_000, 400_000, 400_000]) {
    const game = { id: randomUUID(), name: 'Large', tags: ['large'] };
    const basis = { ruleset: 'one', charter: 'x'.repeat(size), listed: true, secondsPerMove: null };
    await store.appender.create(basis, move(game, 0, 'finished', []));
  }
  const sizes: number[] = [];
  await everyPage(async (last) => {
    const page = await store.lists.finishedAfter({ tag: 'large' }, 1000, last?.finishedAt ?? 0);
    sizes.push(page.records.length);
    return page;
  });
  t.strictSame(sizes, [1, 2, 1]);
});
