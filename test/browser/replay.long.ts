import type { Page } from 'playwright-core';
import t from 'tap';
import { checkAccess, DESKTOP, PHONE, showing, startBrowser, visit } from '../support/browser.js';
import { tableWithOldNames } from '../support/old-names.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const browser = await startBrowser(t);
const { api } = await startServer(t);

const MARKUP = '<img src=x onerror=alert(1)><b>Rey</b>';

const pageOf = (table: Table, rest = ''): string => `${api.url}/watch/${table.id}${rest}`;
const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
const labelsOf = (page: Page, selector: string): Promise<string[]> =>
  page.locator(selector).evaluateAll((all) => all.map((each) => each.getAttribute('aria-label')));

/** Rey matches a pair and misses, Finn matches, loses a battle with it, and Rey takes the rest. */
async function finishedMatching(): Promise<Table> {
  const tiles = [
    { name: 'Scout', faction: 'resistance', value: 8 },
    { name: 'Walker', faction: 'first-order', value: 11 },
    { name: 'Freighter', faction: 'resistance', value: 5 },
  ];
  const rig = { shuffle: false, coins: ['resistance', 'resistance'] };
  const table = await Table.create(api, unshuffled({ options: { tiles }, rig }));
  await table.flip(0, 1, 2, 4, 2, 3);
  await table.act({ type: 'battle', opponent: 0 });
  await table.act({ type: 'defend', pair: 0 });
  await table.flip(4, 5);
  return table;
}

/** Two turns in which both sides do all that they can, and then Dark resigns. */
async function finishedCardGame(): Promise<Table> {
  const seats = REY_AND_FINN.map((seat) => ({ ...seat, autoPass: true }));
  const table = await Table.create(api, { ruleset: 'tcg', seats, rig: { seed: seedOf('replay') } });
  const pick = picker('replay');
  while (table.game.turn < 3 && !table.game.result) {
    const { legalActions } = table.game;
    const eager = legalActions.filter(({ type }) => !['pass', 'hold', 'retreat', 'partial-build'].includes(type));
    await table.act(eager.length > 0 ? eager[pick(eager.length)] : legalActions.at(-1));
  }
  if (!table.game.result) await table.resign(0);
  return table;
}

t.test('a finished game of Battle Matching, by slider, keys, buttons and link', async (t) => {
  const table = await finishedMatching();
  await visit(t, browser, { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] }, async (page) => {
    await page.goto(pageOf(table, `#token=${table.hostToken}`));
    await showing(page, 10);
    t.match(await page.locator('#standing').innerText(), 'Rey wins');

    await page.getByRole('slider').fill('4');
    await showing(page, 4);
    t.same(await labelsOf(page, '.tiles [role="img"]'), [
      'Tile 0: taken',
      'Tile 1: taken',
      'Tile 2: Walker, First order, worth 11',
      'Tile 3: face down',
      'Tile 4: Freighter, Resistance, worth 5',
      'Tile 5: face down',
    ]);
    t.match(await page.locator('#log [aria-current]').innerText(), /Rey turns over Freighter.*No match/s);
    t.same(await page.locator('#log h3').allTextContents(), ['Turn 1', 'Turn 2', 'Turn 3']);

    const steps = { ArrowRight: 5, 'Shift+ArrowRight': 8, ArrowLeft: 7, 'Shift+ArrowLeft': 4, End: 10, Home: 0 };
    for (const [key, version] of Object.entries(steps)) {
      await page.keyboard.press(key);
      await showing(page, version);
    }

    await page.locator('#log').getByText('takes both pairs').click();
    await showing(page, 8);
    t.match(await page.locator('.victor').innerText(), /Rey.*Scout.*8 \+ 3 =.*11/s);
    t.same(await labelsOf(page, '.pile[data-seat="0"] .pair'), [
      'Scout, Resistance, worth 8, spent',
      'Walker, First order, worth 11, spent',
    ]);

    await page.getByRole('link', { name: 'Copy link' }).click();
    await page.getByText('Copied').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    t.equal(link, pageOf(table, '#at=8'), 'the link holds no token');
    await page.goto('about:blank');
    await page.goto(link);
    await showing(page, 8);

    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await press(page, 'Play');
    await showing(page, 9);
    await press(page, 'Pause');
    await page.clock.runFor(5000);
    t.equal(await page.locator('#position').innerText(), '9 / 10', 'a pause holds');
    await page.clock.resume();
    await press(page, 'Play');
    await showing(page, 10);
  });
});

