import { createHash } from 'node:crypto';
import { itemAt, range, sum } from '../../src/engine/lists.js';
import { type Random, SeededRandom } from '../../src/engine/random.js';
import { Refusal } from '../../src/engine/refusal.js';
import type { Outcome } from '../../src/engine/ruleset.js';
import { CATALOGUE } from '../../src/tcg/cards/catalogue.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { type Card, isUnit, SIDES } from '../../src/tcg/model/card.js';
import type { Level, Setup } from '../../src/tcg/model/setup.js';
import type { TcgState } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { HOME_MADE } from './home-made.js';

const BATCH_BYTES = 4096;

/** The players' whims, apart from the game's own chance. A soak needs millions, so they are hashed in batches. */
export class Whims {
  readonly #seed: number;
  #batch = Buffer.alloc(0);
  #bytesUsed = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  fraction(): number {
    const offset = this.#bytesUsed % BATCH_BYTES;
    if (offset === 0) {
      const label = `whims ${this.#seed} ${this.#bytesUsed}`;
      this.#batch = createHash('shake256', { outputLength: BATCH_BYTES }).update(label).digest();
    }
    this.#bytesUsed += 4;
    return this.#batch.readUInt32BE(offset) / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<T>(items: readonly T[]): T {
    return itemAt(items, this.below(items.length));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}

const POOLS = SIDES.map((side) => [...CATALOGUE, ...HOME_MADE].filter((card) => [side, 'neutral'].includes(card.side)));

/** Every card that a seat may have in its deck. */
export function poolOf(seat: number): readonly Card[] {
  return itemAt(POOLS, seat);
}

/** Decks dealt from the whole set, with extra units and four copies of each featured card that fits the side. */
export function dealtSetup(level: Level, whims: Whims, featured: readonly Card[], autoPass: boolean[]): Setup {
  const sides = range(2).map((seat) => {
    const pool = poolOf(seat);
    const units = pool.filter(isUnit);
    const stars = featured.filter((card) => pool.includes(card)).flatMap((card) => [card, card, card, card]);
    const rest = range(48).map((index) => whims.pick(index % 3 === 0 ? units : pool));
    return { deck: [...stars, ...rest].map(({ id }) => id), autoPass: itemAt(autoPass, seat) };
  });
  return { level, sides, imported: HOME_MADE };
}

/** Uniform play would retreat and pass its way to an early end, and never reach most abilities. */
const APPETITES: Readonly<Record<TcgAction['type'], number>> = {
  'play-unit': 60,
  'partial-build': 1,
  build: 8,
  deploy: 30,
  move: 30,
  restack: 2,
  retreat: 0.15,
  attack: 20,
  hold: 1,
  'play-card': 2,
  activate: 4,
  bid: 2,
  choose: 1,
  pass: 1,
};

function someAction(state: TcgState, seat: number, legal: readonly TcgAction[], whims: Whims): TcgAction {
  const prompt = tcg.prompt(state, seat);
  if (prompt) {
    const ids = whims.shuffled(prompt.options.map(({ id }) => id));
    return { type: 'choose', options: ids.slice(0, prompt.min + whims.below(prompt.max - prompt.min + 1)) };
  }
  const types = [...new Set(legal.map(({ type }) => type))];
  let ticket = whims.fraction() * sum(types.map((type) => APPETITES[type]));
  const type = types.find((each) => {
    ticket -= APPETITES[each];
    return ticket < 0;
  });
  return whims.pick(legal.filter((action) => action.type === type));
}

export interface Move {
  before: TcgState;
  seat: number;
  legal: TcgAction[];
  action: TcgAction;
  outcome: Outcome<Tcg>;
  /** The Move's chance, afresh. */
  chance(): Random;
}

const MOST_MOVES = 20_000;

function seedOf(game: number): string {
  return game.toString(16).padStart(64, '0');
}

export function opening(game: number, setup: Setup): Outcome<Tcg> {
  return tcg.start(setup, new SeededRandom(seedOf(game), 0));
}

/** Plays a game to its end. */
export function* randomMoves(game: number, from: TcgState, whims: Whims): Generator<Move> {
  let before = from;
  for (let version = 1; !tcg.result(before); version++) {
    if (version > MOST_MOVES) throw new Error(`Game ${game} does not end.`);
    const seat = itemAt(tcg.waitingFor(before), 0);
    const legal = tcg.legalActions(before, seat);
    const action = someAction(before, seat, legal, whims);
    const chance = (): Random => new SeededRandom(seedOf(game), version);
    const outcome = tcg.act(before, seat, action, chance());
    if (outcome instanceof Refusal)
      throw new Error(`Game ${game} refused ${JSON.stringify(action)}: ${outcome.detail}`);
    yield { before, seat, legal, action, outcome, chance };
    before = outcome.state;
  }
}

/** The id of every card outside the decks, hidden or not. */
export function idsIn(state: TcgState): string[] {
  const copies = state.sides.flatMap(({ hand, building, discard, units }) => [
    ...hand,
    ...building,
    ...discard,
    ...units.flatMap((unit) => [unit, ...unit.under]),
  ]);
  return copies.map(({ id }) => id);
}

/** An action of any type that fits its schema, about any of these ids. Most are illegal. */
export function wildAction(ids: readonly string[], whims: Whims): TcgAction {
  const id = whims.pick(ids);
  const other = whims.pick(ids);
  const number = whims.below(5);
  const stack = { on: other, place: whims.pick(['top', 'under'] as const) };
  return whims.pick<TcgAction>([
    {
      type: whims.pick(['play-unit', 'partial-build', 'deploy', 'restack', 'retreat', 'hold', 'play-card'] as const),
      id,
    },
    { type: whims.pick(['play-card', 'deploy'] as const), id },
    { type: whims.pick(['play-unit', 'deploy'] as const), id, stack },
    { type: 'deploy', id, to: 'build' },
    { type: 'build', id, counters: number },
    { type: 'move', id, to: whims.pick(['space', 'ground', 'character'] as const) },
    { type: 'attack', attacker: id, defender: other },
    { type: 'activate', id, ability: number },
    { type: 'bid', force: number },
    { type: 'choose', options: [id] },
    { type: 'pass' },
  ]);
}
