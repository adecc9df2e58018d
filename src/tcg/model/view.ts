import Type, { type Static } from 'typebox';
import { choice, count, named, nullable, seatNumber } from '../../engine/schema.js';
import { CARD_TYPES, SIDES } from './card.js';
import { KEYWORDS } from './keywords.js';
import {
  ArenaName,
  AttackMode,
  CardRef,
  cardFields,
  copyId,
  DecisionKind,
  Die,
  Duration,
  KeywordValue,
  Origin,
  Phase,
  PromptKind,
  Status,
  Step,
  Until,
  Zone,
} from './terms.js';

const unitId = copyId('A unit.');
const printed = nullable(Type.Integer());
const text = Type.String({ description: 'What it does, in generated words. “You” is the card’s controller.' });

const HandCard = named('TcgHandCard', 'A card in your hand, with its printed numbers.', {
  ...cardFields,
  type: choice(CARD_TYPES),
  cost: printed,
  speed: printed,
  power: printed,
  health: printed,
});
export type HandCard = Static<typeof HandCard>;

const FaceDownView = named('TcgFaceDownCard', 'A card being built. What it is, is null unless you have seen it.', {
  id: cardFields.id,
  counters: count(),
  card: nullable(cardFields.card),
  name: nullable(Type.String()),
  cost: nullable(count(), 'The counters that it needs now, if it is not stacked.'),
});
export type FaceDownView = Static<typeof FaceDownView>;

const AbilityView = named('TcgAbility', 'One ability of a card in play, printed or given to it.', {
  ability: count('The number that `activate` takes.'),
  kind: choice(['static', 'triggered', 'activated']),
  keyword: nullable(choice(KEYWORDS), 'The keyword that it is, if any.'),
  value: nullable(Type.Integer(), 'That keyword’s number, as in Evade 2, or 1 if it takes none. Null for no keyword.'),
  force: count('The Force in its printed cost.'),
  forceNow: count('The Force that it would take now, after all that changes its cost.'),
  text,
});
export type AbilityView = Static<typeof AbilityView>;

const abilities = Type.Array(AbilityView);
const counters = Type.Optional(
  Type.Array(named('TcgCounters', 'Counters on a card that are not damage.', { name: Type.String(), count: count() })),
);
const owner = Type.Optional(seatNumber('Its owner, given only while the other player controls it.'));

const PilotView = named('TcgPilot', 'A Character aboard a unit. It is no unit while it is there.', {
  ...cardFields,
  tapped: Type.Boolean(),
  damage: count(),
  under: Type.Array(CardRef),
});
export type PilotView = Static<typeof PilotView>;

const EquipmentView = named('TcgEquipment', 'Completed Equipment.', {
  ...cardFields,
  on: nullable(unitId, 'The unit that carries it, or null while it waits in the build zone.'),
  abilities,
});
export type EquipmentView = Static<typeof EquipmentView>;

const LocationView = named('TcgLocation', 'A Location in an arena.', {
  ...cardFields,
  seat: seatNumber(),
  arena: ArenaName,
  abilities,
  counters,
});
export type LocationView = Static<typeof LocationView>;

const AsideView = named('TcgAsideCard', 'A card set aside. What it is, is null unless you may see it.', {
  id: cardFields.id,
  card: nullable(cardFields.card),
  name: nullable(Type.String()),
  keptBy: Type.Optional(copyId('The card in play that it lies under.')),
  playableBy: Type.Optional(seatNumber('Who may play it, if it is a Battle card.')),
});
export type AsideView = Static<typeof AsideView>;

const UnitView = named('TcgUnit', 'A face-up unit, with the numbers now in force. A stack is its top card.', {
  ...cardFields,
  zone: Zone,
  arena: ArenaName,
  tapped: Type.Boolean(),
  damage: count(),
  cost: Type.Integer({ description: 'Its total build cost.' }),
  speed: Type.Integer(),
  power: Type.Integer(),
  health: Type.Integer(),
  keywords: Type.Array(KeywordValue),
  statuses: Type.Array(Status),
  abilities,
  under: Type.Array(CardRef),
  pilots: Type.Array(PilotView),
  attackCost: Type.Optional(count('The Force that its opponent must pay to attack it, if any.')),
  counters,
  owner,
});
export type UnitView = Static<typeof UnitView>;

