import pg from 'pg';

/* Compares what clients were told with the log. It reads the tables by plain SQL, and shares no code with the server. */

/** What the clients of one game were told. Every request was retried until it was answered. */
export interface Testimony {
  id: string;
  /** The seats that clients played. Bots played the others. */
  seats: number[];
  confirmed: { version: number; action: unknown }[];
  /** The versions that a stream of the game delivered, if it was followed. */
  streamed: number[] | null;
}

export interface Findings {
  /** Confirmed to a client, but not so in the log. */
  lost: number;
  /** In the log for a client's seat, beyond those that were confirmed. */
  doubled: number;
  /** Versions missing from the log, or missed or repeated by a stream. */
  gaps: number;
  /** Games that never finished. */
  stuck: number;
}

interface Row {
  version: number;
  seat: number | null;
  action: string;
}

export async function check(databaseUrl: string, testimonies: Testimony[]): Promise<Findings> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const findings: Findings = { lost: 0, doubled: 0, gaps: 0, stuck: 0 };
  for (const { id, seats, confirmed, streamed } of testimonies) {
    const {
      rows: [game],
    } = await client.query('SELECT status, version FROM games WHERE id = $1', [id]);
    const { rows } = await client.query<Row>(
      `SELECT version, seat, coalesce(action::json -> 'fact', action::json)::text AS action
       FROM moves WHERE game_id = $1 ORDER BY version`,
      [id],
    );
    const log = new Map(rows.map((row) => [row.version, row]));
    const kept = confirmed.filter(({ version, action }) => log.get(version)?.action === JSON.stringify(action));
    const keptVersions = new Set(kept.map(({ version }) => version));
    const last: number = game?.version ?? 0;

    findings.lost += confirmed.length - keptVersions.size;
    findings.doubled += rows.filter(
      ({ version, seat }) => seat !== null && seats.includes(seat) && !keptVersions.has(version),
    ).length;
    findings.gaps +=
      breaksIn(
        rows.map(({ version }) => version),
        0,
        last,
      ) + (streamed ? breaksIn(streamed, 1, last) : 0);
    if (game?.status !== 'finished') findings.stuck++;
  }
  const {
    rows: [{ games }],
  } = await client.query('SELECT count(*)::int AS games FROM games');
  findings.doubled += Math.max(0, games - testimonies.length);
  await client.end();
  return findings;
}

/** How often a run of versions fails to go up by one, from the first to the last. */
function breaksIn(versions: number[], first: number, last: number): number {
  return [...versions, last + 1].filter((version, index) => version !== (versions[index - 1] ?? first - 1) + 1).length;
}
