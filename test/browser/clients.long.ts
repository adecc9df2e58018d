import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Locator, Page } from 'playwright-core';
import t from 'tap';
import { checkAccess, PHONE, showing, startBrowser, visit } from '../support/browser.js';
import { ok } from '../support/client.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const browser = await startBrowser(t);
const { api } = await startServer(t);

async function openOperation(page: Page, id: string): Promise<Locator> {
  const operation = page.locator(`.opblock[id$="-${id}"]`);
  await operation.locator('.opblock-summary-control').click();
  await operation.getByRole('button', { name: 'Execute' }).waitFor();
  return operation;
}

/** Presses Execute, and returns the reply once Swagger UI shows it. */
async function execute(page: Page, operation: Locator): Promise<any> {
  const replied = page.waitForResponse(/\/v1\//);
  await operation.getByRole('button', { name: 'Execute' }).click();
  const reply = await replied;
  await operation.locator('.live-responses-table').getByText(String(reply.status()), { exact: true }).first().waitFor();
  return ok({ status: reply.status(), headers: reply.headers(), body: await reply.json(), text: await reply.text() });
}

t.test('Swagger UI’s guide leads through a first game, on a phone', async (t) => {
  await visit(t, browser, PHONE, async (page) => {
    await page.goto(api.url);
    await page.getByRole('heading', { name: 'Your first game, in five steps' }).waitFor();
    t.equal(await page.locator('.info ol > li').count(), 5);
    t.equal(await page.getByRole('link', { name: '/play', exact: true }).getAttribute('href'), '/play');

    const creation = await openOperation(page, 'createGame');
    await checkAccess(t, page);
    const { game, hostToken } = await execute(page, creation);
    t.equal(game.ruleset, 'battle-matching');
    t.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

    await page.getByRole('button', { name: 'Authorize', exact: true }).click();
    const form = page.locator('.auth-container').filter({ hasText: 'Bearer' });
    await form.locator('input:focus').fill(hostToken);
    await form.getByRole('button', { name: 'Apply credentials' }).click();
    await form.getByRole('button', { name: 'Close' }).click();

    const action = await openOperation(page, 'postAction');
    await action.getByPlaceholder('id', { exact: true }).fill(game.id);
    await action.locator('textarea').fill(JSON.stringify(game.legalActions[3]));
    const { move } = await execute(page, action);
    t.match(move, { version: 1, events: [{ type: 'tile-flipped', position: 3 }] });

    const history = await openOperation(page, 'getHistory');
    await history.getByPlaceholder('id', { exact: true }).fill(game.id);
    t.same((await execute(page, history)).moves.at(-1), move);

    const examples = creation.locator('.opblock-section-request-body .examples-select select');
    const cardGame = (await examples.locator('option').allTextContents()).find((name) => /beginner/i.test(name));
    await examples.selectOption({ label: cardGame });
    t.match((await execute(page, creation)).game, { ruleset: 'tcg', options: { level: 'beginner' } });

    await page.goto(`${api.url}/watch/${game.id}`);
    await showing(page, 1);
  });
});

t.test('an EventSource on another origin follows a private game, and stops at its end', async (t) => {
  const table = await Table.create(api, unshuffled({ options: { pairs: 2 }, visibility: 'private' }));
  const html = `<!doctype html><link rel="icon" href="data:,"><ol></ol><script>
    var source = new EventSource('${api.url}${table.path}/stream?watch=${table.watchToken}');
    for (const type of ['game', 'move']) {
      source.addEventListener(type, ({ lastEventId, data }) => {
        const { status, game } = JSON.parse(data);
        const item = document.querySelector('ol').appendChild(document.createElement('li'));
        item.append([type, lastEventId, status ?? game.status].join(' '));
      });
    }
  </script>`;
  const elsewhere = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => void elsewhere.close());

  await visit(t, browser, {}, async (page) => {
    const statuses = [];
    page.on('response', (response) => response.url().includes('/stream') && statuses.push(response.status()));
    await page.goto(`http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}/`);
    await page.getByText('game 0').waitFor();
    await table.flip(0);
    await page.getByText('move 1').waitFor();
    await table.flip(1, 2, 3);
    await page.waitForFunction('source.readyState === EventSource.CLOSED');
    const events = await page.getByRole('listitem').allTextContents();
    t.same(events, ['game 0 active', 'move 1 active', 'move 2 active', 'move 3 active', 'move 4 finished']);
    t.same(statuses, [200, 204]);
  });
});

t.test('one browser never shows a viewer what it fetched for another', async (t) => {
  const table = await Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN });
  const tokens = [null, ...table.seatTokens, null, table.seatTokens[0]];
  const paths = [table.path, `${table.path}?at=0`, `${table.path}/history`];

  await visit(t, browser, {}, async (page) => {
    const read = (path: string, headers: Record<string, string>) =>
      page.evaluate(
        async ([path, headers]) => {
          const reply = await fetch(path, { headers });
          return [reply.status, await reply.text()];
        },
        [path, headers] as const,
      );
    await page.goto(`${api.url}/docs`);
    for (const path of paths) {
      for (const token of tokens) {
        const [, seen] = await read(path, token ? { authorization: `Bearer ${token}` } : {});
        t.ok(seen === (await api.get(path, { token })).text, `${path} as viewer ${table.seatTokens.indexOf(token)}`);
      }
    }
    t.same(await read(table.path, { 'if-none-match': '"0"' }), [304, ''], 'a script that asks for a 304 gets it');
  });
});
