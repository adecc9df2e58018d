import type { Game } from './api/shapes.js';

const LIST = new Intl.ListFormat('en-GB');
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\u{1d159}]*$/u;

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

/** Without what would break a line or turn the text after it, which names in older games may hold. */
export function plain(text: string): string {
  return text.replace(/[\u2028\u2029]/g, ' ').replace(/[\u202a-\u202e\u2066-\u2069]/g, '');
}

/** As the log has it: a seat stands in for a name that cannot be seen, and tells namesakes apart. */
export function nameOf({ seats }: Game, seat: number): string {
  const name = seats[seat]?.name ?? null;
  if (name === null) return 'Open seat';
  if (BLANK.test(name)) return `Seat ${seat}`;
  const isShared = seats.some((other) => other.seat !== seat && appearanceOf(other.name ?? '') === appearanceOf(name));
  return plain(isShared ? `${name} (seat ${seat})` : name);
}

function appearanceOf(name: string): string {
  return name.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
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
