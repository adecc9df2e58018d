import t from 'tap';
import { itemAt } from '../../src/engine/lists.js';
import { Refusal, refuse } from '../../src/engine/refusal.js';
import type { Outcome, Ruleset } from '../../src/engine/ruleset.js';
import type { Viewer } from '../../src/engine/seat.js';
import { revealed } from '../../src/engine/secret.js';
import { SET_IDS } from '../../src/tcg/cards/catalogue.js';
import type { TcgEvent } from '../../src/tcg/model/events.js';
import type { SideState, TcgState } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { HOME_MADE } from './home-made.js';
import { INVENTED } from './invented.js';
import { cardsNamed, dealtSetup, type Game, gameOf, type Move, opening, Picker, randomMoves } from './random-play.js';
import { copies, names, scene } from './scene.js';
import { leaks, openingLeaks } from './twins.js';

/** The cards that touch what is hidden. Each game features one group, and a card named twice comes twice as often. */
const PRYING = [
  cardsNamed(
    'Darth Sidious (A)',
    'Jedi Council Summons',
    'Ship Arrival',
    'Slumming on Coruscant',
    'Splinter the Republic',
    'Underworld Connections',
    'Hatch a Clone',
    'Destruction of Hope',
  ),
  cardsNamed('Mace Windu (F)', 'Mace Windu (F)', 'Mace Windu (F)', ...copies(8, 'Power Attack'), 'Dismiss', 'Thwart'),
  cardsNamed(
    'C-3PO (I)',
    'Yoda (J)',
    'Jedi Concentration',
    'Lightsaber Quick Draw',
    'Darth Tyranus (C)',
    'Treachery',
    'Foil',
  ),
  cardsNamed('Recruiter', 'Foresight', 'Regroup', 'Open Bidding', 'Ambush', 'Recall Order'),
  cardsNamed(
    ...copies(3, 'Naboo Star Skiff'),
    'Padme Amidala (D)',
    'Nute Gunray (D)',
    'Recusant-Class Light Destroyer',
  ),
];

function gameNumbered(number: number, picker: Picker): Game {
  const featured = itemAt(PRYING, number % PRYING.length);
  const invented = featured.some((card) => INVENTED.includes(card)) ? INVENTED : [];
  const sources = { sets: SET_IDS, imported: number % 3 === 2 ? [] : HOME_MADE, invented };
  const setup = dealtSetup(number === 0 ? 'intermediate' : 'complete', picker, featured, [false, false], sources);
  return gameOf(number, setup, sources);
}

function windowOf(event: TcgEvent): string {
  return event.type === 'cards-moved' ? `${event.from} to ${event.to}` : event.type;
}

/** What a move decides and brings about. */
function windowsOf({ game, before, seat, action, outcome }: Move): string[] {
  const frame = before.frames.at(-1);
  const chance = frame?.kind === 'chance' ? frame : undefined;
  const facts = {
    'disrupt chance': chance?.window === 'disrupt',
    'disrupt chance with a card revealed':
      chance?.window === 'disrupt' && before.frames.some((each) => each.kind === 'resolution' && each.bound.revealed),
    'revealed card may be played': chance?.playable?.length,
    'revealed card is played': action.type === 'play-card' && chance?.playable?.includes(action.id),
    'own card looked at': before.sides.some(({ aside }, owner) => aside.some(({ seenBy }) => seenBy === owner)),
    'opponent’s card looked at': before.sides.some(({ aside }, owner) =>
      aside.some(({ seenBy }) => seenBy === 1 - owner),
    ),
    'imported card deployed':
      action.type === 'deploy' &&
      itemAt(before.sides, seat).building.some(({ id, card }) => id === action.id && !game.pool.builtIn.byId.has(card)),
  };
  return [
    ...Object.entries(facts).flatMap(([name, holds]) => (holds ? name : [])),
    ...outcome.events.map((event) => windowOf(revealed(event))),
    tcg.prompt(before, seat, game.pool)?.kind ?? action.type,
  ];
}

