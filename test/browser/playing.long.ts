import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import t from 'tap';
import { DESKTOP, PHONE, showing, startBrowser, visit } from '../support/browser.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';

const browser = await startBrowser(t);
const { api } = await startServer(t);

const REY_AND_BOT = [{ name: 'Rey' }, { bot: 'strong' }];

const tile = (page: Page, position: number): Locator => page.getByRole('button', { name: `Tile ${position}:` });
const choice = (page: Page, name: string | RegExp): Locator => page.locator('#panel').getByRole('button', { name });

async function sit(page: Page, table: Table, token = table.seatTokens[0]): Promise<void> {
  await page.goto(`${api.url}/watch/${table.id}#token=${token}`);
  await page.getByLabel('Speed', { exact: true }).selectOption('8');
  await showing(page, table.game.version);
}

/** Does something on the page, and returns the action that the server recorded once the page asks again. */
async function move(page: Page, table: Table, gesture: () => Promise<void>): Promise<any> {
  const before = table.game.version;
  const [reply] = await Promise.all([page.waitForResponse(/\/actions/), gesture()]);
  assert.equal(reply.status(), 200);
  await table.until(({ version, legalActions, result }) => version > before && (legalActions.length > 0 || result));
  await showing(page, table.game.version);
  return (await table.history(table.hostToken))[before + 1].action;
}

t.test('a person plays Battle Matching against a bot, by mouse and by keyboard', async (t) => {
  const rig = { shuffle: false, seed: seedOf('tiles') };
  const table = await Table.create(api, unshuffled({ seats: REY_AND_BOT, options: { pairs: 12 }, rig }));
  await visit(t, browser, DESKTOP, async (page) => {
    const urls = [];
    page.on('request', (request) => urls.push(request.url().split('#')[0]));
    await sit(page, table);
    t.same(await move(page, table, () => tile(page, 0).click()), { type: 'flip', position: 0 });
    await page.keyboard.press('ArrowDown');
    t.same(await move(page, table, () => page.keyboard.press('Enter')), { type: 'flip', position: 5 });
    t.match(await page.locator('#log').innerText(), 'Strong bot turns over');

    await choice(page, 'Resign').click();
    await choice(page, 'Keep playing').click();
    await choice(page, 'Resign').click();
    t.same(await move(page, table, () => choice(page, 'Yes, resign').click()), { type: 'resign' });
    t.match(await page.locator('#standing').innerText(), 'Strong bot wins');
    t.notMatch(urls.join(), table.seatTokens[0], 'the token is in no request’s address');
  });
});

t.test('a host’s token plays both sides of a battle, on a phone', async (t) => {
  const table = await Table.create(api);
  await table.flip(0, 1, 2, 4, 2);
  await visit(t, browser, PHONE, async (page) => {
    await sit(page, table, table.hostToken);
    await move(page, table, () => tile(page, 3).tap());
    t.same(await move(page, table, () => choice(page, 'Battle Rey').tap()), { type: 'battle', opponent: 0 });
    t.same(await move(page, table, () => choice(page, 'Defend with').tap()), { type: 'defend', pair: 0 });
  });
});

t.test('a person plays the card game against a bot, from the mulligan to a build', async (t) => {
  const deck = ['aotc-131', "Pilot's Dodge", 'Strength of Hate'].map((card) => ({ card, count: 1 }));
  const table = await Table.create(api, {
    ruleset: 'tcg',
    seats: [{ name: 'Rey', deck: [...deck, { card: 'aotc-131', count: 20 }] }, { bot: 'strong' }],
    options: { format: 'open' },
    rig: { shuffle: false, seed: seedOf('cards'), rolls: [6] },
  });
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table);
    const hand = page.getByRole('group', { name: 'Hand' }).getByRole('button');
    const play = (name: string | RegExp): Promise<any> => move(page, table, () => choice(page, name).first().click());
    t.equal(await hand.count(), 7);

    const [dodge, hate] = table.game.prompt.options;
    await page.getByRole('checkbox', { name: dodge.label }).click();
    await hand.filter({ hasText: hate.label }).click();
    t.match(await page.getByRole('region', { name: 'Details' }).innerText(), 'Force');
    t.same(await play('Confirm'), { type: 'choose', options: [dodge.id, hate.id] });

    const [first] = table.game.state.sides[0].hand;
    await hand.first().click();
    t.equal(await page.locator('#panel .group').count(), 1, 'a selected card narrows the choices');
    t.same(await play(/: Place$/), { type: 'play-unit', id: first.id });
    await play('Finish set-up');

    t.match(await play('Build Destroyer Droid Squad: +1 counter'), { type: 'build', counters: 1 });
    t.match(await page.locator('.side[data-seat="0"] .building').getAttribute('aria-label'), '1 of 5 counters');
    t.same(await play('End build step'), { type: 'pass' });
  });
});

