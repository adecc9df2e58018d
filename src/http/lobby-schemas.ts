import Type, { type TObject, type TProperties, type TSchema } from 'typebox';
import type { Ruleset } from '../engine/ruleset.js';
import { NAME_LENGTH, named, nullable, PRINTABLE, seatNumber, userName } from '../engine/schema.js';
import { BotNameSchema } from '../referee/contract.js';
import { byRuleset, OnTimeOut, type Schemas, Visibility } from './schemas.js';

/* The bodies and replies of the routes that make a game or take a seat. */

const LONGEST_CLOCK = 30 * 24 * 60 * 60;
const MOST_TAGS = 8;

const seatName = userName(
  'The name that everyone sees. It needs a visible character, and may hold no line separator or bidi override.',
);

const seconds = (description: string): TSchema => Type.Integer({ minimum: 1, maximum: LONGEST_CLOCK, description });

function mostSeats(rulesets: readonly Ruleset[]): number {
  return Math.max(...rulesets.map(({ seats }) => seats.max));
}

function rigSchema(rulesets: readonly Ruleset[]): TObject {
  return named('Rig', 'Makes a game repeatable, for testing a client. Everyone sees `fairness.rigged: true`.', {
    seed: Type.Optional(Type.String({ pattern: '^[0-9a-fA-F]{64}$', description: '64 hex digits.' })),
    shuffle: Type.Optional(
      Type.Boolean({ description: 'If false, decks are drawn as listed, and pair n lies at positions 2n and 2n + 1.' }),
    ),
    rolls: Type.Optional(
      Type.Array(Type.Integer({ minimum: 1, maximum: 6 }), {
        maxItems: 10_000,
        description: 'The first dice, in order. The seed takes over after them.',
      }),
    ),
    ...Object.assign({}, ...rulesets.map(({ contract }) => contract.rig)),
  });
}

function seatSchema({ contract }: Ruleset): TObject {
  return named(
    `${contract.prefix}SeatRequest`,
    'A person (`name`), a bot (`bot`), a seat for any guest (`open: true`) or one that is reserved (`player`).',
    {
      name: Type.Optional(seatName),
      bot: Type.Optional(BotNameSchema),
      open: Type.Optional(Type.Boolean()),
      player: Type.Optional(
        Type.String({
          maxLength: NAME_LENGTH,
          pattern: PRINTABLE,
          description: 'The id of the only player who may take the seat. They cannot change what else you set for it.',
        }),
      ),
      ...contract.entry,
    },
  );
}

export function creationSchema(rulesets: readonly Ruleset[]): TSchema {
  const rig = rigSchema(rulesets);
  const fields = (ruleset: Ruleset): TProperties => ({
    seats: Type.Array(seatSchema(ruleset), { minItems: ruleset.seats.min, maxItems: ruleset.seats.max }),
    options: Type.Optional(ruleset.contract.request),
    visibility: Type.Optional(Visibility),
    secondsPerMove: Type.Optional(seconds('The time that a person has for each decision. See `onTimeOut`.')),
    onTimeOut: Type.Optional(OnTimeOut),
    secondsToStart: Type.Optional(seconds('A game that still waits this long after its creation is cancelled.')),
    adjudicated: Type.Optional(
      Type.Boolean({ description: 'Lets a host who holds no seat end the game and name its winners.' }),
    ),
    tags: Type.Optional(
      Type.Array(Type.String({ minLength: 1, maxLength: NAME_LENGTH, pattern: PRINTABLE }), {
        maxItems: MOST_TAGS,
        uniqueItems: true,
        description: 'Labels to find the game by, such as a league and its round.',
      }),
    ),
    rig: Type.Optional(rig),
  });
  const examples = Object.assign({}, ...rulesets.map(({ contract }) => contract.examples));
  return { ...byRuleset(rulesets, 'NewGame', 'A game to create.', fields), 'x-examples': examples };
}

export function joinSchema(rulesets: readonly Ruleset[]): TSchema {
  const schema = named(
    'JoinRequest',
    'Who takes a seat, and with what. `name` is required, unless you send a player’s token.',
    {
      name: Type.Optional(seatName),
      seat: Type.Optional(seatNumber('The seat to take. Left out, it is your reserved seat, or the first open one.')),
      inviteCode: Type.Optional(Type.String({ maxLength: 255, description: 'Needed for a private game’s open seat.' })),
      ...Object.assign({}, ...rulesets.map(({ contract }) => contract.entry)),
    },
  );
  const examples = {
    guest: { summary: 'The first open seat', value: { name: 'Poe' } },
    player: { summary: 'With a player’s token', value: {} },
  };
  return { ...schema, 'x-examples': examples };
}

export function adjudicationSchema(rulesets: readonly Ruleset[]): TSchema {
  return named('Adjudication', 'The result that the host decides.', {
    winners: Type.Array(seatNumber(), { maxItems: mostSeats(rulesets), description: 'Empty if nobody wins.' }),
  });
}

export function forkSchema(rulesets: readonly Ruleset[]): TSchema {
  const seat = named('ForkSeatRequest', 'A seat that the fork’s host holds (`name`), or a bot (`bot`).', {
    name: Type.Optional(seatName),
    bot: Type.Optional(BotNameSchema),
  });
  const schema = named('ForkRequest', 'The version to play on from, and who plays.', {
    at: Type.Integer({ minimum: 0, description: 'A version at which the game was `active`.' }),
    seats: Type.Optional(
      Type.Array(seat, {
        maxItems: mostSeats(rulesets),
        description: 'One for each of the game’s seats. Left out, its bots play on and you hold the other seats.',
      }),
    ),
  });
  return { ...schema, 'x-examples': { start: { summary: 'From version 0', value: { at: 0 } } } };
}

export function createdSchema({ Game }: Schemas): TSchema {
  return named(
    'CreatedGame',
    'A new game and its tokens. Keep them: only a retry with the same `Idempotency-Key` gives them again.',
    {
      game: Game,
      hostToken: Type.String({
        description: 'Sees and plays every `heldByHost` seat, and can cancel or adjudicate the game.',
      }),
      seatTokens: Type.Array(nullable(Type.String()), {
        description: 'By seat. Null for a bot, an open seat or one that is reserved for another player.',
      }),
      inviteCode: Type.String({ description: 'Lets a guest see and join a private game while it waits.' }),
      watchToken: Type.String({ description: 'Watches a private game, and nothing more.' }),
    },
  );
}

export function joinedSchema({ Game }: Schemas): TSchema {
  return named('JoinedGame', 'A seat and its token, which nobody else ever gets.', {
    game: Game,
    seat: seatNumber(),
    token: Type.String(),
  });
}
