import t from 'tap';
import { SeededRandom } from '../../src/engine/random.js';
import { revealed } from '../../src/engine/secret.js';
import { NOBODY } from '../../src/tcg/model/state.js';
import { seedOf } from '../support/random.js';
import { cards, flips, type Scene, tiles } from './scene.js';

function redealt({ ruleset, moves }: Scene, state: unknown): any {
  const events = moves.flatMap((move) => move.events.map(revealed));
  return ruleset.redeal(state, events, new SeededRandom(seedOf('redeal'), 0));
}

const views = ({ ruleset, last }: Scene, state: unknown) =>
  [0, 1, null].map((viewer) => ruleset.view(state, viewer, last.pool));

t.test('tiles that were turned over stay, and the rest owe nothing to where they lay', async (t) => {
  const scene = tiles()
    .act(0, ...flips(0, 1, 2, 4))
    .act(1, ...flips(3, 5))
    .act(0, ...flips(6));
  const { state } = scene;
  const twin = { ...state, layout: [...state.layout.slice(0, 7), ...state.layout.slice(7).reverse()] };
  const dealt = redealt(scene, state);
  t.strictSame(dealt.layout.slice(0, 7), [null, null, 1, 1, 2, 2, 3]);
  t.strictSame(dealt.layout.toSorted(), state.layout.toSorted());
  t.notSame(dealt.layout, state.layout);
  t.strictSame(redealt(scene, twin), dealt);
  t.strictSame(views(scene, dealt), views(scene, state));
});

t.test('a deck, and a card that left it unseen, owe nothing to its order', async (t) => {
  const scene = cards();
  scene.playUntil('build');
  const [dark, light] = scene.state.sides;
  const withOrder = ([card, ...deck]: string[]) => ({
    ...scene.state,
    sides: [{ ...dark, deck, aside: [{ id: 'unseen', card, seenBy: NOBODY }] }, light],
  });
  const state = withOrder(dark.deck);
  const dealt = redealt(scene, state);
  const [{ deck, aside }] = dealt.sides;
  t.strictSame([aside[0].card, ...deck].sort(), dark.deck.toSorted());
  t.notSame(dealt.sides[1].deck, light.deck);
  t.strictSame(redealt(scene, withOrder(dark.deck.toReversed())), dealt);
  t.strictSame(views(scene, dealt), views(scene, state));
});
