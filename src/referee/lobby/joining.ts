import { refuseName } from '../../engine/names.js';
import { invalid, isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { Requester } from '../../queues/fair-queue.js';
import { Unavailable } from '../../store/failures.js';
import { type Caller, identify, isInvited, noSuchGame, refuseStale } from '../access.js';
import { hashOf, randomHex, retryOf } from '../credentials.js';
import type { Game } from '../game.js';
import type { Committed, Conditions } from '../log/commit.js';
import type { Proposal } from '../log/rows.js';
import * as rulings from '../rulings/index.js';
import type { Admission } from './admission.js';
import { seatTokenOf } from './charter.js';
import type { Parts } from './parts.js';
import { type Reservation, refuseChange } from './reservation.js';

/** Any other fields are the ruleset's. */
export interface JoinRequest {
  name?: string;
  seat?: Seat;
  inviteCode?: string;
}

export interface Seated extends Committed {
  seat: Seat;
  token: string;
}

export async function join(
  { cache, committer, admission }: Parts,
  id: string,
  caller: Caller,
  { name: typed, seat: wanted, inviteCode, ...entry }: JoinRequest,
  { keyed, versions }: Conditions,
  requester: Requester,
): Promise<Seated | Refusal> {
  const { player } = caller;
  const name = player?.name ?? typed;
  if (name === undefined) return invalid('/name', '`name` is required, unless you join with a player’s token.');
  const known = await cache.fresh(id);
  if (!known) return noSuchGame(caller);
  const entrants = await entrantsBySeat(admission, known, player?.id, entry, requester);
  const origin = { creator: caller, key: keyed?.key ?? randomHex(32), salt: known.charter.salt };
  // The version is part of the token, so that one which has left its seat can never come back to life.
  const tokenAt = (version: number): string => seatTokenOf(origin, `guest-${version}`);

  const joined = await committer.commit({
    id,
    retry: keyed && retryOf(caller.token, keyed),
    decide(game) {
      const seat =
        refuseEntry(game, { ...caller, invite: inviteCode ?? caller.invite }) ??
        refuseStale(game, versions) ??
        rulings.seatToJoin(game, { wanted, player: player?.id });
      if (isRefusal(seat)) return seat;
      if (!entrants.has(seat)) throw new Unavailable('The game’s seats changed while the request was checked.');
      const entrant = refuseTypedName(typed, name) ?? entrants.get(seat);
      if (isRefusal(entrant)) return entrant;
      return proposeJoin(
        game,
        seat,
        { name, player: player?.id, tokenHash: hashOf(tokenAt(game.version + 1)) },
        entrant,
      );
    },
  });
  if (!joined) return noSuchGame(caller);
  if (isRefusal(joined)) return joined;
  return { ...joined, seat: joined.game.move.seat as Seat, token: tokenAt(joined.game.version) };
}

/** The Move by which a guest takes a seat, and which starts the game if that was the last. */
export function proposeJoin(game: Game, seat: Seat, guest: rulings.Guest, entrant: unknown): Proposal {
  const entrants = (game.entrants ?? []).with(seat, entrant);
  return { ...rulings.join(game, seat, guest, () => game.ruleset.arrange(game.charter.options, entrants)), entrants };
}

/** The entrant, or its refusal, for each seat that the guest could get. Only the commit knows which it will be. */
async function entrantsBySeat(
  admission: Admission,
  { ruleset, charter, position, entrants }: Game,
  playerId: string | undefined,
  entry: object,
  requester: Requester,
): Promise<Map<Seat, unknown>> {
  const admit = (seat: Seat, reservation: Reservation): unknown =>
    refuseForeignFields(ruleset, entry) ??
    refuseChange(reservation, entry) ??
    ('entrant' in reservation
      ? reservation.entrant
      : admission.admit(ruleset, charter.options, seat, { ...entry, ...reservation.entry }, requester));

  const found = new Map<Seat, unknown>();
  if (position.status !== 'waiting') return found;
  for (const [seat, { status, player, bot, heldByHost, invited }] of position.seats.entries()) {
    const isOwn = status === 'reserved' && playerId !== undefined && player === playerId;
    if (isOwn) found.set(seat, await admit(seat, entrants?.[seat] as Reservation));
    // A guest who has taken an open seat may have left it by the time of the commit.
    else if (!bot && !heldByHost && !invited) found.set(seat, await admit(seat, { entry: {} }));
  }
  return found;
}

function refuseEntry(game: Game, caller: Caller): Refusal | undefined {
  const { player, invite, token } = caller;
  const isExpected = player !== undefined && game.position.seats.some((seat) => seat.player === player.id);
  const mayJoin = game.charter.visibility === 'public' || isExpected || isInvited(game, invite);
  // The invite code shows a game only while it waits, but its holder is still told why there is no seat.
  if (mayJoin && (token === undefined || player)) return undefined;
  const identity = identify(game, caller);
  if (isRefusal(identity)) return identity;
  return mayJoin ? undefined : refuse('forbidden', 'Joining a private game needs its `inviteCode`.');
}

function refuseTypedName(typed: string | undefined, name: string): Refusal | undefined {
  if (typed === undefined) return undefined;
  return typed === name
    ? refuseName('/name', typed)
    : invalid('/name', 'A player sits under their own name. Leave out `name`, or join without the player’s token.');
}

/** The body of a join is checked before its game is known, against the fields of every ruleset. */
function refuseForeignFields({ contract, title }: Ruleset, entry: object): Refusal | undefined {
  const foreign = Object.keys(entry).find((field) => !(field in contract.entry));
  return foreign === undefined ? undefined : invalid(`/${foreign}`, `A seat in ${title} takes no \`${foreign}\`.`);
}
