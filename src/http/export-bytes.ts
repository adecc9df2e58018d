import { setImmediate as nextRound } from 'node:timers/promises';
import { memoized } from '../engine/memo.js';
import type { GameExport } from '../referee/exports/export.js';
import { jsonLine } from './json-line.js';

const MOVES_A_ROUND = 200;

/** An export as JSON, made once for all who share it. Other requests are served between the parts of a long one. */
export const exportBytes = memoized(bytesOf);

async function bytesOf({ moves, ...rest }: GameExport): Promise<Buffer> {
  const parts = [Buffer.from(`${jsonLine(rest).slice(0, -1)},"moves":[`)];
  for (let from = 0; from < moves.length; from += MOVES_A_ROUND) {
    if (from > 0) await nextRound();
    const items = jsonLine(moves.slice(from, from + MOVES_A_ROUND)).slice(1, -1);
    parts.push(Buffer.from(from > 0 ? `,${items}` : items));
  }
  return Buffer.concat([...parts, Buffer.from(']}')]);
}
