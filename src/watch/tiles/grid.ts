import { lastOf, type Shape } from '../api/shapes.js';
import { button, type Child, drawing, el } from '../dom.js';
import { icon } from '../icons.js';
import type { Scene } from '../scene.js';
import { spelled } from '../words.js';

type Face = Shape<'Face'>;
type State = Shape<'MatchingState'>;

interface Look {
  kind: 'face-down' | 'face-up' | 'missed' | 'matched' | 'taken';
  face?: Face;
}

export function faceInWords({ name, faction, value }: Face): string {
  return `${name}, ${spelled(faction)}, worth ${value}`;
}

/** The tiles in their rows. It remembers which one holds the grid's only tab stop. */
export class TileGrid {
  readonly #shortNameOf: (face: Face) => string;
  #tabStop = 0;

  constructor(shortNameOf: (face: Face) => string) {
    this.#shortNameOf = shortNameOf;
  }

  draw(state: State, scene: Scene, isPlayer: boolean): HTMLElement {
    const tiles = state.tiles.map((_, position) => this.#tile(state, position, scene, isPlayer));
    const grid = el('div', { class: 'tiles', role: 'group', 'aria-label': 'Tiles' }, tiles);
    grid.style.setProperty('--columns', String(state.columns));
    grid.style.setProperty('--rows', String(state.rows));
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -state.columns,
      ArrowDown: state.columns,
    };
    grid.addEventListener('keydown', (event) => {
      const step = steps[event.key];
      if (step === undefined || event.altKey || event.shiftKey) return;
      event.preventDefault();
      tiles[this.#tabStop + step]?.focus();
    });
    grid.addEventListener('focusin', ({ target }) => {
      this.#tabStop = tiles.indexOf(target as HTMLElement);
      for (const tile of tiles) tile.tabIndex = tile === target ? 0 : -1;
    });
    return grid;
  }

  #tile(state: State, position: number, { events, skipped, controls }: Scene, isPlayer: boolean): HTMLElement {
    const { kind, face } = lookOf(state, position, events);
    const attributes = {
      class: `tile ${kind}${lastOf(events, 'tile-flipped')?.position === position ? ' turned' : ''}`,
      'data-faction': face?.faction,
    };
    const label = `Tile ${position}: ${face ? faceInWords(face) : kind.replace('-', ' ')}`;
    const glimpsed = kind === 'face-down' ? faceTurnedIn(skipped, position) : undefined;
    const content = face ? this.#front(face) : kind === 'face-down' && this.#back(position, glimpsed);
    if (!isPlayer) return el('div', { ...attributes, role: 'img', 'aria-label': label }, content);
    const flip = controls.legal.find((action) => action.type === 'flip' && action.position === position);
    // A disabled button would drop the focus at the end of every turn.
    const asButton = {
      'aria-disabled': String(!flip),
      // A small tile with no face has no text, so its drawing alone would not name it.
      'aria-label': face || glimpsed ? undefined : label,
      'data-key': `tile ${position}`,
      tabindex: position === this.#tabStop ? 0 : -1,
    };
    return button({ ...attributes, ...asButton }, () => flip && controls.act(flip), drawing(label, content));
  }

  #front(face: Face): Child {
    const { name, faction, value } = face;
    return [
      el('b', 'value', value),
      icon(faction),
      el('span', 'name', name),
      el('span', 'short', this.#shortNameOf(face)),
    ];
  }

  /** A tile that was turned in a skipped Move shows its face for a while, and can be picked all the same. */
  #back(position: number, face: Face | undefined): Child {
    const glimpse = face && el('span', { class: 'glimpse', 'data-faction': face.faction }, this.#front(face));
    return [icon('ring'), el('small', 'place', position), glimpse];
  }
}

function faceTurnedIn(events: Scene['skipped'], position: number): Face | undefined {
  const here = events.filter((event) => 'position' in event && event.position === position);
  return lastOf(here, 'tile-flipped')?.face;
}

/** A miss and a match have left the state by the time it is read, but they are what a watcher wants to see. */
function lookOf({ tiles, lastMiss }: State, position: number, events: Scene['events']): Look {
  const match = lastOf(events, 'pair-matched');
  if (match?.positions.includes(position)) return { kind: 'matched', face: match.face };
  const miss = lastMiss.find((tile) => tile.position === position);
  if (miss) return { kind: 'missed', face: miss.face };
  const tile = tiles[position];
  return tile?.status === 'face-up' ? { kind: 'face-up', face: tile.face } : { kind: tile?.status ?? 'taken' };
}
