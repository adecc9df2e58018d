import t from 'tap';
import { isReversible } from '../../src/engine/reversible.js';
import type { Ruleset } from '../../src/engine/ruleset.js';
import type { Viewer } from '../../src/engine/seat.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { sized } from '../support/size.js';
import { disclosuresOf } from './disclosure.js';
import { PLANTED } from './planted-leaks.js';
import { DEALT_WINDOWS, gameNumbered, LAYOUTS, type Layout, laidOut } from './prying.js';
import { type Game, type Move, opening, Picker, randomMoves } from './random-play.js';
import { leaks, openingLeaks } from './twins.js';
import { windowsOf } from './windows.js';

/** A slice deals only the first games, and so need not reach their rarer windows. */
const [FEWEST_GAMES, MOST_GAMES] = sized([2, 2], [15, 120]);
const [FEWEST_TRIES, MOST_TRIES] = [sized(2, 4), 60];
const MOVES_A_TRY = 90;
/** The first so many moves in each window are taken, and one in so many of the others in the first games and tries. */
const TAKEN_PER_WINDOW = sized(2, 15);
const TAKEN_EVERY = sized(Infinity, 5);

const STANDING_WINDOWS = ['standing pass begun', 'move against a standing pass', 'attack against a standing pass'];
const WINDOWS = [...STANDING_WINDOWS, ...sized([], DEALT_WINDOWS), ...LAYOUTS.flatMap(({ reaches }) => reaches)];

const GAMES: Game[] = [];
const SAMPLE: Move[] = [];
/** Every move that was played, whether it is in the sample or not. */
const BY_WINDOW = new Map<string, Move[]>();

function sampleFrom(moves: Iterable<Move>, isAmongFirst: boolean, most = Infinity): void {
  let count = 0;
  for (const move of moves) {
    let isWanted = ++count % TAKEN_EVERY === 0 && isAmongFirst;
    for (const window of new Set(windowsOf(move))) {
      const earlier = BY_WINDOW.get(window) ?? [];
      isWanted ||= earlier.length < TAKEN_PER_WINDOW;
      earlier.push(move);
      BY_WINDOW.set(window, earlier);
    }
    if (isWanted) SAMPLE.push(move);
    if (count === most) return;
  }
}

const unreached = (windows: readonly string[]): string[] => windows.filter((window) => !BY_WINDOW.has(window));

function playFrom(layout: Layout): void {
  const [game, state] = laidOut(layout);
  for (let tries = 0; tries < (unreached(layout.reaches).length > 0 ? MOST_TRIES : FEWEST_TRIES); tries++)
    sampleFrom(randomMoves({ ...game, number: tries }, state, new Picker(tries)), tries < FEWEST_TRIES, MOVES_A_TRY);
}

for (const layout of LAYOUTS) playFrom(layout);

while (GAMES.length < (unreached(WINDOWS).length > STANDING_WINDOWS.length ? MOST_GAMES : FEWEST_GAMES)) {
  const picker = new Picker(GAMES.length);
  const game = gameNumbered(GAMES.length, picker);
  GAMES.push(game);
  sampleFrom(randomMoves(game, opening(game).state, picker), GAMES.length <= FEWEST_GAMES);
}

for (let number = 1; number <= (unreached(STANDING_WINDOWS).length > 0 ? MOST_TRIES : sized(1, 4)); number++) {
  const picker = new Picker(-number);
  const game = { ...gameNumbered(number, picker), hasStandingPasses: true };
  sampleFrom(randomMoves(game, opening(game).state, picker), true);
}

// Run by itself, a file has only 30 seconds.
t.setTimeout(600_000);

const VIEWERS: Viewer[] = [0, 1, null];

function* leaksOf(rules: Ruleset<Tcg>, moves: readonly Move[]): Generator<[part: string, where: string]> {
  const picker = new Picker(1);
  for (const move of moves) {
    for (const viewer of VIEWERS) {
      for (const part of leaks(rules, move, viewer, picker))
        yield [part, `game ${move.game.number}, viewer ${viewer}: ${windowsOf(move).join(', ')}`];
    }
  }
}

t.test('changing what a viewer cannot see changes nothing that they get', async (t) => {
  t.same(
    [...leaksOf(tcg, SAMPLE)].map((leak) => leak.join(' in ')),
    [],
  );
});

t.test('nor does changing the other decks, and the imported cards with them, before the deal', async (t) => {
  const picker = new Picker(1);
  t.same(
    GAMES.flatMap((game) => VIEWERS.flatMap((viewer) => openingLeaks(game, viewer, picker))),
    [],
  );
});

/** By the test's own account. It leaves out the moves in which that counts what was seen already, or only inferred. */
function showsOpponent(move: Move): boolean {
  const { before, action } = move;
  if (windowsOf(move).some((window) => window === 'open hand' || window.startsWith('pick from the opponent’s')))
    return false;
  if (action.type === 'build' && action.counters === 0) return false;
  return before.sides.some(({ hand, building, deck }, owner) => {
    const { seen } = disclosuresOf(move, 1 - owner)[owner];
    const hidden = [...hand, ...building.filter(({ shown }) => !shown)].map(({ id }) => id);
    return [...hidden, ...deck.keys()].some((place) => seen.has(place));
  });
}

function wronglyReversible(rules: Ruleset<Tcg>): string[] {
  return SAMPLE.filter(showsOpponent)
    .filter(({ game, before, seat, action }) => isReversible(rules, before, seat, action, game.pool))
    .map((move) => windowsOf(move).join(', '));
}

t.test('no move that shows a player one of the other’s hidden cards is reversible', async (t) => {
  t.same(wronglyReversible(tcg), []);
  t.not(wronglyReversible({ ...tcg, reveals: () => false }).length, 0, 'the test catches rules that say otherwise');
});

t.test('those moves reach every window in which something hidden is handled', async (t) => {
  t.comment(`${SAMPLE.length} moves from ${GAMES.length} games`);
  t.same(unreached(WINDOWS), []);
});

for (const [name, [window, shownIn, leak]] of Object.entries(PLANTED)) {
  if (sized(DEALT_WINDOWS.includes(window), false)) continue;
  t.test(`the test catches ${name}`, async (t) => {
    let caught = false;
    for (const [part] of leaksOf({ ...tcg, ...leak }, BY_WINDOW.get(window) ?? [])) {
      caught = part === shownIn;
      if (caught) break;
    }
    t.ok(caught);
  });
}
