import t from 'tap';
import { RULESETS } from '../../src/rulesets.js';
import { verifier } from '../../src/verify.js';
import { ACCEPT, DECLINE, DRAW, TAKEBACK } from '../referee/scene.js';
import { ok, outcome } from '../support/client.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t);

const verifyFile = verifier(RULESETS);
const isOver = ({ status }) => status === 'finished';
const by = (table: Table, seat: number) => ({ token: table.seatTokens[seat] });

const cardGame = (more = {}) =>
  Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN, rig: { seed: seedOf('table') }, ...more });

async function playUntil(table: Table, type: string): Promise<object> {
  for (;;) {
    const found = table.game.legalActions.find((action) => action.type === type);
    if (found) return found;
    await table.act(table.game.legalActions.find((action) => action.type !== 'retreat'));
  }
}

async function exported(table: Table): Promise<any> {
  await table.until(isOver);
  return ok(await api.get(`${table.path}/export`, { token: table.hostToken }));
}

function verdict(game: any, tamper: (copy: any) => unknown = () => {}): string {
  const copy = structuredClone(game);
  tamper(copy);
  const { isSound, report } = verifyFile(Buffer.from(JSON.stringify(copy)));
  return isSound ? 'sound' : report;
}

const set = (target: object, fields: object) => Object.assign(target, fields);

/** Any pause of a busy machine is given back to the clocks, so deadlines cannot be compared with each other. */
const startsClock = ({ at }, { deadline }) => Date.parse(deadline) === Date.parse(at) + 600_000;

t.test('a draw is offered, declined, offered back and agreed, on one clock', async (t) => {
  const table = await Table.create(api, unshuffled({ secondsPerMove: 600 }));
  const { legalActions } = table.game;
  const offered = await table.act(DRAW, by(table, 1));
  t.notOk(startsClock(offered, await table.view()));
  t.hasStrict(await table.view(), { offer: { what: 'draw', seat: 1, waitingFor: [0] }, waitingFor: [0] });
  t.strictSame((await table.view(table.seatTokens[0])).legalActions, legalActions);
  t.equal(outcome(await table.try(ACCEPT, by(table, 1))), '409 no-offer');
  t.equal(outcome(await table.try(ACCEPT, { token: table.watchToken })), '403 forbidden');
  t.equal(outcome(await table.try({ type: 'offer', what: 'tea' })), '400 invalid-request');
  t.notOk(startsClock(await table.act(DECLINE, by(table, 0)), table.game));
  t.match(table.game, { offer: null, deadline: String });
  t.equal(outcome(await table.try(DRAW, by(table, 1))), '409 already-used');
  const then = await table.view(undefined, '?at=1');
  t.strictSame([then.offer.seat, startsClock(offered, then)], [1, false]);

  await table.act(DRAW);
  t.hasStrict(await table.act(ACCEPT), { seat: 1 }, 'hostToken answers for the seat that is asked');
  t.hasStrict(table.game, { result: { winners: [], reason: 'agreed' }, offer: null, deadline: null });
  t.match(ok(await api.get(`${table.path}/report`)), /Finn offers a draw\.\n.*Rey declines the draw\./);

  const game = await exported(table);
  t.equal(verdict(game), 'sound');
  t.match(
    verdict(game, ({ moves }) => set(moves[1].action, { what: 'takeback' })),
    /^Move 1 differs/,
  );
  t.match(
    verdict(game, ({ moves }) => set(moves[2], { action: ACCEPT })),
    /^Move 2 differs/,
  );
  t.match(
    verdict(game, ({ moves }) => [set(moves[4], { seat: 0 }), set(moves[4].events[0], { seat: 0 })]),
    /^Move 4 differs: its action is refused/,
  );
});

t.test('a bot declines, though it is not its turn', async (t) => {
  const table = await Table.create(
    api,
    unshuffled({ seats: [{ name: 'Rey' }, { bot: 'strong' }], secondsPerMove: 600 }),
  );
  await table.act(DRAW);
  t.hasStrict(await table.until(({ offer }) => offer === null), { version: 2, waitingFor: [0] });
  const declined = (await table.history())[2];
  t.hasStrict(declined, { seat: 1, action: DECLINE });
  t.notOk(startsClock(declined, table.game));
  t.ok(startsClock(await table.act({ type: 'flip', position: 0 }), table.game));
});

