import t from 'tap';
import { STANDARD_PAIRS } from '../../src/matching/pairs.js';
import { matching } from '../../src/matching/ruleset.js';
import { firstOrder, resistance, Scene } from './scene.js';

const types = ({ events }) => events.map(({ type }) => type);

t.test('the standard set is 36 different pairs, even between the factions at any count', async (t) => {
  const values = (faction) => STANDARD_PAIRS.filter((pair) => pair.faction === faction).map(({ value }) => value);
  t.equal(new Set(STANDARD_PAIRS.map(({ name }) => name)).size, 36);
  t.strictSame(values('first-order'), values('resistance'));
  t.ok(values('resistance').includes(8) && values('resistance').includes(11));
  for (let pairs = 2; pairs <= 36; pairs++) {
    const setup = matching.arrange({ pairs }, [{}, {}]);
    t.equal(setup.pairs.filter(({ faction }) => faction === 'resistance').length, Math.floor(pairs / 2));
  }
});

t.test('the youngest starts; no age counts as older; the lowest seat breaks a tie', async (t) => {
  const starter = (...ages) =>
    matching.arrange(
      { pairs: 2 },
      ages.map((age) => (age === null ? {} : { age })),
    ).starter;
  t.strictSame(
    [starter(30, 9, 12), starter(null, 900), starter(null, null), starter(20, 7, 7), starter(5, 0)],
    [1, 1, 0, 1, 1],
  );
});

t.test('rows are as near to a square as can be', async (t) => {
  const shape = (pairs) => {
    const { rows, columns } = new Scene(2, STANDARD_PAIRS.slice(0, pairs), []).view;
    return [rows, columns];
  };
  t.strictSame([2, 3, 12, 18, 36].map(shape), [
    [2, 2],
    [2, 3],
    [5, 5],
    [6, 6],
    [8, 9],
  ]);
});

t.test('a miss passes the turn, and shows its tiles until the next flip', async (t) => {
  const table = new Scene(3, [firstOrder(5), resistance(6)]).flip(0);
  t.strictSame(table.view.tiles[0], { status: 'face-up', face: { pair: 0, ...firstOrder(5) } });
  t.equal(table.refusal({ type: 'flip', position: 0 }), 'tile-face-up');
  table.flip(2);
  t.strictSame(types(table), ['tile-flipped', 'pair-missed', 'turn-passed']);
  t.ok(table.view.tiles.every(({ status }) => status === 'face-down'));
  t.strictSame(
    table.view.lastMiss.map(({ position, face }) => [position, face.pair]),
    [
      [0, 0],
      [2, 1],
    ],
  );
  t.strictSame(table.flip(1).view.lastMiss, []);
  t.strictSame(table.flip(3).miss().awaited, [0], 'play goes round in seat order');
});

t.test('a match goes to the pile, and the player goes again', async (t) => {
  const table = new Scene(2, [firstOrder(5)]).match(0);
  t.strictSame([table.awaited, table.tileCounts, table.state.turn], [[0], [2, 0], 1]);
  t.strictSame(
    table.legal('flip').map(({ position }) => position),
    [2, 3, 4, 5],
  );
});

t.test('only a seat with a face-up pair of the other faction can be challenged', async (t) => {
  const table = new Scene(4, [resistance(4), firstOrder(6), firstOrder(7), resistance(9)]);
  table.match(0).miss().match(1).miss().miss().match(3);
  t.strictSame(table.legal('battle'), [{ type: 'battle', opponent: 1 }]);
  t.strictSame(
    [0, 2, 3, 4].map((opponent) => table.refusal({ type: 'battle', opponent })),
    ['no-opposing-pair', 'no-opposing-pair', 'no-such-opponent', 'no-such-opponent'],
  );
});

t.test('flipping again gives up the battle, but the pair can still defend', async (t) => {
  const table = new Scene(2, [resistance(4), firstOrder(6), resistance(7)]).match(0).miss().match(1).flip(9);
  t.equal(table.refusal({ type: 'battle', opponent: 0 }), 'no-pair-just-matched');
  t.strictSame(table.flip(7).match(2).battle(1).legal('defend'), [{ type: 'defend', pair: 1 }]);
});

