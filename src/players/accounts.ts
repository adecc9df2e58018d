import { nameKeyOf, refuseName } from '../engine/names.js';
import { type Refusal, refuse } from '../engine/refusal.js';
import { derivePlayerId, deriveToken, hashOf, randomHex } from '../referee/credentials.js';
import { keyReused } from '../referee/log/commit.js';
import type { Player, Players } from '../store/players.js';

/*
 * A token is derived from its request's secret key, so a retry makes the same token again and finds its hash stored.
 * That needs no record of the key.
 */

export interface Granted {
  token: string;
  /** Whether an earlier request with the same key made the token. */
  replayed: boolean;
}

export async function register(
  players: Players,
  name: string,
  key = randomHex(32),
): Promise<(Granted & { player: Player }) | Refusal> {
  const badName = refuseName('/name', name);
  if (badName) return badName;
  const player = { id: derivePlayerId(key), name };
  const token = deriveToken(key, player.id, 'player');
  const tokenHash = hashOf(token);
  if (await players.add({ ...player, nameKey: nameKeyOf(name), tokenHash })) return { player, token, replayed: false };

  const earlier = (await players.names([player.id])).get(player.id);
  if (earlier === undefined) return nameTaken();
  if (earlier !== name) return keyReused();
  if (await players.withTokenHash(tokenHash)) return { player, token, replayed: true };
  return refuse(
    'idempotency-key-reused',
    'This Idempotency-Key registered a player whose token has since been replaced. Use the new token.',
  );
}

/** Null unless the old token stands, or this key replaced it with the one that does. */
export async function replaceToken(players: Players, old: string, key = randomHex(32)): Promise<Granted | null> {
  const token = deriveToken(key, old, 'player');
  if (await players.replaceToken(hashOf(old), hashOf(token))) return { token, replayed: false };
  return (await players.withTokenHash(hashOf(token))) && { token, replayed: true };
}

function nameTaken(): Refusal {
  const detail = 'Another player has that name, or one that differs from it only in case or accents. Choose another.';
  return refuse('name-taken', detail, [{ pointer: '/name', detail }]);
}
