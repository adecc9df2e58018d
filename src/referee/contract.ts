import Type, { type Static } from 'typebox';
import { BOT_NAMES } from '../engine/bot.js';
import { action, choice, event, named, nullable, seatNumber } from '../engine/schema.js';
import { SEAT_STATUSES } from './game.js';

/* What the referee adds to every ruleset's actions, events and reasons. */

export const MOVE_LIMIT = 20_000;

export const BotNameSchema = choice(BOT_NAMES, {
  title: 'BotName',
  description: '`random` plays any legal action. `strong` plays to win.',
});

export const SeatView = named('Seat', 'Who sits at one place of the table.', {
  seat: seatNumber(),
  name: nullable(Type.String(), 'Null while the seat is open.'),
  bot: nullable(BotNameSchema),
  status: choice(SEAT_STATUSES, { title: 'SeatStatus' }),
  heldByHost: Type.Boolean({ description: 'Whether the game’s creator can see and play this seat.' }),
});
export type SeatView = Static<typeof SeatView>;

export const Resign = action(
  'resign',
  'Leave the game. It is always allowed and never listed. Before the start, a guest who resigns opens the seat again, and one of the host’s seats cancels the game.',
  {},
);

/** These appear in history, and cannot be posted. */
export const REFEREE_ACTIONS = [
  action('create', 'The game was created.', {}),
  action('join', 'A guest took an open seat.', { name: Type.String() }),
  action('cancel', 'The host cancelled the game before it started.', {}),
  action('time-out', 'The seat’s clock ran out.', {}),
] as const;
export type RefereeAction = Static<(typeof REFEREE_ACTIONS)[number] | typeof Resign>;

export const REFEREE_REASONS = {
  cancelled: 'The host cancelled the game, or resigned, before it started.',
  'move-limit': 'The game reached 20,000 moves, and was scored as it stood.',
} as const;

/** The reason is a string here: its members are known only once the rulesets are. */
export const REFEREE_EVENTS = [
  event('game-created', 'The first event of every game.', { seats: Type.Array(SeatView) }),
  event('seat-taken', 'A guest takes an open seat.', { seat: seatNumber(), name: Type.String() }),
  event('seat-left', 'A guest leaves before the start, and the seat is open again.', {
    seat: seatNumber(),
    name: Type.String(),
  }),
  event('game-started', 'Every seat is taken, and play begins.', {}),
  event('player-resigned', 'A player gives up.', { seat: seatNumber() }),
  event('player-timed-out', 'A player’s clock runs out.', { seat: seatNumber() }),
  event('game-finished', 'The last event of every game.', { winners: Type.Array(seatNumber()), reason: Type.String() }),
] as const;
export type RefereeEvent = Static<(typeof REFEREE_EVENTS)[number]>;
