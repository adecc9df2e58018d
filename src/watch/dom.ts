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

export function classes(always: string, sometimes: Record<string, unknown>): string {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(' ');
}

/** An element that index.html is known to hold. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/** Redraws a part of the page. Focus stays on the element with the same `data-key`, or else on the part. */
export function fill(parent: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && focused !== parent && parent.contains(focused);
  parent.replaceChildren(...nodesOf(children));
  if (!hadFocus) return;
  const twin = parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused.dataset.key ?? '')}"]`);
  (twin ?? parent).focus({ preventScroll: true });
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
