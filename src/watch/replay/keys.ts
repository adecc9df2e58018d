import type { Playhead } from './playhead.js';

/** @param isPlaying says whether the person at the page holds a seat in a game that is under way. */
export function bindKeys(playhead: Playhead, isPlaying: () => boolean, onEscape: () => void): void {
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
    // A stray key at the table must not pause a player's game.
    const isAtTable = isWithin(event, '#board, #panel') && playhead.mode === 'live' && isPlaying();
    if (isAtTable && event.key !== 'Escape' && event.key !== 'End') return;
    event.preventDefault();
    command(event);
  });
}

/** Whether the browser, or the element in focus, has its own use for a key. */
function isTaken(event: KeyboardEvent): boolean {
  const { key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
  if (defaultPrevented || altKey || ctrlKey || metaKey || isWithin(event, 'form, select, dialog')) return true;
  // A line of the log has the focus only because it was clicked.
  return key === ' ' && isWithin(event, 'button:not(.entry), summary');
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
