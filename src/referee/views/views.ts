import type { Explanation } from '../../engine/explanation.js';
import { memoized } from '../../engine/memo.js';
import type { Prompt } from '../../engine/prompt.js';
import type { Result } from '../../engine/ruleset.js';
import type { Seat, Viewer } from '../../engine/seat.js';
import { allSeenBy, asSeenBy, revealed, type Typed } from '../../engine/secret.js';
import { constant } from '../../engine/serialise.js';
import type { GameRecord, Time } from '../../store/records.js';
import type { SeatView } from '../contract.js';
import {
  type Charter,
  charterIn,
  type Game,
  type GameAtVersion,
  type Move,
  type Occupant,
  type Offer,
  offerOf,
  type Position,
  type Status,
  turnOf,
  waitingFor,
} from '../game.js';
import type { Roster } from '../log/listing.js';
import { seatViews } from '../rulings/index.js';
import { narrate, printedNames } from './narration.js';

/* Everything that a client is shown is built here, from what that client may see. */

/** What a charter shows to everyone. */
type Terms = Pick<
  Charter,
  'visibility' | 'secondsPerMove' | 'secondsToStart' | 'onTimeOut' | 'adjudicated' | 'tags' | 'host'
>;

export interface GameSummary extends Terms {
  id: string;
  ruleset: string;
  status: Status;
  version: number;
  turn: number;
  seats: SeatView[];
  options: unknown;
  createdAt: string;
  finishedAt: string | null;
  you: Viewer;
  waitingFor: Seat[];
  deadline: string | null;
  legalActions: Typed[];
  prompt: Prompt | null;
  offer: Offer | null;
  result: Result | null;
  fairness: { commitment: string; rigged: boolean; seed: string | null };
}

export interface GameView extends GameSummary {
  explanations?: Explanation[];
  state: unknown;
}

export type MinimalView = Omit<GameView, 'state' | 'options' | 'seats'>;

/** How much of a game a client has asked for. */
export interface Detail {
  explain: boolean;
  minimal: boolean;
}

export interface MoveView {
  version: number;
  turn: number;
  seat: Seat | null;
  at: string;
  action: Typed;
  events: (Typed & { text: string })[];
}

export interface MoveAndGame {
  move: MoveView;
  game: GameView;
}

function minimalView(game: Game, viewer: Viewer, mayAct: boolean): MinimalView {
  const { ruleset, charter, position, pool } = game;
  const awaited = waitingFor(game);
  const isAsked = viewer !== null && awaited.includes(viewer);
  return {
    id: game.id,
    ruleset: ruleset.id,
    status: position.status,
    version: game.version,
    turn: turnOf(game),
    ...termsOf(charter),
    createdAt: timestamp(game.createdAt),
    finishedAt: position.status === 'finished' ? timestamp(game.move.at) : null,
    you: viewer,
    waitingFor: awaited,
    deadline: game.deadline === null ? null : timestamp(game.deadline),
    legalActions: isAsked && mayAct ? ruleset.legalActions(position.state, viewer, pool) : [],
    prompt: isAsked ? ruleset.prompt(position.state, viewer, pool) : null,
    offer: offerOf(position),
    result: position.result,
    fairness: fairnessOf(charter, position.status),
  };
}

/** @param mayAct is false for a look into the past, where nothing can be posted. */
export function gameView(game: Game, viewer: Viewer, mayAct = true): GameView {
  const { ruleset, charter, position, pool } = game;
  return Object.assign(minimalView(game, viewer, mayAct), {
    seats: seatingOf(position.seats).views,
    options: charter.options,
    state: position.state === null ? null : ruleset.view(position.state, viewer, pool),
  });
}

export function viewInDetail(game: Game, viewer: Viewer, { explain, minimal }: Detail, mayAct = true): MinimalView {
  const view = (minimal ? minimalView : gameView)(game, viewer, mayAct);
  if (explain) view.explanations = explanationsOf(game, view.legalActions);
  return view;
}

function explanationsOf({ ruleset, position, pool }: Game, actions: readonly Typed[]): Explanation[] {
  return actions.length === 0 ? [] : ruleset.explain(position.state, actions, namesOf(position), pool);
}

/** Few Moves change the seats. */
const seatingOf = memoized((seats: readonly Occupant[]) => ({
  views: constant(seatViews(seats)),
  names: printedNames(seats).map((name) => name ?? ''),
}));

function namesOf({ seats }: Position): string[] {
  return seatingOf(seats).names;
}

export function summaryOf(record: GameRecord): GameSummary {
  const charter = charterIn(record);
  const status = record.status as Status;
  const { seats, result, offer = null } = record.roster as Roster;
  return {
    id: record.id,
    ruleset: record.ruleset,
    status,
    version: record.version,
    turn: record.turn,
    seats: seats.map((seat) => ({ ...seat, player: seat.player ?? null })),
    options: charter.options,
    ...termsOf(charter),
    createdAt: timestamp(record.createdAt),
    finishedAt: record.finishedAt === null ? null : timestamp(record.finishedAt),
    you: null,
    waitingFor: record.waitingFor,
    deadline: record.deadline === null ? null : timestamp(record.deadline),
    legalActions: [],
    prompt: null,
    offer,
    result,
    fairness: fairnessOf(charter, status),
  };
}

export function moveView(game: GameAtVersion, move: Move, viewer: Viewer): MoveView {
  const action = asSeenBy(move.action, viewer);
  if (!action) throw new Error('A secret action must have a cover.');
  return narrated(game, move, action, allSeenBy(move.events, viewer));
}

/** A move with nothing hidden, for the export of a finished game. */
export function revealedMove(game: GameAtVersion, move: Move): MoveView {
  return narrated(game, move, revealed(move.action), move.events.map(revealed));
}

/** A game's latest move, and the game after it. */
export function moveAndGame(game: Game, viewer: Viewer, mayAct = true): MoveAndGame {
  return { move: moveView(game, game.move, viewer), game: gameView(game, viewer, mayAct) };
}

function narrated({ ruleset, position }: GameAtVersion, move: Move, action: Typed, events: Typed[]): MoveView {
  const names = namesOf(position);
  return {
    version: move.version,
    turn: move.turn,
    seat: move.seat,
    at: timestamp(move.at),
    action,
    events: events.map((event) => Object.assign({}, event, { text: narrate(ruleset, event, names) })),
  };
}

export function termsOf(charter: Charter): Terms {
  const { visibility, secondsPerMove, secondsToStart, onTimeOut, adjudicated, tags, host } = charter;
  return { visibility, secondsPerMove, secondsToStart, onTimeOut, adjudicated, tags, host };
}

export function fairnessOf({ commitment, rig, seed }: Charter, status: Status): GameSummary['fairness'] {
  return { commitment, rigged: rig !== null, seed: status === 'finished' ? seed : null };
}

export function timestamp(time: Time): string {
  return new Date(time).toISOString();
}
