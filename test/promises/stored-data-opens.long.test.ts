import { readdirSync, readFileSync } from 'node:fs';
import t, { type Test } from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { POSTGRES_MAJOR } from '../../src/store/embedded.js';
import { verifier } from '../../src/verify.js';
import { type Client, ok } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { serveOn } from '../support/server.js';
import { sampled } from '../support/size.js';
import { Table } from '../support/table.js';
import { playEagerly } from './eager-play.js';
import { recordOf } from './record.js';
import { RELEASES, recordings } from './recordings.js';

const verify = verifier(RULESETS);

/** The set file's own card, whose id a built-in set also has a claim to. */
const GRAVEL_HAULER = { card: 'rots-1', name: 'Gravel Hauler', cost: 2, speed: 30, power: 3, health: 5 };

async function open(t: Test, { sql, embeddedPostgres, cardSet }): Promise<Client> {
  t.equal(POSTGRES_MAJOR, embeddedPostgres, 'its embedded folders open with this PGlite');
  const database = await newDatabase();
  await withSql(database, (run) => run(sql));
  const { api, stop } = await serveOn(database);
  t.teardown(() => stop().then(database.drop));
  t.hasStrict(
    ok(await api.get(`/v1/card-sets/${cardSet.id}`)).cards.map(({ id }) => id),
    cardSet.cards,
  );
  return api;
}

function showsImportedCard(t: Test, { state }, message: string): void {
  const cards = state.sides.flatMap(({ hand, units }) => [...units, ...(hand ?? [])]);
  t.hasStrict(
    cards.find(({ card }) => card === 'rots-1'),
    GRAVEL_HAULER,
    message,
  );
}

async function opensAndPlaysOn(t: Test, api: Client, { label, created, record, retry }): Promise<void> {
  const table = new Table(api, created);
  const token = table.hostToken;
  const now = await recordOf(table);
  t.hasStrict(now, record, 'reads as it did, apart from what later releases add');
  t.equal(now.history.length, record.history.length);
  if (retry)
    t.hasStrict(await table.try(retry.action, retry.sent), {
      body: { move: { version: retry.version } },
      headers: { 'idempotent-replayed': 'true' },
    });

  const guest =
    record.game.status === 'waiting' ? ok(await table.join({ name: 'Guest', inviteCode: table.inviteCode })) : null;
  if (guest) t.equal(guest.game.status, 'active');
  if (label.includes('rots-1')) showsImportedCard(t, await table.view(token), 'keeps its imported card');

  await playEagerly(table, label, guest?.token);
  const exported = await api.get(`${table.path}/export`, { token });
  t.equal(ok(exported).version, table.game.version, 'plays on to its end');
  const { isSound, report } = verify(Buffer.from(exported.text));
  t.ok(isSound, 'and its export verifies', { report });
  const matchReport = ok(await api.get(`${table.path}/report`, { token }));
  t.match(matchReport, /\nResult\n/, 'and it has a match report');
  t.notMatch(matchReport, /undefined|NaN|\[object/);
}

for (const release of readdirSync(RELEASES)) {
  const read = (name) => readFileSync(`${RELEASES}/${release}/${name}`, 'utf8');
  const recorded = { ...JSON.parse(read('expected.json')), sql: read('database.sql') };

  t.test(`the database of release ${release}`, async (t) => {
    const api = await open(t, recorded);
    for (const game of sampled(recorded.games, 8)) t.test(game.label, (t) => opensAndPlaysOn(t, api, game));
  });
}

for (const [release, recorded] of recordings('card-database')) {
  t.test(`the card games of release ${release}`, async (t) => {
    const api = await open(t, recorded);
    for (const game of sampled(recorded.games, 8)) t.test(game.label, (t) => opensAndPlaysOn(t, api, game));

    t.test('a new game with its card set', async (t) => {
      const seats = ['Rey', 'Finn'].map((name) => ({ name, deck: [{ card: 'rots-1', count: 9 }] }));
      const options = { format: 'open', cardSets: [recorded.cardSet.id] };
      const table = await Table.create(api, { ruleset: 'tcg', seats, options });
      showsImportedCard(t, table.game, 'gets the imported card');
    });
  });
}
