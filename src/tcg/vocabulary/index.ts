/* Short ways to write the model's abilities, so that a card reads like its text. */

export * from './abilities.js';
export * from './effects.js';
export * from './keywords.js';
export * from './piles.js';
export * from './rules.js';
export * from './selectors.js';
export * from './triggers.js';
