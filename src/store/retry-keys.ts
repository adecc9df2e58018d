import { attempt } from './failures.js';
import type { PrismaClient } from './generated/client.js';
import type { Retry } from './records.js';

/** The Idempotency-Keys of writes that belong to no game. A move's key is in the move's own row. */
export class RetryKeys {
  readonly #prisma: PrismaClient;

  constructor(prisma: PrismaClient) {
    this.#prisma = prisma;
  }

  /** Binds a key to the first request that brings it. The primary key decides between two at once. */
  async claim({ key, request }: Retry): Promise<'first' | 'repeat' | 'reused'> {
    const { retryKey } = this.#prisma;
    const { count } = await attempt(retryKey.createMany({ data: [{ key, request }], skipDuplicates: true }));
    if (count > 0) return 'first';
    const earlier = await attempt(retryKey.findUnique({ where: { key } }));
    return earlier?.request === request ? 'repeat' : 'reused';
  }
}
