import { itemAt } from '../../engine/lists.js';
import { listed } from '../../engine/prose.js';
import { UNRIGGED } from '../../engine/random.js';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Seat } from '../../engine/seat.js';
import { Unavailable } from '../../store/failures.js';
import { type Caller, type Identity, tokenRequired } from '../access.js';
import { deriveRematchId, hashOf, type Keyed, randomHex, retryOf } from '../credentials.js';
import type { Game, Occupant } from '../game.js';
import { lookUp } from '../log/lookup.js';
import * as rulings from '../rulings/index.js';
import { charterOf, seatTokenOf } from './charter.js';
import { proposeJoin, type Seated } from './joining.js';
import type { Parts } from './parts.js';
import type { Reservation } from './reservation.js';

/*
 * A rematch is a waiting game in which every person's seat is reserved. Its id comes from its parent's secret salt, so
 * the primary key makes it once. Making it and taking a seat are two commits, and a repeated call does what is missing.
 */

export async function rematch(parts: Parts, id: string, caller: Caller, keyed?: Keyed): Promise<Seated | Refusal> {
  const found = await lookUp(parts.cache, id, caller);
  if (isRefusal(found)) return found;
  const { game: parent, identity } = found;
  const seat = onlySeatOf(identity);
  if (isRefusal(seat)) return seat;
  if (parent.position.status !== 'finished') return refuse('game-not-over', 'A rematch waits until the game is over.');
  if (parent.position.state === null)
    return refuse('game-not-started', 'The game ended before it started, so it has no rematch. Create a new game.');

  const game = (await existingRematch(parts, parent)) ?? (await createRematch(parts, parent));
  return takeSeat(parts, game, seat, caller, keyed);
}

/** The rematch that some seat has asked for, if any has. A private one is shown only to the seats of its parent. */
export async function findRematch(parts: Parts, id: string, caller: Caller): Promise<Game | null | Refusal> {
  const found = await lookUp(parts.cache, id, caller);
  if (isRefusal(found)) return found;
  const { game: parent, identity } = found;
  if (parent.charter.visibility === 'private' && identity.seats.length === 0)
    return refuse('forbidden', 'The rematch of a private game is shown only to its seats.');
  return existingRematch(parts, parent);
}

function onlySeatOf({ role, seats }: Identity): Seat | Refusal {
  if (role === 'spectator') return tokenRequired('A rematch');
  if (seats.length > 1)
    return refuse('invalid-request', `This token holds seats ${listed(seats)}. Name the one to take with ?seat=.`);
  return seats[0] ?? refuse('forbidden', 'Only a seat can ask for a rematch, and this token holds none.');
}

function existingRematch({ cache }: Parts, parent: Game): Promise<Game | null> {
  return cache.fresh(deriveRematchId(parent.charter.salt));
}

async function createRematch(parts: Parts, parent: Game): Promise<Game> {
  const { ruleset } = parent;
  const { options, visibility, secondsPerMove, secondsToStart, onTimeOut, sealedBy } = parent.charter;
  // The key is thrown away, so nobody ever has the host's token, the invite code or the watch token.
  const origin = { creator: {}, key: randomHex(32), salt: randomHex(16) };
  // The rematch of a sealed fork has the deck lists of the same game in play.
  const charter = {
    ...charterOf({ visibility, secondsPerMove, secondsToStart, onTimeOut }, options, origin),
    sealedBy,
  };
  const seats = parent.position.seats.map(seatAgain);
  const brought = ruleset.entrantsIn((await parts.log.origin(parent)).setup);
  const entrants = brought.map((entrant, seat) => (seats[seat]?.bot ? entrant : ({ entrant } satisfies Reservation)));
  const created = rulings.create(ruleset, charter.seed, UNRIGGED, seats, () => ruleset.arrange(options, brought));

  const basis = { id: deriveRematchId(parent.charter.salt), ruleset, charter };
  const made = await parts.log.create(basis, { ...created, entrants }, undefined);
  if (made) parts.committer.publish(made);
  return made ?? (await existingRematch(parts, parent)) ?? removedMeanwhile();
}

/** `heldByHost` stays, since whoever created the parent still has that seat's token. */
function seatAgain({ name, bot, heldByHost, player }: Occupant): Occupant {
  return { name, bot, status: bot ? 'playing' : 'reserved', heldByHost, tokenHash: null, ...(player && { player }) };
}

async function takeSeat(
  { cache, committer }: Parts,
  { id, charter }: Game,
  seat: Seat,
  caller: Caller,
  keyed: Keyed | undefined,
): Promise<Seated | Refusal> {
  // The caller's token stands in for a secret key, so every repeat gets the same token, and the database holds none.
  const key = caller.token ?? '';
  const token = seatTokenOf({ creator: caller, key, salt: charter.salt }, seat);
  const tokenHash = hashOf(token);
  const joined = await committer.commit({
    id,
    retry: keyed && retryOf(caller.token, keyed),
    decide(game) {
      const { name, player } = itemAt(game.position.seats, seat);
      const free = rulings.seatToJoin(game, { wanted: seat, player, isReturning: true });
      if (isRefusal(free)) return inRematchWords(free, id, seat);
      const { entrant } = itemAt(game.entrants ?? [], seat) as Extract<Reservation, { entrant: unknown }>;
      return proposeJoin(game, seat, { name: name ?? '', player, tokenHash }, entrant);
    },
  });
  if (!joined) return removedMeanwhile();
  if (!isRefusal(joined)) return { ...joined, seat, token };
  if (joined.code === 'idempotency-key-reused') return joined;

  // The seat may be the caller's already. A player who took it by another token holds it by their own.
  const game = (await cache.fresh(id)) ?? removedMeanwhile();
  const occupant = itemAt(game.position.seats, seat);
  if (occupant.tokenHash === tokenHash) return { game, replayed: true, seat, token };
  const isOwn = occupant.tokenHash !== null && caller.player !== undefined && occupant.player === caller.player.id;
  return isOwn ? { game, replayed: true, seat, token: key } : joined;
}

function inRematchWords({ code }: Refusal, id: string, seat: Seat): Refusal {
  return code === 'game-over'
    ? refuse(code, `The rematch, game ${id}, ended before this seat was taken. Create a new game.`)
    : refuse(code, `Another token of seat ${seat} has taken it in the rematch, game ${id}. Use that.`);
}

function removedMeanwhile(): never {
  throw new Unavailable('The rematch was removed while it was being joined.');
}
