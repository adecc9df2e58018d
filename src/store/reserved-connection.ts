import pg from 'pg';

/** A database that refuses the connection is not asked again for so long. */
const RETRY_MS = 5000;

/**
 * One connection for batches of moves, so that they wait neither for another to come free nor for one to open. Like any
 * other, it closes when it is idle or fails. Batches then share the others until it is open again.
 */
export class ReservedConnection extends pg.Pool {
  #retryAt = 0;

  constructor(config: pg.PoolConfig) {
    super({ ...config, max: 1 });
  }

  /** Whether it is open and free. If it is closed, this starts to open it. */
  isReady(): boolean {
    if (this.totalCount > 0 || performance.now() < this.#retryAt) return this.idleCount > 0;
    this.connect().then(
      (client) => client.release(),
      () => {
        this.#retryAt = performance.now() + RETRY_MS;
      },
    );
    return false;
  }
}
