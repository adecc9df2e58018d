import t from 'tap';
import { ok } from '../support/client.js';
import { startServer } from '../support/server.js';
import { recordings } from './recordings.js';

const { api } = await startServer(t);

const send = async (path, type, raw) => ok(await api.send('POST', path, { raw, headers: { 'content-type': type } }));

for (const [release, { sets, lists }] of recordings('deck-lists')) {
  t.test(`the lists that release ${release} resolved mean the same cards`, async (t) => {
    for (const { id, file } of sets)
      t.equal((await send('/v1/card-sets', 'text/tab-separated-values', file)).id, id, 'a set file keeps its id');
    for (const { label, query, type, raw, deck } of lists)
      t.hasStrict((await send(`/v1/deck-checks${query}`, type, raw)).deck, deck, label);
  });
}
