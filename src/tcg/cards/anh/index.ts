import { type BuiltInSet, byNumber } from '../define.js';
import { DARK_BATTLE } from './dark-battle.js';
import { DARK_CHARACTER } from './dark-character.js';
import { GROUND } from './ground.js';
import { LIGHT_BATTLE } from './light-battle.js';
import { LIGHT_CHARACTER } from './light-character.js';
import { MISSION } from './mission.js';
import { NEUTRAL_BATTLE } from './neutral-battle.js';
import { NEUTRAL_CHARACTER } from './neutral-character.js';
import { SPACE } from './space.js';

export const ANH: BuiltInSet = {
  id: 'anh',
  title: 'A New Hope',
  cards: byNumber(
    SPACE,
    GROUND,
    MISSION,
    DARK_CHARACTER,
    LIGHT_CHARACTER,
    NEUTRAL_CHARACTER,
    DARK_BATTLE,
    LIGHT_BATTLE,
    NEUTRAL_BATTLE,
  ),
  errata: [],
  promos: { 'Obi-Wan Kenobi (F) (Promo)': 'anh-96' },
};
