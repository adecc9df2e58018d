/** A queue for each key. The keys take turns, and each key's items keep their order. */
export class RoundRobin<Item> {
  readonly #queues = new Map<string, Set<Item>>();

  get isEmpty(): boolean {
    return this.#queues.size === 0;
  }

  add(key: string, item: Item): void {
    if (!this.#queues.get(key)?.add(item)) this.#queues.set(key, new Set([item]));
  }

  /** Whether the item was still waiting. */
  delete(key: string, item: Item): boolean {
    const queue = this.#queues.get(key);
    if (!queue?.delete(item)) return false;
    if (queue.size === 0) this.#queues.delete(key);
    return true;
  }

  take(): Item | undefined {
    for (const [key, queue] of this.#queues) {
      const [item] = queue;
      queue.delete(item as Item);
      this.#queues.delete(key);
      if (queue.size > 0) this.#queues.set(key, queue);
      return item;
    }
    return undefined;
  }
}
