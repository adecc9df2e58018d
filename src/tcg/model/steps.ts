import type { Phase, Step } from './terms.js';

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
