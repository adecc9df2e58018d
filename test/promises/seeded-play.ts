/*
 * Plays seeded card games, and digests all that the rules say in them. The recorded digests depend on every choice made
 * here, so the dealing, the appetites and the digests' layout can never change.
 */
import { createHash } from 'node:crypto';
import { SeededRandom } from '../../src/engine/random.js';
import { isRefusal } from '../../src/engine/refusal.js';
import { tcg } from '../../src/tcg/ruleset.js';

/** The only place that calls the ruleset. `setup` is in the form that the release stored. */
function rulesFor(setup: any) {
  const pool: any = tcg.poolOf?.(setup);
  return {
    start: (random) => tcg.start(setup, random, pool),
    upgrade: (state, revision) => (revision === tcg.revision ? state : tcg.upgrade(state, revision)),
    act: (state, seat, action, random) => tcg.act(state, seat, action, random, pool),
    waitingFor: (state) => tcg.waitingFor(state, pool),
    legalActions: (state, seat) => tcg.legalActions(state, seat, pool),
    prompt: (state, seat) => tcg.prompt(state, seat, pool),
    view: (state, seat) => tcg.view(state, seat, pool),
    result: (state) => tcg.result(state),
  };
}

export interface Listing {
  id: string;
  side: string;
  type: string;
}

/** What decks are dealt from. */
export interface Stock {
  cards: Listing[];
  /** The editions of the built-in sets. Release 1.0.0 had none. */
  pool?: object[];
  /** Whole definitions, as the release's set reader made them. */
  imported: Listing[];
}

export interface Plan {
  seed: number;
  level: string;
  autoPass: boolean[];
  /** The share of each deck that is dealt from the imported cards. */
  importedShare: number;
  /** Four copies of each go into every deck that they fit. */
  featured: string[];
  /** By seat, the cards that are listed in place of a dealt deck. The seats place all that they can. */
  crowd?: [id: string, copies: number][][];
  /** Play stops here, if the game has not ended. */
  lastVersion: number;
}

/** The fields that a release had, each with the fields inside it. */
export interface Fields {
  [name: string]: Fields;
}

/** Digests by the last version that each covers. */
export interface Trace {
  play: Record<number, string>;
  views: Record<number, string>;
}

/** A state as the release stored it. */
export interface Stop {
  version: number;
  revision: number;
  state: unknown;
}

export interface SeededGames extends Stock {
  fields: Fields;
  games: { plan: Plan; trace: Trace }[];
  stops: (Stop & { place: string; plan: Plan; trace: Trace })[];
}

