import { invalid, isRefusal, type Refusal, under } from '../../engine/refusal.js';
import type { CardSets, Ruleset, StoredDecks } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { Store } from '../../store/store.js';

type Documents = Pick<Store, 'cardSets' | 'decks'>;

/** Has a ruleset check a game's options and what its seats bring, with the stored sets and decks that they name. */
export class Admission {
  readonly #documents: Documents;

  constructor(documents: Documents) {
    this.#documents = documents;
  }

  /** The options with their defaults, or a refusal that points into the creation's body. */
  async settle(ruleset: Ruleset, request: unknown, entries: readonly object[]): Promise<unknown> {
    const [cardSets, decks] = await this.#named(ruleset, request, entries);
    const options = ruleset.settle(request, entries, cardSets, decks);
    if (isRefusal(options)) return under('/options', options);
    return refuseMissingSet(ruleset, options, cardSets) ?? options;
  }

  /** The entrant, or a refusal that points into the entry. */
  async admit(ruleset: Ruleset, options: unknown, seat: Seat, entry: object): Promise<unknown> {
    return ruleset.admit(options, seat, entry, ...(await this.#named(ruleset, options, [entry])));
  }

  async #named(ruleset: Ruleset, options: unknown, entries: readonly object[]): Promise<[CardSets, StoredDecks]> {
    return [
      await this.#documents.cardSets.find(ruleset.cardSetsOf(options)),
      await this.#documents.decks.find(entries.flatMap((entry) => ruleset.decksOf?.(entry) ?? [])),
    ];
  }
}

function refuseMissingSet(ruleset: Ruleset, options: unknown, cardSets: CardSets): Refusal | undefined {
  const missing = ruleset.cardSetsOf(options).find((id) => !cardSets.has(id));
  if (missing === undefined) return undefined;
  return invalid('/options/cardSets', `There is no card set ${missing}. Post its file to /v1/card-sets first.`);
}
