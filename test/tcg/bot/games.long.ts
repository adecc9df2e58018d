import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { itemAt } from '../../../src/engine/lists.js';
import { QuickRandom } from '../../../src/tcg/bot/generator.js';
import { strongBot } from '../../../src/tcg/bot/strong.js';
import { opponentOf, type TcgState } from '../../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../../src/tcg/ruleset.js';
import { duel, matchOf, type Played, playOut } from '../../support/duel.js';
import { sightAt } from './choosing.js';
import { selfPlay } from './habits.js';
import { brisk, builtInMatch, dealtMatch, inDrawOrder } from './matches.js';

// Run by itself, a file has only 30 seconds.
t.setTimeout(600_000);

/** Named, so that a new set does not deal other games. */
const twoSets = (game: number) => brisk(dealtMatch(game, ['aotc', 'rots']));

t.test('it beats random nine times in ten', async (t) => {
  const atLevel = (level: 'beginner' | 'intermediate') => brisk(matchOf(tcg, { level }, [{}, {}]));
  const rows = [
    ['dealt', (game: number) => brisk(dealtMatch(game)), 4],
    ['beginner', atLevel('beginner'), 10],
    ['intermediate', atLevel('intermediate'), 4],
  ] as const;
  for (const [name, match, games] of rows) {
    const { won } = duel(match, games);
    t.ok(won >= 0.9 * games, `${name}: won ${won} of ${games}`);
  }
});

t.test('against itself it concedes no game, spreads no counters, undoes no move, and can pay to Evade', async (t) => {
  // The bounds are for these ten games. Over many, the share of counters that are stranded is 10 to 12%.
  const match = (game) => inDrawOrder(game % 4 === 0 ? brisk(builtInMatch(game / 2)) : twoSets(game));
  const habits = selfPlay(strongBot, match, 10);
  t.match(habits, { concessions: 0, spreads: 0, reversals: 0 });
  t.ok(habits.stranded < 0.1 * habits.counters, `${habits.stranded} of ${habits.counters} counters stranded`);
  t.ok(habits.unaffordable < 0.1 * habits.evadable, `${habits.unaffordable} of ${habits.evadable} Evades unpaid`);
});

/** The state with the seat's own deck in another order, and other cards wherever the opponent hides them. */
function twinOf({ before, seat, pool }: Played<Tcg>, isHandShown: boolean): TcgState {
  const random = new QuickRandom(before.turn);
  const other = (): string => itemAt(pool.builtIn.all, random.below(pool.builtIn.all.length)).id;
  const [own, theirs] = [before.sides[seat], before.sides[opponentOf(seat)]];
  const sides: TcgState['sides'] = [own, own];
  sides[seat] = { ...own, deck: own.deck.toReversed() };
  sides[opponentOf(seat)] = {
    ...theirs,
    autoPass: !theirs.autoPass,
    deck: theirs.deck.map(other),
    hand: isHandShown ? theirs.hand : theirs.hand.map(({ id }) => ({ id: `twin-${id}`, card: other() })),
    aside: theirs.aside.map((copy) => (copy.seenBy === opponentOf(seat) ? { ...copy, card: other() } : copy)),
    building: theirs.building.map((copy) => (copy.shown ? copy : { ...copy, card: other() })),
  };
  return { ...before, sides };
}

t.test('it chooses the same when all that its seat cannot see is changed', async (t) => {
  const differences: string[] = [];
  let compared = 0;
  const compare = (played: Played<Tcg>): void => {
    const { before, seat, pool } = played;
    const sight = sightAt({ state: before, seat, pool });
    if (sight.legalActions.length === 1) return;
    const twin = twinOf(played, sight.prompt?.kind === 'discard-opponent-card');
    const [one, other] = [sight, sightAt({ state: twin, seat, pool })].map((each) =>
      strongBot.choose(each, (bound) => compared % bound, undefined),
    );
    if (!isDeepStrictEqual(one, other)) differences.push(`${JSON.stringify(one)} against ${JSON.stringify(other)}`);
    compared++;
  };
  playOut(twoSets(0), [strongBot, strongBot], 0, compare);
  t.same(differences, []);
  t.ok(compared > 100, `${compared} decisions`);
});
