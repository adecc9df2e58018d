import { type Query, Refused, type Server, SUBMISSION } from '../api/server.js';
import type { Shape } from '../api/shapes.js';
import { el, fill, say } from '../dom.js';
import { spelled } from '../words.js';
import { field, menu, optionsOf } from './form.js';

const SIDES = ['dark', 'light'] as const;
const PASTED = 'pasted';

export async function readDecks(server: Server): Promise<Shape<'Deck'>[]> {
  return (await server.send<Shape<'DeckList'>>('/v1/decks')).decks;
}

/** A built-in deck, or a list to paste. */
export class DeckPicker {
  readonly element: HTMLElement;
  readonly #decks: Shape<'Deck'>[];
  readonly #menu = menu();
  readonly #summary = el('small');
  readonly #list = el('textarea', { rows: 6, spellcheck: 'false', placeholder: '4 Clone Squad\n2 Yoda (C)' });
  readonly #listField: HTMLElement;
  readonly #label = el('span');
  readonly #whose: string;
  #seat = -1;

  constructor(whose: string, decks: Shape<'Deck'>[]) {
    this.#whose = whose;
    this.#decks = decks;
    this.#listField = field(`${whose} deck: a card on each line, or a .dek file’s text`, this.#list);
    this.element = el('div', 'deck-picker', field(this.#label, this.#menu), this.#summary, this.#listField);
    this.#menu.addEventListener('change', () => this.#describe());
  }

  /**
   * Offers the decks of that seat's side.
   * @param mayBeSet is whether the host may have chosen for the seat already.
   */
  offerFor(seat: number, mayBeSet = false): void {
    if (seat === this.#seat) return;
    this.#seat = seat;
    say(this.#label, `${this.#whose} ${spelled(SIDES[seat] ?? '')} deck`);
    const wasPasted = this.#menu.value === PASTED;
    const own = this.#decks.filter(({ side }) => side === SIDES[seat]);
    fill(
      this.#menu,
      mayBeSet && optionsOf([['', 'The host’s choice, or the starter']]),
      optionsOf([...own.map(({ id, name }): [string, string] => [id, name]), [PASTED, 'Paste a list…']]),
    );
    if (wasPasted) this.#menu.value = PASTED;
    this.#describe();
  }

  /** @param terms are the game's, as a deck check takes them. */
  async read(server: Server, terms: Query): Promise<Shape<'DeckChoice'> | undefined> {
    if (this.#menu.value !== PASTED) return this.#menu.value || undefined;
    const body = this.#list.value;
    if (body.trim() === '') throw new Refused('invalid-deck', 'Paste a list of cards, or pick a built-in deck.');
    const query = { ...terms, side: SIDES[this.#seat] };
    const request = { ...SUBMISSION, query, body };
    const { legal, deck, problems } = await server.send<Shape<'DeckCheck'>>('/v1/deck-checks', request);
    if (legal) return deck;
    const faults = problems.map(({ line, detail }) => (line === undefined ? detail : `Line ${line}: ${detail}`));
    throw new Refused('invalid-deck', 'The deck cannot be played.', faults);
  }

  #describe(): void {
    this.#listField.hidden = this.#menu.value !== PASTED;
    say(this.#summary, this.#decks.find(({ id }) => id === this.#menu.value)?.summary ?? '');
  }
}
