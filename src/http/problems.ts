import { STATUS_CODES } from 'node:http';
import Type, { type TObject } from 'typebox';
import { type Fault, isRefusal, type Refusal } from '../engine/refusal.js';
import type { Ruleset } from '../engine/ruleset.js';
import { glossary, named } from '../engine/schema.js';

export const PROBLEM_JSON = 'application/problem+json';

/** Every code that is not a ruleset's own. A ruleset's are all 409. */
const GENERAL = {
  'invalid-request': [
    400,
    'The body, query or a header is malformed. Nothing is coerced or dropped; `errors` names each field.',
  ],
  'invalid-token': [
    401,
    'The token is not one of this game’s, a player has replaced it, or the API key is not one of this server’s.',
  ],
  'token-required': [401, 'This needs `Authorization: Bearer TOKEN`, or `X-Api-Key` on a server that has keys.'],
  forbidden: [403, 'The token is good, but does not hold that seat or that right.'],
  'not-found': [
    404,
    'There is no such route, game, version, player, card, set or deck. A private game is also a 404 to a request with no token.',
  ],
  'method-not-allowed': [405, 'The path does not take that method. `Allow` lists those that it does.'],
  'too-slow': [408, 'The request did not arrive in time.'],
  'not-your-turn': [409, 'The game waits for another seat. See `waitingFor`.'],
  'game-not-started': [409, 'The game has a seat that nobody has taken, or it ended before it could start.'],
  'game-started': [409, 'The game has started, so it cannot be cancelled.'],
  'game-over': [409, 'The game has finished.'],
  'game-not-over': [
    409,
    'Only a finished game has an export, a report and a rematch. A fork of a game that is still in play may give its export, report and forks to its host alone.',
  ],
  'no-open-seat': [409, 'No seat is left for this caller: each is taken or reserved for someone else.'],
  'already-out': [409, 'The seat has already resigned or run out of time.'],
  'offer-open': [409, 'Another offer waits for its answer. See `offer`.'],
  'no-offer': [409, 'No offer waits for this seat’s answer.'],
  'already-used': [
    409,
    'The seat has already made an offer, or changed a setting, since the last action that moved play on.',
  ],
  'cannot-take-back': [409, 'The last action was not this seat’s, or it used chance or showed something hidden.'],
  'wrong-ruleset': [409, 'The action belongs to another game’s rules.'],
  'name-taken': [409, 'Another player has that name, or one that differs only in case or accents.'],
  'stale-version': [412, 'The game is not at the version in `If-Match`. Read it, and decide again.'],
  'too-large': [413, 'A body may be 256 KiB, and a set file 4 MiB.'],
  'unsupported-media-type': [415, 'The route does not read that `Content-Type`.'],
  'invalid-deck': [422, 'The deck cannot be played or stored. `errors` lists every problem.'],
  'invalid-file': [422, 'The file cannot be read, and nothing was stored.'],
  'idempotency-key-reused': [422, 'That `Idempotency-Key` was used for another request.'],
  'rate-limited': [
    429,
    'Too many requests came from this address, too many of them are open or queued, or a player holds too many streams. Wait for `Retry-After` seconds.',
  ],
  'internal-error': [500, 'A fault in Holoref. The log has it under the reply’s `X-Request-Id`.'],
  unavailable: [
    503,
    'The database cannot be reached, or the server is overloaded. An action may or may not have been stored: retry with the same key.',
  ],
} as const satisfies Record<string, readonly [number, string]>;

export type ProblemCode = keyof typeof GENERAL;

const RULE_STATUS = 409;

export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  code: string;
  errors?: readonly Fault[];
}

export function statusOf(code: string): number {
  return Object.hasOwn(GENERAL, code) ? GENERAL[code as ProblemCode][0] : RULE_STATUS;
}

export function problemOf({ code, detail, faults }: Refusal): Problem {
  const title = code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' ');
  return {
    type: `/problems/${code}`,
    title,
    status: statusOf(code),
    detail,
    code,
    ...(faults.length > 0 && { errors: faults }),
  };
}

/** Routes throw their refusals, and one handler makes problem replies of them. */
export function orThrow<T>(answer: T | Refusal): T {
  if (isRefusal(answer)) throw answer;
  return answer;
}

/** Every code, and what it means. A ruleset may give a further meaning to a code that is already there. */
export function explanations(rulesets: readonly Ruleset[]): Record<string, string> {
  const meanings = new Map<string, string>(Object.entries(GENERAL).map(([code, [, meaning]]) => [code, meaning]));
  for (const { contract, title } of rulesets) {
    for (const [code, meaning] of Object.entries(contract.refusals))
      meanings.set(code, meanings.has(code) ? `${meanings.get(code)} Or, in ${title}: ${meaning}` : meaning);
  }
  return Object.fromEntries(meanings);
}

export function problemSchema(rulesets: readonly Ruleset[]): TObject {
  return named('Problem', 'Why a request was refused (RFC 9457).', {
    type: Type.String({ format: 'uri-reference', description: 'The page on this server that explains the code.' }),
    title: Type.String(),
    status: Type.Integer(),
    detail: Type.String({ description: 'The cause, and the way out.' }),
    code: glossary('ProblemCode', 'What to branch on. Later releases may add codes.', explanations(rulesets)),
    errors: Type.Optional(
      Type.Array(
        named('FieldError', 'One thing that is wrong.', {
          pointer: Type.String({
            description: 'A JSON Pointer into the body, or `/name` for a query parameter or header.',
          }),
          detail: Type.String(),
        }),
      ),
    ),
  });
}

const RETRY_AFTER = { 'Retry-After': Type.Integer({ description: 'Seconds to wait before trying again.' }) };
const ANYWHERE: ProblemCode[] = ['invalid-request', 'rate-limited', 'unavailable'];

/** The error replies of a route's schema: these codes, and those that any route can give. */
export function problems(...codes: ProblemCode[]): Record<number, object> {
  const all = [...new Set([...ANYWHERE, ...codes])];
  const replies = [...new Set(all.map(statusOf))].map((status) => {
    const lines = all.filter((code) => statusOf(code) === status).map((code) => `- \`${code}\`: ${GENERAL[code][1]}`);
    if (status === RULE_STATUS && codes.includes('not-your-turn')) lines.push('- A code of its own for each rule.');
    const reply = {
      description: [STATUS_CODES[status], '', ...lines].join('\n'),
      ...(mayRetry(status) && { headers: RETRY_AFTER }),
      content: { [PROBLEM_JSON]: { schema: { $ref: '#/components/schemas/Problem' } } },
    };
    return [status, reply];
  });
  return Object.fromEntries(replies);
}

export function mayRetry(status: number): boolean {
  return status === 429 || status === 503;
}

/** What any route that reads a body can give. */
export const BODY_PROBLEMS: ProblemCode[] = ['too-large', 'unsupported-media-type'];
