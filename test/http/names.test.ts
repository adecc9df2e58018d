import t from 'tap';
import { ok } from '../support/client.js';
import { startServer } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t);

const BLANKS = [' ', '\u00a0\u3000', '\u200b', '\u200d', '\u3164', '\u2800', '\ufe0f', '\u0301', '\u{e0041}', '\u200f'];
const FORGERIES = ['\u2028', '\u2029', '\u202a', '\u202d', '\u202e', '\u2066', '\u2069'].map(
  (each) => `Rey${each}Finn`,
);
const REAL = [
  'שרה',
  'محمد\u200f',
  'می\u200cنا',
  '👩\u200d🚀',
  '❤\ufe0f',
  '🏴\u{e0067}\u{e0062}\u{e007f}',
  '李',
  'Zoe\u0308',
  '?',
];

const tilesOf = (name) => ({ tiles: ['Scout', name].map((name) => ({ name, faction: 'resistance', value: 1 })) });
const waiting = () => Table.create(api, unshuffled({ seats: [{ name: 'Rey' }, { open: true }] }));
const reportOf = async ({ api, path }: Table) => ok(await api.get(`${path}/report`)).split('\n');

t.test('a name that cannot be seen, breaks a line or turns text is refused wherever it is given', async (t) => {
  const table = await waiting();
  for (const name of [...BLANKS, ...FORGERIES]) {
    const replies = [
      await api.post('/v1/games', unshuffled({ seats: [{ name: 'Rey' }, { name }] })),
      await api.post('/v1/games', { ruleset: 'tcg', seats: [{ name, bot: 'random' }, { name: 'Rey' }] }),
      await api.post('/v1/games', unshuffled({ options: tilesOf(name) })),
      await table.join({ name }),
    ];
    t.strictSame(
      replies.map(({ status, body }) => `${status} ${body.errors?.[0].pointer}`),
      ['400 /seats/1/name', '400 /seats/0/name', '400 /options/tiles/1/name', '400 /name'],
      encodeURI(name),
    );
  }
  t.match((await table.join({ name: 'Rey\u2028Finn wins.' })).body.detail, 'U+2028, which breaks a line');
  t.equal((await table.view()).version, 0);
});

t.test('right-to-left names and emoji are kept whole', async (t) => {
  for (const name of REAL) {
    const table = await Table.create(api, unshuffled({ seats: [{ name }, { name: 'Rey' }], options: tilesOf(name) }));
    const { events } = await table.act({ type: 'flip', position: 2 });
    t.strictSame([table.game.seats[0].name, events[0].text], [name, `${name} turns over ${name}.`]);
  }
});

t.test('bots of one kind get names of their own', async (t) => {
  const [strong, random] = [{ bot: 'strong' }, { bot: 'random' }];
  const seats = [strong, strong, random, { name: 'Strong bot 3' }, strong, { open: true }];
  const { game } = await Table.create(api, unshuffled({ seats }));
  t.strictSame(
    game.seats.map(({ name }) => name),
    ['Strong bot', 'Strong bot 2', 'Random bot', 'Strong bot 3', 'Strong bot 4', null],
  );
});

t.test('the report says which of two namesakes won', async (t) => {
  const table = await waiting();
  ok(await table.join({ name: 'Rey\u200b' }));
  await table.resign(0);
  t.match((await reportOf(table))[2], /^Rey\u200b \(seat 1\) wins\./);
});
