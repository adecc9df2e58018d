import { setImmediate as nextRound } from 'node:timers/promises';
import t from 'tap';
import { range } from '../../src/engine/lists.js';
import { Standings } from '../../src/players/standings.js';

const GAMES = { casual: 49, keen: 50, league: 3000 };

t.test('players with many games are read whole and apart, and nobody else waits for them', async (t) => {
  const reads = [];
  let answerLongReads;
  const longReads = new Promise((resolve) => (answerLongReads = resolve));
  const standings = new Standings({
    async standings(looks, most): Promise<any> {
      reads.push(`${looks.map(({ playerId }) => playerId)} ${most}`);
      await (most > 50 ? longReads : nextRound());
      return looks.flatMap(({ playerId }) =>
        range(Math.min(GAMES[playerId], most)).map(() => ({ playerId, finishedAt: null })),
      );
    },
  });
  const count = async (playerId) => (await standings.of({ playerId, finishedAfter: 0 })).length;

  const many = Promise.all(['league', 'keen', 'league'].map(count));
  t.strictSame([await count('casual'), await count('casual')], [49, 49]);
  answerLongReads();
  t.strictSame(await many, [3000, 50, 3000]);
  t.strictSame(reads, ['league,keen,casual 50', 'league 5000', 'casual 50', 'keen 5000']);
});
