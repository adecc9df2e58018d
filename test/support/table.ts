import { type Client, ok, type Reply, type Sent } from './client.js';

export const REY_AND_FINN = [{ name: 'Rey' }, { name: 'Finn' }];

/** Battle Matching with pair n at positions 2n and 2n + 1. */
export function unshuffled(more: object = {}): object {
  return { ruleset: 'battle-matching', seats: REY_AND_FINN, options: { pairs: 4 }, rig: { shuffle: false }, ...more };
}

/** One game over HTTP, played with its host's token unless another is given. */
export class Table {
  readonly id: string;
  readonly path: string;
  readonly hostToken: string;
  readonly seatTokens: string[];
  readonly watchToken: string;
  readonly inviteCode: string;
  /** The Game in the latest reply to a creation or a move. */
  game: any;

  constructor(
    readonly api: Client,
    created: any,
  ) {
    this.id = created.game.id;
    this.path = `/v1/games/${this.id}`;
    this.hostToken = created.hostToken;
    this.seatTokens = created.seatTokens;
    this.watchToken = created.watchToken;
    this.inviteCode = created.inviteCode;
    this.game = created.game;
  }

  static async create(api: Client, body: object = unshuffled()): Promise<Table> {
    return new Table(api, ok(await api.post('/v1/games', body)));
  }

  /** The same game, through another server. */
  via(api: Client): Table {
    return new Table(api, this);
  }

  /** Posts an action, which may be refused. */
  try(action: object, sent: Sent = {}, query = ''): Promise<Reply> {
    return this.api.post(`${this.path}/actions${query}`, action, { token: this.hostToken, ...sent });
  }

  /** Posts an action that must be accepted, and returns its Move. */
  async act(action: object, sent?: Sent, query?: string): Promise<any> {
    const { move, game } = ok(await this.try(action, sent, query));
    this.game = game;
    return move;
  }

  async flip(...positions: number[]): Promise<void> {
    for (const position of positions) await this.act({ type: 'flip', position });
  }

  resign(seat: number): Promise<any> {
    return this.act({ type: 'resign' }, {}, `?seat=${seat}`);
  }

  join(body: object, sent?: Sent): Promise<Reply> {
    return this.api.post(`${this.path}/seats`, body, sent);
  }

  async view(token?: string, query = ''): Promise<any> {
    return ok(await this.api.get(this.path + query, { token }));
  }

  /** Waits by long polls for a game that the test is after. */
  async until(isReached: (game: any) => boolean, token = this.hostToken): Promise<any> {
    let game = await this.view(token);
    while (!isReached(game)) {
      if (game.status === 'finished') throw new Error('The game finished first.');
      game = await this.view(token, `?after=${game.version}&wait=20`);
    }
    this.game = game;
    return game;
  }

  async history(token?: string): Promise<any[]> {
    const moves = [];
    for (let after = -1; after !== null; ) {
      const page = ok(await this.api.get(`${this.path}/history?after=${after}&limit=1000`, { token }));
      moves.push(...page.moves);
      after = page.next;
    }
    return moves;
  }

  /** Plays the host's seats at random until the game ends, or for so many moves. */
  async playOn(pick: (bound: number) => number, moves = Number.POSITIVE_INFINITY): Promise<void> {
    for (let made = 0; made < moves; made++) {
      const isReady = (game) => game.status === 'finished' || game.legalActions.length > 0;
      const { legalActions } = isReady(this.game) ? this.game : await this.until(isReady);
      if (legalActions.length === 0) return;
      await this.act(legalActions[pick(legalActions.length)]);
    }
  }
}
