import t from 'tap';
import { itemAt, range } from '../../src/engine/lists.js';
import { Refusal, refuse } from '../../src/engine/refusal.js';
import type { Outcome, Ruleset } from '../../src/engine/ruleset.js';
import { revealed } from '../../src/engine/secret.js';
import { CARDS_BY_NAME } from '../../src/tcg/cards/catalogue.js';
import type { TcgState } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { dealtSetup, type Move, opening, randomMoves, Whims } from './random-play.js';
import { names, scene } from './scene.js';
import { leaks } from './twins.js';

const PRYING = [
  'Darth Sidious (A)',
  'Jedi Council Summons',
  'Ship Arrival',
  'Slumming on Coruscant',
  'Splinter the Republic',
  'Underworld Connections',
  'Hatch a Clone',
  'Destruction of Hope',
].flatMap((name) => CARDS_BY_NAME.get(name) ?? []);

const MOVES: Move[] = range(14).flatMap((game) => {
  const whims = new Whims(game);
  const setup = dealtSetup(game === 0 ? 'intermediate' : 'complete', whims, PRYING, [false, false]);
  return [...randomMoves(game, opening(game, setup).state, whims)];
});

/** Passing a chance to play is most of a game, so a share of those moves stands for the rest. */
const SAMPLE = MOVES.filter(({ action }, index) => action.type !== 'pass' || index % 3 === 0);

function* leaksOf(rules: Ruleset<Tcg>): Generator<string> {
  const whims = new Whims(1);
  for (const move of SAMPLE) for (const viewer of [0, 1, null]) yield* leaks(rules, move, viewer, whims);
}

t.test('changing what a viewer cannot see changes nothing that they get', async (t) => {
  t.same([...new Set(leaksOf(tcg))], []);
});

t.test('those games look at hands, search, reveal and build in the open', async (t) => {
  const seen = new Set<string | undefined>(
    SAMPLE.flatMap(({ before, seat, outcome }) => [
      tcg.prompt(before, seat)?.kind,
      ...outcome.events.map((event) => revealed(event).type),
    ]),
  );
  const wanted = ['mulligan', 'search', 'discard', 'discard-opponent-card', 'recover'];
  for (const kind of [...wanted, 'hand-shown', 'cards-revealed', 'cards-taken', 'building-shown'])
    t.ok(seen.has(kind), kind);
});

function withOutcomes(change: (outcome: Outcome<Tcg>) => Outcome<Tcg>): Partial<Ruleset<Tcg>> {
  return {
    act(...move) {
      const outcome = tcg.act(...move);
      return outcome instanceof Refusal ? outcome : change(outcome);
    },
  };
}

function alwaysAutoPassing(state: TcgState): TcgState {
  const [dark, light] = state.sides;
  return {
    ...state,
    sides: [
      { ...dark, autoPass: true },
      { ...light, autoPass: true },
    ],
  };
}

const PLANTED: Record<string, [shownIn: string, leak: Partial<Ruleset<Tcg>>]> = {
  'a spectator who sees as Dark': ['view', { view: (state, viewer) => tcg.view(state, viewer ?? 0) }],
  'events without their covers': [
    'events',
    withOutcomes((outcome) => ({ ...outcome, events: outcome.events.map(revealed) })),
  ],
  'a build that shows the id from the hand': ['action', withOutcomes(({ state, events }) => ({ state, events }))],
  'a seat that is asked only when it has a play': [
    'waitingFor',
    { act: (state, ...rest) => tcg.act(alwaysAutoPassing(state), ...rest) },
  ],
  'a refusal that knows a hidden id': [
    'refusals',
    {
      act(state, seat, action, chance) {
        const theirs = 'id' in action && itemAt(state.sides, 1 - seat).hand.some(({ id }) => id === action.id);
        return theirs ? refuse('no-such-card', 'That card is not yours.') : tcg.act(state, seat, action, chance);
      },
    },
  ],
  'a search in the order of the deck': [
    'prompt',
    {
      prompt(state, seat) {
        const prompt = tcg.prompt(state, seat);
        const depth = ({ id }: { id: string }): number => itemAt(state.sides, seat).deck.indexOf(id);
        return prompt && { ...prompt, options: prompt.options.toSorted((one, other) => depth(one) - depth(other)) };
      },
    },
  ],
};

for (const [name, [shownIn, leak]] of Object.entries(PLANTED)) {
  t.test(`the test catches ${name}`, async (t) => {
    let caught = false;
    for (const part of leaksOf({ ...tcg, ...leak })) {
      caught = part === shownIn;
      if (caught) break;
    }
    t.ok(caught);
  });
}

t.test('a card has a new id in each hidden place', async (t) => {
  const table = scene({
    at: 'dark-build',
    dark: { buildPoints: 2, hand: ['Reek'], discard: ['Rickshaw'], building: [['Hatch a Clone', 1]] },
  });
  table.do('build Reek 1', 'play-card Hatch a Clone').choose('Rickshaw');
  t.same([names(table.dark.building), names(table.dark.hand)], [['Reek'], ['Rickshaw']]);
  t.match([table.dark.building[0]?.id, table.dark.hand?.[0]?.id], [/^[\da-f]{12}$/, /^[\da-f]{12}$/]);
  t.match(table.view(1).sides[0], { hand: null, handCount: 1, building: [{ counters: 1, card: null, name: null }] });
});
