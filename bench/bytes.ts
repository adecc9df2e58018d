/*
 * What the two clients of a complete card game receive, with full replies and with minimal ones. Each posts its actions,
 * and long-polls for every version while the other is to move. The same seeded games are played both ways.
 */
import { itemAt, range, sum } from '../src/engine/lists.js';
import { picker, seedOf } from '../test/support/random.js';
import { Connection } from './connection.js';
import { printTable, target } from './figures.js';
import { CARD_GAME } from './player.js';
import { onStage } from './stage.js';

const GAMES = 10;

interface Received {
  moves: number;
  replies: number;
  bodies: number;
  all: number;
}

async function play(port: number, number: number, prefer: string): Promise<Received> {
  const connection = new Connection(port);
  const creation = JSON.stringify({ ...CARD_GAME, rig: { seed: seedOf(number) } });
  const { game: created, seatTokens } = JSON.parse(String(await connection.expect('POST', '/v1/games', '', creation)));
  const [pick, atStart] = [picker(`bytes ${number}`), connection.bytes];
  const received = { replies: 0, bodies: 0 };
  const ask = async (seat: number, path: string, action?: object): Promise<typeof created> => {
    const headers = `authorization: Bearer ${seatTokens[seat]}\r\n${prefer}`;
    const url = `/v1/games/${created.id}${path}`;
    const body = await connection.expect(action ? 'POST' : 'GET', url, headers, action && JSON.stringify(action));
    received.replies++;
    received.bodies += body.length;
    return JSON.parse(String(body));
  };

  const views = [await ask(0, ''), await ask(1, '')];
  while (views[0].status !== 'finished') {
    const [seat] = views[0].waitingFor;
    const { version } = views[seat];
    // Retreating at random would end most games in their first turns.
    const legalActions = views[seat].legalActions.filter(({ type }: { type: string }) => type !== 'retreat');
    views[seat] = (await ask(seat, '/actions', itemAt<object>(legalActions, pick(legalActions.length)))).game;
    views[1 - seat] = await ask(1 - seat, `?after=${version}`);
  }
  connection.close();
  return { ...received, moves: views[0].version, all: connection.bytes - atStart };
}

await onStage(async (stage) => {
  const { port } = await stage.serve(await stage.newDatabase());
  async function meanOf(prefer: string): Promise<Received> {
    const games = await Promise.all(range(GAMES).map((number) => play(port, number, prefer)));
    const mean = (field: keyof Received): number => sum(games.map((game) => game[field])) / GAMES;
    return { moves: mean('moves'), replies: mean('replies'), bodies: mean('bodies'), all: mean('all') };
  }
  const [full, minimal] = [await meanOf(''), await meanOf('prefer: return=minimal\r\n')];
  const rowOf = ({ moves, replies, bodies, all }: Received): number[] => [moves, replies, bodies / 1000, all / 1000];
  printTable(
    ['a game, with', 'Moves', 'replies', 'kB of bodies', 'kB with headers'],
    [
      ['full replies', ...rowOf(full)],
      ['minimal replies', ...rowOf(minimal)],
    ],
  );
  target('minimal bodies, against full ones', minimal.bodies / full.bodies, 'at most', 0.2);
  target('the same with HTTP’s headers', minimal.all / full.all, 'at most', 0.2);
});
