import t from 'tap';
import { ACCEPT, TAKEBACK } from '../referee/scene.js';
import { ok } from '../support/client.js';
import { startServer } from '../support/server.js';
import { REY_AND_FINN, Table, unshuffled } from '../support/table.js';

const { api } = await startServer(t);

const PASS = { type: 'pass' };

async function reportOf({ path, hostToken }: Table): Promise<string[]> {
  return ok(await api.get(`${path}/report`, { token: hostToken })).split('\n');
}

/** The lines under a heading. */
function section(lines: string[], heading: string): string[] {
  const from = lines.indexOf(heading) + 2;
  const next = lines.findIndex((line, index) => index > from && line.startsWith('---'));
  return from < 2 ? [] : lines.slice(from, next - 2);
}

const headingsOf = (lines: string[]): string[] => lines.filter((_, index) => lines[index + 1]?.startsWith('---'));

const beginnerGame = () => Table.create(api, { ruleset: 'tcg', seats: REY_AND_FINN, options: { level: 'beginner' } });

t.test('Battle Matching is told a try to a line, with the piles after each turn that changed them', async (t) => {
  const rig = { shuffle: false, coins: ['resistance', 'resistance'] };
  const table = await Table.create(api, unshuffled({ rig }));
  await table.flip(0, 1, 2, 4, 2, 3);
  await table.act({ type: 'battle', opponent: 0 });
  await table.act({ type: 'defend', pair: 0 });
  await table.flip(4);
  await table.resign(0);
  const lines = await reportOf(table);
  t.strictSame(lines.slice(lines.indexOf('Turn 1'), lines.indexOf('Fairness') - 1), [
    'Turn 1',
    '------',
    '    0  8 tiles are laid face down. Rey starts.',
    '    1  Rey matches Kylo Ren.',
    '    3  Rey turns over Rey and Captain Phasma: no match.',
    '',
    '       2 tiles for Rey: Kylo Ren (11)',
    '       0 tiles for Finn',
    '       6 tiles on the table',
    '',
    'Turn 2',
    '------',
    '    5  Finn matches Rey.',
    '    7  Finn challenges Rey with Rey, worth 11.',
    '    8    Rey (11 + 3 = 14) against Kylo Ren (11 − 3 = 8): Finn takes both pairs.',
    '',
    '       0 tiles for Rey',
    '       4 tiles for Finn: Rey (11, spent) and Kylo Ren (11, spent)',
    '       4 tiles on the table',
    '',
    'Turn 3',
    '------',
    '    9  Rey turns over Captain Phasma.',
    '   10  Rey resigns.',
    '       Tile 4 goes face down again.',
    '',
    '       The table at the end:',
    '       0 tiles for Rey',
    '       4 tiles for Finn: Rey (11, spent) and Kylo Ren (11, spent)',
    '       4 tiles on the table',
    '',
    'Result',
    '------',
    '       Finn wins. Everyone else resigned or ran out of time.',
  ]);
});

t.test('a turn of Battle Matching that changes no pile ends with the score alone', async (t) => {
  const table = await Table.create(api);
  await table.flip(2, 4, 0, 1, 2, 4, 2, 4);
  await table.resign(0);
  const lines = await reportOf(table);
  t.strictSame(
    ['Turn 1', 'Turn 2', 'Turn 3'].map((turn) => section(lines, turn).at(-1).trim()),
    [
      'Score: 0 for Rey and 0 for Finn, with 8 tiles on the table.',
      '6 tiles on the table',
      'Score: 0 for Rey and 2 for Finn, with 6 tiles on the table.',
    ],
  );
});

t.test('a card game names its sides, and a takeback may go back to a turn that had ended', async (t) => {
  const table = await beginnerGame();
  let last = { seat: 0 };
  while (table.game.turn === 1) last = await table.act(PASS);
  await table.act(TAKEBACK, { token: table.seatTokens[last.seat] });
  await table.act(ACCEPT);
  await table.act(PASS);
  await table.resign(0);
  const lines = await reportOf(table);
  t.equal(lines[0], 'Star Wars Trading Card Game: Rey (Dark) v Finn (Light)');
  t.ok(lines.includes('Seat 0: Rey, as Dark (resigned)'));
  t.strictSame(headingsOf(lines), ['Set-up', 'Turn 1', 'Turn 2', 'Turn 1, resumed', 'Turn 2', 'Result', 'Fairness']);
  t.match(section(lines, 'Turn 2').at(-1), /takes back move \d+\.$/);
  t.ok(section(lines, 'Turn 1, resumed').includes('       Turn 1 ends with no arena controlled.'));
});

t.test('a tap that was taken back is not told again with the next', async (t) => {
  const deck = [{ card: 'Rickshaw', count: 30 }];
  const seats = REY_AND_FINN.map((seat) => ({ ...seat, deck, autoPass: true }));
  const table = await Table.create(api, { ruleset: 'tcg', seats, options: { format: 'open' } });
  const legal = (wanted: string) => table.game.legalActions.find(({ type }) => type === wanted);
  while (table.game.prompt) await table.act({ type: 'choose', options: [] });
  while (!legal('hold')) await table.act(legal('play-unit') ?? PASS);
  const hold = () => table.act(legal('hold'));
  const { seat } = await hold();
  await table.act(TAKEBACK, { token: table.seatTokens[seat] });
  await table.act(ACCEPT);
  await hold();
  await table.resign(0);
  const taps = (await reportOf(table)).filter((line) => line.includes(' taps'));
  t.strictSame(
    taps.map((line) => line.endsWith(' taps.')),
    [true, true],
  );
});

t.test('a fork opens with the table that it took', async (t) => {
  const parent = await Table.create(api);
  await parent.flip(0, 1, 2, 4);
  const fork = new Table(api, ok(await api.post(`${parent.path}/forks`, { at: 4 }, { token: parent.hostToken })));
  await fork.resign(0);
  const lines = await reportOf(fork);
  t.strictSame(section(lines, 'Turn 2').slice(0, 4), [
    `    0  Play goes on from version 4 of game ${parent.id}.`,
    '',
    '       The table as it stood:',
    '       2 tiles for Rey: Kylo Ren (11)',
  ]);
  t.ok(lines.includes('This game is a fork, so its creator chose the position that it started from.'));
});

t.test('a game that never started has a result and no table', async (t) => {
  const table = await Table.create(api, { ruleset: 'tcg', seats: [{ name: 'Rey' }, { open: true }] });
  await table.resign(0);
  const lines = await reportOf(table);
  t.equal(lines[0], 'Star Wars Trading Card Game: Rey (Dark) v nobody (Light)');
  t.strictSame(section(lines, 'Set-up'), ['    1  Rey resigns.']);
  t.match(section(lines, 'Result'), [/^ +The game is cancelled\./]);
});

t.test('a no-show that the host gives to nobody is no draw', async (t) => {
  const table = await Table.create(api, unshuffled({ seats: [{ open: true }, { open: true }], adjudicated: true }));
  ok(await api.post(`${table.path}/adjudication`, { winners: [] }, { token: table.hostToken }));
  t.strictSame(section(await reportOf(table), 'Result'), ['       Nobody wins. The host decided the result.']);
});
