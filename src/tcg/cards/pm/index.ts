import { type BuiltInSet, byNumber } from '../define.js';

export const PM: BuiltInSet = {
  id: 'pm',
  title: 'The Phantom Menace',
  cards: byNumber(),
  errata: [],
  promos: {},
};
