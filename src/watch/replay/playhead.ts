import type { Frame, Timeline } from './timeline.js';

/** `live` also shows Moves one by one, or nobody would see what a bot turned over. */
export type Mode = 'paused' | 'playing' | 'live';

const DWELL_MS = 900;
const PASS_DWELL_MS = 150;
/** Further behind a live game than this, the page jumps to its newest version. */
const LONGEST_BACKLOG = 40;

/** Which version is on show, and when the next one is. */
export class Playhead {
  readonly #timeline: Timeline;
  #mode: Mode = 'paused';
  #wanted = 0;
  #frame: Frame | null = null;
  #shownAt = 0;
  #speed = 1;
  #isLoading = false;
  #timer: number | undefined;
  onChange: () => void = () => {};
  onFailure: (error: unknown) => void = () => {};

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
    // Neither a pause nor Moves still to be shown may use up a player's time.
    timeline.onNews = () => (timeline.isUrgent ? this.seek(this.last) : this.#go(this.#wanted, this.#mode));
  }

  get mode(): Mode {
    return this.#mode;
  }

  /** The version asked for, which the frame trails while it loads. */
  get wanted(): number {
    return this.#wanted;
  }

  get frame(): Frame | null {
    return this.#frame;
  }

  get last(): number {
    return this.#timeline.newest.version;
  }

  /** The version that a link should name, or null while the page keeps up with the game. */
  get pinned(): number | null {
    return this.#mode !== 'live' && this.#wanted < this.last ? this.#wanted : null;
  }

  seek(version: number): void {
    this.#go(version, version >= this.last ? 'live' : 'paused');
  }

  /** Stays on a version even if it is the newest, as a link to it must. */
  pin(version: number): void {
    this.#go(version, 'paused');
  }

  goLive(): void {
    this.#go(this.#wanted, 'live');
  }

  toggle(): void {
    if (this.#mode !== 'paused') this.pin(this.#wanted);
    else this.#go(this.#timeline.isOver && this.#wanted === this.last ? 0 : this.#wanted, 'playing');
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    this.#go(this.#wanted, this.#mode);
  }

  stepTurn(direction: 1 | -1): void {
    this.#turnStart(direction).then((version) => this.seek(version), this.onFailure);
  }

  async #turnStart(direction: 1 | -1): Promise<number> {
    const { turn, version } = (await this.#timeline.frame(this.#wanted)).game;
    if (direction === 1) return Math.max(version + 1, (await this.#timeline.startOf(turn + 1)) ?? this.last);
    const start = await this.#timeline.startOf(turn);
    if (start !== null && start < version) return start;
    return Math.min(version - 1, (await this.#timeline.startOf(turn - 1)) ?? 0);
  }

  #go(version: number, mode: Mode): void {
    clearTimeout(this.#timer);
    const mustSkip = mode === 'live' && (this.#timeline.isUrgent || this.last - version > LONGEST_BACKLOG);
    this.#wanted = mustSkip ? this.last : Math.max(0, Math.min(version, this.last));
    const isAtEnd = this.#wanted === this.last;
    if (isAtEnd && this.#timeline.isOver) this.#mode = 'paused';
    else this.#mode = isAtEnd && mode === 'playing' ? 'live' : mode;
    this.onChange();
    if (!this.#isLoading) this.#load().catch(this.onFailure);
  }

  /** One load at a time, so that a drag of the slider asks only for what can be shown. */
  async #load(): Promise<void> {
    this.#isLoading = true;
    let frame: Frame;
    do {
      frame = await this.#timeline.frame(this.#wanted);
      if (frame.game.version !== this.#frame?.game.version) this.#shownAt = performance.now();
      this.#frame = frame;
      this.onChange();
    } while (frame.game.version !== this.#wanted);
    this.#isLoading = false;
    if (this.#mode === 'paused' || this.#wanted === this.last) return;
    const wait = this.#shownAt + this.#dwellOn(frame) / this.#speed - performance.now();
    const step = (): void => this.#go(this.#wanted + 1, this.#mode);
    if (wait > 0) this.#timer = setTimeout(step, wait);
    else step();
  }

  #dwellOn({ game, moves }: Frame): number {
    // The next Move is the player's own, which must show at once.
    if (this.#mode === 'live' && game.you !== null && game.waitingFor.includes(game.you)) return 0;
    const events = moves.find(({ version }) => version === game.version)?.events ?? [];
    return events.every(({ type }) => type === 'player-passed' || type === 'step-started') ? PASS_DWELL_MS : DWELL_MS;
  }
}
