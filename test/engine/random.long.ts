import t, { type Test } from 'tap';
import { ok } from '../support/client.js';
import { seedOf } from '../support/random.js';
import { startServer } from '../support/server.js';
import { Table } from '../support/table.js';
import * as manual from './random-from-the-manual.js';

const upTo = (length: number) => [...Array(length).keys()];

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
