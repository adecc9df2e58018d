import { itemAt } from '../engine/lists.js';
import type { Ruleset } from '../engine/ruleset.js';
import { Unavailable } from '../store/failures.js';
import type { LogEntry, NewMove, Retry, Time } from '../store/records.js';
import type { Store } from '../store/store.js';
import { applyDelta } from './delta.js';
import { type Charter, deadlineAfter, type Game, type Move, type Position } from './game.js';
import { entrantsOf, type Founding, moveOf, type Proposal, rowOf, SNAPSHOT_INTERVAL } from './rows.js';

/** A long game is read in pages, so that it holds neither a connection nor the event loop for long. */
const PAGE = 1000;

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
  async create(founding: Founding, first: Proposal, retry: Retry | undefined): Promise<Game | null> {
    const { ruleset, charter } = founding;
    const row = rowOf(founding, null, first, retry);
    const at = await this.#store.appender.create(
      { ruleset: ruleset.id, charter, listed: charter.visibility === 'public', secondsPerMove: charter.secondsPerMove },
      row,
    );
    return at === null ? null : committed({ ...founding, createdAt: at, weight: 0 }, first, row, at);
  }

  /** The game after the move, or null if another move took its version or its retry key. */
  async append(game: Game, proposal: Proposal, retry: Retry | undefined): Promise<Game | null> {
    const row = rowOf(game, game, proposal, retry);
    const at = await this.#store.appender.append(row);
    return at === null ? null : committed(game, proposal, row, at);
  }

  /** The newest version. */
  async load(id: string): Promise<Game | null> {
    const record = await this.#store.games.find(id);
    if (!record) return null;
    const ruleset = this.#rulesets.find((each) => each.id === record.ruleset);
    if (!ruleset)
      throw new Unavailable(`This game’s ruleset, ${record.ruleset}, needs a newer Holoref. Upgrade this one.`);
    const founding = { id, ruleset, charter: record.charter as Charter, createdAt: record.createdAt };
    const game = await this.at(founding, record.version);
    const entrants = record.entrants as unknown[] | null;
    return { ...game, deadline: record.deadline, entrants, weight: game.weight + weightOf(entrants) };
  }

  /** The game as it was at a version that exists. */
  async at(game: Founding & Pick<Game, 'createdAt'>, version: number): Promise<Game> {
    const folded = await this.#fold(game.id, version, version);
    const last = itemAt(folded, 0);
    return gameOf(game, last, weightOf(game.charter, last.position));
  }

  /** The game at each version past its own, up to one that exists. */
  async since(game: Game, upTo: number): Promise<Game[]> {
    const start = game.revision === game.ruleset.revision ? game : undefined;
    const folded = await this.#fold(game.id, game.version + 1, upTo, start);
    return folded.map((each) => gameOf(game, each, game.weight));
  }

  /** Up to `limit` of a game's moves past a version. */
  async page(game: Game, after: number, limit: number, turn?: number): Promise<Move[]> {
    const records = await this.#store.moves.history(game.id, { after, upTo: game.version }, limit, turn);
    return records.map((record) => moveOf(game, record));
  }

  /** All of a game's moves past a version. */
  async *pages(game: Game, after: number): AsyncGenerator<Move[]> {
    if (after + 1 === game.version) return yield [game.move];
    for (let from = after; from < game.version; from += PAGE) yield await this.page(game, from, PAGE);
  }

  /** What the rules started from, and the revisions that they were played under. */
  async origin({ id }: Game): Promise<{ setup: unknown; revisions: number[] }> {
    return { setup: await this.#store.moves.setup(id), revisions: await this.#store.moves.revisions(id) };
  }

  /** The move that used a retry key, and the hash of its request. */
  findRetry({ id }: Game, { key }: Retry): Promise<{ version: number; request: bigint | null } | null> {
    return this.#store.moves.findRetry(id, key);
  }

  /** The versions from `first` to `last`, folded from `start` or else from the snapshot before them. */
  async #fold(id: string, first: number, last: number, start?: Game): Promise<Folded[]> {
    const after = start?.version ?? first - (first % SNAPSHOT_INTERVAL) - 1;
    const entries = await this.#store.moves.entries(id, { after, upTo: last });
    if (entries.length !== last - after) throw new Unavailable('The log lacks a version that was committed.');
    let position = start?.position;
    return entries
      .map((entry) => {
        position = (entry.isSnapshot ? entry.change : applyDelta(position, entry.change)) as Position;
        return { entry, position };
      })
      .slice(first - after - 1);
  }
}

export function canCatchUp(game: Game, version: number): boolean {
  return game.position.status === 'active' && version > game.version && version - game.version < SNAPSHOT_INTERVAL;
}

function committed(
  before: Founding & Pick<Game, 'createdAt' | 'weight'>,
  proposal: Proposal,
  row: NewMove,
  at: Time,
): Game {
  const { id, ruleset, charter, createdAt } = before;
  const { version } = row;
  const { turn, seat, action, events, position } = proposal;
  return {
    id,
    ruleset,
    charter,
    createdAt,
    version,
    position,
    move: { version, turn, seat, at, action, events },
    deadline: deadlineAfter({ ruleset, position }, charter, at),
    entrants: entrantsOf(proposal),
    revision: ruleset.revision,
    weight: row.isSnapshot || row.seating ? weightOf(charter, position, proposal.entrants) : before.weight,
  };
}

function gameOf(game: Founding & Pick<Game, 'createdAt'>, folded: Folded, weight: number): Game {
  const { id, ruleset, charter, createdAt } = game;
  const { version, at, revision } = folded.entry;
  const position = upgraded(ruleset, folded.position, revision);
  return {
    id,
    ruleset,
    charter,
    createdAt,
    version,
    position,
    move: moveOf({ ruleset, position }, folded.entry),
    deadline: deadlineAfter({ ruleset, position }, charter, at),
    entrants: null,
    revision,
    weight,
  };
}

function upgraded(ruleset: Ruleset, position: Position, revision: number): Position {
  if (revision > ruleset.revision) {
    throw new Unavailable(
      `This game was played under revision ${revision} of its rules, and this Holoref knows up to ${ruleset.revision}. Upgrade it.`,
    );
  }
  if (revision === ruleset.revision || position.state === null) return position;
  return { ...position, state: ruleset.upgrade(position.state, revision) };
}

function weightOf(...parts: unknown[]): number {
  return JSON.stringify(parts).length;
}
