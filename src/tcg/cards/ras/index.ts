import { type BuiltInSet, byNumber } from '../define.js';
import { BATTLE } from './battle.js';
import { BOUNTY_HUNTERS } from './bounty-hunter.js';
import { DARK_CHARACTER } from './dark-character.js';
import { GROUND } from './ground.js';
import { LIGHT_CHARACTER } from './light-character.js';
import { LOCATION } from './location.js';
import { MISSION } from './mission.js';
import { NEUTRAL_CHARACTER } from './neutral-character.js';
import { SPACE } from './space.js';

export const RAS: BuiltInSet = {
  id: 'ras',
  title: 'Rogues and Scoundrels',
  cards: byNumber(
    SPACE,
    GROUND,
    DARK_CHARACTER,
    LIGHT_CHARACTER,
    NEUTRAL_CHARACTER,
    BOUNTY_HUNTERS,
    BATTLE,
    MISSION,
    LOCATION,
  ),
  errata: [],
  promos: {},
};
