import { type BuiltInSet, byNumber } from '../define.js';

export const JG: BuiltInSet = {
  id: 'jg',
  title: 'Jedi Guardians',
  cards: byNumber(),
  errata: [],
  promos: {},
};
