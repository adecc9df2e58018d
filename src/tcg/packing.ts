import { itemAt } from '../engine/lists.js';
import type { Packing } from '../engine/ruleset.js';
import type { TcgState } from './model/state.js';

/*
 * Decks are most of a snapshot, and an imported card's id can be long. So a card's id is stored once in a deck, and each
 * later copy as the place of the first. This is part of the stored format.
 */

type PackedDeck = readonly (string | number)[];

interface WithDecks {
  sides: readonly { deck: PackedDeck }[];
}

function withEachDeck(state: WithDecks, change: (deck: PackedDeck) => PackedDeck): WithDecks {
  return { ...state, sides: state.sides.map((side) => ({ ...side, deck: change(side.deck) })) };
}

function packed(deck: PackedDeck): PackedDeck {
  return deck.map((card, place) => {
    const first = deck.indexOf(card);
    return first < place ? first : card;
  });
}

function unpacked(deck: PackedDeck): PackedDeck {
  return deck.map((card) => (typeof card === 'number' ? itemAt(deck, card) : card));
}

export const packing: Packing<TcgState> = {
  pack: (state) => withEachDeck(state, packed),
  unpack: (stored) => withEachDeck(stored as WithDecks, unpacked),
};
