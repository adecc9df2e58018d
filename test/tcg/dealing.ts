import { itemAt } from '../../src/engine/lists.js';
import { asksOfFace, fitsFace } from '../../src/tcg/board/faces.js';
import { CATALOGUE, FIRST_SETS, SET_IDS } from '../../src/tcg/cards/catalogue.js';
import { keywordOf } from '../../src/tcg/model/ability.js';
import { arenasOf, type Card, isUnit, kindsOf, namesKind } from '../../src/tcg/model/card.js';
import type { Level } from '../../src/tcg/model/setup.js';
import { HOME_MADE } from './home-made.js';
import { INVENTED } from './invented.js';
import { cardsFrom, cardsNamed, dealtSetup, type Game, gameOf, type Picker, type Sources } from './random-play.js';

/* Which cards the games of a soak are dealt. */

function levelOf(game: number): Level {
  if (game % 20 === 0) return 'beginner';
  return game % 10 === 5 ? 'intermediate' : 'complete';
}

/** Each set alone, and as often all of them together. */
const SET_CHOICES = [...SET_IDS.flatMap((id) => [[id], SET_IDS]), SET_IDS, SET_IDS, SET_IDS];

/** The periods share no factor with each other or with the levels', so every mixture comes up. */
function sourcesOf(game: number): Sources {
  return {
    sets: levelOf(game) === 'beginner' ? FIRST_SETS : itemAt(SET_CHOICES, game % SET_CHOICES.length),
    imported: game % 11 < 4 ? HOME_MADE : [],
    invented: game % 7 < 2 ? INVENTED : [],
  };
}

/** Only a game with none can be checked for leaks. */
function autoPasses(picker: Picker): boolean[] {
  return picker.pick([
    [false, false],
    [true, false],
    [false, true],
    [true, true],
    [true, true],
  ]);
}

export function dealtGame(number: number, picker: Picker): Game {
  const sources = sourcesOf(number);
  const able = cardsFrom(sources).filter(({ abilities }) => abilities.length > 0);
  const featured = [1, 2, 3, 4].map(() => picker.pick(able)).concat(picker.shuffled(sources.invented).slice(0, 6));
  return gameOf(number, dealtSetup(levelOf(number), picker, featured, autoPasses(picker), sources), sources);
}

/** Cards that need each other in a way that their filters do not show. */
const COMBINATIONS = [
  ['C-3PO (E)', 'Blaster Pistol', 'Blaster Pistol', 'Blaster Pistol'],
  ['Dark Dreams', "Windu's Solution", "Anakin's Inspiration", 'Go to the Temple', 'Stabilize Deflectors'],
  ['Nien Nunb (A)', 'Millennium Falcon (J)', 'Han Solo (J)'],
  ['Obi-Wan Kenobi (H)', 'Luke Skywalker (G)', 'Luke Skywalker (H)'],
  ['Rebel Blockade Runner', "Yoda's Lesson", 'E-3PO (A)', 'Destruction of Hope', 'Womp Rat'],
  ['Aurra Sing (B)', "Tyranus's Power", 'Obi-Wan Kenobi (K)'],
  ['Jedi Superiority', 'Jedi Patrol', 'Battle Droid Squad', 'Jedi Starfighter 3R3', 'Droid Starfighter Squadron'],
  ['Zam Wesell (D)', 'Zam Wesell (B)', 'Zam Wesell (A)'],
  ['Jedi Temple', ...[...'ABCDEF'].map((version) => `Obi-Wan Kenobi (${version})`)],
  [
    'Jedi Council Quorum',
    ...CATALOGUE.filter((card) => namesKind(card.subtypes, 'Council Member'))
      .filter(({ set }) => set === 'jg')
      .map(({ name }) => name),
  ],
  ['Buzz Droid', 'Droid Control Ship', 'Departure Time'],
  ['Padme Amidala (G)', 'Jango Fett (D)', 'Zam Wesell (B)'],
  ['Droid Control Ship', 'Departure Time', 'Darth Sidious (F)', 'Battle Droid Squad'],
  ['Chewbacca (M)', 'Naboo Star Skiff', 'Naboo Security Guard', 'Recusant-Class Light Destroyer'],
  ['Obi-Wan Kenobi (L)', 'R2-D2 (J)', 'Anakin Skywalker (M)', 'ARC-170 Starfighter', 'Utapau Sinkhole', 'Nos Monster'],
  [
    "Palpatine's Sanctum",
    'Darth Vader (Q)',
    'Anakin Skywalker (D)',
    'Darth Sidious (G)',
    'Darth Tyranus (I)',
    'Sith Lightsaber',
  ],
];

/** A test for each kind of card that some part of an ability asks for. */
function wantedIn(words: any): ((card: Card) => boolean)[] {
  if (typeof words !== 'object' || words === null) return [];
  const inner = Object.values(words).flatMap(wantedIn);
  if (words.kind === 'pilot') return [(card) => words.flies.some((kind) => namesKind(card.subtypes, kind)), ...inner];
  const keyword = words.having ?? (words.presence === 'pilot' || words.measure === 'pilots' ? 'pilot' : undefined);
  if (typeof keyword === 'string') inner.push(({ abilities }) => abilities.some((each) => keywordOf(each) === keyword));
  if (words.presence === 'location')
    inner.push((card) => card.type === 'location' && fitsFace(card, card.subtypes, words));
  const isOfType = (card: Card): boolean =>
    words.types ? words.types.some((type) => type === card.type || arenasOf(card).includes(type)) : isUnit(card);
  return asksOfFace(words) ? [(card) => isOfType(card) && fitsFace(card, kindsOf(card), words), ...inner] : inner;
}

/** For each thing that a card asks for, one of its own side and one of the other. */
function companionsOf(card: Card, cards: readonly Card[], picker: Picker): Card[] {
  const fliesIt = ({ abilities }: Card): boolean =>
    abilities.some((each) => each.kind === 'pilot' && each.flies.some((kind) => namesKind(card.subtypes, kind)));
  const pilots = /pilot/.test(JSON.stringify(card.abilities)) ? [fliesIt, fliesIt] : [];
  const wanted = [...wantedIn(card.abilities), ...pilots].flatMap((fits) =>
    ['light', 'dark'].flatMap((other) => {
      const found = cards.filter((each) => each.side !== other && fits(each));
      return found.length > 0 ? [picker.pick(found)] : [];
    }),
  );
  return [...wanted, ...cardsNamed(...COMBINATIONS.filter((names) => names.includes(card.name)).flat())];
}

/** A game in which these cards, and those that they ask for, make up much of each deck. */
export function focusedGame(number: number, picker: Picker, focus: readonly Card[]): Game {
  const sources = {
    sets: SET_IDS,
    imported: [],
    invented: focus.some((card) => INVENTED.includes(card)) ? INVENTED : [],
  };
  const cards = cardsFrom(sources);
  const featured = focus.flatMap((card) => [card, card, ...companionsOf(card, cards, picker)]);
  const game = gameOf(number, dealtSetup('complete', picker, featured, autoPasses(picker), sources, 30), sources);
  return { ...game, calmUntil: picker.pick([0, 0, 0, 4, 10]) };
}
