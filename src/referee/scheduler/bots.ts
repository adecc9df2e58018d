import { LRUCache } from 'lru-cache';
import type { Bot } from '../../engine/bot.js';
import { itemAt } from '../../engine/lists.js';
import type { Seat } from '../../engine/seat.js';
import { allSeenBy, type Typed } from '../../engine/secret.js';
import type { Game } from '../game.js';
import type { Log } from '../log/log.js';
import { type BotTurn, type Thinker, think } from './thinking.js';

interface BotMemory {
  version: number;
  memory: unknown;
}

const REMEMBERED_SEATS = 5000;

/** Takes the bots' turns: at once where that is quick, and on another thread where a bot searches. */
export class Bots {
  /** Only a cache: a bot that is forgotten reads its history again. */
  readonly #memories = new LRUCache<string, BotMemory>({ max: REMEMBERED_SEATS });
  /** By pool, the setup that it was made from. */
  readonly #setups = new WeakMap<object, unknown>();
  readonly #log: Log;
  readonly #thinker: Thinker;

  constructor(log: Log, thinker: Thinker) {
    this.#log = log;
    this.#thinker = thinker;
  }

  async choose(game: Game, seat: Seat): Promise<Typed> {
    const { ruleset, charter, position, pool } = game;
    const bot = itemAt(position.seats, seat).bot ?? 'random';
    const strong = bot === 'strong' ? ruleset.strongBot : undefined;
    const memory = strong?.remember && (await this.#recall(strong, game, seat));
    const { options, seed } = charter;
    const turn: BotTurn = { bot, seat, state: position.state, options, seed, version: game.version + 1, memory };
    if (!strong?.searches) return think(ruleset, turn, pool);
    const legal = ruleset.legalActions(position.state, seat, pool);
    return legal.length === 1 ? itemAt(legal, 0) : this.#thinker.think(ruleset, turn, await this.#setupOf(game));
  }

  async #setupOf(game: Game): Promise<unknown> {
    const pool = game.pool as object | null;
    if (pool && !this.#setups.has(pool)) this.#setups.set(pool, (await this.#log.origin(game)).setup);
    return pool && this.#setups.get(pool);
  }

  async #recall(bot: Bot, game: Game, seat: Seat): Promise<unknown> {
    const key = `${game.id} ${game.stamp} ${seat}`;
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
