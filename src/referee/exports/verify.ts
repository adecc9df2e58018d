import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../engine/lists.js';
import { listed } from '../../engine/prose.js';
import { UNRIGGED } from '../../engine/random.js';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { revealed, type Typed } from '../../engine/secret.js';
import type { RefereeAction, RefereeEvent, SeatView } from '../contract.js';
import { commitmentTo } from '../credentials.js';
import { CHARTER_DEFAULTS, type Charter, type Occupant, type Position } from '../game.js';
import * as rulings from '../rulings/index.js';
import type { MoveView } from '../views/views.js';
import type { GameExport } from './export.js';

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

  const charter = termsOf(game, seed);
  const replay: Replay = { game, ruleset, charter };
  for (const [version, move] of game.moves.entries()) {
    const ruling = replayMove(replay, move);
    if (isRefusal(ruling)) return `Move ${version} differs: its action is refused. ${ruling.detail}`;
    const difference = differenceIn(move, version, ruling, ruleset.contract.prose);
    if (difference) return `Move ${version} differs: ${difference}.`;
    const { position, pool, seat, action } = ruling;
    const stateBefore = replay.soFar?.position.state;
    replay.soFar = { ruleset, position, pool, version, charter };
    if (rulings.lastChangedAt(replay.soFar) === version) replay.lastChange = { version, seat, action, stateBefore };
  }
  if (replay.soFar?.position.status !== 'finished')
    return `Move ${game.moves.length} is missing: the game has not finished by then.`;
  return differenceAtEnd(game, replay.soFar.position);
}

/** An export, and how far it has been played again. */
interface Replay {
  game: GameExport;
  ruleset: Ruleset;
  charter: rulings.GameSoFar['charter'];
  soFar?: rulings.GameSoFar;
  lastChange?: rulings.LastChange;
}

/** An export of the first release has none of the later terms. */
function termsOf(game: GameExport & Partial<Charter>, seed: string): Replay['charter'] {
  const { secondsPerMove, secondsToStart, adjudicated, onTimeOut } = { ...CHARTER_DEFAULTS, ...game };
  return { seed, secondsPerMove, secondsToStart, adjudicated, onTimeOut };
}

function replayMove(replay: Replay, move: MoveView): rulings.Ruling | Refusal {
  try {
    return replay.soFar ? decide(replay.soFar, move, replay) : begin(replay, move);
  } catch (error) {
    // The rules trust a setup and a seat that the server has checked, and a file may hold any.
    return malformed(`The rules cannot run it: ${(error as Error).message}`);
  }
}

function begin({ game, ruleset, charter: { seed } }: Replay, move: MoveView): rulings.Ruling | Refusal {
  const { rig, setup } = game;
  const [created, forked, copied] = move.events as RefereeEvent[];
  if (created?.type !== 'game-created') return malformed('A game must begin with its creation.');
  const seats = created.seats.map(occupantOf);
  if (move.action.type !== 'fork') return rulings.create(ruleset, seed, rig ?? UNRIGGED, seats, () => setup);
  if (forked?.type !== 'game-forked' || copied?.type !== 'state-copied')
    return malformed('A fork must begin with the state that it copied.');
  if (!isDeepStrictEqual(rig, UNRIGGED)) return malformed('A fork is marked as rigged, and fixes no chance.');
  return rulings.fork(ruleset, seed, seats, { ...forked, ...copied, setup });
}

function occupantOf({ name, bot, status, heldByHost, player }: SeatView): Occupant {
  return { name, bot, status, heldByHost, tokenHash: null, ...(player && { player }) };
}

function decide(game: rulings.GameSoFar, move: MoveView, replay: Replay): rulings.Ruling | Refusal {
  const action = move.action as RefereeAction;
  const seat = move.seat ?? -1;
  switch (action.type) {
    case 'join': {
      // An export cannot show who held a token, so a guest's claim to a rematch's seat is believed.
      const free = rulings.seatToJoin(game, { wanted: seat, player: action.player, isReturning: true });
      return isRefusal(free) ? free : rulings.join(game, seat, { ...action, tokenHash: null }, () => replay.game.setup);
    }
    case 'cancel':
      return rulings.cancel(game);
    case 'expire':
      return rulings.expire(game);
    case 'adjudicate':
      return rulings.adjudicate(game, action.winners);
    case 'time-out':
      return rulings.timeOut(game);
    default:
      return rulings.act(game, seat, action, replay.lastChange);
  }
}

function malformed(detail: string): Refusal {
  return refuse('invalid-request', detail);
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
