import type { Action, Shape } from '../api/shapes.js';
import { classes, el } from '../dom.js';
import { BATTLE_RULE } from '../help.js';
import { icon } from '../icons.js';
import { plainChoice } from '../play/choices.js';
import type { Choice, Painter } from '../scene.js';
import { nameplate, seatAttributes } from '../seats.js';
import { counted, nameOf } from '../words.js';
import { stage } from './battle.js';
import { faceInWords, TileGrid } from './grid.js';
import { shortNamer } from './short-names.js';

type Game = Shape<'MatchingGame'>;

export function matchingPainter({ tiles }: Shape<'MatchingOptions'>): Painter {
  const grid = new TileGrid(shortNamer(tiles));
  return (game, scene) => {
    if (game.ruleset !== 'battle-matching' || !game.state) return null;
    const { state } = game;
    const { legal } = scene.controls;
    const piles = state.piles.map((each, seat) => pile(game, each, seat));
    return {
      board: el(
        'div',
        'matching',
        stage(game, scene),
        el('div', 'felt', grid.draw(state, scene, game.you !== null && !game.result)),
        el('div', 'piles', piles),
      ),
      question: questionOf(state, legal),
      hints: legal.some(({ type }) => type !== 'flip') && el('p', 'hint', BATTLE_RULE),
      // The tiles are the buttons for flips.
      choices: legal.filter(({ type }) => type !== 'flip').map((action) => choiceOf(game, action)),
    };
  };
}

function pile(game: Game, { tiles, pairs }: Shape<'Pile'>, seat: number): HTMLElement {
  const won = pairs.map((pair) =>
    el(
      'li',
      {
        class: classes('pair', { spent: pair.spent }),
        'data-faction': pair.faction,
        'aria-label': `${faceInWords(pair)}${pair.spent ? ', spent' : ''}`,
        title: pair.spent && 'Spent: it has fought, and never fights again.',
      },
      icon(pair.faction),
      el('span', {}, pair.name),
      el('b', {}, pair.value),
    ),
  );
  return el(
    'section',
    seatAttributes(game, seat, 'pile'),
    el('header', {}, nameplate(game, seat), el('span', 'score', counted(tiles, 'tile'))),
    el('ul', {}, won),
  );
}

function questionOf({ battle, tiles }: Shape<'MatchingState'>, legal: Action[]): string {
  if (battle) return `Pick the pair that defends against ${faceInWords(battle.face)}.`;
  if (legal.some(({ type }) => type === 'battle'))
    return 'Turn over another tile, or battle with the pair you matched.';
  return tiles.some(({ status }) => status === 'face-up') ? 'Turn over a second tile.' : 'Turn over a tile.';
}

function choiceOf(game: Game, action: Action): Choice {
  if (action.type === 'battle') return { action, label: `Battle ${nameOf(game, action.opponent)}` };
  if (action.type !== 'defend') return plainChoice(action);
  const pair = game.state?.piles.flatMap(({ pairs }) => pairs).find((each) => each.pair === action.pair);
  return pair ? { action, label: `Defend with ${pair.name} (${pair.value})` } : plainChoice(action);
}
