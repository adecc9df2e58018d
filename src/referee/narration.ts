import { itemAt } from '../engine/lists.js';
import { listed } from '../engine/prose.js';
import type { Ruleset } from '../engine/ruleset.js';
import { kindOf } from '../engine/schema.js';
import type { Typed } from '../engine/secret.js';
import { REFEREE_EVENTS, type RefereeEvent } from './contract.js';

const OWN_EVENTS = new Set(REFEREE_EVENTS.map((schema) => kindOf(schema)));

export function narrate(ruleset: Ruleset, event: Typed, names: readonly string[]): string {
  return OWN_EVENTS.has(event.type) ? narrateOwn(ruleset, event as RefereeEvent, names) : ruleset.narrate(event, names);
}

function narrateOwn(ruleset: Ruleset, event: RefereeEvent, names: readonly string[]): string {
  switch (event.type) {
    case 'game-created':
      return `A game of ${ruleset.title} is set for ${listed(event.seats.map(({ name }) => name ?? 'an open seat'))}.`;
    case 'seat-taken':
      return `${event.name} takes seat ${event.seat}.`;
    case 'seat-left':
      return `${event.name} leaves seat ${event.seat}.`;
    case 'game-started':
      return 'The game starts.';
    case 'player-resigned':
      return `${itemAt(names, event.seat)} resigns.`;
    case 'player-timed-out':
      return `${itemAt(names, event.seat)} runs out of time.`;
    case 'game-finished':
      return event.reason === 'cancelled'
        ? 'The game is cancelled.'
        : verdict(event.winners.map((seat) => itemAt(names, seat)));
  }
}

function verdict(winners: string[]): string {
  if (winners.length === 0) return 'The game is a draw.';
  return winners.length === 1 ? `${winners[0]} wins.` : `${listed(winners)} share the win.`;
}
