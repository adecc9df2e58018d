import { createHmac, hash, randomBytes } from 'node:crypto';
import type { Retry } from '../store/records.js';

/*
 * Only hashes are stored. A create or join derives its tokens from the request's secret key and the game's salt,
 * so that a retry gets them again, and nobody who only reads the database can.
 */

export type Credential = 'host' | 'seat' | 'watch' | 'invite' | 'player';

const TOKEN_BYTES = 24;
const ISSUED = /^(?:seat|host)_[\w-]+\.([0-9a-f]{32})$/;

/** 128 bits of SHA-256. What is hashed is random, so it needs no stretching. */
export function hashOf(token: string): string {
  return hash('sha256', token, 'hex').slice(0, 32);
}

export function randomHex(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

export function commitmentTo(seed: string): string {
  return hash('sha256', Buffer.from(seed, 'hex'), 'hex');
}

/** The prefix lets a person, or a secret scanner, tell what a token is. */
export function deriveToken(key: string, salt: string, kind: Credential, holder: string | number = ''): string {
  return `${kind}_${derive(key, `${salt}:${kind}:${holder}`).toString('base64url', 0, TOKEN_BYTES)}`;
}

export function isPlayerToken(token: string): boolean {
  return token.startsWith('player_');
}

/**
 * The hash of the player's token that a token depends on: its own, or the one that it was issued under.
 * A token with one stands only while that is still some player's. An anonymous token has none.
 */
export function playerHashOf(token: string): string | undefined {
  return isPlayerToken(token) ? hashOf(token) : ISSUED.exec(token)?.[1];
}

/** A seat or host token, tied to the player's token that the caller's depends on. The tie is hashed with the rest. */
export function issuedTo(caller: { token?: string | undefined }, token: string): string {
  const playerHash = caller.token && playerHashOf(caller.token);
  return playerHash ? `${token}.${playerHash}` : token;
}

export function deriveGameId(key: string): string {
  return deriveId(key, 'game-id');
}

/** No Idempotency-Key leads to this id, so nobody can create a game in the rematch's place. */
export function deriveRematchId(parentSalt: string): string {
  return deriveId(parentSalt, 'rematch-id');
}

export function derivePlayerId(key: string): string {
  return deriveId(key, 'player-id');
}

/** A version 4 UUID, so that a retried creation meets its first attempt at the primary key. */
function deriveId(key: string, label: string): string {
  const hex = derive(key, label).toString('hex');
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-4${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** An Idempotency-Key, and the request that it came with, in a canonical form. */
export interface Keyed {
  key: string;
  request: string;
}

/**
 * The key goes into the request's hash too, so that a stored hash gives no age away.
 * 64 bits are plenty, since keys meet only within one game.
 */
export function retryOf(token: string | undefined, { key, request }: Keyed): Retry {
  const scope = `${token ?? ''}\n${key}`;
  return { key: shortHashOf(scope), request: shortHashOf(`${scope}\n${request}`) };
}

function shortHashOf(text: string): bigint {
  return BigInt.asIntN(64, BigInt(`0x${hash('sha256', text, 'hex').slice(0, 16)}`));
}

/** For a request that needs a token. A key without one could only meet the keys of creations and joins. */
export function tokenRetryOf({ token }: { token?: string | undefined }, keyed: Keyed | undefined): Retry | undefined {
  return keyed && token !== undefined ? retryOf(token, keyed) : undefined;
}

function derive(key: string, label: string): Buffer {
  return createHmac('sha256', key).update(label).digest();
}
