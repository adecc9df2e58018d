import { type Address, linkTo } from '../address.js';
import type { Game } from '../api/shapes.js';
import { copyOnClick } from '../clipboard.js';
import { fill, part, say } from '../dom.js';
import { icon } from '../icons.js';
import type { Playhead } from './playhead.js';

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 300;

/** The slider, the buttons beside it, and the link to a version. */
export class Transport {
  readonly #playhead: Playhead;
  readonly #address: Address;
  readonly #slider = part<HTMLInputElement>('slider');
  readonly #play = part('play');
  readonly #link = copyOnClick(part<HTMLAnchorElement>('link'));
  #addressTimer: number | undefined;

  constructor(playhead: Playhead, address: Address) {
    this.#playhead = playhead;
    this.#address = address;
    const steps = {
      first: () => playhead.pin(0),
      previous: () => playhead.pin(playhead.wanted - 1),
      play: () => playhead.toggle(),
      next: () => playhead.seek(playhead.wanted + 1),
      last: () => playhead.seek(playhead.last),
    };
    for (const [name, step] of Object.entries(steps)) {
      fill(part(name), icon(name));
      part(name).addEventListener('click', step);
    }
    const speed = part<HTMLSelectElement>('speed');
    speed.addEventListener('change', () => playhead.setSpeed(Number(speed.value)));
    this.#slider.addEventListener('input', () => playhead.seek(this.#slider.valueAsNumber));
  }

  draw({ visibility }: Game): void {
    const { wanted, last, mode, pinned } = this.#playhead;
    const { id, watch, token } = this.#address;
    this.#slider.max = String(last);
    this.#slider.value = String(wanted);
    this.#slider.setAttribute('aria-valuetext', `Move ${wanted} of ${last}`);
    this.#slider.style.setProperty('--done', `${last === 0 ? 0 : (100 * wanted) / last}%`);
    say(part('position'), `${wanted} / ${last}`);
    this.#link.href = linkTo(id, { watch, version: pinned });
    // Without a private game's watch token, no link would open for anyone else.
    this.#link.hidden = visibility === 'private' && watch === null;
    part('no-link').hidden = !this.#link.hidden;

    const label = mode === 'paused' ? 'Play' : 'Pause';
    if (this.#play.ariaLabel !== label) {
      this.#play.ariaLabel = label;
      fill(this.#play, icon(label.toLowerCase()));
    }
    // An address that holds a token is left alone, so that it never looks like a link to share.
    if (token === null) this.#rewriteAddress(mode === 'paused' ? pinned : null);
  }

  #rewriteAddress(version: number | null): void {
    clearTimeout(this.#addressTimer);
    const link = linkTo(this.#address.id, { ...this.#address, version });
    if (link === location.href) return;
    this.#addressTimer = setTimeout(() => history.replaceState(null, '', link), ADDRESS_DELAY_MS);
  }
}
