import { isRefusal, type Refusal } from '../../../src/engine/refusal.js';
import { decode } from '../../../src/tcg/files/decode.js';
import type { CardSet } from '../../../src/tcg/sets/card-set.js';
import { readSetFile } from '../../../src/tcg/sets/set-file.js';

export const HEADER = 'Name|Set|Side|Type|Subtype|Cost|Speed|Power|Health|Number|Usage|Text|Script'.split('|');

type Fields = Record<string, string | number>;

const PLAIN: Fields = { Set: 'HOME', Side: 'N', Type: 'Ground', Cost: 3, Speed: 40, Power: 3, Health: 2 };
export const NO_STATS = { Speed: '', Power: '', Health: '' };

/** A neutral Ground unit, but for what is given. */
export function row(Name: string, fields: Fields = {}): string[] {
  const all = { ...PLAIN, Name, ...fields };
  return HEADER.map((heading) => String(all[heading] ?? ''));
}

export const HOME_ROWS = [
  row('Dune Skiff', { Number: 1, Subtype: 'Tatooine Speeder', Text: 'Shields 1' }),
  row('Zoé’s Ship (A)', { Number: 2, Side: 'L', Type: 'Space', Text: 'Armor | Pay 2 Force -> Evade 2' }),
  row('"Dusty" Rhoden', { Number: 3, Side: 'D', Type: 'Character', Text: 'Droids get "Armor", mostly; not all.' }),
  row('Sandstorm', { Number: 4, Type: 'Battle', Cost: '', ...NO_STATS, Text: 'Pay 1 Force -> Nobody sees.' }),
];

export function tsv(rows: string[][], header = HEADER): string {
  return [header, ...rows].map((cells) => `${cells.join('\t')}\n`).join('');
}

export const HOME = tsv(HOME_ROWS);

export function readSet(file: string | Buffer, charset?: string): CardSet | Refusal {
  const text = decode(Buffer.from(file), charset);
  return isRefusal(text) ? text : readSetFile(text);
}

export function setOf(file: string | Buffer, charset?: string): CardSet {
  const set = readSet(file, charset);
  if (isRefusal(set)) throw new Error(set.detail);
  return set;
}

export function dek(zones: Record<string, string[]>, set = 'AOTC'): string {
  const card = (name: string): string => `\t\t<card><name id="x">${name}</name><set>${set}</set></card>\n`;
  const body = Object.entries(zones).map(
    ([zone, names]) => `\t<superzone name="${zone}">\n${names.map(card).join('')}\t</superzone>\n`,
  );
  return `<deck version="0.8">\n\t<meta><game>starwars</game></meta>\n${body.join('')}</deck>\n`;
}
