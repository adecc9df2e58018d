import type { GameEvent, Move } from '../api/shapes.js';
import { button, el, fill, part } from '../dom.js';
import { turnName } from '../words.js';
import type { Playhead } from './playhead.js';
import type { Frame } from './timeline.js';

/** How an event's line is set. Any other type, known or not, is plain text. */
const TONES: Partial<Record<GameEvent['type'], 'faint' | 'strong'>> = {
  'player-passed': 'faint',
  'step-started': 'faint',
  'attack-ended': 'faint',
  'damage-threatened': 'faint',
  'deck-shuffled': 'faint',
  'turn-passed': 'faint',
  'pair-missed': 'faint',
  'attack-declared': 'strong',
  'unit-discarded': 'strong',
  'card-played': 'strong',
  'pair-matched': 'strong',
  'battle-resolved': 'strong',
  'game-finished': 'strong',
};

/** What one Move did in one turn. A card game's turn starts inside a Move, which then has two of these. */
interface Entry {
  turn: number;
  element: HTMLElement;
}

function byTurn({ turn, events }: Move): Map<number, GameEvent[]> {
  const turns = new Map<number, GameEvent[]>();
  let now = turn;
  for (const event of events) {
    if (event.type === 'turn-started') now = event.turn;
    turns.set(now, [...(turns.get(now) ?? []), event]);
  }
  return turns.size > 0 ? turns : turns.set(turn, []);
}

/** The narrated Moves around the one on show, by turn. */
export class Log {
  readonly #playhead: Playhead;
  readonly #list = part('log');
  #entries = new Map<number, Entry[]>();
  #span = '';
  #current = -1;

  constructor(playhead: Playhead) {
    this.#playhead = playhead;
  }

  draw({ game: { version }, moves }: Frame): void {
    const isLive = this.#playhead.mode === 'live';
    // A live game's log must not run ahead of its table.
    const shown = isLive ? moves.filter((move) => move.version <= version) : moves;
    const [first, last] = [shown[0]?.version ?? 0, shown.at(-1)?.version ?? 0];
    const hasMore = !isLive && last < this.#playhead.last;
    const span = [first, last, hasMore].join();
    if (span === this.#span && version === this.#current) return;
    if (span !== this.#span) this.#rebuild(shown, first > 0 ? first - 1 : null, hasMore ? last + 1 : null);
    this.#span = span;
    this.#current = version;
    this.#mark(version);
  }

  #rebuild(moves: Move[], earlier: number | null, later: number | null): void {
    const known = this.#entries;
    this.#entries = new Map(moves.map((move) => [move.version, known.get(move.version) ?? this.#entriesOf(move)]));
    const leap = (label: string, version: number | null): HTMLElement | null =>
      version === null ? null : button({ class: 'leap', 'data-key': label }, () => this.#playhead.pin(version), label);
    const entries = [...this.#entries.values()].flat();
    const turns = [...new Set(entries.map(({ turn }) => turn))].map((turn) =>
      el(
        'section',
        {},
        el('h3', {}, turnName(turn)),
        entries.filter((entry) => entry.turn === turn).map(({ element }) => element),
      ),
    );
    fill(this.#list, leap('Earlier moves', earlier), turns, leap('Later moves', later));
  }

  #entriesOf(move: Move): Entry[] {
    const { version, seat } = move;
    const seek = (): void => this.#playhead.seek(version);
    return [...byTurn(move)].map(([turn, events]) => {
      const lines = events.map(({ type, text }) => el('span', { class: TONES[type] }, text, ' '));
      const attributes = { class: 'entry', 'data-seat': seat, 'data-key': `${version} ${turn}` };
      return { turn, element: button(attributes, seek, el('small', {}, version), el('span', 'lines', lines)) };
    });
  }

  #mark(current: number): void {
    const entry = this.#entries.get(current)?.at(-1)?.element;
    for (const [version, entries] of this.#entries) {
      for (const { element } of entries) {
        element.classList.toggle('ahead', version > current);
        element.classList.toggle('current', version === current);
        // The arrow keys step through these, so one tab stop is enough.
        element.tabIndex = element === entry ? 0 : -1;
        element.ariaCurrent = element === entry ? 'step' : null;
      }
    }
    // scrollIntoView would move the whole page on a phone.
    if (entry)
      this.#list.scrollTop = entry.offsetTop - Math.max(36, (this.#list.clientHeight - entry.offsetHeight) * 0.7);
  }
}
