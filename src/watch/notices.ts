import { type Address, linkTo } from './address.js';
import { Refused } from './api/server.js';
import { type Child, el, fill, part } from './dom.js';
import { icon } from './icons.js';

export function notice(heading: string, ...body: Child[]): HTMLElement {
  return el('div', 'notice', icon('ring'), el('h2', {}, heading), body);
}

/** Replaces the whole page, when it cannot go on. */
export function showFailure(error: unknown, address: Address): void {
  document.body.dataset.state = 'failed';
  fill(part('failure'), notice(...explained(error, address), el('a', { href: '/play' }, 'Start or find a game')));
  if (!(error instanceof Refused)) reportError(error);
}

function explained(error: unknown, { id, invite }: Address): [heading: string, body: Child] {
  if (!(error instanceof Refused)) return ['Something went wrong', el('p', {}, 'Reload the page to try again.')];
  if (error.code === 'not-found' && invite !== null)
    return [
      'This invitation is no longer open',
      el('p', {}, 'The game has started or ended, or the link is not whole.'),
    ];
  if (error.code === 'not-found') {
    const [watch, token] = [el('code', {}, '?watch=TOKEN'), el('code', {}, '#token=TOKEN')];
    const advice = ['Check the address. If the game is private, add ', watch, ' to watch it or ', token, ' to play.'];
    return ['No such game, or a private one', el('p', {}, advice)];
  }
  if (error.code !== 'invalid-token') return ['The game cannot be shown', el('p', {}, error.message)];
  const bare = el('a', { href: linkTo(id) }, 'Try without a token');
  return ['That token does not open this game', [el('p', {}, 'Check that all of it was copied.'), bare]];
}
