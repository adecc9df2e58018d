import { itemAt } from '../engine/lists.js';
import { counted, listed } from '../engine/prose.js';
import type { ReportEntry, ReportedMove, Reporter } from '../engine/report.js';
import type { MatchingEvent } from './events.js';
import { narrate } from './narration.js';
import { faceOf, type MatchingState, tileCount } from './state.js';
import { pairAt } from './turn.js';

type Move = ReportedMove<MatchingState, MatchingEvent>;

export function reporter(names: readonly string[]): Reporter<MatchingState, MatchingEvent> {
  let shown: string | undefined;
  const table = (state: MatchingState): string[] => {
    const rows = [...names.map((name, seat) => pileRow(state, seat, name)), `${tilesLeft(state)} on the table`];
    shown = rows.join();
    return rows;
  };
  // Most turns are one miss, and the same piles after each would bury the play.
  const endOfTurn = (state: MatchingState): ReportEntry => {
    const last = shown;
    const rows = table(state);
    const isNews = shown !== last && state.piles.some((pile) => pile.length > 0);
    return { kind: 'table', rows: isNews ? rows : [scoreRow(state, names)] };
  };
  return {
    entries: (move) =>
      move.events.flatMap((event) =>
        event.type === 'turn-passed'
          ? [endOfTurn(move.after), { kind: 'turn', turn: move.after.turn }]
          : entriesOf(event, move, names),
      ),
    table,
  };
}

function entriesOf(event: MatchingEvent, { before, after }: Move, names: readonly string[]): ReportEntry[] {
  const text = narrate(event, names);
  if (!before)
    return [
      { kind: 'turn', turn: after.turn },
      { kind: 'line', text },
    ];
  const tileAt = (position: number): string => faceOf(before, pairAt(before, position)).name;
  const turnsOver = (...positions: number[]): string =>
    `${itemAt(names, before.player)} turns over ${listed(positions.map(tileAt))}`;
  switch (event.type) {
    // The second tile of two is told with its match or its miss.
    case 'tile-flipped':
      return before.faceUp === null ? [{ kind: 'line', text: `${turnsOver(event.position)}.` }] : [];
    case 'pair-matched':
    case 'pair-missed': {
      const both = event.type === 'pair-matched' ? text : `${turnsOver(...event.positions)}: no match.`;
      return [{ kind: 'line', text: both, replaces: `${turnsOver(itemAt(event.positions, 0))}.` }];
    }
    case 'battle-resolved':
      return [{ kind: 'line', text, isDetail: true }];
    default:
      return [{ kind: 'line', text }];
  }
}

function tilesLeft({ layout }: MatchingState): string {
  return counted(layout.filter((pair) => pair !== null).length, 'tile');
}

function scoreRow(state: MatchingState, names: readonly string[]): string {
  const scores = names.map((name, seat) => `${tileCount(state, seat)} for ${name}`);
  return `Score: ${listed(scores)}, with ${tilesLeft(state)} on the table.`;
}

function pileRow(state: MatchingState, seat: number, name: string): string {
  const pairs = itemAt(state.piles, seat).map(({ pair, spent }) => {
    const face = faceOf(state, pair);
    return `${face.name} (${face.value}${spent ? ', spent' : ''})`;
  });
  return `${counted(tileCount(state, seat), 'tile')} for ${name}${pairs.length > 0 ? `: ${listed(pairs)}` : ''}`;
}
