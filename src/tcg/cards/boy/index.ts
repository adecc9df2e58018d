import { type BuiltInSet, byNumber } from '../define.js';

export const BOY: BuiltInSet = {
  id: 'boy',
  title: 'Battle of Yavin',
  cards: byNumber(),
  errata: [],
  promos: {},
};
