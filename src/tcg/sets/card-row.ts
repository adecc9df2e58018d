import { nameFault } from '../../engine/names.js';
import { capitalized } from '../../engine/prose.js';
import { quoted, tidy, wholeNumber } from '../files/tidy.js';
import type { CardSide } from '../model/card.js';
import { nameKey } from '../model/names.js';
import { CARD_NAME_LENGTH, type PrintedCard, type PrintedStat, type SetProblem, type StatName } from './card-set.js';
import type { Column, Header } from './header.js';
import { arenasInType } from './interpret.js';
import type { Row } from './rows.js';

/** A card that has no id yet. */
export type CardRow = Omit<PrintedCard, 'id'>;

const LARGEST_STAT = 999;
const LARGEST_CARD_NUMBER = 999_999;
const TEXT_LENGTH = 4000;
const TEXT_LINES = 20;
const UNNAMED_SET = 'custom';

const SIDE = /^(?:(d|dark|ds)|(l|light|ls)|(n|neutral))(?: side)?$/;
const PLACEHOLDER = /^(?:[-–—]+|n\/?a|none|null|nan)$/i;
/** A value that the card's text defines: `*`, `X`, `?`, `2+*`. */
const VARIABLE = /^(?:\d{1,3} ?[+-]? ?)?[*x?](?: ?[+-] ?\d{1,3})?$/i;
const TYPE_WORD = /^(space|ground|character|battle|mission|location|equipment)s?(?: (?:unit|card)s?)?$/;

/** Reads the cells of one row, and keeps what is wrong with them. */
class Cells {
  readonly problems: SetProblem[] = [];
  readonly #row: Row;
  readonly #header: Header;

  constructor(row: Row, header: Header) {
    this.#row = row;
    this.#header = header;
  }

  raw(column: Column, limit = CARD_NAME_LENGTH): string {
    const cell = (this.#row.cells[this.#header.columns[column] ?? -1] ?? '').trim();
    if (cell.length <= limit) return cell;
    this.reject(column, 'bad-value', `is ${cell.length} characters long, and may be ${limit}`);
    return '';
  }

  text(column: Column): string {
    return tidy(this.raw(column));
  }

  needed(column: Column, wanted: string): string {
    const cell = this.text(column);
    if (cell === '') this.reject(column, 'missing-value', `is empty, and needs ${wanted}`);
    return cell;
  }

  /** One problem a cell is enough. Gives null, for a value that could not be read. */
  reject(column: Column, code: SetProblem['code'], complaint: string): null {
    const heading = capitalized(column);
    if (this.problems.some((problem) => problem.column === heading)) return null;
    const name = this.#row.cells[this.#header.columns.name ?? -1]?.trim();
    const detail = `${name ? quoted(name) : 'The row'} was left out: its ${heading} ${complaint}.`;
    this.problems.push({ code, line: this.#row.line, column: heading, detail });
    return null;
  }
}

/** The card in a row, or all that is wrong with the row. */
export function readRow(row: Row, header: Header): CardRow | SetProblem[] {
  const cells = new Cells(row, header);
  const name = cells.needed('name', 'the card’s name');
  const set = nameKey(cells.text('set')).replaceAll(' ', '-') || UNNAMED_SET;
  const side = sideOf(cells);
  const type = typeOf(cells.needed('type', 'a type, such as Space or Battle'));
  const isUnit = arenasInType(type).length > 0;
  const printed = {
    subtypes: subtypesOf(cells.text('subtype')),
    cost: statOf(cells, 'cost', isUnit),
    speed: statOf(cells, 'speed', isUnit),
    power: statOf(cells, 'power', isUnit),
    health: statOf(cells, 'health', isUnit),
    text: linesOf(cells),
  };
  const number = numberOf(cells.text('number'));
  const fault = name.length > CARD_NAME_LENGTH ? `may be ${CARD_NAME_LENGTH} characters long` : nameFault(name);
  if (fault) cells.reject('name', 'bad-value', fault);
  return side && cells.problems.length === 0 ? { set, number, name, side, type, ...printed } : cells.problems;
}

export function holdsUnit(row: Row, header: Header): boolean {
  return arenasInType(typeOf(new Cells(row, header).text('type'))).length > 0;
}

function sideOf(cells: Cells): CardSide | null {
  const cell = cells.needed('side', 'D, L or N');
  const [, dark, light, neutral] = SIDE.exec(nameKey(cell)) ?? [];
  if (dark || light) return dark ? 'dark' : 'light';
  return neutral ? 'neutral' : cells.reject('side', 'bad-value', `is ${quoted(cell)}, and must be D, L or N`);
}

function typeOf(cell: string): string {
  return cell
    .split('/')
    .map((part) => nameKey(part.trim()).replace(TYPE_WORD, '$1'))
    .join('/');
}

/** The rules know a kind by its usual spelling, `Jedi`. Initials such as `TIE` stay as they are. */
function subtypesOf(cell: string): string[] {
  if (PLACEHOLDER.test(cell)) return [];
  return cell
    .split(/[ ,;]+/)
    .filter((word) => !/^[-–—/]*$/.test(word))
    .map((word) => (/^(?:[a-z]+|[A-Z]{4,})$/.test(word) ? capitalized(word.toLowerCase()) : word));
}

function statOf(cells: Cells, stat: StatName, isUnit: boolean): PrintedStat {
  const least = isUnit && stat === 'health' ? 1 : 0;
  const wanted = `a whole number from ${least} to ${LARGEST_STAT}, or *`;
  // By the rules, a missing build cost is 0.
  const cell = isUnit && stat !== 'cost' ? cells.needed(stat, wanted) : cells.text(stat);
  if (cell === '' || (!isUnit && PLACEHOLDER.test(cell))) return null;
  if (VARIABLE.test(cell)) return cell.toUpperCase();
  const number = wholeNumber(cell);
  if (number !== undefined && number >= least && number <= LARGEST_STAT) return number;
  return cells.reject(stat, 'bad-value', `is ${quoted(cell)}, and must be ${wanted}`);
}

/** `12/180` is card 12. `P1` and `12a` are no numbers of their own. */
function numberOf(cell: string): number | null {
  const number = wholeNumber(cell.replace(/^#|\/\d+$/g, ''));
  return number !== undefined && number <= LARGEST_CARD_NUMBER ? number : null;
}

function linesOf(cells: Cells): string[] {
  const lines = cells
    .raw('text', TEXT_LENGTH)
    .split(/[|\n]|<br ?\/?>/i)
    .map(tidy)
    .filter((line) => line !== '' && !PLACEHOLDER.test(line));
  if (lines.length > TEXT_LINES)
    cells.reject('text', 'bad-value', `has ${lines.length} lines, and may have ${TEXT_LINES}`);
  return lines;
}
