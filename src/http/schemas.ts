import Type, { type TObject, type TProperties, type TSchema } from 'typebox';
import { Explanation } from '../engine/explanation.js';
import { Prompt } from '../engine/prompt.js';
import type { Ruleset } from '../engine/ruleset.js';
import { choice, count, glossary, kindOf, named, nullable, seatNumber, union } from '../engine/schema.js';
import {
  OfferView,
  REFEREE_ACTIONS,
  REFEREE_EVENTS,
  REFEREE_REASONS,
  SeatView,
  TABLE_ACTIONS,
} from '../referee/contract.js';
import { STATUSES, type TimeOutRule, VISIBILITIES } from '../referee/game.js';

/** The shapes of replies, put together from what the referee and each ruleset declare. */
export interface Schemas {
  Action: TSchema;
  /** By type, the shape of each action. */
  actionExamples: Record<string, { value: object }>;
  Game: TSchema;
  GameSummary: TSchema;
  Move: TSchema;
  MoveAndGame: TSchema;
  MinimalGame: TSchema;
  MinimalMoveAndGame: TSchema;
  StreamEvent: TSchema;
  GameExport: TSchema;
  RulesetInfo: TSchema;
}

export const MAY_GROW = 'Later releases may add members, so pass over those that you do not know.';

export const Visibility = choice(VISIBILITIES, {
  title: 'Visibility',
  description: 'A `private` game is shown and listed only to its own tokens and players.',
});

export const OnTimeOut = glossary<TimeOutRule>('TimeOutRule', 'What running out of `secondsPerMove` does.', {
  forfeit: 'The seat is out. This is the default.',
  pass: 'The referee passes for the seat where `pass` is legal. Anywhere else, or the third time in a row, it is out.',
});

const LEAGUE_FIELDS = {
  secondsToStart: nullable(Type.Integer(), 'A game that still waits this long after its creation is cancelled.'),
  onTimeOut: OnTimeOut,
  adjudicated: Type.Boolean({ description: 'Whether the host may end the game and name its winners.' }),
  tags: Type.Array(Type.String(), {
    description: 'The creator’s labels. Anyone may use any tag, so check `host` too.',
  }),
  host: nullable(Type.String(), 'The id of the player who created the game.'),
};

const time = (description: string): TSchema => Type.String({ format: 'date-time', description });

const Fairness = named(
  'Fairness',
  'The proof that every shuffle, die and coin was fixed before play, by one secret seed.',
  {
    commitment: Type.String({ description: 'The SHA-256 of the seed’s 32 bytes, in hex.' }),
    rigged: Type.Boolean({
      description: 'Whether the creator fixed any shuffle, die or coin with `rig`, or the game is a fork.',
    }),
    seed: nullable(Type.String(), 'In hex, once the game has finished.'),
  },
);

const RigUsed = named('RigUsed', 'What the creator fixed, apart from the seed.', {
  shuffle: Type.Boolean(),
  rolls: Type.Array(Type.Integer()),
  coins: Type.Array(Type.String()),
});

/** A union with a member for each ruleset, such as `MatchingGame` and `TcgGame`. */
export function byRuleset(
  rulesets: readonly Ruleset[],
  name: string,
  description: string,
  fields: (ruleset: Ruleset) => TProperties,
  field = 'ruleset',
): TSchema {
  const members = rulesets.map((ruleset) =>
    named(ruleset.contract.prefix + name, ruleset.title, { [field]: choice([ruleset.id]), ...fields(ruleset) }),
  );
  return union(name, description, field, members);
}

