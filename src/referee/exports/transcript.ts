import { itemAt, itemWithId } from '../../engine/lists.js';
import { oneLine } from '../../engine/names.js';
import { counted, listed } from '../../engine/prose.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { REFEREE_REASONS, type SeatView } from '../contract.js';
import { printedNames } from '../views/narration.js';
import type { MoveView } from '../views/views.js';
import type { GameExport } from './export.js';

const STATUS_NOTES = { resigned: 'resigned', 'timed-out': 'timed out', reserved: 'never took the seat' };

/** A finished game as a match report: who played, how it ended, and then each turn. */
export function transcriptOf(game: GameExport, rulesets: readonly Ruleset[]): string {
  const ruleset = itemWithId(rulesets, game.ruleset);
  const reasons: Record<string, string> = { ...REFEREE_REASONS, ...ruleset.contract.reasons };
  const last = itemAt(game.moves, game.moves.length - 1);
  const names = printedNames(game.seats);
  const { commitment, seed, rigged } = game.fairness;
  return [
    ...underlined(`${ruleset.title}: ${names.map((name) => name ?? 'nobody').join(' v ')}`, '='),
    `${last.events.at(-1)?.text} ${reasons[game.result?.reason ?? ''] ?? ''}`.trim(),
    `${counted(last.turn, 'turn')} and ${counted(last.version, 'move')}, from ${when(game.createdAt)} to ${when(last.at)}.`,
    '',
    ...game.seats.map(seatLine),
    ...game.moves.flatMap((move, index) => moveLines(move, game.moves[index - 1])),
    '',
    ...underlined('Fairness', '-'),
    `Game        ${game.id}`,
    `Commitment  ${commitment}`,
    `Seed        ${seed}`,
    ...(rigged ? [riggingOf(game)] : []),
    '',
  ].join('\n');
}

/** Why a game is marked as rigged. */
function riggingOf({ moves }: GameExport): string {
  return moves[0]?.action.type === 'fork'
    ? 'This game is a fork, so its creator chose the position that it started from.'
    : 'The creator rigged this game’s chance.';
}

function seatLine({ seat, name, bot, status }: SeatView): string {
  const notes = [
    ...(bot ? [`played by the ${bot} bot`] : []),
    ...(status === 'playing' || status === 'open' ? [] : [STATUS_NOTES[status]]),
  ];
  return `Seat ${seat}: ${oneLine(name ?? 'never taken')}${notes.length > 0 ? ` (${listed(notes)})` : ''}`;
}

function moveLines(move: MoveView, previous: MoveView | undefined): string[] {
  const heading =
    move.turn === previous?.turn ? [] : ['', ...underlined(move.turn === 0 ? 'Set-up' : `Turn ${move.turn}`, '-')];
  const lines = move.events.map(({ text }, index) => `${String(index === 0 ? move.version : '').padStart(5)}  ${text}`);
  return [...heading, ...lines];
}

function underlined(title: string, mark: string): string[] {
  return [title, mark.repeat(Math.min(title.length, 100))];
}

function when(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 16)} UTC`;
}
