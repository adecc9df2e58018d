import { Ajv, type ErrorObject } from 'ajv';
import { oneLine } from './engine/names.js';
import { counted, listed } from './engine/prose.js';
import type { Ruleset } from './engine/ruleset.js';
import { schemasOf } from './http/schemas.js';
import { EXPORT_FORMAT, type GameExport } from './referee/exports/export.js';
import { firstDifference, revisionFault } from './referee/exports/verify.js';

/** How a game began. The last two both show `fairness.rigged`. */
export type Start = 'fair' | 'rigged' | 'forked';

const START_NOTES: Record<Start, string[]> = {
  fair: [],
  rigged: ['Its creator rigged the chance, as every seat was told.'],
  forked: ['It is a fork: its creator chose the position that it started from, which this does not check.'],
};

export interface Verification {
  isSound: boolean;
  start?: Start;
  report: string;
}

/** Makes the check behind `holoref verify`: it reads an export, and needs no server. */
export function verifier(rulesets: readonly Ruleset[]): (json: string | Buffer) => Verification {
  const ajv = new Ajv({ discriminator: true, strict: false, validateFormats: false });
  const isExport = ajv.compile<GameExport>(schemasOf(rulesets).GameExport);

  return (json) => {
    const game = parse(String(json));
    if (typeof game?.format !== 'number') return failed('The file is not a JSON export of a game.');
    if (game.format > EXPORT_FORMAT)
      return failed(`The export has format ${game.format}, which needs a newer Holoref.`);
    const ruleset = rulesets.find(({ id }) => id === game.ruleset);
    if (!ruleset) return failed(`This Holoref has no ruleset ${JSON.stringify(game.ruleset)}.`);
    // Another revision or a later set may have other events, so they are named before those are checked.
    const otherRules = Array.isArray(game.revisions) && revisionFault(game.revisions, ruleset);
    if (otherRules) return failed(otherRules);
    if (needsLaterPool(game.setup, ruleset)) return failed('The game was played with cards that need a newer Holoref.');
    if (!isExport(game)) return failed(complaintOf(isExport.errors?.[0]));
    const difference = firstDifference(game, ruleset);
    return difference ? failed(difference) : { isSound: true, start: startOf(game), report: summaryOf(game) };
  };
}

function parse(json: string): Partial<GameExport> | null {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

function complaintOf({ instancePath = '', keyword, params = {}, message }: Partial<ErrorObject> = {}): string {
  const move = /^\/moves\/(\d+)/.exec(instancePath)?.[1];
  const part = move ? `Move ${move}` : 'The export';
  // Later releases add fields and kinds of event without raising the format.
  const unknown =
    keyword === 'discriminator' && params.error === 'mapping' ? params.tagValue : params.additionalProperty;
  if (unknown === undefined) return `${part} is malformed: ${instancePath || 'it'} ${message}.`;
  return `${part} has ${JSON.stringify(unknown)}, which this Holoref does not know. It is malformed, or needs a newer Holoref.`;
}

function needsLaterPool(setup: unknown, ruleset: Ruleset): boolean {
  try {
    return ruleset.poolOf?.(setup) === null;
  } catch {
    // The setup is not yet checked, and the schema says better what is wrong with it.
    return false;
  }
}

function failed(report: string): Verification {
  return { isSound: false, report: oneLine(report) };
}

function startOf({ moves, fairness }: GameExport): Start {
  if (moves[0]?.action.type === 'fork') return 'forked';
  return fairness.rigged ? 'rigged' : 'fair';
}

function summaryOf(game: GameExport): string {
  const { id, version, result, fairness } = game;
  const ending = result?.winners.length ? `a win for seat ${listed(result.winners)}` : 'no winner';
  return [
    `Game ${oneLine(id)} is verified: ${counted(version, 'move')} replayed to ${ending} (${result?.reason}).`,
    `Its seed matches the commitment ${fairness.commitment}.`,
    ...START_NOTES[startOf(game)],
  ].join('\n');
}
