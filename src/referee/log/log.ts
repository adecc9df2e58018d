import { itemAt } from '../../engine/lists.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { Unavailable } from '../../store/failures.js';
import { type LogEntry, type NewMove, newStamp, type Retry, type Time } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import { charterIn, deadlineAfter, type Game, type Move, type Position, poolOf } from '../game.js';
import { applyDelta } from './delta.js';
import {
  entrantsOf,
  type GameBasis,
  moveOf,
  type Proposal,
  rowOf,
  SNAPSHOT_INTERVAL,
  storedCharter,
  unpacked,
} from './rows.js';

/** A long game is read in pages, so that it holds neither a connection nor the event loop for long. */
const PAGE = 100;

const NO_POOL = { pool: null, poolWeight: 0 };

/** A game as its log folds, before any upgrade: deltas apply only to the revision that wrote them. */
interface Folded {
  entry: LogEntry;
  position: Position;
}

/** Turns games into rows and back. Reading never runs the rules, so a change to them cannot alter history. */
export class Log {
  readonly #store: Store;
  readonly #rulesets: readonly Ruleset[];

  constructor(store: Store, rulesets: readonly Ruleset[]) {
    this.#store = store;
    this.#rulesets = rulesets;
  }

  /** The new game, or null if its id is taken. */
  async create(basis: GameBasis, first: Proposal, retry: Retry | undefined): Promise<Game | null> {
    const { ruleset, charter } = basis;
    const stamp = newStamp();
    const row = rowOf({ ...basis, stamp }, null, first, retry);
    const at = await this.#store.appender.create(
      {
        ruleset: ruleset.id,
        charter: storedCharter(charter),
        listed: charter.visibility === 'public',
        secondsPerMove: charter.secondsPerMove,
      },
      row,
    );
    return at === null ? null : committed({ ...basis, stamp, createdAt: at, weight: 0, ...NO_POOL }, first, row, at);
  }

  /** The game after the move, or null if another move took its version or its retry key. */
  async append(game: Game, proposal: Proposal, retry: Retry | undefined): Promise<Game | null> {
    const row = rowOf(game, game, proposal, retry);
    const at = await this.#store.appender.append(row);
    if (at === null) return null;
    const next = committed(game, proposal, row, at);
    // Downtime may have moved a deadline that was kept. The move stands even if that cannot be read.
    const head = row.keepsClock ? await this.#store.games.head(game.id).catch(() => null) : null;
    return head?.version === next.version ? { ...next, deadline: head.deadline } : next;
  }

  /** The newest version. */
  async load(id: string): Promise<Game | null> {
    const record = await this.#store.games.find(id);
    if (!record) return null;
    const ruleset = this.#rulesets.find((each) => each.id === record.ruleset);
    if (!ruleset)
      throw new Unavailable(`This game’s ruleset, ${record.ruleset}, needs a newer Holoref. Upgrade this one.`);
    const charter = charterIn(record);
    const basis = { id, ruleset, charter, createdAt: record.createdAt, stamp: record.stamp, ...NO_POOL };
    const game = await this.at(basis, record.version);
    const entrants = record.entrants as unknown[] | null;
    return { ...game, deadline: record.deadline, entrants, weight: game.weight + weightOf(entrants) };
  }

  /** The game as it was at a version that exists. */
  async at(game: Lasting, version: number): Promise<Game> {
    const folded = await this.#fold(game, version, version);
    const last = itemAt(folded, 0);
    return restored(await this.#withPool(game, last), last, weightOf(game.charter, last.position));
  }

  /** The game at each version past its own, up to one that exists. */
  async since(game: Game, upTo: number): Promise<Game[]> {
    const start = game.revision === game.ruleset.revision ? game : undefined;
    const folded = await this.#fold(game, game.version + 1, upTo, start);
    const lasting = await this.#withPool(game, folded.at(-1));
    return folded.map((each) => restored(lasting, each, game.weight));
  }

  /** Up to `limit` of a game's moves past a version. */
  async page(game: Game, after: number, limit: number, turn?: number): Promise<Move[]> {
    const moves: Move[] = [];
    for (let isMore = true; isMore && moves.length < limit; ) {
      const span = { after: moves.at(-1)?.version ?? after, upTo: game.version };
      const records = await this.#store.moves.history(game.id, span, Math.min(PAGE, limit - moves.length), turn);
      moves.push(...records.map((record) => moveOf(game, record)));
      isMore = records.length === PAGE;
    }
    return moves;
  }

  /** All of a game's moves past a version. */
  async *pages(game: Game, after: number): AsyncGenerator<Move[]> {
    if (after + 1 === game.version) return yield [game.move];
    for (let from = after; from < game.version; from += PAGE) {
      const moves = await this.page(game, from, PAGE);
      if (moves.length < Math.min(PAGE, game.version - from)) throw versionLacking();
      yield moves;
    }
  }

  /** Each of a game's moves, with the ruleset's state after it. It fails as `origin` does. */
  async *versions(game: Game): AsyncGenerator<{ move: Move; state: unknown }> {
    const { ruleset, pool, version } = game;
    for (let first = 0; first <= version; first += SNAPSHOT_INTERVAL) {
      for (const folded of await this.#fold(game, first, Math.min(first + SNAPSHOT_INTERVAL - 1, version))) {
        const position = upgraded(ruleset, folded.position, folded.entry.revision);
        yield { move: moveOf({ ruleset, position, pool }, folded.entry), state: position.state };
      }
    }
    await this.#requireUnchanged(game);
  }

  /**
   * What the rules started from, and the revisions that they were played under.
   * It fails if the game has been removed or rewritten, so all that was read of its log before this belongs together.
   */
  async origin(game: Game): Promise<{ setup: unknown; revisions: number[] }> {
    const { moves } = this.#store;
    const [setup, revisions] = await Promise.all([moves.setup(game.id), moves.revisions(game.id)]);
    await this.#requireUnchanged(game);
    return { setup, revisions };
  }

  /** The move that used a retry key, and the hash of its request. */
  findRetry({ id }: Game, { key }: Retry): Promise<{ version: number; request: bigint | null } | null> {
    return this.#store.moves.findRetry(id, key);
  }

  async #requireUnchanged({ id, stamp }: Game): Promise<void> {
    const head = await this.#store.games.head(id);
    if (head?.stamp !== stamp) throw new Unavailable('The game has just been removed or rewritten.');
  }

  /** The setup is read once a game has started, and only for a ruleset that makes a pool of it. */
  async #withPool(game: Lasting, folded: Folded | undefined): Promise<Lasting> {
    if (game.pool !== null || !game.ruleset.poolOf || !folded?.position.state) return game;
    const setup = await this.#store.moves.setup(game.id);
    return { ...game, pool: poolOf(game.ruleset, setup), poolWeight: weightOf(setup) };
  }

  /** The versions from `first` to `last`, folded from `start` or else from the snapshot before them. */
  async #fold({ id, ruleset }: GameBasis, first: number, last: number, start?: Game): Promise<Folded[]> {
    const after = start?.version ?? first - (first % SNAPSHOT_INTERVAL) - 1;
    const entries = await this.#store.moves.entries(id, { after, upTo: last });
    if (entries.length !== last - after) throw versionLacking();
    let position = start?.position;
    return entries
      .map((entry) => {
        requireKnown(ruleset, entry.revision);
        position = entry.isSnapshot
          ? unpacked(ruleset, entry.change)
          : (applyDelta(position, entry.change) as Position);
        return { entry, position };
      })
      .slice(first - after - 1);
  }
}

