import { lastOf, type Shape } from '../api/shapes.js';
import { type Child, classes, el } from '../dom.js';
import { icon } from '../icons.js';
import type { Scene } from '../scene.js';
import { nameOf, spelled } from '../words.js';

type Game = Shape<'MatchingGame'>;

/** The strip above the tiles: a battle with its coins, or else what has just happened. */
export function stage(game: Game, { events }: Scene): HTMLElement {
  const fought = lastOf(events, 'battle-resolved');
  const declared = game.state?.battle;
  if (fought) {
    const { challenger, defender, winner } = fought;
    return duel([challenger, defender].map((each) => fighter(game, each, each.seat === winner)));
  }
  if (declared) {
    const { challenger, defender, face } = declared;
    return duel([
      corner(game, challenger, face.name, el('b', 'total', face.value)),
      corner(game, defender, 'Picks a defender', el('b', 'total', '?')),
    ]);
  }
  return el('div', 'stage', el('p', 'caption', events.map(({ text }) => text).join(' ')));
}

function duel([challenger, defender]: HTMLElement[]): HTMLElement {
  return el('div', 'stage duel', challenger, el('span', 'versus', icon('battle')), defender);
}

function corner(game: Game, seat: number, pair: string, score: Child, hasWon = false): HTMLElement {
  const names = el('span', 'who', el('small', {}, nameOf(game, seat)), el('strong', {}, pair));
  return el('div', { class: classes('corner', { victor: hasWon }), 'data-seat': seat }, names, score);
}

function fighter(game: Game, { seat, face, coin, total }: Shape<'Fighter'>, hasWon: boolean): HTMLElement {
  const swing = total - face.value;
  const score = [
    el('span', { class: 'coin', role: 'img', 'data-faction': coin, 'aria-label': `${spelled(coin)} coin` }, icon(coin)),
    el('span', 'sum', `${face.value} ${swing < 0 ? '−' : '+'} ${Math.abs(swing)} =`),
    el('b', 'total', total),
  ];
  return corner(game, seat, face.name, score, hasWon);
}
