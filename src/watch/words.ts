import type { Game, Shape } from './api/shapes.js';

/** What a game and its entry in a list have in common. */
type Outline = Pick<Game, 'seats' | 'status' | 'result' | 'waitingFor'>;

const TITLES: Record<string, string> = { 'battle-matching': 'Battle Matching', tcg: 'Trading Card Game' };
const REASONS: Record<Shape<'ResultReason'>, string> = {
  'most-tiles': 'The last pair is taken, and most tiles wins.',
  'last-player-left': 'Every other player resigned or ran out of time.',
  'two-arenas': 'The turn ended with the winner alone in two arenas.',
  'turn-limit': 'The last turn ended. More arenas wins, and then more build cost in the arenas.',
  stalemate: 'No unit can attack another. More arenas wins, and then more build cost in the arenas.',
  'card-effect': 'A card says that its player wins.',
  forfeit: 'The other player resigned or ran out of time.',
  cancelled: 'It never started.',
  agreed: 'The players agreed to a draw.',
  adjudicated: 'Its host decided the result.',
  'move-limit': 'It reached the most moves that a game may have.',
};
const UNITS = { day: 86_400, hour: 3600, minute: 60 };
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
export function nameOf({ seats }: Outline, seat: number): string {
  const name = seats[seat]?.name ?? null;
  if (name === null) return 'Open seat';
  if (BLANK.test(name)) return `Seat ${seat}`;
  const isShared = seats.some((other) => other.seat !== seat && appearanceOf(other.name ?? '') === appearanceOf(name));
  return plain(isShared ? `${name} (seat ${seat})` : name);
}

function appearanceOf(name: string): string {
  return name.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}

export function titleOf(ruleset: string): string {
  return TITLES[ruleset] ?? spelled(ruleset);
}

/** Which game it is, and how it is played. */
export function termsOf(game: Game | Shape<'GameSummary'>): string {
  const level = game.ruleset === 'tcg' && `${spelled(game.options.level)} level`;
  const clock = game.secondsPerMove !== null && paceOf(game.secondsPerMove);
  return [titleOf(game.ruleset), level, clock].filter(Boolean).join(' · ');
}

/** A clock's setting, in the largest unit that says it exactly. */
export function paceOf(seconds: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return `${counted(seconds / size, unit)} a move`;
}

export function playersOf(game: Outline): string {
  const named = game.seats.filter(({ name }) => name !== null);
  return named.map(({ seat }) => nameOf(game, seat)).join(' v ') || 'Open seats';
}

export function turnName(turn: number): string {
  return turn === 0 ? 'Set-up' : `Turn ${turn}`;
}

/** How a game stands, in a few words. */
export function standingOf(game: Outline): string {
  const names = (seats: number[]): string => listed(seats.map((seat) => nameOf(game, seat)));
  const { result, seats, status, waitingFor } = game;
  if (status === 'waiting') {
    const open = seats.filter((seat) => seat.status === 'open').length;
    const awaited = seats.filter((seat) => seat.status === 'reserved').map(({ seat }) => nameOf(game, seat));
    return `Waiting for ${listed(open > 0 ? [...awaited, counted(open, 'more player')] : awaited)}`;
  }
  if (!result) return `${names(waitingFor)} to move`;
  if (result.reason === 'cancelled') return 'Cancelled';
  if (result.winners.length === 0) return 'A draw';
  return `${names(result.winners)} ${result.winners.length === 1 ? 'wins' : 'share the win'}`;
}

export function duration(seconds: number): string {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Why a game ended as it did. */
export function reasonOf({ reason }: Shape<'Result'>): string {
  return REASONS[reason] ?? `${spelled(reason)}.`;
}
