import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { RefereeMeters } from '../referee/referee.js';

const LATENCY_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];
const BATCH_SIZES = [1, 2, 4, 8, 16, 32, 64, 128, 256, 500];

/** Every label comes from a fixed list: routes are patterns, and nothing that a client sends becomes one. */
export class Metrics implements RefereeMeters {
  readonly registry = new Registry();
  readonly #moves = this.#counter('holoref_moves_total', 'Moves committed by this process.', 'ruleset');
  readonly #refusals = this.#counter('holoref_refusals_total', 'Problem replies.', 'code');
  readonly #lookups = this.#counter('holoref_cache_lookups_total', 'Looks for a game in the cache.', 'outcome');
  readonly #latency = new Histogram({
    name: 'holoref_request_duration_seconds',
    help: 'Time to answer a request. Streams and long polls are left out.',
    labelNames: ['operation'],
    buckets: LATENCY_SECONDS,
    registers: [this.registry],
  });
  readonly #batches = new Histogram({
    name: 'holoref_batch_size',
    help: 'Moves that shared one commit.',
    buckets: BATCH_SIZES,
    registers: [this.registry],
  });

  constructor() {
    // These include the event loop's delay, CPU time and memory.
    collectDefaultMetrics({ register: this.registry });
  }

  moved(ruleset: string): void {
    this.#moves.inc({ ruleset });
  }

  looked(wasCached: boolean): void {
    this.#lookups.inc({ outcome: wasCached ? 'hit' : 'miss' });
  }

  refused(code: string): void {
    this.#refusals.inc({ code });
  }

  answered(operation: string, milliseconds: number): void {
    this.#latency.observe({ operation }, milliseconds / 1000);
  }

  batched(moves: number): void {
    if (moves > 0) this.#batches.observe(moves);
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  #counter(name: string, help: string, label: string): Counter {
    return new Counter({ name, help, labelNames: [label], registers: [this.registry] });
  }
}
