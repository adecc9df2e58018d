import { pino } from 'pino';
import t from 'tap';
import { isRefusal } from '../../src/engine/refusal.js';
import * as rulings from '../../src/referee/rulings/index.js';
import { Scheduler } from '../../src/referee/scheduler/scheduler.js';
import { flips, named, RESIGN, type Scene, tiles } from './scene.js';

/** What the scheduler makes of a game whose clock ran out at version 0. */
async function afterOverdue({ game }: Scene): Promise<string> {
  let decided;
  const dueGames: any = { beat: async () => null, lease: async () => [{ id: 'game', version: 0, overdue: true }] };
  const committer: any = {
    async commit({ decide }) {
      decided = decide(game);
    },
  };
  const scheduler = new Scheduler(dueGames, null, committer, null, pino({ level: 'silent' }));
  await scheduler.start();
  await scheduler.stop();
  return isRefusal(decided) ? decided.code : decided.action.type;
}

const waiting = () => tiles([named('Rey'), rulings.OPEN_SEAT, rulings.OPEN_SEAT], { secondsToStart: 5 });
const join = (scene: Scene, seat: number) =>
  scene.try(rulings.join(scene.game, seat, { name: 'Guest', tokenHash: null }, () => scene.setup));

t.test('guests who come and go cannot keep a game waiting past its time to start', async (t) => {
  const scene = waiting();
  join(scene, 1);
  t.equal(await afterOverdue(scene.act(1, RESIGN)), 'expire');
});

t.test('a game that started, or a seat that moved, before the referee could act is spared', async (t) => {
  const started = waiting();
  for (const seat of [1, 2]) join(started, seat);
  t.equal(await afterOverdue(started), 'stale-version');
  t.equal(await afterOverdue(tiles()), 'time-out');
  t.equal(await afterOverdue(tiles().act(0, ...flips(0))), 'stale-version');
});
