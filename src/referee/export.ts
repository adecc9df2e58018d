import type { Rig } from '../engine/chance.js';
import type { Moves } from '../store/moves.js';
import type { Game, Move } from './game.js';
import { type GameSummary, gameView, type MoveView, revealedMove } from './views.js';

/** The layout of an export. It rises only if `verify` must read a later one differently. */
export const EXPORT_FORMAT = 1;

type Kept =
  'id' | 'ruleset' | 'seats' | 'options' | 'secondsPerMove' | 'createdAt' | 'finishedAt' | 'result' | 'fairness';

/** A finished game, with all that is needed to play it again with no server. */
export interface GameExport extends Pick<GameSummary, Kept> {
  format: number;
  /** The revisions of the rules that it was played under: one, unless the server was upgraded in mid-game. */
  revisions: number[];
  version: number;
  rig: Rig | null;
  setup: unknown;
  moves: MoveView[];
}

/** Read in pages, so that a long game holds neither a connection nor the event loop for long. */
const PAGE = 1000;

export async function exportOf(game: Game, log: Moves): Promise<GameExport> {
  const { id, ruleset, version, seats, options, secondsPerMove, createdAt, finishedAt, result, fairness } = gameView(
    game,
    null,
  );
  const moves: MoveView[] = [];
  for (let after = -1; after < version; after += PAGE) {
    const page = await log.history(id, { after, upTo: version }, PAGE);
    moves.push(...page.map((record) => revealedMove(game, record as Move)));
  }
  return {
    format: EXPORT_FORMAT,
    id,
    ruleset,
    revisions: await log.revisions(id),
    version,
    seats,
    options,
    secondsPerMove,
    createdAt,
    finishedAt,
    result,
    fairness,
    rig: game.charter.rig,
    setup: await log.setup(id),
    moves,
  };
}
