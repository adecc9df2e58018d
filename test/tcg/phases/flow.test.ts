import t from 'tap';
import { homeMade, keyword } from '../home-made.js';
import { copies, type Scene, scene } from '../scene.js';

/** Nobody can attack until the 25th turn, when there is Force enough for Bombard. */
function siege(unitsASide: number): Scene {
  return scene({
    at: 'ready',
    turn: 0,
    level: 'intermediate',
    cards: [homeMade('Siege Ship', 'space', [0, 40, 1, 1], keyword('bombard', 1, 99))],
    dark: { units: copies(unitsASide, 'Siege Ship') },
    light: { units: copies(unitsASide, 'Rickshaw') },
  });
}

t.test('at an ordinary table, one Move runs on to the next real decision', async (t) => {
  const table = siege(2);
  t.same([table.state.turn, table.choices()[0]], [25, 'activate Siege Ship 0']);
});

t.test('at a crowded one it stops early, and a pass takes it on', async (t) => {
  const table = siege(200);
  const tapped = () => table.events('unit-tapped').length;
  const atFirst = tapped();
  t.ok(atFirst < 20, `${atFirst} units tapped`);
  table.do('pass');
  t.ok(tapped() > atFirst);
});
