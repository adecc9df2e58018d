import Type, { type Static } from 'typebox';
import { choice, glossary, named } from '../../engine/schema.js';
import { ARENAS } from './card.js';
import { STATIC_KEYWORDS } from './keywords.js';

/* The words that actions, events and views share. */

export function copyId(description: string): Type.TString {
  return Type.String({ minLength: 1, maxLength: 200, description });
}

export const cardFields = {
  id: copyId('This physical card. Its id changes whenever it enters a hidden place.'),
  card: Type.String({ description: 'Its id in the catalogue.' }),
  name: Type.String(),
};

export const CardRef = named('TcgCardRef', 'A card in a game.', cardFields);
export type CardRef = Static<typeof CardRef>;

export const CardFace = named('TcgCardFace', 'A card that is shown, but cannot be followed afterwards.', {
  card: cardFields.card,
  name: cardFields.name,
});
export type CardFace = Static<typeof CardFace>;

export const ArenaName = choice(ARENAS, { title: 'TcgArena', description: 'One of the three arenas.' });

export const Zone = choice([...ARENAS, 'build'], { title: 'TcgZone', description: 'An arena, or the build zone.' });
export type Zone = Static<typeof Zone>;

export const Place = choice(['top', 'under'], { title: 'TcgStackPlace', description: 'Where a card joins a stack.' });
export type Place = Static<typeof Place>;

/** Far above any real card. It keeps a home-made one from stalling the server, or a reroll from outgrowing `choose`. */
export const MOST_DICE = 1000;

/** The most times that an effect repeats, or that one ability triggers or replaces in a turn, so that loops end. */
export const MOST_REPEATS = 200;

export const Die = Type.Integer({ minimum: 1, maximum: 6 });

export const KeywordValue = named('TcgKeyword', 'A static keyword, with all its copies made into one value.', {
  keyword: choice(STATIC_KEYWORDS),
  value: Type.Integer({ description: '1 for a keyword that takes no number.' }),
});
export type KeywordValue = Static<typeof KeywordValue>;

export const Duration = glossary('TcgDuration', 'How long an effect lasts.', {
  attack: 'Until the attack ends.',
  step: 'Until the step ends.',
  'character-step': 'Until the Character battle ends.',
  turn: 'Until the turn ends.',
  untap: 'Until the next turn’s untapping is over.',
  'while-tapped': 'For as long as its source stays tapped.',
  renewed: 'Until its source makes another such effect, or is gone.',
  game: 'Until the game ends.',
});
export type Duration = Static<typeof Duration>;

export const Status = glossary('TcgUnitStatus', 'Something that an effect does to a unit, besides its numbers.', {
  invulnerable: 'All damage to it is prevented.',
  unattackable: 'It cannot be attacked.',
  pinned: 'It cannot retreat in a retreat step.',
  commandeered: 'Its opponent may aim its next attack at its own side.',
  unpreventable: 'The damage that it deals cannot be prevented.',
  'cannot-attack': 'It cannot attack.',
  'may-stay-tapped': 'Its controller may leave it tapped when a turn begins.',
  'stays-tapped': 'It does not untap when a turn begins.',
  'holds-no-arena': 'It does not count toward controlling its arena.',
  'cannot-untap': 'Nothing untaps it.',
  'cannot-retreat': 'It cannot retreat, except on losing a contest.',
  'wins-ties': 'It acts ahead of opposing units of the same speed.',
  'attacks-weakest': 'Of the units that it can attack, it may attack only one with the lowest power.',
  tamed: 'Its opponent decides whether it attacks, and which unit in its arena.',
  'secret-dice': 'Its opponent must prevent the damage of its attack before the dice are rolled.',
  'unpreventable-attack': 'The damage of its attacks cannot be prevented.',
  unevadable: 'Evade cannot prevent the damage that it deals.',
  'extra-use': 'One of its activated abilities may be used once more than usual.',
  'no-upkeep': 'Its Upkeep is not paid.',
  'no-bounty': 'Discarding it earns no Bounty.',
  'no-stack-limit': 'Its stack may hold more than four cards.',
});
export type Status = Static<typeof Status>;

export const Until = glossary('TcgUntil', 'How long a pass stands.', {
  'turn-end':
    'Your later chances to play in this turn pass too, until the opponent plays something, or a unit of yours is attacked or faces damage.',
});

export const Pile = glossary('TcgPile', 'A place for cards that are not face up in play.', {
  deck: 'The deck, which is searched.',
  'deck-top': 'The top of the deck.',
  'deck-bottom': 'The bottom of the deck.',
  hand: 'The hand.',
  discard: 'The discard pile.',
  aside: 'Set aside, while a play decides where they go.',
  kept: 'Under a card in play, and no part of its stack.',
  removed: 'Removed from the game.',
  building: 'Face down in the build zone.',
  play: 'In play.',
});
export type PileName = Static<typeof Pile>;

export const AttackMode = glossary('TcgAttackMode', 'How an attack reaches its defender.', {
  normal: 'Within one arena.',
  bombard: 'From Space at a Ground unit.',
  'ion-cannon': 'From the Ground at a Space unit.',
  reach: 'At another arena or the build zone, by some other ability.',
});
export type AttackMode = Static<typeof AttackMode>;

export const Origin = glossary('TcgPlayOrigin', 'What set a play going.', {
  card: 'A Battle card or Mission, which is discarded afterwards.',
  activated: 'A player activated a unit’s ability.',
  triggered: 'A unit’s ability triggered.',
  parting: 'A unit’s ability triggered as the unit was discarded.',
  delayed: 'An earlier play left it for now.',
  replacement: 'It happens in place of a discard, or ahead of damage.',
});
export type Origin = Static<typeof Origin>;

