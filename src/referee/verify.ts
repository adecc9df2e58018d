import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../engine/lists.js';
import { listed } from '../engine/prose.js';
import { UNRIGGED } from '../engine/random.js';
import { isRefusal, type Refusal, refuse } from '../engine/refusal.js';
import type { Ruleset } from '../engine/ruleset.js';
import { revealed, type Typed } from '../engine/secret.js';
import type { RefereeAction, RefereeEvent } from './contract.js';
import { commitmentTo } from './credentials.js';
import type { GameExport } from './export.js';
import { CHARTER_DEFAULTS, type Position } from './game.js';
import * as rulings from './rulings.js';
import type { MoveView } from './views.js';

/** The rules replay the games of every earlier revision, and of no later one. */
export function revisionFault(revisions: number[], { revision }: Ruleset): string | null {
  if (revisions.length > 0 && revisions.every((each) => each >= 1 && each <= revision)) return null;
  return `The game was played under rules revision ${listed(revisions) || 'none'}, and this Holoref knows up to revision ${revision}.`;
}

/** Plays a well-formed export again from its seed. Returns the first thing that differs, or null if nothing does. */
export function firstDifference(game: GameExport, ruleset: Ruleset): string | null {
  const { seed, commitment, rigged } = game.fairness;
  if (seed === null || !/^[0-9a-f]{64}$/.test(seed) || commitmentTo(seed) !== commitment) {
    return 'The seed does not match the commitment.';
  }
  if (rigged !== (game.rig !== null)) return '`fairness.rigged` does not agree with `rig`.';

  let last: rulings.Ruling | undefined;
  for (const [version, move] of game.moves.entries()) {
    const ruling = replay(
      game,
      ruleset,
      move,
      last && {
        ruleset,
        position: last.position,
        pool: last.pool,
        version: version - 1,
        charter: { ...CHARTER_DEFAULTS, seed },
      },
    );
    if (isRefusal(ruling)) return `Move ${version} differs: its action is refused. ${ruling.detail}`;
    const difference = differenceIn(move, version, ruling, ruleset.contract.prose);
    if (difference) return `Move ${version} differs: ${difference}.`;
    last = ruling;
  }
  if (last?.position.status !== 'finished')
    return `Move ${game.moves.length} is missing: the game has not finished by then.`;
  return differenceAtEnd(game, last.position);
}

function replay(
  game: GameExport,
  ruleset: Ruleset,
  move: MoveView,
  before: rulings.GameSoFar | undefined,
): rulings.Ruling | Refusal {
  try {
    return before ? decide(before, move, game) : create(game, ruleset, move);
  } catch (error) {
    // The rules trust a setup and a seat that the server has checked, and a file may hold any.
    return refuse('invalid-request', `The rules cannot run it: ${(error as Error).message}`);
  }
}

function create({ fairness, rig, setup }: GameExport, ruleset: Ruleset, move: MoveView): rulings.Ruling | Refusal {
  const created = move.events[0] as RefereeEvent | undefined;
  if (created?.type !== 'game-created') return refuse('invalid-request', 'A game must begin with its creation.');
  const seats = created.seats.map(({ name, bot, status, heldByHost }) => ({
    name,
    bot,
    status,
    heldByHost,
    tokenHash: null,
  }));
  return rulings.create(ruleset, fairness.seed ?? '', rig ?? UNRIGGED, seats, () => setup);
}

function decide(
  game: rulings.GameSoFar,
  move: MoveView,
  { setup, secondsPerMove }: GameExport,
): rulings.Ruling | Refusal {
  const action = move.action as RefereeAction;
  const seat = move.seat ?? -1;
  switch (action.type) {
    case 'join': {
      const taken = rulings.seatToJoin(game, seat);
      return isRefusal(taken) ? taken : rulings.join(game, seat, { name: action.name, tokenHash: null }, () => setup);
    }
    case 'cancel':
      return rulings.cancel(game);
    case 'time-out':
      return secondsPerMove === null ? refuse('invalid-request', 'The game has no clock.') : rulings.timeOut(game);
    default:
      return rulings.act(game, seat, action);
  }
}

/** Narration and other generated words are left out, since a later release may word them better. */
function differenceIn(
  move: MoveView,
  version: number,
  ruling: rulings.Ruling,
  prose: readonly string[],
): string | null {
  const factsOf = (event: Typed): object =>
    Object.fromEntries(Object.entries(event).filter(([field]) => field !== 'text' && !prose.includes(field)));
  const recorded = move.events.map(factsOf);
  const replayed = ruling.events.map(revealed).map(factsOf);
  const longest = recorded.length > replayed.length ? recorded : replayed;
  return firstOf([
    ['its version', move.version, version],
    ['its seat', move.seat, ruling.seat],
    ['its turn', move.turn, ruling.turn],
    ['its action', move.action, revealed(ruling.action)],
    ...longest.map((_, index): Comparison => [`event ${index}`, recorded[index], replayed[index]]),
  ]);
}

function differenceAtEnd(game: GameExport, { result, seats }: Position): string | null {
  const { version } = itemAt(game.moves, game.moves.length - 1);
  const difference = firstOf([
    ['the result', game.result, result],
    ['the list of seats', game.seats.map((seat) => ({ player: null, ...seat })), rulings.seatViews(seats)],
    ['the last version', game.version, version],
  ]);
  return difference && `The ending, at move ${version}, differs: ${difference}.`;
}

type Comparison = [what: string, recorded: unknown, replayed: unknown];

function firstOf(comparisons: Comparison[]): string | null {
  const [what, recorded, replayed] = comparisons.find(([, one, other]) => !isDeepStrictEqual(one, other)) ?? [];
  if (what === undefined) return null;
  return `${what} is ${JSON.stringify(recorded) ?? 'missing'} in the file, and ${JSON.stringify(replayed) ?? 'nothing'} in the replay`;
}
