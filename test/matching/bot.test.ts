import t from 'tap';
import { randomBot } from '../../src/engine/bot.js';
import { range } from '../../src/engine/lists.js';
import type { MatchingAction } from '../../src/matching/actions.js';
import { strongBot } from '../../src/matching/bot.js';
import { matching } from '../../src/matching/ruleset.js';
import { duel, matchOf, playOut, sightOf } from '../support/duel.js';
import { firstOrder, resistance, Scene } from './scene.js';

/** A table at which the bot hears every event. */
class Watched extends Scene {
  memory: unknown;

  override act(action: MatchingAction): this {
    super.act(action);
    this.memory = matching.strongBot.remember?.(this.memory, this.events);
    return this;
  }

  /** What the bot would do in the awaited seat, on each random number that it might draw. */
  choices(): MatchingAction[] {
    const sight = sightOf({ ruleset: matching, options: {} }, this.state, this.awaited[0]);
    const all = range(30).map((draw) => matching.strongBot.choose(sight, (bound) => draw % bound, this.memory));
    return [...new Map(all.map((action) => [JSON.stringify(action), action])).values()];
  }
}

const flips = (...positions: number[]): MatchingAction[] => positions.map((position) => ({ type: 'flip', position }));
const plenty = range(8).map(() => resistance(2));

t.test('it takes a pair whose tiles it saw many turns apart, whoever turned them over', async (t) => {
  const table = new Watched(2, plenty).flip(0, 2).flip(4, 6).flip(8, 10).flip(12, 1);
  t.same(table.choices(), flips(0));
  t.same(table.flip(0).choices(), flips(1));
});

t.test('knowing no pair, it turns over only tiles that it has not seen', async (t) => {
  const table = new Watched(2, [resistance(2)]).flip(0, 2);
  t.same(table.choices(), flips(1, 3, 4, 5));
  t.same(table.flip(3).choices(), flips(2), 'and goes back for the partner of a new tile');
});

t.test('it battles with the odds, and not against them', async (t) => {
  const facing = (theirs: number): Watched =>
    new Watched(2, [resistance(theirs), firstOrder(8), ...plenty]).match(0).miss().match(1);
  t.same(facing(4).choices(), [{ type: 'battle', opponent: 0 }]);
  for (const theirs of [8, 12])
    t.same(
      new Set(
        facing(theirs)
          .choices()
          .map(({ type }) => type),
      ),
      new Set(['flip']),
    );
});

t.test('it takes a sure pair before a battle, which would end its turn', async (t) => {
  const table = new Watched(2, [resistance(1), firstOrder(12), ...plenty]).flip(4, 6).flip(8, 5);
  t.same(table.match(0).miss().match(1).choices(), flips(4));
});

t.test('it challenges the opponent whose best defender is weakest', async (t) => {
  const table = new Watched(3, [resistance(1), resistance(11), resistance(4), firstOrder(9), ...plenty]);
  t.same(table.match(0, 1).miss().match(2).miss().match(3).choices(), [{ type: 'battle', opponent: 1 }]);
});

t.test('it defends with the weakest pair that has the best odds', async (t) => {
  const table = new Watched(2, [resistance(3), resistance(12), resistance(10), firstOrder(2)]);
  t.same(table.match(0, 1, 2).miss().match(3).battle(0).choices(), [{ type: 'defend', pair: 2 }]);
});

t.test('it beats random nine times in ten', async (t) => {
  const { won } = duel(matchOf(matching, {}, [{}, {}]), 40);
  t.ok(won >= 36, `won ${won} of 40`);
});

t.test('it plays legally to the end at tables of every size', async (t) => {
  for (const game of range(30)) {
    const seats = range(2 + (game % 5));
    const entries = seats.map(() => ({}));
    const bots = seats.map((seat) => ((seat + game) % 3 === 0 ? (randomBot as typeof strongBot) : strongBot));
    t.doesNotThrow(() => playOut(matchOf(matching, { pairs: 2 + game }, entries), bots, game));
  }
});
