import t from 'tap';
import {
  activated,
  discardCards,
  discarded,
  draw,
  enemy,
  gainForce,
  gains,
  lucky,
  modify,
  thisTurn,
  unlessPaid,
  when,
  wound,
} from '../../../src/tcg/vocabulary/index.js';
import { type Scene, scene } from '../scene.js';
import { afterTrick, unitCard } from '../stage.js';

t.test('`force` is the printed cost, and `forceNow` what is really taken', async (t) => {
  const cards = [
    unitCard('Monk', 'ground', activated('open', { force: 1 }, draw(1)), activated('open', {}, draw(1)), lucky(1)),
  ];
  const start = (zone: 'character' | 'build') =>
    scene({
      at: 'battle-start',
      cards,
      dark: { units: [{ name: 'Nexu', zone }] },
      light: { force: 5, units: ['Monk'] },
    });
  const prices = (table: Scene) => table.unit('Monk').abilities.map(({ force, forceNow }) => `${force} ${forceNow}`);
  t.same(prices(start('character')), ['1 2', '0 1', '0 0', '0 0']);
  t.same(prices(start('build')), ['1 1', '0 0', '0 0', '0 0']);
  t.equal(start('character').do('activate Monk 0').light.force, 3);
});

t.test('a prompt put to the opponent, and the play’s text, are worded for whoever reads them', async (t) => {
  const table = scene({
    at: 'light-build',
    dark: { force: 3, units: ['Nexu', 'Watto (A)'] },
    light: { force: 1, units: ['Bail Organa (A)'] },
  });
  table.do('activate Bail Organa (A) 0');
  const forDark =
    'Pick a friendly unit in the Character arena. You may pay 3 Force; if it goes unpaid, tap the chosen unit.';
  const forLight =
    'Your opponent picks an enemy unit in the Character arena. Your opponent may pay 3 Force; if it goes unpaid, tap the chosen unit.';
  t.same([table.asking, table.prompt?.text], ['dark choose-units', `Bail Organa (A): ${forDark}`]);
  t.same(
    [0, 1, null].map((viewer) => table.view(viewer).play?.text),
    [forDark, forLight, forLight],
  );
  t.same(
    table.choose('Nexu').prompt?.options.map(({ label }) => label),
    ['Pay 3 Force', 'Tap the chosen unit.'],
  );
});

t.test('so are the labels of options', async (t) => {
  const modes = afterTrick([{ kind: 'choose-mode', by: 'opponent', modes: [[draw(1)], [wound(enemy(), 1)]] }], {});
  t.same(
    modes.prompt?.options.map(({ label }) => label),
    ['Your opponent draws 1 card.', 'Place 1 damage counter on every friendly unit.'],
  );
  const costs = afterTrick([unlessPaid({ also: [discardCards('opponent', 1)] }, gainForce(2))], {});
  t.same(
    costs.prompt?.options.map(({ label }) => label),
    ['Discard a card from your hand', 'Your opponent gains 2 Force.'],
  );
});

t.test('so are lasting effects, but an ability in quotes speaks to whoever has it', async (t) => {
  const table = afterTrick([thisTurn(modify(enemy(), gains(when(discarded('self'), draw(1)))))], {});
  const rest = 'unit has “Once this unit is discarded from its arena, you draw 1 card”.';
  t.same(
    [0, 1].map((viewer) => table.view(viewer).effects[0]?.text),
    [`Every enemy ${rest}`, `Every friendly ${rest}`],
  );
});
