import { createHmac } from 'node:crypto';
import { UNRIGGED } from '../../engine/random.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { secret } from '../../engine/secret.js';
import type { RefereeEvent } from '../contract.js';
import { type Occupant, type Position, poolOf } from '../game.js';
import type { Ruling } from './ruling.js';
import { gameCreated } from './seating.js';

/** All that a fork takes from its parent. Its first Move records this, so its export needs no other. */
export interface ForkSource {
  game: string;
  at: number;
  setup: unknown;
  /** The revision whose layout the state has. */
  revision: number;
  state: unknown;
}

export function fork(ruleset: Ruleset, seed: string, seats: Occupant[], source: ForkSource): Ruling {
  const { game, at, setup, revision } = source;
  const state = revision === ruleset.revision ? source.state : ruleset.upgrade(source.state, revision);
  const position: Position = { status: 'active', seats, rig: UNRIGGED, result: null, state };
  const events = [
    gameCreated(seats),
    { type: 'game-forked', game, at, digest: digestOf(seed, source) } satisfies RefereeEvent,
    secret<RefereeEvent>([], { type: 'state-copied', revision, state: source.state as object }),
    { type: 'game-started' } satisfies RefereeEvent,
  ];
  const pool = poolOf(ruleset, setup);
  return { seat: null, turn: ruleset.turn(state), action: { type: 'fork' }, events, position, pool, setup };
}

/** Keyed by the seed, or a small table could be found from it by trying every one. */
function digestOf(seed: string, { game, at, state }: ForkSource): string {
  const json = JSON.stringify(state, (_, value: unknown) => withSortedKeys(value));
  return createHmac('sha256', Buffer.from(seed, 'hex')).update(`fork:${game}:${at}:${json}`).digest('hex');
}

/** A tool that saves an export may put its keys in another order. */
function withSortedKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
