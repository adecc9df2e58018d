import { invalid, type Refusal } from '../../engine/refusal.js';
import type { GameFilter, Lists, PageEnd } from '../../store/lists.js';
import type { Time } from '../../store/records.js';
import { type GameSummary, summaryOf } from '../views/views.js';

export interface ListQuery extends GameFilter {
  limit: number;
  cursor?: string;
  finishedAfter?: Time;
}

export interface GameList {
  games: GameSummary[];
  next: string | null;
}

interface Cursor extends PageEnd {
  order: 'created' | 'finished';
}

const CURSOR = /^(created|finished) (\d{1,13}) ([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

/** A page of games: the newest first, or the results feed. */
export async function listGames(rows: Lists, query: ListQuery): Promise<GameList | Refusal> {
  const { limit, cursor: text, finishedAfter, ...filter } = query;
  const cursor = text === undefined ? null : readCursor(text);
  if (cursor === undefined || (cursor?.order === 'created' && finishedAfter !== undefined)) {
    return invalid('/cursor', 'The cursor is not one of this list’s. Pass `next` from its previous page, unchanged.');
  }
  const since = cursor?.order === 'finished' ? cursor.time : finishedAfter;
  const { records, hasMore } = await (since === undefined
    ? rows.newestFirst(filter, limit, cursor)
    : rows.finishedAfter(filter, limit, since));

  const last = hasMore ? records.at(-1) : undefined;
  const place = last && (since === undefined ? `created ${last.createdAt}` : `finished ${last.finishedAt}`);
  return {
    games: records.map(summaryOf),
    next: last ? Buffer.from(`${place} ${last.id}`).toString('base64url') : null,
  };
}

function readCursor(text: string): Cursor | undefined {
  const bytes = Buffer.from(text, 'base64url');
  const [, order, time, id] = CURSOR.exec(bytes.toString()) ?? [];
  if (!id || bytes.toString('base64url') !== text) return undefined;
  return { order: order as Cursor['order'], time: Number(time), id };
}
