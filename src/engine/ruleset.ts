import type { TObject, TProperties, TSchema } from 'typebox';
import type { Bot } from './bot.js';
import type { Explanation } from './explanation.js';
import type { Prompt } from './prompt.js';
import type { Random } from './random.js';
import type { Refusal } from './refusal.js';
import type { Reporter } from './report.js';
import type { Seat, Viewer } from './seat.js';
import type { Told, Typed } from './secret.js';

/** The types of one game. Every one is plain JSON: no `undefined`, class, Map or function. */
export interface GameTypes {
  /** The options as a creator sent them. */
  request: unknown;
  /** The options with their defaults, as the whole table sees them. */
  options: unknown;
  /** What a player sent along with a name, such as an age or a deck. */
  entry: unknown;
  /** An entry once checked. It is kept, unseen, only until the game starts. */
  entrant: unknown;
  /** All that `start` needs. It is secret during play and shown in the export, so it holds no age. */
  setup: unknown;
  /** What a game is played with that never changes, made from its setup. It alone is no JSON, and is never stored. */
  pool: unknown;
  state: unknown;
  /** What a bot is given of a state. It depends on nothing that the bot's seat cannot see. */
  knowledge: unknown;
  action: Typed;
  event: Typed;
  view: unknown;
}

export interface Outcome<G extends GameTypes = GameTypes> {
  state: G['state'];
  events: Told<G['event']>[];
  /** What the other viewers see in place of an action that would give something away. */
  cover?: G['action'];
}

export interface Result {
  /** Empty in a draw. */
  winners: Seat[];
  reason: string;
}

/** Stored card sets by id, each as the document that its ruleset made of it. */
export type CardSets = ReadonlyMap<string, unknown>;

/** Stored decks by id, in the same way. */
export type StoredDecks = ReadonlyMap<string, unknown>;

/** Keeps the log small, by leaving out of a stored event what the game's unchanging pieces can put back. */
export interface Shorthand<G extends GameTypes = GameTypes> {
  shorten(event: G['event']): Typed;
  /** @param state any state of the same game. */
  restore(stored: Typed, state: G['state']): G['event'];
}

/** Keeps a snapshot small. Deltas are between states as the rules have them. */
export interface Packing<State> {
  pack(state: State): unknown;
  /** It is given the snapshots of earlier revisions too, before any upgrade. */
  unpack(stored: unknown): unknown;
}

/** What a ruleset adds to the API. The types of actions and events are unique across rulesets. */
export interface RulesetContract {
  /** Starts the names of its components in the spec, as in `MatchingGame`. */
  prefix: string;
  request: TObject;
  options: TObject;
  /** The optional fields that a seat may send. */
  entry: TProperties;
  /** The fields of `rig` that only this game gives a meaning. */
  rig: TProperties;
  setup: TSchema;
  view: TSchema;
  actions: readonly TObject[];
  /** The types of the actions that only change a setting. They leave the same seat with the same decision. */
  settings: readonly string[];
  events: readonly TObject[];
  /** The actions that have a route of their own: path segment to action type. */
  routes: Readonly<Record<string, string>>;
  /** Each code with which a rule refuses an action, and its meaning. */
  refusals: Readonly<Record<string, string>>;
  /** Each reason for which the rules end a game, and its meaning. */
  reasons: Readonly<Record<string, string>>;
  /** The fields of events that hold generated words, which a later release may word better. */
  prose: readonly string[];
  /** The default pieces, for the list of rulesets. */
  pieces: { schema: TSchema; value: unknown };
  /** Working bodies for creating a game. */
  examples: Readonly<Record<string, { summary: string; value: object }>>;
}

/**
 * The rules of one game, as pure functions that never change their arguments.
 * A state may share parts with the one before it.
 */
export interface Ruleset<G extends GameTypes = GameTypes> {
  id: string;
  title: string;
  summary: string;
  /**
   * Rises whenever the layout of the state changes. The rules still play every earlier revision's games as it did:
   * what differs between them comes from each game's setup.
   */
  revision: number;
  seats: { min: number; max: number };
  /** What the rulebook calls each seat, if it names them. */
  sideNames?: readonly string[];
  contract: RulesetContract;
  strongBot: Bot<G>;
  /** It is given every public event of the game, the referee's too. */
  shorthand?: Shorthand<G>;
  packing?: Packing<G['state']>;

