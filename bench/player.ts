import { randomUUID } from 'node:crypto';
import { SET_IDS } from '../src/tcg/cards/catalogue.js';
import type { Connection } from './connection.js';

/** One game in play, on any system. */
export interface Player {
  readonly isOver: boolean;
  /** Makes one move, and resolves when the system has confirmed it. */
  move(): Promise<void>;
}

const SEATS = [{ name: 'Rey' }, { name: 'Finn' }];
export const MATCHING = { ruleset: 'battle-matching', seats: SEATS };
export const CARD_GAME = { ruleset: 'tcg', seats: SEATS };

export const TEN_SETS = { ...CARD_GAME, options: { sets: SET_IDS } };

export function anyOf<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)] as T;
}

/** A game of Holoref, played at random from `legalActions` with its host's token and a new key for each move. */
export class HolorefPlayer implements Player {
  readonly id: string;
  readonly #authorization: string;
  #connection: Connection;
  #legalActions: string;

  private constructor(connection: Connection, id: string, token: string, reply: Buffer) {
    this.id = id;
    this.#connection = connection;
    this.#authorization = `authorization: Bearer ${token}\r\n`;
    this.#legalActions = legalActionsIn(reply);
  }

  static async create(connection: Connection, body: object): Promise<HolorefPlayer> {
    const reply = await connection.expect(
      'POST',
      '/v1/games',
      `idempotency-key: ${randomUUID()}\r\n`,
      JSON.stringify(body),
    );
    const { game, hostToken } = JSON.parse(reply.toString());
    return new HolorefPlayer(connection, game.id, hostToken, reply);
  }

  get isOver(): boolean {
    return this.#legalActions === '';
  }

  via(connection: Connection): this {
    this.#connection = connection;
    return this;
  }

  move(): Promise<void> {
    return this.post(anyAction(this.#legalActions));
  }

  async post(action: string, query = ''): Promise<void> {
    const headers = `${this.#authorization}idempotency-key: ${randomUUID()}\r\n`;
    const reply = await this.#connection.expect('POST', `/v1/games/${this.id}/actions${query}`, headers, action);
    this.#legalActions = legalActionsIn(reply);
  }
}

/* The whole reply is received, but only the action to play is cut out of it: parsing it all would load the driver. */

const LIST_START = '"legalActions":[';
const ACTION_START = '{"type"';

function legalActionsIn(reply: Buffer): string {
  const start = reply.indexOf(LIST_START) + LIST_START.length;
  return reply.toString('utf8', start, reply.indexOf('],"prompt"', start));
}

function anyAction(list: string): string {
  return ACTION_START + anyOf(list.slice(ACTION_START.length).split(`,${ACTION_START}`));
}
