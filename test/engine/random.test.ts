import t from 'tap';
import { type Purpose, SeededRandom, UNRIGGED } from '../../src/engine/random.js';
import { picker, seedOf } from '../support/random.js';
import * as manual from './random-from-the-manual.js';

type Draws = Pick<ReturnType<ReturnType<typeof manual.game>>, 'die' | 'coin' | 'shuffle' | 'id' | 'bot'>;

const PURPOSES: Purpose[] = ['rolls', 'coins', 'shuffle', 'id', 'bot'];
const FACES = ['first-order', 'resistance'] as const;

const upTo = (length: number) => [...Array(length).keys()];

/** The engine's chance under the manual's names. */
function drawsOf(random: SeededRandom): Draws {
  return {
    die: () => random.roll(),
    coin: () => random.coin(FACES),
    shuffle: (items) => random.shuffled(items),
    id: () => random.id(),
    bot: (n) => random.below(n, 'bot'),
  };
}

/** Draws of every kind, in an order that the label fixes. */
function interleaved(draws: Draws, label: string, count: number): unknown[] {
  const pick = picker(label);
  const kinds = [draws.die, draws.coin, draws.id, () => draws.shuffle(upTo(pick(12))), () => draws.bot(1 + pick(500))];
  return upTo(count).map(() => kinds[pick(kinds.length)]?.());
}

t.test('the worked example', async (t) => {
  const seed = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';
  t.equal(manual.commitment(seed), '630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd');
  for (const draws of [manual.game(seed)(7), drawsOf(new SeededRandom(seed, 7))]) {
    t.strictSame(upTo(6).map(draws.die), [3, 3, 3, 5, 6, 4]);
    t.equal(draws.coin(), 'first-order');
    t.strictSame(draws.shuffle(upTo(6)), [0, 2, 3, 5, 4, 1]);
    t.equal(draws.id(), '7ec91fc9ded8');
  }
});

t.test('many seeds and versions, with the purposes interleaved', async (t) => {
  const seeds = ['00'.repeat(32), 'ff'.repeat(32), ...upTo(40).map(seedOf)];
  for (const version of [0, 1, 9, 10, 255, 256, 2 ** 31 - 1]) {
    const play = (open: (seed: string) => Draws) => seeds.map((seed) => interleaved(open(seed), seed + version, 30));
    t.strictSame(
      play((seed) => drawsOf(new SeededRandom(seed, version))),
      play((seed) => manual.game(seed)(version)),
      `version ${version}`,
    );
  }
});

t.test('large bounds throw the same blocks away', async (t) => {
  const count = 100;
  for (const bound of [2 ** 31, 2 ** 31 + 1, 3 * 2 ** 30, 1_500_000_000, 2 ** 32]) {
    const random = new SeededRandom(seedOf(bound), 3);
    const move = manual.game(seedOf(bound))(3);
    t.strictSame(
      upTo(count).map(() => PURPOSES.map((purpose) => random.below(bound, purpose))),
      upTo(count).map(() => PURPOSES.map((purpose) => move.below(purpose, bound))),
      `below ${bound}`,
    );
    t.equal(Math.min(...Object.values(move.taken)) > count, 2 ** 32 % bound !== 0, 'unless the bound divides 2³²');
  }
});

t.test('a word at the limit is thrown away, and one just under it is kept', async (t) => {
  // Above 2³¹ a bound is its own limit, so it can be set to the word.
  const [seed, word] = upTo(20)
    .map((label) => [seedOf(label), manual.block(seedOf(label), 'bot', 0, 0).readUInt32BE()] as const)
    .find(([, word]) => word > 2 ** 31) as [string, number];
  for (const bound of [word, word + 1]) {
    const move = manual.game(seed)(0);
    t.equal(new SeededRandom(seed, 0).below(bound, 'bot'), move.bot(bound));
    t.equal(move.taken.bot > 1, bound === word);
  }
});

t.test('rigged lists run across Moves, and then the seed takes over', async (t) => {
  for (const label of upTo(12)) {
    const [seed, pick] = [seedOf(label), picker(label)];
    const rig = {
      shuffle: label % 2 === 0,
      rolls: upTo(label).map(() => 1 + pick(6)),
      coins: upTo(11 - label).map(() => FACES[pick(2)] as manual.Coin),
    };
    const moveAt = manual.game(seed, rig);
    let left = { ...UNRIGGED, ...rig };
    const drawn = upTo(10).map((version) => {
      const random = new SeededRandom(seed, version, left);
      const draws = interleaved(drawsOf(random), seed + version, 15);
      left = random.rig as typeof left;
      return draws;
    });
    t.strictSame(
      drawn,
      upTo(10).map((version) => interleaved(moveAt(version), seed + version, 15)),
    );
    t.strictSame(left, { shuffle: rig.shuffle, rolls: [], coins: [] }, 'both lists ran out');
  }
});
