import Type, { type Static } from 'typebox';
import { BOT_NAMES } from '../engine/bot.js';
import { action, choice, count, event, named, nullable, seatNumber } from '../engine/schema.js';
import { OFFER_KINDS, SEAT_STATUSES } from './game.js';

/* What the referee adds to every ruleset's actions, events and reasons. */

export const MOVE_LIMIT = 20_000;

/** With `onTimeOut: "pass"`, this many time-outs in a row forfeit. */
export const TIME_OUTS_TO_FORFEIT = 3;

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
  player: Type.Optional(
    nullable(Type.String(), 'The id of the seat’s player, or null. Events and exports may leave out a null.'),
  ),
});
export type SeatView = Static<typeof SeatView>;

const what = choice(OFFER_KINDS, { title: 'OfferKind' });

export const OfferView = named('Offer', 'An offer that stands until it is answered or play moves on.', {
  what,
  seat: seatNumber('The seat that made it.'),
  waitingFor: Type.Array(seatNumber(), { description: 'The seats that have yet to accept.' }),
});

const Resign = action(
  'resign',
  'Leave the game. It is always allowed and never listed. Before the start, a guest who took an open seat opens it again, and any other seat cancels the game.',
  {},
);

/** A seat may post these in any game, in or out of turn. None is ever in `legalActions`. */
export const TABLE_ACTIONS = [
  Resign,
  action('offer', 'Offer a draw, or ask to take back your last action.', { what }),
  action('accept', 'Accept the offer. It takes effect once every other seat that is still playing has.', {}),
  action('decline', 'Decline the offer, which ends it.', {}),
] as const;

const guest = { name: Type.String(), player: Type.Optional(Type.String({ description: 'The id of a player.' })) };

/** These appear in history, and cannot be posted. */
export const REFEREE_ACTIONS = [
  action('create', 'The game was created.', {}),
  action('join', 'A guest took an open or reserved seat.', guest),
  action('cancel', 'The host cancelled the game before it started.', {}),
  action('time-out', 'The seat’s clock ran out.', {}),
  action('expire', 'The game had not started within `secondsToStart`.', {}),
  action('adjudicate', 'The host ended the game.', { winners: Type.Array(seatNumber()) }),
  action('fork', 'The game was created from a version of another.', {}),
] as const;
export type RefereeAction = Static<(typeof REFEREE_ACTIONS)[number] | (typeof TABLE_ACTIONS)[number]>;

export const REFEREE_REASONS = {
  cancelled: 'The game never started: the host cancelled it, a seat resigned, or its time to start ran out.',
  agreed: 'The players agreed to a draw.',
  adjudicated: 'The host decided the result.',
  'move-limit': 'The game reached 20,000 moves, and was scored as it stood.',
} as const;

/** The reason is a string here: its members are known only once the rulesets are. */
export const REFEREE_EVENTS = [
  event('game-created', 'The first event of every game.', { seats: Type.Array(SeatView) }),
  event('seat-taken', 'A guest takes an open or reserved seat.', { seat: seatNumber(), ...guest }),
  event('seat-left', 'A guest leaves before the start, and the seat is open again.', {
    seat: seatNumber(),
    name: Type.String(),
  }),
  event('game-started', 'Every seat is taken, and play begins.', {}),
  event('player-resigned', 'A player gives up.', { seat: seatNumber() }),
  event('player-timed-out', 'A player’s clock runs out.', { seat: seatNumber() }),
  event('time-out-passed', 'A player’s clock runs out, and the referee passes for them.', {
    seat: seatNumber(),
    inARow: count('The third forfeits instead.'),
  }),
  event('offer-made', 'A player offers a draw, or asks for a takeback.', { seat: seatNumber(), what }),
  event('offer-accepted', 'A player accepts the offer.', { seat: seatNumber(), what }),
  event('offer-declined', 'A player declines the offer.', { seat: seatNumber(), what }),
  event('action-taken-back', 'The state is again what it was before an action.', {
    seat: seatNumber('The seat whose action it was.'),
    version: count('The Move that is undone.'),
  }),
  event('game-expired', 'The time to start runs out.', {}),
  event('game-adjudicated', 'The host decides the result.', {}),
  event('game-forked', 'Play goes on from a version of another game.', {
    game: Type.String({ description: 'That game’s id.' }),
    at: count('Its version.'),
    digest: Type.String({ description: 'Commits to the state that play goes on from, which the export shows.' }),
  }),
  event('state-copied', 'The state that a fork starts from. It appears only in the export.', {
    revision: count('The revision of the rules whose layout it has.'),
    state: Type.Object({}, { additionalProperties: true, description: 'For `holoref verify` alone.' }),
  }),
  event('game-finished', 'The last event of every game.', { winners: Type.Array(seatNumber()), reason: Type.String() }),
] as const;
export type RefereeEvent = Static<(typeof REFEREE_EVENTS)[number]>;
