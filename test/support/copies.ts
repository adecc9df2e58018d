type Sql = (text: string, values?: unknown[]) => Promise<any[]>;

/** Each table's column for the game, and its times. */
const TABLES = {
  games: ['id', 'created_at', 'finished_at'],
  seats: ['game_id', 'created_at', 'finished_at'],
  tags: ['game_id', 'created_at', 'finished_at'],
  moves: ['game_id', 'at'],
};

/** Fills a database quickly, with copies of games that were really played. Each copy is an hour older than the last. */
export async function copyGames(sql: Sql, ids: string[], copies: number, tables = Object.keys(TABLES)): Promise<void> {
  for (const table of tables) {
    const [key, ...times] = TABLES[table];
    const [{ row }] = await sql(`SELECT row_to_json(t) AS row FROM ${table} AS t UNION ALL SELECT '{}' LIMIT 1`);
    const columns = Object.keys(row).map((column) => {
      if (column === key) return `md5(${key}::text || copy)::uuid`;
      return times.includes(column) ? `${column} - copy * interval '1 hour'` : column;
    });
    if (columns.length === 0) continue;
    await sql(
      `INSERT INTO ${table} SELECT ${columns} FROM ${table}, generate_series(1, $2::int) AS copy
       WHERE ${key} = ANY ($1::uuid[]) ORDER BY copy DESC, ${key}`,
      [ids, copies],
    );
  }
}
