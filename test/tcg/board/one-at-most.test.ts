import t from 'tap';
import { cardsOf, location } from '../../../src/tcg/cards/define.js';
import {
  always,
  choose,
  discarded,
  enemy,
  friendly,
  gainForce,
  play,
  replace,
  takeControl,
} from '../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../home-made.js';
import { names, scene } from '../scene.js';

const cards = [
  homeMade(
    'Turncoat',
    'battle',
    [null, null, null, null],
    play('any', {}, choose(enemy()), takeControl('chosen', 'turn')),
  ),
  homeMade('Medic', 'ground', [1, 10, 1, 1], always(replace(discarded(friendly()), gainForce(1)))),
  ...cardsOf('test', 'neutral', 'location', [
    location(1, 'Fortress', ['space'], '', 0, always(replace(discarded('self'), gainForce(1)))),
  ]),
];

t.test('nothing saves a second unit of a unique name that has changed sides', async (t) => {
  const table = scene({
    at: 'dark-retreat',
    cards,
    dark: { hand: ['Turncoat'], units: ['Medic', { name: 'Watto (A)', zone: 'build' }] },
    light: { units: ['Watto (A)'] },
  });
  table.passTo('open-chance').do('play-card Turncoat');
  t.same([names(table.dark.units), names(table.light.discard)], [['Medic', 'Watto (A)'], ['Watto (A)']]);
});

t.test('nothing saves a Location from a new one', async (t) => {
  const table = scene({
    at: 'dark-build',
    cards,
    dark: { building: [['Utapau System', 0]] },
    light: { locations: ['Fortress'], units: ['Medic'] },
  });
  table.do('play-card Utapau System to space');
  t.same([names(table.view().locations), names(table.light.discard)], [['Utapau System'], ['Fortress']]);
});
