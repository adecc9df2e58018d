import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/engine/lists.js';
import { metric } from '../../test/support/metrics.js';
import type { ServerProcess } from '../../test/support/process.js';
import { Audience } from '../audience.js';
import { Connection } from '../connection.js';
import { figure, median } from '../figures.js';
import { CARD_GAME, MATCHING } from '../player.js';
import { inParallel } from '../stage.js';
import { cardGameInPlay, EndlessGame, FREE_UNIT_FILE, HostedGame, LARGEST_CHARTER, largestSetFile } from './games.js';

/** One kind of heavy use. */
export interface Row {
  what: string;
  /** Stores what the work needs, and gives the work. That says what its own user got, and throws if it got nothing. */
  prepare(server: ServerProcess): Promise<() => Promise<string>>;
}

const SPECTATORS = 1000;

async function post({ url }: ServerProcess, path: string, body: string | Buffer): Promise<Buffer> {
  const reply = await fetch(url + path, { method: 'POST', headers: { 'content-type': 'text/plain' }, body });
  if (!reply.ok) throw new Error(`${path} gave ${reply.status}: ${await reply.text()}`);
  return Buffer.from(await reply.arrayBuffer());
}

async function upload(server: ServerProcess, file: string | Buffer): Promise<string> {
  return /"id":"(\w+)"/.exec((await post(server, '/v1/card-sets', file)).toString('latin1', 0, 100))?.[1] ?? '';
}

/** A request whose reply is never read. */
function unread({ port }: ServerProcess, path: string): Socket {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  socket.write(`GET ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n`);
  return socket.pause();
}

/** The milliseconds of each of so many runs, one after another. */
async function timed(times: number, run: (index: number) => Promise<unknown>): Promise<number[]> {
  const milliseconds = [];
  for (const index of range(times)) {
    const started = performance.now();
    await run(index);
    milliseconds.push(performance.now() - started);
  }
  return milliseconds;
}

const usual = (milliseconds: number[]): string => `${figure(median(milliseconds))} ms`;

async function finishedGame({ port }: ServerProcess, moves: number): Promise<string> {
  const game = await EndlessGame.create(new Connection(port));
  await timed(moves - 1, () => game.flip());
  await game.resign();
  return `/v1/games/${game.hosted.id}/export`;
}

