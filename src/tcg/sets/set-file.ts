import { createHash } from 'node:crypto';
import { counted } from '../../engine/prose.js';
import { isRefusal, refuse } from '../../engine/refusal.js';
import { type FileRefusal, invalidFile } from '../files/decode.js';
import { quoted, tidy } from '../files/tidy.js';
import { nameKey } from '../model/names.js';
import { withIds } from './card-ids.js';
import { type CardRow, holdsUnit, readRow } from './card-row.js';
import { type CardSet, SET_ID_LENGTH, type SetProblem, STATS } from './card-set.js';
import { findHeader, type Header, headerOf, isHeader, lacking, refuseHeader } from './header.js';
import { arenasInType } from './interpret.js';
import { type Row, rowsOf } from './rows.js';

const MOST_ROWS = 100_000;
const MOST_TABLES = 1000;
const LISTED_PROBLEMS = 500;
const LISTED_NOTES = 50;

/** A comment, or the fence around a table that was copied from a chat. */
const COMMENT = /^(?:#|\/\/|```|~~~)/;

/** Reads a decoded LackeyCCG set file. A bad row is left out and reported; a file with no good row is refused. */
export function readSetFile(text: string): CardSet | FileRefusal {
  const found = findHeader(text);
  if (isRefusal(found)) return found;

  const reader = new SetReader();
  for (const row of rowsOf(text, found.separator)) {
    const refusal = reader.take(row, row.line === found.header.line);
    if (refusal) return refusal;
  }
  return reader.finish();
}

class SetReader {
  readonly #cardRows: CardRow[] = [];
  readonly #problems: SetProblem[] = [];
  readonly #notes = new Set<string>();
  readonly #names = new Set<string>();
  #header: Header | undefined;
  #rows = 0;
  #tables = 0;

  take(row: Row, isFirstHeader: boolean): FileRefusal | undefined {
    if (isFirstHeader || (this.#header && isHeader(row))) return this.#startTable(headerOf(row));
    const first = row.cells.find((cell) => cell.trim() !== '');
    if (first === undefined) return undefined;
    if (++this.#rows > MOST_ROWS)
      return invalidFile(`The file has more than ${MOST_ROWS} rows. Split it into several.`);
    const alone = row.cells.filter((cell) => cell.trim() !== '').length === 1;
    if (alone && (COMMENT.test(first.trim()) || tidy(first) === '')) return undefined;
    if (this.#header) return this.#takeCard(row, this.#header, alone ? first : undefined);
    this.#note(`Line ${row.line} stands above the header and was not read: ${quoted(first)}.`);
    return undefined;
  }

  finish(): CardSet | FileRefusal {
    const problems = this.#problems.slice(0, LISTED_PROBLEMS);
    const unlisted = this.#problems[LISTED_PROBLEMS];
    if (unlisted) {
      const detail = `From here on the file has ${counted(this.#problems.length - LISTED_PROBLEMS, 'more problem')}.`;
      problems.push({ code: 'more-problems', line: unlisted.line, column: null, detail });
    }
    if (this.#cardRows.length === 0) return refuseCardless(problems.filter(({ code }) => code !== 'missing-column'));
    const cards = withIds(this.#cardRows);
    // Line numbers and notes differ between two savings of one table, so they have no part in its id.
    const content = JSON.stringify([cards, problems.map(({ code, column, detail }) => [code, column, detail])]);
    const id = createHash('sha256').update(content).digest('hex').slice(0, SET_ID_LENGTH);
    return { id, cards, problems, notes: [...this.#notes] };
  }

  #startTable(header: Header): FileRefusal | undefined {
    if (++this.#tables > MOST_TABLES) return invalidFile(`The file has more than ${MOST_TABLES} headers. Keep one.`);
    this.#header = header;
    if (header.columns.text === undefined) {
      const detail = 'The header has no Text column, so these cards have no abilities. Add it, or correct its heading.';
      this.#problems.push({ code: 'missing-column', line: header.line, column: 'Text', detail });
    }
    for (const heading of header.unknownColumns.map((at) => header.cells[at]?.trim())) {
      if (heading) this.#note(`The column ${quoted(heading)} is not known and was not read.`);
    }
    return refuseHeader(header);
  }

  #takeCard(row: Row, header: Header, onlyCell: string | undefined): FileRefusal | undefined {
    const misfit = onlyCell === undefined ? misalignment(row, header) : `it holds only ${quoted(onlyCell)}`;
    if (misfit) {
      const detail = `The row was left out: ${misfit}. Look for a stray or missing tab or line break.`;
      this.#problems.push({ code: 'bad-row', line: row.line, column: null, detail });
      return undefined;
    }
    if (STATS.some((stat) => !(stat in header.columns)) && holdsUnit(row, header)) return lacking(header, STATS);
    const cardRow = readRow(row, header);
    if (Array.isArray(cardRow)) this.#problems.push(...cardRow);
    else this.#add(cardRow, row.line);
    return undefined;
  }

  #add(cardRow: CardRow, line: number): void {
    const key = `${cardRow.set} ${nameKey(cardRow.name)}`;
    if (this.#names.has(key)) {
      const detail = `${quoted(cardRow.name)} was left out: an earlier card of its set has that name. Rename or delete one.`;
      this.#problems.push({ code: 'duplicate-card', line, column: 'Name', detail });
      return;
    }
    this.#names.add(key);
    this.#cardRows.push(cardRow);
    if (cardRow.cost === null && arenasInType(cardRow.type).length > 0) {
      this.#note(`${quoted(cardRow.name)} on line ${line} has no Cost, which the rules count as 0.`);
    }
  }

  #note(note: string): void {
    if (this.#notes.size < LISTED_NOTES) this.#notes.add(note);
  }
}

/**
 * Editors add and trim empty cells at the end of a row, so width alone proves nothing.
 * A row of another width is out of line when something has slid into a cell where it would be lost.
 */
function misalignment({ cells }: Row, { cells: headings, columns }: Header): string | undefined {
  const filled = (at: number | undefined): boolean => Boolean(cells[at ?? -1]?.trim());
  const afterText = (columns.text ?? headings.length) + 1;
  const slidRight =
    cells.some((_, at) => at >= headings.length && filled(at)) ||
    (cells.length > headings.length && filled(afterText) && !Object.values(columns).includes(afterText));
  const slidLeft = cells.length < headings.length && filled(columns.usage) && !filled(columns.text);
  return slidRight || slidLeft
    ? `it has ${counted(cells.length, 'cell')} under ${headings.length} headings`
    : undefined;
}

function refuseCardless(problems: readonly SetProblem[]): FileRefusal {
  const faults = problems.map(({ line, detail }) => ({ pointer: '', detail: `Line ${line}: ${detail}` }));
  const [first] = faults;
  if (!first) return invalidFile('The file has a header but no cards. Give each card a row below it.');
  return refuse('invalid-file', `No row of the file could be read as a card. ${first.detail}`, faults);
}
