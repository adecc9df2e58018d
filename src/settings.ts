import { isIP } from 'node:net';
import { resolve } from 'node:path';
import type { HttpSettings } from './http/server.js';
import { StartFailure } from './start-failure.js';
import { readConnectionUrl } from './store/connection-url.js';
import type { StoreOptions } from './store/store.js';

export interface Settings extends HttpSettings, StoreOptions {
  host: string;
  port: number;
  logLevel: string;
}

type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];
const LEAST_STREAM_SHARE = 1000;

/** An empty variable counts as unset. A bad one stops the start: nothing falls back to a default silently. */
export function readSettings(env: Environment): Settings {
  const read = <T>(name: string, fallback: T, parse: (text: string, name: string) => T): T => {
    const text = env[name]?.trim();
    return text ? parse(text, name) : fallback;
  };
  const rateLimit = read('RATE_LIMIT', 60_000, wholeNumber(0, Number.MAX_SAFE_INTEGER));
  const maxStreams = read('MAX_STREAMS', 5000, wholeNumber(1, 1_000_000));
  // An operator who turns the limit on requests off may have no addresses to tell clients by.
  const streamShare = rateLimit === 0 ? maxStreams : Math.max(Math.ceil(maxStreams / 2), LEAST_STREAM_SHARE);
  return {
    host: read('HOST', '127.0.0.1', String),
    port: read('PORT', 3000, wholeNumber(0, 65_535)),
    databaseUrl: read('DATABASE_URL', null, readConnectionUrl),
    listenUrl: read('LISTEN_DATABASE_URL', null, readConnectionUrl),
    dataDir: resolve(read('DATA_DIR', '.holoref', String)),
    apiKeys: read('API_KEYS', [], list),
    rateLimit,
    maxStreams,
    maxStreamsPerAddress: read('MAX_STREAMS_PER_ADDRESS', streamShare, wholeNumber(1, 1_000_000)),
    writeQueue: read('WRITE_QUEUE', 5000, wholeNumber(1, 1_000_000)),
    keepAliveSeconds: read('KEEP_ALIVE_SECONDS', 72, wholeNumber(1, 86_400)),
    logLevel: read('LOG_LEVEL', 'info', logLevel),
    corsOrigins: read('CORS_ORIGINS', '*', origins),
    trustProxy: read('TRUST_PROXY', false, proxies),
  };
}

function bad(name: string, wanted: string, text: string): StartFailure {
  return new StartFailure(`${name} must be ${wanted}, not ${JSON.stringify(text)}.`);
}

function wholeNumber(min: number, max: number): (text: string, name: string) => number {
  return (text, name) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw bad(name, `a whole number from ${min} ${max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${max}`}`, text);
  };
}

function list(text: string, name: string): string[] {
  const items = text.split(',').flatMap((item) => item.trim() || []);
  if (items.length === 0) throw bad(name, 'a list with commas between its items', text);
  return items;
}

function logLevel(text: string, name: string): string {
  if (LOG_LEVELS.includes(text.toLowerCase())) return text.toLowerCase();
  throw bad(name, `one of ${LOG_LEVELS.join(', ')}`, text);
}

function origins(text: string, name: string): '*' | string[] {
  if (text === '*') return text;
  return list(text, name).map((item) => {
    const url = URL.canParse(item) ? new URL(item) : null;
    if (url && url.href === `${url.origin}/` && !item.includes('*')) return url.origin;
    throw bad(name, '* or a list of origins such as https://example.com', item);
  });
}

function proxies(text: string, name: string): Settings['trustProxy'] {
  if (/^(true|on)$/i.test(text)) return true;
  if (/^(false|off)$/i.test(text)) return false;
  if (/^\d+$/.test(text)) return Number(text);
  return list(text, name).map((item) => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(item) ?? [];
    const widest = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
    if (NAMED_RANGES.includes(item) || (Number(bits) >= 1 && Number(bits) <= widest)) return item;
    throw bad(name, 'true, false, a number of hops, or a list of addresses and ranges', item);
  });
}
