import { type BuiltInSet, byNumber } from '../define.js';
import { DARK_BATTLE } from './dark-battle.js';
import { DARK_CHARACTER } from './dark-character.js';
import { GROUND } from './ground.js';
import { LIGHT_BATTLE } from './light-battle.js';
import { LIGHT_CHARACTER } from './light-character.js';
import { LIGHT_PILOT } from './light-pilot.js';
import { LOCATION } from './location.js';
import { MISSION } from './mission.js';
import { NEUTRAL_BATTLE } from './neutral-battle.js';
import { NEUTRAL_CHARACTER } from './neutral-character.js';
import { SPACE } from './space.js';

export const ESB: BuiltInSet = {
  id: 'esb',
  title: 'The Empire Strikes Back',
  cards: byNumber(
    SPACE,
    GROUND,
    DARK_CHARACTER,
    LIGHT_CHARACTER,
    LIGHT_PILOT,
    NEUTRAL_CHARACTER,
    DARK_BATTLE,
    LIGHT_BATTLE,
    NEUTRAL_BATTLE,
    MISSION,
    LOCATION,
  ),
  errata: [],
  promos: {},
};
