import { type Bot, randomBot } from '../../engine/bot.js';
import type { Tcg } from '../ruleset.js';

export const strongBot = randomBot as Bot<Tcg>;
