import { names, scene } from '../scene.js';
import type { CardTest } from './each-card.js';

/* Scenes that several units share. The card under test is always Dark's, whatever its printed side. */

/** With the card among these units, each has the speed, power and health given. */
export function standing(friends: Record<string, string>, enemies: Record<string, string> = {}): CardTest {
  return (t, name) => {
    const units = [...new Set([name, ...Object.keys(friends)])];
    const table = scene({ at: 'dark-retreat', dark: { units }, light: { units: Object.keys(enemies) } });
    const expected = { ...friends, ...enemies };
    t.same(Object.fromEntries(Object.keys(expected).map((unit) => [unit, table.stats(unit)])), expected);
  };
}

export function all(...tests: CardTest[]): CardTest {
  return (t, name) => {
    for (const test of tests) test(t, name);
  };
}

/** It taps in the build step to draw, and then to discard. */
export function drawing(drawn: number, discarded: number): CardTest {
  return (t, name) => {
    const hand = ['Rickshaw', 'Swoop Bike'];
    const table = scene({
      at: 'dark-build',
      dark: { autoPass: false, units: [name], hand, deck: Array(5).fill('Nexu') },
    });
    table.do(`activate ${name} 0`);
    if (discarded > 0) table.choose(...hand.slice(0, discarded));
    t.same(names(table.dark.discard), hand.slice(0, discarded));
    t.same([table.dark.deckCount, table.unit(name).tapped], [4 - drawn, true]);
  };
}
