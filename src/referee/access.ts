import { memoized } from '../engine/memo.js';
import { listed } from '../engine/prose.js';
import { isRefusal, type Refusal, refuse } from '../engine/refusal.js';
import type { Seat, Viewer } from '../engine/seat.js';
import type { Player } from '../store/players.js';
import { hashOf } from './credentials.js';
import { type Game, type GameAtVersion, type Occupant, waitingFor } from './game.js';

/** What a request says about who is asking. */
export interface Caller {
  token?: string | undefined;
  /** Whose own token that is. A seat or host token that was issued to a player names nobody. */
  player?: Player | undefined;
  /** A watch token from the query, where no stronger token is taken. */
  watch?: string | undefined;
  invite?: string | undefined;
  seat?: Seat | undefined;
}

/** What a caller has proved, in one game. */
export interface Identity {
  /** A spectator has shown no token. A watcher has shown one that holds nothing here. */
  role: 'host' | 'player' | 'watcher' | 'spectator';
  /** The seats that the caller may see and play, narrowed to one by `?seat=`. */
  seats: Seat[];
}

/** The same words for a private game as for none. */
export function noSuchGame({ token, watch, player }: Caller): Refusal {
  if (player) return refuse('not-found', 'There is no such game. A private game is shown only to those who are in it.');
  return (token ?? watch) === undefined
    ? refuse('not-found', 'There is no such game. A private game needs one of its tokens.')
    : refuse(
        'invalid-token',
        'The token is not one of this game’s. Use one from the reply to its creation or to your join.',
      );
}

export function isInvited(game: Game, code: string | undefined): boolean {
  return code !== undefined && hashOf(code) === game.charter.inviteHash;
}

/** Who the caller is, if the game may be shown to them at all. */
export function identify(game: Game, caller: Caller): Identity | Refusal {
  const identity = recognise(game, caller);
  if (!identity) return noSuchGame(caller);
  const { seat } = caller;
  if (seat === undefined) return identity;
  if (identity.seats.includes(seat)) return { ...identity, seats: [seat] };
  if (identity.role === 'spectator') return tokenRequired(`Seeing or playing seat ${seat}`);
  return refuse('forbidden', `This token does not hold seat ${seat}.`);
}

/** The seat that a caller acts and sees as: the first that the game waits for, or else the first. */
export function viewerOf(game: GameAtVersion, { seats }: Identity): Viewer {
  if (seats.length < 2) return seats[0] ?? null;
  const awaited = waitingFor(game);
  return seats.find((seat) => awaited.includes(seat)) ?? seats[0] ?? null;
}

/** Whom the reply to a move is for. A guest who has just left is a spectator. */
export function viewerAfter(game: Game, caller: Caller): Viewer {
  const identity = identify(game, caller);
  return isRefusal(identity) ? null : viewerOf(game, identity);
}

export function actorOf(game: Game, caller: Caller, isResigning: boolean): Seat | Refusal {
  // An invitation is declined by resigning its seat, which need not be taken first.
  const declined = isResigning && caller.player ? reservedFor(game, caller.player.id) : undefined;
  if (declined !== undefined && (caller.seat ?? declined) === declined) return declined;
  const identity = identify(game, caller);
  if (isRefusal(identity)) return identity;
  if (identity.role === 'spectator') return tokenRequired('An action');
  if (isResigning && identity.seats.length > 1 && game.position.status !== 'finished') {
    return refuse(
      'invalid-request',
      `This token holds seats ${listed(identity.seats)}. Name the one that resigns with ?seat=.`,
    );
  }
  return viewerOf(game, identity) ?? noSeatHeld(game, caller);
}

function noSeatHeld(game: Game, { player }: Caller): Refusal {
  return player && game.position.status === 'waiting' && reservedFor(game, player.id) !== undefined
    ? refuse('forbidden', `A seat is reserved for you. Take it first, with POST /v1/games/${game.id}/seats.`)
    : refuse('forbidden', 'This token holds no seat, so it can only watch.');
}

/** @param versions are those of If-Match, or undefined for any. */
export function refuseStale({ version }: Game, versions: readonly number[] | undefined): Refusal | undefined {
  if (!versions || versions.includes(version)) return undefined;
  return refuse('stale-version', `The game is at version ${version}. Read it, and decide again.`);
}

export function tokenRequired(purpose: string): Refusal {
  return refuse('token-required', `${purpose} needs a token. Send it as \`Authorization: Bearer TOKEN\`.`);
}

/** Whether the host could gain by a result: through a seat that it named, or as a player. */
export function hostHoldsSeat({ charter, position }: Game): boolean {
  return position.seats.some(({ heldByHost, player }) => heldByHost || player === charter.host);
}

const hashShownBy = memoized(({ token, watch }: Caller) => hashOf(token ?? watch ?? ''));

function recognise(game: Game, caller: Caller): Identity | null {
  const { charter, position } = game;
  const { token, watch, player } = caller;
  if (watch !== undefined && hashOf(watch) !== charter.watchHash) return null;
  if (player) return recognisePlayer(game, player.id, watch !== undefined || isOpenTo(game, caller));
  if ((token ?? watch) === undefined) return isOpenTo(game, caller) ? { role: 'spectator', seats: [] } : null;
  const hash = hashShownBy(caller);
  const seat = position.seats.findIndex(({ tokenHash }) => tokenHash === hash);
  if (seat >= 0) return { role: 'player', seats: [seat] };
  if (hash === charter.watchHash) return { role: 'watcher', seats: [] };
  if (hash !== charter.hostHash) return null;
  return { role: 'host', seats: seatsWhere(game, ({ heldByHost }) => heldByHost) };
}

function recognisePlayer(game: Game, id: string, mayWatch: boolean): Identity | null {
  const isHost = game.charter.host === id;
  const seats = seatsWhere(
    game,
    ({ player, status, heldByHost }) => (player === id && status !== 'reserved') || (isHost && heldByHost),
  );
  if (isHost) return { role: 'host', seats };
  if (seats.length > 0) return { role: 'player', seats };
  return mayWatch || reservedFor(game, id) !== undefined ? { role: 'watcher', seats } : null;
}

function isOpenTo(game: Game, { invite }: Caller): boolean {
  return game.charter.visibility === 'public' || (game.position.status === 'waiting' && isInvited(game, invite));
}

function reservedFor(game: Game, id: string): Seat | undefined {
  return seatsWhere(game, ({ player, status }) => player === id && status === 'reserved')[0];
}

function seatsWhere({ position }: Game, test: (occupant: Occupant) => boolean): Seat[] {
  const seats: Seat[] = [];
  for (const [seat, occupant] of position.seats.entries()) if (test(occupant)) seats.push(seat);
  return seats;
}
