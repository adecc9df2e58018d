import { itemWithId } from '../engine/lists.js';
import type { Typed } from '../engine/secret.js';
import { type BotTurn, think } from '../referee/scheduler/thinking.js';
import { RULESETS } from '../rulesets.js';

export interface BotTask {
  ruleset: string;
  turn: BotTurn;
  setup: unknown;
}

export default function takeTurn({ ruleset: id, turn, setup }: BotTask): Typed {
  const ruleset = itemWithId(RULESETS, id);
  return think(ruleset, turn, ruleset.poolOf?.(setup) ?? null);
}
