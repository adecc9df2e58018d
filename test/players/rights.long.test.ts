import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { ok, type Reply, type Sent } from '../support/client.js';
import { Person } from '../support/players.js';
import { picker } from '../support/random.js';
import { startServer } from '../support/server.js';
import { sampled } from '../support/size.js';
import { Stream } from '../support/stream.js';
import { BODIES, CALLERS, OPEN_TO_ALL, RIGHTS } from './rights.js';

const { api } = await startServer(t);
const { paths } = api.spec.document;

const RESIGN = BODIES.resign;
const TSV = 'text/tab-separated-values';
const SET_FILE = {
  raw: paths['/v1/card-sets'].post.requestBody.content[TSV].example,
  headers: { 'content-type': TSV },
};
const cardSet = ok(await api.send('POST', '/v1/card-sets', SET_FILE));
const outsider = await Person.register(api);

const rowsOf = (table: string) =>
  table
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split(/ +/))
    .map((words) => ({ request: words.slice(0, -CALLERS.length).join(' '), cells: words.slice(-CALLERS.length) }));

type Scene = Awaited<ReturnType<typeof sceneOf>>;

/** The game that rights.ts describes, with each caller's token. */
async function sceneOf(name: string) {
  const [visibility, stage] = name.split(' ');
  const [organiser, player, invited, another, exPlayer] = await Promise.all(
    Array.from({ length: 5 }, () => Person.register(api)),
  );
  const tag = randomUUID().slice(0, 8);
  const seats = [player, { open: true }, invited, { open: true }];
  const table = await organiser.create(seats, { visibility, adjudicated: true, tags: [tag] });
  const { inviteCode } = table;
  const sit = async (name) => ok(await table.join({ name, inviteCode })).token;

  const exGuest = await sit('Lando');
  await table.act(RESIGN, { token: exGuest });
  await exPlayer.join(table, { inviteCode });
  await exPlayer.act(table, RESIGN);
  const [seat, issued] = [await sit('Poe'), await player.join(table)];
  const replaced = await player.replaceToken();
  if (stage !== 'waiting') {
    await invited.join(table);
    const last = await sit('Rose');
    if (stage !== 'active') for (const token of [seat, invited.token, last]) await table.act(RESIGN, { token });
    if (stage === 'rematched') ok(await api.post(`${table.path}/rematch`, undefined, { token: last }));
  }
  const people: Record<string, Person> = { organiser, player, invited, another, exPlayer };
  const tokens: Record<string, string> = {
    ...Object.fromEntries(Object.entries(people).map(([caller, { token }]) => [caller, token])),
    ...{ watcher: table.watchToken, host: table.hostToken, seat, replaced, issued, exGuest },
  };
  return { table, tag, people, tokens };
}

function requestOf(request: string, { table, tag, people, tokens }: Scene, caller: string): [string, string, Sent] {
  const [method, route, body] = request.split(' ');
  const [template, query = ''] = route.split('?');
  const ids = { players: people.player.id, cards: 'aotc-1', decks: 'starter-dark', 'card-sets': cardSet.id };
  const path = template.replace('{id}', ids[template.split('/')[2]] ?? table.id).replace('{code}', 'forbidden');
  const search = new URLSearchParams(
    query.replace('PLAYER', people.player.id).replace('ORGANISER', people.organiser.id).replace('TAG', tag),
  );
  const { parameters = [] } = paths[template][method.toLowerCase()];
  if (caller === 'code' && parameters.some(({ name }) => name === 'invite')) search.set('invite', table.inviteCode);

  const sent: Sent = { token: tokens[caller], body: BODIES[body] };
  if (body === 'guest' && people[caller]) sent.body = {};
  if (template === '/v1/players') sent.body = { name: randomUUID() };
  return [
    method,
    search.size > 0 ? `${path}?${search}` : path,
    template === '/v1/card-sets' ? { ...sent, ...SET_FILE } : sent,
  ];
}

/** A stream is read as far as its first event, or a player's until an invitation that marks the end. */
async function send(method: string, url: string, sent: Sent, person?: Person): Promise<Partial<Reply>> {
  const response = await api.open(method, url, sent);
  if (response.statusCode !== 200) return api.read(method, url, response);
  if (url.startsWith('/v1/exports')) return { status: 200, text: await text(response) };
  if (!url.endsWith('/stream')) return api.read(method, url, response);
  const isOwn = url.startsWith('/v1/players');
  const stream = new Stream(api, response, isOwn ? 'PlayerStreamEvent' : undefined);
  const marker = isOwn && (await outsider.create([outsider, person]));
  const frames = await stream.take(1);
  while (marker && frames.at(-1).data.id !== marker.id) frames.push(await stream.next());
  stream.close();
  return { status: 200, body: frames[0].data, text: JSON.stringify(frames) };
}

