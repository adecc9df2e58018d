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
