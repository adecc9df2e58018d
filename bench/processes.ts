// Measures one process and two on one database, and then how fast Postgres alone can append.
import { range } from '../src/engine/lists.js';
import type { ServerProcess } from '../test/support/process.js';
import { printAppends } from './appends.js';
import { Connection } from './connection.js';
import { printTable } from './figures.js';
import { HolorefPlayer, MATCHING } from './player.js';
import { type Contender, inTurns, type Lane, ROUND_HEADINGS, warmUp } from './rounds.js';
import { onStage, type Stage } from './stage.js';

/** Sends a game's moves to each of these processes in turn. */
function laneTo(servers: ServerProcess[]): Lane {
  const connections = servers.map(({ port }) => new Connection(port));
  return {
    async newGame() {
      const player = await HolorefPlayer.create(connections[0], MATCHING);
      let moves = 0;
      return {
        get isOver() {
          return player.isOver;
        },
        move: () => player.via(connections[++moves % connections.length]).move(),
      };
    },
    close() {
      for (const connection of connections) connection.close();
    },
  };
}

async function cluster(stage: Stage, name: string, size: number, isSticky: boolean): Promise<Contender> {
  const url = await stage.newDatabase();
  const servers: ServerProcess[] = [];
  for (const _ of range(size)) servers.push(await stage.serve(url));
  let lanes = 0;
  return { name, servers, openLane: () => laneTo(isSticky ? [servers[lanes++ % size]] : servers), moves: 0 };
}

await onStage(async (stage) => {
  const contenders = [
    await cluster(stage, 'one', 1, true),
    await cluster(stage, 'two, each game on one', 2, true),
    await cluster(stage, 'two, each move on the other', 2, false),
  ];
  await warmUp(stage, contenders);
  const rounds = await inTurns(stage, contenders, 64);
  printTable(
    ['processes', ...ROUND_HEADINGS],
    rounds.map((figures, index) => [contenders[index].name, ...Object.values(figures)]),
  );
  await printAppends(stage);
});
