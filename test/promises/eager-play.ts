import { picker } from '../support/random.js';
import type { Table } from '../support/table.js';

const IDLE = new Set(['pass', 'retreat', 'hold', 'partial-build']);

/** Picks actions at random, but seldom idle ones, with which a card game would end before much had happened. */
export function eagerPicker(label: string | number): (legal: any[]) => object {
  const pick = picker(label);
  return (legal) => {
    const busy = legal.filter(({ type }) => !IDLE.has(type));
    const passes = legal.filter(({ type }) => type === 'pass');
    const kept = [busy, passes, legal].find((actions) => actions.length > 0 && pick(8) > 0) ?? legal;
    return kept[pick(kept.length)];
  };
}

/** Plays the seats of the host and of a guest, if there is one, until the game ends or for so many moves. */
export async function playEagerly(table: Table, label: string, guestToken?: string, moves = 10_000): Promise<void> {
  const pick = eagerPicker(label);
  let token = table.hostToken;
  table.game = await table.view(token);
  for (let made = 0; made < moves && table.game.status === 'active'; made++) {
    if (table.game.legalActions.length === 0) {
      if (guestToken) token = token === guestToken ? table.hostToken : guestToken;
      await table.until(({ status, legalActions }) => status === 'finished' || legalActions.length > 0, token);
    }
    if (table.game.status === 'active') await table.act(pick(table.game.legalActions), { token });
  }
}
