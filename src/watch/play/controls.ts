import { linkTo } from '../address.js';
import type { Client } from '../api/client.js';
import { sleepUntilSeen } from '../api/polling.js';
import { Refused, Unanswered } from '../api/server.js';
import type { Action, Game, Shape } from '../api/shapes.js';
import type { Timeline } from '../replay/timeline.js';

const REMATCH_POLL_MS = 3000;

/** What the person at the page has pointed at, and may do, at the version on show. */
export class Controls {
  readonly #client: Client;
  readonly #timeline: Timeline;
  #game: Game;
  /** The version that an action was sent for. It takes no second one, unless the first is refused. */
  #answered: number | null = null;
  #refusal = { text: '', version: -1 };
  /** The card whose details are open. */
  selected: string | null = null;
  /** The card that was picked before it, and can be aimed at it. */
  source: string | null = null;
  /** The options ticked so far in a prompt. */
  picked: string[] = [];
  /** The seat whose player is being asked whether they mean to resign. */
  resigning: number | null = null;
  /** The game that follows this one, once a seat has asked for it. */
  rematch: Game | null = null;
  onChange: () => void = () => {};
  onAct: () => void = () => {};

  constructor(client: Client, timeline: Timeline) {
    this.#client = client;
    this.#timeline = timeline;
    this.#game = timeline.newest;
  }

  get newest(): Game {
    return this.#timeline.newest;
  }

  get seatsHeld(): number[] {
    const { you, seats } = this.newest;
    if (this.#client.isHost) return seats.filter(({ heldByHost }) => heldByHost).map(({ seat }) => seat);
    return you === null ? [] : [you];
  }

  /** A rematch gives a token for one seat, which is no use to someone who plays several. */
  get mayPlayAgain(): boolean {
    return this.#timeline.isOver && this.newest.state !== null && this.seatsHeld.length === 1;
  }

  get isPlaying(): boolean {
    const { you, seats, status } = this.newest;
    return you !== null && status === 'active' && seats[you]?.status === 'playing';
  }

  get isCurrent(): boolean {
    return this.#game.version === this.newest.version;
  }

  get isSending(): boolean {
    return this.#answered === this.#game.version;
  }

  get legal(): Action[] {
    return this.isCurrent ? this.newest.legalActions : [];
  }

  get prompt(): Shape<'Prompt'> | null {
    return this.isCurrent ? this.newest.prompt : null;
  }

  /** Why the last action failed, until the game moves on. */
  get refusal(): string {
    return this.#refusal.version === this.newest.version ? this.#refusal.text : '';
  }

  /** What the server says of one of the legal actions. */
  explanationOf(action: Action): Shape<'Explanation'> | undefined {
    return this.newest.explanations?.[this.legal.indexOf(action)];
  }

  isOption(id: string | null): boolean {
    return this.prompt?.options.some((option) => option.id === id) ?? false;
  }

  show(game: Game): void {
    if (JSON.stringify(game.prompt) !== JSON.stringify(this.#game.prompt)) this.picked = [];
    this.#game = game;
  }

  select(id: string | null, source: string | null = null): void {
    this.selected = id;
    this.source = source;
    this.resigning = null;
    this.onChange();
  }

  askToResign(): void {
    this.resigning = this.newest.you;
    this.onChange();
  }

  /** Ticks or unticks an option. Past the prompt's limit, the oldest tick makes way. */
  pick(id: string): void {
    const others = this.picked.filter((other) => other !== id);
    this.picked = others.length < this.picked.length ? others : [...others, id].slice(-(this.prompt?.max ?? 1));
    this.onChange();
  }

  /**
   * Acts on the version on show, and on no other.
   * @param seat matters to a host's token, which may hold several.
   */
  async act(action: Action, seat = this.#game.you): Promise<void> {
    if (this.isSending) return;
    const { version } = this.#game;
    this.#answered = version;
    // Once the game has moved on, the table shows whether the action arrived.
    const isWanted = (): boolean => this.newest.version === version;
    await this.#send(this.#client.act(action, seat, version, isWanted));
  }

  async playAgain(): Promise<void> {
    await this.#send(this.#client.joinRematch().then(({ game, token }) => location.assign(linkTo(game.id, { token }))));
  }

  /** Looks out for another player's wish to play again, until the rematch has started or been called off. */
  async followRematch(): Promise<void> {
    if (!this.mayPlayAgain || this.newest.seats.filter(({ bot }) => !bot).length < 2) return;
    for (;;) {
      const known = this.rematch?.version;
      this.rematch = await this.#client.findRematch();
      if (this.rematch?.version !== known) this.onChange();
      if (this.rematch && this.rematch.status !== 'waiting') return;
      await sleepUntilSeen(REMATCH_POLL_MS);
    }
  }

  /** Resigning does not depend on what the others have just done. */
  async resign(): Promise<void> {
    await this.#send(this.#client.act({ type: 'resign' }, this.resigning, null, () => !this.#timeline.isOver));
  }

  async #send(request: Promise<void>): Promise<void> {
    this.#refusal = { text: '', version: -1 };
    this.onAct();
    this.select(null);
    try {
      await request;
      this.picked = [];
      await this.#timeline.refresh();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      await this.#explain(error);
    }
  }

  async #explain(error: Refused): Promise<void> {
    await this.#timeline.refresh();
    const { version } = this.newest;
    const text =
      error.code === 'stale-version' ? 'The game moved on before that arrived, so it was not played.' : error.message;
    const isOvertaken = error instanceof Unanswered && version !== this.#answered;
    if (!isOvertaken) this.#refusal = { text, version };
    this.#answered = null;
    this.onChange();
  }
}
