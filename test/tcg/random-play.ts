import { createHash } from 'node:crypto';
import { itemAt, range, sum } from '../../src/engine/lists.js';
import { type Random, SeededRandom } from '../../src/engine/random.js';
import { isRefusal } from '../../src/engine/refusal.js';
import type { Outcome } from '../../src/engine/ruleset.js';
import { Table } from '../../src/tcg/board/table.js';
import { CARDS_BY_NAME, cardsOfSets, latestEditions, SET_IDS } from '../../src/tcg/cards/catalogue.js';
import { storedCard } from '../../src/tcg/cards/pools.js';
import { keywordOf } from '../../src/tcg/model/ability.js';
import type { TcgAction } from '../../src/tcg/model/actions.js';
import { ARENAS, type Card, isUnit } from '../../src/tcg/model/card.js';
import { fitsSeat, Pool, PublicCards } from '../../src/tcg/model/pool.js';
import type { Level, Setup } from '../../src/tcg/model/setup.js';
import { type Copy, type SideState, type TcgState, withId } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { HOME_MADE } from './home-made.js';
import { INVENTED } from './invented.js';

const BATCH_BYTES = 4096;

/** A test's own random picks, apart from the game's chance. A soak needs millions, so they are hashed in batches. */
export class Picker {
  readonly #seed: number;
  #batch = Buffer.alloc(0);
  #bytesUsed = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  fraction(): number {
    const offset = this.#bytesUsed % BATCH_BYTES;
    if (offset === 0) {
      const label = `picks ${this.#seed} ${this.#bytesUsed}`;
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

/** Where a game's cards come from. */
export interface Sources {
  sets: readonly string[];
  /** Cards such as a set file gives, which only the decks that hold them know of. */
  imported: readonly Card[];
  /** Cards in the full vocabulary, which the whole table knows as it does built-in ones. */
  invented: readonly Card[];
}

const EVERY_SET: Sources = { sets: SET_IDS, imported: HOME_MADE, invented: [] };

export function cardsNamed(...names: string[]): Card[] {
  return names.map((name) => {
    const card = CARDS_BY_NAME.get(name) ?? INVENTED.find((each) => each.name === name);
    if (!card) throw new Error(`No card is named ${name}.`);
    return card;
  });
}

export function cardsFrom({ sets, imported, invented }: Sources): Card[] {
  return [...cardsOfSets(sets), ...imported, ...invented];
}

/** Those that a seat may have in its deck. */
export function cardsFor(seat: number, cards: readonly Card[]): Card[] {
  return cards.filter((card) => fitsSeat(card, seat));
}

/** Decks dealt from all the sources, with extra units and four copies of each featured card that fits the side. */
export function dealtSetup(
  level: Level,
  picker: Picker,
  featured: readonly Card[],
  autoPass: boolean[],
  sources = EVERY_SET,
  others = 48,
): Setup {
  const sides = range(2).map((seat) => {
    const cards = cardsFor(seat, cardsFrom(sources));
    const units = cards.filter(isUnit);
    const stars = featured.filter((card) => cards.includes(card)).flatMap((card) => [card, card, card, card]);
    const rest = range(others).map((index) => picker.pick(index % 3 === 0 ? units : cards));
    return { deck: [...stars, ...rest].map(({ id }) => id), autoPass: itemAt(autoPass, seat) };
  });
  const imported = sources.imported.filter(({ id }) => sides.some(({ deck }) => deck.includes(id)));
  return { level, sides, pool: latestEditions(sources.sets), imported: imported.map(storedCard) };
}

export interface Game {
  /** It seeds the game's chance. */
  number: number;
  setup: Setup;
  sources: Sources;
  pool: Pool;
  /** Until this turn the players seldom attack, so that the table fills. */
  calmUntil?: number;
  /** Half of the players' passes stand until the turn ends. */
  hasStandingPasses?: boolean;
}

export function gameOf(number: number, setup: Setup, sources: Sources): Game {
  const pool = tcg.poolOf(setup);
  if (!pool) throw new Error(`Game ${number} has no pool.`);
  if (sources.invented.length === 0) return { number, setup, sources, pool };
  const known = new PublicCards([...pool.builtIn.all, ...sources.invented]);
  return { number, setup, sources, pool: new Pool(known, pool.imported) };
}

type Urge = TcgAction['type'] | 'leave-unit' | 'discard-self' | 'join-reserves' | 'leave-reserves' | 'calm-attack';

/** Uniform play would retreat and pass its way to an early end, and never reach most abilities. */
const WEIGHTS: Readonly<Record<Urge, number>> = {
  'play-unit': 60,
  'partial-build': 1,
  build: 8,
  deploy: 30,
  move: 30,
  board: 6,
  'leave-unit': 0.5,
  attach: 6,
  restack: 2,
  retreat: 0.15,
  attack: 20,
  hold: 1,
  'play-card': 3,
  activate: 4,
  'discard-self': 0.15,
  'join-reserves': 10,
  'leave-reserves': 0.3,
  'calm-attack': 0.1,
  bid: 2,
  choose: 1,
  'auto-pass': 0,
  pass: 1,
};

function urgeFor({ pool, calmUntil = 0 }: Game, state: TcgState, seat: number, action: TcgAction): Urge {
  if (action.type === 'attack' && state.turn < calmUntil) return 'calm-attack';
  if (action.type !== 'move' && action.type !== 'activate' && action.type !== 'retreat') return action.type;
  const card = withId(itemAt(state.sides, seat).inPlay, action.id);
  const hasReserves = card && pool.card(card.card).abilities.some((ability) => keywordOf(ability) === 'reserves');
  if (action.type === 'retreat') return hasReserves && state.turn % 3 === 1 ? 'join-reserves' : 'retreat';
  if (action.type === 'move')
    return card?.host ? 'leave-unit' : hasReserves && state.turn % 3 > 0 ? 'leave-reserves' : 'move';
  const ability = card && new Table(state, pool).traits(card).abilities[action.ability];
  const payment = ability?.kind === 'activated' ? ability.cost.also : [];
  return payment?.some((effect) => effect.kind === 'discard' && effect.units === 'self') ? 'discard-self' : 'activate';
}

function triggersOnDeploying({ abilities }: Card): boolean {
  return abilities.some((ability) => ability.kind === 'triggered' && ability.trigger.on === 'deployed');
}

/** Counters spread at random would seldom finish a costly card. These go on with one, or else start one, in earnest. */
function usefulBuilds(
  { building, hand, buildPoints }: SideState,
  pool: Pool,
  builds: readonly TcgAction[],
): TcgAction[] {
  const lack = ({ card, counters = 0 }: Copy & { counters?: number }): number => (pool.card(card).cost ?? 0) - counters;
  const lists = [
    building.filter((copy) => lack(copy) > 0),
    hand.filter(({ card }) => triggersOnDeploying(pool.card(card))),
  ];
  const cards = lists.find(({ length }) => length > 0) ?? hand;
  const wanted = new Map(cards.map((copy) => [copy.id, Math.min(lack(copy), buildPoints)]));
  return builds.filter((action) => action.type === 'build' && wanted.get(action.id) === action.counters);
}

/** Of some actions of one type, those that give abilities the best chance to come into play. */
function promising(side: SideState, pool: Pool, actions: readonly TcgAction[]): TcgAction[] {
  if (actions[0]?.type === 'build') return usefulBuilds(side, pool, actions);
  const opensArena = (action: TcgAction): boolean => {
    const copy = action.type === 'play-unit' && !action.on && withId(side.hand, action.id);
    return !!copy && !side.inPlay.some(({ zone }) => zone === pool.card(copy.card).type);
  };
  if (actions.some(opensArena)) return actions.filter(opensArena);
  const isBetterBuilt = (id: string): boolean =>
    side.hand.some((copy) => copy.id === id && triggersOnDeploying(pool.card(copy.card)));
  return actions.filter((action) =>
    action.type === 'deploy' ? action.to !== 'build' : action.type === 'play-unit' && !isBetterBuilt(action.id),
  );
}

function someAction(game: Game, state: TcgState, seat: number, legal: readonly TcgAction[], picker: Picker): TcgAction {
  const { pool } = game;
  const prompt = tcg.prompt(state, seat, pool);
  if (prompt) {
    const ids = picker.shuffled(prompt.options.map(({ id }) => id));
    // An ability that asks twice would otherwise be turned down three times in four.
    const isEager = picker.below(2) === 0;
    if (isEager && ids.includes('yes')) return { type: 'choose', options: ['yes'] };
    const count = isEager ? prompt.max : prompt.min + picker.below(prompt.max - prompt.min + 1);
    return { type: 'choose', options: ids.slice(0, count) };
  }
  const urgeOf = (action: TcgAction): Urge => urgeFor(game, state, seat, action);
  const urges = [...new Set(legal.map(urgeOf))];
  let ticket = picker.fraction() * sum(urges.map((urge) => WEIGHTS[urge]));
  const urge = urges.find((each) => {
    ticket -= WEIGHTS[each];
    return ticket < 0;
  });
  if (urge === 'pass' && game.hasStandingPasses && picker.below(2) === 0) return { type: 'pass', until: 'turn-end' };
  const actions = legal.filter((action) => urgeOf(action) === urge);
  const useful = picker.below(5) > 0 ? promising(itemAt(state.sides, seat), pool, actions) : [];
  return picker.pick(useful.length > 0 ? useful : actions);
}

export interface Move {
  game: Game;
  before: TcgState;
  seat: number;
  legal: TcgAction[];
  action: TcgAction;
  outcome: Outcome<Tcg>;
  /** The Move's chance, afresh. */
  chance(): Random;
}

const MOST_MOVES = 50_000;

function chanceOf({ number }: Game, version: number): Random {
  return new SeededRandom(number.toString(16).padStart(64, '0'), version);
}

export function opening(game: Game): Outcome<Tcg> {
  return tcg.start(game.setup, chanceOf(game, 0), game.pool);
}

/** Plays a game to its end. */
export function* randomMoves(game: Game, from: TcgState, picker: Picker): Generator<Move> {
  const { number, pool } = game;
  let before = from;
  for (let version = 1; !tcg.result(before); version++) {
    if (version > MOST_MOVES) throw new Error(`Game ${number} does not end.`);
    const seat = itemAt(tcg.waitingFor(before, pool), 0);
    const legal = tcg.legalActions(before, seat, pool);
    const action = someAction(game, before, seat, legal, picker);
    const chance = (): Random => chanceOf(game, version);
    const outcome = tcg.act(before, seat, action, chance(), pool);
    if (isRefusal(outcome)) throw new Error(`Game ${number} refused ${JSON.stringify(action)}: ${outcome.detail}`);
    yield { game, before, seat, legal, action, outcome, chance };
    before = outcome.state;
  }
}

/** Every card of one owner outside the deck, hidden or not. */
export function copiesOf({ sides, frames }: TcgState, owner: number): Copy[] {
  const { hand, building, discard, aside, removed } = itemAt(sides, owner);
  const copies = hand.concat(building, discard, aside, removed);
  for (const { inPlay } of sides) for (const card of inPlay) if (card.owner === owner) copies.push(card, ...card.under);
  for (const frame of frames)
    if (frame.kind === 'resolution' && frame.origin === 'card' && (frame.owner ?? frame.source.seat) === owner)
      copies.push(frame.source);
  return copies;
}

export function idsIn(state: TcgState): string[] {
  return [...copiesOf(state, 0), ...copiesOf(state, 1)].map(({ id }) => id);
}

const ZONES = [...ARENAS, 'build'] as const;

/** An action of any type that fits its schema, about any of these ids. Most are illegal. */
export function wildAction(ids: readonly string[], picker: Picker): TcgAction {
  const id = picker.pick(ids);
  const on = picker.pick(ids);
  const number = picker.below(5);
  const stack = { on, place: picker.pick(['top', 'under'] as const) };
  return picker.pick<TcgAction>([
    {
      type: picker.pick(['play-unit', 'partial-build', 'deploy', 'restack', 'retreat', 'hold', 'play-card'] as const),
      id,
    },
    { type: picker.pick(['play-card', 'deploy'] as const), id },
    { type: picker.pick(['play-unit', 'deploy'] as const), id, stack },
    { type: picker.pick(['play-unit', 'play-card'] as const), id, to: picker.pick(ARENAS) },
    { type: picker.pick(['play-unit', 'board', 'attach'] as const), id, on },
    { type: 'play-card', id, enhance: number > 1 },
    { type: 'deploy', id, to: picker.pick(ZONES) },
    { type: 'build', id, counters: number },
    { type: 'move', id, to: picker.pick(ZONES) },
    { type: 'attack', attacker: id, defender: on },
    { type: 'activate', id, ability: number },
    { type: 'bid', force: number },
    { type: 'choose', options: [id] },
    { type: 'pass' },
  ]);
}

/** A legal action with one field changed, added or left out, which comes nearer the rules' edges than a wild one. */
export function nearMiss(action: TcgAction, ids: readonly string[], picker: Picker): TcgAction {
  switch (action.type) {
    case 'play-card':
      return picker.pick<TcgAction>([
        { ...action, enhance: picker.below(2) === 0 },
        { ...action, to: picker.pick(ARENAS) },
        { type: action.type, id: action.id },
      ]);
    case 'play-unit':
      return picker.pick([
        { ...action, to: picker.pick(ARENAS) },
        { ...action, on: picker.pick(ids) },
      ]);
    case 'deploy':
    case 'move':
      return { ...action, to: picker.pick(ZONES) };
    case 'board':
    case 'attach':
      return { ...action, on: picker.pick(ids) };
    case 'attack':
      return { ...action, defender: picker.pick(ids) };
    case 'activate':
      return { ...action, ability: picker.below(6) };
    default:
      return wildAction(ids, picker);
  }
}
