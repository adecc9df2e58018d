import type { FastifyReply } from 'fastify';
import Type from 'typebox';
import { digestOf } from '../engine/json.js';
import { memoized } from '../engine/memo.js';
import { serialise } from '../engine/serialise.js';
import { hasVersion } from './headers.js';

/* Replies whose JSON is made beforehand, and sent as bytes. */

/** A reply that is the same for everyone, and never changes while the process runs. */
export interface Prepared {
  body: Buffer;
  tag: string;
}

export const IF_CHANGED = Type.Object({
  'If-None-Match': Type.Optional(Type.String({ description: 'The `ETag` of a copy that you have.' })),
});
export const TAGGED = { ETag: Type.String({ description: 'It changes only if the reply does.' }) };
export const UNCHANGED = { description: 'Your copy is still good.', type: 'null' };

function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function prepared(json: Uint8Array, tag = digestOf(json)): Prepared {
  return { body: bufferOf(json), tag };
}

export function sendJson(reply: FastifyReply, json: Uint8Array): FastifyReply {
  return reply.type('application/json; charset=utf-8').send(bufferOf(json));
}

/** The tag is weak, since it stands for the compressed form too. */
export function sendPrepared(reply: FastifyReply, { body, tag }: Prepared): FastifyReply {
  reply.header('etag', `W/"${tag}"`).header('cache-control', 'private, no-cache');
  return hasVersion(reply.request, tag) ? reply.code(304).send() : sendJson(reply, body);
}

const sharedBytes = memoized((value: object) => Buffer.from(serialise(value)));

/** Sends a value that never changes, and that many may be sent. It is serialised once. */
export function sendShared(reply: FastifyReply, value: object): FastifyReply {
  return sendJson(reply, sharedBytes(value));
}
