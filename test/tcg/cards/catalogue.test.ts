import t from 'tap';
import { range } from '../../../src/engine/lists.js';
import { builtInCard, CARDS_BY_NAME, CATALOGUE } from '../../../src/tcg/cards/catalogue.js';
import { identityOf, isUnit, uniquenessOf } from '../../../src/tcg/model/card.js';
import { cardText } from '../../../src/tcg/wording/abilities.js';

t.test('the first set is whole, and fully enforced', async (t) => {
  t.same(
    CATALOGUE.map(({ id }) => id),
    range(180).map((index) => `aotc-${index + 1}`),
  );
  t.equal(new Set(CATALOGUE.map(({ name }) => name)).size, 180);
  t.same(
    CATALOGUE.flatMap(({ unenforced }) => unenforced),
    [],
  );
  t.strictSame(JSON.parse(JSON.stringify(CATALOGUE)), CATALOGUE);
});

t.test('a Battle card or Mission has exactly one play, and a unit has none', async (t) => {
  const odd = CATALOGUE.filter(
    (card) => card.abilities.filter(({ kind }) => kind === 'play').length !== (isUnit(card) ? 0 : 1),
  );
  t.same(odd, []);
});

t.test('a promo is another name for the same card', async (t) => {
  t.equal(CARDS_BY_NAME.get('Jango Fett (D) (Promo 2)'), builtInCard('aotc-146'));
  const strays = [...CARDS_BY_NAME].filter(([name, card]) => !name.startsWith(card.name));
  t.same([CARDS_BY_NAME.size, strays], [189, []]);
});

t.test('a version letter makes a card unique, and some names are one person', async (t) => {
  t.same(uniquenessOf('Darth Tyranus (C)'), { identity: 'darth tyranus', version: 'C' });
  t.equal(uniquenessOf('Clone Warrior 4/163 (Promo)'), null);
  t.equal(identityOf('Queen Amidala (B)'), identityOf('Padmé Amidala (A)'));
});

t.test('text is made from the abilities, a line each', async (t) => {
  const textOf = (id: string) => CATALOGUE.filter((card) => card.id === id).map(cardText)[0];
  t.equal(textOf('aotc-147'), '');
  t.equal(textOf('aotc-32'), 'Critical Hit 2.\nAs the battle phase opens, heal all damage on this unit.');
  t.equal(
    textOf('aotc-94'),
    'Between or during attacks (3 Force): Pick at most 2 friendly units. Each chosen unit has +2 power for the rest of the turn.',
  );
  t.notMatch(CATALOGUE.map(cardText).join('\n'), /undefined|null|false|\[object| {2}|\ban (unit|other)/);
});
