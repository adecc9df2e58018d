import t, { type Test } from 'tap';
import { type Purpose, SeededRandom, UNRIGGED } from '../../src/engine/random.js';
import { ok } from '../support/client.js';
import { picker, seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';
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

t.test('the seed predicts whole games', async (t) => {
  const { api } = await startServer(t);
  const { cards } = ok(await api.get('/v1/cards?limit=1000'));
  const units = new Set(
    cards.filter(({ type }) => ['space', 'ground', 'character'].includes(type)).map(({ id }) => id),
  );
  t.jobs = 6;

  /** The export of a finished game of bots, and its Moves' events, each with the manual's chance for its Move. */
  async function played(t: Test, ruleset: string, options: object, rig: { seed: string } & manual.Rig) {
    const table = await Table.create(api, { ruleset, seats: [{ bot: 'strong' }, { bot: 'strong' }], options, rig });
    const { commitment } = table.game.fairness;
    await table.until(({ status }) => status === 'finished');
    const exported = ok(await api.get(`${table.path}/export`));
    t.equal(commitment, manual.commitment(exported.fairness.seed), 'the commitment');
    const moveAt = manual.game(exported.fairness.seed, exported.rig);
    const events = exported.moves.flatMap(({ version, events }) => {
      const draws = moveAt(version);
      return events.map((event) => ({ ...event, version, draws }));
    });
    return { setup: exported.setup, events, all: (type: string) => events.filter((event) => event.type === type) };
  }

  for (const rig of [{ seed: seedOf('tiles') }, { seed: seedOf('coins'), coins: ['resistance'] as const }]) {
    t.test('Battle Matching', async (t) => {
      const pairs = 24;
      const { all } = await played(t, 'battle-matching', { pairs }, rig);
      const layout = all('tiles-laid')[0].draws.shuffle(upTo(pairs).flatMap((pair) => [pair, pair]));
      const [flips, battles] = [all('tile-flipped'), all('battle-resolved')];
      t.equal(new Set(flips.map(({ position }) => position)).size, 2 * pairs, 'every tile was seen');
      t.strictSame(
        flips.map(({ face }) => face.pair),
        flips.map(({ position }) => layout[position]),
        'the tiles',
      );
      t.ok(battles.length > 1, 'there were battles');
      t.strictSame(
        battles.map(({ challenger, defender }) => [challenger.coin, defender.coin]),
        battles.map(({ draws }) => [draws.coin(), draws.coin()]),
        'the coins',
      );
    });
  }

  for (const [level, rig] of [
    ['complete', { seed: seedOf('cards') }],
    ['complete', { seed: seedOf('dice'), rolls: [6, 1, 6, 2, 5] }],
    ['intermediate', { seed: seedOf('units') }],
    ['beginner', { seed: seedOf('line-up') }],
  ] as const) {
    t.test(`the card game, ${level}`, async (t) => {
      const { setup, events, all } = await played(t, 'tcg', { level }, rig);

      if (level === 'beginner') t.strictSame(all('deck-shuffled'), [], 'no shuffle');
      else {
        const hands = all('cards-drawn').slice(0, 2);
        const decks = setup.sides.map(({ deck }) => deck.filter((card) => level === 'complete' || units.has(card)));
        t.strictSame(
          hands.map(({ cards }) => cards.map(({ card }) => card)),
          decks.map((deck) => hands[0].draws.shuffle(deck).slice(0, 7)),
          'the opening hands',
        );
      }

      const ids = events.flatMap((event) => newIds(event, level).map((shown) => [shown, event.draws.id()]));
      const shownIds = ids.filter(([shown]) => shown !== null);
      t.strictSame(
        shownIds.map(([shown]) => shown),
        shownIds.map(([, predicted]) => predicted),
        `${shownIds.length} ids`,
      );

      if (level === 'complete') t.ok(all('card-built').length > 0, 'cards were built');
      t.ok(all('attack-rolled').length > 0, 'there were attacks');
      t.equal(all('build-rolled').length > 0, level === 'complete', 'and build rolls, at the level that has them');
      t.strictSame(
        events.flatMap(newDice),
        events.flatMap((event) => newDice(event).map(event.draws.die)),
        `${events.flatMap(newDice).length} dice`,
      );
    });
  }
});

/** The ids that an event gave out, with null for each that it does not show. */
function newIds(event: any, level: string): (string | null)[] {
  if (event.type === 'cards-drawn') return event.cards.map(({ id }) => id);
  if (event.type === 'cards-taken') return event.cards.map(() => null);
  if (event.type === 'card-built' && event.started) return [event.id];
  if (event.type === 'unit-placed' && level === 'beginner') return [event.unit.id];
  return [];
}

function newDice(event: any): number[] {
  if (event.type === 'build-rolled') return [event.roll];
  if (event.type === 'attack-rerolled') return event.rerolled.map((position) => event.dice[position]);
  return event.dice ?? [];
}
