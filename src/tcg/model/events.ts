import Type, { type Static } from 'typebox';
import { choice, count, event, nullable, seatNumber } from '../../engine/schema.js';
import {
  ArenaName,
  AttackMode,
  CardFace,
  CardRef,
  copyId,
  DecisionKind,
  Die,
  Duration,
  KeywordValue,
  Phase,
  Pile,
  Place,
  Step,
  Until,
  Zone,
} from './terms.js';

const seat = seatNumber();
const unit = CardRef;
const card = CardRef;
const source = CardRef;
const cards = Type.Array(CardRef);
const dice = Type.Array(Die);
const change = Type.Integer();
const wording = Type.String({ description: 'What it does, in generated words.' });
const ability = count('Which of the card’s abilities, counted from 0.');
const forcePaid = count('The Force paid.');

const CARD_EVENTS = [
  event('deck-shuffled', 'A deck is shuffled.', { seat }),
  event('cards-drawn', 'A player draws.', {
    seat,
    count: count(),
    cards: nullable(cards, 'Null for everyone but that player, unless an effect shows them.'),
  }),
  event('cards-discarded', 'Cards that are no units in play go to a discard pile.', { seat, cards }),
  event('cards-revealed', 'Cards are turned up from the top of a deck.', { seat, cards: Type.Array(CardFace) }),
  event('cards-taken', 'Cards are shown and put into a hand, where they have new ids.', {
    seat,
    from: choice(['deck', 'discard']),
    cards: Type.Array(CardFace),
  }),
  event('cards-moved', 'Cards go from one place to another, in a way that has no event of its own.', {
    seat: seatNumber('Their owner.'),
    from: Pile,
    to: Pile,
    count: count(),
    cards: nullable(Type.Array(CardFace), 'Null for those who may not see them.'),
  }),
  event('cards-shown', 'Cards are shown, and stay in the hand.', { seat, cards: Type.Array(CardFace) }),
  event('hand-shown', 'A player’s hand is shown to the opponent.', {
    seat,
    cards: nullable(cards, 'By name. Null for spectators.'),
  }),
] as const;

const TURN_EVENTS = [
  event('unit-placed', 'A unit is placed in set-up.', { seat, unit, zone: Zone, total: count('The player’s total.') }),
  event('unit-partly-built', 'A unit is shown and laid face down in set-up.', { seat, unit, counters: count() }),
  event('setup-finished', 'A player will place no more.', { seat, total: count() }),
  event('turn-started', 'A turn begins, and every unit untaps that no effect holds.', { turn: count() }),
  event('step-started', 'A step of the command or battle phase begins.', { phase: Phase, step: Step }),
  event('build-rolled', 'The build roll gives each player build points, or an effect changes it.', {
    roll: Die,
    points: Type.Array(count(), { description: 'By seat.' }),
  }),
  event('force-changed', 'A player gains or loses Force, other than by paying for a play or a bid.', {
    seat,
    change,
    force: count('What the player has now.'),
  }),
  event('build-points-changed', 'An effect or a cost changes a player’s build points.', {
    seat,
    change,
    buildPoints: count(),
  }),
  event('player-passed', 'A player who was asked passes.', {
    seat,
    decision: DecisionKind,
    until: Type.Optional(Until),
  }),
  event('auto-pass-set', 'A player turns `autoPass` on or off.', { seat, on: Type.Boolean() }),
  event('turn-ended', 'A turn ends, and temporary effects lapse.', {
    turn: count(),
    control: Type.Array(Type.Array(ArenaName), { description: 'The arenas that each seat controls.' }),
  }),
] as const;

const UNIT_EVENTS = [
  event('card-built', 'Counters go on a face-down card.', {
    seat,
    id: copyId('The face-down card.'),
    face: nullable(CardFace, 'Null for those who have not seen it.'),
    started: Type.Boolean({ description: 'It has just come from the hand.' }),
    added: count(),
    counters: count('How many it has now.'),
  }),
  event('build-counters-changed', 'An effect puts counters on a face-down card, or takes them off.', {
    seat: seatNumber('Its owner.'),
    id: copyId('The face-down card.'),
    change,
    counters: count('How many it has now.'),
  }),
  event('building-seen', 'A player’s face-down cards are shown to the opponent, this once.', {
    seat,
    cards: nullable(cards, 'Null for spectators.'),
  }),
  event('building-shown', 'An effect shows everyone cards that are being built.', { seat, cards }),
  event('unit-deployed', 'A unit is turned face up.', { seat, unit, zone: Zone, forcePaid }),
  event('card-stacked', 'A card joins a stack. On top, it gives the unit its id.', {
    seat,
    card: CardRef,
    on: CardRef,
    place: Place,
    forcePaid,
  }),
  event('stack-rearranged', 'Another card comes to the top of a stack, and gives the unit its id.', {
    seat,
    unit,
    from: CardRef,
    buildPointsPaid: count(),
  }),
  event('unit-moved', 'A unit goes to an arena, as a rule from the build zone.', { seat, unit, to: ArenaName }),
  event('unit-retreated', 'A unit goes to the build zone.', { seat, unit, from: ArenaName, tapped: Type.Boolean() }),
  event('unit-tapped', 'A unit taps, other than to attack or retreat.', { seat, unit }),
  event('unit-untapped', 'An effect or a choice untaps a unit.', { seat, unit }),
  event('unit-discarded', 'A unit leaves play, with any cards under it.', { seat, unit, from: Zone }),
  event('control-changed', 'A card in play passes to the other player.', {
    seat: seatNumber('Its new controller.'),
    card,
  }),
  event('counters-changed', 'Counters that are not damage go on a card, or come off.', {
    card,
    name: Type.String({ description: 'What they are called, such as `mastery`.' }),
    change,
    counters: count('How many it has now.'),
  }),
] as const;

