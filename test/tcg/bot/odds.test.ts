import t from 'tap';
import { sum } from '../../../src/engine/lists.js';
import { countHits } from '../../../src/tcg/board/dice.js';
import { Table } from '../../../src/tcg/board/table.js';
import { forecast } from '../../../src/tcg/bot/forecast.js';
import { likeliestRolls, spreadOf } from '../../../src/tcg/bot/odds.js';
import { scene } from '../scene.js';

t.test('its odds are those of the dice', async (t) => {
  t.same(spreadOf(2, 4).odds, [0.25, 0.5, 0.25]);
  t.equal(spreadOf(3, 5).mean.toFixed(6), '1.000000');
  t.equal(spreadOf(2, 4, 3).mean.toFixed(6), (1 + (3 * 11) / 36).toFixed(6));
  t.same(spreadOf(-1, 4).odds, [1]);
});

t.test('the dice of each roll do the damage that it stands for', async (t) => {
  for (const least of [2, 4, 5, 6, 7]) {
    const { rolls } = spreadOf(4, least, 2);
    const damages = rolls.map(({ dice }) => countHits(dice, least) + (dice.includes(6) ? 2 : 0));
    t.same(
      damages,
      rolls.map(({ damage }) => damage),
      `hitting on ${least}`,
    );
  }
});

t.test('rare rolls are folded into their neighbours, and no chance is lost', async (t) => {
  const rolls = likeliestRolls(spreadOf(6, 4).rolls, 3);
  t.same(
    rolls.map(({ damage }) => damage),
    [2, 3, 4],
  );
  t.equal(sum(rolls.map(({ chance }) => chance)), 1);
});

t.test('a change to each die counts as Accuracy does', async (t) => {
  const against = (name: string) => {
    const { state, pool } = scene({ at: 'dark-retreat', dark: { units: ['Reek'] }, light: { units: [name] } });
    const [defender, attacker] = forecast(new Table(state, pool)).fates.toSorted((a, b) => a.unit.seat - b.unit.seat);
    return { survival: defender.alive, threat: attacker.profile.threat };
  };
  // Both have 7 power, and the Marines' dice count 1 lower.
  const [plain, lowered] = [against('Rebel Honor Company'), against('Rebel Marine Squad')];
  t.ok(lowered.survival > plain.survival + 0.1, `it survives ${lowered.survival} and ${plain.survival} of the time`);
  t.ok(lowered.threat < plain.threat);
});
