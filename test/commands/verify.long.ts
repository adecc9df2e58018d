import { writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import t from 'tap';
import { entriesOf } from '../../src/commands/export-file.js';
import { verifyFile } from '../../src/commands/verify.js';
import { recordings } from '../promises/recordings.js';
import { ok } from '../support/client.js';
import { startServer } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

const [[, recorded]] = recordings('exports');
const games = Object.values<any>(recorded).slice(0, 3);
const lines = games.map((game) => JSON.stringify(game));
const ndjson = `${lines.join('\n')}\n`;
const folder = t.testdir();

/** All that the command would print. */
async function verify(content: string | Buffer, name = 'games.ndjson'): Promise<string[]> {
  writeFileSync(`${folder}/${name}`, content);
  const said: string[] = [];
  said.push(await verifyFile(`${folder}/${name}`, (line) => said.push(line)).catch(({ message }) => `! ${message}`));
  return said;
}

t.test('a file of many games verifies however it was saved', async (t) => {
  const utf16 = () => Buffer.from(`\ufeff${ndjson.replaceAll('\n', '\r\n')}`, 'utf16le');
  const saved = {
    'as it was sent': ndjson,
    'with a mark, blank lines and no last newline': `\ufeff\n${lines.join('\r\n\r\n')}`,
    'by PowerShell': utf16(),
    'as big-endian UTF-16': utf16().swap16(),
    'by `jq .`': games.map((game) => JSON.stringify(game, null, 2)).join('\n'),
    'by `jq -s .`': JSON.stringify(games, null, 2),
  };
  for (const [how, content] of Object.entries(saved))
    t.match(await verify(content), [/^All 3 games are verified/], how);
  t.match(await verify(gzipSync(ndjson), 'games.ndjson.gz'), [/^All 3 games are verified/]);
  t.match(await verify(`${lines[0]}\n`), [`Game ${games[0].id} is verified`]);
});

t.test('a fork is called a fork, and only a game with a rig is called rigged', async (t) => {
  const { api } = await startServer(t);
  const parent = await Table.create(api, unshuffled());
  await parent.resign(0);
  const fork = new Table(api, ok(await api.post(`${parent.path}/forks`, { at: 0 })));
  await fork.resign(0);
  const exportOf = async ({ path }) => (await api.get(`${path}/export`)).text;
  t.match(await verify(await exportOf(parent)), [/\nIts creator rigged the chance[^\n]*$/]);
  const [said] = await verify(await exportOf(fork));
  t.match(said, 'It is a fork');
  t.notMatch(said, 'rigged');
  t.match(await verify((await api.get('/v1/exports')).text), [/rigged in 1 of them.* 1 began as a fork/]);
});

t.test('each game that fails is named by its line', async (t) => {
  const forged = JSON.stringify({ ...games[1], version: 0 });
  t.match(await verify([forged, lines[0], '', forged].join('\n')), [
    /^Line 1: .*the last version is 0/,
    /^Line 4: .*the last version is 0/,
    '! 2 of 3 games failed.',
  ]);
});

t.test('a file that was cut short, or holds something else, never passes', async (t) => {
  t.match(await verify(ndjson.slice(0, -2)), [/^Line 3: .*cut short/, '! 1 of 3 games failed.']);
  t.match(await verify(`${lines[0]}\n${lines[1].slice(0, -1)}${lines[2]}\n`), [/^Line 2: .*cut short/, '! 1 of 2']);
  t.match(await verify(`${ndjson}curl: (18) transfer closed\n`), [/^Line 4: .*not a JSON export/, '! 1 of 4']);
  t.match(await verify(gzipSync(ndjson).subarray(0, -20), 'cut.gz'), [/^! Cannot read .*gzip: unexpected end/]);
  t.strictSame(await verify('\n'), ['! The file is not a JSON export of a game: it is empty.']);
});

t.test('any objects are told apart, wherever the file’s chunks end', async (t) => {
  const object = fc.dictionary(fc.string(), fc.string({ unit: fc.constantFrom(...'{}"\\[],é🚀\n') }));
  const property = fc.asyncProperty(fc.array(object), fc.integer({ min: 1, max: 9 }), async (objects, size) => {
    const texts = objects.map((each) => JSON.stringify({ each }));
    const bytes = Buffer.from(texts.join('\n'));
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    );
    const found = [];
    for await (const entry of entriesOf(Readable.from(chunks))) found.push(entry);
    return found.length === texts.length && found.every(({ text, line }, n) => text === texts[n] && line === n + 1);
  });
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 50 }));
});
