/** Lights up on the table the cards that a button is about, while it is under the pointer or in focus. */
export function pointAtCards(panel: HTMLElement, board: HTMLElement): void {
  function light(target: EventTarget | null): void {
    const about = target instanceof Element ? target.closest<HTMLElement>('[data-cards]') : null;
    const ids = about?.dataset.cards?.split(' ') ?? [];
    for (const card of Array.from(board.querySelectorAll<HTMLElement>('.card')))
      card.classList.toggle('meant', ids.includes(card.dataset.key ?? ''));
  }
  for (const type of ['pointerover', 'focusin']) panel.addEventListener(type, ({ target }) => light(target));
  for (const type of ['pointerleave', 'focusout']) panel.addEventListener(type, () => light(null));
}
