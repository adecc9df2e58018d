import { range } from '../../src/engine/lists.js';
import { UNRIGGED } from '../../src/engine/random.js';
import { isRefusal, type Refusal } from '../../src/engine/refusal.js';
import type { Ruleset } from '../../src/engine/ruleset.js';
import { revealed } from '../../src/engine/secret.js';
import { orThrow } from '../../src/http/problems.js';
import { matching } from '../../src/matching/ruleset.js';
import { type Occupant, offerOf, waitingFor } from '../../src/referee/game.js';
import * as rulings from '../../src/referee/rulings/index.js';
import { tcg } from '../../src/tcg/ruleset.js';
import { seedOf } from '../support/random.js';

type Terms = Partial<rulings.GameSoFar['charter']>;

export const named = (name: string): Occupant => ({ ...rulings.OPEN_SEAT, name, status: 'playing', heldByHost: true });
export const reserved = (player: string): Occupant => ({
  ...rulings.OPEN_SEAT,
  name: player,
  status: 'reserved',
  player,
});

/** A game that lives in memory, and moves by the rulings alone. */
export class Scene {
  readonly moves: rulings.Ruling[];
  readonly charter: rulings.GameSoFar['charter'];

  constructor(
    readonly ruleset: Ruleset,
    seats: Occupant[],
    readonly setup: unknown,
    terms: Terms,
    shuffle: boolean,
  ) {
    this.charter = { seed: seedOf('scene'), secondsPerMove: 60, ...terms };
    this.moves = [rulings.create(ruleset, this.charter.seed, { ...UNRIGGED, shuffle }, seats, () => setup)];
  }

  get last(): rulings.Ruling {
    return this.moves.at(-1);
  }

  get game(): rulings.GameSoFar {
    const { position, pool } = this.last;
    return { ruleset: this.ruleset, position, pool, version: this.moves.length - 1, charter: this.charter };
  }

  get state(): any {
    return this.last.position.state;
  }

  get offer() {
    return offerOf(this.last.position);
  }

  get awaited(): number {
    return waitingFor(this.game)[0];
  }

  get legalActions(): any[] {
    return this.ruleset.legalActions(this.state, this.awaited, this.last.pool);
  }

  /** Makes a move, and gives the code of its refusal or "ok". */
  try(ruling: rulings.Ruling | Refusal): string {
    if (isRefusal(ruling)) return ruling.code;
    this.moves.push(ruling);
    return 'ok';
  }

  /** What the rulings make of an action, which is not yet made. */
  decide(seat: number, action: any): rulings.Ruling | Refusal {
    const version = rulings.changeNeededBy(this.game, action);
    const last = version && { ...this.moves[version], version, stateBefore: this.moves[version - 1].position.state };
    return rulings.act(this.game, seat, action, last || undefined);
  }

  post(seat: number, action: object): string {
    return this.try(this.decide(seat, action));
  }

  act(seat: number, ...actions: object[]): this {
    for (const action of actions) this.moves.push(orThrow(this.decide(seat, action)));
    return this;
  }

  /** Takes the first listed action that is no retreat, until a certain one is listed. */
  playUntil(type: string): any {
    for (;;) {
      const found = this.legalActions.find((action) => action.type === type);
      if (found) return found;
      this.act(
        this.awaited,
        this.legalActions.find((action) => action.type !== 'retreat'),
      );
    }
  }

  eventTypes(): string[] {
    return this.last.events.map((event) => revealed(event).type);
  }
}

/** Pair n lies at positions 2n and 2n + 1. */
export function tiles(seats: number | Occupant[] = 2, terms: Terms = {}): Scene {
  const occupants = typeof seats === 'number' ? range(seats).map((seat) => named(`Player ${seat}`)) : seats;
  const setup = matching.arrange(
    { pairs: 12 },
    occupants.map(() => ({})),
  );
  return new Scene(matching, occupants, setup, terms, false);
}

export function cards(terms: Terms = {}): Scene {
  const options = orThrow(tcg.settle({}));
  const entrants = range(2).map((seat) => orThrow(tcg.admit(options, seat, {}, new Map())));
  return new Scene(tcg, [named('Dooku'), named('Yoda')], tcg.arrange(options, entrants), terms, true);
}

export const DRAW = { type: 'offer', what: 'draw' };
export const TAKEBACK = { type: 'offer', what: 'takeback' };
export const ACCEPT = { type: 'accept' };
export const DECLINE = { type: 'decline' };
export const RESIGN = { type: 'resign' };
export const flips = (...positions: number[]) => positions.map((position) => ({ type: 'flip', position }));
