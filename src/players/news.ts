import { type Game, offerOf, waitingFor } from '../referee/game.js';
import type { Standing } from '../store/seats.js';

/* What a player's stream tells of. It depends only on what every spectator of a game can see. */

/** Whether a game has invited the player, started, come to wait for them or ended since it stood at `before`. */
export function isNews(now: Standing, before: Standing | undefined): boolean {
  // After a failover, a version that was seen may be made again, and differently.
  if (before && now.timeline === before.timeline && now.version <= before.version) return false;
  if (now.status === 'waiting') return now.needsMe && !before?.needsMe;
  // At any later version, since the turn may have gone and come back between two looks.
  return now.needsMe || now.status !== before?.status;
}

/** The players for whom a game's latest Move may be news. An anonymous game has none. */
export function playersConcerned(game: Game): string[] {
  const { charter, position, move } = game;
  if (charter.host === null && !position.seats.some(({ player }) => player)) return [];
  // The Move that starts a game is a creation or a join, which are public.
  const isSeating = 'type' in move.action && ['create', 'join'].includes(move.action.type);
  if (isSeating || position.status !== 'active') {
    return [charter.host, ...position.seats.map(({ player }) => player)].flatMap((id) => id ?? []);
  }
  return [...waitingFor(game), ...(offerOf(position)?.waitingFor ?? [])].flatMap((seat) => {
    const occupant = position.seats[seat];
    return (occupant?.heldByHost ? charter.host : occupant?.player) ?? [];
  });
}
