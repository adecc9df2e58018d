import t from 'tap';
import { sampled } from '../support/size.js';
import { recordings } from './recordings.js';
import { type Plan, type SeededGames, type Stop, stepsOf, type Trace, traceOf } from './seeded-play.js';

/** Where a run first strays from its record, if it does. Views are judged only where the play is the same. */
function strayings(recorded: SeededGames, plan: Plan, expected: Trace, from?: Stop): string[] {
  try {
    const trace = traceOf(stepsOf(recorded, plan, from), recorded.fields);
    for (const part of ['play', 'views']) {
      const version = Object.keys(expected[part]).find((each) => trace[part][each] !== expected[part][each]);
      if (version) return [`game ${plan.seed} (${plan.level}): other ${part} by version ${version}`];
    }
    return [];
  } catch (error) {
    return [`game ${plan.seed} (${plan.level}): ${error.stack.split('\n', 2).join('')}`];
  }
}

for (const [release, recorded] of recordings<SeededGames>('seeded-games')) {
  const games = sampled(recorded.games, Math.ceil(recorded.games.length / 20));
  t.test(`${games.length} seeded games of release ${release} play and look the same`, async (t) => {
    const strayed = games.flatMap(({ plan, trace }) => strayings(recorded, plan, trace));
    t.strictSame(strayed.slice(0, 20), [], `${strayed.length} stray`);
  });

  t.test(`the stored states of release ${release} play on as they did`, async (t) => {
    for (const stop of sampled(recorded.stops, Math.ceil(recorded.stops.length / 10)))
      t.strictSame(strayings(recorded, stop.plan, stop.trace, stop), [], `${stop.place}, at version ${stop.version}`);
  });
}
