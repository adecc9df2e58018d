import { range } from '../engine/lists.js';
import { UNRIGGED } from '../engine/random.js';
import { isRefusal } from '../engine/refusal.js';
import type { Ruleset } from '../engine/ruleset.js';
import { waitingFor } from './game.js';
import { deltaBetween } from './log/delta.js';
import * as rulings from './rulings/index.js';
import { type BotTurn, think } from './scheduler/thinking.js';
import { moveView } from './views/views.js';

const SEED = '0'.repeat(64);
const MOVES = 100;

/**
 * Plays the start of a game at random, in memory, and gives the number of Moves made. A ruleset compiles its code and
 * builds its indexes as it is first used, which would otherwise hold up every table for tens of milliseconds.
 */
export function warmUpRules(ruleset: Ruleset): number {
  const options = ruleset.settle({});
  const seats = range(ruleset.seats.min);
  const entrants = seats.map((seat) => ruleset.admit(options, seat, {}, new Map()));
  const occupants = seats.map((seat) => ({ ...rulings.OPEN_SEAT, name: `Seat ${seat}`, status: 'playing' as const }));
  let last = rulings.create(ruleset, SEED, UNRIGGED, occupants, () => ruleset.arrange(options, entrants));
  for (let version = 0; ; version++) {
    const { position, pool } = last;
    const game = { ruleset, position, pool, version, charter: { seed: SEED } };
    const [seat] = waitingFor(game);
    if (seat === undefined || version === MOVES) return version;
    moveView(game, { ...last, version, at: 0 }, seat);
    const turn: BotTurn = {
      bot: 'random',
      seat,
      state: position.state,
      options,
      seed: SEED,
      version,
      memory: undefined,
    };
    const next = rulings.act(game, seat, think(ruleset, turn, pool));
    if (isRefusal(next)) throw new Error(`${ruleset.id} refused an action that it listed: ${next.detail}`);
    deltaBetween(position, next.position);
    last = next;
  }
}
