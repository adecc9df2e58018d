import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { isUnit } from '../cards/card.js';
import { firstStep } from '../flow/turn.js';
import type { Game } from '../game.js';
import { definitionOf, newTurnRecord, SEATS, type SideState, sideOf, type TcgState } from '../state.js';
import { drawCards, shuffleDeck } from '../zones/cards.js';
import { LINE_UP } from './line-up.js';
import { placeUnit } from './placement.js';
import type { Setup } from './setup.js';

const OPENING_HAND = 7;

function emptySide({ autoPass }: Setup['sides'][number]): SideState {
  const numbers = { force: 0, buildPoints: 0, setupTotal: 0, setupFinished: false };
  return { autoPass, ...numbers, deck: [], hand: [], discard: [], building: [], units: [] };
}

export function emptyTable({ level, sides, imported }: Setup): TcgState {
  return {
    level,
    imported: Object.fromEntries(imported.map((card) => [card.id, card])),
    turn: 0,
    step: firstStep(level),
    sides: [emptySide(itemAt(sides, 0)), emptySide(itemAt(sides, 1))],
    frames: [],
    triggered: [],
    lasting: [],
    delayed: [],
    thisTurn: newTurnRecord(),
    result: null,
  };
}

function placeLineUp(game: Game, seat: Seat): void {
  for (const card of itemAt(LINE_UP, seat)) placeUnit(game, seat, { id: game.chance.id(), card });
  sideOf(game.state, seat).setupFinished = true;
}

function dealHand(game: Game, seat: Seat, deck: readonly string[]): void {
  const { state } = game;
  sideOf(state, seat).deck = deck.filter((card) => state.level === 'complete' || isUnit(definitionOf(state, card)));
  shuffleDeck(game, seat);
  drawCards(game, seat, OPENING_HAND);
}

export function deal(game: Game, { level, sides }: Setup): void {
  for (const seat of SEATS) {
    if (level === 'beginner') placeLineUp(game, seat);
    else dealHand(game, seat, itemAt(sides, seat).deck);
  }
}
