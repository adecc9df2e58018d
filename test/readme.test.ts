import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import t from 'tap';
import { ok } from './support/client.js';
import { run } from './support/command.js';
import { startServer } from './support/server.js';

const PAGES = [
  'README.md',
  'ARCHITECTURE.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const { api } = await startServer(t);

const curlBlocksIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/```sh\n(.*?)```/gs)]
    .map(([, block]) => block)
    .filter((block) => block.includes('curl '));

t.test('the README’s curl lines play a game to its end', async (t) => {
  const script = curlBlocksIn('README.md').join('\n').replaceAll('http://127.0.0.1:3000', api.url);
  const { code, stdout, stderr } = await run('sh', ['-e', '-c', script]);
  t.strictSame([code, stderr], [0, '']);
  t.notMatch(stdout, '/problems/');
  t.match(stdout, 'Rey wins.');
  const [cards, tiles] = ok(await api.get('/v1/games')).games;
  t.strictSame(tiles.result, { winners: [0], reason: 'most-tiles' });
  t.match(stdout, `/watch/${cards.id}#token=host_`);
});

t.test('every link between pages leads somewhere, and the README leads to every page', async (t) => {
  const links = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path));
  t.strictSame(
    PAGES.flatMap(links).filter((path) => !existsSync(path)),
    [],
  );
  t.strictSame(
    PAGES.slice(1).filter((page) => !links('README.md').includes(page)),
    [],
  );
});

t.test('every link to a section names one of its page’s headings', async (t) => {
  const anchorsOf = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)]
      .filter(([, path, anchor]) => !anchorsOf(path ? join(dirname(page), path) : page).includes(anchor))
      .map(([link]) => `${page}: ${link}`),
  );
  t.strictSame(broken, []);
});
