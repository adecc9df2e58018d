import { randomUUID } from 'node:crypto';
import { playEagerly } from '../../test/promises/eager-play.js';
import { answerTo, type League, type Request } from '../../test/promises/record.js';
import { type Client, ok } from '../../test/support/client.js';
import { onServer } from '../../test/support/database.js';
import { Person } from '../../test/support/players.js';
import type { Postgres } from '../../test/support/postgres.js';
import { serveOn } from '../../test/support/server.js';
import { REY_AND_FINN, Table } from '../../test/support/table.js';
import { dumpOf } from './database.js';

/* Players, and a game in each condition that they, offers, forks and rematches can leave one in. */

const DAY = 86_400;
const TERMS = { tags: ['spring', 'round-1'], adjudicated: true, secondsToStart: 30 * DAY, secondsPerMove: DAY };
const [DRAW, TAKEBACK] = ['draw', 'takeback'].map((what) => ({ type: 'offer', what }));

type Cast = Record<'organiser' | 'rey' | 'finn', Person>;

async function pairedGames({ organiser, rey, finn }: Cast, deck: string): Promise<Table[]> {
  const tables: Table[] = [];
  const pair = async (joiners: Person[], more: object = {}, seats: object[] = [rey, finn]): Promise<Table> => {
    const table = await organiser.create(seats, { ...TERMS, ...more });
    for (const person of joiners) await person.join(table);
    tables.push(table);
    return table;
  };
  const both = [rey, finn];
  await pair([rey], { visibility: 'private' });
  await finn.act(await pair([rey]), { type: 'resign' });
  await (await pair([rey], { secondsToStart: 1 })).until(({ status }) => status === 'finished');
  ok(await organiser.post(`${(await pair(both)).path}/adjudication`, { winners: [1] }));
  await rey.act(await pair(both), DRAW);
  const drawn = await pair(both, { visibility: 'private' });
  await rey.act(drawn, DRAW);
  await finn.act(drawn, { type: 'accept' });

  const cards = { ruleset: 'tcg', options: {} };
  const decked = [
    { player: rey.id, deck },
    { player: finn.id, deck: 'hoth-light' },
  ];
  await pair([finn], cards, decked);
  const resigned = await pair(both, cards, decked);
  await finn.act(resigned, { type: 'resign' });
  for (const [parent, askers] of [[drawn, [rey]] as const, [resigned, both] as const]) {
    const replies = [];
    for (const person of askers) replies.push(ok(await person.post(`${parent.path}/rematch`)));
    tables.push(new Table(parent.api, replies[0]));
  }
  return tables;
}

/** Takes one action back, and stops with a request for another open. */
async function takeBack(table: Table): Promise<void> {
  for (let asked = 0; asked < 2; ) {
    const { you } = table.game;
    await playEagerly(table, `takeback ${table.game.version}`, undefined, 1);
    if ((await table.try(TAKEBACK, {}, `?seat=${you}`)).status === 200 && asked++ === 0)
      await table.act({ type: 'accept' });
  }
}

async function anonymousGames(api: Client): Promise<Table[]> {
  const seats = ['sith-dark', 'jedi-light'].map((deck, seat) => ({ ...REY_AND_FINN[seat], deck }));
  const create = (more: object = {}): Promise<Table> => Table.create(api, { ruleset: 'tcg', seats, ...more });
  const fork = async ({ path, game, hostToken }: Table): Promise<Table> =>
    new Table(api, ok(await api.post(`${path}/forks`, { at: game.version }, { token: hostToken })));

  const offered = await create();
  await takeBack(offered);
  const [live, sealed] = [await fork(offered), await fork(offered)];
  await playEagerly(sealed, 'sealed');

  const passing = await create();
  await passing.act({ type: 'auto-pass', on: true });
  while (passing.game.state.phase !== 'battle' || !passing.game.legalActions.some(({ type }) => type === 'pass'))
    await playEagerly(passing, `passing ${passing.game.version}`, undefined, 1);
  await passing.act({ type: 'pass', until: 'turn-end' });

  const timedOut = await create({ secondsPerMove: 1, onTimeOut: 'pass' });
  await playEagerly(timedOut, 'timed out', undefined, 30);
  await timedOut.until(({ status }) => status === 'finished');

  const finished = await create();
  await takeBack(finished);
  await finished.act({ type: 'decline' });
  const finishedFork = await fork(finished);
  for (const table of [finished, finishedFork]) await playEagerly(table, 'finished');
  return [offered, live, sealed, passing, timedOut, finished, finishedFork];
}

/** Everything in it that can be read, by those who may and by those who may not. */
function readsOf(cast: Cast, tables: Table[], deck: string, replacedToken: string): Request[] {
  const people = Object.values(cast);
  const lists = ['/v1/games?tag=spring', `/v1/games?host=${cast.organiser.id}`, `/v1/decks/${deck}`];
  return [
    ...[...lists, ...people.map(({ id }) => `/v1/players/${id}`)].map((path) => ({ path })),
    ...[...people.map(({ token }) => token), replacedToken].flatMap((token) =>
      ['', '/games', '/games?myTurn=true', '/games?tag=round-1'].map((end) => ({
        path: `/v1/players/me${end}`,
        token,
      })),
    ),
    ...tables.flatMap(({ path, hostToken }) =>
      [undefined, hostToken, cast.rey.token].flatMap((token) =>
        ['', '/history?limit=1000', '/rematch'].map((end) => ({ path: path + end, token })),
      ),
    ),
  ];
}

async function playLeague(api: Client): Promise<Omit<League, 'sql'>> {
  const keyed = (path: string, body: object): Request => ({ path, body, key: randomUUID() });
  const registration = keyed('/v1/players', { name: 'Padmé' });
  const { player, token } = (await answerTo(api, registration)).body;
  const [rey, finn] = [await Person.register(api, 'Rey'), await Person.register(api, 'Finn')];
  const cast = { organiser: new Person(api, player.id, player.name, token), rey, finn };
  const list = await api.get('/v1/decks/empire-dark/text');
  const deck = ok(
    await api.send('POST', '/v1/decks', { raw: list.text, headers: { 'content-type': 'text/plain' } }),
  ).id;
  const tables = [...(await pairedGames(cast, deck)), ...(await anonymousGames(api))];

  const requests = [
    registration,
    { path: '/v1/players', body: { name: 'PADME' } },
    ...readsOf(cast, tables, deck, await finn.replaceToken()),
  ];
  const answers = [];
  for (const request of requests) answers.push({ request, answer: await answerTo(api, request) });
  const games = tables.map(({ id, hostToken }) => ({ id, hostToken }));
  return { answers, games, players: [rey.token, finn.token] };
}

/** A database with that league in it, and what the server answered of it. */
export async function leagueDatabase(postgres: Postgres): Promise<League> {
  const database = await onServer(postgres.url);
  const { api, stop } = await serveOn(database);
  const league = await playLeague(api).finally(stop);
  return { sql: dumpOf(database.env.DATABASE_URL), ...league };
}

/** The exports of that league's finished games. */
export async function leagueExports(api: Client): Promise<Record<string, object>> {
  const exports: Record<string, object> = {};
  for (const [index, { id, hostToken }] of (await playLeague(api)).games.entries()) {
    const { status, body } = await api.get(`/v1/games/${id}/export`, { token: hostToken });
    if (status === 200) exports[`league game ${index}, ended by ${body.result.reason}`] = body;
  }
  return exports;
}
