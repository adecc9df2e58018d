import t from 'tap';
import { ok, type Reply } from '../support/client.js';
import { startServer } from '../support/server.js';
import { HOME } from '../tcg/sets/fixtures.js';

/* One server, with one imported set, for all the catalogue's tests. */

export const KEY = { 'x-api-key': 'let-me-create' };
export const TSV = 'text/tab-separated-values';
export const NO_SET = '0'.repeat(32);

export const { api } = await startServer(t, { env: { API_KEYS: KEY['x-api-key'] } });

export const send = (path: string, type: string, raw: string | Buffer): Promise<Reply> =>
  api.send('POST', path, { raw, headers: { ...KEY, 'content-type': type } });
export const upload = (file: string | Buffer, type = TSV): Promise<Reply> => send('/v1/card-sets', type, file);
export const names = async (query: string): Promise<string[]> =>
  ok(await api.get(`/v1/cards?${query}`)).cards.map(({ name }) => name);

export const home = ok(await upload(HOME));
