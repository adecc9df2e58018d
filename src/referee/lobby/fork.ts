import { isDeepStrictEqual } from 'node:util';
import { itemAt } from '../../engine/lists.js';
import { refuseName } from '../../engine/names.js';
import { counted } from '../../engine/prose.js';
import { SeededRandom } from '../../engine/random.js';
import { invalid, isRefusal, type Refusal, refuse } from '../../engine/refusal.js';
import { allSeenBy, type Typed } from '../../engine/secret.js';
import type { Caller, Identity } from '../access.js';
import { type Keyed, randomHex } from '../credentials.js';
import { refuseSealed } from '../exports/sealing.js';
import type { Game, Occupant } from '../game.js';
import type { Log } from '../log/log.js';
import { lookUp } from '../log/lookup.js';
import * as rulings from '../rulings/index.js';
import { charterOf, type Origin } from './charter.js';
import { type Created, type Draft, openGame } from './opening.js';
import type { Parts } from './parts.js';
import { occupantsOf, type SeatRequest } from './seats.js';

export interface ForkRequest {
  at: number;
  seats?: Pick<SeatRequest, 'name' | 'bot'>[];
}

export function fork(
  parts: Parts,
  id: string,
  caller: Caller,
  request: ForkRequest,
  keyed?: Keyed,
): Promise<Created | Refusal> {
  // The key alone names the fork, so a retry must also be for the same parent.
  const scoped = keyed && { ...keyed, request: `${id} ${keyed.request}` };
  return openGame(parts, caller, scoped, (origin) => draftFork(parts, id, request, origin));
}

async function draftFork(
  { cache, log }: Parts,
  id: string,
  { at, seats }: ForkRequest,
  origin: Origin,
): Promise<Draft | Refusal> {
  const found = await lookUp(cache, id, origin.creator);
  if (isRefusal(found)) return found;
  const { game: parent, identity } = found;
  const refusal =
    refuseUnfinished(parent, identity) ?? (await refuseSealed(cache, parent, identity)) ?? refuseSeats(parent, seats);
  if (refusal) return refusal;

  // Whoever forks a game may know how it went on, so the empty rig marks it as no fair game.
  const charter = charterOf({ visibility: parent.charter.visibility, rig: {} }, parent.charter.options, origin);
  const occupants = occupantsOf(seats ?? parent.position.seats.map(sameSeat), new Map(), origin);
  const start = await forkOf(log, parent, at, charter.seed, occupants);
  if (isRefusal(start)) return start;
  return { ruleset: parent.ruleset, charter: { ...charter, sealedBy: start.sealedBy }, first: start.first };
}

interface ForkStart {
  first: rulings.Ruling;
  sealedBy: string | null;
}

/**
 * The first Move of a fork.
 * @param seats are the fork's own. Those that were out of the parent stay out.
 */
async function forkOf(
  log: Log,
  parent: Game,
  at: number,
  seed: string,
  seats: Occupant[],
): Promise<ForkStart | Refusal> {
  if (at > parent.version) return invalid('/at', `There is no version ${at}. The newest is ${parent.version}.`);
  const then = at === parent.version ? parent : await log.at(parent, at);
  const { ruleset, position } = then;
  if (position.status !== 'active') {
    return invalid('/at', `At version ${at} the game was ${position.status}. Name a version that was in play.`);
  }
  const isLive = parent.position.status !== 'finished';
  const state = isLive && position.rig.shuffle ? await redealt(log, then) : position.state;
  const { setup } = await log.origin(parent);
  const seated = seats.map((occupant, seat) => ({ ...occupant, status: itemAt(position.seats, seat).status }));
  return {
    first: rulings.fork(ruleset, seed, seated, { game: parent.id, at, setup, revision: ruleset.revision, state }),
    sealedBy: isLive && hasHands(then) ? parent.id : parent.charter.sealedBy,
  };
}

/** Not even a caller who holds every seat has seen the order of a deck, or a tile that was never turned over. */
async function redealt(log: Log, game: Game): Promise<unknown> {
  const events: Typed[] = [];
  for await (const moves of log.pages(game, -1)) events.push(...moves.flatMap((move) => allSeenBy(move.events, null)));
  // This seed is thrown away, so nobody can run the shuffle backwards.
  return game.ruleset.redeal(game.position.state, events, new SeededRandom(randomHex(32), 0));
}

function hasHands({ ruleset, position: { seats, state }, pool }: Game): boolean {
  const shown = ruleset.view(state, null, pool);
  return seats.some((_, seat) => !isDeepStrictEqual(ruleset.view(state, seat, pool), shown));
}

function refuseUnfinished({ position }: Game, { seats }: Identity): Refusal | undefined {
  if (position.status === 'finished' || seats.length === position.seats.length) return undefined;
  return refuse(
    'forbidden',
    'A fork shows every seat’s secrets. Wait until the game has finished, or use a token that holds every seat.',
  );
}

function refuseSeats({ position }: Game, seats: ForkRequest['seats']): Refusal | undefined {
  if (!seats) return undefined;
  if (seats.length !== position.seats.length)
    return invalid('/seats', `The game has ${counted(position.seats.length, 'seat')}, and its fork needs as many.`);
  const refusals = seats.map(({ name, bot }, seat) => {
    if (name !== undefined) return refuseName(`/seats/${seat}/name`, name);
    return bot ? undefined : invalid(`/seats/${seat}`, 'A seat needs a `name` or a `bot`.');
  });
  return refusals.find(Boolean);
}

function sameSeat({ name, bot }: Occupant): SeatRequest {
  return { ...(name !== null && { name }), ...(bot && { bot }) };
}
