import type { Chance } from '../engine/chance.js';
import { copyOf } from '../engine/json.js';
import type { Told } from '../engine/secret.js';
import type { TcgAction } from './contract/actions.js';
import type { TcgEvent } from './contract/events.js';
import type { CardRef } from './contract/terms.js';
import { type Copy, nameOf, type SideState, type TcgState } from './state.js';

/** One Move in the making: a draft of the state, which the rules change in place, and what has happened so far. */
export interface Game {
  readonly state: TcgState;
  readonly chance: Chance;
  readonly events: Told<TcgEvent>[];
  /** What the others see in place of the action, when it would give a card away. */
  cover?: TcgAction;
}

function draftOfSide(side: SideState): SideState {
  return {
    ...side,
    building: side.building.map((card) => ({ ...card })),
    units: side.units.map((unit) => ({ ...unit })),
  };
}

/** A copy of all that the rules may change in place. Decks, hands and the other read-only parts are shared. */
export function draftOf(state: TcgState): TcgState {
  return {
    ...state,
    sides: [draftOfSide(state.sides[0]), draftOfSide(state.sides[1])],
    frames: copyOf(state.frames),
    thisTurn: { ...state.thisTurn },
  };
}

export function tell(game: Game, event: Told<TcgEvent>): void {
  game.events.push(event);
}

/** How events and views name a card that their reader may see. */
export function refOf(state: TcgState, copy: Copy): CardRef {
  return { id: copy.id, card: copy.card, name: nameOf(state, copy) };
}