  /** The stored card sets that `settle` and `admit` need. */
  cardSetsOf(options: G['request'] | G['options']): string[];
  /** The stored decks that an entry names, which they need too. A game without this has none. */
  decksOf?(entry: G['entry']): string[];
  /** Whether `admit` may take long over this entry, and so belongs on another thread. */
  isSlowToAdmit?(entry: G['entry']): boolean;
  /** Fills in the defaults, which may depend on what the first seats bring. A refusal's pointers start inside `options`. */
  settle(
    request: G['request'],
    entries?: readonly G['entry'][],
    cardSets?: CardSets,
    decks?: StoredDecks,
  ): G['options'] | Refusal;
  /** Checks what a player or a bot brings. A refusal's pointers start inside that seat's request. */
  admit(
    options: G['options'],
    seat: Seat,
    entry: G['entry'],
    cardSets: CardSets,
    decks?: StoredDecks,
  ): G['entrant'] | Refusal;
  arrange(options: G['options'], entrants: G['entrant'][]): G['setup'];
  /** By seat, entrants that `arrange` makes the same setup of, for a rematch. */
  entrantsIn(setup: G['setup']): G['entrant'][];
  /** Null if the setup needs a later release. A game without this has no pool. */
  poolOf?(setup: G['setup']): G['pool'] | null;

  start(setup: G['setup'], random: Random, pool: G['pool']): Outcome<G>;
  /** Called only for a seat in `waitingFor`, with an action that fits one of this ruleset's schemas. */
  act(state: G['state'], seat: Seat, action: G['action'], random: Random, pool: G['pool']): Outcome<G> | Refusal;
  /** A seat that is still playing resigns or runs out of time, whether or not the game waits for it. */
  forfeit(state: G['state'], seat: Seat): Outcome<G>;
  /**
   * Whether an action drew anything, or showed anyone what was hidden from them, by an event, a view or a prompt.
   * The answer depends on nothing that the seat which acted cannot see.
   */
  reveals(before: G['state'], outcome: Outcome<G>, pool: G['pool']): boolean;
  /**
   * The state with all that no seat has seen dealt afresh, for a fork of a game in play. Every view stays the same.
   * @param events are the public ones so far, the referee's too.
   */
  redeal(state: G['state'], events: readonly G['event'][], random: Random): G['state'];

  /** Empty once the game is over, and only then. */
  waitingFor(state: G['state'], pool: G['pool']): Seat[];
  /** Empty for a seat that is not in `waitingFor`, and only then. */
  legalActions(state: G['state'], seat: Seat, pool: G['pool']): G['action'][];
  /**
   * One for each action, with no two labels alike. It depends on nothing that the awaited seat cannot see.
   * @param actions That seat's `legalActions`.
   * @param names The seats' names.
   */
  explain(state: G['state'], actions: readonly G['action'][], names: readonly string[], pool: G['pool']): Explanation[];
  /** The seat's pass, if that is legal now. A game without this has no pass. */
  passAction?(state: G['state'], seat: Seat, pool: G['pool']): G['action'] | null;
  prompt(state: G['state'], seat: Seat, pool: G['pool']): Prompt | null;
  view(state: G['state'], viewer: Viewer, pool: G['pool']): G['view'];
  /** For a strong bot that needs its view in another form. */
  knowledge?(state: G['state'], seat: Seat, pool: G['pool']): G['knowledge'];
  turn(state: G['state']): number;
  result(state: G['state']): Result | null;
  /** Who would win if the game were scored now. */
  standing(state: G['state'], pool: G['pool']): Seat[];

  /** One sentence, from the event's own fields and the seats' names. It is made when history is read, never stored. */
  narrate(event: G['event'], names: readonly string[]): string;
  /** A new one for each match report. */
  reporter(names: readonly string[], pool: G['pool']): Reporter<G['state'], G['event']>;
  /** Brings a state that an earlier revision stored up to this one. */
  upgrade(state: unknown, revision: number): G['state'];
}
