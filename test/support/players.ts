import { randomUUID } from 'node:crypto';
import { type Client, ok, type Reply } from './client.js';
import { Stream } from './stream.js';
import { Table } from './table.js';

let registered = 0;

/** A registered player. */
export class Person {
  constructor(
    readonly api: Client,
    readonly id: string,
    readonly name: string,
    public token: string,
  ) {}

  /** A number keeps the name apart from those of other tests. */
  static async register(api: Client, name = 'Player'): Promise<Person> {
    const { player, token } = ok(await api.post('/v1/players', { name: `${name} ${++registered}` }));
    return new Person(api, player.id, player.name, token);
  }

  via(api: Client): Person {
    return new Person(api, this.id, this.name, this.token);
  }

  get(path: string): Promise<Reply> {
    return this.api.get(path, { token: this.token });
  }

  post(path: string, body?: unknown): Promise<Reply> {
    return this.api.post(path, body, { token: this.token });
  }

  /** Battle Matching with a seat reserved for each person. Other seats are given as they are. */
  async create(seats: (Person | object)[], more: object = {}): Promise<Table> {
    const requests = seats.map((seat) => (seat instanceof Person ? { player: seat.id } : seat));
    const body = { ruleset: 'battle-matching', options: { pairs: 4 }, seats: requests, ...more };
    return new Table(this.api, ok(await this.post('/v1/games', body)));
  }

  /** A game against one who accepts at once. */
  async challenge(other: Person, more?: object): Promise<Table> {
    const table = await this.create([this, other], more);
    await other.join(table);
    return table;
  }

  /** Takes a seat, and gives its token. */
  async join(table: Table, body: object = {}): Promise<string> {
    return ok(await this.post(`${table.path}/seats`, body)).token;
  }

  /** Posts an action that must be accepted, and gives the game after it. */
  async act(table: Table, action: object): Promise<any> {
    return ok(await this.post(`${table.path}/actions`, action)).game;
  }

  async gameIds(query = ''): Promise<string[]> {
    return ok(await this.get(`/v1/players/me/games${query}`)).games.map(({ id }) => id);
  }

  stream(): Promise<Stream> {
    return Stream.open(this.api, '/v1/players/me/stream', { token: this.token }, 'PlayerStreamEvent');
  }

  /** Gives the old token. */
  async replaceToken(): Promise<string> {
    const { token } = this;
    const headers = { 'idempotency-key': randomUUID() };
    this.token = ok(await this.api.send('POST', '/v1/players/me/token', { token, headers })).token;
    return token;
  }
}