t.test('a person attacks a bot’s units, by a button and by a second click', async (t) => {
  const rig = { rolls: Array(500).fill(1) };
  const table = await Table.create(api, { ruleset: 'tcg', seats: REY_AND_BOT, options: { level: 'beginner' }, rig });
  await table.until(({ legalActions }) => legalActions.length > 0);
  const lastAttack = (): any => table.game.legalActions.findLast(({ type }) => type === 'attack');
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table);
    // While several units are ready, a target has more than one move.
    do {
      const attack = lastAttack();
      t.same(await move(page, table, () => choice(page, ': Attack ').last().click()), attack);
    } while (table.game.state.ready.length > 1);

    const only = lastAttack();
    const target = page.locator(`.card[data-key="${only.defender}"]`);
    await target.click();
    t.same(await move(page, table, () => target.click()), only);
  });
});

t.test('a move whose reply is lost is played once, and one that comes too late is refused', async (t) => {
  const table = await Table.create(api);
  await visit(t, browser, { ...DESKTOP, expected: /ERR_CONNECTION_RESET|status of 412/ }, async (page) => {
    await sit(page, table);
    const once = { times: 1 };
    await page.route('**/actions*', (route) => route.fetch().then(() => route.abort('connectionreset')), once);
    const retried = page.waitForResponse(/\/actions/);
    await tile(page, 0).click();
    t.equal((await retried).headers()['idempotent-replayed'], 'true');
    await showing(page, 1);

    await page.route('**/actions*', (route) => table.flip(1).then(() => route.continue()), once);
    await tile(page, 4).click();
    await page.getByRole('alert').getByText('The game moved on').waitFor();
    await showing(page, 2);
    t.equal((await table.view()).version, 2);
  });
});

t.test('a person boards a pilot, attaches Equipment and completes a Location', async (t) => {
  const deck = (...names) => [...names, ...Array(9).fill('Rickshaw')].map((card) => ({ card, count: 1 }));
  const light = deck('ARC-170 Starfighter', 'R2-D2 (J)', 'Vehicle Weapons Package', 'Kashyyyk System');
  const seats = [deck(), light].map((cards, seat) => ({ name: `Player ${seat}`, deck: cards, autoPass: true }));
  const rig = { shuffle: false, rolls: [6] };
  const table = await Table.create(api, { ruleset: 'tcg', seats, options: { format: 'open' }, rig });
  const inHand = (name) => table.game.state.sides[table.game.you].hand.find((card) => card.name === name).id;
  await table.act({ type: 'choose', options: [] });
  await table.act({ type: 'play-unit', id: inHand('Rickshaw') });
  for (const name of ['ARC-170 Starfighter', 'R2-D2 (J)']) await table.act({ type: 'play-unit', id: inHand(name) });
  while (table.game.state.step !== 'light-build') await table.act({ type: 'pass' });
  await table.act({ type: 'build', id: inHand('Vehicle Weapons Package'), counters: 2 });
  await table.act({ type: 'build', id: inHand('Kashyyyk System'), counters: 1 });

  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table, table.seatTokens[1]);
    const click = (name) => move(page, table, () => choice(page, name).click());
    t.match(await click('R2-D2 (J): Board ARC-170 Starfighter'), { type: 'board' });
    t.match(await click('Kashyyyk System: Complete in Space'), { type: 'play-card', to: 'space' });
    t.match(await click('Vehicle Weapons Package: Complete'), { type: 'play-card' });
    t.match(await click('Vehicle Weapons Package: Attach to ARC-170 Starfighter'), { type: 'attach' });
    t.match(await page.getByLabel('Effects in force').getByRole('listitem').allInnerTexts(), [
      /^Kashyyyk System in Space: .*Retaliate/,
      /^R2-D2 \(J\) on ARC-170 Starfighter: .*Lucky 3/,
      /^Vehicle Weapons Package on ARC-170 Starfighter: .*\+2 power/s,
    ]);
  });
});

t.test('a person is told what a rescue chance is for, and saves a unit in it', async (t) => {
  const deck = (...names) => [...names, ...Array(9).fill('Rickshaw')].map((card) => ({ card, count: 1 }));
  const decks = [deck('Zam Wesell (B)'), deck('Clone Warrior 5/373', "Luke's Vow")];
  const seats = decks.map((cards, seat) => ({ name: `Player ${seat}`, deck: cards, autoPass: true }));
  const rig = { shuffle: false, rolls: Array(20).fill(6) };
  const table = await Table.create(api, { ruleset: 'tcg', seats, options: { format: 'open' }, rig });
  const legal = (wanted) => table.game.legalActions.find(({ type }) => type === wanted);
  while (table.game.prompt) await table.act({ type: 'choose', options: [] });
  for (const seat of [0, 1]) await table.act({ type: 'play-unit', id: table.game.state.sides[seat].hand[0].id });
  while (table.game.state.decision.kind !== 'rescue-chance') await table.act(legal('attack') ?? { type: 'pass' });

  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table, table.hostToken);
    t.match(await page.locator('#panel').innerText(), 'You may save the unit before it is discarded.');
    t.match(await move(page, table, () => choice(page, "Luke's Vow: Play").click()), { type: 'play-card' });
    t.match(await page.locator('.side[data-seat="1"]').innerText(), /1\s+discarded/);
  });
});
