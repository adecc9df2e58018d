import { listed } from '../../engine/prose.js';
import type { ReportEntry, ReportedMove, Reporter, ReportLine } from '../../engine/report.js';
import { Table } from '../board/table.js';
import type { TcgEvent } from '../model/events.js';
import { innermost } from '../model/frames.js';
import type { Pool } from '../model/pool.js';
import type { Copy, TcgState } from '../model/state.js';
import type { CardRef } from '../model/terms.js';
import { MidMove } from './mid-move.js';
import { narrate, STEP_TITLES, scoreText } from './narration.js';
import { healthText, keywordTexts, tableRows } from './report-table.js';

const DEFENCES = ['shields', 'armor'];

/** Events that only mark time, or that the next line makes plain. */
function isFiller(event: TcgEvent): boolean {
  if (event.type === 'player-passed') return event.decision !== 'unit-turn' && event.decision !== 'bid';
  return event.type === 'deck-shuffled' || event.type === 'auto-pass-set' || event.type === 'attack-ended';
}

function isCardRef(value: unknown): value is CardRef {
  return typeof value === 'object' && value !== null && 'id' in value && 'card' in value;
}

/** A sentence, with more before its full stop. */
function extended(sentence: string, more: string): string {
  return `${sentence.slice(0, -1)}${more}.`;
}

/** Tells a card game. A card in play keeps one name throughout: the second copy to enter play is "#2". */
export class TcgReporter implements Reporter<TcgState, TcgEvent> {
  readonly #names: readonly string[];
  readonly #pool: Pool;
  /** By card and id, since an id that a takeback undoes may go to another card. */
  readonly #cardNames = new Map<string, string>();
  readonly #copies = new Map<string, number>();
  /** The latest line, which the next may take in unless something is printed between them. */
  #last: { event: TcgEvent; text: string } | undefined;

  constructor(names: readonly string[], pool: Pool) {
    this.#names = names;
    this.#pool = pool;
  }

  *entries({ before, events, after, followsReferee }: ReportedMove<TcgState, TcgEvent>): Generator<ReportEntry> {
    if (followsReferee) this.#last = undefined;
    const table = new MidMove(before, after, this.#pool);
    for (const event of events) {
      table.follow(event);
      if (isFiller(event)) continue;
      for (const entry of this.#entriesOf(this.#withCardNames(event, table), table)) {
        if (entry.kind !== 'line') this.#last = undefined;
        yield entry;
      }
    }
  }

  table(state: TcgState): string[] {
    return this.#rowsOf(new Table(state, this.#pool));
  }

  #rowsOf(table: Table): string[] {
    return tableRows(table, (card) => this.#nameOf(card));
  }

  #nameOf({ id, card }: Copy): string {
    let name = this.#cardNames.get(`${card} ${id}`);
    if (name === undefined) {
      const printed = this.#pool.card(card).name;
      const nth = (this.#copies.get(printed) ?? 0) + 1;
      name = nth === 1 ? printed : `${printed} #${nth}`;
      this.#copies.set(printed, nth);
      this.#cardNames.set(`${card} ${id}`, name);
    }
    return name;
  }

  #withCardNames(event: TcgEvent, table: MidMove): TcgEvent {
    const renamed = (value: unknown): unknown => {
      if (Array.isArray(value)) return value.map(renamed);
      const hasEnteredPlay =
        isCardRef(value) && (this.#cardNames.has(`${value.card} ${value.id}`) || table.named(value));
      return hasEnteredPlay ? { ...value, name: this.#nameOf(value) } : value;
    };
    return Object.fromEntries(Object.entries(event).map(([field, value]) => [field, renamed(value)])) as TcgEvent;
  }

  #entriesOf(event: TcgEvent, table: MidMove): ReportEntry[] {
    const tableAfter = (title: string): ReportEntry => ({ kind: 'table', rows: [title, ...this.#rowsOf(table)] });
    switch (event.type) {
      case 'turn-started':
        return [...(event.turn === 1 ? [tableAfter('Set-up ends.')] : []), { kind: 'turn', turn: event.turn }];
      case 'step-started':
        return [{ kind: 'step', title: STEP_TITLES[event.step] }];
      case 'turn-ended':
        return [tableAfter(narrate(event, this.#names))];
      default: {
        const line = this.#joinedToLast(event) ?? this.#lineOf(event, table);
        if (!line) return [];
        this.#last = { event, text: line.text };
        const isDetail = event.type !== 'attack-declared' && innermost(table.state, 'attack') !== undefined;
        return [{ kind: 'line', ...line, isDetail }];
      }
    }
  }

  /** Some events read best in one line with the one before. */
  #joinedToLast(event: TcgEvent): Omit<ReportLine, 'kind'> | undefined {
    if (!this.#last) return undefined;
    const { event: last, text } = this.#last;
    const adding = (more: string): Omit<ReportLine, 'kind'> => ({ text: extended(text, more), replaces: text });
    if (event.type === 'attack-scored' && last.type === 'attack-rolled') return adding(`: ${scoreText(event)}`);
    if (event.type === 'cards-drawn' && last.type === 'unit-placed' && event.seat === last.seat && event.cards)
      return adding(`, and draws ${listed(event.cards.map(({ name }) => name))}`);
    if (event.type === 'unit-tapped' && last.type === 'unit-tapped')
      return adding(text.endsWith(' taps.') ? `, as does ${event.unit.name}` : `, and ${event.unit.name}`);
    return undefined;
  }

  /** The event's narration, with what the table adds to it. Nothing, if the line before has said it all. */
  #lineOf(event: TcgEvent, table: MidMove): Omit<ReportLine, 'kind'> | undefined {
    const text = narrate(event, this.#names);
    const last = this.#last?.event;
    const isAttacker = ({ id }: Copy): boolean => innermost(table.state, 'attack')?.attacker.id === id;
    switch (event.type) {
      case 'card-played':
        return { text: event.wording ? `${text} “${event.wording}”` : text };
      case 'rule-decreed':
        return last && 'wording' in last && last.wording.toLowerCase().includes(event.wording.toLowerCase())
          ? undefined
          : { text };
      case 'attack-declared':
      case 'attack-redirected': {
        const defender = table.named(event.defender);
        const defences = defender ? [healthText(table, defender), ...keywordTexts(table, defender, DEFENCES)] : [];
        const told = defender ? extended(text, ` (${defences.join(', ')})`) : text;
        return { text: event.type === 'attack-declared' ? `${this.#names[event.seat]}’s ${told}` : told };
      }
      case 'damage-threatened':
        return isAttacker(event.source) && last?.type === 'attack-scored' ? undefined : { text };
      case 'damage-dealt':
      case 'damage-healed': {
        const unit = table.named(event.unit);
        if (!unit) return { text };
        const left = `and is at ${healthText(table, unit)}.`;
        if (event.type === 'damage-healed') return { text: `${event.unit.name} heals ${event.amount} damage, ${left}` };
        const from = isAttacker(event.source) || event.source.id === unit.id ? '' : ` from ${event.source.name}`;
        const isThreat = last?.type === 'damage-threatened' && last.unit.id === unit.id && last.amount === event.amount;
        return {
          text: `${event.unit.name} takes ${event.amount} damage${from}, ${left}`,
          ...(isThreat && this.#last && { replaces: this.#last.text }),
        };
      }
      default:
        return { text };
    }
  }
}
