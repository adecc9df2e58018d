import { itemAt } from './lists.js';
import type { Prompt } from './prompt.js';
import type { GameTypes } from './ruleset.js';
import type { Seat } from './seat.js';

export const BOT_NAMES = ['random', 'strong'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** The fields of a Game that a bot reads: what its seat would get over HTTP. */
export interface BotView<G extends GameTypes = GameTypes> {
  you: Seat;
  turn: number;
  options: G['options'];
  state: G['view'];
  legalActions: G['action'][];
  prompt: Prompt | null;
  /** The same view in the form that the rules run on, where the ruleset has one. */
  knowledge?: G['knowledge'];
}

/** Gives a whole number from 0 up to but not including `bound`. */
export type RandomInt = (bound: number) => number;

export interface Bot<G extends GameTypes = GameTypes, Memory = unknown> {
  /** Whether a choice may take milliseconds. It is then made on another thread, unless only one action is legal. */
  searches?: true;
  /** Folds in the events of the game's history, as the bot's seat saw them. A bot without it reads no history. */
  remember?(memory: Memory | undefined, events: readonly G['event'][]): Memory;
  choose(sight: BotView<G>, randomInt: RandomInt, memory: Memory | undefined): G['action'];
}

/** Plays any listed action, in any game. */
export const randomBot: Bot = {
  choose: ({ legalActions }, randomInt) => itemAt(legalActions, randomInt(legalActions.length)),
};
