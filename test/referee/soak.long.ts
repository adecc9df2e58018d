import t from 'tap';
import { KINDS, openSoak } from './soak.js';

const GAMES = 16;

const soak = await openSoak();
t.teardown(() => soak.close());

for (const [name, kind] of Object.entries(KINDS)) {
  t.test(`${GAMES} random games of ${name} finish, keep their pieces and reload at every version`, async (t) => {
    t.ok((await soak.play(kind, GAMES)) > GAMES);
  });
}

t.test('the soak notices a piece that moves where it is not counted', async (t) => {
  const careless = { ...KINDS['battle-matching'], census: ({ layout }) => layout };
  await t.rejects(soak.play(careless, 1), { cause: { message: 'Pieces have come or gone.' } });
});
