import { itemAt } from '../engine/lists.js';
import type { Random } from '../engine/random.js';
import { NOBODY, type SideState, type TcgState } from './model/state.js';

/** Shuffles each deck, together with the cards that have left it unseen by either player. */
export function redeal(state: TcgState, random: Random): TcgState {
  const [dark, light] = state.sides;
  return { ...state, sides: [redealSide(dark, random), redealSide(light, random)] };
}

function redealSide(side: SideState, random: Random): SideState {
  const unseen = side.aside.filter(({ seenBy }) => seenBy === NOBODY);
  const cards = random.shuffled([...unseen.map(({ card }) => card), ...side.deck].sort());
  return {
    ...side,
    deck: cards.slice(unseen.length),
    aside: side.aside.map((each) =>
      unseen.includes(each) ? { ...each, card: itemAt(cards, unseen.indexOf(each)) } : each,
    ),
  };
}
