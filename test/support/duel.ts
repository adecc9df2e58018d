import { type Bot, type BotView, randomBot } from '../../src/engine/bot.js';
import { itemAt, range } from '../../src/engine/lists.js';
import { SeededRandom } from '../../src/engine/random.js';
import { isRefusal, type Refusal } from '../../src/engine/refusal.js';
import type { GameTypes, Outcome, Result, Ruleset } from '../../src/engine/ruleset.js';
import { allSeenBy } from '../../src/engine/secret.js';
import { MOVE_LIMIT } from '../../src/referee/contract.js';
import { seedOf } from './random.js';

/** A game about to start. */
export interface Match<G extends GameTypes> {
  ruleset: Ruleset<G>;
  options: G['options'];
  setup: G['setup'];
}

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

/** One action of a game, with nothing hidden. */
export interface Played<G extends GameTypes> {
  before: G['state'];
  pool: G['pool'];
  seat: number;
  action: G['action'];
  outcome: Outcome<G>;
}

function accepted<T>(verdict: T | Refusal): T {
  if (isRefusal(verdict)) throw new Error(`Refused as ${verdict.code}: ${verdict.detail}`);
  return verdict;
}

/** What the lobby would make of these options and seats. */
export function matchOf<G extends GameTypes>(
  ruleset: Ruleset<G>,
  request: G['request'],
  entries: G['entry'][],
): Match<G> {
  const options = accepted(ruleset.settle(request, entries));
  const entrants = entries.map((entry, seat) => accepted(ruleset.admit(options, seat, entry, new Map())));
  return { ruleset, options, setup: ruleset.arrange(options, entrants) };
}

export function sightOf<G extends GameTypes>(
  { ruleset, options }: Omit<Match<G>, 'setup'>,
  state: G['state'],
  you: number,
  pool: G['pool'] = null,
): BotView<G> {
  return {
    you,
    options,
    turn: ruleset.turn(state),
    state: ruleset.view(state, you, pool),
    legalActions: ruleset.legalActions(state, you, pool),
    prompt: ruleset.prompt(state, you, pool),
    knowledge: ruleset.knowledge?.(state, you, pool),
  };
}

/** Plays one game, showing each bot only what its seat may see. Throws if an action is refused or it never ends. */
export function playOut<G extends GameTypes>(
  match: Match<G>,
  bots: readonly Bot<G>[],
  game: number,
  watch?: (played: Played<G>) => void,
): Result {
  const { ruleset, setup } = match;
  const seed = seedOf(`duel ${game}`);
  const pool = ruleset.poolOf?.(setup);
  let { state, events } = ruleset.start(setup, new SeededRandom(seed, 0), pool);
  let memories: unknown[] = [];
  for (let version = 1; version < MOVE_LIMIT; version++) {
    const result = ruleset.result(state);
    if (result) return result;
    memories = bots.map((bot, seat) => bot.remember?.(memories[seat], allSeenBy(events, seat)));
    const seat = itemAt(ruleset.waitingFor(state, pool), 0);
    const random = new SeededRandom(seed, version);
    const randomInt = (bound: number): number => random.below(bound, 'bot');
    const action = itemAt(bots, seat).choose(sightOf(match, state, seat, pool), randomInt, memories[seat]);
    const outcome = accepted(ruleset.act(state, seat, action, new SeededRandom(seed, version), pool));
    watch?.({ before: state, pool, seat, action, outcome });
    ({ state, events } = outcome);
  }
  throw new Error(`Game ${game} did not end.`);
}

/**
 * How `strong` fares against a rival, changing seats after every game.
 * @param match The same for every game, or one for each number of a game.
 * @param strong Plays in place of the ruleset's own strong bot.
 */
export function duel<G extends GameTypes>(
  match: Match<G> | ((game: number) => Match<G>),
  games: number,
  rival = randomBot as Bot<G>,
  strong?: Bot<G>,
): Tally {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (const game of range(games)) {
    const seat = game % 2;
    const terms = typeof match === 'function' ? match(game) : match;
    const { winners } = playOut(terms, [rival, rival].with(seat, strong ?? terms.ruleset.strongBot), game);
    if (winners.length !== 1) tally.drawn++;
    else if (winners[0] === seat) tally.won++;
    else tally.lost++;
  }
  return tally;
}
