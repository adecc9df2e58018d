import type { Locator, Page } from 'playwright-core';
import t from 'tap';
import { STANDARD_PAIRS } from '../../src/matching/pairs.js';
import { checkAccess, DESKTOP, PHONE, showing, startBrowser, visit } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';
import { card, cardTable, choice, isInSight, move, playUntil, sit, slowDown, stopTime, tile } from './seat.js';

/* The ways in which a page could lose someone a game. */

const browser = await startBrowser(t);
const { api } = await startServer(t);

const actionsOf = async (table: Table): Promise<any[]> => (await table.history()).slice(1).map(({ action }) => action);

/** Clicks, lets the page answer, and clicks the same spot again. */
async function clickTwice(page: Page, target: Locator, clickCount: number, between: () => Promise<void>) {
  await target.click();
  await between();
  await page.mouse.down({ clickCount });
  await page.mouse.up({ clickCount });
}

t.test('a silent network is announced within ten seconds', async (t) => {
  const table = await Table.create(api);
  await visit(t, browser, DESKTOP, async (page) => {
    await stopTime(page);
    const polled = page.waitForRequest(/wait=/);
    await page.route(/wait=/, () => {});
    await sit(page, table);
    await polled;
    await page.route('**/v1/**', () => {});
    await page.clock.runFor(10_000);
    t.equal(await page.getByRole('status').innerText(), 'Reconnecting…');
  });
});

t.test('a clock that reads 0:00 is checked again at once, since time may have been given back', async (t) => {
  const table = await Table.create(api, unshuffled({ secondsPerMove: 3000 }));
  await visit(t, browser, DESKTOP, async (page) => {
    // The first read after an outage can come before the deadline is extended.
    const stale = { ...table.game, deadline: new Date(Date.now() - 2000).toISOString() };
    await page.route(/games\/[^/]+$/, (route) => route.fulfill({ json: stale }), { times: 1 });
    const waits = [];
    page.on('request', (request) => waits.push(...new URL(request.url()).searchParams.getAll('wait')));
    await sit(page, table);
    await eventually('two polls', () => waits.length >= 2);
    t.strictSame(waits.slice(0, 2), ['1', '5']);
    t.match(await page.getByRole('timer').innerText(), /49:\d\d left$/);
  });
});

t.test('a player may skip the last moves of a game that has ended', async (t) => {
  const table = await Table.create(api);
  await table.flip(0, 2);
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table);
    await slowDown(page);
    await table.flip(0, 1, 2, 3);
    await table.resign(1);
    await page.getByText(/^finished$/i).waitFor();
    await choice(page, 'Skip').click();
    await showing(page, table.game.version);
    t.match(await page.locator('#panel h2').innerText(), /^Rey wins/);
  });
});

t.test('a move that is never answered leaves no warning once the table shows it', async (t) => {
  const table = await Table.create(api);
  await visit(t, browser, { ...DESKTOP, expected: /ERR_CONNECTION_RESET/ }, async (page) => {
    await sit(page, table);
    await page.route('**/actions*', (route) => route.fetch().then(() => route.abort('connectionreset')));
    const reread = page.waitForResponse((reply) => /games\/[^/]+$/.test(reply.url()) && !/wait=/.test(reply.url()));
    await tile(page, 0).click();
    await showing(page, 1);
    await reread;
    await page.unrouteAll({ behavior: 'wait' });
    t.equal(await page.locator('#refusal').innerText(), '');
    await tile(page, 1).click();
    await showing(page, 2);
  });
});

t.test('neither bots’ moves nor a pause hold back a timed player, whose clock stays in sight', async (t) => {
  const seats = [{ name: 'Rey' }, ...Array(3).fill({ bot: 'random' })];
  const rig = { shuffle: false, seed: seedOf('bots') };
  const table = await Table.create(api, unshuffled({ seats, options: { pairs: 36 }, secondsPerMove: 3000, rig }));
  await visit(t, browser, PHONE, async (page) => {
    await sit(page, table);
    await slowDown(page);
    for (const isPaused of [false, true]) {
      if (isPaused) await page.getByRole('button', { name: 'Pause' }).tap();
      const [first, , second] = table.game.legalActions;
      await table.flip(first.position, second.position);
      await table.until(({ legalActions }) => legalActions.length > 0);
      await showing(page, table.game.version);
      t.equal(await tile(page, table.game.legalActions[0].position).getAttribute('aria-disabled'), 'false');
    }
    t.ok(await page.locator('.glimpse').count(), 'the tiles that the bots turned are shown all the same');
    await page.locator('#log').scrollIntoViewIfNeeded();
    t.match(await page.getByRole('timer').innerText(), /^Rey \(you\):\s+\d\d:\d\d left$/);
    t.ok(await isInSight(page.getByRole('timer')));
  });
});

t.test('a double click makes one move, whether or not the browser counts its clicks', async (t) => {
  const table = await Table.create(api);
  await table.flip(0);
  await visit(t, browser, DESKTOP, async (page) => {
    await stopTime(page);
    await sit(page, table, table.hostToken);
    await clickTwice(page, tile(page, 2), 1, () => showing(page, 2));
    await tile(page, 4).click();
    await showing(page, 3);
    await clickTwice(page, tile(page, 6), 2, () => showing(page, 4).then(() => page.clock.runFor(1000)));
    await tile(page, 1).click();
    await showing(page, 5);
    t.same(
      (await actionsOf(table)).map(({ position }) => position),
      [0, 2, 4, 6, 1],
    );
  });
});

