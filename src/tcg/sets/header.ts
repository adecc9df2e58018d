import { capitalized, listed } from '../../engine/prose.js';
import { type FileRefusal, invalidFile } from '../files/decode.js';
import { nameKey } from '../model/names.js';
import { type Row, rowsOf } from './rows.js';

/** The headings of each column that is known, without case, spaces or punctuation. */
const HEADINGS = {
  name: ['name', 'cardname', 'card', 'title', 'cardtitle'],
  set: ['set', 'setcode', 'setname', 'expansion'],
  side: ['side', 'alignment'],
  type: ['type', 'cardtype'],
  subtype: ['subtype', 'subtypes'],
  cost: ['cost', 'buildcost', 'build'],
  speed: ['speed', 'spd'],
  power: ['power', 'pow', 'pwr'],
  health: ['health', 'hp'],
  number: ['number', 'cardnumber', 'collectornumber', 'no', 'cardno', 'num', '#'],
  text: ['text', 'cardtext', 'gametext', 'rulestext', 'abilities', 'ability'],
  usage: ['usage'],
};
export type Column = keyof typeof HEADINGS;

const COLUMNS = Object.keys(HEADINGS) as Column[];
const NEEDED: readonly Column[] = ['name', 'side', 'type'];

/** The plugin's columns that have no bearing on play. */
const IGNORED_HEADINGS = new Set(['imagefile', 'image', 'rarity', 'script', 'classification', 'draftrarity']);

const SEPARATORS = ['\t', ';', ','];
const MOST_COLUMNS = 200;
const SEARCHED_CHARACTERS = 64 * 1024;
const HEADING_LENGTH = 40;

export interface Header {
  line: number;
  cells: readonly string[];
  /** Where each known column stands. */
  columns: Partial<Record<Column, number>>;
  /** The positions of the columns that are not known. */
  unknownColumns: number[];
}

function headingKey(cell: string): string {
  return nameKey(cell.slice(0, HEADING_LENGTH).trim()).replaceAll(' ', '');
}

/** The header that a row makes. A column's own name goes before its other headings. */
export function headerOf({ line, cells }: Row): Header {
  const keys = cells.slice(0, MOST_COLUMNS).map(headingKey);
  const columns: Header['columns'] = {};
  for (const column of COLUMNS) {
    const heading = HEADINGS[column].find((each) => keys.includes(each));
    if (heading) columns[column] = keys.indexOf(heading);
  }
  const known = new Set(Object.values(columns));
  const unknownColumns = keys.flatMap((key, at) => (known.has(at) || IGNORED_HEADINGS.has(key) ? [] : [at]));
  return { line, cells, columns, unknownColumns };
}

/** Whether a row starts another table, as where set files were joined end to end. */
export function isHeader(row: Row): boolean {
  if (!row.cells.some((cell) => /^ ?(?:side|alignment) ?$/i.test(cell))) return false;
  const { columns } = headerOf(row);
  return NEEDED.every((column) => column in columns);
}

/** The first row near the top that names the columns, and the separator that parts them. */
export function findHeader(text: string): { header: Header; separator: string } | FileRefusal {
  const top = text.slice(0, SEARCHED_CHARACTERS);
  let nearest: Header | undefined;
  let most = 1;
  for (const separator of SEPARATORS) {
    for (const row of rowsOf(top, separator)) {
      if (row.cells.length < NEEDED.length) continue;
      const header = headerOf(row);
      if (NEEDED.every((column) => column in header.columns)) return { header, separator };
      const named = Object.keys(header.columns).length;
      if (named > most) [nearest, most] = [header, named];
    }
  }
  if (nearest) return lacking(nearest, NEEDED);
  const columns = 'Name, Set, Side, Type, Subtype, Cost, Speed, Power, Health, Number and Text';
  return invalidFile(`The file has no header. A set file starts with a row of headings, parted by tabs: ${columns}.`);
}

/** Refuses a file whose header lacks some of these columns. */
export function lacking({ line, columns }: Header, needed: readonly Column[]): FileRefusal {
  const missing = needed.filter((column) => !(column in columns)).map(capitalized);
  return invalidFile(
    `The header on line ${line} has no ${listed(missing, 'or')} column. Add it, or correct its heading.`,
  );
}

/** Refuses a header that cannot be read in one way only. */
export function refuseHeader({ line, cells, columns, unknownColumns }: Header): FileRefusal | undefined {
  if (cells.slice(MOST_COLUMNS).some((cell) => cell.trim() !== '')) {
    return invalidFile(`The header on line ${line} has more than ${MOST_COLUMNS} columns. Delete those not needed.`);
  }
  const others = new Set(unknownColumns.map((at) => headingKey(cells[at] ?? '')));
  const twice = COLUMNS.find(
    (column) => column in columns && others.has(headingKey(cells[columns[column] ?? 0] ?? '')),
  );
  return (
    twice && invalidFile(`The header on line ${line} has two ${capitalized(twice)} columns. Delete or rename one.`)
  );
}
