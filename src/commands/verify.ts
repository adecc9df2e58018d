import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { counted } from '../engine/prose.js';
import { RULESETS } from '../rulesets.js';
import { StartFailure } from '../start-failure.js';
import { type Start, type Verification, verifier } from '../verify.js';
import { entriesOf } from './export-file.js';

const CUT_SHORT: Verification = {
  isSound: false,
  report: 'The file is not a JSON export of a whole game: it was cut short, or a line of it is broken.',
};

/**
 * Checks every game in a file, and gives the words for its success.
 * @param warn hears of each game that fails, if there are several.
 */
export async function verifyFile(path: string, warn: (line: string) => void): Promise<string> {
  let first: Checked | undefined;
  let games = 0;
  let failures = 0;
  const starts: Record<Start, number> = { fair: 0, rigged: 0, forked: 0 };
  const count = ({ line, isSound, start, report }: Checked): void => {
    if (start) starts[start]++;
    if (isSound) return;
    failures++;
    warn(`Line ${line}: ${report}`);
  };
  for await (const checked of checksOf(path)) {
    games++;
    // A file of one game is reported in full instead, so the first waits until there is a second.
    first ??= checked;
    if (games === 2) count(first);
    if (games >= 2) count(checked);
  }

  if (!first) throw new StartFailure('The file is not a JSON export of a game: it is empty.');
  if (games === 1 && first.isSound) return first.report;
  if (games === 1) throw new StartFailure(first.report);
  if (failures > 0) throw new StartFailure(`${failures} of ${counted(games, 'game')} failed.`);
  const { rigged, forked } = starts;
  return [
    `All ${counted(games, 'game')} are verified: each replays to its result, from a seed that matches its commitment.`,
    ...(rigged > 0 ? [`The chance was rigged in ${rigged} of them, as every seat was told.`] : []),
    ...(forked > 0 ? [`${forked} began as a fork, from a position that its creator chose.`] : []),
  ].join(' ');
}

type Checked = Verification & { line: number };

async function* checksOf(path: string): AsyncGenerator<Checked> {
  const verify = verifier(RULESETS);
  try {
    for await (const { text, line, isWhole } of entriesOf(open(path)))
      yield { line, ...(isWhole ? verify(text) : CUT_SHORT) };
  } catch (error) {
    const { code, errno, message } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    throw new StartFailure(`Cannot read ${path} (${code?.startsWith('Z_') ? `gzip: ${message}` : code}).`);
  }
}

function open(path: string): Readable {
  if (path === '-') return process.stdin;
  const file = createReadStream(path);
  // A failure of either stream reaches whoever reads the last.
  return path.endsWith('.gz') ? pipeline(file, createGunzip(), () => {}) : file;
}
