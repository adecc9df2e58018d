import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { StartFailure } from './start-failure.js';

/** A line that starts like a setting. The underscore tells it from a line of a certificate. */
const NAMED_LINE = /^\s*(?:export\s+)?([A-Z]+_[A-Z_]+)(?![\w.-])/gm;

/** Adds the working folder's `.env` to the environment, which wins where both have a value. Gives the names added. */
export function loadEnvFile(env: NodeJS.ProcessEnv): string[] {
  const added = Object.entries(read(resolve('.env'))).filter(([name]) => env[name] === undefined);
  for (const [name, value] of added) env[name] = value;
  return added.map(([name]) => name);
}

/** A setting that was passed over could leave the server open, so what cannot be read stops the start. */
function read(path: string): Record<string, string> {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A folder of that name is commonly Python's.
    if (code === 'ENOENT' || code === 'EISDIR') return {};
    throw new StartFailure(`Cannot read ${path} (${code}).`);
  }
  if (text.includes('\0')) throw new StartFailure(`${path} must be saved as UTF-8.`);
  const values = parse(text);
  const skipped = [...text.matchAll(NAMED_LINE)].find(([, name = '']) => !(name in values));
  if (skipped) throw new StartFailure(`${path} must set ${skipped[1]} as ${skipped[1]}=value.`);
  return values;
}
