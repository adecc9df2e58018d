import { type BuiltInSet, byNumber } from '../define.js';
import { BATTLE } from './battle.js';
import { DARK_CHARACTER } from './dark-character.js';
import { GROUND } from './ground.js';
import { LIGHT_CHARACTER } from './light-character.js';
import { MISSION } from './mission.js';
import { NEUTRAL_CHARACTER } from './neutral-character.js';
import { SPACE } from './space.js';

export const SR: BuiltInSet = {
  id: 'sr',
  title: 'Sith Rising',
  cards: byNumber(SPACE, GROUND, DARK_CHARACTER, LIGHT_CHARACTER, NEUTRAL_CHARACTER, BATTLE, MISSION),
  errata: [],
  promos: {
    'Darth Maul (B) (Promo)': 'sr-36',
    'Mace Windu (B) (Promo)': 'sr-47',
    'Padme Amidala (E) (Promo)': 'sr-51',
  },
};
