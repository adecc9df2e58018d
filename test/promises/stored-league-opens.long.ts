import t from 'tap';
import { type Client, ok } from '../support/client.js';
import { newDatabase, withSql } from '../support/database.js';
import { serveOn } from '../support/server.js';
import { isVerified } from '../support/verified.js';
import { eagerPicker } from './eager-play.js';
import { answerTo, type League } from './record.js';
import { recordings } from './recordings.js';

/** Takes any seat that is reserved, and plays with whichever token has the turn. */
async function playToEnd(api: Client, path: string, tokens: string[]): Promise<void> {
  const pick = eagerPicker(path);
  for (const token of tokens) await api.post(`${path}/seats`, {}, { token });
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const token of tokens) {
      for (let game = ok(await api.get(path, { token })); game.legalActions.length > 0; hasMoved = true)
        game = ok(await api.post(`${path}/actions`, pick(game.legalActions), { token })).game;
    }
  }
}

for (const [release, { sql, answers, games, players }] of recordings<League>('league', '1.0.0')) {
  t.test(`the league of release ${release}`, async (t) => {
    const database = await newDatabase();
    await withSql(database, (run) => run(sql));
    const { api, stop } = await serveOn(database);
    t.teardown(() => stop().then(database.drop));

    for (const { request, answer } of answers) {
      const now = await answerTo(api, request);
      t.hasStrict(now, answer, request.path);
      // A later release may add fields, but not games or Moves.
      for (const list of ['games', 'moves'].filter((name) => name in answer.body))
        t.equal(now.body[list].length, answer.body[list].length, `${request.path} has no more ${list}`);
    }

    for (const { id, hostToken } of games) {
      const path = `/v1/games/${id}`;
      const { seats } = ok(await api.get(path, { token: hostToken ?? players[0] }));
      const tokens = seats[0].player ? players : [hostToken];
      await playToEnd(api, path, tokens);
      t.ok(await isVerified({ api, path }, tokens[0]), `${id} plays to its end, and verifies`);
    }
  });
}