const ATTACHMENT_EVENTS = [
  event('location-placed', 'A Location is completed, and goes to an arena.', { seat, card, arena: ArenaName }),
  event('equipment-completed', 'Equipment is completed, and waits in the build zone.', { seat, card }),
  event('equipment-attached', 'Equipment goes on a unit.', {
    seat,
    card,
    on: unit,
    forcePaid,
    buildPointsPaid: count(),
  }),
  event('pilot-boarded', 'A pilot goes aboard a unit.', { seat, card, on: unit }),
  event('card-detached', 'A pilot or Equipment leaves its unit.', { seat, card, to: Zone }),
] as const;

const PLAY_EVENTS = [
  event('card-played', 'A Battle card is played, or a Mission completed.', {
    seat,
    source,
    forcePaid,
    wording,
    enhanced: Type.Optional(Type.Boolean({ description: 'True when its Enhance cost is paid.' })),
  }),
  event('play-disrupted', 'A play is stopped, and has no effect.', { seat: seatNumber('Whose play it was.'), source }),
  event('ability-activated', 'A unit’s ability is used.', { seat, source, ability, forcePaid, wording }),
  event('ability-triggered', 'A triggered, delayed or replacing ability starts to resolve.', {
    seat,
    source,
    ability,
    wording,
  }),
  event('units-chosen', 'A player picks the units that a play affects.', { seat, units: cards }),
  event('arena-chosen', 'A player names an arena, or its type of unit.', { seat, arena: ArenaName }),
  event('number-chosen', 'A player names a number.', { seat, number: count() }),
  event('card-named', 'A player names a card, or a type of card.', { seat, name: Type.String() }),
  event('dice-rolled', 'A play rolls dice that are neither an attack nor damage.', { seat, source, dice }),
  event('units-modified', 'Units are changed for a time.', {
    source,
    units: cards,
    until: Duration,
    speed: change,
    power: change,
    health: change,
    keywords: Type.Array(KeywordValue),
    wording,
  }),
  event('rule-decreed', 'A rule comes into force for a time.', { source, until: Duration, wording }),
] as const;

const BATTLE_EVENTS = [
  event('attack-declared', 'A unit taps and attacks.', { seat, attacker: unit, defender: unit, mode: AttackMode }),
  event('attack-redirected', 'Another unit becomes the defender.', { defender: unit }),
  event('attack-rolled', 'The attack dice are rolled.', { attacker: unit, dice }),
  event('attack-rerolled', 'Some attack dice are rolled again.', {
    seat,
    rerolled: Type.Array(count(), { description: 'Their positions.' }),
    dice,
  }),
  event('attack-scored', 'The attack dice are read.', {
    hits: count(),
    criticalDamage: count('The damage that Critical Hit adds.'),
  }),
  event('attack-ended', 'The attack is over, and effects on it lapse.', {}),
  event('damage-rolled', 'Dice of damage are rolled.', { source, unit, dice, hits: count() }),
  event('damage-threatened', 'Damage is pending, and may be prevented.', { source, unit, amount: count() }),
  event('damage-prevented', 'Pending damage is stopped.', { unit, amount: count(), left: count() }),
  event('damage-dealt', 'Damage counters go on a unit.', {
    source,
    unit,
    amount: count(),
    damage: count('How many it has now.'),
  }),
  event('damage-healed', 'Damage counters come off a unit.', { unit, amount: count(), damage: count() }),
  event('contest-started', 'Two opposing units in the arenas share a unique name.', { units: cards }),
  event('bid-made', 'A player opens or raises a bid.', { seat, force: count() }),
  event('contest-decided', 'The winner pays the bid, and the other unit retreats.', {
    winner: seat,
    totals: Type.Array(count(), { description: 'Each seat’s bid plus build cost.' }),
    forcePaid,
  }),
] as const;

export const TCG_EVENTS = [
  ...CARD_EVENTS,
  ...TURN_EVENTS,
  ...UNIT_EVENTS,
  ...ATTACHMENT_EVENTS,
  ...PLAY_EVENTS,
  ...BATTLE_EVENTS,
] as const;

export type TcgEvent = Static<(typeof TCG_EVENTS)[number]>;
