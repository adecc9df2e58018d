import type { Page } from 'playwright-core';
import t from 'tap';
import { checkAccess, DESKTOP, PHONE, showing, startBrowser, visit } from '../support/browser.js';
import { ok } from '../support/client.js';
import { Person } from '../support/players.js';
import { startServer } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';
import { choice, sit, stopTime, tile } from './seat.js';

const browser = await startBrowser(t);
const { api } = await startServer(t);

const MARKUP = '<img src=x onerror=alert(1)>';

const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
const pick = (page: Page, name: string, label: string): Promise<unknown> =>
  page.getByRole('combobox', { name }).selectOption({ label });

/** The game that a page has open, as the API shows it to that page's token. */
async function gameAt(page: Page): Promise<any> {
  await page.waitForURL(/\/watch\/.*#token=/);
  const { pathname, hash } = new URL(page.url());
  return ok(await api.get(pathname.replace('/watch', '/v1/games'), { token: hash.replace('#token=', '') }));
}

t.test('a person starts the card game against a bot, with a pasted deck and a clock', async (t) => {
  const list = ok(await api.get('/v1/decks/starter-dark/text'));
  await visit(t, browser, DESKTOP, async (page) => {
    await stopTime(page);
    await page.goto(`${api.url}/play`);
    await page.getByLabel('Your name').fill('Asajj');
    await pick(page, 'Your side', 'Dark');
    await pick(page, 'Clock', '10 minutes a move');
    await pick(page, 'Your Dark deck', 'Paste a list…');
    await page.getByRole('textbox', { name: 'Your deck' }).fill(`4 Battle Druid Squid\n${list}`);
    const checks = [];
    page.on('request', (request) => request.url().includes('/deck-checks') && checks.push(request));
    await page.route('**/deck-checks*', (route) => page.clock.runFor(5000).then(() => route.continue()), { times: 1 });
    await press(page, 'Start the game');
    await page.getByRole('alert').getByText('Battle Druid Squid').waitFor();
    t.equal(checks.length, 1, 'a check that has to queue is waited for');
    await page.clock.resume();
    await checkAccess(t, page);

    await page.getByRole('textbox', { name: 'Your deck' }).fill(list);
    await press(page, 'Start the game');
    t.match(await gameAt(page), {
      you: 0,
      secondsPerMove: 600,
      seats: [{ name: 'Asajj' }, { bot: 'strong' }],
      options: { level: 'complete' },
    });
    await page.getByRole('heading', { name: 'Your move, Asajj' }).waitFor();
    await press(page, 'Rules');
    t.match(await page.getByRole('dialog').innerText(), 'two of the three arenas');
  });
});

t.test('friends meet by a private invitation, agree to a draw and play again', async (t) => {
  await visit(t, browser, DESKTOP, async (host) => {
    await host.goto(`${api.url}/play`);
    await host.getByLabel('Your name').fill('Ahsoka');
    await pick(host, 'Against', 'A friend');
    await host.getByLabel('Private').check();
    await press(host, 'Start the game');
    const invitation = await host.getByRole('link', { name: 'Copy the invitation' }).getAttribute('href');
    t.match(invitation, /\/watch\/[\w-]+\?invite=[\w-]+$/, 'it holds no token');
    await checkAccess(t, host);

    await visit(t, browser, { ...PHONE, expected: /status of 404/ }, async (guest) => {
      const later = ok(await api.get('/v1/decks')).decks.findLast(({ side }) => side === 'dark');
      await guest.goto(invitation);
      await guest.getByLabel('Your name').fill('Asajj');
      await pick(guest, 'Your Dark deck', later.name);
      // Or a hand with nothing to exchange would skip Dark's first decision.
      await guest.getByLabel('Pass for me').uncheck();
      await checkAccess(t, guest);
      await press(guest, 'Join the game');
      await guest.getByRole('heading', { name: 'Your move, Asajj' }).waitFor();
      const first = await gameAt(guest);
      t.equal(await guest.getByRole('link', { name: 'Copy link' }).count(), 0, 'no link is given that cannot work');
      t.match(await host.getByRole('link', { name: 'Copy link' }).getAttribute('href'), /\?watch=[\w-]+$/);

      await choice(host, 'Offer draw').click();
      await guest.getByRole('heading', { name: 'Ahsoka offers a draw.' }).waitFor();
      await choice(guest, 'Accept').tap();
      await host.getByText('The players agreed to a draw.').first().waitFor();

      await choice(host, 'Rematch').click();
      await host.getByRole('heading', { name: 'Waiting for Asajj' }).waitFor();
      await guest.getByRole('heading', { name: 'Ahsoka wants a rematch.' }).waitFor();
      await choice(guest, 'Rematch').tap();
      await guest.getByRole('heading', { name: 'Your move, Asajj' }).waitFor();
      const [again, hosts] = [await gameAt(guest), await gameAt(host)];
      t.not(again.id, first.id);
      t.match(hosts, { id: again.id, status: 'active', you: 1 });

      await guest.goto(invitation);
      t.equal(await guest.locator('.notice h2').innerText(), 'This invitation is no longer open');
    });
  });
});

t.test('a rematch that its asker has left is called off', async (t) => {
  const table = await Table.create(api);
  await table.resign(1);
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table);
    await choice(page, 'Rematch').click();
    await page.getByRole('heading', { name: 'Waiting for Finn' }).waitFor();
    t.notOk(await page.getByRole('slider').isVisible(), 'there is nothing to replay yet');
    await page.goBack();
    await choice(page, 'Go to the rematch').click();
    await press(page, 'Leave the game');
    await page.waitForURL('**/play');
    await sit(page, table, table.seatTokens[1]);
    await page.getByRole('heading', { name: 'The rematch was called off.' }).waitFor();
    t.equal(await choice(page, 'Rematch').count(), 0);
  });
});

