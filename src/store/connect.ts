import pg from 'pg';
import { StartFailure } from '../start-failure.js';
import { ESCAPING } from './connection-url.js';

/** What to change, by the error's code and message. No check of TLS is dropped unless the operator says so. */
const ADVICE: [RegExp, string][] = [
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/,
    'Add sslrootcert=FILE to DATABASE_URL, with the certificate to trust, or set sslmode=no-verify to encrypt without checking who answers.',
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'Use a host name that the certificate has, or set uselibpqcompat=true&sslmode=verify-ca in DATABASE_URL to check its issuer alone.',
  ],
  [/does not support SSL/, 'Turn TLS on there, or set sslmode=disable in DATABASE_URL to connect without it.'],
  [/no encryption|SSL (off|required)/, 'If it takes only TLS, set sslmode=verify-full in DATABASE_URL.'],
  [/authentication failed|password must be/, `Check the user and the password in DATABASE_URL. ${ESCAPING}`],
  [/^53300/, 'Allow more connections, or lower connection_limit in the DATABASE_URL of other processes.'],
];

/** A connection for work at start-up, which may take as long as it needs. */
export async function connect(config: pg.ClientConfig): Promise<pg.Client> {
  let client: pg.Client | undefined;
  try {
    client = new pg.Client({ ...config, query_timeout: 0 });
    await client.on('error', () => {}).connect();
    return client;
  } catch (error) {
    client?.connection.stream.destroy();
    const { code = '', message } = error as NodeJS.ErrnoException;
    const [, advice = 'Check DATABASE_URL.'] = ADVICE.find(([sign]) => sign.test(`${code} ${message}`)) ?? [];
    const place = client ? ` at ${client.host}:${client.port}` : '';
    throw new StartFailure(`Cannot reach the database${place}: ${message || code}. ${advice}`);
  }
}