t.test('a takeback restores every view, shows the opponent no card, and verifies', async (t) => {
  const table = await cardGame();
  await playUntil(table, 'build');
  const { you: seat, version, legalActions, state } = table.game;
  const isInHand = (id) => state.sides[seat].hand.some((card) => card.id === id);
  const build = legalActions.find(({ type, id }) => type === 'build' && isInHand(id));
  const states = () => Promise.all(table.seatTokens.map(async (token) => (await table.view(token)).state));
  const before = await states();
  t.equal(outcome(await table.try(TAKEBACK)), '409 cannot-take-back', 'the step began with a draw');
  await table.act(build);
  t.equal(outcome(await table.try(TAKEBACK, by(table, 1 - seat))), '409 cannot-take-back');
  t.notSame(await states(), before);
  await table.act(TAKEBACK);
  const keyed = { ...by(table, 1 - seat), headers: { 'idempotency-key': seedOf('accept') } };
  const accepted = await table.act(ACCEPT, keyed);
  t.strictSame(await table.act(ACCEPT, keyed), accepted, 'a retry undoes nothing more');
  t.hasStrict(accepted, { version: version + 3, events: [{}, { type: 'action-taken-back', version: version + 1 }] });
  t.strictSame(await states(), before);
  t.notOk(JSON.stringify(await table.history(table.seatTokens[1 - seat])).includes(build.id));

  await table.act(build);
  await playUntil(table, 'attack');
  await table.resign(0);
  const game = await exported(table);
  t.equal(verdict(game), 'sound');
  t.match(
    verdict(game, ({ moves }) => set(moves[version + 3].events[1], { version })),
    `Move ${version + 3} differs: event 1`,
  );
});

t.test('an export cannot hold a takeback of what was shown', async (t) => {
  const table = await Table.create(api);
  await table.flip(0);
  await table.act(DRAW);
  await table.resign(1);
  const forge = ({ moves }) => [moves[2].action, moves[2].events[0]].map((each) => set(each, { what: 'takeback' }));
  t.match(verdict(await exported(table), forge), /^Move 2 differs: its action is refused. That action rolled/);
});

t.test('a game that does not start in time is cancelled, whoever comes and goes', async (t) => {
  const seats = [{ name: 'Rey' }, { open: true }, { open: true }];
  const patient = await Table.create(api, unshuffled({ seats, secondsToStart: 600, secondsPerMove: 1 }));
  t.ok(startsClock({ at: patient.game.createdAt }, patient.game));
  ok(await patient.join({ name: 'Finn' }));
  const joined = await patient.view();
  t.ok(joined.deadline >= patient.game.deadline);
  t.notOk(startsClock((await patient.history())[1], joined));

  const game = await exported(await Table.create(api, unshuffled({ seats, secondsToStart: 1 })));
  t.hasStrict(game, { result: { winners: [], reason: 'cancelled' }, moves: [{}, { action: { type: 'expire' } }] });
  t.equal(verdict(game), 'sound');
  t.match(
    verdict(game, (copy) => set(copy, { secondsToStart: null })),
    /^Move 1 differs.*no time to start/,
  );
});

t.test('an adjudicated no-show verifies, with its players and its winner', async (t) => {
  const [rey, finn] = await Promise.all(REY_AND_FINN.map(async (body) => ok(await api.post('/v1/players', body))));
  const seats = [rey, finn].map(({ player }) => ({ player: player.id }));
  const table = await Table.create(api, unshuffled({ seats, adjudicated: true }));
  ok(await table.join({}, { token: rey.token }));
  ok(await api.post(`${table.path}/adjudication`, { winners: [0] }, { token: table.hostToken }));
  const game = await exported(table);
  t.equal(verdict(game), 'sound');
  t.match(
    verdict(game, (copy) => set(copy, { adjudicated: false })),
    /^Move 2 differs: its action is refused/,
  );
  t.match(
    verdict(game, ({ moves }) => set(moves[2].action, { winners: [1] })),
    /^Move 2 differs: event 1/,
  );
  t.match(
    verdict(game, (copy) => set(copy.seats[0], { player: finn.player.id })),
    /the list of seats/,
  );
  t.match(
    verdict(game, ({ moves }) => [moves[1].action, moves[1].events[0]].map((each) => set(each, { player: 'Poe' }))),
    /^Move 1 differs: its action is refused/,
  );
  t.match(ok(await api.get(`${table.path}/report`)), 'Seat 1: Finn (never took the seat)');
});

