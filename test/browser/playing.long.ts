import t from 'tap';
import { checkAccess, DESKTOP, LAPTOP, PHONE, showing, startBrowser, visit } from '../support/browser.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table, unshuffled } from '../support/table.js';
import { card, cardTable, choice, inHand, isInSight, move, playUntil, sit, tile } from './seat.js';

const browser = await startBrowser(t);
const { api } = await startServer(t);

const REY_AND_BOT = [{ name: 'Rey' }, { bot: 'strong' }];

t.test('a person plays Battle Matching against a bot, by mouse and by keyboard', async (t) => {
  const rig = { shuffle: false, seed: seedOf('tiles') };
  const table = await Table.create(api, unshuffled({ seats: REY_AND_BOT, options: { pairs: 12 }, rig }));
  await visit(t, browser, DESKTOP, async (page) => {
    const urls = [];
    page.on('request', (request) => urls.push(request.url().split('#')[0]));
    await sit(page, table);
    t.same(await move(page, table, () => tile(page, 0).click()), { type: 'flip', position: 0 });
    await checkAccess(t, page);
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
    await checkAccess(t, page);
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

    await checkAccess(t, page);
    t.match(await play('Build Destroyer Droid Squad: +1 counter'), { type: 'build', counters: 1 });
    t.match(await page.locator('.side[data-seat="0"] .building').innerText(), '1 of 5 counters');
    t.equal(await choice(page, 'Build Destroyer Droid Squad: +1 counter').count(), 1, 'a copy in hand is told apart');
    t.same(await play('End build step'), { type: 'pass' });
  });
});

t.test('a move whose reply is lost is played once, and one that comes too late is refused', async (t) => {
  const table = await Table.create(api);
  await visit(t, browser, { ...DESKTOP, expected: /ERR_CONNECTION_RESET|status of 412/ }, async (page) => {
    // The page sends an action again only while its table does not show it.
    await page.route(/wait=/, () => {});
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
  const placed = ['ARC-170 Starfighter', 'R2-D2 (J)'];
  const light = [...placed, 'Vehicle Weapons Package', 'Kashyyyk System'];
  const table = await cardTable(api, { decks: [[], light], placed: [['Rickshaw'], placed] });
  await playUntil(table, ({ step }) => step === 'light-build');
  await table.act({ type: 'build', id: inHand(table, 'Vehicle Weapons Package'), counters: 2 });
  await table.act({ type: 'build', id: inHand(table, 'Kashyyyk System'), counters: 1 });

  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table, table.seatTokens[1]);
    const click = (name) => move(page, table, () => choice(page, name).click());
    t.match(await click('R2-D2 (J): Board ARC-170 Starfighter'), { type: 'board' });
    t.match(await click('Kashyyyk System: Complete in Space'), { type: 'play-card', to: 'space' });
    t.match(await click('Vehicle Weapons Package: Complete'), { type: 'play-card' });
    t.match(await click('Vehicle Weapons Package: Attach to ARC-170 Starfighter'), { type: 'attach' });

    const space = page.getByRole('region', { name: 'Space arena' });
    t.match(await space.locator('.crew .card').allInnerTexts(), [/^ARC-170/, /^R2-D2.*Pilot/s, /^Vehicle.*Equipment/s]);
    await space.getByRole('button', { name: 'Kashyyyk System, Location' }).click();
    t.match(await page.getByRole('region', { name: 'Details' }).innerText(), /Retaliate X After an attack on it/);
    await checkAccess(t, page);
  });
});

t.test('a person is told what a rescue chance is for, and saves a unit in it', async (t) => {
  const decks = [['Zam Wesell (B)'], ['Clone Warrior 5/373', "Luke's Vow"]];
  const table = await cardTable(api, { decks, placed: [decks[0], decks[1].slice(0, 1)] });
  await playUntil(table, ({ decision }) => decision.kind === 'rescue-chance', 'attack');

  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table, table.hostToken);
    t.match(await page.locator('#panel').innerText(), 'You may save the unit before it is discarded.');
    t.match(await move(page, table, () => choice(page, "Luke's Vow: Play").click()), { type: 'play-card' });
    t.match(await page.locator('.side[data-seat="1"]').innerText(), /1\s+discarded/);
  });
});

t.test('a contest is explained, bid for and won', async (t) => {
  const jabbas = [['Jabba the Hutt (C)'], ['Jabba the Hutt (C)']];
  const table = await cardTable(api, { decks: jabbas, placed: jabbas });
  await playUntil(table, ({ decision }) => decision.kind === 'bid', 'choose');
  await visit(t, browser, PHONE, async (page) => {
    await sit(page, table, table.hostToken);
    const tap = (name) => move(page, table, () => choice(page, name).tap());
    t.match(await page.locator('#panel').innerText(), /Contest .*Dark wins a tie/);
    t.same(await tap('Bid 0 Force'), { type: 'bid', force: 0 });
    t.same(await tap('Bid 1 Force'), { type: 'bid', force: 1 });
    t.match(await page.locator('.stage').innerText(), 'Ahsoka bids 1 for Jabba the Hutt (C): with its cost, 6.');
    await checkAccess(t, page);
    while (table.game.state.contest) await tap('Stand');
    t.match(await page.locator('#log').innerText(), 'Ahsoka wins the contest, at 6 against 5');
  });
});

