import type { Client } from '../support/client.js';
import type { Table } from '../support/table.js';

/** Wording may improve from release to release, and downtime moves a deadline. */
const PASSING = new Set(['text', 'label', 'deadline']);

function factsOf(value: unknown): any {
  return JSON.parse(JSON.stringify(value, (key, inner) => (PASSING.has(key) ? undefined : inner)));
}

/** What a game's host can read of it. */
export async function recordOf(table: Table): Promise<any> {
  const game = await table.view(table.hostToken);
  const halfway = await table.view(table.hostToken, `?at=${Math.floor(game.version / 2)}`);
  return factsOf({ game, halfway, history: await table.history(table.hostToken) });
}

/** A GET, or with a body a POST that stores nothing new. */
export interface Request {
  path: string;
  token?: string;
  body?: object;
  key?: string;
}

export interface League {
  sql: string;
  answers: { request: Request; answer: any }[];
  games: { id: string; hostToken?: string }[];
  /** The tokens of those who play. */
  players: string[];
}

/** Of a refusal, only the code is promised. */
export async function answerTo(api: Client, { path, token, body, key }: Request): Promise<any> {
  const sent = { token, headers: key ? { 'idempotency-key': key } : {} };
  const reply = await (body ? api.post(path, body, sent) : api.get(path, sent));
  return { status: reply.status, body: reply.status < 400 ? factsOf(reply.body) : { code: reply.body.code } };
}
