import { invalid, isRefusal, under } from '../../engine/refusal.js';
import type { CardSets, Ruleset, StoredDecks } from '../../engine/ruleset.js';
import type { Seat } from '../../engine/seat.js';
import type { Requester } from '../../queues/fair-queue.js';
import { isLight, type JobTerms } from '../../queues/job-terms.js';
import type { Decks } from '../../store/decks.js';

/** What a ruleset is asked, as plain data, so that any thread can ask it. Without a seat, it is to settle the options. */
export interface Application {
  options: unknown;
  entries: readonly object[];
  seat?: Seat;
  decks: StoredDecks;
}

/** Has an application judged on the thread that holds the imported sets. */
export interface AdmissionWorker {
  run(name: 'admit', input: { ruleset: string; application: Application }, terms: JobTerms): Promise<unknown>;
}

/** Has a ruleset check a game's options and what its seats bring, with the stored sets and decks that they name. */
export class Admission {
  readonly #decks: Decks;
  readonly #worker: AdmissionWorker;

  constructor(decks: Decks, worker: AdmissionWorker) {
    this.#decks = decks;
    this.#worker = worker;
  }

  /** The options with their defaults, or a refusal that points into the creation's body. */
  settle(ruleset: Ruleset, request: unknown, entries: readonly object[], requester: Requester): Promise<unknown> {
    return this.#ask(ruleset, { options: request, entries }, requester);
  }

  /** The entrant, or a refusal that points into the entry. */
  admit(ruleset: Ruleset, options: unknown, seat: Seat, entry: object, requester: Requester): Promise<unknown> {
    return this.#ask(ruleset, { options, entries: [entry], seat }, requester);
  }

  /** A slow check is made in the requester's turn. */
  async #ask(ruleset: Ruleset, asked: Omit<Application, 'decks'>, requester: Requester): Promise<unknown> {
    const decks = await this.#decks.find(asked.entries.flatMap((entry) => ruleset.decksOf?.(entry) ?? []));
    const application = { ...asked, decks };
    const terms = {
      requester,
      cardSets: ruleset.cardSetsOf(asked.options),
      bytes: JSON.stringify(asked.entries).length,
      isSlow: asked.entries.some((entry) => ruleset.isSlowToAdmit?.(entry)),
    };
    if (isLight(terms)) return judge(ruleset, application, new Map());
    return this.#worker.run('admit', { ruleset: ruleset.id, application }, terms);
  }
}

export function judge(ruleset: Ruleset, { options, entries, seat, decks }: Application, cardSets: CardSets): unknown {
  if (seat !== undefined) return ruleset.admit(options, seat, entries[0], cardSets, decks);
  const settled = ruleset.settle(options, entries, cardSets, decks);
  if (isRefusal(settled)) return under('/options', settled);
  const missing = ruleset.cardSetsOf(settled).find((id) => !cardSets.has(id));
  if (missing === undefined) return settled;
  return invalid('/options/cardSets', `There is no card set ${missing}. Post its file to /v1/card-sets first.`);
}
