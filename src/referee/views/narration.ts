import { itemAt } from '../../engine/lists.js';
import { appearanceOf, isBlank, oneLine } from '../../engine/names.js';
import { listed } from '../../engine/prose.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { kindOf } from '../../engine/schema.js';
import type { Seat } from '../../engine/seat.js';
import type { Typed } from '../../engine/secret.js';
import { REFEREE_EVENTS, type RefereeEvent } from '../contract.js';

const OWN_EVENTS = new Set(REFEREE_EVENTS.map((schema) => kindOf(schema)));

/** What each seat is called in prose, or null while it is open. Namesakes are told apart by their seats. */
export function printedNames(seats: readonly { name: string | null }[]): (string | null)[] {
  const names = seats.map(({ name }, seat) => (name === null ? null : printedName(name, seat)));
  const looks = names.map((name) => name && appearanceOf(name));
  const isShared = (seat: Seat): boolean => looks.some((look, other) => other !== seat && look === looks[seat]);
  return names.map((name, seat) => (name !== null && isShared(seat) ? `${name} (seat ${seat})` : name));
}

export function isRefereeEvent(event: Typed): event is RefereeEvent {
  return OWN_EVENTS.has(event.type);
}

/** Always one line, whatever the names of players, tiles and cards in it. */
export function narrate(ruleset: Ruleset, event: Typed, names: readonly string[]): string {
  return oneLine(isRefereeEvent(event) ? narrateOwn(ruleset, event, names) : ruleset.narrate(event, names));
}

function printedName(name: string, seat: Seat): string {
  return isBlank(name) ? `Seat ${seat}` : oneLine(name);
}

function narrateOwn(ruleset: Ruleset, event: RefereeEvent, names: readonly string[]): string {
  switch (event.type) {
    case 'game-created':
      return `A game of ${ruleset.title} is set for ${listed(printedNames(event.seats).map((name) => name ?? 'an open seat'))}.`;
    case 'seat-taken':
      return `${printedName(event.name, event.seat)} takes seat ${event.seat}.`;
    case 'seat-left':
      return `${printedName(event.name, event.seat)} leaves seat ${event.seat}.`;
    case 'game-started':
      return 'The game starts.';
    case 'player-resigned':
      return `${itemAt(names, event.seat)} resigns.`;
    case 'player-timed-out':
      return `${itemAt(names, event.seat)} runs out of time.`;
    case 'time-out-passed':
      return `${itemAt(names, event.seat)} runs out of time, and passes.`;
    case 'offer-made':
      return `${itemAt(names, event.seat)} ${event.what === 'draw' ? 'offers a draw' : 'asks for a takeback'}.`;
    case 'offer-accepted':
      return `${itemAt(names, event.seat)} accepts the ${event.what}.`;
    case 'offer-declined':
      return `${itemAt(names, event.seat)} declines the ${event.what}.`;
    case 'action-taken-back':
      return `${itemAt(names, event.seat)} takes back move ${event.version}.`;
    case 'game-expired':
      return 'The time to start runs out.';
    case 'game-adjudicated':
      return 'The host decides the result.';
    case 'game-forked':
      return `Play goes on from version ${event.at} of game ${event.game}.`;
    case 'state-copied':
      return 'The table is laid out as it stood.';
    case 'game-finished':
      return verdict(
        event.winners.map((seat) => itemAt(names, seat)),
        event.reason,
      );
  }
}

function verdict(winners: string[], reason: string): string {
  if (reason === 'cancelled') return 'The game is cancelled.';
  // The referee may end a game that nobody has played, which is no draw.
  if (winners.length === 0)
    return reason === 'adjudicated' || reason === 'move-limit' ? 'Nobody wins.' : 'The game is a draw.';
  return winners.length === 1 ? `${winners[0]} wins.` : `${listed(winners)} share the win.`;
}
