import t from 'tap';
import { STANDARD_PAIRS } from '../../src/matching/pairs.js';
import { deltaBetween } from '../../src/referee/log/delta.js';
import * as rulings from '../../src/referee/rulings/index.js';
import { ACCEPT, cards, DECLINE, DRAW, flips, RESIGN, type Scene, TAKEBACK, tiles } from './scene.js';

const AUTO_PASS = { type: 'auto-pass', on: true };

/** Seat 1 has challenged seat 0, which shows nothing new. */
function challenged(seats = 2): Scene {
  const enemy = STANDARD_PAIRS.findIndex(({ faction }) => faction !== STANDARD_PAIRS[0].faction);
  return tiles(seats)
    .act(0, ...flips(0, 1, 20, 22))
    .act(1, ...flips(2 * enemy, 2 * enemy + 1), { type: 'battle', opponent: 0 });
}

t.test('a draw is offered in or out of turn, and ends the game once accepted', async (t) => {
  for (const seat of [0, 1]) {
    const scene = tiles().act(seat, DRAW);
    t.strictSame(scene.offer, { what: 'draw', seat, waitingFor: [1 - seat] });
    t.equal(scene.awaited, 0);
    scene.act(1 - seat, ACCEPT);
    t.strictSame([scene.last.position.result, scene.offer], [{ winners: [], reason: 'agreed' }, null]);
  }
});

t.test('every other seat that is still playing must accept, and one may decline', async (t) => {
  const scene = tiles(4).act(3, RESIGN);
  t.equal(scene.post(3, DRAW), 'already-out');
  scene.act(0, DRAW).act(2, ACCEPT);
  t.strictSame(scene.offer.waitingFor, [1]);
  t.strictSame(
    [0, 2, 3].map((seat) => scene.post(seat, ACCEPT)),
    ['no-offer', 'no-offer', 'already-out'],
  );
  t.equal(scene.post(1, DRAW), 'offer-open');
  t.equal(scene.act(1, DECLINE).offer, null);
  t.equal(scene.act(1, DRAW).act(0, ACCEPT).act(2, ACCEPT).last.position.result.reason, 'agreed');
});

t.test('an offer lapses when play moves on', async (t) => {
  const ways = [
    (scene) => scene.act(0, ...flips(0)),
    (scene) => scene.act(2, RESIGN),
    (scene) => scene.try(rulings.timeOut(scene.game)),
  ];
  for (const moveOn of ways) {
    const scene = tiles(3).act(2, DRAW);
    moveOn(scene);
    t.strictSame([scene.offer, scene.post(1, ACCEPT)], [null, 'no-offer']);
  }
});

t.test('a seat offers once, and changes a setting once, between two actions of play', async (t) => {
  const scene = cards();
  const seat = scene.awaited;
  scene.act(seat, DRAW, AUTO_PASS);
  t.equal(scene.offer.what, 'draw', 'a setting is no play');
  scene.act(1 - seat, DECLINE);
  t.strictSame(
    scene.moves.slice(1).map(({ keepsClock }) => keepsClock),
    [true, true, true],
  );
  t.strictSame(
    [DRAW, TAKEBACK, { ...AUTO_PASS, on: false }].map((action) => scene.post(seat, action)),
    ['already-used', 'already-used', 'already-used'],
  );
  t.notOk(scene.act(seat, scene.legalActions[0]).last.keepsClock);
  t.equal(scene.post(seat, DRAW), 'ok');
});

t.test('offers cannot take a game past the move limit', async (t) => {
  const last = rulings.act({ ...tiles().game, version: 19_999 }, 1, DRAW);
  t.hasStrict(last, { keepsClock: false, position: { result: { reason: 'move-limit' }, interlude: null } });
});

t.test('a takeback is a new Move to the earlier state, and the asker’s clock starts', async (t) => {
  const scene = challenged(3);
  const challenge = scene.game.version;
  scene.act(1, TAKEBACK).act(0, ACCEPT);
  t.equal(scene.awaited, 0, 'seat 2 has yet to accept');
  scene.act(2, ACCEPT);
  t.strictSame(scene.state, scene.moves[challenge - 1].position.state);
  t.strictSame(scene.last.events.at(-1), { type: 'action-taken-back', seat: 1, version: challenge });
  t.strictSame([scene.awaited, scene.offer, scene.last.keepsClock], [1, null, false]);
  t.strictSame([scene.post(1, TAKEBACK), scene.post(2, TAKEBACK)], ['already-used', 'cannot-take-back']);
});

t.test('a face-down build is taken back past offers, with the clock running on', async (t) => {
  const scene = cards();
  const build = scene.playUntil('build');
  const { awaited: seat, state } = scene;
  scene
    .act(seat, build)
    .act(1 - seat, DRAW)
    .act(seat, DECLINE, TAKEBACK)
    .act(1 - seat, ACCEPT);
  t.strictSame([scene.state, scene.last.keepsClock], [state, true]);
});

t.test('nothing is taken back that was shown, tossed, another’s, or no action', async (t) => {
  const defended = challenged();
  const cases: [string, Scene, number][] = [
    ['the deal', tiles(), 0],
    ['a flip', tiles().act(0, ...flips(0)), 0],
    ['the coins of a battle', defended.act(0, defended.legalActions[0]), 0],
    ['another seat’s action', challenged(), 0],
    ['an action before a resignation', challenged(3).act(2, RESIGN), 1],
  ];
  for (const [label, scene, seat] of cases) {
    t.equal(scene.post(seat, TAKEBACK), 'cannot-take-back', label);
    t.equal(scene.post(seat, DRAW), 'ok', 'a refusal uses up nothing');
  }
});

t.test('a setting ends a request for a takeback, which would undo it', async (t) => {
  const scene = cards();
  const build = scene.playUntil('build');
  const seat = scene.awaited;
  t.equal(scene.act(seat, build, TAKEBACK, AUTO_PASS).post(1 - seat, ACCEPT), 'no-offer');
});

t.test('a game without offers stores nothing for them, and an offer stores no state', async (t) => {
  const scene = cards();
  scene.playUntil('build');
  const before = scene.last.position;
  t.strictSame(Object.keys(before), ['status', 'seats', 'rig', 'result', 'state']);
  t.strictSame(Object.keys(deltaBetween(before, scene.act(0, DRAW).last.position)), ['interlude']);
});
