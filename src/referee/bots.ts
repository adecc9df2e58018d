import { LRUCache } from 'lru-cache';
import { type Bot, type BotView, randomBot } from '../engine/bot.js';
import { itemAt } from '../engine/lists.js';
import { SeededRandom } from '../engine/random.js';
import type { Seat } from '../engine/seat.js';
import { allSeenBy, type Typed } from '../engine/secret.js';
import type { Game } from './game.js';
import type { Log } from './log.js';
import { gameView } from './views.js';

interface BotMemory {
  version: number;
  memory: unknown;
}

const REMEMBERED_SEATS = 5000;

/** Asks a seat's bot for its action, showing it only what that seat may see. */
export class Bots {
  /** Only a cache: a bot that is forgotten reads its history again. */
  readonly #memories = new LRUCache<string, BotMemory>({ max: REMEMBERED_SEATS });
  readonly #log: Log;

  constructor(log: Log) {
    this.#log = log;
  }

  async choose(game: Game, seat: Seat): Promise<Typed> {
    const bot = itemAt(game.position.seats, seat).bot === 'strong' ? game.ruleset.strongBot : randomBot;
    const memory = bot.remember && (await this.#recall(bot, game, seat));
    const { turn, options, state, legalActions, prompt } = gameView(game, seat);
    const knowledge = bot === randomBot ? undefined : game.ruleset.knowledge?.(game.position.state, seat, game.pool);
    const sight: BotView = { you: seat, turn, options, state, legalActions, prompt, knowledge };
    const random = new SeededRandom(game.charter.seed, game.version + 1);
    return bot.choose(sight, (bound) => random.below(bound, 'bot'), memory);
  }

  async #recall(bot: Bot, game: Game, seat: Seat): Promise<unknown> {
    const key = `${game.id}/${seat}`;
    const kept = this.#memories.get(key);
    let { version, memory } = kept && kept.version <= game.version ? kept : { version: -1, memory: undefined };
    for await (const moves of this.#log.pages(game, version)) {
      memory = bot.remember?.(
        memory,
        moves.flatMap(({ events }) => allSeenBy(events, seat)),
      );
    }
    this.#memories.set(key, { version: game.version, memory });
    return memory;
  }
}
