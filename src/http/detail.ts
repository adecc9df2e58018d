import type { FastifyReply, FastifyRequest } from 'fastify';
import Type, { type TSchema } from 'typebox';
import type { Detail } from '../referee/views/views.js';

/* How much of a game a reply holds: more with `?explain=true`, and less with `Prefer: return=minimal` (RFC 7240). */

const RETURN = /^return\s*=/i;
const MINIMAL = /^return\s*=\s*("?)minimal\1\s*(;|$)/i;

export const EXPLAIN = {
  explain: Type.Optional(
    Type.Boolean({ description: 'Adds `explanations`: a label and a price for each legal action.' }),
  ),
};
export const PREFER = {
  Prefer: Type.Optional(
    Type.String({ description: '`return=minimal` leaves `state`, `options` and `seats` out of the game.' }),
  ),
};
export const PREFERENCE_APPLIED = {
  'Preference-Applied': Type.String({ description: '`return=minimal` when the reply is the minimal one.' }),
};

/** The whole reply comes first, since generated clients take the first that fits. */
export function orMinimal(whole: TSchema, minimal: TSchema): TSchema {
  return Type.Unsafe({ anyOf: [whole, minimal] });
}

/** The first `return` counts, and a preference that is unknown or malformed is ignored. */
function prefersMinimal({ headers: { prefer } }: FastifyRequest): boolean {
  if (typeof prefer !== 'string') return false;
  const preferences = prefer.split(',').map((each) => each.trim());
  return MINIMAL.test(preferences.find((each) => RETURN.test(each)) ?? '');
}

export function detailOf(request: FastifyRequest): Detail {
  return { explain: (request.query as { explain?: boolean }).explain === true, minimal: prefersMinimal(request) };
}

export function markDetail(reply: FastifyReply, { minimal }: Detail): FastifyReply {
  reply.header('vary', `${reply.getHeader('vary')}, Prefer`);
  return minimal ? reply.header('preference-applied', 'return=minimal') : reply;
}
