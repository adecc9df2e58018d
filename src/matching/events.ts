import Type, { type Static } from 'typebox';
import { count, event, named, nullable, seatNumber } from '../engine/schema.js';
import { Faction, Pair } from './pairs.js';

export const pairNumber = count('A pair’s number: its place in the list of pairs, counted from 0.');
export const position = count('A tile’s place, counted from 0 along each row in turn.');

export const Face = named('Face', 'What a tile shows.', { pair: pairNumber, ...Pair.properties });
export type Face = Static<typeof Face>;

const Fighter = named('Fighter', 'One side of a battle.', {
  seat: seatNumber(),
  pair: pairNumber,
  face: Face,
  coin: Faction,
  total: Type.Integer({ description: 'The pair’s value, 3 more or 3 less by the coin. It may be below 0.' }),
});
export type Fighter = Static<typeof Fighter>;

export const MATCHING_EVENTS = [
  event('tiles-laid', 'The tiles are shuffled and laid face down.', {
    tiles: count(),
    seat: seatNumber('The seat that starts.'),
  }),
  event('tile-flipped', 'A tile is turned over for all to see.', { seat: seatNumber(), position, face: Face }),
  event('pair-matched', 'Two tiles match, and go face up to the player’s pile.', {
    seat: seatNumber(),
    positions: Type.Array(position),
    face: Face,
  }),
  event('pair-missed', 'Two tiles differ, and go face down again.', { positions: Type.Array(position) }),
  event('turn-passed', 'The next turn begins.', { seat: seatNumber('The seat whose turn it now is.') }),
  event('battle-declared', 'A player fights with the pair just matched. The defender must now pick a pair.', {
    challenger: seatNumber(),
    defender: seatNumber(),
    face: Face,
  }),
  event('battle-resolved', 'The coins decide a battle. The winner takes the loser’s pair, and both pairs are spent.', {
    challenger: Fighter,
    defender: Fighter,
    winner: nullable(seatNumber(), 'Null on a tie.'),
  }),
  event('battle-conceded', 'The defender left the game, so the challenger takes that seat’s lowest eligible pair.', {
    challenger: seatNumber(),
    defender: seatNumber(),
    face: Face,
  }),
  event('battle-dropped', 'The challenger left the game, so there is no battle.', {
    challenger: seatNumber(),
    defender: seatNumber(),
  }),
  event('tile-turned-back', 'A player left the game between two flips, so the first tile goes face down.', {
    position,
  }),
] as const;

export type MatchingEvent = Static<(typeof MATCHING_EVENTS)[number]>;