t.test('a finished card game shows at each version what the API does', async (t) => {
  const cardGame = await finishedCardGame();
  const rolls = (await cardGame.history()).filter(({ events }) => events.some(({ type }) => type === 'attack-scored'));
  await visit(t, browser, DESKTOP, async (page) => {
    await page.goto(pageOf(cardGame));
    await showing(page, cardGame.game.version);
    t.equal(await page.getByText('Winner', { exact: true }).count(), 1);

    for (const { version, events } of [rolls.at(-2), rolls[0]]) {
      await page.getByRole('slider').fill(String(version));
      await showing(page, version);
      const { sides } = (await cardGame.view(undefined, `?at=${version}`)).state;
      for (const zone of ['space', 'ground', 'character']) {
        const units = sides.flatMap((side) => side.units.filter((unit) => unit.zone === zone));
        const expected = units.map(
          ({ name, speed, power, health, damage }) =>
            `${name}, speed ${speed}, power ${power}, health ${health - damage} of ${health}`,
        );
        const labels = await labelsOf(page, `.arena.${zone} .unit [role="img"]`);
        t.same(
          labels.map((label) => label.replace(/ #\d+,/, ',').replace(/( of \d+),.*/, '$1')),
          expected,
        );
      }
      t.equal(await page.locator('.die.hit').count(), events.findLast(({ type }) => type === 'attack-scored').hits);
      t.equal(await page.locator('.building').count(), sides.flatMap(({ building }) => building).length);
      t.equal(await page.getByRole('group', { name: 'Hand' }).count(), 0);
    }

    await checkAccess(t, page);
    await page.keyboard.press('ArrowLeft');
    await showing(page, rolls[0].version - 1);
    await page.waitForURL(pageOf(cardGame, `#at=${rolls[0].version - 1}`));
    await page.reload();
    await showing(page, rolls[0].version - 1);
    await page.locator('#log [aria-current]').click();
    await page.keyboard.press('Space');
    await page.waitForFunction(
      (past) => Number(document.getElementById('board').dataset.version) > past,
      rolls[0].version,
    );
  });
});

t.test('a long game opens without reading its whole history', async (t) => {
  const table = await Table.create(api);
  for (let turn = 0; turn < 200; turn++) await table.flip(0, 2);
  await visit(t, browser, DESKTOP, async (page) => {
    await page.goto(pageOf(table));
    await showing(page, 400);
    t.ok((await page.locator('.entry').count()) <= 180);
    await press(page, 'Earlier moves');
    await showing(page, 299);
    await press(page, 'First move');
    await page.locator('#log').getByText('The game starts.').waitFor();
    t.ok((await page.locator('.entry').count()) <= 180);
  });
});

t.test('a private game is followed from its lobby to its end, through a lost connection', async (t) => {
  const seats = [{ name: 'Rey' }, { open: true }];
  const table = await Table.create(api, unshuffled({ seats, visibility: 'private', secondsPerMove: 3000 }));
  await visit(t, browser, { ...DESKTOP, expected: /ERR_CONNECTION_RESET/ }, async (page) => {
    await page.goto(pageOf(table, `?watch=${table.watchToken}`));
    await page.getByRole('heading', { name: 'Waiting for 1 more player' }).waitFor();
    await table.join({ name: 'Finn', inviteCode: table.inviteCode });
    await showing(page, 1);
    t.match(await page.getByRole('timer').innerText(), /^Rey:\s+(50:00|4\d:\d\d) left$/);

    await page.route('**/v1/**', (route) => route.abort('connectionreset'));
    await table.flip(0, 1, 2);
    await page.getByText('Reconnecting…').waitFor();
    await page.unrouteAll();
    await showing(page, 4);
    t.equal(await page.locator('.entry').count(), 5, 'no move is missed or repeated');
    t.equal(await page.getByText('Reconnecting…').count(), 0);

    await press(page, 'Previous move');
    await showing(page, 3);
    await table.resign(0);
    await page.getByText('3 / 5').waitFor();
    await press(page, 'Latest move');
    await showing(page, 5);
    t.match(await page.locator('#standing').innerText(), 'Finn wins');
  });
});

t.test('a game that cannot be shown says why', async (t) => {
  const hidden = await Table.create(api, unshuffled({ visibility: 'private' }));
  const cancelled = await Table.create(api, unshuffled({ seats: [{ name: 'Rey' }, { open: true }] }));
  await api.send('DELETE', cancelled.path, { token: cancelled.hostToken });
  const headings = {
    [`${api.url}/watch/nonsense`]: 'No such game, or a private one',
    [pageOf(hidden)]: 'No such game, or a private one',
    [pageOf(cancelled)]: 'Cancelled',
    [pageOf(hidden, '#token=wr✗ng')]: 'That token does not open this game',
  };
  await visit(t, browser, { expected: /status of 40[14]/ }, async (page) => {
    for (const [url, heading] of Object.entries(headings)) {
      await page.goto(url);
      t.equal(await page.locator('.notice h2').innerText(), heading);
    }
  });
});

t.test('names made of markup stay text, and nothing overflows a phone', async (t) => {
  const seats = [{ name: MARKUP }, { name: 'W'.repeat(64) }];
  const tiles = Array.from({ length: 100 }, (_, value) => ({
    name: `${MARKUP} ${value}`,
    faction: 'resistance',
    value,
  }));
  const matching = await Table.create(api, unshuffled({ seats, options: { tiles } }));
  await matching.flip(0, 1, 2);
  const cards = await Table.create(api, { ruleset: 'tcg', seats, rig: { seed: seedOf('phone') } });
  await cards.playOn(picker('phone'), 30);

  await visit(t, browser, PHONE, async (page) => {
    for (const table of [matching, cards]) {
      await page.goto(pageOf(table, `#${table.hostToken}`));
      await showing(page, table.game.version);
      t.ok((await page.locator('.nameplate bdi').allTextContents()).includes(MARKUP));
      t.match(await page.locator('#log').textContent(), MARKUP);
      t.equal(await page.locator('img[src="x"]').count(), 0);
      t.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    }
  });
});

t.test('events and actions of a later release are shown, and break nothing', async (t) => {
  const table = await Table.create(api, {
    ruleset: 'tcg',
    seats: REY_AND_FINN,
    options: { level: 'beginner' },
  });
  await visit(t, browser, DESKTOP, async (page) => {
    await page.route(/\/v1\/games\/[^/?]+(\/history.*|\?explain=true)$/, async (route) => {
      const json = await (await route.fetch()).json();
      json.legalActions?.push({ type: 'call-reserves', squad: 3 });
      json.moves?.[0].events.push({ type: 'storm-rose', text: 'A storm rises.' });
      await route.fulfill({ json });
    });
    await page.goto(pageOf(table, `#token=${table.hostToken}`));
    await showing(page, 0);
    t.match(await page.locator('#log').innerText(), 'A storm rises.');
    t.match(await page.locator('#panel').innerText(), 'Call reserves · squad 3');
  });
});

t.test('stored names turn no text on the page, and namesakes are told apart', async (t) => {
  const table = await tableWithOldNames(t);
  await visit(t, browser, DESKTOP, async (page) => {
    await page.goto(`${table.api.url}/watch/${table.id}`);
    await showing(page, table.game.version);
    t.notMatch(await page.content(), /[\u2028\u202e\u2067]/);
    t.same(await page.locator('.nameplate bdi').allTextContents(), [
      'Rey Finn wins.',
      'Seat 1',
      'Poe (seat 2)',
      'Poe (seat 3)',
    ]);
  });
});

t.test('the log tells the start of a turn under that turn’s heading', async (t) => {
  const table = await Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN, options: { level: 'beginner' } });
  while (table.game.turn === 1) await table.act({ type: 'pass' });
  const { version } = table.game;
  await table.act({ type: 'pass' });
  await visit(t, browser, DESKTOP, async (page) => {
    await page.goto(pageOf(table));
    await showing(page, version + 1);
    const turn = (name: string) => page.locator('#log section', { has: page.getByRole('heading', { name }) });
    t.match(await turn('Turn 1').locator('.lines span').last().innerText(), /^Turn 1 ends/);
    const start = turn('Turn 2').locator('.lines span').first();
    t.match(await start.innerText(), /^Turn 2 begins/);
    await start.click();
    await showing(page, version);
    await checkAccess(t, page);
  });
});