t.test('Hidden Cost is priced, and a face-down card tells the opponent nothing of its cost', async (t) => {
  const options = { allowUnenforced: true };
  const dark = ["Jabba's Spies", 'Destroyer Droid Team'];
  const table = await cardTable(api, { decks: [dark, []], placed: [['Rickshaw'], ['Rickshaw']], options });
  await table.act({ type: 'build', id: inHand(table, "Jabba's Spies"), counters: 3 });
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table);
    t.match(await choice(page, "Jabba's Spies: Deploy").first().innerText(), /3 Force$/);
    t.match(await card(page, inHand(table, 'Destroyer Droid Team')).innerText(), 'Not fully enforced');
    t.match(await page.getByRole('group', { name: 'Destroyer Droid Team' }).innerText(), 'This part does nothing');
    t.equal(await page.locator('.building .meter .on').count(), 3);

    await page.goto(`${api.url}/watch/${table.id}`);
    t.match(await page.locator('.building').innerText(), '3 counters');
    t.equal(await page.locator('.building .meter').count(), 0);
  });
});

t.test(
  'a card in the deck can be read, an ability in the discard pile is named, and an answer is priced',
  async (t) => {
    const placed = ['Princess Leia (E)', 'Yoda (G)'];
    const table = await cardTable(api, {
      decks: [[], [...placed, 'Future Sight', ...Array(12).fill('Rickshaw'), 'Yoda (C)']],
      placed: [['Rickshaw'], placed],
    });
    await playUntil(table, ({ step }) => step === 'light-build');
    await table.act({ type: 'build', id: inHand(table, 'Future Sight'), counters: 1 });
    await visit(t, browser, DESKTOP, async (page) => {
      await sit(page, table, table.seatTokens[1]);
      await move(page, table, () => choice(page, /^Princess Leia/).click());
      await page.getByRole('checkbox', { name: 'Yoda (C)' }).click();
      t.match(await page.locator('#panel .details').innerText(), /Jedi Master · cost \d/);
      await move(page, table, () => choice(page, 'Confirm').click());
      t.match(await choice(page, /^Princess Leia/).innerText(), /^Use Princess Leia \(E\): \w+/);
      await move(page, table, () => choice(page, 'Future Sight: Complete').click());
      await page.getByRole('checkbox', { name: '2' }).click();
      t.match(await choice(page, 'Confirm').innerText(), /2 Force$/);
    });
  },
);

t.test('a Retaliate’s dice reach the tray, and a pass can stand for the turn', async (t) => {
  const units = [['Yinchorri Fighter'], ['N-1 Starfighter']];
  const table = await cardTable(api, { decks: units, placed: units });
  await playUntil(table, ({ decision }) => decision.kind === 'attack-chance', 'attack');
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table, table.hostToken);
    const click = (name) => move(page, table, () => choice(page, name).click());
    await click(/Retaliate/);
    t.match(await page.locator('.dice').allInnerTexts(), ['2 hits', 'Yinchorri Fighter: 2 hits']);
  });

  const other = await cardTable(api, { decks: units, placed: units });
  await playUntil(other, ({ decision }) => decision.kind === 'attack-chance', 'attack');
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, other);
    const click = (name) => move(page, other, () => choice(page, name).click());
    t.same(await click('Stop auto-pass'), { type: 'auto-pass', on: false });
    await choice(page, 'Start auto-pass').waitFor();
    t.same(await click('Pass for this turn'), { type: 'pass', until: 'turn-end' });
  });
});

t.test('a takeback is asked for and granted, and a draw is declined', async (t) => {
  const table = await cardTable(api, { decks: [[], []], placed: [['Rickshaw'], ['Rickshaw']] });
  await table.act({ type: 'build', id: inHand(table, 'Rickshaw'), counters: 1 });
  await visit(t, browser, DESKTOP, async (page) => {
    await sit(page, table, table.hostToken);
    const click = (name) => move(page, table, () => choice(page, name).click());
    t.equal(await page.locator('.building').count(), 1);
    t.same(await click('Take back'), { type: 'offer', what: 'takeback' });
    t.same(await click('Accept'), { type: 'accept' });
    t.equal(await page.locator('.building').count(), 0);
    await table.act({ type: 'offer', what: 'draw' }, {}, '?seat=1');
    await page.getByRole('heading', { name: 'Ahsoka offers a draw.' }).waitFor();
    await page.getByRole('button', { name: 'Previous move' }).click();
    await showing(page, table.game.version - 1);
    t.ok(await choice(page, 'Accept').isDisabled(), 'an answer to an earlier table would be refused');
    await choice(page, 'Back to the game').click();
    t.same(await click('Decline'), { type: 'decline' });
  });
});

t.test('a player’s hand, Force and first action are within reach on a laptop and a phone', async (t) => {
  const seats = [{ bot: 'strong' }, { name: 'Rey', autoPass: true }];
  const table = await Table.create(api, { ruleset: 'tcg', seats, rig: { seed: seedOf('reach') } });
  const isAsked = ({ legalActions }) => legalActions.length > 0;
  await table.until(isAsked);
  await visit(t, browser, PHONE, async (page) => {
    await sit(page, table, table.hostToken);
    t.ok(table.game.prompt);
    t.ok((await page.locator('.scroller').boundingBox()).height > PHONE.viewport.height * 0.45);
    t.ok(await isInSight(page.locator('#panel').getByText('Force').first()));
  });

  while (table.game.state.step !== 'light-build') {
    const { legalActions } = table.game;
    await table.act(legalActions.find(({ type }) => type === 'play-unit') ?? legalActions.at(-1));
    await table.until(isAsked);
  }
  await visit(t, browser, LAPTOP, async (page) => {
    await page.goto(`${api.url}/watch/${table.id}#token=${table.hostToken}`);
    await showing(page, table.game.version);
    t.ok(await isInSight(page.getByRole('group', { name: 'Hand' }).getByRole('button').first()));
    t.ok(await isInSight(page.locator('.side[data-seat="0"] .nameplate')));
    for (let tabs = 0; tabs < 3; tabs++) await page.keyboard.press('Tab');
    t.equal(await page.locator('#panel .choice:focus').count(), 1);
  });
});
