import { isUtf8 } from 'node:buffer';
import { type Refusal, refuse } from '../../engine/refusal.js';

export type FileRefusal = Refusal<'invalid-file'>;

/** What people send in place of a text file, by its first bytes. */
const SIGNATURES: readonly (readonly [start: string, what: string])[] = [
  ['PK\x03\x04', 'a spreadsheet or a zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Office document'],
  ['%PDF-', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\x1f\x8b', 'compressed with gzip'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['\xff\xfe\0\0', 'in UTF-32'],
  ['\0\0\xfe\xff', 'in UTF-32'],
];

/** Bytes 0x80 to 0x9f of Windows-1252. Some releases of Node decode them as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

const SAMPLE = 1024;

export function invalidFile(detail: string): FileRefusal {
  return refuse('invalid-file', detail);
}

export function isKnownCharset(label: string): boolean {
  return encodingOf(label) !== undefined;
}

/**
 * The text of a file, with `\n` for every kind of line end.
 * Clients name a `charset` by default, so it counts only where the bytes are neither UTF-8 nor UTF-16.
 */
export function decode(buffer: Buffer, charset?: string): string | FileRefusal {
  const start = buffer.toString('latin1', 0, SAMPLE);
  const foreign = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (foreign) return invalidFile(`The file is ${foreign}. Save it as plain text in UTF-8, and send that.`);

  const encoding = utf16Of(start) ?? (isUtf8(buffer) ? 'utf-8' : legacyEncoding(charset));
  const text = encoding ? strictly(buffer, encoding) : lineByLine(buffer);
  if (text === undefined) return invalidFile(`The file is damaged, or is not in ${encoding}. Save it again as UTF-8.`);
  if (isBinary(text)) return invalidFile('The file is not text. Save it as plain text in UTF-8, and send that.');
  if (text.trim() === '') return invalidFile('The file is empty. Send its content as the body of the request.');
  return text.replace(/\r\r\n|\r\n?|[\u2028\u2029]/g, '\n');
}

function encodingOf(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

/** Without a byte-order mark, UTF-16 shows by the zero half of each Latin letter. */
function utf16Of(start: string): string | undefined {
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  const zeros = (half: number): number => [...start].filter((byte, at) => at % 2 === half && byte === '\0').length;
  if (zeros(1) > start.length / 4 && zeros(0) < start.length / 16) return 'utf-16le';
  return zeros(0) > start.length / 4 && zeros(1) < start.length / 16 ? 'utf-16be' : undefined;
}

function legacyEncoding(charset: string | undefined): string | undefined {
  const encoding = charset && encodingOf(charset);
  return encoding && !encoding.startsWith('utf-') && encoding !== 'windows-1252' ? encoding : undefined;
}

function strictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** A file that was edited on two systems has some lines in UTF-8 and others in Windows-1252. */
function lineByLine(buffer: Buffer): string {
  const text = buffer.toString('latin1').replace(/^\xef\xbb\xbf/, '');
  return text.replace(/[^\r\n]+/g, (line) => {
    const bytes = Buffer.from(line, 'latin1');
    if (isUtf8(bytes)) return bytes.toString();
    return line.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  });
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  const controls = sample.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  return controls > 8 && controls > sample.length / 20;
}