export function schemasOf(rulesets: readonly Ruleset[]): Schemas {
  const contracts = rulesets.map(({ contract }) => contract);
  const reasons = Object.assign({}, ...contracts.map((contract) => contract.reasons), REFEREE_REASONS);
  const reason = glossary('ResultReason', `Why a game ended. ${MAY_GROW}`, reasons);
  const actions = [...contracts.flatMap((contract) => contract.actions), ...TABLE_ACTIONS];
  const events = [...REFEREE_EVENTS, ...contracts.flatMap((contract) => contract.events)];

  const Move = named(
    'Move',
    'One version of a game: an action, and all that followed until somebody had to decide again.',
    {
      version: count('Creation is version 0, and each later Move adds 1.'),
      turn: count('The turn that it was made in. Waiting, and the card game’s set-up, are turn 0.'),
      seat: nullable(seatNumber(), 'Null for what no seat did, such as a creation or a cancellation.'),
      at: time('When it was committed.'),
      action: union('RecordedAction', `An action, or what the referee did. ${MAY_GROW}`, 'type', [
        ...actions,
        ...REFEREE_ACTIONS,
      ]),
      events: Type.Array(
        union(
          'Event',
          `Something that happened. ${MAY_GROW}`,
          'type',
          events.map((event) => published(event, reason)),
        ),
      ),
    },
  );
  const Result = named('Result', 'How a game ended.', {
    winners: Type.Array(seatNumber(), {
      description:
        'Empty in a draw, but also in a game that was cancelled or adjudicated for nobody, so read `reason`.',
    }),
    reason,
  });
  const Game = byRuleset(rulesets, 'Game', 'A game, as the caller may see it.', (ruleset) =>
    gameFields(ruleset, Result),
  );
  const MinimalGame = byRuleset(rulesets, 'MinimalGame', 'A game, for `Prefer: return=minimal`.', (ruleset) => {
    const { state: _state, options: _options, seats: _seats, ...fields } = gameFields(ruleset, Result);
    return fields;
  });
  const MoveAndGame = named('MoveAndGame', 'A Move, and the game after it.', { move: Move, game: Game });
  const id = Type.String({ description: 'The game’s version.' });

  return {
    Action: union('Action', 'Anything that a seat can post.', 'type', actions),
    actionExamples: Object.fromEntries(actions.map((action) => [kindOf(action), { value: exampleOf(action) }])),
    Game,
    GameSummary: byRuleset(rulesets, 'GameSummary', 'A game without its state.', (ruleset) =>
      summaryFields(ruleset, Result),
    ),
    Move,
    MoveAndGame,
    MinimalGame,
    MinimalMoveAndGame: named('MinimalMoveAndGame', 'A Move and the game after it, for `Prefer: return=minimal`.', {
      move: Move,
      game: MinimalGame,
    }),
    StreamEvent: union('StreamEvent', `A server-sent event, with its \`data\` parsed as JSON. ${MAY_GROW}`, 'event', [
      named('GameStreamEvent', 'The game as the stream starts.', { event: choice(['game']), id, data: Game }),
      named('MoveStreamEvent', 'Each later version.', { event: choice(['move']), id, data: MoveAndGame }),
    ]),
    GameExport: byRuleset(
      rulesets,
      'GameExport',
      'A finished game, for `holoref verify`. Nothing is hidden: it has every hand and deck list.',
      (ruleset) => ({
        format: count('The version of this document’s layout.'),
        revisions: Type.Array(count(), { description: 'The revisions of the rules that the game was played under.' }),
        ...recordFields(ruleset, Result),
        // The exports of release 1.0.0 lack these, and `holoref verify` reads them by this schema.
        ...Type.Partial(Type.Object(LEAGUE_FIELDS)).properties,
        rig: nullable(RigUsed),
        setup: nullable(ruleset.contract.setup, 'Null if the game never started.'),
        moves: Type.Array(Move),
      }),
    ),
    RulesetInfo: byRuleset(rulesets, 'Ruleset', 'A game on offer.', rulesetFields, 'id'),
  };
}

function exampleOf({ properties, required }: TObject): object {
  const sample = (field: { type?: string; enum?: unknown[]; examples?: unknown[] }): unknown =>
    field.enum?.[0] ?? field.examples?.[0] ?? (field.type === 'array' ? [] : 'an id from legalActions');
  return Object.fromEntries(required.map((name) => [name, sample(properties[name] ?? {})]));
}

/** An event as it is read: with its narration, and with every ruleset's reasons for an ending. */
function published(event: TObject, reason: TSchema): TObject {
  const { title, description } = event as unknown as { title: string; description: string };
  return named(title, description, {
    ...event.properties,
    ...(kindOf(event) === 'game-finished' && { reason }),
    text: Type.String({ description: 'For people. Its wording may change, so programs read the other fields.' }),
  });
}

function recordFields({ contract }: Ruleset, Result: TSchema): TProperties {
  return {
    id: Type.String({ format: 'uuid' }),
    version: count('The number of the latest Move.'),
    seats: Type.Array(SeatView),
    options: contract.options,
    secondsPerMove: nullable(Type.Integer(), 'Null in a game with no clock.'),
    createdAt: time('When it was created.'),
    finishedAt: nullable(time('When it ended. No two games end at the same time.')),
    result: nullable(Result),
    fairness: Fairness,
  };
}

function summaryFields(ruleset: Ruleset, Result: TSchema): TProperties {
  const { prefix, actions } = ruleset.contract;
  return {
    ...recordFields(ruleset, Result),
    ...LEAGUE_FIELDS,
    status: choice(STATUSES, {
      title: 'GameStatus',
      description: 'A game is `waiting` while a seat is open or reserved.',
    }),
    turn: count('Counted from 1. Waiting, and the card game’s set-up, are turn 0.'),
    visibility: Visibility,
    you: nullable(seatNumber(), 'The seat that this view is for, or null for a spectator.'),
    waitingFor: Type.Array(seatNumber(), { description: 'The seats that may act.' }),
    deadline: nullable(
      time('When the awaited seat runs out of time, or a waiting game is cancelled. Downtime moves it later.'),
    ),
    legalActions: Type.Array(union(`${prefix}Action`, `An action of ${ruleset.title}.`, 'type', actions), {
      description:
        'The actions that the caller may post now. `resign` and offers are never listed. It holds only a sample of the answers to a prompt that takes several options, and of attacks and the like when there are more than 2,500 possible pairs of cards.',
    }),
    prompt: nullable(Prompt),
    offer: nullable(OfferView),
  };
}

function gameFields(ruleset: Ruleset, Result: TSchema): TProperties {
  return {
    ...summaryFields(ruleset, Result),
    explanations: Type.Optional(
      Type.Array(Explanation, { description: 'With `?explain=true`: one for each of `legalActions`, in order.' }),
    ),
    state: nullable(ruleset.contract.view, 'Null until the game starts.'),
  };
}

function rulesetFields({ contract }: Ruleset): TProperties {
  return {
    title: Type.String(),
    summary: Type.String(),
    revision: count('Rises whenever the rules change.'),
    seats: named('SeatRange', 'How many can play.', { min: count(), max: count() }),
    bots: Type.Array(Type.String()),
    options: Type.Object(
      {},
      { additionalProperties: true, description: 'The JSON Schema of `options` in a creation.' },
    ),
    defaultOptions: contract.options,
    pieces: contract.pieces.schema,
  };
}
