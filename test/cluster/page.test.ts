import t from 'tap';
import { sit, tile } from '../browser/seat.js';
import { DESKTOP, showing, startBrowser, visit } from '../support/browser.js';
import { needsPostgres, startCluster } from '../support/cluster.js';
import { query } from '../support/database.js';
import { Table, unshuffled } from '../support/table.js';

needsPostgres(t);
const browser = await startBrowser(t);
const { postgres, servers, apis } = await startCluster(t);
const [one, two] = apis;

t.test('two people play a whole game, each through a process of their own', async (t) => {
  const table = await Table.create(one, unshuffled({ options: { pairs: 2 } }));
  await visit(t, browser, DESKTOP, (rey) =>
    visit(t, browser, DESKTOP, async (finn) => {
      await sit(rey, table);
      await sit(finn, table.via(two), table.seatTokens[1]);
      for (const position of [0, 2]) await tile(rey, position).click();
      for (const position of [0, 1, 2, 3]) await tile(finn, position).click();
      for (const page of [rey, finn]) {
        await showing(page, 6);
        t.match(await page.locator('#standing').innerText(), 'Finn wins');
      }
    }),
  );
});

t.test('after a restart in a timed game where nobody moves, the page shows the time given back', async (t) => {
  const table = await Table.create(one, unshuffled({ secondsPerMove: 3000 }));
  // As if the player had thought for 40 of their 50 minutes.
  await query(postgres.url, `UPDATE games SET deadline = deadline - interval '40 min' WHERE id = $1`, [table.id]);
  await visit(t, browser, { ...DESKTOP, expected: /net::ERR_/ }, async (page) => {
    await sit(page, table);
    t.match(await page.getByRole('timer').innerText(), /\s(10|\d):\d\d left$/);
    await Promise.all(servers.map((server) => server.kill()));
    await page.getByText('Reconnecting…').waitFor();
    // As if they had been down for half an hour.
    await query(postgres.url, `UPDATE marks SET at = at - interval '30 min' WHERE name = 'heartbeat'`);
    const answered = page.waitForResponse(/\/v1\//);
    await servers[0].restart();
    t.notMatch((await answered).url(), 'wait=', 'the first request does not wait for a move');
    await page
      .getByRole('timer')
      .getByText(/^[34]\d:\d\d left$/)
      .waitFor();
    t.equal(await page.getByText('Reconnecting…').count(), 0);
    await tile(page, 0).click();
    await showing(page, 1);
  });
});
