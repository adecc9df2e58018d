import { linkTo } from '../address.js';
import { sleepUntilSeen } from '../api/polling.js';
import { Server } from '../api/server.js';
import type { Shape } from '../api/shapes.js';
import { el, fill, part, update } from '../dom.js';
import { drawConnection } from '../masthead.js';
import { playersOf, standingOf, termsOf, turnName } from '../words.js';
import { readDecks } from './deck-picker.js';
import { newGameForm } from './new-game.js';

type Summary = Shape<'GameSummary'>;

interface List {
  verb: string;
  none: string;
  refreshMs: number;
  fits(game: Summary): boolean;
}

const SHOWN = 8;
/** More than are shown, since some cannot be joined or were never played. */
const READ = 30;
const LISTS: Record<Shape<'GameStatus'>, List> = {
  waiting: {
    verb: 'Join',
    none: 'Nobody is waiting for an opponent.',
    refreshMs: 5000,
    fits: ({ seats }) => seats.some(({ status }) => status === 'open'),
  },
  active: { verb: 'Watch', none: 'No game is under way.', refreshMs: 20_000, fits: () => true },
  finished: {
    verb: 'Replay',
    none: 'No game has finished yet.',
    refreshMs: 60_000,
    fits: ({ result }) => result?.reason !== 'cancelled',
  },
};

function row(game: Summary, verb: string): HTMLElement {
  const standing = game.status === 'active' ? turnName(game.turn) : standingOf(game);
  const about = el('span', {}, el('strong', {}, playersOf(game)), el('small', {}, termsOf(game), ` · ${standing}`));
  return el('li', {}, el('a', { href: linkTo(game.id), 'data-key': game.id }, about, el('b', {}, verb)));
}

async function keepListed(server: Server, status: Shape<'GameStatus'>): Promise<never> {
  const { verb, none, refreshMs, fits } = LISTS[status];
  for (;;) {
    const { games } = await server.send<Shape<'GameList'>>('/v1/games', { query: { status, limit: READ } });
    const rows = games
      .filter(fits)
      .slice(0, SHOWN)
      .map((game) => row(game, verb));
    update(part(status), rows.length > 0 ? el('ul', 'games', rows) : el('p', 'none', none));
    await sleepUntilSeen(refreshMs);
  }
}

async function start(): Promise<void> {
  const server = new Server(drawConnection);
  const lists = (['waiting', 'active', 'finished'] as const).map((status) => keepListed(server, status));
  const decks = await readDecks(server);
  fill(part('new-game'), newGameForm(server, decks));
  await Promise.all(lists);
}

start().catch((error) => {
  fill(part('failure'), el('p', 'faults', 'Something went wrong. Reload the page to try again.'));
  reportError(error);
});
