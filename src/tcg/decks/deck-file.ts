import { counted } from '../../engine/prose.js';
import { isRefusal } from '../../engine/refusal.js';
import { type FileRefusal, invalidFile } from '../files/decode.js';
import { quoted } from '../files/tidy.js';
import { readDek } from './dek.js';
import type { Library } from './library.js';
import { MOST_ENTRIES, type Reading } from './list.js';
import { readLine, type TypedLine } from './typed-line.js';

const MOST_LINES = 5000;

/** Reads a decoded `.dek` file or a typed list. The content tells which it is, as media types seldom do. */
export function readDeckFile(text: string, library: Library): Reading | FileRefusal {
  const start = text.trimStart();
  if (/^(?:\[\s*)?\{\s*"/.test(start)) {
    return invalidFile('The list looks like JSON. Send it with `Content-Type: application/json`.');
  }
  const reading = start.startsWith('<') ? readDek(text) : readTypedList(text, library);
  if (isRefusal(reading)) return reading;
  const tooLong = reading.entries.length + reading.problems.length + reading.notes.length > MOST_ENTRIES;
  return tooLong ? invalidFile(`The list has more than ${MOST_ENTRIES} entries. Send one deck at a time.`) : reading;
}

function readTypedList(text: string, library: Library): Reading | FileRefusal {
  const lines = text.split('\n').flatMap((raw, at) => (raw.trim() === '' ? [] : [{ raw, line: at + 1 }]));
  if (lines.length > MOST_LINES)
    return invalidFile(`The list has more than ${MOST_LINES} lines. Send one deck at a time.`);
  const isCard = (name: string): boolean => library.knows(name);
  const isCited = (text: string): boolean => library.find(text).length > 0;
  const read = lines
    .map((each) => ({ ...each, says: readLine(each.raw, isCard, isCited) }))
    .filter(({ says }) => says.kind !== 'nothing');

  // Above a list where every card has its count, a line that is like no card's name is the deck's title.
  const [top, ...rest] = read;
  for (const each of rest) each.says = respaced(each.raw, each.says, library);
  const counts = rest.flatMap(({ says }) => (says.kind === 'entry' ? [says.count] : []));
  if (top?.says.kind === 'entry' && top.says.count === null && counts.length > 0 && !counts.includes(null)) {
    if (!library.knows(top.says.card) && library.nearest(top.says.card).length === 0) top.says = { kind: 'caption' };
  }
  if (top) top.says = respaced(top.raw, top.says, library);

  const { entries, problems, notes }: Reading = { entries: [], problems: [], notes: [] };
  let zone = 'main';
  let setAside = 0;
  for (const { raw, line, says } of read) {
    if (says.kind === 'zone') zone = says.zone;
    if (says.kind === 'caption') notes.push(`Line ${line} was taken for a heading: ${quoted(raw)}.`);
    if (says.kind === 'unreadable') {
      const detail = `Line ${line}, ${quoted(raw)}, ${says.cause}. Write a count and a name, as in “4 Clone Squad”.`;
      problems.push({ code: 'unreadable-line', detail, line });
    }
    if (says.kind !== 'entry') continue;
    const { card, set } = says;
    const count = says.count ?? 1;
    if (zone === 'sideboard' || says.sideboard) setAside += count;
    else if (count === 0) notes.push(`Line ${line} asks for no copies of ${quoted(card)}.`);
    else entries.push({ card, count, place: { line }, ...(set && { set }) });
  }
  if (setAside > 0) notes.push(`Not counted: ${counted(setAside, 'card')} in the sideboard. Only the deck is played.`);
  return { entries, problems, notes };
}

/** In `C3PO (A) 4`, only a name that is spaced another way shows the number to be a count. */
function respaced(raw: string, says: TypedLine, library: Library): TypedLine {
  if (says.kind !== 'entry' || says.count !== null || library.knows(says.card)) return says;
  return readLine(raw, (name) => library.knowsSpaceless(name));
}
