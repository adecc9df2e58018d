import t from 'tap';
import { isNews } from '../../src/players/news.js';

const seen = { playerId: 'rey', gameId: 'game', version: 5, timeline: 1, status: 'active', finishedAt: null };

t.test('a version that was seen is news again only if a failover has made it the player’s turn', async (t) => {
  const before = { ...seen, needsMe: false };
  t.notOk(isNews({ ...seen, needsMe: true }, before));
  t.ok(isNews({ ...seen, needsMe: true, timeline: 2 }, before));
  t.notOk(isNews({ ...seen, needsMe: false, timeline: 2 }, before));
});
