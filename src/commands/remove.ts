import { nameKeyOf } from '../engine/names.js';
import { counted, listed } from '../engine/prose.js';
import { UUID } from '../engine/schema.js';
import { renamingOf } from '../referee/log/renaming.js';
import { StartFailure } from '../start-failure.js';
import type { Removal } from '../store/removal.js';
import { readArguments, UsageError } from './usage.js';

/** What a command does to the database, and then says. */
export type Task = (removal: Removal) => Promise<string>;

const REMOVED_NAME = 'Removed player';

const ID = new RegExp(UUID, 'i');
const DRY_RUN = { 'dry-run': { type: 'boolean', default: false } } as const;
const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function removeTask(args: string[]): Task {
  const { values, positionals } = readArguments({ args, options: DRY_RUN, allowPositionals: true });
  const [kind, ...targets] = positionals;
  const [name] = targets;
  if ((kind === 'game' || kind === 'games') && name !== undefined) {
    const malformed = targets.find((id) => !ID.test(id));
    if (malformed !== undefined) throw new UsageError(`${JSON.stringify(malformed)} is not a game’s id.`);
    const ids = [...new Set(targets.map((id) => id.toLowerCase()))];
    return (removal) => removeGames(removal, ids, values['dry-run']);
  }
  if (kind === 'player' && name && targets.length === 1)
    return (removal) => removePlayer(removal, name, values['dry-run']);
  throw new UsageError('remove takes "game" and ids, or "player" and one id or name, in quotes if it has spaces.');
}

export function pruneTask(args: string[]): Task {
  const { values } = readArguments({
    args,
    options: { ...DRY_RUN, finished: { type: 'string' }, abandoned: { type: 'string' } },
  });
  const [finished, abandoned] = [ageOf('finished', values.finished), ageOf('abandoned', values.abandoned)];
  if (finished === null && abandoned === null)
    throw new UsageError('prune takes --finished AGE, --abandoned AGE or both, such as --finished 90d.');
  return async (removal) => {
    const now = await removal.now();
    const before = (age: number | null): number | null => (age === null ? null : Math.max(0, now - age));
    const cutoffs = { finished: before(finished), abandoned: before(abandoned) };
    const ids = await removal.olderThan(cutoffs);
    if (values['dry-run']) return `Would remove ${counted(ids.length, 'game')}.`;
    return `Removed ${counted(await removal.removeGames(ids, cutoffs), 'game')}.`;
  };
}

/** In milliseconds. A bare number is refused, since a wrong guess at its unit could not be undone. */
function ageOf(option: string, text: string | undefined): number | null {
  if (text === undefined) return null;
  const [, amount, unit = ''] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const unitMs = UNIT_MS[unit];
  if (unitMs) return Number(amount) * unitMs;
  throw new UsageError(
    `--${option} takes a whole number and d, h, m (minutes) or s, such as 90d, not ${JSON.stringify(text)}.`,
  );
}

async function removeGames(removal: Removal, ids: string[], isDryRun: boolean): Promise<string> {
  const existing = new Set(await removal.existing(ids));
  const missing = ids.filter((id) => !existing.has(id));
  if (missing.length > 0) throw new StartFailure(`There is no game ${listed(missing, 'or')}. Nothing was removed.`);
  if (isDryRun) return `Would remove ${counted(ids.length, 'game')}.`;
  return `Removed ${counted(await removal.removeGames(ids), 'game')}.`;
}

/** The account keeps its name until every game has lost it, so a run that is cut short can be repeated. */
async function removePlayer(removal: Removal, idOrName: string, isDryRun: boolean): Promise<string> {
  const player = await removal.player(ID.test(idOrName) ? idOrName : null, nameKeyOf(idOrName));
  const names = [...new Set([player?.name ?? idOrName, idOrName])].filter((name) => name !== REMOVED_NAME);
  const find = async (): Promise<[id: string, name: string][]> => {
    const found: [string, string][] = [];
    for (const name of names) for (const id of await removal.withName(name)) found.push([id, name]);
    return found;
  };
  const found = await find();
  if (!player && found.length === 0)
    throw new StartFailure(
      `No player has the id or name ${JSON.stringify(idOrName)}, and no seat has exactly that name.`,
    );

  const games = new Set(found.map(([id]) => id));
  if (!isDryRun) {
    if (player) await removal.revoke(player.id);
    for (const [id, name] of found) await removal.renameIn(id, renamingOf(name, REMOVED_NAME));
    // A seat may have been taken, or a rematch made, in the meantime.
    for (const [id, name] of await find()) {
      await removal.renameIn(id, renamingOf(name, REMOVED_NAME));
      games.add(id);
    }
    if (player) await removal.rename(player.id, REMOVED_NAME);
  }
  const account = player ? `player ${player.id}, and ` : '';
  const name = JSON.stringify(player?.name ?? idOrName);
  return `${isDryRun ? 'Would remove' : 'Removed'} ${account}the name ${name} from ${counted(games.size, 'game')}.`;
}
