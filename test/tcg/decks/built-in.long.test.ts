import t from 'tap';
import { keywordsOf } from '../../../src/catalogue/card-view.js';
import { sum } from '../../../src/engine/lists.js';
import { builtInCard } from '../../../src/tcg/cards/catalogue.js';
import { restrictionOf } from '../../../src/tcg/cards/restricted.js';
import { BUILT_IN_DECKS } from '../../../src/tcg/decks/built-in.js';
import { sized } from '../../support/size.js';
import { PAIRINGS, winnersOf } from './pairings.js';

const SETS = {
  prequel: ['aotc', 'sr', 'jg', 'pm', 'rots'],
  original: ['anh', 'boy', 'esb', 'ras', 'rotj'],
};

/** The fewest cards of each type or keyword that a deck is built around. */
const THEMES = {
  'sith-dark': { equipment: 5, location: 4 },
  'jedi-light': { pilot: 8, equipment: 4, location: 4 },
  'empire-dark': { pilot: 6, location: 4 },
  'hunters-dark': { bounty: 12, location: 4 },
  'yavin-light': { pilot: 8 },
  'hoth-light': { pilot: 6, location: 6 },
};

/** How a game shows that a theme was played. */
const SIGNS = {
  pilot: ({ type }) => type === 'pilot-boarded',
  equipment: ({ type }) => type === 'equipment-attached',
  location: ({ type }) => type === 'location-placed',
  bounty: ({ type, source, ability }) =>
    type === 'ability-triggered' && (builtInCard(source.card).abilities[ability] as any)?.keyword === 'bounty',
};

const MOST_GAMES = sized(1, 12);

const slotsOf = (id: string) =>
  BUILT_IN_DECKS.find((deck) => deck.id === id).cards.map(({ card, count }) => ({ card: builtInCard(card), count }));

t.test('each era has its decks, and every Dark one is paired with every Light one', async (t) => {
  const pairs = (darks: string[], lights: string[]) =>
    darks.flatMap((dark) => lights.map((light) => [`${dark}-dark`, `${light}-light`]));
  t.strictSame(PAIRINGS, [
    ...pairs(['starter', 'blockade', 'sith'], ['starter', 'clones', 'jedi']),
    ...pairs(['empire', 'hunters'], ['yavin', 'hoth']),
  ]);
});

t.test('every card is of its deck’s era, enforced in full, and neither restricted nor banned', async (t) => {
  for (const { id, era } of BUILT_IN_DECKS) {
    const misfits = slotsOf(id).filter(
      ({ card }) => !SETS[era].includes(card.set) || card.unenforced.length > 0 || restrictionOf(card),
    );
    t.strictSame(
      misfits.map(({ card }) => card.name),
      [],
      id,
    );
  }
});

t.test('each deck holds the cards of its themes', async (t) => {
  for (const [id, themes] of Object.entries(THEMES)) {
    for (const [theme, least] of Object.entries(themes)) {
      const slots = slotsOf(id).filter(({ card }) => [card.type, ...keywordsOf(card)].some((kind) => kind === theme));
      const held = sum(slots.map(({ count }) => count));
      t.ok(held >= least, `${id} has ${held} ${theme} cards`);
    }
  }
});

for (const pairing of [
  ['sith-dark', 'jedi-light'],
  ['empire-dark', 'hoth-light'],
  ['hunters-dark', 'yavin-light'],
] as const) {
  t.test(`the strong bot plays ${pairing.join(' and ')} to the end, and uses their themes`, async (t) => {
    let unseen = pairing.flatMap((id, seat) => Object.keys(THEMES[id]).map((theme) => ({ seat, theme })));
    for (let game = 0; game < MOST_GAMES && unseen.length > 0; game++) {
      const winners = winnersOf(pairing, game, ({ outcome: { events } }) => {
        unseen = unseen.filter(
          ({ seat, theme }) => !events.some((event: any) => event.seat === seat && SIGNS[theme](event)),
        );
      });
      t.equal(winners.length, 1);
    }
    // One game does not draw every theme.
    if (MOST_GAMES > 1) t.strictSame(unseen, []);
  });
}
