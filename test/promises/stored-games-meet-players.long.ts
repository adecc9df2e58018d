import { readFileSync } from 'node:fs';
import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { ok } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { holoref } from '../support/process.js';
import { serveOn } from '../support/server.js';
import { Table } from '../support/table.js';
import { RELEASES } from './recordings.js';

/* Release 1.0.0 had no players, tags or removal. What it stored must work with them. */

const read = (name) => readFileSync(`${RELEASES}/1.0.0/${name}`, 'utf8');
const { games } = JSON.parse(read('expected.json'));
const database = await newDatabase();
await withSql(database, (sql) => sql(read('database.sql')));
const { api, stop } = await serveOn(database);
t.teardown(() => stop().then(database.drop));

const verify = verifier(RULESETS);
const withStatus = (status) => games.filter(({ record }) => record.game.status === status);
const exported = async () => (await api.get('/v1/exports')).text.split('\n').slice(0, -1);

t.test('its games are listed, with the defaults of what came later', async (t) => {
  const listed = ok(await api.get('/v1/games')).games;
  t.equal(listed.length, games.filter(({ record }) => record.game.visibility === 'public').length);
  for (const { tags, host, secondsToStart, adjudicated, onTimeOut, offer, seats } of listed)
    t.strictSame(
      [tags, host, secondsToStart, adjudicated, onTimeOut, offer, seats[0].player],
      [[], null, null, false, 'forfeit', null, null],
    );
});

t.test('its finished games are in the bulk export', async (t) => {
  t.strictSame(
    (await exported()).map((line) => JSON.parse(line).id).sort(),
    withStatus('finished')
      .map(({ created }) => created.game.id)
      .sort(),
  );
});

t.test('a player takes an open seat of one, and finds it among their games', async (t) => {
  const { token } = ok(await api.post('/v1/players', { name: 'Yoda' }));
  const table = new Table(api, withStatus('waiting')[0].created);
  ok(await api.post(`${table.path}/seats`, { inviteCode: table.inviteCode }, { token }));
  t.hasStrict(ok(await api.get('/v1/players/me/games', { token })).games, [{ id: table.id, status: 'active' }]);
});

t.test('a name is removed from them, and their tokens, keys and exports still work', async (t) => {
  t.equal((await holoref(['remove', 'player', 'Finn'], database.env)).code, 0);
  for (const { created, retry } of withStatus('active')) {
    const table = new Table(api, created);
    t.equal((await table.try(retry.action, retry.sent)).headers['idempotent-replayed'], 'true');
    await table.act({ type: 'resign' }, { token: table.seatTokens[0] });
  }
  const lines = await exported();
  t.equal(lines.length, withStatus('active').length + withStatus('finished').length);
  for (const line of lines) {
    t.match(verify(line), { isSound: true });
    // Battle Matching has a tile of that name.
    t.notMatch(JSON.stringify([JSON.parse(line).seats, JSON.parse(line).moves[0].events[0]]), 'Finn');
  }
});