export const Phase = glossary('TcgPhase', 'The part of the game or turn.', {
  setup: 'Before the first turn.',
  ready: 'Untapping, Force and the build roll.',
  command: 'Building and retreating.',
  battle: 'The battles in the three arenas.',
});
export type Phase = Static<typeof Phase>;

export const Step = glossary('TcgStep', 'The step within the phase.', {
  mulligan: 'Each player may exchange cards that are not units.',
  placement: 'The players place units, up to a total cost of 30.',
  ready: 'The whole ready phase.',
  'dark-build': 'Dark draws and builds.',
  'light-build': 'Light draws and builds.',
  'dark-retreat': 'Dark may retreat units.',
  'light-retreat': 'Light may retreat units.',
  'battle-start': 'Contests, start-of-phase abilities and an open chance to play.',
  space: 'The Space battle.',
  ground: 'The Ground battle.',
  character: 'The Character battle.',
  'battle-end': 'End-of-phase abilities and the check for victory.',
});
export type Step = Static<typeof Step>;

export const PromptKind = glossary('TcgPromptKind', 'What a prompt asks, and what the ids of its options are.', {
  mulligan: 'Which cards to exchange. Ids of cards in your hand.',
  'choose-units': 'Which units the play in progress affects. Unit ids.',
  'choose-arena': 'Which arena it affects, or a dual-arena unit enters. `space`, `ground` or `character`.',
  'choose-type': 'Which type of unit to look for in your deck. `space`, `ground` or `character`.',
  'name-type': 'Which type of card you name. `space`, `mission` and so on.',
  'name-card': 'Which card you name, whatever its version. The catalogue id of one card of that name.',
  'choose-mode': 'Which of its alternatives happens. `mode-0`, `mode-1` and so on.',
  'choose-number': 'Which number it uses. `0`, `1` and so on.',
  'secret-bid': 'How much Force you bid. The opponent sees it only after bidding too. `0`, `1` and so on.',
  'choose-face-down': 'Which card being built it affects. Card ids.',
  'copy-play': 'Which Battle card it copies. Catalogue ids, with `:enhanced` to pay the Enhance cost too.',
  'choose-cards': 'Which cards it moves or shows. Card ids.',
  'order-cards': 'The order in which cards go back on a deck. All of their ids, topmost first.',
  confirm: 'Whether its optional part happens. `yes` or `no`.',
  'pay-force': 'Whether you pay the Force that it asks. `pay` or `decline`.',
  'pay-cost': 'Which of its costs you pay. `cost-0`, `cost-1` and so on, or `decline`.',
  upkeep: 'Which Upkeep cost you pay. `cost-0`, `cost-1` and so on.',
  replace: 'Whether its effect happens instead. `yes` or `no`.',
  untap: 'Which of the units that may stay tapped you untap. Unit ids.',
  discard: 'Which cards you discard. Ids of cards in your hand.',
  'discard-opponent-card': 'Which card your opponent discards. Ids of cards in their hand.',
  search: 'Which cards you take from your deck. Catalogue ids, with `:2` for a second copy.',
  recover: 'Which cards you take back. Ids of cards in your discard pile.',
  reroll: 'Which attack dice are rolled again. `die-0`, `die-1` and so on.',
  deflect: 'Which unit, if any, is dealt the damage just prevented. Unit ids.',
  'overkill-target': 'Which unit, if any, takes spare hits. Unit ids.',
  'overkill-hits': 'How many spare hits it takes. `1`, `2` and so on.',
  'divide-hits': 'How many of the attack’s hits go to the second unit. `0`, `1` and so on.',
  'trigger-order':
    'Which of your triggered abilities resolves next. Its card’s id, with `:2` for that card’s second, or `draw` for the card of your build step.',
  'contest-order': 'Which contest is held next. The id of your unit in it.',
  'next-unit': 'Which of your equally fast units acts next, when one is commandeered. Unit ids.',
  commandeer: 'Which unit, if any, your opponent’s commandeered or tamed unit attacks. Unit ids.',
});
export type PromptKind = Static<typeof PromptKind>;

export const DecisionKind = glossary('TcgDecisionKind', 'What the game waits for.', {
  prompt: 'An answer to the prompt: `choose`.',
  placement: 'A placement in set-up: `play-unit`, `partial-build`, or `pass` to finish.',
  build: 'The build step: `build`, `deploy`, `move`, `restack`, `board`, `attach`, `play-card`, `activate` or `pass`.',
  retreat: 'The retreat step: `retreat` or `pass`.',
  'unit-turn': 'A `ready` unit acts: `attack`, `activate`, `hold` or `pass`.',
  'open-chance': 'Pass or Play between attacks: `play-card`, `activate`, `deploy` by Hidden Cost, or `pass`.',
  'attack-chance': 'Pass or Play before the attack roll, with the same actions.',
  'reroll-chance': 'Pass or Play after the roll, for rerolls only.',
  'prevention-chance': 'Pass or Play against pending damage, for prevention only.',
  'rescue-chance': 'Pass or Play before a unit is discarded for its damage, for cards that save one only.',
  'disrupt-chance': 'Pass or Play against the `play` that has just been paid for, for disrupts only.',
  bid: 'A contest: `bid`, or `pass` to stand.',
});
export type DecisionKind = Static<typeof DecisionKind>;

export const TCG_REASONS = {
  'two-arenas': 'A player controlled two arenas at the end of a turn.',
  'turn-limit': 'Turn 100 ended, and the game was scored on arenas, then on build cost.',
  stalemate: 'In a game without reinforcements no unit could attack another, and it was scored the same way.',
  'card-effect': 'A card said that its player wins.',
  forfeit: 'The other player resigned or ran out of time.',
} as const;
export type TcgReason = keyof typeof TCG_REASONS;
