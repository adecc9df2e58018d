import pg from 'pg';
import type { Testimony } from './testimony.js';

/*
 * Compares what clients were told with the log. It reads the tables by plain SQL, and shares no code with the server.
 * It holds one game at a time.
 */

export interface Findings {
  /** Confirmed to a client, but not so in the log. */
  lost: number;
  /** Moves of a client's seat beyond those that were confirmed, and games that no client was told of. */
  doubled: number;
  /** Versions missing from the log, or missed or repeated by a game's stream. */
  gaps: number;
  /** Games that never finished. */
  stuck: number;
  /** Turns, invitations and offers that a player's own stream did not tell of. */
  'missed turns': number;
  'second rematches': number;
  /** Counts in a player's records that differ from the results that clients were told. */
  'wrong records': number;
}

/** How much of each thing the log holds, to show that a check had something to check. */
export type Census = Record<(typeof COUNTED)[number], number>;

const COUNTED = [
  'confirmed moves',
  'of them in card games',
  'of them by registered players',
  'games',
  'followed games',
  'calls by a player’s stream',
  'results on record',
  'rematches',
  'forks',
  'offers',
  'takebacks',
  'agreed draws',
  'adjudications',
] as const;

export interface Profile {
  id: string;
  records: Record<string, Record<string, number>>;
}

interface Row {
  version: number;
  seat: number | null;
  action: { type: string };
  isTakeback: boolean;
}

export async function check(
  databaseUrl: string,
  testimonies: AsyncIterable<Testimony> | Iterable<Testimony>,
  profiles: Profile[],
  trouble: (what: string) => void = () => {},
): Promise<{ findings: Findings; census: Census }> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const findings: Findings = {
    lost: 0,
    doubled: 0,
    gaps: 0,
    stuck: 0,
    'missed turns': 0,
    'second rematches': 0,
    'wrong records': 0,
  };
  const census = Object.fromEntries(COUNTED.map((name) => [name, 0])) as Census;
  const results: Record<string, number> = {};

  for await (const testimony of testimonies) {
    const [game] = (await client.query('SELECT status, version FROM games WHERE id = $1', [testimony.id])).rows;
    const { rows } = await client.query<Row>(
      `SELECT version, seat, coalesce(action::json -> 'fact', action::json) AS action,
              strpos(events, '"action-taken-back"') > 0 AS "isTakeback"
       FROM moves WHERE game_id = $1 ORDER BY version`,
      [testimony.id],
    );
    const found = findingsIn(testimony, rows, game);
    if (Object.values(found).some((count) => count !== 0))
      trouble(`Game ${testimony.id}, ${game?.status} at version ${game?.version}, has ${JSON.stringify(found)}.`);
    add(findings, found);
    add(census, censusOf(testimony, rows));
    add(results, Object.fromEntries(resultsOf(testimony).map((result) => [result, 1])));
  }

  // Of the games between players, only a rematch has no host.
  const [stored] = (
    await client.query(`SELECT (SELECT count(*) FROM games)::int AS games,
      (SELECT count(*) FROM (SELECT FROM seats GROUP BY game_id HAVING NOT bool_or(is_host)) AS hostless)::int AS rematches`)
  ).rows;
  await client.end();
  findings.doubled += Math.max(0, stored.games - census.games);
  findings['second rematches'] = Math.max(findings['second rematches'], stored.rematches - census.rematches);
  const counts = profiles.flatMap(({ id, records }) =>
    Object.entries(records).flatMap(([ruleset, record]) =>
      Object.entries(record).map(([outcome, games]) => ({ result: `${id} ${ruleset} ${outcome}`, games })),
    ),
  );
  for (const { result, games } of counts.filter(({ result, games }) => games !== (results[result] ?? 0))) {
    findings['wrong records']++;
    trouble(`Player ${result} ${games} games by their record, and ${results[result] ?? 0} by what clients were told.`);
  }
  return { findings, census };
}

function findingsIn(testimony: Testimony, rows: Row[], game?: { status: string; version: number }): Partial<Findings> {
  const { seats, confirmed, streamed, rematches } = testimony;
  const log = new Map(rows.map(({ version, action }) => [version, JSON.stringify(action)]));
  const kept = new Set(
    confirmed
      .filter(({ version, action }) => log.get(version) === JSON.stringify(action))
      .map(({ version }) => version),
  );
  const byClients = rows.filter(({ seat }) => seat !== null && seats.includes(seat));
  // A repeated request for a rematch does not say which version took the seat. It must be taken once.
  const joins = byClients.filter(({ action }) => action.type === 'join');
  const unconfirmed = byClients.filter(({ version }) => !kept.has(version)).length;
  const last = game?.version ?? 0;
  return {
    lost: confirmed.length - kept.size,
    doubled: unconfirmed - new Set(joins.map(({ seat }) => seat)).size,
    gaps: breaksIn([...log.keys()], 0, last) + (streamed ? breaksIn(streamed, 1, last) : 0),
    stuck: game?.status === 'finished' ? 0 : 1,
    'missed turns': byClients.filter((row) => !wasCalledFor(row, testimony)).length,
    'second rematches': Math.max(0, new Set(rematches).size - 1),
  };
}

function wasCalledFor({ version, seat, action }: Row, { players, origin }: Testimony): boolean {
  const called = players[seat ?? -1]?.called;
  if (!called || action.type === 'offer') return true;
  if (action.type === 'join') return origin === 'rematch' || called.some((each) => each < version);
  return called.includes(version - 1);
}

/** How often a run of versions fails to go up by one, from the first to the last. */
function breaksIn(versions: number[], first: number, last: number): number {
  return [...versions, last + 1].filter((version, index) => version !== (versions[index - 1] ?? first - 1) + 1).length;
}

/** What the game adds to each player's records. */
function resultsOf({ ruleset, players, result }: Testimony): string[] {
  if (!result || result.reason === 'adjudicated') return [];
  const { winners } = result;
  return players.map(
    ({ id }, seat) => `${id} ${ruleset} ${winners.length === 0 ? 'drawn' : winners.includes(seat) ? 'won' : 'lost'}`,
  );
}

function censusOf(testimony: Testimony, rows: Row[]): Census {
  const { ruleset, confirmed, streamed, players, origin, result } = testimony;
  return {
    'confirmed moves': confirmed.length,
    'of them in card games': ruleset === 'tcg' ? confirmed.length : 0,
    'of them by registered players': players.length > 0 ? confirmed.length : 0,
    games: 1,
    'followed games': Number(streamed !== null),
    'calls by a player’s stream': players.flatMap(({ called }) => called).length,
    'results on record': resultsOf(testimony).length,
    rematches: Number(origin === 'rematch'),
    forks: Number(origin === 'fork'),
    offers: rows.filter(({ action }) => action.type === 'offer').length,
    takebacks: rows.filter(({ isTakeback }) => isTakeback).length,
    'agreed draws': Number(result?.reason === 'agreed'),
    adjudications: Number(result?.reason === 'adjudicated'),
  };
}

function add<Name extends string>(totals: Record<Name, number>, more: Partial<Record<Name, number>>): void {
  for (const name of Object.keys(more) as Name[]) totals[name] = (totals[name] ?? 0) + (more[name] ?? 0);
}
