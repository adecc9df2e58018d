import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { TypeBoxTypeProvider } from '@fastify/type-provider-typebox';
import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from 'fastify';
import Type, { type Static, type TSchema } from 'typebox';
import type { Ruleset } from '../engine/ruleset.js';
import { seatNumber, UUID } from '../engine/schema.js';
import { type Caller, noSuchGame } from '../referee/access.js';
import type { Referee } from '../referee/referee.js';
import type { Player } from '../store/players.js';
import { refuseReplaced } from './bearer.js';
import type { Closings } from './closings.js';
import type { CreationGuards } from './guards.js';
import { tokenOf } from './headers.js';
import type { OpenRequests } from './open-requests.js';
import type { InTurn } from './pages.js';
import type { ProblemCode } from './problems.js';
import type { Schemas } from './schemas.js';

/* What the routes share. */

/** A Fastify whose handlers take their types from their schemas. */
export type Api = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, TypeBoxTypeProvider>;

export interface Services extends CreationGuards {
  referee: Referee;
  rulesets: readonly Ruleset[];
  schemas: Schemas;
  streams: OpenRequests;
  polls: OpenRequests;
  closings: Closings;
  /** Reads a page of a list or of a game's past, in the client's turn. */
  inTurn: InTurn;
}

/** A JSON reply in a route's schema. */
export function replyOf(description: string, schema: TSchema, headers?: Record<string, TSchema>): object {
  return { description, ...(headers && { headers }), content: { 'application/json': { schema } } };
}

export function textOf(description: string, mediaType = 'text/plain'): object {
  return { description, content: { [mediaType]: { schema: Type.String() } } };
}

/** Some generated clients read a stream event by event. The others take it whole, and would fail on anything but text. */
export function streamOf(description: string, event: TSchema, mediaType = 'text/event-stream'): object {
  const whole = Type.String({ description: 'The whole stream, unparsed.' });
  return { description, content: { [mediaType]: { schema: { anyOf: [event, whole] } } } };
}

/** A query parameter that may be given once or several times. */
export function repeatable<S extends TSchema>(
  one: S,
  maxItems: number,
  description: string,
): Type.TOptional<Type.TUnsafe<Static<S> | Static<S>[]>> {
  return Type.Optional(
    Type.Unsafe<Static<S> | Static<S>[]>({ anyOf: [one, Type.Array(one, { maxItems })], description }),
  );
}

export const NEEDS_TOKEN = [{ token: [] }];
export const TAKES_TOKEN = [{}, ...NEEDS_TOKEN];
export const TAKES_API_KEY = [{}, { apiKey: [] }];

export const ACCESS_PROBLEMS: ProblemCode[] = ['invalid-token', 'token-required', 'forbidden', 'not-found'];

export const GameParams = Type.Object({ id: Type.String({ description: 'The game’s id.' }) });

export const AS_SEAT = { seat: Type.Optional(seatNumber('With `hostToken`: the seat to see and act as.')) };
export const AS_READER = {
  ...AS_SEAT,
  watch: Type.Optional(
    Type.String({ description: 'A private game’s `watchToken`, for a client that cannot set headers.' }),
  ),
};

/** Any version that Postgres could hold is well-formed, so one past the newest is a 404. */
export function versionParameter(description: string, minimum = 0): Type.TOptional<Type.TInteger> {
  return Type.Optional(Type.Integer({ minimum, maximum: 2 ** 31 - 1, description }));
}

const GAME_ID = new RegExp(UUID);

export function isGameId(text: unknown): text is string {
  return typeof text === 'string' && GAME_ID.test(text);
}

/** Which game a request is about, and who is asking. */
export function addressOf(request: FastifyRequest): [id: string, caller: Caller] {
  const { id } = request.params as { id: string };
  const { seat, watch, invite } = request.query as Caller;
  const { bearer } = request;
  if (bearer && !bearer.stood) throw refuseReplaced();
  const caller = { token: tokenOf(request), player: bearer?.player, seat, watch, invite };
  if (!isGameId(id)) throw noSuchGame(caller);
  return [id, caller];
}

/** The player whose own token a request brings. Any other Authorization is ignored. */
export function playerOf({ bearer }: FastifyRequest): Player | undefined {
  return bearer?.player;
}

/** Who asks for a creation: a player, or nobody. */
export function creatorOf(request: FastifyRequest): Caller {
  const player = playerOf(request);
  return player ? { token: tokenOf(request), player } : {};
}
