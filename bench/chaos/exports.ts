import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { run } from '../../test/support/command.js';
import { CLI } from '../../test/support/process.js';

export async function saveExports(serverUrl: string, path: string): Promise<void> {
  const { status, body } = await fetch(`${serverUrl}/v1/exports`);
  if (status !== 200 || !body) throw new Error(`The bulk export gave ${status}.`);
  await writeFile(path, body);
}

/** Whether a saved bulk export holds each of so many games once, and `holoref verify` accepts it. */
export async function checkExports(
  path: string,
  games: number,
): Promise<{ 'games not exported once': number; 'failures of holoref verify': number }> {
  const ids = new Set<string>();
  let lines = 0;
  for await (const line of createInterface({ input: createReadStream(path) })) {
    ids.add(JSON.parse(line).id);
    lines++;
  }
  const { code, stderr } = await run(process.execPath, [CLI, 'verify', path], { timeout: 0, maxBuffer: 2 ** 28 });
  if (code !== 0) console.error(stderr);
  return {
    'games not exported once': Math.abs(games - ids.size) + lines - ids.size,
    'failures of holoref verify': Number(code !== 0),
  };
}
