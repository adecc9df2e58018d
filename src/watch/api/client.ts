import type { Address } from '../address.js';
import { type Query, type Request, type Server, SUBMISSION, Unanswered } from './server.js';
import type { Action, Game, Move, Shape } from './shapes.js';

/** Short, because only a poll's end shows that the network is alive, or that a deadline has moved. */
const POLL_SECONDS = 5;

export function isAccountToken(token: string): boolean {
  return token.startsWith('player_');
}

/** One game through the public API, with the tokens in the page's address. */
export class Client {
  readonly #address: Address;
  readonly #path: string;

  constructor(
    readonly server: Server,
    address: Address,
  ) {
    this.#address = address;
    this.#path = `/v1/games/${address.id}`;
  }

  get hasToken(): boolean {
    return (this.#address.token ?? this.#address.watch) !== null;
  }

  get isHost(): boolean {
    return this.#address.token?.startsWith('host_') ?? false;
  }

  /** Whether the token is a registered player's own, which opens all their games. */
  get isAccount(): boolean {
    return isAccountToken(this.#address.token ?? '');
  }

  game(at: number | null = null): Promise<Game> {
    return this.#view({ at });
  }

  /** A long poll, which unlike EventSource can send a token. After a failure it asks for the game as it is now. */
  async gameAfter({ version, deadline }: Game): Promise<Game> {
    // Just after an outage, a deadline may be read before it is extended. So a poll ends by the time that it runs out.
    const secondsLeft = deadline === null ? POLL_SECONDS : (Date.parse(deadline) - this.server.now()) / 1000;
    const wait = Math.max(1, Math.min(POLL_SECONDS, Math.floor(secondsLeft)));
    try {
      return await this.#view({ after: version, wait }, { waitSeconds: wait, isWorthRetrying: () => false });
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      return this.game();
    }
  }

  async moves(query: { after?: number; turn?: number; limit: number }): Promise<Move[]> {
    const { token, watch } = this.#address;
    return (await this.server.send<Shape<'History'>>(`${this.#path}/history`, { query: { ...query, watch }, token }))
      .moves;
  }

  /**
   * @param version is the one that the player saw, or null for an action that suits any.
   * @param isWanted is asked before the action is sent again.
   */
  async act(action: Action, seat: number | null, version: number | null, isWanted = () => true): Promise<void> {
    await this.server.send(`${this.#path}/actions`, {
      method: 'POST',
      token: this.#address.token,
      query: { seat },
      headers: version === null ? {} : { 'if-match': `"${version}"` },
      body: action,
      isWorthRetrying: ({ code }) => code !== 'internal-error' && isWanted(),
    });
  }

  join(guest: Shape<'JoinRequest'>, token = this.#address.token): Promise<Shape<'JoinedGame'>> {
    return this.#submit('/seats', { query: { invite: this.#address.invite }, body: guest, token });
  }

  async findRematch(): Promise<Game | null> {
    const { token } = this.#address;
    return (await this.server.send<Shape<'Rematch'>>(`${this.#path}/rematch`, { token })).game;
  }

  joinRematch(): Promise<Shape<'JoinedGame'>> {
    return this.#submit('/rematch', {});
  }

  async cancel(): Promise<void> {
    await this.#submit('', { method: 'DELETE' });
  }

  #view(query: Query, request: Request = {}): Promise<Game> {
    const { token, watch, invite } = this.#address;
    const explain = token !== null || null;
    return this.server.send(this.#path, { ...request, query: { ...query, watch, invite, explain }, token });
  }

  #submit<Reply>(part: string, request: Request): Promise<Reply> {
    const { token } = this.#address;
    return this.server.send(this.#path + part, { ...SUBMISSION, token, ...request });
  }
}
