import { itemAt } from '../engine/lists.js';
import type { Seat } from '../engine/seat.js';
import type { Fighter, MatchingEvent } from './events.js';

export function narrate(event: MatchingEvent, names: readonly string[]): string {
  const who = (seat: Seat): string => itemAt(names, seat);
  switch (event.type) {
    case 'tiles-laid':
      return `${event.tiles} tiles are laid face down. ${who(event.seat)} starts.`;
    case 'tile-flipped':
      return `${who(event.seat)} turns over ${event.face.name}.`;
    case 'pair-matched':
      return `${who(event.seat)} matches ${event.face.name}.`;
    case 'pair-missed':
      return 'No match.';
    case 'turn-passed':
      return `The turn passes to ${who(event.seat)}.`;
    case 'battle-declared':
      return `${who(event.challenger)} challenges ${who(event.defender)} with ${event.face.name}, worth ${event.face.value}.`;
    case 'battle-resolved': {
      const verdict = event.winner === null ? 'both keep their pairs' : `${who(event.winner)} takes both pairs`;
      return `${totalText(event.challenger)} against ${totalText(event.defender)}: ${verdict}.`;
    }
    case 'battle-conceded':
      return `${who(event.challenger)} takes ${event.face.name} from ${who(event.defender)} without a fight.`;
    case 'battle-dropped':
      return `The challenge to ${who(event.defender)} is dropped.`;
    case 'tile-turned-back':
      return `Tile ${event.position} goes face down again.`;
  }
}

function totalText({ face, total }: Fighter): string {
  return `${face.name} (${face.value} ${total > face.value ? '+' : '−'} ${Math.abs(total - face.value)} = ${total})`;
}
