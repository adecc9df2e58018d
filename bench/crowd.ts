/* What one Move of the card game costs the rules, on a table of 10 units and on one of 80. */
import { itemAt, range } from '../src/engine/lists.js';
import { SeededRandom } from '../src/engine/random.js';
import { isRefusal } from '../src/engine/refusal.js';
import { CATALOGUE } from '../src/tcg/cards/catalogue.js';
import { isUnit, SIDES } from '../src/tcg/model/card.js';
import { tcg } from '../src/tcg/ruleset.js';
import { picker, seedOf } from '../test/support/random.js';
import { scene } from '../test/tcg/scene.js';
import { median, printTable, target } from './figures.js';

const SIZES = [10, 80];
const ROUNDS = 7;
const MOVES_A_ROUND = 3000;

/** Units dealt from every set, with no unique name twice, and a hand that keeps both seats being asked. */
function crowdedTable(units: number, pick: (bound: number) => number): ReturnType<typeof scene> {
  const taken = new Set<string>();
  const [dark, light] = SIDES.map((side) => {
    const own = CATALOGUE.filter((card) => [side, 'neutral'].includes(card.side));
    const deal = (cards: typeof own): string => itemAt(cards, pick(cards.length)).name;
    const dealUnit = (): string => {
      const free = own.filter((card) => isUnit(card) && !taken.has(card.unique?.identity ?? ''));
      const { name, unique } = itemAt(free, pick(free.length));
      if (unique) taken.add(unique.identity);
      return name;
    };
    return { force: 8, autoPass: false, units: range(units / 2).map(dealUnit), hand: range(5).map(() => deal(own)) };
  });
  return scene({ at: 'battle-start', ...(dark && { dark }), ...(light && { light }) });
}

/** A Move is the action, and the next seat's actions, prompt and view. Each table is played to the end of its turn. */
function microsecondsAMove(units: number, round: number): number {
  const pick = picker(`crowd ${units} ${round}`);
  const seed = seedOf(round);
  let [moves, milliseconds] = [0, 0];
  while (moves < MOVES_A_ROUND) {
    let { state, pool } = crowdedTable(units, pick);
    const started = performance.now();
    for (; state.turn === 1 && !state.result; moves++) {
      const seat = itemAt(tcg.waitingFor(state, pool), 0);
      const legal = tcg.legalActions(state, seat, pool);
      tcg.prompt(state, seat, pool);
      tcg.view(state, seat, pool);
      const outcome = tcg.act(state, seat, itemAt(legal, pick(legal.length)), new SeededRandom(seed, moves), pool);
      if (isRefusal(outcome)) throw new Error(outcome.detail);
      state = outcome.state;
    }
    milliseconds += performance.now() - started;
  }
  return (milliseconds * 1000) / moves;
}

const rounds = range(ROUNDS).map((round) => SIZES.map((units) => microsecondsAMove(units, round)));
const [few = 0, many = 0] = SIZES.map((_, size) => median(rounds.map((round) => itemAt(round, size))));
printTable(
  ['units', 'median µs a Move'],
  [few, many].map((cost, size) => [itemAt(SIZES, size), cost]),
);
target('80 units against 10', many / few, 'at most', 10);
