import type { Game } from './api/shapes.js';
import { type Attributes, classes, el } from './dom.js';
import { nameOf, spelled } from './words.js';

/** The attributes of a seat's part of the table, which light it up when the game waits for it. */
export function seatAttributes(game: Game, seat: number, kind: string): Attributes {
  return {
    class: classes(kind, { awaited: game.waitingFor.includes(seat) }),
    'data-seat': seat,
    'aria-label': nameOf(game, seat),
  };
}

export function nameplate(game: Game, seat: number, note?: string | null): HTMLElement {
  const { bot, status = 'playing' } = game.seats[seat] ?? {};
  return el(
    'h2',
    'nameplate',
    el('bdi', {}, nameOf(game, seat)),
    game.you === seat && el('span', 'tag', 'You'),
    bot && el('span', 'tag', 'Bot'),
    note && el('span', 'tag', note),
    status !== 'playing' && el('span', 'tag', spelled(status)),
    game.result?.winners.includes(seat) && el('span', 'tag won', 'Winner'),
  );
}
