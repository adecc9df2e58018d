import t from 'tap';
import { UNRIGGED } from '../../src/engine/random.js';
import { matching } from '../../src/matching/ruleset.js';
import * as rulings from '../../src/referee/rulings/index.js';
import { seedOf } from '../support/random.js';

const charter = { seed: seedOf('limit') };
const seated = (name) => ({ ...rulings.OPEN_SEAT, name, status: 'playing' as const });
const setup = () => matching.arrange({ pairs: 4 }, [{}, {}]);
const created = (seats) =>
  rulings.create(matching, charter.seed, { ...UNRIGGED, shuffle: false }, seats, setup).position;

t.test('the 20,000th move ends a game on its standing', async (t) => {
  let position = created([seated('Rey'), seated('Finn')]);
  const flip = (version, tile) => {
    position = (
      rulings.act({ ruleset: matching, position, version, charter }, 0, { type: 'flip', position: tile }) as any
    ).position;
  };
  flip(19_997, 0);
  flip(19_998, 1);
  t.equal(position.status, 'active');
  flip(19_999, 2);
  t.hasStrict(position, { status: 'finished', result: { winners: [0], reason: 'move-limit' } });
});

t.test('guests who come and go cannot pass the limit either', async (t) => {
  const waiting = created([seated('Rey'), rulings.OPEN_SEAT, rulings.OPEN_SEAT]);
  const game = { ruleset: matching, position: waiting, version: 0, charter };
  const { position } = rulings.join(game, 1, { name: 'Finn', tokenHash: null }, setup);
  const left = rulings.act({ ruleset: matching, position, version: 19_999, charter }, 1, { type: 'resign' });
  t.hasStrict(left, { position: { status: 'finished', result: { winners: [], reason: 'move-limit' } } });
});
