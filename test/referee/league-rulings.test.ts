import t from 'tap';
import { isRefusal } from '../../src/engine/refusal.js';
import * as rulings from '../../src/referee/rulings/index.js';
import { cards, DRAW, named, RESIGN, reserved, type Scene, TAKEBACK, tiles } from './scene.js';

const { OPEN_SEAT } = rulings;
const CANCELLED = { winners: [], reason: 'cancelled' };

function sit(scene: Scene, seat: number, player?: string): Scene {
  scene.try(rulings.join(scene.game, seat, { name: player ?? 'Guest', tokenHash: null, player }, () => scene.setup));
  return scene;
}

t.test('a seat that a rematch reserves for a typed name goes only to a guest who returns to it', async (t) => {
  const { game } = tiles([{ ...OPEN_SEAT, name: 'Rey', status: 'reserved' }, reserved('finn')]);
  const seatFor = (claim) => {
    const seat = rulings.seatToJoin(game, claim);
    return isRefusal(seat) ? seat.code : seat;
  };
  t.equal(seatFor({ wanted: 0, isReturning: true }), 0);
  t.strictSame(
    [{ wanted: 0 }, { wanted: 1, isReturning: true }, { wanted: 0, player: 'poe', isReturning: true }].map(seatFor),
    Array(3).fill('no-open-seat'),
  );
});

t.test('a reserved seat goes to its player alone, and a player sits once', async (t) => {
  const scene = tiles([reserved('rey'), OPEN_SEAT, reserved('finn')]);
  const seatFor = (wanted, player?) => {
    const seat = rulings.seatToJoin(scene.game, { wanted, player });
    return isRefusal(seat) ? seat.code : seat;
  };
  t.strictSame([seatFor(undefined, 'finn'), seatFor(undefined, 'poe'), seatFor(undefined)], [2, 1, 1]);
  t.strictSame([seatFor(0, 'finn'), seatFor(1, 'finn'), seatFor(0, 'poe'), seatFor(0)], Array(4).fill('no-open-seat'));
  sit(scene, 2, 'finn');
  t.equal(seatFor(undefined, 'finn'), 'no-open-seat');
  sit(scene, 1);
  t.strictSame(
    [seatFor(undefined), scene.post(1, DRAW), scene.last.keepsClock],
    ['no-open-seat', 'game-not-started', true],
  );
  t.equal(sit(scene, 0, 'rey').last.position.status, 'active');
  t.notOk(scene.last.keepsClock, 'the first move gets its whole time');
});

t.test('resigning a reserved seat cancels the game, and an open seat opens again', async (t) => {
  const waiting = () => tiles([reserved('rey'), OPEN_SEAT, reserved('finn')]);
  for (const scene of [waiting(), sit(waiting(), 0, 'rey')]) {
    const { result, seats } = scene.act(0, RESIGN).last.position;
    t.strictSame([result, seats[0].status], [CANCELLED, 'resigned']);
  }
  t.strictSame(sit(waiting(), 1, 'poe').act(1, RESIGN).last.position.seats[1], OPEN_SEAT);
});

t.test('only a waiting game with a time to start expires', async (t) => {
  const seats = [named('Rey'), OPEN_SEAT];
  t.hasStrict(rulings.expire(tiles(seats, { secondsToStart: 5 }).game), {
    seat: null,
    position: { result: CANCELLED },
  });
  t.ok(isRefusal(rulings.expire(tiles(seats).game)));
  t.ok(isRefusal(rulings.expire(tiles(2, { secondsToStart: 5 }).game)));
});

t.test('an adjudication names seats that could win, in a game that allows one', async (t) => {
  const terms = { adjudicated: true };
  const playing = tiles(3, terms).act(1, RESIGN);
  const waiting = tiles([reserved('rey'), OPEN_SEAT], terms);
  const ruled = (scene, winners) => {
    const ruling = rulings.adjudicate(scene.game, winners);
    return isRefusal(ruling) ? (ruling.faults[0]?.pointer ?? ruling.code) : ruling.position.result;
  };
  t.strictSame(ruled(playing, [2, 0]), { winners: [0, 2], reason: 'adjudicated' });
  t.strictSame(ruled(waiting, [0]), { winners: [0], reason: 'adjudicated' });
  t.strictSame(ruled(waiting, []), { winners: [], reason: 'adjudicated' });
  t.strictSame(
    [ruled(playing, [0, 0]), ruled(playing, [3]), ruled(playing, [1]), ruled(waiting, [0, 1])],
    ['/winners/1', '/winners/0', '/winners/0', '/winners/1'],
  );
  t.strictSame([ruled(tiles(), [0]), ruled(playing.act(0, RESIGN), [2])], ['forbidden', 'game-over']);
});

/** Lets each of a seat's passes time out, and plays everything else. Gives what the referee made of each time-out. */
function timeOutsOf(scene: Scene, seat: number, most: number): string[] {
  const seen = [];
  while (seen.length < most && scene.last.position.status === 'active') {
    const pass = scene.playUntil('pass');
    if (scene.awaited !== seat) scene.act(scene.awaited, pass);
    else if (scene.try(rulings.timeOut(scene.game)) === 'ok') seen.push(scene.eventTypes()[0]);
  }
  return seen;
}

const [PASSED, LOST] = ['time-out-passed', 'player-timed-out'];

t.test('a time-out passes where it may, and the third in a row forfeits', async (t) => {
  const scene = cards({ onTimeOut: 'pass' });
  scene.playUntil('attack');
  const before = scene.moves.length;
  t.strictSame(timeOutsOf(scene, 0, 2), [PASSED, PASSED]);
  const [pass] = scene.moves.slice(before).filter(({ action }: any) => action.type === 'time-out');
  t.notOk(pass.keepsClock);
  t.equal(scene.post(0, TAKEBACK), 'cannot-take-back');
  t.strictSame(scene.last.position.timeOuts, [2, 0]);
  t.strictSame(timeOutsOf(scene, 0, 9), [LOST]);
  t.strictSame(scene.last.position.result.winners, [1]);
});

t.test('an action of play starts the count again, and an offer does not', async (t) => {
  const scene = cards({ onTimeOut: 'pass' });
  scene.playUntil('attack');
  timeOutsOf(scene, 0, 1);
  t.strictSame(scene.act(0, DRAW).last.position.timeOuts, [1, 0]);
  while (scene.awaited !== 0) scene.act(1, scene.legalActions.at(-1));
  t.strictSame(scene.act(0, scene.legalActions[0]).last.position.timeOuts, [0, 0]);
});

t.test('a time-out forfeits by default, and wherever there is no pass', async (t) => {
  t.strictSame(timeOutsOf(cards(), 0, 9), [LOST]);
  const attacking = cards({ onTimeOut: 'pass' });
  while (attacking.legalActions.some(({ type }) => type === 'pass'))
    attacking.act(attacking.awaited, attacking.legalActions[0]);
  for (const scene of [attacking, tiles(2, { onTimeOut: 'pass' })]) {
    scene.try(rulings.timeOut(scene.game));
    t.equal(scene.eventTypes()[0], LOST);
  }
});