const SideView = named('TcgSide', 'One player’s half of the table.', {
  side: choice(SIDES),
  force: count(),
  buildPoints: count(),
  setupTotal: count('The build cost placed in set-up.'),
  setupFinished: Type.Boolean(),
  deckCount: count(),
  handCount: count(),
  hand: nullable(Type.Array(HandCard), 'Null for everyone but its owner, unless an effect lays it open.'),
  discard: Type.Array(CardRef, { description: 'Oldest first.' }),
  aside: Type.Array(AsideView, {
    description: 'This player’s cards that an effect has set aside, or put under another.',
  }),
  removed: Type.Array(CardRef, { description: 'Removed from the game.' }),
  building: Type.Array(FaceDownView),
  units: Type.Array(UnitView, { description: 'Those that this player controls, in an arena or the build zone.' }),
  equipment: Type.Array(EquipmentView),
  controls: Type.Array(ArenaName, { description: 'The arenas where only this player has units.' }),
  autoPass: nullable(Type.Boolean(), 'Null for everyone but this player.'),
  passesUntil: nullable(Until, 'Null unless a pass of this player’s still stands.'),
});
export type SideView = Static<typeof SideView>;

const DecisionView = named('TcgDecision', 'Who is being asked, and for what.', {
  seat: seatNumber(),
  kind: DecisionKind,
  prompt: nullable(PromptKind),
});
export type DecisionView = Static<typeof DecisionView>;

const AttackView = named('TcgAttack', 'The attack in progress. Either unit may have left play.', {
  attacker: unitId,
  defender: unitId,
  mode: AttackMode,
  dice: nullable(Type.Array(Die), 'Null before the roll.'),
  hitsOn: nullable(Type.Integer(), 'The least that a die must show, after Accuracy and Armor.'),
});
export type AttackView = Static<typeof AttackView>;

const DamageView = named('TcgPendingDamage', 'Damage whose counters are not placed yet.', {
  source: CardRef,
  unit: unitId,
  amount: count('What is left of it.'),
  prevented: count(),
  open: Type.Boolean({ description: 'This is the damage that can be prevented now.' }),
});
export type DamageView = Static<typeof DamageView>;

const PlayView = named('TcgPlay', 'A card or ability that is resolving.', {
  seat: seatNumber(),
  ...cardFields,
  origin: Origin,
  ability: count('Which of the card’s abilities.'),
  chosen: Type.Array(unitId, { description: 'The cards picked for it so far.' }),
  arena: nullable(ArenaName, 'The arena picked for it.'),
  text: Type.String({
    description: 'What it has still to do, in generated words. “You” is the caller, or for a spectator its `seat`.',
  }),
});
export type PlayView = Static<typeof PlayView>;

const ContestView = named('TcgContest', 'Bidding for a unique unit. Each list is by seat.', {
  units: Type.Array(unitId),
  bids: Type.Array(nullable(count(), 'Null before the opening bid.')),
});

const EffectView = named('TcgEffect', 'An effect that lasts, or is still to come.', {
  seat: seatNumber(),
  source: CardRef,
  chosen: Type.Array(unitId),
  until: nullable(Duration, 'Null for an effect that is still to come.'),
  text: Type.String({ description: 'In generated words. “You” is the caller, or for a spectator its `seat`.' }),
});
export type EffectView = Static<typeof EffectView>;

export const TcgView = named('TcgState', 'The table, as the caller may see it.', {
  phase: Phase,
  step: Step,
  decision: nullable(DecisionView, 'Null once the game is over.'),
  ready: Type.Array(unitId, { description: 'The fastest untapped units, while one of them is to act.' }),
  attack: nullable(AttackView),
  pendingDamage: Type.Array(DamageView),
  play: nullable(PlayView, 'The innermost play in progress.'),
  contest: nullable(ContestView),
  effects: Type.Array(EffectView),
  locations: Type.Array(LocationView),
  sides: Type.Array(SideView, { minItems: 2, maxItems: 2, description: 'Dark, then Light.' }),
});
export type TcgView = Static<typeof TcgView>;