t.test('the defender picks among eligible pairs, and can do nothing else', async (t) => {
  const table = new Scene(2, [resistance(4), resistance(9), firstOrder(3), firstOrder(6)]);
  table.match(0, 1, 2).miss().match(3).battle(0);
  t.strictSame(matching.legalActions(table.state, 0), [
    { type: 'defend', pair: 0 },
    { type: 'defend', pair: 1 },
  ]);
  t.strictSame(matching.legalActions(table.state, 1), []);
  t.equal(table.refusal({ type: 'flip', position: 8 }), 'must-defend');
  for (const pair of [2, 3, 4, 99]) t.equal(table.refusal({ type: 'defend', pair }), 'pair-cannot-defend');
});

t.test('the coins decide a battle, both pairs are spent, and the turn passes from the challenger', async (t) => {
  const battles = [
    { values: [11, 8], coins: ['resistance', 'resistance'], totals: [8, 11], tiles: [4, 0, 0] },
    { values: [5, 8], coins: ['first-order', 'first-order'], totals: [8, 5], tiles: [0, 4, 0] },
    { values: [2, 8], coins: ['first-order', 'first-order'], totals: [5, 5], tiles: [2, 2, 0] },
    { values: [3, 0], coins: ['resistance', 'first-order'], totals: [0, -3], tiles: [0, 4, 0] },
  ];
  for (const { values, coins, totals, tiles } of battles) {
    const table = new Scene(3, [resistance(values[1]), firstOrder(values[0]), firstOrder(9)]).match(0).miss().match(1);
    const [{ challenger, defender }] = table
      .battle(0)
      .coins(...coins)
      .defend(0).events;
    t.strictSame([[challenger.total, defender.total], table.tileCounts, table.awaited], [totals, tiles, [2]]);
    t.ok(table.view.piles.flatMap(({ pairs }) => pairs).every(({ spent }) => spent));
    t.strictSame(table.match(2).legal('battle'), [], 'a spent pair never fights again');
  }
});

t.test('the last pair ends the game with no battle, and a level score shares the win', async (t) => {
  const pairs = [resistance(4), firstOrder(5), firstOrder(6), firstOrder(7)];
  const level = new Scene(3, pairs, []).match(0, 1).flip(4, 6).match(2, 3);
  t.strictSame([level.result, level.awaited], [{ winners: [0, 1], reason: 'most-tiles' }, []]);
  t.strictSame(matching.legalActions(level.state, 1), []);
  t.strictSame(new Scene(2, pairs, []).match(0).flip(2, 4).match(1, 2, 3).result.winners, [1]);
});

t.test('a player who resigns is skipped, cannot be challenged and cannot win', async (t) => {
  const table = new Scene(3, [resistance(4), resistance(5), resistance(6), firstOrder(7)])
    .match(0, 1, 2)
    .flip(6)
    .resign(0);
  t.strictSame(
    [types(table), table.awaited, table.view.tiles[6]],
    [['tile-turned-back', 'turn-passed'], [1], { status: 'face-down' }],
  );
  t.equal(table.match(3).refusal({ type: 'battle', opponent: 0 }), 'no-such-opponent');
  t.strictSame(table.miss().miss().awaited, [1]);
  t.strictSame(table.miss().match(4, 5).result, { winners: [2], reason: 'most-tiles' });
});

t.test('resigning out of turn disturbs nothing', async (t) => {
  const table = new Scene(3, [resistance(4)]).flip(0).resign(2);
  t.strictSame([table.events, table.awaited, table.view.tiles[0].status], [[], [0], 'face-up']);
  t.strictSame(table.resign(0).result, { winners: [1], reason: 'last-player-left' });
});

t.test('a battle that one side leaves', async (t) => {
  const challenged = () =>
    new Scene(3, [resistance(9), resistance(4), resistance(4), firstOrder(2), firstOrder(6)])
      .match(0, 2, 1, 3)
      .miss()
      .match(4)
      .battle(0);

  const conceded = challenged().resign(0);
  t.strictSame(
    conceded.view.piles[1].pairs.map(({ pair, spent }) => [pair, spent]),
    [
      [4, true],
      [1, true],
    ],
  );
  t.strictSame([conceded.tileCounts, conceded.awaited], [[6, 4, 0], [2]]);

  const dropped = challenged().resign(1);
  t.strictSame([types(dropped), dropped.view.battle, dropped.awaited], [['battle-dropped', 'turn-passed'], null, [2]]);
  t.notOk(dropped.view.piles.flatMap(({ pairs }) => pairs).some(({ spent }) => spent));
});
