/*
 * A round robin of the card game: an organiser pairs four players with their registered decks, each plays from their
 * own stream, one no-show is settled, and the standings come from the bulk export.
 * Usage: npx tsx examples/league.ts
 * It leaves out retries, which bot.ts shows.
 */
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import createClient from 'openapi-fetch';
import type { components, paths } from '../openapi/schema.js';

type Schemas = components['schemas'];
type Action = Schemas['Action'];
type Account = Awaited<ReturnType<typeof register>>;

/** Each player's decks, for the Dark seat and the Light seat. */
const ENTRIES = {
  Rey: ['starter-dark', 'starter-light'],
  Finn: ['blockade-dark', 'clones-light'],
  Poe: ['empire-dark', 'yavin-light'],
  Rose: ['hunters-dark', 'hoth-light'],
};
const FAVOURITES: Action['type'][] = ['attack', 'play-unit', 'deploy', 'move', 'build', 'pass'];

const baseUrl = process.env.HOLOREF_URL ?? 'http://127.0.0.1:3000';
const anybody = createClient<paths>({ baseUrl });
const season = randomUUID().slice(0, 8);
const tag = `league-${season}`;

function accepted<T>({ data, error }: { data?: T | null; error?: Schemas['Problem'] }): T {
  if (!data) throw new Error(error?.detail ?? 'The reply was not one of the API’s.');
  return data;
}

async function* linesOf(body: ReadableStream): AsyncGenerator<string> {
  let rest = '';
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

/** A player's name is theirs for good, so each run takes new ones. */
async function register(name: string, lists: string[] = []) {
  const { player, token } = accepted(await anybody.POST('/v1/players', { body: { name: `${name} ${season}` } }));
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
  const decks = await Promise.all(
    lists.map(async (deck) => accepted(await api.POST('/v1/decks', { body: { deck } })).id),
  );
  return { ...player, api, decks };
}

async function pair(organiser: Account, players: Account[]): Promise<string> {
  const seats = players.map(({ id, decks }, seat) => ({ player: id, deck: decks[seat] as string }));
  const body: Schemas['NewGame'] = { ruleset: 'tcg', seats, tags: [tag], adjudicated: true, secondsPerMove: 600 };
  return accepted(await organiser.api.POST('/v1/games', { body })).game.id;
}

/** Acts for as long as the game waits for this player. */
async function takeTurn({ api }: Account, id: string): Promise<void> {
  const params = { path: { id } };
  let actions: Action[] = accepted(await api.GET('/v1/games/{id}', { params })).legalActions;
  while (actions.length > 0) {
    const favourite = FAVOURITES.find((type) => actions.some((action) => action.type === type));
    const choices = actions.filter(({ type }) => type === (favourite ?? type));
    const body = choices[randomInt(choices.length)] as Action;
    actions = accepted(await api.POST('/v1/games/{id}/actions', { params, body })).game.legalActions;
  }
}

/** One stream tells a player of every invitation, turn and result, in all their games. */
async function play(me: Account, forgotten: string | undefined): Promise<void> {
  const finished = new Set<string>();
  const stream = accepted(await me.api.GET('/v1/players/me/stream', { parseAs: 'stream' }));
  for await (const line of linesOf(stream)) {
    if (!line.startsWith('data: ')) continue;
    const { id, status, seats }: Schemas['GameSummary'] = JSON.parse(line.slice('data: '.length));
    const isInvited = seats.some((seat) => seat.player === me.id && seat.status === 'reserved');
    if (status === 'finished' && finished.add(id).size === players.length - 1) return;
    if (status === 'active') await takeTurn(me, id);
    if (status === 'waiting' && isInvited && id !== forgotten)
      accepted(await me.api.POST('/v1/games/{id}/seats', { params: { path: { id } }, body: { autoPass: true } }));
  }
}

/** Once play is over, a game that still waits goes to whoever came. A real league would wait for a date. */
async function settle({ api }: Account): Promise<void> {
  let games: Schemas['GameSummary'][] = [];
  const count = (wanted: string): number => games.filter(({ status }) => status === wanted).length;
  while (count('finished') === 0 || count('active') > 0) {
    await sleep(500);
    ({ games } = accepted(await api.GET('/v1/players/me/games', { params: { query: { tag } } })));
  }
  for (const { id, seats } of games.filter(({ status }) => status === 'waiting')) {
    const winners = seats.filter(({ status }) => status === 'playing').map(({ seat }) => seat);
    accepted(await api.POST('/v1/games/{id}/adjudication', { params: { path: { id } }, body: { winners } }));
    console.log(`No-show in game ${id}: ${seats.find(({ status }) => status === 'reserved')?.name}`);
  }
}

/** Anybody may use a tag, so only the organiser's own games count. */
async function standings({ api, id: host }: Account): Promise<[name: string, points: number][]> {
  const points = new Map<string, number>();
  const exports = accepted(await api.GET('/v1/exports', { params: { query: { tag, host } }, parseAs: 'stream' }));
  for await (const line of linesOf(exports)) {
    const { seats, result }: Schemas['GameExport'] = JSON.parse(line);
    for (const { seat, name } of seats) {
      const score = result?.winners.includes(seat) ? 3 : result?.winners.length ? 0 : 1;
      points.set(String(name), (points.get(String(name)) ?? 0) + score);
    }
  }
  return [...points].sort(([, one], [, other]) => other - one);
}

const organiser = await register('Organiser');
const players = await Promise.all(Object.entries(ENTRIES).map(([name, lists]) => register(name, lists)));
// Everyone plays both sides.
const pairs = players.flatMap((one, i) =>
  players.slice(i + 1).map((other, j) => (j % 2 ? [other, one] : [one, other])),
);
const games = await Promise.all(pairs.map((each) => pair(organiser, each)));
console.log(`Paired ${games.length} games with the tag ${tag}`);

// The last player forgets the last game.
const playing = players.map((me) => play(me, me === players.at(-1) ? games.at(-1) : undefined));
await Promise.all([settle(organiser), ...playing]);

for (const [name, points] of await standings(organiser)) console.log(`${points} points: ${name}`);
