import Type, { type Static } from 'typebox';
import { action, count, named } from '../../engine/schema.js';
import { ArenaName, copyId, MOST_DICE, Place, Until, Zone } from './terms.js';

const Stacking = named('TcgStacking', 'Adds the card to your unit of the same unique name.', {
  on: copyId('That unit.'),
  place: Place,
});
export type Stacking = Static<typeof Stacking>;

export const TCG_ACTIONS = [
  action('play-unit', 'In set-up, place a unit face up in its arena, and draw. A dual-arena unit needs `to`.', {
    id: copyId('A unit in your hand.'),
    stack: Type.Optional(Stacking),
    to: Type.Optional(ArenaName),
    on: Type.Optional(copyId('For a pilot: your unit that it starts aboard.')),
  }),
  action('partial-build', 'End your set-up by laying a unit down, with a counter for each point left of your 30.', {
    id: copyId('A unit in your hand. Everyone sees it.'),
  }),
  action('build', 'Start a card face down, which gives it a new id, or add counters to one.', {
    id: copyId('A card in your hand that is no Battle card, or one of your face-down cards.'),
    counters: count('How many to add, at one build point each.'),
  }),
  action(
    'deploy',
    'Turn up a unit whose counters meet its cost, or its Hidden Cost, and put it in its arena. `to` picks the arena of a dual-arena unit, or leaves any unit in the `build` zone.',
    {
      id: copyId('One of your face-down units.'),
      stack: Type.Optional(Stacking),
      to: Type.Optional(Zone),
    },
  ),
  action(
    'move',
    'In your build step, send a face-up unit from the build zone into its arena, or take a pilot off its unit.',
    {
      id: copyId('One of your units or pilots.'),
      to: Zone,
    },
  ),
  action('board', 'In your build step, put a pilot aboard a unit. A pilot boards or leaves once a turn.', {
    id: copyId('Your Character with the Pilot ability, which may be aboard another unit.'),
    on: copyId('Your unit of a kind that it flies.'),
  }),
  action('attach', 'In your build step, pay the Equip cost to attach or move Equipment, once a turn for each.', {
    id: copyId('Your completed Equipment.'),
    on: copyId('Your unit of a type that it names.'),
  }),
  action('restack', 'Once in your build step, bring a card to the top of its stack, paying any rise in cost.', {
    id: copyId('A card under one of your units.'),
  }),
  action('retreat', 'In your retreat step, tap a unit and move it to the build zone.', {
    id: copyId('One of your untapped units in an arena.'),
  }),
  action('attack', 'Attack with a unit whose turn it is.', {
    attacker: copyId('One of the `ready` units.'),
    defender: copyId('An opposing unit.'),
  }),
  action('hold', 'Of several `ready` units, name the one that taps and does nothing. `pass` takes the first.', {
    id: copyId('One of the `ready` units.'),
  }),
  action('play-card', 'Play a Battle card, or complete a Mission, Equipment or a Location, whose arena is `to`.', {
    id: copyId('A Battle card in your hand or set aside for you, or a face-down card whose counters meet its cost.'),
    to: Type.Optional(ArenaName),
    enhance: Type.Optional(Type.Boolean({ description: 'Pays the Enhance cost too.' })),
  }),
  action('activate', 'Pay for a unit’s ability and use it.', {
    id: copyId('One of your units, or another card of yours whose ability works where it is.'),
    ability: count('Which of its `abilities`.'),
  }),
  action('bid', 'In a contest, open or raise your bid.', { force: count('Your whole bid, which only a winner pays.') }),
  action('choose', 'Answer the prompt.', {
    options: Type.Array(copyId('The id of an option.'), { maxItems: MOST_DICE }),
  }),
  action('pass', 'Place no more, finish your step, play nothing, stand in a contest, or let a unit do nothing.', {
    until: Type.Optional(Until),
  }),
  action('auto-pass', 'At your own decision, change `autoPass` for your later ones. It is never in `legalActions`.', {
    on: Type.Boolean({ description: 'Whether to skip the decisions in which you could only pass.', examples: [true] }),
  }),
] as const;

export type TcgAction = Static<(typeof TCG_ACTIONS)[number]>;
export type ActionOf<Kind extends TcgAction['type']> = Extract<TcgAction, { type: Kind }>;

export const TCG_REFUSALS = {
  'wrong-step': 'The game waits for another kind of action.',
  'no-such-card': 'You have no card with that id in the place that the action needs.',
  'wrong-card-type': 'The action does not apply to a card of that type.',
  'unplayable-card': 'The card is an imported one that the rules cannot run.',
  'over-setup-limit': 'The placement would take your total past 30.',
  'must-stack': 'In set-up, a second version of your unique unit must join its stack.',
  'cannot-stack': 'The card is another unique name, repeats a version, or would be a fifth.',
  'cannot-board': 'The card is no pilot for that unit, or the unit has no room.',
  'cannot-attach': 'The Equipment does not fit that unit, or is on it already.',
  'cannot-pay': 'A part of the cost, such as a unit to discard, is not there to pay with.',
  'forbidden-by-effect': 'An effect in force does not allow it.',
  'counters-required': 'Building takes at least one counter.',
  'not-enough-build-points': 'You have too few build points.',
  'not-enough-counters': 'The face-down card has too few counters.',
  'not-enough-force': 'You have too little Force.',
  'not-enough-cards': 'Your hand is too small to pay the cost.',
  'wrong-zone': 'The unit is not in, or cannot go to, that zone.',
  'unit-tapped': 'The unit is tapped.',
  'cannot-retreat': 'An effect keeps the unit in its arena.',
  'must-attack': 'An effect makes the unit attack, or says which unit it attacks.',
  'unit-not-ready': 'It is another unit’s turn to act.',
  'cannot-attack': 'The defender is yours, out of reach or protected by an effect.',
  'no-such-ability': 'The unit has no ability of that number that can be activated.',
  'wrong-timing': 'The card or ability is meant for another moment.',
  'condition-not-met': 'The card or ability has a condition that does not hold.',
  'nothing-to-affect': 'The card or ability would have nothing to work on.',
  'already-used': 'It has been done once on this occasion already.',
  'play-limit': 'You have made 200 optional plays and moves this turn.',
  'bid-too-low': 'A raise must be above your last bid.',
  'invalid-choice': 'The answer has an unknown or repeated option, or too few or too many.',
} as const;

export type RefusalCode = keyof typeof TCG_REFUSALS;
