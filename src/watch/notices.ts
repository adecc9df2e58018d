import { type Address, linkTo } from './address.js';
import { Refused } from './api/client.js';
import type { Game } from './api/shapes.js';
import { type Child, classes, el, fill, part } from './dom.js';
import { icon } from './icons.js';
import { plainChoice } from './play/choices.js';
import type { Picture, Scene } from './scene.js';
import { nameOf, standingOf } from './words.js';

function notice(heading: string, ...body: Child[]): HTMLElement {
  return el('div', 'notice', icon('ring'), el('h2', {}, heading), body);
}

/** Stands in for a table that is not laid yet, never was, or is of a game that this page cannot draw. */
export function withoutTable(game: Game, { controls }: Scene): Picture {
  const seats = game.seats.map(({ seat, status }) =>
    el('li', { class: classes('chair', { open: status === 'open' }), 'data-seat': seat }, nameOf(game, seat)),
  );
  return {
    board: notice(standingOf(game), el('ul', 'chairs', seats), el('p', {}, whyNoTable(game))),
    question: 'Pick an action.',
    choices: controls.legal.map(plainChoice),
  };
}

function whyNoTable({ id, status, state }: Game): Child {
  if (state) return 'This page cannot draw this game, but its log is complete.';
  if (status === 'finished') return 'The host cancelled this game before it started.';
  return ['It starts when every seat is taken. A guest joins with ', el('code', {}, `POST /v1/games/${id}/seats`), '.'];
}

/** Replaces the whole page, when it cannot go on. */
export function showFailure(error: unknown, address: Address): void {
  document.body.dataset.state = 'failed';
  fill(part('failure'), explained(error, address));
  if (!(error instanceof Refused)) reportError(error);
}

function explained(error: unknown, address: Address): HTMLElement {
  if (!(error instanceof Refused)) return notice('Something went wrong', el('p', {}, 'Reload the page to try again.'));
  if (error.code === 'not-found') {
    const [watch, token] = [el('code', {}, '?watch=TOKEN'), el('code', {}, '#token=TOKEN')];
    const advice = ['Check the address. If the game is private, add ', watch, ' to watch it or ', token, ' to play.'];
    return notice('No such game, or a private one', el('p', {}, advice));
  }
  if (error.code !== 'invalid-token') return notice('The game cannot be shown', el('p', {}, error.message));
  const bare = el('a', { href: linkTo({ ...address, watch: null }, null) }, 'Try without a token');
  return notice('That token does not open this game', el('p', {}, 'Check that all of it was copied.'), bare);
}
