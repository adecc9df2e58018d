import { once } from 'node:events';
import { io, type Socket } from 'socket.io-client';
import { anyOf, type Player } from '../player.js';

interface PeerState {
  _stateID: number;
  G: { tiles: unknown[] };
  ctx: { currentPlayer: '0' | '1'; gameover?: unknown };
}

const SEATS = ['0', '1'];

/** A game on boardgame.io, with a socket for each seat, as its own client would have. */
export class PeerPlayer implements Player {
  readonly #match: string;
  readonly #credentials: string[];
  readonly #sockets: Socket[];
  #state: PeerState;
  #onUpdate = (): void => {};

  private constructor(match: string, credentials: string[], sockets: Socket[], state: PeerState) {
    this.#match = match;
    this.#credentials = credentials;
    this.#sockets = sockets;
    this.#state = state;
    for (const socket of sockets) {
      socket.on('update', (_match, next: PeerState) => {
        if (next._stateID <= this.#state._stateID) return;
        this.#state = next;
        this.#onUpdate();
      });
    }
  }

  static async create(url: string): Promise<PeerPlayer> {
    const post = async (path: string, body: object): Promise<Record<string, string>> => {
      const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
      return (await fetch(`${url}/games/memory/${path}`, request)).json();
    };
    const { matchID } = await post('create', { numPlayers: SEATS.length });
    // A socket that connects during a join can undo it, so all join first.
    const credentials: string[] = [];
    for (const playerID of SEATS)
      credentials.push((await post(`${matchID}/join`, { playerID, playerName: playerID })).playerCredentials);

    const sockets = SEATS.map(() => io(`${url}/memory`, { transports: ['websocket'], forceNew: true }));
    const states: PeerState[] = [];
    for (const [seat, socket] of sockets.entries()) {
      socket.emit('sync', matchID, SEATS[seat], credentials[seat], SEATS.length);
      states.push((await once(socket, 'sync'))[1].state);
    }
    return new PeerPlayer(matchID, credentials, sockets, states[0]);
  }

  get isOver(): boolean {
    return this.#state.ctx.gameover !== undefined;
  }

  move(): Promise<void> {
    const { _stateID, G, ctx } = this.#state;
    const playerID = ctx.currentPlayer;
    const position = anyOf(G.tiles.flatMap((tile, index) => (tile === 'face-down' ? [index] : [])));
    const payload = { type: 'flip', args: [position], playerID, credentials: this.#credentials[playerID] };
    this.#sockets[playerID].emit('update', { type: 'MAKE_MOVE', payload }, _stateID, this.#match, playerID);
    return new Promise((resolve) => {
      this.#onUpdate = resolve;
    });
  }

  close(): void {
    for (const socket of this.#sockets) socket.disconnect();
  }
}