export const ROWS: Record<string, Row> = {
  checks: {
    what: 'checks a one-line deck that names four 4 MB sets, 20 times',
    async prepare(server) {
      const ids: string[] = [];
      for (const set of ['A', 'B', 'C', 'D']) ids.push(await upload(server, largestSetFile(set)));
      const path = `/v1/deck-checks?${ids.map((id) => `cardSet=${id}`).join('&')}`;
      return async () => {
        const [first = 0, ...rest] = await timed(20, () => post(server, path, '4 Dune Skiff D 7'));
        return `the first in ${figure(first)} ms, then ${usual(rest)}`;
      };
    },
  },
  sets: {
    what: 'names sixteen 4 MB sets, four at a time, and asks for each with no reply read',
    async prepare(server) {
      const ids: string[] = [];
      for (const set of 'ABCDEFGHIJKLMNOP') ids.push(await upload(server, largestSetFile(set)));
      const path = (from: number, count: number): string =>
        `/v1/cards?q=skiff&limit=1&${ids
          .slice(from, from + count)
          .map((id) => `set=${id}`)
          .join('&')}`;
      return async () => {
        const connection = new Connection(server.port);
        const fours = await timed(4, (index) => connection.expect('GET', path(index * 4, 4)));
        const sockets = ids.map((id) => unread(server, `/v1/card-sets/${id}`));
        await sleep(100);
        await connection.expect('GET', path(0, 1));
        for (const socket of sockets) socket.destroy();
        return `four sets in ${usual(fours)}`;
      };
    },
  },
  cards: {
    what: 'searches for 1,000 cards 200 times, over 64 connections',
    async prepare(server) {
      const search = (_: number, connection: Connection): Promise<Buffer> =>
        connection.expect('GET', '/v1/cards?limit=1000&text=e&sort=name');
      return async () => `all in ${usual(await timed(1, () => inParallel(server, range(200), search)))}`;
    },
  },
  typos: {
    what: 'checks a list of 1,000 unknown names, 5 times',
    async prepare(server) {
      const list = range(1000)
        .map((index) => `1 Destroyer Droid Sqaud ${index}x`)
        .join('\n');
      return async () => `each in ${usual(await timed(5, () => post(server, '/v1/deck-checks', list)))}`;
    },
  },
  uploads: {
    what: 'uploads three 4 MB sets',
    async prepare(server) {
      const files = ['A', 'B', 'C'].map((set) => Buffer.from(largestSetFile(set)));
      return async () => `each in ${usual(await timed(3, (index) => upload(server, files[index] ?? '')))}`;
    },
  },
  unread: {
    what: 'asks for a 4 MB set 60 times, and reads no reply',
    async prepare(server) {
      const path = `/v1/card-sets/${await upload(server, largestSetFile('A'))}`;
      return async () => {
        const sockets = range(60).map(() => unread(server, path));
        const { length } = await new Connection(server.port).expect('GET', path);
        await sleep(2000);
        for (const socket of sockets) socket.destroy();
        return `replies of ${figure(length / 1e6)} MB`;
      };
    },
  },
  lists: {
    what: 'lists 1,000 games with 100 long tiles and a full rig, 20 times',
    async prepare(server) {
      await inParallel(server, range(1000), (_, connection) => HostedGame.create(connection, LARGEST_CHARTER));
      return async () => {
        const connection = new Connection(server.port);
        const list = (): Promise<Buffer> => connection.expect('GET', '/v1/games?limit=1000');
        return `pages of ${figure((await list()).length / 1e6)} MB, in ${usual(await timed(19, list))}`;
      };
    },
  },
  feeds: {
    what: 'hosts 5,000 games, and follows them on 16 streams for 8 s',
    async prepare(server) {
      const player = await new Connection(server.port).expect('POST', '/v1/players', '', '{"name":"Organiser"}');
      const authorization = `authorization: Bearer ${JSON.parse(String(player)).token}\r\n`;
      const body = JSON.stringify(MATCHING);
      await inParallel(server, range(5000), (_, connection) =>
        connection.expect('POST', '/v1/games', authorization, body),
      );
      return async () => {
        const audience = new Audience(server.port, '/v1/players/me/stream', 16, authorization);
        await sleep(8000);
        audience.close();
        if (audience.bytes < 1e6) throw new Error('The streams told of no games.');
        return `${figure(audience.bytes / 1e6)} MB of events`;
      };
    },
  },
  resume: {
    what: 'resumes 1,000 spectators, 30 Moves behind',
    async prepare(server) {
      const { id, game } = await cardGameInPlay(new Connection(server.port));
      return async () => {
        const resuming = `last-event-id: ${game.version - 30}\r\n`;
        const audience = new Audience(server.port, `/v1/games/${id}/stream`, SPECTATORS, resuming);
        const taken = await timed(1, () => audience.reach(game.version));
        audience.close();
        return `all caught up in ${usual(taken)}`;
      };
    },
  },
  spectators: {
    what: 'has 1,000 spectators follow 60 Moves of a card game',
    async prepare(server) {
      const hosted = await cardGameInPlay(new Connection(server.port));
      return async () => {
        const audience = new Audience(server.port, `/v1/games/${hosted.id}/stream`, SPECTATORS);
        await audience.reach(hosted.game.version);
        const connection = new Connection(server.port);
        const moves = await timed(60, () => hosted.playOn(connection).then(() => audience.reach(hosted.game.version)));
        audience.close();
        return `each Move to all in ${usual(moves)}`;
      };
    },
  },
  exports: {
    what: 'abandons 20 exports of a game of 10,000 Moves, and then reads one and its report',
    async prepare(server) {
      const [long, short] = [await finishedGame(server, 10_000), await finishedGame(server, 100)];
      return async () => {
        const sockets = range(20).map(() => unread(server, long));
        await sleep(50);
        for (const socket of sockets) socket.destroy();
        const connection = new Connection(server.port);
        const other = await timed(1, () => connection.expect('GET', short));
        const own = await timed(1, () => connection.expect('GET', long));
        const report = await timed(1, () => connection.expect('GET', `${long}?format=text`));
        return `another game’s in ${usual(other)}, it in ${usual(own)}, and the report in ${usual(report)}`;
      };
    },
  },
  crowd: {
    what: 'makes 50 attacks with 200 units a side',
    async prepare(server) {
      const seats = CARD_GAME.seats.map((seat) => ({
        ...seat,
        autoPass: true,
        deck: [{ card: 'Womp Rat', count: 200 }],
      }));
      const options = { format: 'open', cardSets: [await upload(server, FREE_UNIT_FILE)] };
      const hosted = await HostedGame.create(new Connection(server.port), { ...CARD_GAME, seats, options });
      const mayAct = (): number => hosted.game.legalActions.filter(({ type }) => type === 'hold').length;
      while (mayAct() === 0) await hosted.prefer(['play-unit', 'pass']);
      if (mayAct() !== 200) throw new Error(`Only ${mayAct()} units are ready.`);
      const size = `${hosted.game.legalActions.length} legal actions in ${figure(hosted.bytes / 1e3)} kB`;
      return async () => {
        const connection = new Connection(server.port);
        return `${size}, in ${usual(await timed(50, () => hosted.prefer(['attack'], connection)))}`;
      };
    },
  },
  bots: {
    what: 'starts 100 card tables of strong bots, for 15 s',
    async prepare(server) {
      return async () => {
        const connection = new Connection(server.port);
        await timed(100, () =>
          HostedGame.create(connection, { ...CARD_GAME, seats: [{ bot: 'strong' }, { bot: 'strong' }] }),
        );
        await sleep(15_000);
        return `${figure((await metric(server, 'holoref_moves_total{ruleset="tcg"}')) - 100)} Moves`;
      };
    },
  },
};