t.test('registered players take the seats that are reserved for them', async (t) => {
  const [organiser, rey, finn] = await Promise.all(['Maz', 'Rey', 'Finn'].map((name) => Person.register(api, name)));
  const seats = [{ player: rey.id, deck: 'empire-dark', autoPass: false }, finn];
  const table = await organiser.create(seats, { ruleset: 'tcg', options: {} });
  await visit(t, browser, PHONE, async (page) => {
    await page.goto(`${api.url}/watch/${table.id}`);
    await pick(page, 'Seat', `Reserved for ${finn.name}`);
    await page.getByRole('combobox', { name: 'Your Light deck' }).selectOption('hoth-light');
    await page.getByLabel('Your player token').fill(table.hostToken);
    await press(page, 'Join the game');
    await page.getByRole('alert').getByText('needs its player’s own token').waitFor();
    await page.getByLabel('Your player token').fill(finn.token);
    await press(page, 'Join the game');
    await page.getByRole('button', { name: 'Leave the game' }).waitFor();
    t.match(await gameAt(page), { you: 1, status: 'waiting' });
    t.notMatch(page.url(), finn.token, 'the address holds this seat alone');

    await page.goto(`${api.url}/watch/${table.id}#token=${rey.token}`);
    await press(page, 'Join the game');
    await page.locator('.tcg').waitFor();
    t.match(await gameAt(page), { you: 0, status: 'active' });
  });
});

t.test('a visitor finds games to replay, watch and join', async (t) => {
  const [finished, live] = [await Table.create(api), await Table.create(api)];
  await finished.resign(1);
  const waiting = await Table.create(api, unshuffled({ seats: [{ open: true }, { name: MARKUP }] }));
  await visit(t, browser, PHONE, async (page) => {
    await page.goto(`${api.url}/play`);
    const newest = (list: string) => page.getByRole('region', { name: list }).getByRole('link').first();
    t.match(await newest('Finished').innerText(), /Rey v Finn.*Rey wins.*Replay/s);
    t.match(await newest('Live').getAttribute('href'), live.id);
    t.match(await newest('Waiting for a player').innerText(), MARKUP);
    t.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

    await newest('Waiting for a player').tap();
    await showing(page, 0);
    t.equal(await page.getByRole('link', { name: 'Copy link' }).getAttribute('href'), `${api.url}/watch/${waiting.id}`);
    await page.getByLabel('Your name').fill('Poe Dameron');
    await page.getByLabel('Your name').press('Enter');
    await tile(page, 0).tap();
    await showing(page, 2);
    t.match(await gameAt(page), { you: 0, seats: [{ name: 'Poe Dameron' }] });

    await page.goto(`${api.url}/watch/${waiting.id}/#at=0`);
    await showing(page, 0);
    t.match(await page.locator('#tags').innerText(), /Replay$/i, 'an earlier move is not tagged as live');
    await press(page, 'Back to the game');
    await showing(page, 2);
  });
});

t.test('a server with API keys asks for one, and a host can cancel', async (t) => {
  const { api } = await startServer(t, { env: { API_KEYS: 'a-key-for-this-test-only' } });
  await visit(t, browser, { ...DESKTOP, expected: /status of 401/ }, async (page) => {
    await page.goto(`${api.url}/play`);
    await page.getByLabel('Your name').fill('Rey');
    await pick(page, 'Game', 'Battle Matching');
    await pick(page, 'Against', 'A friend');
    await pick(page, 'How many opponents', '2');
    await press(page, 'Start the game');
    await page.getByLabel('API key').fill('a-key-for-this-test-only');
    await press(page, 'Start the game');
    await page.getByRole('heading', { name: 'Waiting for 2 more players' }).waitFor();
    await press(page, 'Cancel the game');
    await page.locator('.notice').getByRole('heading', { name: 'Cancelled' }).waitFor();
  });
});
