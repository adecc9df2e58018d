import { where } from '../../vocabulary/index.js';

export const PILOTED = where('pilots', 'at-least', 1);
