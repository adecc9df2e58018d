import type { Piscina } from 'piscina';
import { refuse } from '../engine/refusal.js';

/** An idle thread ends, and gives its memory back. */
const IDLE_MS = 120_000;

/** Run from source, the threads' modules are TypeScript too, and on Node 20 tsx registers itself in no worker. */
function loaderFor(module: URL): string[] {
  if (!module.pathname.endsWith('.ts')) return [];
  const code = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(code)}`];
}

/** A module of this folder, as source or as built, whichever is running. */
export function threadModule(name: string): URL {
  return new URL(`./${name}.${import.meta.url.endsWith('.ts') ? 'ts' : 'js'}`, import.meta.url);
}

/**
 * Threads that run a module's default export, which must be safe to repeat. None starts before it is needed.
 * Callers wait in a queue of their own, and run at most a task a thread.
 */
export class ThreadPool<Task, Result> {
  readonly #module: URL;
  readonly #size: number;
  #starting: Promise<Piscina> | undefined;
  #pool: Piscina | undefined;
  #isClosed = false;

  constructor(module: URL, size: number) {
    this.#module = module;
    this.#size = size;
  }

  /** How many are running. */
  get threads(): number {
    return this.#pool?.threads.length ?? 0;
  }

  /** A thread that dies takes its task with it, so a task that fails is tried once more. */
  run(task: Task): Promise<Result> {
    return this.#attempt(task).catch(() => this.#attempt(task));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#starting)?.destroy();
  }

  async #attempt(task: Task): Promise<Result> {
    if (this.#isClosed) throw refuse('unavailable', 'This server is stopping. Try again.');
    this.#starting ??= this.#start();
    return (await this.#starting).run(task);
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    this.#pool = new Piscina({
      filename: this.#module.href,
      execArgv: loaderFor(this.#module),
      minThreads: 0,
      maxThreads: this.#size,
      idleTimeout: IDLE_MS,
      atomics: 'disabled',
      recordTiming: false,
    });
    // A thread that dies with no task costs nothing: the next task starts another.
    return this.#pool.on('error', () => {});
  }
}
