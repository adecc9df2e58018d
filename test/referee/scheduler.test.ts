import { pino } from 'pino';
import t from 'tap';
import { range } from '../../src/engine/lists.js';
import { isRefusal } from '../../src/engine/refusal.js';
import * as rulings from '../../src/referee/rulings/index.js';
import { Scheduler } from '../../src/referee/scheduler/scheduler.js';
import { eventually } from '../support/eventually.js';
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

const againstBot = (id: string, stamp = 1) => ({
  ...tiles([{ ...named('Bot'), bot: 'random' }, named('Rey')]).game,
  id,
  stamp,
});

/** A scheduler that finds one bot's turn in the database, in the game "found". */
function withBotTurn(commit: (request: any) => Promise<unknown>): Scheduler {
  const due = [{ id: 'found', version: 0, overdue: false }];
  const dueGames: any = { beat: async () => null, lease: async () => due.splice(0) };
  const cache: any = { known: againstBot };
  const bots: any = { choose: async () => flips(0)[0] };
  return new Scheduler(dueGames, cache, { commit } as any, bots, pino({ level: 'silent' }));
}

t.test('a bot’s turn that a crash left behind is taken, though other people keep every bot busy', async (t) => {
  const taken: string[] = [];
  const scheduler = withBotTurn(async ({ id }) => {
    if (taken.push(id) < 200) scheduler.notice(againstBot(`busy ${taken.length}`) as any);
  });
  for (const table of range(8)) scheduler.notice(againstBot(`table ${table}`) as any);
  await scheduler.start();
  await eventually('every turn', () => taken.length > 200);
  await scheduler.stop();
  t.ok(taken.slice(0, 12).includes('found'));
});

t.test('a bot’s choice is not applied to the same version under another stamp', async (t) => {
  const outcomes = [];
  const scheduler = withBotTurn(async ({ decide }) => {
    outcomes.push(decide(againstBot('found', 1)).action.type, decide(againstBot('found', 2)).code);
  });
  await scheduler.start();
  await scheduler.stop();
  t.same(outcomes, ['flip', 'stale-version']);
});

t.test('a game that started, or a seat that moved, before the referee could act is spared', async (t) => {
  const started = waiting();
  for (const seat of [1, 2]) join(started, seat);
  t.equal(await afterOverdue(started), 'stale-version');
  t.equal(await afterOverdue(tiles()), 'time-out');
  t.equal(await afterOverdue(tiles().act(0, ...flips(0))), 'stale-version');
});
