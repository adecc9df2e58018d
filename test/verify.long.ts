import { hash } from 'node:crypto';
import { join } from 'node:path';
import t from 'tap';
import { range } from '../src/engine/lists.js';
import { RULESETS } from '../src/rulesets.js';
import { verifier } from '../src/verify.js';
import { ok } from './support/client.js';
import { run } from './support/command.js';
import { CLI } from './support/process.js';
import { picker, seedOf } from './support/random.js';
import { startServer } from './support/server.js';
import { REY_AND_FINN, Table, unshuffled } from './support/table.js';

const { api } = await startServer(t);

const verifyFile = verifier(RULESETS);
const verify = (game) => verifyFile(Buffer.from(JSON.stringify(game)));
const isOver = ({ status }) => status === 'finished';

async function exported(table) {
  await table.until(isOver);
  return ok(await api.get(`${table.path}/export`));
}

function seeded(number) {
  const seats = [{ bot: 'strong' }, { bot: number % 3 === 0 ? 'strong' : 'random' }];
  const level = ['complete', 'intermediate', 'beginner'][number % 6];
  const kind = level
    ? { ruleset: 'tcg', options: { level } }
    : { ruleset: 'battle-matching', options: { pairs: 2 + (number % 11) } };
  return Table.create(api, { ...kind, seats, rig: { seed: seedOf(number) } });
}

const games = await Promise.all(range(100).map(async (number) => exported(await seeded(number))));
const [cards, , , , , tiles] = games;

t.test('the exports of 100 seeded games pass', async (t) => {
  t.strictSame(
    games.map(verify).filter(({ isSound }) => !isSound),
    [],
  );
});

t.test('so do games with guests, rigged dice, a time-out, a resignation or a cancellation', async (t) => {
  const seats = [{ name: 'Rey', age: 40 }, { open: true }, { open: true }];
  const table = await Table.create(api, unshuffled({ seats, secondsPerMove: 1, rig: { coins: ['resistance'] } }));
  await table.try({ type: 'resign' }, { token: ok(await table.join({ name: 'Maz' })).token });
  await table.join({ name: 'Finn', age: 20 });
  await table.join({ name: 'Poe' });
  await table.resign(0);
  const cancelled = await Table.create(api, unshuffled({ seats }));
  await api.send('DELETE', cancelled.path, { token: cancelled.hostToken });
  const dice = await Table.create(api, {
    ruleset: 'tcg',
    seats: REY_AND_FINN,
    options: { level: 'beginner' },
    rig: { rolls: [6, 6, 1] },
  });
  await dice.playOn(picker('dice'));
  for (const each of [table, cancelled, dice]) t.match(verify(await exported(each)), { isSound: true });
});

t.test('an export holds its imported cards', async (t) => {
  const raw =
    'Name\tSide\tType\tCost\tSpeed\tPower\tHealth\tText\nMynock\tN\tSpace\t3\t40\t3\t2\tAccuracy 1\nWampa\tN\tGround\t4\t20\t4\t4\tArmor\n';
  const set = ok(
    await api.send('POST', '/v1/card-sets', { raw, headers: { 'content-type': 'text/tab-separated-values' } }),
  );
  const deck = set.cards.map(({ id }) => ({ card: id, count: 8 }));
  const seats = [
    { bot: 'strong', deck },
    { bot: 'strong', deck },
  ];
  const game = await exported(
    await Table.create(api, { ruleset: 'tcg', seats, options: { format: 'open', cardSets: [set.id] } }),
  );
  t.strictSame(
    game.setup.imported.map(({ name }) => name),
    ['Mynock', 'Wampa'],
  );
  t.ok(verify(game).isSound);
});

function reportAfter(game, change) {
  const copy = structuredClone(game);
  change(copy);
  const { isSound, report } = verify(copy);
  return isSound ? 'It passed.' : report;
}

t.test('a changed action, roll, result or seed fails, at the first move that differs', async (t) => {
  const other = (tiles.moves[3].action.position + 1) % 14;
  t.match(
    reportAfter(tiles, ({ moves }) => Object.assign(moves[3].action, { position: other })),
    /^Move 3 differs/,
  );
  t.match(
    reportAfter(tiles, ({ moves }) => Object.assign(moves[3], { seat: 7 })),
    /^Move 3 differs/,
  );
  t.match(
    reportAfter(tiles, ({ moves }) => Object.assign(moves[3].action, { position: 'x' })),
    /^Move 3 is malformed/,
  );

  const rolled = cards.moves.find(({ events }) => events.some(({ dice }) => dice?.length)).version;
  const reroll = ({ moves }) => {
    const { dice } = moves[rolled].events.find((event) => event.dice?.length);
    dice[0] = (dice[0] % 6) + 1;
  };
  t.match(reportAfter(cards, reroll), new RegExp(`^Move ${rolled} differs: event \\d+ is .* in the file`));
  t.match(
    reportAfter(cards, ({ result }) => result.winners.push(5)),
    /differs: the result is/,
  );

  const seed = seedOf('another');
  const commitment = hash('sha256', Buffer.from(seed, 'hex'), 'hex');
  t.equal(
    reportAfter(tiles, ({ fairness }) => Object.assign(fairness, { seed })),
    'The seed does not match the commitment.',
  );
  t.match(
    reportAfter(cards, ({ fairness }) => Object.assign(fairness, { seed, commitment })),
    /^Move 0 differs/,
  );
});

