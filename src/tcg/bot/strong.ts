import type { Bot } from '../../engine/bot.js';
import { itemAt } from '../../engine/lists.js';
import type { TcgAction } from '../contract/actions.js';
import type { DecisionView } from '../contract/view.js';
import type { Tcg } from '../ruleset.js';
import { answer } from './answers.js';
import { type Board, boardOf } from './board.js';
import { construction } from './building.js';
import { placement } from './setup.js';
import { bestPlay, bid, timelyPlay, unitAction } from './tactics.js';

/** A refused action would stall the game, so an answer that does not fit gives way to a listed one. */
function reply(board: Board, decision: DecisionView): TcgAction | undefined {
  const { prompt } = board.sight;
  if (!prompt || !decision.prompt) return undefined;
  const picked = answer(board, prompt, decision.prompt);
  const options = picked.filter((id) => prompt.options.some((option) => option.id === id)).slice(0, prompt.max);
  return options.length >= prompt.min ? { type: 'choose', options } : undefined;
}

/** Undefined when nothing is worth doing. */
function decide(board: Board, decision: DecisionView): TcgAction | undefined {
  switch (decision.kind) {
    case 'prompt':
      return reply(board, decision);
    case 'placement':
      return placement(board);
    case 'build':
      return bestPlay(board) ?? construction(board);
    case 'unit-turn':
      return unitAction(board);
    case 'open-chance':
    case 'attack-chance':
      return timelyPlay(board);
    case 'retreat':
    case 'reroll-chance':
    case 'prevention-chance':
      return bestPlay(board);
    case 'bid':
      return bid(board);
  }
}

/** Imagines each action on its own picture of the table, and takes the one that best serves two arenas of three. */
export const strongBot: Bot<Tcg> = {
  choose(sight) {
    const { legalActions, state } = sight;
    const chosen = legalActions.length > 1 && state.decision ? decide(boardOf(sight), state.decision) : undefined;
    // Where it may not pass, the first action is the least: an opening bid of 0.
    return chosen ?? legalActions.find(({ type }) => type === 'pass') ?? itemAt(legalActions, 0);
  },
};
