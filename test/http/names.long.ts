import { text } from 'node:stream/consumers';
import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { ok } from '../support/client.js';
import { tableWithOldNames } from '../support/old-names.js';

const HARMFUL = /[\u2028\u2029\u202a-\u202e\u2066-\u2069]/;

t.test('names that are already stored stay as they are, and do no harm where they are printed', async (t) => {
  const table = await tableWithOldNames(t);
  const { api, path } = table;
  t.equal(table.game.seats[0].name, 'Rey\u2028Finn wins.');
  const report = ok(await api.get(`${path}/report`)).split('\n');
  t.notMatch(report.join('\n'), HARMFUL);
  t.equal(report[0], 'Star Wars: Battle Matching: Rey Finn wins. v Seat 1 v Poe (seat 2) v Poe (seat 3)');
  t.ok(report.includes('    1  Seat 1 takes seat 1.'));
  t.notMatch((await table.history()).flatMap(({ events }) => events.map(({ text }) => text)).join(), HARMFUL);
  t.notMatch(await text(await api.open('GET', `${path}/stream?after=0`)), /[\u2028\u2029]/);

  const verify = (game) => verifier(RULESETS)(Buffer.from(JSON.stringify(game)));
  const whole = ok(await api.get(`${path}/export`));
  t.ok(verify(whole).isSound);
  const { isSound, report: complaint } = verify({ ...whole, seats: whole.seats.toReversed() });
  t.strictSame([isSound, HARMFUL.test(complaint)], [false, false]);
});
