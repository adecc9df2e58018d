import t from 'tap';
import { copyOf } from '../../../src/engine/json.js';
import { range } from '../../../src/engine/lists.js';
import { revealed } from '../../../src/engine/secret.js';
import { Draft, Table } from '../../../src/tcg/board/table.js';
import type { TcgState } from '../../../src/tcg/model/state.js';
import { MidMove } from '../../../src/tcg/view/mid-move.js';
import { tableRows } from '../../../src/tcg/view/report-table.js';
import { sized } from '../../support/size.js';
import { dealtGame } from '../dealing.js';
import { opening, Picker, randomMoves } from '../random-play.js';

/** The state as the rules had it when they told each end of a turn. */
const turnEnds = new WeakMap<object, TcgState>();
const { tell } = Draft.prototype;

const rowsOf = (table: Table): string[] => tableRows(table, ({ id }) => id);

function placesOf({ sides }: TcgState): unknown {
  return sides.map(({ force, building, inPlay }, seat) => ({
    force,
    building: building.map(({ id, card, counters }) => [id, card, counters]),
    inPlay: inPlay.map(({ id, card, presence, zone, damage, under, host }) => {
      const on = sides[seat].inPlay.find(({ key }) => key === host)?.id;
      return [id, card, presence, zone, damage, on, under.map((copy) => copy.id)];
    }),
  }));
}

t.test('following a Move’s events gives the table that the rules had', async (t) => {
  t.teardown(() => Object.assign(Draft.prototype, { tell }));
  Draft.prototype.tell = function (event) {
    tell.call(this, event);
    if (revealed(event).type === 'turn-ended') turnEnds.set(event, copyOf(this.state));
  };
  const faults = [];
  let turns = 0;
  for (const number of range(sized(4, 60))) {
    const picker = new Picker(number + 1);
    const game = dealtGame(number + 1, picker);
    const first = opening(game);
    for (const { before, outcome } of [{ before: null, outcome: first }, ...randomMoves(game, first.state, picker)]) {
      const table = new MidMove(before, outcome.state, game.pool);
      const compare = (found: unknown, wanted: unknown): void => {
        if (JSON.stringify(found) !== JSON.stringify(wanted))
          faults.push({ game: game.number, found, wanted, events: outcome.events.map((each) => revealed(each).type) });
      };
      for (const event of outcome.events) {
        table.follow(revealed(event));
        const state = turnEnds.get(event);
        if (state) compare(rowsOf(table), rowsOf(new Table(state, game.pool)));
        if (state) turns++;
      }
      compare(placesOf(table.state), placesOf(outcome.state));
    }
  }
  t.strictSame(faults.slice(0, 3), []);
  t.ok(turns > sized(4, 120));
});
