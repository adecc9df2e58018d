import { plain } from './words.js';

export type Child = Node | string | number | false | null | undefined | Child[];
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Strings only ever become text nodes, so no name can be read as markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (value !== false && value !== null && value !== undefined) element.setAttribute(name, plain(String(value)));
  }
  element.append(...nodesOf(children));
  return element;
}

export function button(attributes: Attributes, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  const element = el('button', { type: 'button', ...attributes }, children);
  element.addEventListener('click', onClick);
  return element;
}

/** Words, numbers and icons that are laid out as a picture, and that a screen reader says as one line. */
export function drawing(label: string, ...children: Child[]): HTMLElement {
  return el('span', { class: 'drawing', role: 'img', 'aria-label': label }, children);
}

export function classes(always: string, sometimes: Record<string, unknown>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(' ');
}

/** An element that index.html is known to hold. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/**
 * Redraws a part of the page. An element with the same `data-key` keeps the focus, which otherwise goes to the nearest
 * that takes it, and one with the same `data-scroll` stays scrolled as far.
 */
export function fill(parent: HTMLElement, ...children: Child[]): void {
  const twinOf = (old: Element, name: string): HTMLElement | null =>
    parent.querySelector(`[${name}="${CSS.escape(old.getAttribute(name) ?? '')}"]`);
  const focused = document.activeElement;
  const hadFocus = focused !== null && focused !== parent && parent.contains(focused);
  const scrolled = Array.from(parent.querySelectorAll('[data-scroll]'), (old) => ({
    old,
    left: old.scrollLeft,
    top: old.scrollTop,
  }));
  parent.replaceChildren(...nodesOf(children));
  for (const { old, ...place } of scrolled) twinOf(old, 'data-scroll')?.scrollTo(place);
  if (hadFocus)
    (twinOf(focused, 'data-key') ?? parent.closest<HTMLElement>('[tabindex]'))?.focus({ preventScroll: true });
}

/** Redraws a part only if it would look different. A button that is replaced while it is pressed loses the click. */
export function update(parent: HTMLElement, ...children: Child[]): void {
  const draft = el('div', {}, children);
  if (draft.innerHTML !== parent.innerHTML) fill(parent, Array.from(draft.childNodes));
}

/** Leaves equal text alone, or a screen reader would say it again. */
export function say(element: HTMLElement, text: string): void {
  if (element.textContent !== plain(text)) element.textContent = plain(text);
}

function nodesOf(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodesOf(child);
    if (child === false || child === null || child === undefined) return [];
    return child instanceof Node ? child : plain(String(child));
  });
}