const WINDOWS = [
  ...['mulligan', 'search', 'discard', 'discard-opponent-card', 'recover', 'choose-cards', 'order-cards'],
  ...['hand-shown', 'cards-revealed', 'cards-taken', 'cards-shown', 'building-shown', 'play-disrupted'],
  ...['deck-top to aside', 'aside to hand', 'aside to deck-top', 'aside to deck-bottom', 'aside to removed'],
  ...['deck to building', 'deck to play', 'hand to play', 'hand to deck-bottom', 'play to hand'],
  ...[
    'disrupt chance',
    'disrupt chance with a card revealed',
    'revealed card may be played',
    'revealed card is played',
  ],
  ...[
    'own card looked at',
    'opponent’s card looked at',
    'imported card deployed',
    'location-placed',
    'equipment-completed',
  ],
];

const FEWEST_GAMES = 15;
const MOST_GAMES = 80;
/** The first so many moves in each window are taken, and one in so many of the others in the first games. */
const TAKEN_PER_WINDOW = 15;
const TAKEN_EVERY = 5;

const GAMES: Game[] = [];
const SAMPLE: Move[] = [];
const BY_WINDOW = new Map<string, Move[]>();

function sampleFrom(moves: readonly Move[]): void {
  moves.forEach((move, index) => {
    const windows = [...new Set(windowsOf(move))];
    const isWanted = windows.some((window) => (BY_WINDOW.get(window)?.length ?? 0) < TAKEN_PER_WINDOW);
    if (!isWanted && (GAMES.length > FEWEST_GAMES || index % TAKEN_EVERY !== 0)) return;
    SAMPLE.push(move);
    for (const window of windows) BY_WINDOW.set(window, [...(BY_WINDOW.get(window) ?? []), move]);
  });
}

const unreached = (): string[] => WINDOWS.filter((window) => !BY_WINDOW.has(window));

while (GAMES.length < (unreached().length > 0 ? MOST_GAMES : FEWEST_GAMES)) {
  const picker = new Picker(GAMES.length);
  const game = gameNumbered(GAMES.length, picker);
  GAMES.push(game);
  sampleFrom([...randomMoves(game, opening(game).state, picker)]);
}

const VIEWERS: Viewer[] = [0, 1, null];

function* leaksOf(rules: Ruleset<Tcg>, moves: readonly Move[]): Generator<[part: string, where: string]> {
  const picker = new Picker(1);
  for (const move of moves) {
    for (const viewer of VIEWERS) {
      for (const part of leaks(rules, move, viewer, picker))
        yield [part, `game ${move.game.number}, viewer ${viewer}: ${windowsOf(move).join(', ')}`];
    }
  }
}

t.test('changing what a viewer cannot see changes nothing that they get', async (t) => {
  t.same(
    [...leaksOf(tcg, SAMPLE)].map((leak) => leak.join(' in ')),
    [],
  );
});

t.test('nor does changing the other decks, and the imported cards with them, before the deal', async (t) => {
  const picker = new Picker(1);
  t.same(
    GAMES.flatMap((game) => VIEWERS.flatMap((viewer) => openingLeaks(game, viewer, picker))),
    [],
  );
});

