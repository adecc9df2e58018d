import type { Duration, Phase, Step } from './terms.js';

export function phaseOf(step: Step): Phase {
  switch (step) {
    case 'mulligan':
    case 'placement':
      return 'setup';
    case 'ready':
      return 'ready';
    case 'dark-build':
    case 'light-build':
    case 'dark-retreat':
    case 'light-retreat':
      return 'command';
    default:
      return 'battle';
  }
}

/** The effects that lapse as a turn ends. */
export const OVER_WITH_TURN: readonly Duration[] = ['attack', 'step', 'character-step', 'turn'];

/** The effects that lapse as a step ends. */
export function overWith(step: Step): Duration[] {
  return step === 'character' ? ['step', 'character-step'] : ['step'];
}
