import type { Game } from './api/shapes.js';

const LIST = new Intl.ListFormat('en-GB');

export function listed(items: string[]): string {
  return LIST.format(items);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Makes words of any kebab-case value, also one that a later release adds. */
export function spelled(value: string): string {
  return value.charAt(0).toUpperCase() + value.slice(1).replaceAll('-', ' ');
}

export function nameOf({ seats }: Game, seat: number): string {
  return seats[seat]?.name ?? 'Open seat';
}

export function turnName(turn: number): string {
  return turn === 0 ? 'Set-up' : `Turn ${turn}`;
}

/** How a game stands, in a few words. */
export function standingOf(game: Game): string {
  const names = (seats: number[]): string => listed(seats.map((seat) => nameOf(game, seat)));
  const { result, seats, status, waitingFor } = game;
  if (status === 'waiting')
    return `Waiting for ${counted(seats.filter((seat) => seat.status === 'open').length, 'more player')}`;
  if (!result) return `${names(waitingFor)} to move`;
  if (result.reason === 'cancelled') return 'Cancelled';
  if (result.winners.length === 0) return 'A draw';
  return `${names(result.winners)} ${result.winners.length === 1 ? 'wins' : 'share the win'}`;
}
