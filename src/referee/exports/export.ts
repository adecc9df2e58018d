import type { Rig } from '../../engine/random.js';
import type { Game } from '../game.js';
import type { Log } from '../log/log.js';
import { seatViews } from '../rulings/index.js';
import { fairnessOf, type GameSummary, type MoveView, revealedMove, termsOf, timestamp } from '../views/views.js';

/** The layout of an export. It rises only if `verify` must read a later one differently. */
export const EXPORT_FORMAT = 1;

type Kept =
  'id' | 'ruleset' | 'seats' | 'options' | 'secondsPerMove' | 'createdAt' | 'finishedAt' | 'result' | 'fairness';

/** The exports of release 1.0.0 lack these. */
type KeptSince = 'secondsToStart' | 'onTimeOut' | 'adjudicated' | 'tags' | 'host';

/** A finished game, with all that is needed to play it again with no server. */
export interface GameExport extends Pick<GameSummary, Kept>, Partial<Pick<GameSummary, KeptSince>> {
  format: number;
  /** The revisions of the rules that it was played under: one, unless the server was upgraded in mid-game. */
  revisions: number[];
  version: number;
  rig: Rig | null;
  setup: unknown;
  moves: MoveView[];
}

export async function exportOf(game: Game, log: Log, signal?: AbortSignal): Promise<GameExport> {
  const { charter, position } = game;
  const { visibility: _, ...terms } = termsOf(charter);
  const moves: MoveView[] = [];
  for await (const page of log.pages(game, -1)) {
    signal?.throwIfAborted();
    moves.push(...page.map((move) => revealedMove(game, move)));
  }
  const { setup, revisions } = await log.origin(game);
  return {
    format: EXPORT_FORMAT,
    id: game.id,
    ruleset: game.ruleset.id,
    revisions,
    version: game.version,
    seats: seatViews(position.seats),
    options: charter.options,
    ...terms,
    createdAt: timestamp(game.createdAt),
    finishedAt: timestamp(game.move.at),
    result: position.result,
    fairness: fairnessOf(charter, position.status),
    rig: charter.rig,
    setup,
    moves,
  };
}
