import t from 'tap';
import { range } from '../../../src/engine/lists.js';
import { builtInCard, CARDS_BY_NAME, CATALOGUE } from '../../../src/tcg/cards/catalogue.js';
import { identityOf, uniquenessOf } from '../../../src/tcg/model/card.js';

const SIZES = { aotc: 180, sr: 90, anh: 180, boy: 105, jg: 105, esb: 210, ras: 105, pm: 90, rotj: 110, rots: 110 };

t.test('every set is whole, and enforced but for two abilities that the card list does not give in full', async (t) => {
  t.same(
    CATALOGUE.map(({ id }) => id),
    Object.entries(SIZES).flatMap(([set, size]) => range(size).map((index) => `${set}-${index + 1}`)),
  );
  t.equal(new Set(CATALOGUE.map(({ name }) => name)).size, 1285);
  t.same(
    CATALOGUE.flatMap(({ id, unenforced }) => unenforced.map(() => id)),
    ['jg-85', 'esb-124'],
  );
  t.strictSame(JSON.parse(JSON.stringify(CATALOGUE)), CATALOGUE);
});

t.test('a Battle card or Mission has exactly one play, and no other card has one', async (t) => {
  const odd = CATALOGUE.filter(
    (card) =>
      card.abilities.filter(({ kind }) => kind === 'play').length !==
      (card.type === 'battle' || card.type === 'mission' ? 1 : 0),
  );
  t.same(odd, []);
});

t.test('a promo is another name for the same card', async (t) => {
  t.equal(CARDS_BY_NAME.get('Jango Fett (D) (Promo 2)'), builtInCard('aotc-146'));
  t.equal(CARDS_BY_NAME.get("Anakin's Starfighter (A) (Preview)"), builtInCard('rots-72'));
  const strays = [...CARDS_BY_NAME].filter(([name, card]) => !name.startsWith(card.name));
  t.same([CARDS_BY_NAME.size, strays], [1299, []]);
});

t.test('a version letter makes a card unique, and some names are one person', async (t) => {
  t.same(uniquenessOf('Darth Tyranus (C)'), { identity: 'darth tyranus', version: 'C' });
  t.equal(uniquenessOf('Clone Warrior 4/163 (Promo)'), null);
  t.equal(identityOf('Queen Amidala (B)'), identityOf('Padmé Amidala (A)'));
});