t.test('clicking a card never plays it, and a double click retreats one unit', async (t) => {
  const squads = Array(3).fill('Battle Droid Squad');
  const table = await cardTable(api, { decks: [squads, []], placed: [squads, ['Rickshaw']] });
  await playUntil(table, ({ step }) => step === 'dark-retreat');
  const { version, state } = table.game;
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table);
    const [first, second] = state.sides[0].units;
    for (let clicks = 0; clicks < 2; clicks++) await card(page, second.id).click();
    await clickTwice(page, choice(page, /Retreat$/).first(), 2, () => showing(page, version + 1));
    await choice(page, 'End retreat step').click();
    await showing(page, version + 2);
    t.same((await actionsOf(table)).slice(version), [{ type: 'retreat', id: first.id }, { type: 'pass' }]);
  });
});

t.test('stray keys and clicks do not pause a player’s game, and others’ moves do not stop a resignation', async (t) => {
  const table = await Table.create(api, unshuffled({ seats: [...REY_AND_FINN, { name: 'Poe' }] }));
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table);
    await slowDown(page);
    await tile(page, 0).click();
    await showing(page, 1);
    await page.locator('.entry').first().hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await table.flip(2, 4, 6);
    await page.getByText('2 / 4').waitFor();
    await page.keyboard.press('ArrowLeft');
    await tile(page, 1).press('ArrowLeft');
    await page.locator('#panel').press('Space');
    t.equal(await page.locator('#play').getAttribute('aria-label'), 'Pause');
    t.equal(await page.locator('#position').innerText(), '2 / 4');

    await choice(page, 'Resign').click();
    await table.flip(0);
    await page.locator('#speed').selectOption('8');
    await showing(page, 5);
    await page.route('**/actions*', (route) => table.flip(1).then(() => route.continue()), { times: 1 });
    await choice(page, 'Yes, resign').click();
    t.ok(await table.until(({ seats }) => seats[0].status === 'resigned'));
  });
});

t.test('among many like units, an attacker and then a defender are picked on the table', async (t) => {
  const [droids, fighters] = [Array(4).fill('Droid Starfighter DFS-4CT'), Array(4).fill('N-1 Starfighter')];
  const table = await cardTable(api, { decks: [droids, fighters], placed: [droids, fighters] });
  await playUntil(table, ({ decision }) => decision.kind === 'unit-turn');
  const { you, state, legalActions } = table.game;
  const [attacker, defender] = [state.sides[you].units[2], state.sides[1 - you].units[1]];
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table, table.hostToken);
    t.equal(legalActions.filter(({ type }) => type === 'attack').length, 16);
    t.equal(await choice(page, /: Attack/).count(), 4, 'one button for each attacker');
    await card(page, attacker.id).click();
    t.equal(await page.locator('.card.target').count(), 4);
    await card(page, defender.id).click();
    t.match(await card(page, defender.id).innerText(), '#2');
    const attack = choice(page, /: Attack/);
    t.match(await attack.getAttribute('aria-label'), `${attacker.name} #3: Attack ${defender.name} #2`);
    t.same(await move(page, table, () => attack.click()), {
      type: 'attack',
      attacker: attacker.id,
      defender: defender.id,
    });
  });
});

t.test('a Deflect shows its price, and its targets of one name are told apart', async (t) => {
  const light = ['Dark Woman (A)', 'Kaminoan Guard'];
  const dark = ['Zam Wesell (B)', 'Kaminoan Guard'];
  const table = await cardTable(api, { decks: [dark, light], placed: [dark, light] });
  await playUntil(table, ({ decision }) => decision.kind === 'prevention-chance' && decision.seat === 1, 'attack');
  const guard = table.game.state.sides[0].units.find(({ name }) => name === 'Kaminoan Guard');
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table, table.hostToken);
    t.equal(
      await choice(page, /Deflect/)
        .locator('.price')
        .innerText(),
      '1 Force',
    );
    t.match(await page.locator('#panel .hint').allInnerTexts(), [/^Deflect X Stops up to X damage/]);
    await checkAccess(t, page);
    await move(page, table, () => choice(page, /Deflect/).click());
    const guards = page.getByRole('checkbox', { name: 'Kaminoan Guard' });
    t.match(await guards.allInnerTexts(), [/opponent/, /yours/]);
    await guards.first().hover();
    t.equal(await page.locator('.card.meant').getAttribute('data-key'), guard.id);
  });
});

t.test('no two pairs look alike on a small screen', async (t) => {
  const own = ['Clone 10', 'Clone 11'].map((name) => ({ name, faction: 'resistance', value: 5 }));
  const filler = STANDARD_PAIRS.slice(0, 30);
  const at = (name: string): number => 2 * STANDARD_PAIRS.findIndex((pair) => pair.name === name);
  const scenes = [
    { options: { pairs: 36 }, flips: [at('Stormtrooper'), at('Snowtrooper')], seen: ['Stor', 'Snow'] },
    { options: { tiles: [...own, ...filler] }, flips: [0, 2], seen: ['#1', '#2'] },
  ];
  await visit(t, browser, PHONE, async (page) => {
    for (const { options, flips, seen } of scenes) {
      const table = await Table.create(api, unshuffled({ options }));
      await table.flip(...flips);
      await sit(page, table);
      t.same(await page.locator('.missed .short:visible').allInnerTexts(), seen);
    }
  });
});
