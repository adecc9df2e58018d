import type { Playhead } from './playhead.js';

export function bindKeys(playhead: Playhead, onEscape: () => void): void {
  const commands: Record<string, (event: KeyboardEvent) => void> = {
    ArrowLeft: ({ shiftKey }) => (shiftKey ? playhead.stepTurn(-1) : playhead.pin(playhead.wanted - 1)),
    ArrowRight: ({ shiftKey }) => (shiftKey ? playhead.stepTurn(1) : playhead.seek(playhead.wanted + 1)),
    Home: () => playhead.pin(0),
    End: () => playhead.seek(playhead.last),
    ' ': () => playhead.toggle(),
    Escape: onEscape,
  };
  document.addEventListener('keydown', (event) => {
    const command = commands[event.key];
    if (!command || isTaken(event)) return;
    event.preventDefault();
    command(event);
  });
}

/** Whether the browser, or the element in focus, has its own use for a key. */
function isTaken({ key, target, altKey, ctrlKey, metaKey, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || altKey || ctrlKey || metaKey || target instanceof HTMLSelectElement) return true;
  return key === ' ' && target instanceof HTMLButtonElement;
}
