import { itemAt, range } from '../../src/engine/lists.js';
import { picker, seedOf } from '../../test/support/random.js';
import type { Connection } from '../connection.js';
import { CARD_GAME, MATCHING } from '../player.js';

/* The games and files that the rows are made of. */

interface Action {
  type: string;
}

/** A game whose replies are parsed, played with its host's token. */
export class HostedGame {
  readonly id: string;
  readonly authorization: string;
  readonly #connection: Connection;
  game: { version: number; legalActions: Action[] };
  /** The size of the latest reply. */
  bytes = 0;

  private constructor(connection: Connection, created: Buffer) {
    const { game, hostToken } = JSON.parse(created.toString());
    this.id = game.id;
    this.authorization = `authorization: Bearer ${hostToken}\r\n`;
    this.#connection = connection;
    this.game = game;
  }

  static async create(connection: Connection, body: object): Promise<HostedGame> {
    return new HostedGame(connection, await connection.expect('POST', '/v1/games', '', JSON.stringify(body)));
  }

  async post(action: object, connection = this.#connection, query = ''): Promise<void> {
    const path = `/v1/games/${this.id}/actions${query}`;
    const reply = await connection.expect('POST', path, this.authorization, JSON.stringify(action));
    this.bytes = reply.length;
    this.game = JSON.parse(reply.toString()).game;
  }

  /** A seeded choice, so that every run plays the same game. */
  playOn(connection?: Connection): Promise<void> {
    const { version, legalActions } = this.game;
    return this.post(itemAt(legalActions, picker(`move ${version}`)(legalActions.length)), connection);
  }

  /** The first legal action of one of these types, or else the first. */
  prefer(types: string[], connection?: Connection): Promise<void> {
    const { legalActions } = this.game;
    const [preferred] = types.flatMap((wanted) => legalActions.find(({ type }) => type === wanted) ?? []);
    return this.post(preferred ?? itemAt(legalActions, 0), connection);
  }
}

/** The complete card game, some way into its play. */
export async function cardGameInPlay(connection: Connection): Promise<HostedGame> {
  const hosted = await HostedGame.create(connection, { ...CARD_GAME, rig: { seed: seedOf('spectators') } });
  while (hosted.game.version < 60) await hosted.playOn();
  return hosted;
}

/** Battle Matching in which no two flips match. */
export class EndlessGame {
  private constructor(readonly hosted: HostedGame) {}

  static async create(connection: Connection): Promise<EndlessGame> {
    return new EndlessGame(await HostedGame.create(connection, { ...MATCHING, rig: { shuffle: false } }));
  }

  flip(): Promise<void> {
    return this.hosted.post({ type: 'flip', position: (this.hosted.game.version % 2) * 2 });
  }

  resign(): Promise<void> {
    return this.hosted.post({ type: 'resign' }, undefined, '?seat=0');
  }
}

/** The largest charter that Battle Matching takes. */
export const LARGEST_CHARTER = {
  ...MATCHING,
  options: { tiles: range(100).map((value) => ({ name: '🚀'.repeat(64), faction: 'resistance', value })) },
  rig: { rolls: Array(10_000).fill(6), coins: Array(1000).fill('first-order') },
};

const HEADER = 'Name\tSet\tSide\tType\tSubtype\tCost\tSpeed\tPower\tHealth\tNumber\tText\n';
const SET_FILE_BYTES = 4 * 1024 * 1024;
const TEXT =
  'Shields 1 | Pay 2 Force → Evade 2 | When this unit attacks from the dunes, each of your other speeders gets +10 speed until the end of the turn, unless a sandstorm is in play.';

/** As many cards as fit the limit on a file: about 17,000. */
export function largestSetFile(set: string): string {
  const rows = [HEADER];
  for (let bytes = HEADER.length; bytes < SET_FILE_BYTES - 1000; bytes += Buffer.byteLength(rows.at(-1) ?? ''))
    rows.push(
      `Dune Skiff ${set} ${rows.length}\t${set}\tN\tGround\tTatooine Speeder\t3\t40\t3\t2\t${rows.length}\t${TEXT}\n`,
    );
  return rows.join('');
}

/** A unit that costs nothing, so that set-up can place a whole deck of them. */
export const FREE_UNIT_FILE = `${HEADER}Womp Rat\tFREE\tN\tGround\tCreature\t0\t40\t1\t9\t1\t\n`;
