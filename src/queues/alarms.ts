/** How often every reader is checked on, in case a hint was lost. */
const CATCH_UP_MS = 2000;

/** One reader's reason to look again. A ring that comes while the reader is busy is not lost. */
export class Alarm {
  readonly #onClose: () => void;
  #isClosed = false;
  #hasRung = false;
  #wake: (() => void) | undefined;

  constructor(onClose: () => void) {
    this.#onClose = onClose;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Resolves once it has rung since the last wait, or has closed. */
  rung(): Promise<void> {
    if (!this.#hasRung && !this.#isClosed) return new Promise((resolve) => (this.#wake = resolve));
    this.#hasRung = false;
    return Promise.resolve();
  }

  ring(): void {
    this.#hasRung = !this.#wake;
    this.#wake?.();
    this.#wake = undefined;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#onClose();
    this.ring();
  }

  closeOn(signal: AbortSignal): void {
    if (signal.aborted) this.close();
    else signal.addEventListener('abort', () => this.close(), { once: true });
  }
}

/** The alarms of the readers who wait for news of a key. A key's latest news is kept for as long as it has a reader. */
export class Alarms<News = undefined> {
  readonly #byKey = new Map<string, { alarms: Set<Alarm>; latest?: News | undefined }>();
  readonly #timer: NodeJS.Timeout;

  /** @param catchUp is given every key that has a reader, every two seconds until `stop`. */
  constructor(catchUp: (keys: string[]) => void) {
    this.#timer = setInterval(() => catchUp(this.keys), CATCH_UP_MS).unref();
  }

  get keys(): string[] {
    return [...this.#byKey.keys()];
  }

  count(key: string): number {
    return this.#byKey.get(key)?.alarms.size ?? 0;
  }

  latest(key: string): News | undefined {
    return this.#byKey.get(key)?.latest;
  }

  open(key: string): Alarm {
    const readers = this.#byKey.get(key) ?? { alarms: new Set() };
    const alarm: Alarm = new Alarm(() => {
      readers.alarms.delete(alarm);
      if (readers.alarms.size === 0) this.#byKey.delete(key);
    });
    readers.alarms.add(alarm);
    this.#byKey.set(key, readers);
    return alarm;
  }

  ring(key: string, news?: News): void {
    const readers = this.#byKey.get(key);
    if (!readers) return;
    readers.latest = news;
    for (const alarm of readers.alarms) alarm.ring();
  }

  close(key: string): void {
    for (const alarm of this.#byKey.get(key)?.alarms ?? []) alarm.close();
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
