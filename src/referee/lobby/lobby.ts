import type { Refusal } from '../../engine/refusal.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { Requester } from '../../queues/fair-queue.js';
import type { Caller } from '../access.js';
import type { Keyed } from '../credentials.js';
import type { Game } from '../game.js';
import type { Committed, Conditions } from '../log/commit.js';
import { type CreateRequest, draftGame } from './creation.js';
import { type ForkRequest, fork } from './fork.js';
import { adjudicate, cancel } from './hosting.js';
import { type JoinRequest, join, type Seated } from './joining.js';
import { type Created, openGame } from './opening.js';
import type { Parts } from './parts.js';
import { findRematch, rematch } from './rematch.js';

/** Everything but play: making games, taking seats, and what a host may do. */
export class Lobby {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  create(
    ruleset: Ruleset,
    creator: Caller,
    request: CreateRequest,
    keyed: Keyed | undefined,
    requester: Requester,
  ): Promise<Created | Refusal> {
    return openGame(this.#parts, creator, keyed, (origin) =>
      draftGame(this.#parts, ruleset, request, origin, requester),
    );
  }

  fork(id: string, caller: Caller, request: ForkRequest, keyed?: Keyed): Promise<Created | Refusal> {
    return fork(this.#parts, id, caller, request, keyed);
  }

  join(
    id: string,
    caller: Caller,
    request: JoinRequest,
    conditions: Conditions,
    requester: Requester,
  ): Promise<Seated | Refusal> {
    return join(this.#parts, id, caller, request, conditions, requester);
  }

  cancel(id: string, caller: Caller, conditions: Conditions): Promise<Committed | Refusal> {
    return cancel(this.#parts, id, caller, conditions);
  }

  adjudicate(id: string, caller: Caller, winners: Seat[], conditions: Conditions): Promise<Committed | Refusal> {
    return adjudicate(this.#parts, id, caller, winners, conditions);
  }

  rematch(id: string, caller: Caller, keyed?: Keyed): Promise<Seated | Refusal> {
    return rematch(this.#parts, id, caller, keyed);
  }

  findRematch(id: string, caller: Caller): Promise<Game | null | Refusal> {
    return findRematch(this.#parts, id, caller);
  }
}
