import { randomInt } from 'node:crypto';
import { anyOf } from '../player.js';
import { playAsHost } from './anonymous.js';
import type { Profile } from './checker.js';
import { Client } from './client.js';
import { type Account, LeagueGame, type Member } from './league-game.js';
import type { RunState, Schemas } from './run-state.js';
import { PlayerStream } from './streams.js';
import { cards, matching } from './tables.js';
import type { Testimony } from './testimony.js';

/** So few that each has several games at once, which is how a stream is caught passing over one. */
const PLAYERS = ['Ahsoka', 'Bail', 'Cody', 'Dooku'];

interface Match {
  ruleset: 'matching' | 'cards';
  ending: 'played' | 'agreed' | 'adjudicated' | 'no-show';
  sequel?: 'rematch' | 'fork';
}

/** They are played in turn, so that even a short run has each. */
export const MATCHES: Match[] = [
  { ruleset: 'matching', ending: 'played', sequel: 'rematch' },
  { ruleset: 'cards', ending: 'agreed', sequel: 'rematch' },
  { ruleset: 'cards', ending: 'adjudicated', sequel: 'fork' },
  { ruleset: 'matching', ending: 'no-show' },
  { ruleset: 'cards', ending: 'played' },
  { ruleset: 'matching', ending: 'agreed', sequel: 'fork' },
  { ruleset: 'matching', ending: 'adjudicated', sequel: 'rematch' },
];

/** Registered players, and an organiser who pairs them. */
export class League {
  readonly #run: RunState;
  readonly #organiser: Account;
  readonly #members: Member[];
  #matches = 0;

  private constructor(run: RunState, [organiser, ...players]: Account[]) {
    this.#run = run;
    this.#organiser = organiser;
    this.#members = players.map((player) => ({ ...player, stream: new PlayerStream(run, player.token) }));
  }

  static async register(run: RunState): Promise<League> {
    const client = new Client(run);
    const accounts: Account[] = [];
    for (const name of ['Organiser', ...PLAYERS]) {
      const registered = await client.post<Schemas['RegisteredPlayer']>('/v1/players', { body: { name } });
      if (!registered) throw new Error(`${name} could not register.`);
      accounts.push({ id: registered.player.id, token: registered.token });
    }
    client.close();
    return new League(run, accounts);
  }

  async playMatch(client: Client): Promise<void> {
    const { ruleset, ending, sequel } = MATCHES[this.#matches++ % MATCHES.length];
    const first = anyOf(this.#members);
    const pair = [first, anyOf(this.#members.filter((member) => member !== first))];
    const seats: [object, object] = [{ player: pair[0].id }, { player: pair[1].id }];
    const body = { ...(ruleset === 'cards' ? cards(seats) : matching(seats, 6)), adjudicated: true, tags: ['chaos'] };
    const created = await client.post<Schemas['CreatedGame']>('/v1/games', { token: this.#organiser.token, body });
    if (!created) return;

    const game = new LeagueGame(this.#run, client, pair, created.game, 'creation');
    await game.join(0);
    if (ending !== 'no-show') await game.join(1);
    const shortGame = ruleset === 'cards' ? randomInt(40, 100) : randomInt(3, 10);
    await game.play(ending === 'played' ? undefined : shortGame);
    if (ending === 'agreed') await game.agreeDraw();
    else if (ending !== 'played') await game.adjudicate(this.#organiser, [0]);

    if (sequel === 'rematch') await this.#rematch(client, pair, game.testimony, shortGame);
    if (sequel === 'fork') await this.#fork(client, game.testimony);
    this.#run.testimonies.push(game.testimony);
  }

  /** What each server says of each player, the organiser too. */
  async profiles(): Promise<Profile[]> {
    const asked = this.#run.servers.flatMap((server) =>
      [this.#organiser, ...this.#members].map(async ({ id, token }) => {
        const client = new Client({ ...this.#run, servers: [server] });
        const profile = await client.get<Profile>('/v1/players/me', token).finally(() => client.close());
        if (!profile) throw new Error(`Player ${id} is gone.`);
        return profile;
      }),
    );
    return Promise.all(asked);
  }

  close(): void {
    for (const { stream } of this.#members) stream.close();
  }

  /** Both seats ask at once, each with a key and without, on any server. Every first reply is thrown away. */
  async #rematch(client: Client, pair: Member[], parent: Testimony, actions: number): Promise<void> {
    const asked = pair.flatMap(({ token }) =>
      [true, false].map((hasKey) => {
        const own = new Client(this.#run);
        return own
          .post<Schemas['JoinedGame']>(`/v1/games/${parent.id}/rematch`, { token, hasKey, dropsReply: true })
          .finally(() => own.close());
      }),
    );
    const games = (await Promise.all(asked)).flatMap((reply) => reply?.game ?? []);
    parent.rematches = games.map(({ id }) => id);
    const newest = games.toSorted((one, other) => other.version - one.version).at(0);
    if (!newest) return;
    const game = new LeagueGame(this.#run, client, pair, newest, 'rematch');
    await game.play(newest.ruleset === 'tcg' ? actions : undefined);
    await game.agreeDraw();
    this.#run.testimonies.push(game.testimony);
  }

  async #fork(client: Client, { id, confirmed }: Testimony): Promise<void> {
    if (confirmed.length === 0) return;
    const request = { body: { at: anyOf(confirmed).version - 1 }, dropsReply: true };
    const fork = await client.post<Schemas['CreatedGame']>(`/v1/games/${id}/forks`, request);
    if (fork) await playAsHost(this.#run, client, fork, 'fork');
  }
}
