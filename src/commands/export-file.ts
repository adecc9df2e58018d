import type { Readable } from 'node:stream';
import { TextDecoder } from 'node:util';

/** One JSON value of a file, unparsed. */
export interface Entry {
  text: string;
  /** Where it starts, from 1. */
  line: number;
  /** False if the file ends inside it. */
  isWhole: boolean;
}

/** Far more than a game of 20,000 moves takes, however it is indented. */
const LONGEST_GAME = 256 * 1024 * 1024;
const BETWEEN_GAMES = /[\s,[\]]/;

/**
 * The games of a file, one at a time: a single export or many, on a line each or indented, bare or in an array.
 * Anything else ends it, as an entry that is no JSON object.
 */
export async function* entriesOf(file: Readable): AsyncGenerator<Entry> {
  const nesting = new Nesting();
  let entry: Entry | undefined;
  let line = 1;
  for await (const piece of textOf(file)) {
    let start = 0;
    for (let at = 0; at < piece.length; at++) {
      const character = piece.charAt(at);
      if (character === '\n') line++;
      if (!entry) {
        if (BETWEEN_GAMES.test(character)) continue;
        if (character !== '{') return yield { text: character, line, isWhole: true };
        entry = { text: '', line, isWhole: false };
        start = at;
      }
      if (nesting.depthAfter(character) > 0) continue;
      yield { ...entry, text: entry.text + piece.slice(start, at + 1), isWhole: true };
      entry = undefined;
    }
    if (entry) entry.text += piece.slice(start);
    if (entry && entry.text.length > LONGEST_GAME) break;
  }
  if (entry) yield entry;
}

/** Counts the braces of JSON that are not in strings. */
class Nesting {
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  depthAfter(character: string): number {
    if (this.#isEscaped) this.#isEscaped = false;
    else if (character === '"') this.#isInString = !this.#isInString;
    else if (this.#isInString) this.#isEscaped = character === '\\';
    else if (character === '{') this.#depth++;
    else if (character === '}') this.#depth--;
    return this.#depth;
  }
}

/** Windows PowerShell saves redirected output as UTF-16, with a mark at the start. */
async function* textOf(file: Readable): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of file) {
    decoder ??= new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
}
