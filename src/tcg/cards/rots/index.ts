import { type BuiltInSet, byNumber } from '../define.js';
import { BATTLE } from './battle.js';
import { DARK_CHARACTER } from './dark-character.js';
import { EQUIPMENT } from './equipment.js';
import { GROUND } from './ground.js';
import { LIGHT_CHARACTER } from './light-character.js';
import { LOCATION } from './location.js';
import { MISSION } from './mission.js';
import { NEUTRAL_CHARACTER } from './neutral-character.js';
import { SPACE } from './space.js';

export const ROTS: BuiltInSet = {
  id: 'rots',
  title: 'Revenge of the Sith',
  cards: byNumber(
    SPACE,
    GROUND,
    DARK_CHARACTER,
    LIGHT_CHARACTER,
    NEUTRAL_CHARACTER,
    BATTLE,
    MISSION,
    LOCATION,
    EQUIPMENT,
  ),
  errata: [],
  promos: { "Anakin's Starfighter (A) (Preview)": 'rots-72' },
};
