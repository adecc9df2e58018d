import type { Bot, BotView, RandomInt } from '../engine/bot.js';
import { best, itemAt, sum } from '../engine/lists.js';
import type { MatchingAction } from './actions.js';
import { battleTotal } from './battle.js';
import type { Face } from './events.js';
import { FACTIONS } from './pairs.js';
import type { Matching } from './ruleset.js';

/** The pair at each position that has ever been turned over. */
type Memory = Readonly<Record<number, number>>;

/** The face-down positions, by what the bot knows of them. */
interface Knowledge {
  unseen: number[];
  seen: Map<number, number[]>;
}

/** A pair won in battle is also a pair that the opponent loses. */
const BATTLE_WORTH = 2;

/** Remembers every tile, and battles when the odds are worth more than another flip. */
export const strongBot: Bot<Matching, Memory> = {
  remember(memory = {}, events) {
    const flips = events.flatMap((event) => (event.type === 'tile-flipped' ? [[event.position, event.face.pair]] : []));
    return { ...memory, ...Object.fromEntries(flips) };
  },

  choose(sight, randomInt, memory = {}) {
    if (sight.state.battle) return defence(sight, sight.state.battle.face);
    const knowledge = knowledgeOf(sight, memory);
    const sure = sureFlip(sight, knowledge);
    if (sure !== undefined) return { type: 'flip', position: sure };
    return worthwhileBattle(sight, knowledge) ?? explore(knowledge, randomInt);
  },
};

/** The chance of winning less the chance of losing, over the four ways that two coins can fall. */
function edge(ours: Face, theirs: Face): number {
  const falls = FACTIONS.flatMap((ourCoin) =>
    FACTIONS.map((theirCoin) => Math.sign(battleTotal(ours, ourCoin) - battleTotal(theirs, theirCoin))),
  );
  return sum(falls) / falls.length;
}

function pairsAgainst({ state }: BotView<Matching>, seat: number, enemy: Face): Face[] {
  return itemAt(state.piles, seat).pairs.filter((pair) => !pair.spent && pair.faction !== enemy.faction);
}

function defence(sight: BotView<Matching>, challenger: Face): MatchingAction {
  // At equal odds the weaker pair fights: once spent it is safe, and the stronger stays on guard.
  const bestFirst = pairsAgainst(sight, sight.you, challenger).sort(
    (a, b) => edge(b, challenger) - edge(a, challenger) || a.value - b.value,
  );
  return { type: 'defend', pair: itemAt(bestFirst, 0).pair };
}

function knowledgeOf({ state }: BotView<Matching>, memory: Memory): Knowledge {
  const knowledge: Knowledge = { unseen: [], seen: new Map() };
  for (const [position, tile] of state.tiles.entries()) {
    if (tile.status !== 'face-down') continue;
    const pair = memory[position];
    if (pair === undefined) knowledge.unseen.push(position);
    else knowledge.seen.set(pair, [...(knowledge.seen.get(pair) ?? []), position]);
  }
  return knowledge;
}

function sureFlip({ state }: BotView<Matching>, { seen }: Knowledge): number | undefined {
  const first = state.tiles.find((tile) => tile.status === 'face-up');
  if (first) return seen.get(first.face.pair)?.[0];
  return [...seen.values()].find((positions) => positions.length === 2)?.[0];
}

function worthwhileBattle(sight: BotView<Matching>, { seen, unseen }: Knowledge): MatchingAction | undefined {
  const ours = itemAt(sight.state.piles, sight.you).pairs.at(-1);
  if (!ours) return undefined;
  const worth = ({ opponent }: { opponent: number }): number =>
    BATTLE_WORTH * Math.min(...pairsAgainst(sight, opponent, ours).map((theirs) => edge(ours, theirs)));
  const battle = best(
    sight.legalActions.filter((action) => action.type === 'battle'),
    worth,
  );
  const chanceOfMatch = Math.min(1, (seen.size + 1) / unseen.length);
  return battle && worth(battle) > chanceOfMatch ? battle : undefined;
}

function explore({ unseen }: Knowledge, randomInt: RandomInt): MatchingAction {
  return { type: 'flip', position: itemAt(unseen, randomInt(unseen.length)) };
}