t.test('so does a game that is cut short, run on, or dealt from other pieces', async (t) => {
  t.match(
    reportAfter(tiles, ({ moves }) => moves.pop()),
    `Move ${tiles.version} is missing`,
  );
  t.match(
    reportAfter(tiles, ({ moves }) => moves.push(moves[1])),
    `Move ${tiles.version + 1} differs: its action is refused`,
  );
  t.match(
    reportAfter(tiles, ({ setup }) => setup.pairs.pop()),
    /^Move 0 differs/,
  );
  t.match(
    reportAfter(cards, (game) => Object.assign(game, { setup: null })),
    /^Move 0 differs/,
  );
  t.match(
    reportAfter(cards, ({ fairness }) => Object.assign(fairness, { rigged: false })),
    'does not agree with `rig`',
  );
  t.match(
    reportAfter(cards, (game) => Object.assign(game, { revisions: [9] })),
    'played under rules revision 9',
  );
  t.match(
    reportAfter(cards, (game) => Object.assign(game, { format: 2 })),
    'needs a newer Holoref',
  );
});

t.test('a game with a later set or edition needs a newer Holoref, and is not called a forgery', async (t) => {
  const withPool = (set, edition) =>
    reportAfter(cards, (game) => {
      Object.assign(game.options, { sets: [set] });
      Object.assign(game.setup, { pool: [{ set, edition }] });
    });
  t.equal(withPool('aotc', 9), 'The game was played with cards that need a newer Holoref.');
  t.equal(withPool('later', 1), 'The game was played with cards that need a newer Holoref.');
});

t.test('a resignation cannot be passed off as a time-out', async (t) => {
  const table = await Table.create(api);
  await table.resign(0);
  const forged = JSON.stringify(await exported(table))
    .replace('"resign"', '"time-out"')
    .replace('player-resigned', 'player-timed-out')
    .replace('"resigned"', '"timed-out"');
  t.match(verifyFile(Buffer.from(forged)), { isSound: false, report: /^Move 1 differs.*no clock/ });
});

t.test('the command reads a file, with no server', async (t) => {
  const folder = t.testdir({
    'good.json': Buffer.from(`\ufeff${JSON.stringify(cards, null, 2)}`, 'utf16le'),
    'bad.json': JSON.stringify({ ...tiles, result: { winners: [], reason: 'most-tiles' } }),
    'notes.txt': 'Rey wins.',
  });
  const command = (name) => run(process.execPath, [CLI, 'verify', join(folder, name)]);
  t.match(await command('good.json'), { code: 0, stdout: `Game ${cards.id} is verified` });
  t.match(await command('bad.json'), { code: 1, stderr: 'the result is' });
  t.match(await command('notes.txt'), { code: 1, stderr: 'not a JSON export' });
  t.match(await command('missing.json'), { code: 1, stderr: 'Cannot read' });
});

t.test('the text export reads like a match report', async (t) => {
  const table = await Table.create(api, unshuffled({ options: { pairs: 2 } }));
  await table.flip(0, 2, 0, 1, 2, 3);
  const report = await api.get(`${table.path}/report`);
  t.equal(report.headers['content-type'], 'text/plain; charset=utf-8');
  t.equal(ok(await api.get(`${table.path}/export?format=text`)), ok(report));
  const lines = report.text.split('\n');
  t.equal(lines[0], 'Star Wars: Battle Matching: Rey v Finn');
  t.match(lines[2], /^Finn wins\. The last pair was matched/);
  const turn = lines.indexOf('Turn 2');
  t.strictSame(lines.slice(turn + 2, turn + 4), ['    3  Finn matches Kylo Ren.', '    5  Finn matches Rey.']);
  t.ok(lines.includes(`Seed        ${table.game.fairness.seed}`));
});

t.test('a report keeps the secrets that an export does', async (t) => {
  const table = await Table.create(api, unshuffled({ visibility: 'private' }));
  const read = async (query) => (await api.get(`${table.path}/report${query}`)).status;
  t.equal(await read(`?watch=${table.watchToken}`), 409);
  await table.resign(0);
  t.strictSame([await read(''), await read(`?watch=${table.watchToken}`)], [404, 200]);
});
