import { type BuiltInSet, byNumber } from '../define.js';

export const ESB: BuiltInSet = {
  id: 'esb',
  title: 'The Empire Strikes Back',
  cards: byNumber(),
  errata: [],
  promos: {},
};