async function forkOf(table: Table, body: object, token = table.hostToken): Promise<Table> {
  return new Table(api, ok(await api.post(`${table.path}/forks`, body, { token })));
}

t.test('a fork of a finished game is an exact copy, and verifies alone', async (t) => {
  const seats = [...REY_AND_FINN, { name: 'Poe' }];
  const parent = await Table.create(api, unshuffled({ seats, rig: { seed: seedOf('parent') } }));
  await parent.resign(2);
  const faces = [(await parent.act({ type: 'flip', position: 5 })).events[0].face];
  faces.push((await parent.act({ type: 'flip', position: 2 })).events[0].face);
  await parent.resign(1);

  const fork = await forkOf(parent, { at: 1 });
  t.equal(fork.game.seats[2].status, 'resigned');
  for (const [index, position] of [5, 2].entries())
    t.strictSame((await fork.act({ type: 'flip', position })).events[0].face, faces[index]);
  await fork.act(DRAW);
  await fork.act(ACCEPT);
  const game = await exported(fork);
  t.equal(verdict(game), 'sound');
  t.notMatch(JSON.stringify([await fork.history(), await fork.history(fork.hostToken)]), 'layout');

  const copied = ({ moves }) => moves[0].events[2];
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  t.equal(
    verdict(game, (copy) => set(copied(copy), { state: reversed(copied(copy).state) })),
    'sound',
  );
  t.match(
    verdict(game, (copy) => copied(copy).state.layout.reverse()),
    /^Move 0 differs: event 1/,
  );
  t.match(
    verdict(game, ({ moves }) => set(moves[0].events[1], { at: 2 })),
    /^Move 0 differs: event 1/,
  );
  t.match(
    verdict(game, ({ moves }) => moves[0].events.splice(2, 1)),
    /^Move 0 differs.*state that it copied/,
  );
  t.match(
    verdict(game, (copy) => [set(copy, { rig: null }), set(copy.fairness, { rigged: false })]),
    /^Move 0 differs.*marked as rigged/,
  );
});

t.test('until a card game ends, its forks’ secrets are for their hosts alone', async (t) => {
  const parent = await cardGame();
  await playUntil(parent, 'build');
  const fork = await forkOf(parent, { at: parent.game.version });
  for (const seat of [0, 1])
    t.strictSame((await fork.view(fork.seatTokens[seat])).state, (await parent.view(parent.seatTokens[seat])).state);
  const forkInPlay = await forkOf(fork, { at: 0 });
  await playUntil(fork, 'attack');
  await fork.resign(0);
  const forkAfter = await forkOf(fork, { at: 0 });
  for (const each of [forkInPlay, forkAfter]) await each.resign(0);

  const forks = [fork, forkInPlay, forkAfter];
  const asStranger = async ({ path }: Table) =>
    [await api.get(`${path}/export`), await api.get(`${path}/report`), await api.post(`${path}/forks`, { at: 0 })].map(
      outcome,
    );
  for (const each of forks) {
    t.strictSame(await asStranger(each), Array(3).fill('409 game-not-over'));
    const game = await exported(each);
    t.equal(verdict(game), 'sound');
    t.notOk(JSON.stringify(game).includes(seedOf('table')));
  }
  await parent.resign(0);
  for (const each of forks) t.strictSame(await asStranger(each), ['200', '200', '201']);
});

t.test('a time-out passes, and verifies only under that rule', async (t) => {
  const seats = [{ name: 'Rey' }, { bot: 'random' }];
  const table = await cardGame({ seats, options: { level: 'intermediate' }, secondsPerMove: 1, onTimeOut: 'pass' });
  const game = await exported(table);
  const timeOuts = game.moves.filter(({ action }) => action.type === 'time-out');
  t.hasStrict(timeOuts[0].events[0], { type: 'time-out-passed', seat: 0, inARow: 1 });
  t.equal(game.seats[0].status, 'playing', 'a seat that places no unit loses by the rules');
  t.equal(verdict(game), 'sound');
  t.match(
    verdict(game, (copy) => set(copy, { onTimeOut: 'forfeit' })),
    `Move ${timeOuts[0].version} differs`,
  );
});
