import pg from 'pg';
import { range, sum } from '../src/engine/lists.js';
import { query } from '../test/support/database.js';
import { cpuMicroseconds, median, printTable } from './figures.js';
import { HolorefPlayer, MATCHING } from './player.js';
import { inParallel, type Stage } from './stage.js';

/* What Postgres alone can do: writers call `append_moves` as processes do, with copies of a real move. */

const WRITERS = 8;
const BATCH = 32;
const SECONDS = 3;
/** Stands in for a standby's round trip, or a slow disk. It is spent before the commit, with the same locks held. */
const COMMIT_WAITS_MS = [0, 2];
const FINISHING_SHARES = [0, 0.25, 1];

interface Writer {
  client: pg.Client;
  /** The batch's JSON, cut where each row's version goes. */
  pieces: string[];
  version: number;
}

export async function printAppends(stage: Stage): Promise<void> {
  const writers = await newWriters(stage);
  const rows: number[][] = [];
  for (const wait of COMMIT_WAITS_MS) {
    for (const share of FINISHING_SHARES) {
      const rounds: number[][] = [];
      for (const _ of range(3)) rounds.push(await round(stage, writers, wait, share));
      rows.push([wait, share, ...[0, 1].map((figure) => median(rounds.map((each) => each[figure])))]);
    }
  }
  await Promise.all(writers.map(({ client }) => client.end()));
  printTable(['wait at commit, ms', 'share of batches that finish a game', 'moves/s', 'Postgres µs a move'], rows);
}

async function newWriters(stage: Stage): Promise<Writer[]> {
  const url = await stage.newDatabase();
  const server = await stage.serve(url);
  await inParallel(server, range(WRITERS * BATCH), async (_, connection) => {
    const player = await HolorefPlayer.create(connection, MATCHING);
    await player.move();
    await player.move();
  });
  await server.kill();
  const moves = await query(
    url,
    `SELECT id, 'VERSION' AS version, moves.turn, seat, moves.format, revision, false AS snapshot, 'VERSION' AS retry_key, request,
      action::json, events::json, change::json, games.turn AS next_turn, waiting_for, stamp
    FROM games JOIN moves ON game_id = id AND moves.version = 2`,
  );
  return Promise.all(
    range(WRITERS).map(async (writer) => {
      const client = new pg.Client(url);
      await client.connect();
      const own = moves.slice(writer * BATCH, (writer + 1) * BATCH);
      return { client, pieces: JSON.stringify(own).split('"VERSION"'), version: 2 };
    }),
  );
}

async function round({ postgres }: Stage, writers: Writer[], waitMs: number, share: number): Promise<number[]> {
  const [start, cpu] = [performance.now(), cpuMicroseconds(postgres.pids)];
  const counts = await Promise.all(
    writers.map(async (writer) => {
      let moves = 0;
      for (; performance.now() < start + SECONDS * 1000; moves += BATCH) {
        const { rows } = await writer.client.query(
          'SELECT moves, pg_sleep($3) FROM (SELECT count(*)::int AS moves FROM append_moves($1, $2)) AS appended',
          [writer.pieces.join(String(++writer.version)), Math.random() < share ? 1 : 0, waitMs / 1000],
        );
        if (rows[0].moves !== BATCH) throw new Error(`Only ${rows[0].moves} moves of a batch went in.`);
      }
      return moves;
    }),
  );
  const moves = sum(counts);
  return [moves / ((performance.now() - start) / 1000), (cpuMicroseconds(postgres.pids) - cpu) / moves];
}
