import type { Game } from './api/shapes.js';
import { el, fill, part, say } from './dom.js';
import { nameOf, spelled, standingOf, turnName } from './words.js';

const TITLES: Record<string, string> = { 'battle-matching': 'Battle Matching', tcg: 'Trading Card Game' };
const URGENT_SECONDS = 10;

/** Says which game this is, and how it stands at the version on show. */
export function drawMasthead(game: Game, newest: Game): void {
  const title = TITLES[game.ruleset] ?? spelled(game.ruleset);
  const players = newest.seats.map(({ seat }) => nameOf(newest, seat)).join(' v ');
  document.title = `${newest.legalActions.length > 0 ? 'Your move · ' : ''}${players} · ${title} · Holoref`;
  say(part('title'), title);
  const reason = game.result && game.result.reason !== 'cancelled' && spelled(game.result.reason);
  const moment = game.status === 'active' ? turnName(game.turn) : reason;
  fill(part('standing'), el('strong', { class: game.result && 'won' }, standingOf(game)), moment && ` · ${moment}`);
  fill(
    part('tags'),
    newest.fairness.rigged && el('span', { class: 'tag', title: 'Its creator fixed some of the chance.' }, 'Rigged'),
    newest.visibility === 'private' && el('span', 'tag', 'Private'),
    el('span', `tag ${newest.status}`, newest.status === 'active' ? 'Live' : spelled(newest.status)),
  );
}

export function drawClock(newest: Game, now: number): void {
  const clock = part('clock');
  clock.hidden = newest.deadline === null;
  if (newest.deadline === null) return;
  const seconds = Math.max(0, Math.ceil((Date.parse(newest.deadline) - now) / 1000));
  say(clock, `${duration(seconds)} left`);
  clock.classList.toggle('urgent', seconds <= URGENT_SECONDS);
}

function duration(seconds: number): string {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}