/** A reply in the words of rights.ts. */
function cellOf(url: string, { status, body, text }: Partial<Reply>, { table }: Scene): string {
  if (status === 401) return body.code === 'token-required' ? 'tok' : 'bad';
  if (status >= 400) return String(status);
  if (body?.records) return body.records['battle-matching'].won > 0 ? 'yes' : 'no';
  if (/^\/v1\/(games\?|exports|players\/me\/(games|stream))/.test(url)) return text.includes(table.id) ? 'yes' : 'no';
  const you = (body?.game ?? body)?.you;
  return you === undefined ? 'ok' : you === null ? 'pub' : `s${you}`;
}

t.test('the table has every route in the spec, and no other', async (t) => {
  const requests = [
    ...Object.values(RIGHTS)
      .flatMap(rowsOf)
      .map(({ request }) => request),
    ...OPEN_TO_ALL,
  ];
  const written = new Set(requests.map((request) => request.split(/[ ?]/).slice(0, 2).join(' ')));
  const served = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
  t.strictSame([...written].sort(), served.sort());
});

for (const [name, table] of Object.entries(RIGHTS)) {
  t.test(`a ${name} game`, async (t) => {
    t.strictSame(table.trim().split('\n')[0].split(/ +/), CALLERS);
    let scene: Scene | null = null;
    for (const { request, cells } of sampled(rowsOf(table), 20)) {
      const found = [];
      for (const caller of CALLERS) {
        scene ??= await sceneOf(name);
        const [method, url, sent] = requestOf(request, scene, caller);
        const reply = await send(method, url, sent, scene.people[caller]);
        found.push(`${caller} ${cellOf(url, reply, scene)}`);
        // Any other caller must meet the game as it was. A new game leaves it so.
        if (method !== 'GET' && reply.status < 300 && !/(games|forks)$/.test(url)) scene = null;
      }
      t.strictSame(
        found,
        CALLERS.map((caller, index) => `${caller} ${cells[index]}`),
        request,
      );
    }
  });
}

t.test('the other routes are the same for everyone', async (t) => {
  const scene = await sceneOf('private active');
  for (const request of sampled(OPEN_TO_ALL, 20)) {
    const refusedOrTold = [];
    for (const caller of CALLERS) {
      const { status, text } = await send(...requestOf(request, scene, caller));
      if (status >= 300 || text.includes(scene.table.id)) refusedOrTold.push(`${caller} ${status}`);
    }
    t.strictSame(refusedOrTold, [], request);
  }
});

t.test('an organiser never sees a hand, by any token or route', async (t) => {
  const [organiser, dark, light] = await Promise.all(Array.from({ length: 3 }, () => Person.register(api)));
  const news = await organiser.stream();
  t.teardown(() => news.close());
  const seats = [
    { player: dark.id, deck: 'starter-dark' },
    { player: light.id, deck: 'starter-light' },
  ];
  const table = await organiser.create(seats, { ruleset: 'tcg', options: {}, adjudicated: true });
  t.strictSame(table.seatTokens, [null, null]);
  const players = [dark, light];
  for (const player of players) await player.join(table);
  const pick = picker(1);
  for (let made = 0; made < 6; made++) {
    const player = players[(await table.view()).waitingFor[0]];
    const { legalActions } = await table.view(player.token);
    await player.act(table, legalActions[pick(legalActions.length)]);
  }
  const { version, state } = await table.view();
  const hands = await Promise.all(
    players.map(async ({ token }, seat) => (await table.view(token)).state.sides[seat].hand),
  );
  const held = hands.flat().map(({ id }) => id);
  t.equal(held.length, state.sides[0].handCount + state.sides[1].handCount);

  async function cardsShownTo(token: string): Promise<string[]> {
    const { path } = table;
    const looks = [
      '',
      '?at=2',
      '?explain=true',
      '?seat=0',
      '?seat=1',
      '/history',
      '/history?seat=0',
      '/export',
      '/report',
    ];
    const lists = ['/v1/players/me/games', `/v1/games?host=${organiser.id}`, `/v1/exports?host=${organiser.id}`];
    const replies = [
      await api.post(`${path}/forks`, { at: version }, { token }),
      await table.try(BODIES.offer, { token }, '?seat=0'),
    ];
    const texts = replies.map(({ text }) => text);
    for (const url of [...looks.map((look) => path + look), ...lists])
      texts.push((await send('GET', url, { token })).text);
    const stream = await Stream.open(api, `${path}/stream?after=0`, { token });
    texts.push(JSON.stringify(await stream.take(version + 1).finally(() => stream.close())));
    return held.filter((id) => texts.some((each) => each.includes(id)));
  }
  for (const token of [organiser.token, table.hostToken, table.watchToken]) t.strictSame(await cardsShownTo(token), []);
  const told = JSON.stringify(await news.next());
  t.ok(told.includes(table.id) && !held.some((id) => told.includes(id)));
  t.strictSame(
    await cardsShownTo(dark.token),
    hands[0].map(({ id }) => id),
    'the same looks do find a seat’s own hand',
  );
});
