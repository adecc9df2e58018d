import { ok } from '../support/client.js';
import { tsv } from '../tcg/sets/fixtures.js';

export const ALL = ['aotc', 'sr', 'anh', 'boy', 'jg', 'esb', 'ras', 'pm', 'rotj', 'rots'];

export const deckOf = (...names) => [...names.map((card) => ({ card, count: 1 })), { card: 'Rickshaw', count: 12 }];
export const seated = (...names) => ({ name: 'Player', deck: deckOf(...names), autoPass: true });
export const create = (api, seats, options = {}, more = {}) =>
  api.post('/v1/games', { ruleset: 'tcg', seats, options: { format: 'open', ...options }, ...more });
export const upload = async (api, rows): Promise<any> =>
  ok(
    await api.send('POST', '/v1/card-sets', {
      raw: tsv(rows),
      headers: { 'content-type': 'text/tab-separated-values' },
    }),
  );
