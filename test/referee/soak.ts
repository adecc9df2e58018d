import assert from 'node:assert/strict';
import { pino } from 'pino';
import { range, sum } from '../../src/engine/lists.js';
import { isRefusal } from '../../src/engine/refusal.js';
import { Metrics } from '../../src/http/metrics.js';
import { orThrow } from '../../src/http/problems.js';
import { MOVE_LIMIT } from '../../src/referee/contract.js';
import { type Game, waitingFor } from '../../src/referee/game.js';
import { Log } from '../../src/referee/log/log.js';
import { Referee } from '../../src/referee/referee.js';
import * as rulings from '../../src/referee/rulings/index.js';
import { RULESETS } from '../../src/rulesets.js';
import { readSettings } from '../../src/settings.js';
import { openStore } from '../../src/store/store.js';
import { BotWorkers } from '../../src/workers/bot-workers.js';
import { CardWorker } from '../../src/workers/card-worker.js';
import { newDatabase } from '../support/database.js';
import { picker, seedOf } from '../support/random.js';
import { cardsOwned } from '../tcg/invariants.js';

type Pick = (bound: number) => number;

/** One kind of game to soak. */
export interface Kind {
  ruleset: string;
  request(game: number, pick: Pick): { seats: object[]; options: object };
  /** Where every piece belongs, which no move may change. */
  census(state: any): unknown;
  /** A well-formed action that is probably illegal. */
  wild(view: any, pick: Pick): any;
}

const matchingKind: Kind = {
  ruleset: 'battle-matching',
  // Random play takes thousands of moves over 36 pairs, so most games are small.
  request: (game, pick) => ({
    seats: range(2 + pick(5)).map((seat) => ({ name: `Player ${seat}`, age: pick(80) })),
    options: { pairs: 2 + pick(game % 10 === 9 ? 35 : 11) },
  }),
  census: ({ layout, piles }) =>
    [...layout.filter((pair) => pair !== null), ...piles.flat().flatMap(({ pair }) => [pair, pair])].sort(),
  wild: ({ tiles }, pick) =>
    [
      { type: 'flip', position: pick(tiles.length + 2) },
      { type: 'battle', opponent: pick(7) },
      { type: 'defend', pair: pick(tiles.length) },
    ][pick(3)],
};

const tcgKind = (level: string): Kind => ({
  ruleset: 'tcg',
  request: (_game, pick) => ({
    seats: range(2).map((seat) => ({ name: `Player ${seat}`, autoPass: pick(2) === 0 })),
    options: { level },
  }),
  census: cardsOwned,
  wild({ sides }, pick) {
    const ids = [
      'nothing',
      ...sides.flatMap(({ hand, building, units }) => [...(hand ?? []), ...building, ...units]).map(({ id }) => id),
    ];
    const [id, other] = [ids[pick(ids.length)], ids[pick(ids.length)]];
    const actions = [
      ...['play-unit', 'partial-build', 'deploy', 'retreat', 'play-card'].map((type) => ({ type, id })),
      { type: 'build', id, counters: pick(8) },
      { type: 'attack', attacker: id, defender: other },
      { type: 'activate', id, ability: pick(3) },
      { type: 'bid', force: pick(9) },
      { type: 'pass' },
    ];
    return actions[pick(actions.length)];
  },
});

export const KINDS: Record<string, Kind> = {
  'battle-matching': matchingKind,
  'tcg beginner': tcgKind('beginner'),
  'tcg intermediate': tcgKind('intermediate'),
  'tcg complete': tcgKind('complete'),
};

const AT_ONCE = 32;

/** Random play through the referee and a real database. It throws at the first thing wrong. */
export async function openSoak() {
  const database = await newDatabase();
  const silent = pino({ level: 'silent' });
  const store = await openStore(readSettings(database.env), silent, () => {});
  const workers = { bots: new BotWorkers(), cards: new CardWorker(store.cardSets) };
  const referee = new Referee(store, RULESETS, silent, new Metrics(), workers);
  const log = new Log(store, RULESETS);

  async function playGame(kind: Kind, number: number): Promise<number> {
    const pick = picker(number);
    const ruleset = RULESETS.find(({ id }) => id === kind.ruleset);
    const created = orThrow(
      await referee.lobby.create(
        ruleset,
        {},
        { ...kind.request(number, pick), rig: { seed: seedOf(number) } },
        undefined,
        { key: '' },
      ),
    );
    const live = [created.game];
    for (let game = created.game; game.position.status !== 'finished'; live.push(game)) {
      const action = checkedChoice(kind, game, pick);
      ({ game } = orThrow(await referee.act(game.id, { token: created.tokens.hostToken }, action, {})));
      assert.deepEqual(
        kind.census(game.position.state),
        kind.census(live[0].position.state),
        'Pieces have come or gone.',
      );
    }
    assert.ok(live.length <= MOVE_LIMIT, 'Only the move limit ended it.');
    await checkReloading(log, live, pick);
    return live.length - 1;
  }

  return {
    /** Returns the number of moves made. */
    async play(kind: Kind, games: number): Promise<number> {
      const numbers = range(games).values();
      const lanes = range(AT_ONCE).map(async () => {
        let moves = 0;
        for (const number of numbers) {
          moves += await playGame(kind, number).catch((cause) =>
            Promise.reject(new Error(`Game ${number} went wrong.`, { cause })),
          );
        }
        return moves;
      });
      return sum(await Promise.all(lanes));
    },
    async close(): Promise<void> {
      await Promise.all([workers.bots.pool.close(), workers.cards.pool.close()]);
      await store.close();
      await database.drop();
    },
  };
}

/** Tries every listed action and an unlisted one, and picks the one to play. */
function checkedChoice(kind: Kind, game: Game, pick: Pick) {
  const { ruleset, position, pool } = game;
  const [seat] = waitingFor(game);
  const legal = ruleset.legalActions(position.state, seat, pool);
  const isAccepted = (by, action) => !isRefusal(rulings.act(game, by, action));
  assert.ok(legal.length > 0, 'The game is stuck.');
  for (const action of legal) assert.ok(isAccepted(seat, action), 'A listed action is refused.');
  const wild = kind.wild(ruleset.view(position.state, seat, pool), pick);
  const isListed = legal.some((action) => JSON.stringify(action) === JSON.stringify(wild));
  assert.equal(isAccepted(seat, wild), isListed, 'An unlisted action is accepted.');
  assert.ok(!isAccepted((seat + 1) % position.seats.length, legal[0]), 'A seat acts out of turn.');
  return legal[pick(legal.length)];
}

/** Every version by folding the log, and some by loading them alone. */
async function checkReloading(log: Log, live: Game[], pick: Pick): Promise<void> {
  const newest = await log.load(live[0].id);
  const first = await log.at(newest, 0);
  const alone = await Promise.all(range(3).map(() => log.at(newest, pick(live.length))));
  const bytes = ({ position, move, deadline }: Game) => JSON.stringify({ position, move, deadline });
  assert.equal(newest.version, live.length - 1);
  for (const game of [newest, first, ...alone, ...(await log.since(first, newest.version))]) {
    assert.equal(bytes(game), bytes(live[game.version]), `Version ${game.version} reloads differently.`);
  }
}
