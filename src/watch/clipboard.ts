import { say } from './dom.js';

const COPIED_MS = 2000;

/** Makes a click on a link copy its address. Where there is no clipboard, it opens in a tab of its own. */
export function copyOnClick(link: HTMLAnchorElement): HTMLAnchorElement {
  const label = link.textContent ?? '';
  link.target = '_blank';
  link.rel = 'noopener';
  link.addEventListener('click', (event) => {
    if (!navigator.clipboard || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    const { href } = link;
    navigator.clipboard.writeText(href).then(
      () => {
        say(link, 'Copied');
        setTimeout(() => say(link, label), COPIED_MS);
      },
      () => open(href, '_blank', 'noopener'),
    );
  });
  return link;
}
