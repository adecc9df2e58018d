import { el } from './dom.js';

const COVER_MS = 450;

/**
 * Makes a double click, a double tap or a held key count once on the buttons in these parts of the page. The first
 * press may redraw the page, so that the second would land on something that nobody aimed at.
 */
export function countPressesOnce(...parts: HTMLElement[]): void {
  const isGuarded = (target: EventTarget | null): boolean =>
    target instanceof Element && target.closest('button') !== null && parts.some((part) => part.contains(target));
  let wasGuarded = false;

  function onClick(event: MouseEvent): void {
    if (event.detail > 1 && wasGuarded) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    // A click made by a key has no count and no place.
    wasGuarded = event.detail > 0 && isGuarded(event.target);
    if (wasGuarded) cover(event);
  }

  addEventListener('click', onClick, { capture: true });
  // The second press would otherwise take the focus away, or select text.
  addEventListener('mousedown', (event) => event.detail > 1 && wasGuarded && event.preventDefault());
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && isGuarded(event.target)) event.preventDefault();
  });
}

/** Not every browser counts taps, so the spot is also covered for a moment. */
function cover({ clientX, clientY }: MouseEvent): void {
  const lid = el('div', 'cover');
  lid.style.left = `${clientX}px`;
  lid.style.top = `${clientY}px`;
  // This keeps the focus where it is, and stops a phone from passing the tap to a button nearby.
  lid.addEventListener('mousedown', (event) => event.preventDefault());
  document.body.append(lid);
  setTimeout(() => lid.remove(), COVER_MS);
}
