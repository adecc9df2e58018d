import { where } from '../../vocabulary/index.js';

/* What several cards of the set share. */

export const PILOTED = where('pilots', 'at-least', 1);