/** Gives fractions from 0 up to 1. Each version has its own, so that play can be taken up anywhere. */
function randomIntsFor(seed: number, version: number): () => number {
  let counter = Math.imul(seed + 1, 0x2c1b3c6d) ^ Math.imul(version + 1, 0x297a2d39);
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

function oneOf<T>(items: readonly T[], randomInt: () => number): T {
  return items[Math.floor(randomInt() * items.length)];
}

export const isUnit = ({ type }: Listing): boolean => ['space', 'ground', 'character'].includes(type);

function deckOf(stock: Stock, plan: Plan, seat: number, randomInt: () => number): string[] {
  if (plan.level === 'beginner') return [];
  if (plan.crowd) return plan.crowd[seat].flatMap(([id, copies]) => Array(copies).fill(id));
  const fits = (card: Listing) =>
    ['neutral', ['dark', 'light'][seat]].includes(card.side) &&
    (plan.level === 'complete' || isUnit(card) || card.type === 'dual-arena');
  const [builtIn, imported] = [stock.cards.filter(fits), stock.imported.filter(fits)];
  const stars = [...builtIn, ...imported].filter(({ id }) => plan.featured.includes(id));
  const rest = Array.from({ length: 40 }, (_, index) => {
    const cards = randomInt() < plan.importedShare ? imported : builtIn;
    return oneOf(index % 3 === 0 ? cards.filter(isUnit) : cards, randomInt);
  });
  return [...stars, ...stars, ...stars, ...stars, ...rest].map(({ id }) => id);
}

export function setupOf(stock: Stock, plan: Plan): object {
  const randomInt = randomIntsFor(plan.seed, 0);
  const sides = plan.autoPass.map((autoPass, seat) => ({ deck: deckOf(stock, plan, seat, randomInt), autoPass }));
  const ids = [...new Set(sides.flatMap(({ deck }) => deck))];
  const imported = ids.flatMap((id) => stock.imported.filter((card) => card.id === id));
  return { level: plan.level, sides, ...(stock.pool && { pool: stock.pool }), imported: structuredClone(imported) };
}

/** Uniform play would retreat and pass its way to an early end, and never reach most abilities. */
const APPETITES = {
  'play-unit': 60,
  'partial-build': 1,
  build: 8,
  deploy: 30,
  move: 30,
  restack: 2,
  board: 6,
  attach: 6,
  retreat: 0.15,
  attack: 20,
  'play-card': 3,
  activate: 4,
  bid: 2,
};

function someAction(plan: Plan, legal: any[], prompt: any, randomInt: () => number): object {
  if (prompt) {
    const left = prompt.options.map(({ id }) => id);
    const length = prompt.min + Math.floor(randomInt() * (prompt.max - prompt.min + 1));
    const options = Array.from({ length }, () => left.splice(Math.floor(randomInt() * left.length), 1)[0]);
    return { type: 'choose', options };
  }
  const types = [...new Set(legal.map(({ type }) => type))];
  const appetites = types.map((type) => APPETITES[type] ?? 1);
  let ticket = randomInt() * appetites.reduce((sum, appetite) => sum + appetite);
  const drawn = types.find((_, index) => {
    ticket -= appetites[index];
    return ticket < 0;
  });
  const type = plan.crowd && types.includes('play-unit') ? 'play-unit' : drawn;
  return oneOf(
    legal.filter((action) => action.type === type),
    randomInt,
  );
}

/** Views cost more than all the rest, so one version in this many has them. */
const VIEW_EVERY = 8;

/** One version of a game. Facts are named, so that each kind has fields of its own. */
export interface Step {
  version: number;
  state: any;
  play: [kind: string, fact: unknown][];
  views: [kind: string, fact: unknown][];
}

function toldIn({ events, cover }: any): Step['play'] {
  const typed = (kind: string, fact: any): Step['play'][number] => [fact ? `${kind} ${fact.type}` : 'nothing', fact];
  const audienceOf = (told: any): Step['play'] =>
    'type' in told
      ? [typed('event', told)]
      : [['seenBy', told.seenBy], typed('event', told.fact), typed('event', told.cover)];
  return [typed('action', cover), ...events.flatMap(audienceOf)];
}

/** Plays from the start, or from a stored state. Print these at two commits to see where a digest went astray. */
export function* stepsOf(stock: Stock, plan: Plan, from?: Stop): Generator<Step> {
  const rules = rulesFor(setupOf(stock, plan));
  const randomAt = (version: number) => new SeededRandom(plan.seed.toString(16).padStart(64, '0'), version);
  const first = from?.version ?? 0;
  let outcome: any = from ? { state: rules.upgrade(from.state, from.revision), events: [] } : rules.start(randomAt(0));
  for (let version = first; ; version++) {
    const { state } = outcome;
    const waiting = rules.waitingFor(state);
    const [seat] = waiting;
    const legal = seat === undefined ? [] : rules.legalActions(state, seat);
    const prompt = seat === undefined ? null : rules.prompt(state, seat);
    const isLast = seat === undefined || version >= plan.lastVersion;
    const isViewed = isLast || version === first || (version + plan.seed) % VIEW_EVERY === 0;
    const play: Step['play'] = [
      ...toldIn(outcome),
      ['waiting', waiting],
      ...legal.map((action): Step['play'][number] => [`action ${action.type}`, action]),
      ['prompt', prompt],
      ['result', rules.result(state)],
    ];
    yield { version, state, play, views: isViewed ? [0, 1].map((viewer) => ['view', rules.view(state, viewer)]) : [] };
    if (isLast) return;
    const action = someAction(plan, legal, prompt, randomIntsFor(plan.seed, version + 1));
    outcome = rules.act(state, seat, action, randomAt(version + 1));
    if (isRefusal(outcome))
      throw new Error(
        `Game ${plan.seed} refused ${JSON.stringify(action)} after version ${version}: ${outcome.detail}`,
      );
  }
}

/** Only the recorded fields, in the recorded order, so that a later release may add any field anywhere. */
function spelled(value: any, fields: Fields = {}): string {
  if (value === null || typeof value !== 'object') return typeof value === 'string' ? `"${value}"` : `${value}`;
  let text = '';
  if (Array.isArray(value)) for (const item of value) text += `${spelled(item, fields)},`;
  else for (const name in fields) text += `${spelled(value[name], fields[name])};`;
  return `[${text}]`;
}

/** How many versions into a run each checkpoint comes. The last is at its end. */
const CHECKPOINTS = [0, 20, 60, 140, 300];

export function traceOf(steps: Iterable<Step>, fields: Fields): Trace {
  const trace: Trace = { play: {}, views: {} };
  const hashes = { play: createHash('sha256'), views: createHash('sha256') };
  const note = (version: number) => {
    for (const part of ['play', 'views']) trace[part][version] = hashes[part].copy().digest('hex').slice(0, 8);
  };
  let taken = 0;
  let last = 0;
  for (const step of steps) {
    for (const part of ['play', 'views'])
      hashes[part].update(step[part].map(([kind, fact]) => `${kind}:${spelled(fact, fields[kind])}\n`).join(''));
    last = step.version;
    if (CHECKPOINTS.includes(taken++)) note(last);
  }
  note(last);
  return trace;
}
