import { type BuiltInSet, byNumber } from '../define.js';

export const ANH: BuiltInSet = {
  id: 'anh',
  title: 'A New Hope',
  cards: byNumber(),
  errata: [],
  promos: {},
};
