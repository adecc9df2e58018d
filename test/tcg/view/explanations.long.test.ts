import t from 'tap';
import { range } from '../../../src/engine/lists.js';
import type { Ruleset } from '../../../src/engine/ruleset.js';
import { type Tcg, tcg } from '../../../src/tcg/ruleset.js';
import { sized } from '../../support/size.js';
import { dealtGame } from '../dealing.js';
import { explanationFaults, NAMES } from '../explaining.js';
import { type Move, opening, Picker, randomMoves } from '../random-play.js';

t.setTimeout(600_000);

/** Passes that leave no choice have nothing to tell apart. */
const MOVES = range(sized(3, 60)).flatMap((index) => {
  const picker = new Picker(index + 1);
  const game = dealtGame(index + 1, picker);
  return [...randomMoves(game, opening(game).state, picker)].filter(({ legal }) => legal.length > 1);
});

const explained = ({ game, before, legal }: Move) => tcg.explain(before, legal, NAMES, game.pool);

t.test('no two labels are alike, and each price is what the action takes', async (t) => {
  t.comment(`${MOVES.flatMap(({ legal }) => legal).length} actions in ${MOVES.length} decisions`);
  t.strictSame(
    MOVES.flatMap((move) => explanationFaults(tcg, move)),
    [],
  );
});

t.test('those games put a price on each kind of action that has one', async (t) => {
  const priced = MOVES.flatMap((move) =>
    explained(move).flatMap(({ force, buildPoints }, index) => (force + buildPoints > 0 ? move.legal[index].type : [])),
  );
  const kinds = ['build', 'play-card', 'activate', ...sized([], ['deploy', 'restack', 'attach', 'choose'])];
  t.strictSame(
    kinds.filter((kind) => !priced.some((type) => type === kind)),
    [],
  );
});

const withoutCopy = <Some extends { label: string }>(each: Some): Some => ({
  ...each,
  label: each.label.replace(/ #\d+| \(\d+ of \d+\)/g, ''),
});

const PLANTED: Record<string, Partial<Ruleset<Tcg>>> = {
  label: { explain: (...asked) => tcg.explain(...asked).map(withoutCopy) },
  option: {
    prompt(...asked) {
      const prompt = tcg.prompt(...asked);
      return prompt && { ...prompt, options: prompt.options.map(withoutCopy) };
    },
  },
  price: { explain: (...asked) => tcg.explain(...asked).map((each) => ({ ...each, force: Math.min(1, each.force) })) },
  count: { explain: (...asked) => tcg.explain(...asked).slice(1) },
};

for (const [kind, fault] of Object.entries(PLANTED)) {
  t.test(`the check catches a wrong ${kind}`, async (t) => {
    t.ok(MOVES.some((move) => explanationFaults({ ...tcg, ...fault }, move).some((each) => each.startsWith(kind))));
  });
}
