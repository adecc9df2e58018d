import type { Bot } from '../../../src/engine/bot.js';
import { range, sum } from '../../../src/engine/lists.js';
import { revealed } from '../../../src/engine/secret.js';
import { arenasControlled } from '../../../src/tcg/board/arenas.js';
import { countersNeeded, priceOfAbility } from '../../../src/tcg/board/prices.js';
import { namesakeOf } from '../../../src/tcg/board/stacks.js';
import { statOf } from '../../../src/tcg/board/stats.js';
import { Table } from '../../../src/tcg/board/table.js';
import { isUnit } from '../../../src/tcg/model/card.js';
import { openDamage } from '../../../src/tcg/model/frames.js';
import { type FaceDown, type InPlay, opponentOf, SEATS, withId } from '../../../src/tcg/model/state.js';
import type { Tcg } from '../../../src/tcg/ruleset.js';
import { type Match, type Played, playOut } from '../../support/duel.js';

/** How a bot goes wrong in games against itself. */
export interface Habits {
  /** Games in which a player retreated so that the opponent controlled two arenas. */
  concessions: number;
  /** Blows that would kill a unit, unless it used its Evade. */
  evadable: number;
  /** Those for which its owner lacked the Force, having spent it that turn on something other than prevention. */
  unaffordable: number;
  /** Counters put on face-down cards in build steps. */
  counters: number;
  /** Those on unfinished units when the game ended. */
  stranded: number;
  /** How often a unit was started and left unfinished while another waited for counters. */
  spreads: number;
  /** How often a pilot or Equipment went back to where it had been, in the same turn or the next. */
  reversals: number;
}

function unfinishedUnits(table: Table, seat: number): FaceDown[] {
  return table.side(seat).building.filter((faceDown) => {
    const card = table.card(faceDown);
    return isUnit(card) && !namesakeOf(table, seat, card) && faceDown.counters < countersNeeded(table, seat, card);
  });
}

/** The price of the cheapest Evade without which the unit dies. */
function priceOfSurvival(table: Table, unit: InPlay, damage: number): number | undefined {
  const stats = table.stats(unit);
  const excess = damage - (statOf(stats, 'health') - unit.damage) + 1;
  const prices = stats.abilities.flatMap((ability, index) =>
    ability.kind === 'activated' && ability.shorthand?.keyword === 'evade' && Number(ability.shorthand.value) >= excess
      ? [priceOfAbility(table, unit, ability, index)]
      : [],
  );
  return excess > 0 && prices.length > 0 ? Math.min(...prices) : undefined;
}

function watcher(habits: Habits): (played: Played<Tcg>) => void {
  let hasConceded = false;
  let spent = [0, 0];
  const left = new Map<string, { host: string | null; turn: number }>();
  return ({ before, pool, seat, action, outcome }) => {
    const [table, after] = [new Table(before, pool), new Table(outcome.state, pool)];
    for (const event of outcome.events.map(revealed)) {
      if (event.type === 'turn-started') spent = [0, 0];
      if ((event.type === 'card-played' || event.type === 'ability-activated') && !openDamage(before))
        spent[event.seat] += event.forcePaid;
      if (event.type !== 'damage-threatened') continue;
      const unit = withId(table.units(), event.unit.id);
      const price = unit && priceOfSurvival(table, unit, event.amount);
      if (!unit || price === undefined) continue;
      const { force } = table.side(unit.seat);
      habits.evadable++;
      if (force < price && force + spent[unit.seat] >= price) habits.unaffordable++;
    }
    if (action.type === 'retreat' && !hasConceded) {
      const inPlay = table.side(seat).inPlay.filter(({ id }) => id !== action.id);
      const sides = before.sides.with(seat, { ...table.side(seat), inPlay }) as typeof before.sides;
      hasConceded = arenasControlled(new Table({ ...before, sides }, pool), opponentOf(seat)).length >= 2;
      if (hasConceded) habits.concessions++;
    }
    if (action.type === 'build') {
      habits.counters += action.counters;
      const [had, has] = [unfinishedUnits(table, seat).length, unfinishedUnits(after, seat).length];
      if (had > 0 && has > had && after.side(seat).buildPoints === 0) habits.spreads++;
    }
    const moved =
      ['board', 'attach', 'move'].includes(action.type) && 'id' in action && withId(table.inPlay(), action.id);
    const host = moved ? after.find(moved.key)?.host : undefined;
    if (moved && host !== undefined && host !== moved.host) {
      const last = left.get(moved.key);
      if (last?.host === host && before.turn <= last.turn + 1) habits.reversals++;
      left.set(moved.key, { host: moved.host, turn: before.turn });
    }
    if (outcome.state.result) {
      habits.stranded += sum(SEATS.flatMap((each) => unfinishedUnits(after, each)).map(({ counters }) => counters));
    }
  };
}

export function selfPlay(bot: Bot<Tcg>, match: (game: number) => Match<Tcg>, games: number): Habits {
  const habits = { concessions: 0, evadable: 0, unaffordable: 0, counters: 0, stranded: 0, spreads: 0, reversals: 0 };
  // With the same bot in both seats, each pair of decks needs only one game.
  for (const game of range(games)) playOut(match(2 * game), [bot, bot], game, watcher(habits));
  return habits;
}
