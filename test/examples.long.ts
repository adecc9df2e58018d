import { execFile, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import t from 'tap';
import { ok } from './support/client.js';
import { flakyProxy, type Mishap } from './support/flaky-proxy.js';
import { startServer } from './support/server.js';
import { Table } from './support/table.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const hasPython = spawnSync('python3', ['--version']).status === 0;

const EXAMPLES = [
  { name: 'TypeScript example', command: [process.execPath, '--import=tsx', 'examples/bot.ts'], skip: false },
  {
    name: 'Python example',
    command: ['python3', 'examples/bot.py'],
    skip: !hasPython && !process.env.CI_STRICT && 'python3 is not installed',
  },
];

const { api } = await startServer(t);

interface Run {
  id: string;
  seat: number;
  /** Each move that the example believes it made. */
  moves: { version: number; action: unknown }[];
  lastLine: string | undefined;
}

async function outputOf([program, ...args]: string[], url: string): Promise<string> {
  // Without tap's own loaders, which it passes on through the environment.
  const env = { PATH: process.env.PATH, HOLOREF_URL: url };
  return (await promisify(execFile)(program, args, { cwd: ROOT, env, timeout: 240_000 })).stdout;
}

async function run(command: string[], url: string, ...more: string[]): Promise<Run> {
  const stdout = await outputOf([...command, ...more], url);
  const [, seat, id] = /^Playing seat (\d) of game (\S+)$/m.exec(stdout) ?? [];
  const moves = [...stdout.matchAll(/^Move (\d+): (.*)$/gm)].map(([, version, action]) => ({
    version: Number(version),
    action: JSON.parse(action),
  }));
  return { id, seat: Number(seat), moves, lastLine: stdout.trimEnd().split('\n').at(-1) };
}

/** Only a finished game has an export. */
async function recordedMoves({ id, seat }: Run): Promise<Run['moves']> {
  const { moves } = ok(await api.get(`/v1/games/${id}/export`));
  return moves
    .filter((move) => move.seat === seat && move.action.type !== 'join')
    .map(({ version, action }) => ({ version, action }));
}

async function gamesOf(name: string): Promise<number> {
  return ok(await api.get(`/v1/games?player=${encodeURIComponent(name)}`)).games.length;
}

function openSeatAgainst(host: object): Promise<Table> {
  return Table.create(api, { ruleset: 'battle-matching', seats: [{ open: true }, host], options: { pairs: 4 } });
}

for (const { name, command, skip } of EXAMPLES) {
  t.test(name, { skip }, async (t) => {
    for (const [ruleset, reason] of [
      ['battle-matching', /^Finished \([a-z-]+\)/],
      ['tcg', /^Finished \((two-arenas|turn-limit)\)/],
    ] as const) {
      t.test(`finishes a game of ${ruleset}`, async (t) => {
        const played = await run(command, api.url, ruleset);
        t.match(played.lastLine, reason);
        t.match(ok(await api.get(`/v1/games/${played.id}`)), { ruleset, status: 'finished' });
        t.same(await recordedMoves(played), played.moves);
      });
    }

    t.test('joins a waiting game', async (t) => {
      const table = await openSeatAgainst({ bot: 'random' });
      const played = await run(command, api.url, 'battle-matching', table.id);
      t.match(await table.view(), { status: 'finished', seats: [{ name }, { bot: 'random' }] });
      t.same(await recordedMoves(played), played.moves);
    });

    t.test('creates one game and doubles no move, through lost replies and refusals', async (t) => {
      // The creation, and then the two flips that open any game.
      const mishaps: (Mishap | undefined)[] = ['drop', undefined, 'cut', 503, undefined, 429, 'drop', undefined];
      let polls = 0;
      const proxy = await flakyProxy(t, api.url, ({ method }) => {
        if (method === 'POST') return mishaps.shift();
        return ++polls === 1 ? 'drop' : undefined;
      });
      const before = await gamesOf(name);
      const played = await run(command, proxy.url, 'battle-matching');
      t.same(mishaps, []);
      t.equal(proxy.replays, 3);
      t.equal(await gamesOf(name), before + 1);
      t.same(await recordedMoves(played), played.moves);
    });

    t.test('reads the game again when it has moved on', async (t) => {
      const table = await openSeatAgainst({ name: 'Finn' });
      const proxy = await flakyProxy(t, api.url, async ({ url }) => {
        if (url?.endsWith('/actions')) await table.resign(1);
        return undefined;
      });
      const played = await run(command, proxy.url, 'battle-matching', table.id);
      t.same(played.moves, []);
      t.match(played.lastLine, /Winner: seat 0$/);
    });

    t.test('stops with the server’s words when it is refused', async (t) => {
      const full = await Table.create(api);
      await t.rejects(run(command, api.url, 'battle-matching', full.id), { code: 1, stderr: /Every seat is taken/ });
    });
  });
}

t.test('the league example plays a round robin, settles its no-show and prints the standings', async (t) => {
  const stdout = await outputOf([process.execPath, '--import=tsx', 'examples/league.ts'], api.url);
  const [, tag] = /^Paired 6 games with the tag (\S+)$/m.exec(stdout) ?? [];
  const { games } = ok(await api.get(`/v1/games?tag=${tag}`));
  const pairings = games.map(({ seats }) => seats.map(({ player }) => player).sort());
  t.strictSame([games.length, new Set(pairings.map(String)).size, new Set(pairings.flat()).size], [6, 6, 4]);

  const settled = games.filter(({ result }) => result.reason === 'adjudicated');
  t.hasStrict(settled, [{ seats: [{ status: 'playing' }, { status: 'reserved' }], result: { winners: [0] } }]);
  t.match(stdout, `No-show in game ${settled[0].id}: Rose`);
  t.equal(games.filter(({ result }) => /^(two-arenas|turn-limit)$/.test(result.reason)).length, 5);

  const printed = [...stdout.matchAll(/^(\d+) points: (.+)$/gm)].map(([, points, name]) => ({
    name,
    points: Number(points),
  }));
  t.equal(printed.length, 4);
  for (const [place, { name, points }] of printed.entries()) {
    const own = games.filter(({ seats }) => seats.some((seat) => seat.name === name));
    const wins = own.filter(({ seats, result }) => seats[result.winners[0]]?.name === name);
    const draws = own.filter(({ result }) => result.winners.length === 0);
    t.equal(points, 3 * wins.length + draws.length, name);
    t.ok(points >= (printed[place + 1]?.points ?? 0), 'best first');
  }
});
