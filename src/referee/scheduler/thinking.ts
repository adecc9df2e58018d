import { type BotName, type BotView, randomBot } from '../../engine/bot.js';
import { SeededRandom } from '../../engine/random.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { Typed } from '../../engine/secret.js';

/** A bot's turn, as plain data, so that any thread can take it. */
export interface BotTurn {
  bot: BotName;
  seat: Seat;
  state: unknown;
  options: unknown;
  seed: string;
  /** The version of the Move to be made. */
  version: number;
  memory: unknown;
}

/** Takes a bot's turn off the main thread. The pool is no plain data, so it is made there from the setup. */
export interface Thinker {
  think(ruleset: Ruleset, turn: BotTurn, setup: unknown): Promise<Typed>;
}

/** Asks a bot for its action, showing it only what its seat may see. */
export function think(ruleset: Ruleset, turn: BotTurn, pool: unknown): Typed {
  const { seat, state } = turn;
  const bot = turn.bot === 'strong' ? ruleset.strongBot : randomBot;
  const sight: BotView = {
    you: seat,
    turn: ruleset.turn(state),
    options: turn.options,
    state: ruleset.view(state, seat, pool),
    legalActions: ruleset.legalActions(state, seat, pool),
    prompt: ruleset.prompt(state, seat, pool),
    knowledge: bot === randomBot ? undefined : ruleset.knowledge?.(state, seat, pool),
  };
  const random = new SeededRandom(turn.seed, turn.version);
  return bot.choose(sight, (bound) => random.below(bound, 'bot'), turn.memory);
}
