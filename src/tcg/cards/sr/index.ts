import { type BuiltInSet, byNumber } from '../define.js';

export const SR: BuiltInSet = {
  id: 'sr',
  title: 'Sith Rising',
  cards: byNumber(),
  errata: [],
  promos: {},
};
