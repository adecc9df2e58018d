import { type BuiltInSet, byNumber } from '../define.js';
import { BATTLE } from './battle.js';
import { DARK_CHARACTER } from './dark-character.js';
import { GROUND } from './ground.js';
import { LIGHT_CHARACTER } from './light-character.js';
import { LOCATION } from './location.js';
import { MISSION } from './mission.js';
import { NEUTRAL_CHARACTER } from './neutral-character.js';
import { SPACE } from './space.js';

export const ROTJ: BuiltInSet = {
  id: 'rotj',
  title: 'Return of the Jedi',
  cards: byNumber(SPACE, GROUND, DARK_CHARACTER, LIGHT_CHARACTER, NEUTRAL_CHARACTER, BATTLE, MISSION, LOCATION),
  errata: [],
  promos: {},
};
