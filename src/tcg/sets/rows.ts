export interface Row {
  /** The line on which the row starts, counted from 1. */
  line: number;
  cells: string[];
}

interface Cell {
  value: string;
  /** Where the separator or line end after it stands. */
  end: number;
}

/**
 * The rows of a table. LackeyCCG knows no quoting, so a quote is just a character to it, while a spreadsheet wraps
 * cells in quotes. A CSV parser must be told which it has; this takes a cell as wrapped only if it is wrapped properly.
 */
export function* rowsOf(text: string, separator: string): Generator<Row> {
  let line = 1;
  for (let at = 0; at < text.length; line++) {
    const row: Row = { line, cells: [] };
    do {
      const wrapped = wrappedCell(text, at, separator);
      const { value, end } = wrapped ?? bareCell(text, at, separator);
      if (wrapped) line += value.split('\n').length - 1;
      row.cells.push(value);
      at = end + 1;
    } while (text[at - 1] === separator);
    yield row;
  }
}

function endsCell(text: string, at: number, separator: string): boolean {
  return at >= text.length || text[at] === separator || text[at] === '\n';
}

function bareCell(text: string, start: number, separator: string): Cell {
  let end = start;
  while (!endsCell(text, end, separator)) end++;
  return { value: text.slice(start, end), end };
}

function wrappedCell(text: string, start: number, separator: string): Cell | undefined {
  if (text[start] !== '"') return undefined;
  let close = text.indexOf('"', start + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;

  let end = close + 1;
  while (text[end] === ' ') end++;
  const inside = text.slice(start + 1, close);
  // Two stray quotes must not swallow the cells between them.
  const spansCells =
    inside.indexOf('\t') !== inside.lastIndexOf('\t') || (inside.includes('\t') && inside.includes('\n'));
  if (!endsCell(text, end, separator) || (separator === '\t' && spansCells)) return undefined;
  return { value: inside.replaceAll('""', '"'), end };
}
