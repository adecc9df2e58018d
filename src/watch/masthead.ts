import type { Game } from './api/shapes.js';
import { el, fill, part, say } from './dom.js';
import { duration, listed, nameOf, playersOf, spelled, standingOf, titleOf, turnName } from './words.js';

const URGENT_SECONDS = 10;

/**
 * Says which game this is, and how it stands at the version on show.
 * @param isPast is whether the page has been taken back from the newest version.
 */
export function drawMasthead(game: Game, newest: Game, isPast: boolean): void {
  const title = titleOf(game.ruleset);
  document.title = `${newest.legalActions.length > 0 ? 'Your move · ' : ''}${playersOf(newest)} · ${title} · Holoref`;
  say(part('title'), title);
  const reason = game.result && game.result.reason !== 'cancelled' && spelled(game.result.reason);
  const moment = game.status === 'active' ? turnName(game.turn) : reason;
  fill(part('standing'), el('strong', { class: game.result && 'won' }, standingOf(game)), moment && ` · ${moment}`);
  const status = isPast ? 'replay' : newest.status;
  fill(
    part('tags'),
    newest.fairness.rigged &&
      el(
        'span',
        { class: 'tag', title: 'Its creator fixed some of the chance, or forked it from another game.' },
        'Rigged',
      ),
    newest.visibility === 'private' && el('span', 'tag', 'Private'),
    el('span', `tag ${status}`, status === 'active' ? 'Live' : spelled(status)),
  );
}

/** The clock is always the newest version's, so it names whose it is. */
export function drawClock(newest: Game, now: number): void {
  const { deadline, waitingFor, you, status } = newest;
  const clock = part('clock');
  clock.hidden = deadline === null;
  if (deadline === null) return;
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000));
  const names = waitingFor.map((seat) => `${nameOf(newest, seat)}${seat === you ? ' (you)' : ''}`);
  say(part('whose'), `${status === 'waiting' ? 'To start' : listed(names)}:`);
  say(part('time'), `${duration(seconds)} left`);
  clock.classList.toggle('urgent', seconds <= URGENT_SECONDS);
}

export function drawConnection(isReached: boolean): void {
  say(part('connection'), isReached ? '' : 'Reconnecting…');
}
