import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { ServerProcess } from '../../test/support/process.js';

/** The worst of the innocent's flips, in milliseconds. */
export interface Waits {
  /** The time that the server's main thread ran while a flip waited. */
  stall: number;
  /** The median of the worst stalls of each five seconds. One collection or compilation does not move it. */
  usualStall: number;
  /** From sending a flip to its reply. This has the database's time too, and waits for a core. */
  slowest: number;
}

export type Order = { port: number; pid: number } | 'stop';

/** A player who only flips tiles. It has a process of its own, so that making the neighbour's load never delays it. */
export class Innocent {
  readonly #child = fork(new URL('./flipping.ts', import.meta.url));
  readonly #ready = once(this.#child, 'message');
  readonly #ended = once(this.#child, 'exit');

  /** Resolves once the server has warmed up, and flips count. */
  async start({ port, pid }: ServerProcess): Promise<void> {
    await this.#ask({ port, pid });
  }

  stop(): Promise<Waits> {
    return this.#ask('stop') as Promise<Waits>;
  }

  close(): void {
    this.#child.kill();
  }

  async #ask(order: Order): Promise<unknown> {
    await this.#ready;
    this.#child.send(order);
    const [answer] = await Promise.race([once(this.#child, 'message'), this.#ended]);
    if (!this.#child.connected) throw new Error('The innocent player failed.');
    return answer;
  }
}
