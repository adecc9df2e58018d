import { itemAt, range } from '../../src/engine/lists.js';
import { latestEditions, SET_IDS } from '../../src/tcg/cards/catalogue.js';
import { storedCard } from '../../src/tcg/cards/pools.js';
import type { TcgState } from '../../src/tcg/model/state.js';
import { HOME_MADE } from './home-made.js';
import { INVENTED } from './invented.js';
import { cardsNamed, dealtSetup, type Game, gameOf, type Picker } from './random-play.js';
import { copies, type Plan, type SidePlan, scene } from './scene.js';

/* Games and tables in which hidden cards are handled, with the windows that they must reach. */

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

export function gameNumbered(number: number, picker: Picker): Game {
  const featured = itemAt(PRYING, number % PRYING.length);
  const invented = featured.some((card) => INVENTED.includes(card)) ? INVENTED : [];
  const sources = { sets: SET_IDS, imported: number % 3 === 2 ? [] : HOME_MADE, invented };
  const setup = dealtSetup(number === 0 ? 'intermediate' : 'complete', picker, featured, [false, false], sources);
  return gameOf(number, setup, sources);
}

export const DEALT_WINDOWS = [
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

/** A table from which random play soon reaches some windows that a dealt game seldom does. */
export type Layout = Plan & { reaches: string[] };

const BATTLE_CARDS = copies(3, 'Power Attack');
const wounded = (name: string, damage: number) => ({ name, damage });
const missions = (...names: string[]): [string, number][] => names.map((name) => [name, 5]);

export const LAYOUTS: Layout[] = [
  {
    reaches: ['face-down card picked blind', 'face-down card to show', 'building-seen', 'hand to building'],
    at: 'dark-build',
    dark: {
      units: ['Imperial II Star Destroyer'],
      hand: ['C-3PO (I)'],
      building: [
        ...missions('Error in Judgment', 'Underworld Investigations', 'Jawa Supply Trip'),
        ['ARC-170 Starfighter', 0],
      ],
    },
    light: { building: [['Yoda (G)', 1]] },
  },
  {
    reaches: ['face-down card activated', 'face-down card deployed by a play'],
    at: 'battle-start',
    dark: { building: [['Darth Maul (F)', 5]] },
  },
  {
    reaches: ['card shown from the hand', 'card left unshown in the hand', 'rescue chance'],
    at: 'character',
    dark: { units: [wounded('Captain Lorth Needa (A)', 1)], hand: ['Admiral Firmus Piett (B)'] },
    light: { units: ['Mace Windu (F)'], hand: ["Luke's Vow"] },
  },
  {
    reaches: ['deck-top to kept', 'card kept for its owner', 'kept to hand'],
    at: 'character',
    dark: { units: ['Lando Calrissian (F)'] },
  },
  {
    reaches: ['card kept unseen', 'kept card discarded', 'search with a card kept unseen'],
    at: 'character',
    dark: { units: ['Aurra Sing (C)'], building: missions('Plan of Attack'), force: 0 },
    light: { units: [wounded('R2-D2 (C)', 2), wounded('Rebel Pilot', 1), 'Yoda (J)'] },
  },
  {
    reaches: ['hand to kept', 'kept to building'],
    at: 'light-build',
    dark: { units: ['Death Star (B)'] },
    light: { building: [['Bright Hope (A)', 5]], hand: ['Tank', 'Sniper'] },
  },
  {
    reaches: ['unseen card may be played', 'unseen card is played'],
    at: 'character',
    dark: { units: ['Nexu'] },
    light: { units: ['Quinlan Vos (A)'], deck: BATTLE_CARDS },
  },
  {
    reaches: ['pick from the opponent’s hand to aside', 'opponent’s card is played'],
    at: 'dark-build',
    dark: { units: ['Nexu'], building: missions('Quest for Truth') },
    light: { units: ['Nexu'], hand: ['Blizzard', 'Snowstorm'] },
  },
  {
    reaches: ['open hand', 'shown draw'],
    at: 'dark-build',
    dark: { units: ['Sith Probe Droid'] },
    light: { units: ['C-3PO (F)'] },
  },
  {
    reaches: ['pick from the opponent’s deck to discard', 'name-card', 'card-named'],
    at: 'dark-build',
    dark: { building: missions('Take a Prisoner', 'Search for the Rebels', 'Dangerous Gamble') },
  },
  {
    reaches: ['pick from the opponent’s aside to deck-top', 'hand to aside', 'pick from own deck to stack'],
    at: 'dark-build',
    dark: {
      units: ['R2-D2 (C)', 'Luke Skywalker (I)'],
      building: missions('Bargain with Jabba', "Yoda's Training"),
      deck: ['Nexu', 'Luke Skywalker (H)', 'Luke Skywalker (J)'],
    },
  },
  {
    reaches: ['name-type', 'several cards turned up', 'trigger on a forced discard'],
    at: 'dark-build',
    dark: { building: missions('Mos Eisley', 'Remember the Prophecy', 'Alter the Deal') },
    light: { hand: ["Yoda's Lesson", 'Rebel Blockade Runner'] },
  },
  {
    reaches: ['secret-bid', 'sealed bid', 'chance against secret dice'],
    at: 'character',
    dark: { units: ['Darth Sidious (C)'] },
    light: { units: ['Lando Calrissian (D)', 'Yoda (J)'] },
  },
  {
    reaches: ['build out of step', 'Battle card copied'],
    at: 'battle-start',
    dark: { hand: ['Dark Dreams'] },
    light: { hand: ['Surprise Reinforcements'] },
  },
  {
    reaches: ['hand to deck-top', 'pick from own hand to revealed', 'pick from own hand to arena'],
    at: 'character',
    dark: { units: ['Probot'] },
    light: { units: ['Nexu', 'Yoda (J)'], hand: ['Decoy Tactics', 'Rebel Pilot'] },
  },
];

const HAND = ['Reek', 'Sniper', 'Riddle'];
const DECK = ['Nexu', 'Tank', 'Swamp', 'Acklay', 'Nexu', 'Errand', 'Rickshaw', 'Mos Eisley', 'Lurker (A)', 'Blizzard'];

/** Besides what is laid out, each side has something to hide in every place, and some of it is imported. */
function withSecrets({ hand = [], deck = [], building = [], ...plan }: SidePlan = {}): SidePlan {
  const hidden = { hand: [...hand, ...HAND], deck: [...deck, ...DECK] };
  return { force: 9, buildPoints: 3, autoPass: false, ...plan, ...hidden, building: [...building, ['Lurker (B)', 1]] };
}

export function laidOut({ reaches: _, dark, light, ...plan }: Layout): [Game, TcgState] {
  const sources = { sets: SET_IDS, imported: HOME_MADE, invented: [] };
  const sides = range(2).map(() => ({ deck: [], autoPass: false }));
  const game = gameOf(
    0,
    { level: 'complete', sides, pool: latestEditions(SET_IDS), imported: HOME_MADE.map(storedCard) },
    sources,
  );
  return [game, scene({ ...plan, dark: withSecrets(dark), light: withSecrets(light), sets: [...SET_IDS] }).state];
}
