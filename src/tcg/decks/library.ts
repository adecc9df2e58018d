import { distance } from 'fastest-levenshtein';
import { memoized } from '../../engine/memo.js';
import type { Card } from '../model/card.js';
import { copyKey, nameKey, spacelessKey } from '../model/names.js';
import { type CardSet, STATS } from '../sets/card-set.js';
import { type CardIndex, indexOfBuiltIn, indexOfSet, setIdIn, withLongId } from './card-index.js';
import { cites, idCitedBy, splitsOf, withoutCitation } from './citation.js';
import type { Listed } from './list.js';

const MOST_MATCHES = 30;
const SUGGESTIONS = 3;
/** Which of an index's maps of names to try, in order. */
const LOOSENESS = [0, 1, 2];
/** Bounds the work that one list of unknown names can cause. */
const COMPARISONS = 100_000;
const COMPARED_LENGTH = 64;

interface Indexed {
  index: CardIndex;
  card: Card;
}

/** The cards that one deck may draw on: those of some built-in sets and some imported ones. Make one for each deck. */
export class Library {
  readonly #builtIn: CardIndex;
  readonly #indexes: readonly CardIndex[];
  #comparisonsLeft = COMPARISONS;

  /** @param sets The built-in ones. */
  constructor(
    readonly sets: readonly string[],
    imported: readonly CardSet[] = [],
    builtIn = indexOfBuiltIn(sets),
  ) {
    this.#builtIn = builtIn;
    this.#indexes = [builtIn, ...imported.map(indexOfSet)];
  }

  isBuiltIn(card: Card): boolean {
    return this.#builtIn.card(card.id) === card;
  }

  /** The id that means one of this library's cards in any other library too. */
  exactId(card: Card): string {
    const setId = this.#indexes.find((index) => index.card(card.id) === card)?.setId;
    return setId ? withLongId(card, setId).id : card.id;
  }

