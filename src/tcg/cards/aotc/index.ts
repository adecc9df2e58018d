import { type BuiltInSet, byNumber } from '../define.js';
import { DARK_BATTLE } from './dark-battle.js';
import { DARK_CHARACTER } from './dark-character.js';
import { DARK_GROUND } from './dark-ground.js';
import { DARK_MISSION } from './dark-mission.js';
import { DARK_SPACE } from './dark-space.js';
import { LIGHT_BATTLE } from './light-battle.js';
import { LIGHT_CHARACTER } from './light-character.js';
import { LIGHT_GROUND } from './light-ground.js';
import { LIGHT_MISSION } from './light-mission.js';
import { LIGHT_SPACE } from './light-space.js';
import { NEUTRAL_BATTLE } from './neutral-battle.js';
import { NEUTRAL_CHARACTER } from './neutral-character.js';
import { NEUTRAL_GROUND } from './neutral-ground.js';
import { NEUTRAL_MISSION } from './neutral-mission.js';
import { NEUTRAL_SPACE } from './neutral-space.js';

export const AOTC: BuiltInSet = {
  id: 'aotc',
  title: 'Attack of the Clones',
  cards: byNumber(
    DARK_BATTLE,
    DARK_CHARACTER,
    DARK_GROUND,
    DARK_MISSION,
    DARK_SPACE,
    LIGHT_BATTLE,
    LIGHT_CHARACTER,
    LIGHT_GROUND,
    LIGHT_MISSION,
    LIGHT_SPACE,
    NEUTRAL_BATTLE,
    NEUTRAL_CHARACTER,
    NEUTRAL_GROUND,
    NEUTRAL_MISSION,
    NEUTRAL_SPACE,
  ),
  errata: [],
  promos: {
    'Anakin Skywalker (C) (Promo)': 'aotc-62',
    'C-3PO (A) (Promo)': 'aotc-67',
    'Clone Warrior 4/163 (Promo)': 'aotc-73',
    'Darth Tyranus (B) (Promo)': 'aotc-79',
    'Jango Fett (D) (Promo 1)': 'aotc-146',
    'Jango Fett (D) (Promo 2)': 'aotc-146',
    'Obi-Wan Kenobi (B) (Promo alt)': 'aotc-99',
    'Padme Amidala (C) (Promo)': 'aotc-100',
    'Zam Wesell (B) (Promo)': 'aotc-180',
  },
};
