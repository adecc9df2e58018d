import { type Explanation, FREE } from '../engine/explanation.js';
import { distinctLabels } from '../engine/labels.js';
import type { MatchingAction } from './actions.js';
import { faceOf, type MatchingState } from './state.js';
import { columnsOf } from './view.js';

function labelOf(state: MatchingState, action: MatchingAction, names: readonly string[]): string {
  switch (action.type) {
    case 'flip': {
      const [{ position }, columns] = [action, columnsOf(state)];
      return `Flip tile ${position} (row ${Math.floor(position / columns) + 1}, column ${(position % columns) + 1})`;
    }
    case 'battle':
      return `Challenge ${names[action.opponent]}`;
    case 'defend': {
      const { name, value } = faceOf(state, action.pair);
      return `Defend with ${name} (${value})`;
    }
  }
}

/** Nothing in this game has a price. */
export function explain(
  state: MatchingState,
  actions: readonly MatchingAction[],
  names: readonly string[],
): Explanation[] {
  return distinctLabels(actions.map((action) => labelOf(state, action, names))).map((label) => ({ label, ...FREE }));
}
