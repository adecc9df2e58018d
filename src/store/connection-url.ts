import { parse } from 'pg-connection-string';
import { StartFailure } from '../start-failure.js';

export interface ConnectionUrl {
  connectionString: string;
  /** Prisma's `schema`. */
  schema: string | null;
  /** Prisma's `connection_limit`. */
  poolSize: number;
}

export const ESCAPING = 'In a password, write % as %25, / as %2F, # as %23, ? as %3F and @ as %40.';

const DEFAULT_POOL_SIZE = 10;
/** Postgres would cut a longer name short. */
const LONGEST_NAME_BYTES = 63;

/** Checks a setting that holds a Postgres URL. No part of it that may be a password is ever quoted back. */
export function readConnectionUrl(text: string, name: string): ConnectionUrl {
  // A URL for a Unix socket may name a user and no host.
  const withHost = text.replace('@/', '@localhost/');
  const url = /^postgres(ql)?:\/\//.test(text) && URL.canParse(withHost) ? new URL(withHost) : null;
  if (!url || hasSpiltPassword(url)) throw malformed(name);

  const connectionString = url.searchParams.get('uselibpqcompat') === 'true' ? text : withFullVerification(text);
  try {
    parse(connectionString);
  } catch (error) {
    throw unusable(error as NodeJS.ErrnoException, url, name);
  }
  const schema = url.searchParams.get('schema') || null;
  if (schema && (Buffer.byteLength(schema) > LONGEST_NAME_BYTES || /\p{Cc}/u.test(schema)))
    throw new StartFailure(`${name} must have a schema of at most ${LONGEST_NAME_BYTES} bytes of plain text.`);
  const limit = url.searchParams.get('connection_limit') || String(DEFAULT_POOL_SIZE);
  if (!/^\d+$/.test(limit)) throw new StartFailure(`${name} must have a whole number as its connection_limit.`);
  return { connectionString, schema, poolSize: Number(limit) || DEFAULT_POOL_SIZE };
}

/** A bare / ? or # ends the host early, so a password's start is taken for the host or the port, and would be printed. */
function hasSpiltPassword({ username, pathname, searchParams, hash }: URL): boolean {
  const afterHost = [pathname, ...searchParams.keys(), hash].join('');
  return username ? /@.*\//.test(afterHost) : afterHost.includes('@');
}

/** This is what node-postgres makes of these modes, with a warning that a later version will check less. */
function withFullVerification(text: string): string {
  return text.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/g, 'verify-full');
}

function malformed(name: string): StartFailure {
  return new StartFailure(`${name} must be a URL such as postgresql://user:password@host:5432/database. ${ESCAPING}`);
}

function unusable(error: NodeJS.ErrnoException, { searchParams }: URL, name: string): StartFailure {
  if (error instanceof URIError || error instanceof TypeError) return malformed(name);
  if (!error.syscall) return new StartFailure(`${name} cannot be used. ${error.message}`);
  const files = [...searchParams].filter(
    ([key, path]) => /^ssl(rootcert|cert|key)$/.test(key) && path === (error.path ?? path),
  );
  const named = files.map((file) => file.join('=')).join(' or ');
  return new StartFailure(`${name} has ${named}, a file that cannot be read (${error.code}).`);
}
