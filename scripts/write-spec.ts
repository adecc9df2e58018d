// Writes openapi/openapi.json from the running app. With --check, it only says whether that file is up to date.
import { readFile, writeFile } from 'node:fs/promises';
import { embedded } from '../test/support/database.js';
import { serveOn } from '../test/support/server.js';

const SPEC = 'openapi/openapi.json';

const database = await embedded();
const { api, stop } = await serveOn(database);
const served = `${JSON.stringify(api.spec.document, null, 2)}\n`;
await stop();
await database.drop();

if (!process.argv.includes('--check')) {
  await writeFile(SPEC, served);
} else if (served === (await readFile(SPEC, 'utf8'))) {
  console.log(`${SPEC} matches the code.`);
} else {
  console.error(`${SPEC} differs from what the server publishes. Run "npm run spec".`);
  process.exitCode = 1;
}
