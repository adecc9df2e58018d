import { type Client, Refused } from '../api/client.js';
import type { Action, Game, Shape } from '../api/shapes.js';
import type { Timeline } from '../replay/timeline.js';

/** What the person at the page has pointed at, and may do, at the version on show. */
export class Controls {
  readonly #client: Client;
  readonly #timeline: Timeline;
  #game: Game;
  /** The version that an action was sent for. It takes no second one, unless the first is refused. */
  #answered: number | null = null;
  /** The card whose details are open. */
  selected: string | null = null;
  /** The options ticked so far in a prompt. */
  picked: string[] = [];
  isResigning = false;
  refusal = '';
  onChange: () => void = () => {};
  onAct: () => void = () => {};

  constructor(client: Client, timeline: Timeline) {
    this.#client = client;
    this.#timeline = timeline;
    this.#game = timeline.newest;
  }

  get isCurrent(): boolean {
    return this.#game.version === this.#timeline.newest.version;
  }

  get isSending(): boolean {
    return this.#answered === this.#game.version;
  }

  get legal(): Action[] {
    return this.isCurrent ? this.#timeline.newest.legalActions : [];
  }

  get prompt(): Shape<'Prompt'> | null {
    return this.isCurrent ? this.#game.prompt : null;
  }

  show(game: Game): void {
    if (game.version !== this.#game.version) {
      this.picked = [];
      this.isResigning = false;
    }
    this.#game = game;
  }

  select(id: string | null): void {
    this.selected = id;
    this.isResigning = false;
    this.onChange();
  }

  askToResign(): void {
    this.isResigning = true;
    this.onChange();
  }

  /** Ticks or unticks an option. Past the prompt's limit, the oldest tick makes way. */
  pick(id: string): void {
    const others = this.picked.filter((other) => other !== id);
    this.picked = others.length < this.picked.length ? others : [...others, id].slice(-(this.prompt?.max ?? 1));
    this.onChange();
  }

  async act(action: Action): Promise<void> {
    if (this.isSending) return;
    const { version, you } = this.#game;
    this.#answered = version;
    this.refusal = '';
    this.selected = null;
    this.onAct();
    this.onChange();
    try {
      // A host's token may hold several seats, so the one on show is named.
      await this.#client.act(action, version, you);
      await this.#timeline.refresh();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.refusal =
        error.code === 'stale-version' ? 'The game moved on before that arrived, so it was not played.' : error.message;
      this.#answered = null;
      this.onChange();
    }
  }
}
