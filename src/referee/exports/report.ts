import { itemAt } from '../../engine/lists.js';
import { counted, listed } from '../../engine/prose.js';
import type { ReportEntry, Reporter } from '../../engine/report.js';
import { revealed, type Typed } from '../../engine/secret.js';
import { REFEREE_REASONS } from '../contract.js';
import type { Game, Occupant } from '../game.js';
import type { Log } from '../log/log.js';
import { isRefereeEvent, narrate, printedNames } from '../views/narration.js';
import { ReportLayout, underlined } from './report-layout.js';

const STATUS_NOTES = { resigned: 'resigned', 'timed-out': 'timed out', reserved: 'never took the seat' };

/** The opening and the result say these. */
const TOLD_ELSEWHERE = new Set(['game-created', 'game-started', 'state-copied', 'game-finished']);

/**
 * A finished game as a match report: who played and how it ended, and then each turn with the table at its end.
 * @param pause is awaited between small steps, and throws to drop the work.
 */
export async function reportOf(game: Game, log: Log, pause: () => Promise<void>): Promise<Buffer> {
  const { ruleset, position, pool } = game;
  const names = printedNames(position.seats).map((name) => name ?? 'nobody');
  const reporter = position.state === null ? undefined : ruleset.reporter(names, pool);
  const layout = new ReportLayout();
  layout.heading('Set-up');
  let before: unknown = null;
  let isFork = false;
  for await (const { move, state } of log.versions(game)) {
    await pause();
    const add = (entry: ReportEntry): void => layout.add(entry, move.version);
    const events = move.events.map(revealed);
    const startsFork = revealed(move.action).type === 'fork';
    isFork ||= startsFork;
    if (startsFork) add({ kind: 'turn', turn: move.turn });
    const toldByReferee = events.filter(isWorthALine);
    for (const event of toldByReferee) add({ kind: 'line', text: narrate(ruleset, event, names) });
    if (!reporter || state === null) continue;
    if (startsFork) add(tableOf(reporter, state, 'The table as it stood:'));
    const ownEvents = events.filter((event) => !isRefereeEvent(event));
    const followsReferee = toldByReferee.length > 0;
    for (const entry of reporter.entries({ before, events: ownEvents, after: state, followsReferee })) {
      add(entry);
      await pause();
    }
    // A takeback can undo the end of a turn.
    if (ruleset.turn(state) < layout.turn) layout.resume(ruleset.turn(state));
    before = state;
  }
  const players = names.map((name, seat) => (ruleset.sideNames ? `${name} (${ruleset.sideNames[seat]})` : name));
  const verdict = verdictOf(game, players);
  if (reporter && !layout.endsWithTable)
    layout.add(tableOf(reporter, position.state, 'The table at the end:'), game.version);
  layout.heading('Result');
  layout.add({ kind: 'line', text: verdict }, game.version);
  return layout.bytes(opening(game, players, verdict), fairness(game, isFork));
}

function isWorthALine(event: Typed): boolean {
  return isRefereeEvent(event) && !TOLD_ELSEWHERE.has(event.type);
}

function tableOf(reporter: Reporter<unknown, Typed>, state: unknown, title: string): ReportEntry {
  return { kind: 'table', rows: [title, ...reporter.table(state)] };
}

function verdictOf({ ruleset, position, move }: Game, names: readonly string[]): string {
  const reasons: Record<string, string> = { ...REFEREE_REASONS, ...ruleset.contract.reasons };
  const finished = revealed(itemAt(move.events, move.events.length - 1));
  // A reason's first sentence says what happened, and any other explains a rule.
  const [reason] = (reasons[position.result?.reason ?? ''] ?? '').split(/(?<=\.) /);
  return `${narrate(ruleset, finished, names)} ${reason}`.trim();
}

function opening({ ruleset, position, move, createdAt }: Game, players: readonly string[], verdict: string): string[] {
  const { sideNames } = ruleset;
  return [
    ...underlined(`${ruleset.title}: ${players.join(' v ')}`, '='),
    verdict,
    `${counted(move.turn, 'turn')} and ${counted(move.version, 'move')}, from ${when(createdAt)} to ${when(move.at)}.`,
    '',
    ...position.seats.map((occupant, seat) => `Seat ${seat}: ${seatText(occupant, sideNames?.[seat])}`),
  ];
}

function seatText({ name, bot, status }: Occupant, side: string | undefined): string {
  const notes = [
    ...(bot ? [`played by the ${bot} bot`] : []),
    ...(status === 'playing' || status === 'open' ? [] : [STATUS_NOTES[status]]),
  ];
  return `${name ?? 'never taken'}${side ? `, as ${side}` : ''}${notes.length > 0 ? ` (${listed(notes)})` : ''}`;
}

function fairness({ id, charter }: Game, isFork: boolean): string[] {
  const rigging = isFork
    ? 'This game is a fork, so its creator chose the position that it started from.'
    : 'The creator rigged this game’s chance.';
  return [
    '',
    ...underlined('Fairness', '-'),
    `Game        ${id}`,
    `Commitment  ${charter.commitment}`,
    `Seed        ${charter.seed}`,
    ...(charter.rig === null ? [] : [rigging]),
  ];
}

function when(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
