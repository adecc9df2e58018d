import { best, itemAt, sum } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { opponentOf } from '../state.js';
import type { Board } from './board.js';
import { forecast, type Standing, settled } from './forecast.js';

/** The strength that a build point buys. */
export const BUILD_POINT = 0.9;
/** The first Force is worth this much strength, and each further one less, since more comes every turn. */
const FIRST_FORCE = 0.35;
const PLENTY_OF_FORCE = 8;
/** A unit in every arena earns a build point a turn, and tends to go on doing so. */
const FULL_SPREAD = 2;
/** The lead in strength that makes an arena about three to one, besides a share of all the strength in it. */
const CLEAR_LEAD = 2.5;
const LEAD_PER_STRENGTH = 0.1;
/** Keeps the bot trying when the game looks won or lost. */
const MATERIAL = 0.004;

function twoOfThree([a = 0, b = 0, c = 0]: readonly number[]): number {
  return a * b + a * c + b * c - 2 * a * b * c;
}

function assets(board: Board, seat: Seat, standings: readonly Standing[]): number {
  const { force, stock } = itemAt(board.purses, seat);
  const spread = standings.reduce((chance, { presence }) => chance * presence, 1);
  const income = board.sight.options.level === 'complete' ? FULL_SPREAD * spread : 0;
  return stock + income + FIRST_FORCE * PLENTY_OF_FORCE * (1 - Math.exp(-force / PLENTY_OF_FORCE));
}

function chanceToWinNow(side: readonly Standing[], other: readonly Standing[]): number {
  return twoOfThree(side.map(({ presence }, arena) => presence * (1 - itemAt(other, arena).presence)));
}

/** Roughly the bot's chance of winning: at the end of this turn, or else by being stronger in two arenas. */
export function appraise(board: Board): number {
  const { you, state } = board.sight;
  const forecasts = settled(board).fronts.map(forecast);
  const ours = forecasts.map((standings) => itemAt(standings, you));
  const theirs = forecasts.map((standings) => itemAt(standings, opponentOf(you)));
  const spare = (assets(board, you, ours) - assets(board, opponentOf(you), theirs)) / forecasts.length;
  const leads = ours.map(({ strength }, arena) => strength - itemAt(theirs, arena).strength + spare);
  const holds = leads.map((lead, arena) => {
    const strength = itemAt(ours, arena).strength + itemAt(theirs, arena).strength;
    return 1 / (1 + Math.exp(-lead / (CLEAR_LEAD + LEAD_PER_STRENGTH * strength)));
  });
  const [won, lost] = state.phase === 'setup' ? [0, 0] : [chanceToWinNow(ours, theirs), chanceToWinNow(theirs, ours)];
  return won + (1 - won - lost) * twoOfThree(holds) + MATERIAL * sum(leads);
}

/** How much a seat likes a board. What is good for the bot is bad for its opponent. */
export function liking(board: Board, seat: Seat): number {
  return seat === board.sight.you ? appraise(board) : -appraise(board);
}

export function favourite(boards: readonly Board[], seat: Seat): Board | undefined {
  return boards.length > 1 ? best(boards, (board) => liking(board, seat)) : boards[0];
}
