import t from 'tap';
import { readSettings } from '../src/settings.js';
import { VERSION } from '../src/version.js';
import { endsWithOneLine } from './support/command.js';
import { holoref } from './support/process.js';

t.test('help, version and an unknown command', async (t) => {
  t.match(await holoref(['--help']), { code: 0, stdout: 'holoref verify FILE' });
  t.equal((await holoref(['--version'])).stdout, `${VERSION}\n`);
  for (const words of [['play'], ['verify'], ['serve', '--port=1']])
    t.match(await holoref(words), { code: 2, stderr: 'See holoref --help' });
});

t.test('settings', async (t) => {
  t.hasStrict(readSettings({ PORT: '', API_KEYS: ' a, b,' }), {
    host: '127.0.0.1',
    port: 3000,
    apiKeys: ['a', 'b'],
    rateLimit: 60_000,
    trustProxy: false,
  });
  t.strictSame(
    ['true', '2', '10.0.0.0/8,::1,loopback'].map((TRUST_PROXY) => readSettings({ TRUST_PROXY }).trustProxy),
    [true, 2, ['10.0.0.0/8', '::1', 'loopback']],
  );
  t.doesNotThrow(() => readSettings({ DATABASE_URL: 'postgresql://rey@/holoref?host=/run/postgresql&schema=public' }));
  const bad = {
    PORT: ['70000', '3e3', '-1'],
    RATE_LIMIT: ['lots'],
    KEEP_ALIVE_SECONDS: ['0', '10m'],
    API_KEYS: [','],
    LOG_LEVEL: ['loud'],
    CORS_ORIGINS: ['example.com', 'https://example.com/app', 'https://*.example.com'],
    TRUST_PROXY: ['maybe', '10.0.0.0/33'],
    DATABASE_URL: [
      'mysql://rey:secret@db/holoref',
      'postgres://rey:secret@db:port/x',
      'postgres://rey:secret@db/x?connection_limit=few',
      `postgres://rey:secret@db/x?schema=${'long'.repeat(16)}`,
    ],
  };
  for (const [name, values] of Object.entries(bad)) {
    for (const value of values) t.throws(() => readSettings({ [name]: value }), new RegExp(`^${name} (?!.*secret)`));
  }
  endsWithOneLine(t, await holoref([], { PORT: 'high' }), 'PORT must be a whole number from 0 to 65535, not "high"');
});

t.test('a password that needs escaping gets a hint, and is never quoted', async (t) => {
  const urlWith = (password) => `postgresql://rey:${password}@127.0.0.1:5432/holoref`;
  const hint = 'must be a URL .* write % as %25, / as %2F, # as %23';
  for (const password of [
    '100%ab',
    'se/cret',
    'se#cret',
    'se?cret',
    '12/cret',
    '12#cret',
    '12?cret',
    '/cret',
    's@e/cret',
  ]) {
    for (const name of ['DATABASE_URL', 'LISTEN_DATABASE_URL'])
      t.throws(() => readSettings({ [name]: urlWith(password) }), new RegExp(`^${name} (?!.*(cret|%ab))${hint}`));
  }
  const sound = [
    ...['100%25ab', '100%', 's@cret', 'se cret', 'se:cret'].map(urlWith),
    'postgresql://db/holoref?user=rey@azure&password=s@cret',
    'postgresql://rey@db/games@home',
  ];
  for (const DATABASE_URL of sound) t.doesNotThrow(() => readSettings({ DATABASE_URL }), DATABASE_URL);
});