t.test('those moves reach every window in which something hidden is handled', async (t) => {
  t.comment(`${SAMPLE.length} moves from ${GAMES.length} games`);
  t.same(unreached(), []);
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

function uncovering(window: string): Partial<Ruleset<Tcg>> {
  return withOutcomes((outcome) => ({
    ...outcome,
    events: outcome.events.map((told) => (windowOf(revealed(told)) === window ? revealed(told) : told)),
  }));
}

/** A bot is given some of each side as it really is. */
function knowing(part: (side: SideState, isOwn: boolean) => Partial<SideState>): Partial<Ruleset<Tcg>> {
  return {
    knowledge(state, seat, pool) {
      const known = tcg.knowledge(state, seat, pool);
      const side = (each: 0 | 1): SideState => ({
        ...known.state.sides[each],
        ...part(state.sides[each], each === seat),
      });
      return { ...known, state: { ...known.state, sides: [side(0), side(1)] } };
    },
  };
}

const WITHOUT_COVER = withOutcomes(({ state, events }) => ({ state, events }));
const ONLY_WITH_A_PLAY: Partial<Ruleset<Tcg>> = { act: (state, ...rest) => tcg.act(alwaysAutoPassing(state), ...rest) };

const PLANTED: Record<string, [window: string, shownIn: string, leak: Partial<Ruleset<Tcg>>]> = {
  'a spectator who sees as Dark': [
    'pass',
    'view',
    { view: (state, viewer, pool) => tcg.view(state, viewer ?? 0, pool) },
  ],
  'events without their covers': [
    'cards-drawn',
    'events',
    withOutcomes((outcome) => ({ ...outcome, events: outcome.events.map(revealed) })),
  ],
  'a build that shows the id from the hand': ['build', 'action', WITHOUT_COVER],
  'a seat that is asked only when it has a play': ['attack', 'waitingFor', ONLY_WITH_A_PLAY],
  'a refusal that knows a hidden id': [
    'build',
    'refusals',
    {
      act(state, seat, action, ...rest) {
        const theirs = 'id' in action && itemAt(state.sides, 1 - seat).hand.some(({ id }) => id === action.id);
        return theirs ? refuse('no-such-card', 'That card is not yours.') : tcg.act(state, seat, action, ...rest);
      },
    },
  ],
  'a search in the order of the deck': [
    'search',
    'prompt',
    {
      prompt(state, seat, pool) {
        const prompt = tcg.prompt(state, seat, pool);
        const depth = ({ id }: { id: string }): number => itemAt(state.sides, seat).deck.indexOf(id);
        return prompt && { ...prompt, options: prompt.options.toSorted((one, other) => depth(one) - depth(other)) };
      },
    },
  ],
  'a disrupt chance that is given only to a seat that holds a disrupt': [
    'disrupt chance',
    'waitingFor',
    ONLY_WITH_A_PLAY,
  ],
  'cards named as they are set aside': ['deck-top to aside', 'events', uncovering('deck-top to aside')],
  'a kept card that is named': ['aside to hand', 'events', uncovering('aside to hand')],
  'cards named as they go under the deck': ['aside to deck-bottom', 'events', uncovering('aside to deck-bottom')],
  'a card shown from the hand with its id': ['cards-shown', 'action', WITHOUT_COVER],
  'a card put under the deck with its id': ['hand to deck-bottom', 'action', WITHOUT_COVER],
  'an owner who sees the card that the opponent looks at': [
    'opponent’s card looked at',
    'view',
    {
      view(state, viewer, pool) {
        const view = tcg.view(state, viewer, pool);
        if (viewer === null) return view;
        const { aside } = itemAt(tcg.view(state, 1 - viewer, pool).sides, viewer);
        return { ...view, sides: view.sides.with(viewer, { ...itemAt(view.sides, viewer), aside }) };
      },
    },
  ],
  'a card revealed with the one beneath it': [
    'revealed card may be played',
    'view',
    { view: (state, ...rest) => ({ ...tcg.view(state, ...rest), ready: state.sides[1].deck.slice(0, 1) }) },
  ],
  'a bot that knows the order of its deck': [
    'pass',
    'knownState',
    knowing(({ deck }, isOwn) => (isOwn ? { deck } : {})),
  ],
  'a bot that knows the ids in the other hand': [
    'pass',
    'knownState',
    knowing(({ hand }, isOwn) => (isOwn ? {} : { hand: hand.map(({ id }) => ({ id, card: '' })) })),
  ],
  'a bot that knows the cards set aside': ['own card looked at', 'knownState', knowing(({ aside }) => ({ aside }))],
  'a bot that can tell which card its deck lacks': [
    'opponent’s card looked at',
    'knownState',
    knowing(({ deck }, isOwn) => (isOwn ? { deck: deck.toSorted() } : {})),
  ],
  'a bot that is given every imported card': [
    'pass',
    'knownImports',
    { knowledge: (state, seat, pool) => ({ ...tcg.knowledge(state, seat, pool), pool }) },
  ],
};

for (const [name, [window, shownIn, leak]] of Object.entries(PLANTED)) {
  t.test(`the test catches ${name}`, async (t) => {
    let caught = false;
    for (const [part] of leaksOf({ ...tcg, ...leak }, BY_WINDOW.get(window) ?? [])) {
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