function versionLacking(): Unavailable {
  return new Unavailable('The log lacks a version that was committed. The game may just have been removed.');
}

export function canCatchUp(game: Game, version: number): boolean {
  return game.position.status === 'active' && version > game.version && version - game.version < SNAPSHOT_INTERVAL;
}

/** What all versions of a game share, once it has started. */
type Lasting = GameBasis & Pick<Game, 'createdAt' | 'stamp' | 'pool' | 'poolWeight'>;

type Version = Pick<Game, 'position' | 'move' | 'entrants' | 'revision' | 'weight'>;

function gameOf({ id, ruleset, charter, createdAt, stamp, pool, poolWeight }: Lasting, version: Version): Game {
  const { position, move, entrants, revision, weight } = version;
  const deadline = deadlineAfter({ ruleset, position, pool }, charter, move.at, createdAt);
  return {
    id,
    ruleset,
    charter,
    createdAt,
    stamp,
    version: move.version,
    position,
    pool,
    move,
    deadline,
    entrants,
    revision,
    weight,
    poolWeight,
  };
}

function committed(before: Lasting & Pick<Game, 'weight'>, proposal: Proposal, row: NewMove, at: Time): Game {
  const { turn, seat, action, events, position, pool, setup } = proposal;
  return gameOf(pool === before.pool ? before : { ...before, pool, poolWeight: weightOf(setup) }, {
    position,
    move: { version: row.version, turn, seat, at, action, events },
    entrants: entrantsOf(proposal),
    revision: before.ruleset.revision,
    weight: row.isSnapshot || row.seating ? weightOf(before.charter, position, proposal.entrants) : before.weight,
  });
}

function restored(game: Lasting, { entry, position: stored }: Folded, weight: number): Game {
  const { ruleset, pool } = game;
  const position = upgraded(ruleset, stored, entry.revision);
  const move = moveOf({ ruleset, position, pool }, entry);
  return gameOf(game, { position, move, entrants: null, revision: entry.revision, weight });
}

function requireKnown(ruleset: Ruleset, revision: number): void {
  if (revision > ruleset.revision) {
    throw new Unavailable(
      `This game was played under revision ${revision} of its rules, and this Holoref knows up to ${ruleset.revision}. Upgrade it.`,
    );
  }
}

function upgraded(ruleset: Ruleset, position: Position, revision: number): Position {
  if (revision === ruleset.revision || position.state === null) return position;
  return { ...position, state: ruleset.upgrade(position.state, revision) };
}

function weightOf(...parts: unknown[]): number {
  return JSON.stringify(parts).length;
}
