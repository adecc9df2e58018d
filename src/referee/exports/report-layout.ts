import { oneLine } from '../../engine/names.js';
import type { ReportEntry, ReportLine } from '../../engine/report.js';

/** Wide enough for the number of any Move. */
const MARGIN = 5;
const INDENT = ' '.repeat(MARGIN + 2);
const LINES_A_PART = 500;

export function underlined(title: string, mark: string): string[] {
  return [title, mark.repeat(Math.min(title.length, 100))];
}

/** The play of a match report, as text: headings, lines with their Move's number in the margin, and tables. */
export class ReportLayout {
  /** The turn that the latest heading is of. */
  turn = 0;
  /** Whether nothing has happened since the latest table. */
  endsWithTable = false;
  /** Earlier lines, encoded as they come, so that no one step has to encode them all. */
  readonly #parts: Buffer[] = [];
  readonly #lines: string[] = [];
  /** Headings that wait for something to stand over. */
  #heading: string[] = [];
  #step: string[] = [];
  #last: { text: string; margin: string } | undefined;
  #numbered = -1;

  heading(title: string): void {
    this.#heading = ['', ...underlined(title, '-')];
    this.#step = [];
    this.#last = undefined;
  }

  /** Goes back to a turn that had ended. */
  resume(turn: number): void {
    this.turn = turn;
    this.heading(`${turnTitle(turn)}, resumed`);
  }

  /** @param version The Move that the entry is of. */
  add(entry: ReportEntry, version: number): void {
    switch (entry.kind) {
      case 'turn':
        this.turn = entry.turn;
        this.heading(turnTitle(entry.turn));
        break;
      case 'step':
        this.#step = [`  ${entry.title}`];
        this.#last = undefined;
        break;
      case 'table':
        this.#step = [];
        this.#write([...(this.#heading.length > 0 || entry.rows.length === 1 ? [] : ['']), ...indented(entry.rows)]);
        this.#last = undefined;
        this.endsWithTable = true;
        break;
      case 'line':
        this.#addLine(entry, version);
    }
  }

  /** The play so far, between an opening and a close. */
  bytes(opening: readonly string[], close: readonly string[]): Buffer {
    return Buffer.concat([encoded(opening), ...this.#parts, encoded([...this.#lines, ...close])]);
  }

  #addLine({ text, isDetail, replaces }: ReportLine, version: number): void {
    let margin = '';
    if (this.#last && this.#last.text === replaces) {
      this.#lines.pop();
      ({ margin } = this.#last);
    } else if (version !== this.#numbered) {
      margin = String(version);
      this.#numbered = version;
    }
    this.#write([`${margin.padStart(MARGIN)}  ${isDetail ? '  ' : ''}${text}`]);
    this.#last = { text, margin };
    this.endsWithTable = false;
  }

  #write(lines: readonly string[]): void {
    if (this.#lines.length >= LINES_A_PART) this.#parts.push(encoded(this.#lines.splice(0)));
    this.#lines.push(...this.#heading.splice(0), ...this.#step.splice(0), ...lines);
  }
}

function turnTitle(turn: number): string {
  return turn === 0 ? 'Set-up' : `Turn ${turn}`;
}

function indented(rows: readonly string[]): string[] {
  return rows.map((row) => INDENT + row);
}

/** Each stays one line, whatever the names of players, tiles and cards in it. */
function encoded(lines: readonly string[]): Buffer {
  return Buffer.from(lines.map((line) => `${oneLine(line)}\n`).join(''));
}