  /** The cards that an entry of a list may mean. */
  lookUp({ card, set, isExact }: Listed): Card[] {
    if (!isExact) return this.find(card, set);
    const found = this.#withId(card).filter(({ index }) => index.setId === (setIdIn(card) ?? null));
    return found.slice(0, 1).map((each) => this.#inGame(each));
  }

  /**
   * The cards that an id or a name may mean: one if it is clear, and none if it is unknown.
   * `set` is the set that the list gave for it, which decides between namesakes.
   */
  find(wanted: string, set?: string): Card[] {
    const key = nameKey(wanted);
    const byName = LOOSENESS.map((looseness) => this.#gather((index) => index.byName[looseness]?.get(key) ?? []));
    const exact = this.#best([this.#withId(wanted.trim().toLowerCase()), ...byName, this.#suffixed(key, set)], set);
    // A name that is clear as it stands is never read another way.
    if (exact.length === 1) return exact;
    const numbered = set === undefined ? [] : this.#best(this.#cited(`${wanted} ${set}`));
    if (numbered.length === 1) return numbered;
    return exact.length > 0 ? exact : this.#best(this.#cited(wanted), set);
  }

  /** Whether a card has this id or name, as it stands. */
  knows(wanted: string): boolean {
    const id = wanted.trim().toLowerCase();
    const key = nameKey(wanted);
    return this.#indexes.some((index) => index.card(id) || index.byName.some((names) => names.has(key)));
  }

  knowsSpaceless(wanted: string): boolean {
    return this.#spaceless(spacelessKey(wanted)).length > 0;
  }

  /** What an unknown entry may have meant, though its name be misspelt, or its set or number wrong. */
  suggest(wanted: string): string[] {
    const near = this.nearest(wanted);
    if (near.length > 0) return near;
    const [within] = [...splitsOf(wanted)].flatMap(({ key }) => this.#spaceless(key));
    if (within) return [...new Set(within.map(({ card }) => card.name))].slice(0, SUGGESTIONS);
    const bare = withoutCitation(wanted);
    return bare === wanted || bare === '' ? [] : this.nearest(bare);
  }

  /** The names most like one that is unknown, nearest first. */
  nearest(wanted: string): string[] {
    const key = nameKey(wanted).slice(0, COMPARED_LENGTH);
    const tolerance = Math.max(2, key.length * 0.4);
    const near: { name: string; score: number }[] = [];
    for (const index of this.#indexes) {
      for (const [other, [card]] of index.byName[1]) {
        if (this.#comparisonsLeft-- <= 0) break;
        const score = unlikeness(key, other.slice(0, COMPARED_LENGTH));
        if (card && score <= tolerance) near.push({ name: card.name, score });
      }
    }
    const names = near.sort((a, b) => a.score - b.score).map(({ name }) => name);
    return [...new Set(names)].slice(0, SUGGESTIONS);
  }

  /** The first round that has a card of the set, or else the first that has any. */
  #best(rounds: readonly Indexed[][], set?: string): Card[] {
    const ofSet = rounds.map((round) => round.filter(({ card }) => set !== undefined && isFrom(card, set)));
    const found = [...ofSet, ...rounds].find((round) => round.length > 0) ?? [];
    return withoutReprints(found).map((each) => this.#inGame(each));
  }

  /** The cards whose name is in a text, however it is spaced, with nothing around it but their own set and number. */
  #cited(text: string): Indexed[][] {
    const named = [...splitsOf(text)].flatMap(({ key, around }) =>
      this.#spaceless(key).map((round) => round.filter(({ card }) => cites(around, card))),
    );
    return [...named, this.#withId(idCitedBy(text))];
  }

  /** LackeyCCG tells a card from an earlier namesake by its set's code: `Blockade` of the set PM is `Blockade PM`. */
  #suffixed(key: string, set: string | undefined): Indexed[] {
    const cards = set === undefined ? [] : (this.#builtIn.byName[0].get(`${key} ${nameKey(set)}`) ?? []);
    return cards.filter((card) => isFrom(card, set ?? '')).map((card) => ({ index: this.#builtIn, card }));
  }

  #spaceless(key: string): Indexed[][] {
    return LOOSENESS.filter((looseness) =>
      this.#indexes.some((index) => index.bySpacelessName[looseness]?.has(key)),
    ).map((looseness) => this.#gather((index) => index.bySpacelessName[looseness]?.get(key) ?? []));
  }

  /** An id that a built-in card has means that card. An imported one then has only its long id. */
  #withId(id: string): Indexed[] {
    const card = this.#builtIn.card(id);
    return card ? [{ index: this.#builtIn, card }] : this.#gather((index) => [index.card(id) ?? []].flat());
  }

  #gather(pick: (index: CardIndex) => readonly Card[]): Indexed[] {
    const found = this.#indexes.flatMap((index) =>
      pick(index)
        .slice(0, MOST_MATCHES)
        .map((card) => ({ index, card })),
    );
    return found.slice(0, MOST_MATCHES);
  }

  /** Within a game an id means one card, so cards that would share an id go by their long ones. */
  #inGame({ index, card }: Indexed): Card {
    const clashes = (other: Card | undefined): boolean => other !== undefined && !isSame(other, card);
    const contested = this.#indexes.some((other) => clashes(other.card(card.id)));
    return contested && index.setId ? withLongId(card, index.setId) : card;
  }
}

function isFrom(card: Card, set: string): boolean {
  return nameKey(card.set) === nameKey(set);
}

/** What a card is, whichever printing or file it comes from: its face, and then its text too. */
const likenessOf = memoized((card: Card) => {
  const face = JSON.stringify([card.set, copyKey(card.name), card.side, card.type, STATS.map((stat) => card[stat])]);
  return { face, whole: face + JSON.stringify([card.subtypes, card.abilities, card.unenforced]) };
});

function isSame(a: Card, b: Card): boolean {
  return a.name === b.name && likenessOf(a).whole === likenessOf(b).whole;
}

/** Of a card's printings the first stands for all, and built-in cards come in the order of their release. */
function withoutReprints(matches: readonly Indexed[]): Indexed[] {
  const seen = new Set<string>();
  const builtInNames = new Set<string>();
  return matches.filter(({ index, card }) => {
    const { face, whole } = likenessOf(card);
    if (seen.has(face) || seen.has(whole)) return false;
    // A built-in card stands for its imported twin, since it runs the text that the twin can only list.
    seen.add(index.setId === null ? face : whole);
    if (index.setId !== null) return true;
    const isReprint = builtInNames.has(copyKey(card.name));
    builtInNames.add(copyKey(card.name));
    return !isReprint;
  });
}

/** The edits between two keys. A part of a name counts as near to the whole. */
function unlikeness(key: string, other: string): number {
  const edits = distance(key, other);
  return key.length > 3 && other.includes(key) ? Math.min(edits, 2) : edits;
}
