/* What a ruleset gives for a match report. The referee lays it out, and adds its own events. */

/** One thing that happened. */
export interface ReportLine {
  kind: 'line';
  text: string;
  /** It belongs to a line above it, as a roll does to its attack. */
  isDetail?: boolean;
  /** The text of an earlier line that this one says all of. That line gives way, if nothing has come since. */
  replaces?: string;
}

export type ReportEntry =
  | ReportLine
  | { kind: 'turn'; turn: number }
  /** A part of a turn. Its title is printed only if something happens in it. */
  | { kind: 'step'; title: string }
  /** The table as a turn ends. */
  | { kind: 'table'; rows: string[] };

/** One Move, with nothing hidden. */
export interface ReportedMove<State, Event> {
  /** Null in the Move that starts the game. */
  before: State | null;
  /** The ruleset's own events. */
  events: readonly Event[];
  after: State;
  /** Whether the referee has put a line of its own, such as a takeback, ahead of them. */
  followsReferee?: boolean;
}

/** Tells one finished game from its first Move to its last. It runs no rule that could change what was stored. */
export interface Reporter<State, Event> {
  entries(move: ReportedMove<State, Event>): Iterable<ReportEntry>;
  /** The whole table between two Moves, as rows of text. */
  table(state: State): string[];
}
