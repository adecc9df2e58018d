import { itemAt } from '../../engine/lists.js';
import { capitalized, counted, listed } from '../../engine/prose.js';
import type { Seat } from '../../engine/seat.js';
import { attachmentsOf } from '../board/attachments.js';
import { keywordList, statOf } from '../board/stats.js';
import type { Table } from '../board/table.js';
import { ARENAS } from '../model/card.js';
import { keywordName, takesValue } from '../model/keywords.js';
import { type InPlay, SEATS } from '../model/state.js';
import type { Zone } from '../model/terms.js';

/* The table in a match report: each arena and the build zone, a row to a card. */

export const SIDE_NAMES = ['Dark', 'Light'] as const;

type NameOf = (card: InPlay) => string;

export function healthText(table: Table, unit: InPlay): string {
  const health = statOf(table.stats(unit), 'health');
  return `${Math.max(0, health - unit.damage)} of ${health} health`;
}

/** @param only The keywords that matter to the reader, if not all. */
export function keywordTexts(table: Table, unit: InPlay, only?: readonly string[]): string[] {
  return keywordList(table.stats(unit).keywords)
    .filter(({ keyword }) => !only || only.includes(keyword))
    .map(({ keyword, value }) => (takesValue(keyword) ? `${keywordName(keyword)} ${value}` : keywordName(keyword)));
}

function unitText(table: Table, unit: InPlay, nameOf: NameOf): string {
  const stats = table.stats(unit);
  const carried = (words: string, presence: InPlay['presence']): string[] => {
    const cards = attachmentsOf(table, unit).filter((card) => card.presence === presence);
    return cards.length > 0 ? [`${words} ${listed(cards.map(nameOf))}`] : [];
  };
  const facts = [
    healthText(table, unit),
    `speed ${statOf(stats, 'speed')}`,
    `power ${statOf(stats, 'power')}`,
    ...keywordTexts(table, unit),
    ...(unit.under.length > 0 ? [`a stack of ${unit.under.length + 1}`] : []),
    ...carried('piloted by', 'pilot'),
    ...carried('with', 'equipment'),
  ];
  return `${nameOf(unit)}: ${facts.join(', ')}`;
}

function cardText(table: Table, card: InPlay, nameOf: NameOf): string {
  if (card.presence === 'unit') return unitText(table, card, nameOf);
  return `${nameOf(card)}: ${card.presence === 'location' ? 'a Location' : 'Equipment, on no unit'}`;
}

function sideRows(table: Table, seat: Seat, zone: Zone, nameOf: NameOf): string[] {
  const { inPlay, building } = table.side(seat);
  const faceUp = inPlay.filter((card) => card.zone === zone && card.host === null);
  const faceDown = zone === 'build' ? building : [];
  return [
    ...faceUp.map((card) => cardText(table, card, nameOf)),
    ...faceDown.map((card) => `${table.name(card)}: face down, with ${counted(card.counters, 'counter')}`),
  ].map((text, index) => (index === 0 ? itemAt(SIDE_NAMES, seat) : '').padEnd('Light  '.length) + text);
}

export function tableRows(table: Table, nameOf: NameOf): string[] {
  const headed = (title: string, rows: string[]): string[] =>
    rows.map((row, index) => (index === 0 ? title : '').padEnd('Build zone  '.length) + row);
  const rowsIn = (zone: Zone): string[] => SEATS.flatMap((seat) => sideRows(table, seat, zone, nameOf));
  const force = SEATS.map((seat) => `${SIDE_NAMES[seat]} ${table.side(seat).force}`).join(', ');
  return [
    ...ARENAS.flatMap((arena) => {
      const rows = rowsIn(arena);
      return headed(capitalized(arena), rows.length > 0 ? rows : ['empty']);
    }),
    ...headed('Build zone', rowsIn('build')),
    ...headed('Force', table.state.level === 'beginner' ? [] : [force]),
  ];
}
