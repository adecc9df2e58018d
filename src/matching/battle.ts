import { itemAt } from '../engine/lists.js';
import { listed } from '../engine/prose.js';
import type { Random } from '../engine/random.js';
import type { Refusal } from '../engine/refusal.js';
import type { Seat } from '../engine/seat.js';
import { refuseAction } from './actions.js';
import type { Face, Fighter } from './events.js';
import { FACTIONS, type Faction, opposite, type Pair } from './pairs.js';
import { andThen, type Challenge, faceOf, type MatchingState, playersLeft, type Step } from './state.js';
import { passTurn } from './turn.js';

const COIN_SWING = 3;

export function battleTotal(pair: Pair, coin: Faction): number {
  return pair.value + (coin === pair.faction ? COIN_SWING : -COIN_SWING);
}

/** The pairs that could answer a challenge: face up, and of the other faction. */
export function defendingPairs(state: MatchingState, { pair, defender }: Challenge): Face[] {
  const { faction } = itemAt(state.pairs, pair);
  return itemAt(state.piles, defender)
    .filter((held) => !held.spent)
    .map((held) => faceOf(state, held.pair))
    .filter((face) => face.faction !== faction);
}

export function openToChallenge(state: MatchingState): Seat[] {
  const pair = state.justMatched;
  if (pair === null) return [];
  return opponents(state).filter((defender) => defendingPairs(state, { pair, defender }).length > 0);
}

export function declareBattle(state: MatchingState, defender: Seat): Step | Refusal {
  const pair = state.justMatched;
  if (pair === null) {
    return refuseAction('no-pair-just-matched', 'A battle can only follow straight after a match. Flip a tile.');
  }
  const face = faceOf(state, pair);
  if (!openToChallenge(state).includes(defender)) return whyNotChallenge(state, face, defender);
  return {
    state: { ...state, justMatched: null, challenge: { pair, defender } },
    events: [{ type: 'battle-declared', challenger: state.player, defender, face }],
  };
}

export function defend(state: MatchingState, challenge: Challenge, pair: number, random: Random): Step | Refusal {
  const eligible = defendingPairs(state, challenge).map((face) => face.pair);
  if (!eligible.includes(pair)) {
    return refuseAction('pair-cannot-defend', `Pair ${pair} cannot defend. Pick pair ${listed(eligible, 'or')}.`);
  }
  const challenger = fight(state.player, faceOf(state, challenge.pair), random);
  const defender = fight(challenge.defender, faceOf(state, pair), random);
  const winner = higherTotal(challenger, defender);
  const resolved: Step = {
    state: spend(state, [challenge.pair, pair], winner),
    events: [{ type: 'battle-resolved', challenger, defender, winner }],
  };
  return andThen(resolved, passTurn);
}

/** The defender has left the game. */
export function concede(state: MatchingState, challenge: Challenge): Step {
  const lowestFirst = defendingPairs(state, challenge).sort((a, b) => a.value - b.value || a.pair - b.pair);
  const face = itemAt(lowestFirst, 0);
  return {
    state: spend(state, [challenge.pair, face.pair], state.player),
    events: [{ type: 'battle-conceded', challenger: state.player, defender: challenge.defender, face }],
  };
}

function opponents(state: MatchingState): Seat[] {
  return playersLeft(state).filter((seat) => seat !== state.player);
}

function whyNotChallenge(state: MatchingState, face: Face, defender: Seat): Refusal {
  return opponents(state).includes(defender)
    ? refuseAction(
        'no-opposing-pair',
        `Seat ${defender} has no face-up ${opposite(face.faction)} pair. Challenge another seat, or flip again.`,
      )
    : refuseAction('no-such-opponent', `Seat ${defender} is not an opponent who is still playing.`);
}

function fight(seat: Seat, face: Face, random: Random): Fighter {
  const coin = random.coin(FACTIONS);
  return { seat, pair: face.pair, face, coin, total: battleTotal(face, coin) };
}

function higherTotal(one: Fighter, other: Fighter): Seat | null {
  if (one.total === other.total) return null;
  return one.total > other.total ? one.seat : other.seat;
}

/** Ends the battle: both pairs lie face down, with the winner if there is one. */
function spend(state: MatchingState, fought: number[], winner: Seat | null): MatchingState {
  const piles = state.piles.map((pile, seat) => {
    const marked = pile.map((held) => (fought.includes(held.pair) ? { ...held, spent: true } : held));
    if (winner === null) return marked;
    if (seat !== winner) return marked.filter((held) => !fought.includes(held.pair));
    const won = fought.filter((pair) => !pile.some((held) => held.pair === pair));
    return [...marked, ...won.map((pair) => ({ pair, spent: true }))];
  });
  return { ...state, piles, challenge: null };
}
