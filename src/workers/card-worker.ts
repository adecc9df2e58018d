import type { JobRunner } from '../catalogue/jobs/index.js';
import { FairQueue } from '../queues/fair-queue.js';
import { isLight, type JobTerms } from '../queues/job-terms.js';
import { Pacer } from '../queues/pacer.js';
import type { AdmissionWorker } from '../referee/lobby/admission.js';
import type { CardSetRows } from '../store/card-sets.js';
import { isOutage } from '../store/failures.js';
import { isSetId } from '../tcg/sets/card-set.js';
import { type CardTask, perform } from './card-jobs.js';
import type { ThreadAnswer, ThreadTask } from './card-thread.js';
import { ThreadPool, threadModule } from './thread-pool.js';

/** A file that waits its turn takes a place in the queue for each so many bytes. */
const BYTES_A_PLACE = 64 * 1024;

/** Reads files, and does all that needs an imported set. It is one thread, so each set is in memory once. */
export class CardWorker implements JobRunner, AdmissionWorker {
  readonly pool = new ThreadPool<ThreadTask, ThreadAnswer>(threadModule('card-thread'), 1);
  readonly #queue = new FairQueue(1, 'requests with files or imported sets', isOutage);
  readonly #pacer = new Pacer();
  readonly #rows: CardSetRows;

  constructor(rows: CardSetRows) {
    this.#rows = rows;
  }

  async run<Result>(name: CardTask['name'], input: unknown, terms: JobTerms): Promise<Result> {
    const { requester, cardSets = [], bytes = 0 } = terms;
    const task = { name, input, cardSets: [...new Set(cardSets.filter(isSetId))] };
    if (isLight({ ...terms, cardSets: task.cardSets })) {
      // One is quick, but a crowd of them is not.
      await this.#pacer.turn(requester.key);
      requester.signal?.throwIfAborted();
      return perform(task, new Map()) as Result;
    }
    const places = Math.max(1, Math.ceil(bytes / BYTES_A_PLACE));
    return (await this.#queue.run(requester, () => this.#onThread(task, requester.signal), places)) as Result;
  }

  async #onThread(task: CardTask, signal: AbortSignal | undefined): Promise<unknown> {
    const documents: ThreadTask['documents'] = new Map();
    for (;;) {
      const answer = await this.pool.run({ ...task, documents });
      if ('result' in answer) return answer.result;
      if ('refusal' in answer) throw answer.refusal;
      for (const id of answer.missing) {
        signal?.throwIfAborted();
        documents.set(id, await this.#rows.read(id));
      }
    }
  }
}
