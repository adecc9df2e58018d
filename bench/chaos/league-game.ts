import { anyOf } from '../player.js';
import type { Client, Request } from './client.js';
import type { RunState, Schemas } from './run-state.js';
import type { PlayerStream } from './streams.js';
import { type Testimony, testimonyOf } from './testimony.js';

export interface Account {
  id: string;
  token: string;
}

export interface Member extends Account {
  stream: PlayerStream;
}

const DRAW_SHARE = 0.03;
const TAKEBACK_SHARE = 0.15;
const ACCEPTED_SHARE = 0.8;

/** One game between registered players. A seat plays, joins or answers only when its own stream has called on it. */
export class LeagueGame {
  readonly testimony: Testimony;
  readonly #run: RunState;
  readonly #client: Client;
  readonly #members: Member[];
  readonly #path: string;
  #game: Schemas['Game'] | null;

  constructor(run: RunState, client: Client, members: Member[], game: Schemas['Game'], origin: Testimony['origin']) {
    const players = members.map(({ id }) => ({ id, called: [] }));
    this.testimony = { ...testimonyOf(game, origin, [...members.keys()]), players };
    this.#run = run;
    this.#client = client;
    this.#members = members;
    this.#path = `/v1/games/${game.id}`;
    this.#game = game;
  }

  async join(seat: number): Promise<void> {
    await this.#awaitCall(seat, 0);
    const request = { token: this.#members[seat].token, body: {} };
    this.#game = (await this.#client.post<Schemas['JoinedGame']>(`${this.#path}/seats`, request))?.game ?? null;
  }

  /** Plays to the end, or for so many actions of play, with offers on the way. */
  async play(actions = Number.POSITIVE_INFINITY): Promise<void> {
    for (let played = 0; played < actions; played++) {
      const seat = await this.#nextTurn();
      if (seat === null) return;
      await this.#act(seat, anyOf<unknown>(this.#game?.legalActions ?? []));
      if (this.#game?.status !== 'active' || played === actions - 1) return;
      const chance = Math.random();
      if (chance < DRAW_SHARE) await this.#offer(seat, 'draw', 'decline');
      else if (chance < TAKEBACK_SHARE)
        await this.#offer(seat, 'takeback', Math.random() < ACCEPTED_SHARE ? 'accept' : 'decline');
    }
  }

  async agreeDraw(): Promise<void> {
    if (this.#game?.status === 'active') await this.#offer(anyOf([0, 1]), 'draw', 'accept');
  }

  async adjudicate({ token }: Account, winners: number[]): Promise<void> {
    if (!this.#game || this.#game.status === 'finished') return;
    const request = { token, body: { winners }, dropsReply: true };
    const reply = await this.#client.post<Schemas['MoveAndGame']>(`${this.#path}/adjudication`, request);
    this.#confirm(reply, { type: 'adjudicate', winners });
  }

  /** The seat whose turn it is, once it has been called and has its own view. */
  async #nextTurn(): Promise<number | null> {
    if (this.#game?.status !== 'active') return null;
    const { waitingFor, version, you } = this.#game;
    const seat = anyOf(waitingFor);
    await this.#awaitCall(seat, version);
    if (you !== seat) this.#game = await this.#client.get(this.#path, this.#members[seat].token);
    return this.#game && seat;
  }

  async #offer(seat: number, what: 'draw' | 'takeback', answer: 'accept' | 'decline'): Promise<void> {
    const before = this.#game;
    // A refusal stores no key, so without If-Match a try that was given up could succeed after a later move.
    await this.#act(seat, { type: 'offer', what }, { mayFail: 'cannot-take-back', ifMatch: before?.version ?? 0 });
    if (!this.#game) {
      this.#game = before;
      return;
    }
    await this.#awaitCall(1 - seat, this.#game.version);
    await this.#act(1 - seat, { type: answer });
  }

  async #awaitCall(seat: number, version: number): Promise<void> {
    const told = await this.#members[seat].stream.tellsOf(this.testimony.id, version);
    if (told !== null) this.testimony.players[seat].called.push(told);
  }

  async #act(seat: number, action: unknown, more?: Request): Promise<void> {
    const request = { token: this.#members[seat].token, body: action, ...more };
    this.#confirm(await this.#client.post(`${this.#path}/actions`, request), action);
  }

  #confirm(reply: Schemas['MoveAndGame'] | null, action: unknown): void {
    this.#game = reply?.game ?? null;
    if (!reply) return;
    this.testimony.confirmed.push({ version: reply.move.version, action });
    this.testimony.result = reply.game.result;
    this.#run.moves++;
  }
}
