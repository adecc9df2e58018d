// Writes the spec, and the client types made from it, from the running app.
// With --check, it only says whether those files are up to date.
import { readFile, writeFile } from 'node:fs/promises';
import typesOf, { astToString } from 'openapi-typescript';
import { embedded } from '../test/support/database.js';
import { serveOn } from '../test/support/server.js';

const database = await embedded();
const { api, stop } = await serveOn(database);
const published = await (await fetch(`${api.url}/openapi.json`)).json();
await stop();
await database.drop();

// Types are not checked at run time, and only closed unions narrow, so they come from the strict spec.
const types = astToString(await typesOf(JSON.stringify(api.spec.document), { defaultNonNullable: false }));
const files = {
  'openapi/openapi.json': `${JSON.stringify(published, null, 2)}\n`,
  'openapi/schema.d.ts': `// Made from /openapi.json?strict=true by "npm run spec".\n${types}`,
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    await writeFile(path, content);
  } else if (content === (await readFile(path, 'utf8'))) {
    console.log(`${path} matches the code.`);
  } else {
    console.error(`${path} differs from what the server publishes. Run "npm run spec".`);
    process.exitCode = 1;
  }
}
