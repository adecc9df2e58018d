import { itemAt } from '../../src/engine/lists.js';
import { isRefusal, refuse } from '../../src/engine/refusal.js';
import type { Outcome, Ruleset } from '../../src/engine/ruleset.js';
import type { Viewer } from '../../src/engine/seat.js';
import { revealed } from '../../src/engine/secret.js';
import { type SideState, type TcgState, withId } from '../../src/tcg/model/state.js';
import { type Tcg, tcg } from '../../src/tcg/ruleset.js';
import { windowOf } from './windows.js';

/* Faults that each give something away, to prove that the test of secrets can fail. */

function withOutcomes(change: (outcome: Outcome<Tcg>) => Outcome<Tcg>): Partial<Ruleset<Tcg>> {
  return {
    act(...move) {
      const outcome = tcg.act(...move);
      return isRefusal(outcome) ? outcome : change(outcome);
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

/** Every view has something of the state added to it. */
function viewing(part: (state: TcgState, viewer: Viewer) => unknown): Partial<Ruleset<Tcg>> {
  return { view: (state, viewer, pool) => ({ ...tcg.view(state, viewer, pool), more: part(state, viewer) }) };
}

/** The options of a prompt are put in the order of a hidden pile. */
function inOrderOf(pile: (state: TcgState, seat: number) => readonly string[]): Partial<Ruleset<Tcg>> {
  return {
    prompt(state, seat, pool) {
      const prompt = tcg.prompt(state, seat, pool);
      const depth = ({ id }: { id: string }): number => pile(state, seat).indexOf(id);
      return prompt && { ...prompt, options: prompt.options.toSorted((one, other) => depth(one) - depth(other)) };
    },
  };
}

const WITHOUT_COVER = withOutcomes(({ state, events }) => ({ state, events }));
const ONLY_WITH_A_PLAY: Partial<Ruleset<Tcg>> = { act: (state, ...rest) => tcg.act(alwaysAutoPassing(state), ...rest) };

/** Each with a window in which it shows, and the part of what a viewer gets that gives it away. */
export const PLANTED: Record<string, [window: string, shownIn: string, leak: Partial<Ruleset<Tcg>>]> = {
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
  'a label that names the opponent’s face-down cards': [
    'build',
    'explanations',
    {
      explain(state, ...rest) {
        const cards = state.sides.flatMap(({ building }) => building.map(({ card }) => card));
        return tcg.explain(state, ...rest).map((each) => ({ ...each, label: `${each.label} beside ${cards}` }));
      },
    },
  ],
  'a standing pass that stops for a seat that holds a play': [
    'move against a standing pass',
    'waitingFor',
    {
      act(state, seat, action, random, pool) {
        const holdsPlay = (each: number): boolean =>
          itemAt(state.sides, each).hand.some(({ card }) => pool.card(card).type === 'battle');
        const passing = state.thisTurn.passing?.filter((each) => !holdsPlay(each)) ?? [];
        return tcg.act({ ...state, thisTurn: { ...state.thisTurn, passing } }, seat, action, random, pool);
      },
    },
  ],
  'a takeback that turns on the opponent’s hand': [
    'build',
    'reversible',
    { reveals: ({ sides }) => sides.some(({ hand }) => (hand[0]?.card.length ?? 0) % 2 === 0) },
  ],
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
  'a search in the order of the deck': ['search', 'prompt', inOrderOf(({ sides }, seat) => itemAt(sides, seat).deck)],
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
  'a search of the opponent’s deck in its order': [
    'pick from the opponent’s deck to discard',
    'prompt',
    inOrderOf(({ sides }, seat) => itemAt(sides, 1 - seat).deck),
  ],
  'a search that shows a spectator the deck': [
    'pick from the opponent’s deck to discard',
    'view',
    viewing(({ sides }, viewer) => viewer === null && sides.map(({ deck }) => deck.toSorted())),
  ],
  'a blind pick that names the face-down cards': [
    'face-down card picked blind',
    'prompt',
    {
      prompt(state, seat, pool) {
        const prompt = tcg.prompt(state, seat, pool);
        const { building } = itemAt(state.sides, 1 - seat);
        const options = prompt?.options.map(({ id, label }) => ({ id, label: withId(building, id)?.card ?? label }));
        return prompt && options ? { ...prompt, options } : null;
      },
    },
  ],
  'a face-down card shown with the others': [
    'face-down card to show',
    'view',
    viewing(({ sides }) => sides.map(({ building }) => building.some(({ shown }) => shown) && building)),
  ],
  'face-down cards that a spectator sees too': ['building-seen', 'events', uncovering('building-seen')],
  'a seat that is asked to show a card only when it holds it': [
    'card left unshown in the hand',
    'waitingFor',
    {
      waitingFor: (state, pool) =>
        tcg.waitingFor(state, pool).filter((seat) => tcg.prompt(state, seat, pool)?.options.length !== 0),
    },
  ],
  'a card named as it goes under a unit': ['hand to kept', 'events', uncovering('hand to kept')],
  'a card put under a unit with its id': ['hand to kept', 'action', WITHOUT_COVER],
  'cards named as they come from under a unit': ['kept to hand', 'events', uncovering('kept to hand')],
  'a card named as it goes face down from under a unit': ['kept to building', 'events', uncovering('card-built')],
  'an owner who sees a card that nobody may': [
    'card kept unseen',
    'view',
    viewing(({ sides }, viewer) => viewer !== null && itemAt(sides, viewer).aside),
  ],
  'a bot that can tell from its deck which card is kept unseen': [
    'card kept unseen',
    'knownState',
    knowing(({ deck }, isOwn) => (isOwn ? { deck: deck.toSorted() } : {})),
  ],
  'a playable card that everyone sees': [
    'unseen card may be played',
    'view',
    viewing(({ sides }) => sides.map(({ aside }) => aside.filter(({ playableBy }) => playableBy !== undefined))),
  ],
  'an open hand that opens the other too': ['open hand', 'view', viewing(({ sides }) => sides.map(({ hand }) => hand))],
  'a shown draw that a spectator sees too': ['shown draw', 'events', uncovering('cards-drawn')],
  'a sealed bid made in the open': ['secret-bid', 'action', WITHOUT_COVER],
  'a sealed bid in the view': ['sealed bid', 'view', viewing(({ sides }) => sides.map(({ sealedBid }) => sealedBid))],
  'a bot that knows the sealed bid': ['sealed bid', 'knownState', knowing(({ sealedBid = 0 }) => ({ sealedBid }))],
  'imported cards among those that may be named': [
    'name-card',
    'prompt',
    {
      prompt(state, seat, pool) {
        const prompt = tcg.prompt(state, seat, pool);
        const imported = pool.imported.map(({ id, name }) => ({ id, label: name }));
        return prompt && { ...prompt, options: [...prompt.options, ...imported] };
      },
    },
  ],
  'cards named as they go on the deck': ['hand to deck-top', 'events', uncovering('hand to deck-top')],
  'a build out of step that shows the id from the hand': ['build out of step', 'action', WITHOUT_COVER],
};
