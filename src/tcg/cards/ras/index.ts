import { type BuiltInSet, byNumber } from '../define.js';

export const RAS: BuiltInSet = {
  id: 'ras',
  title: 'Rogues and Scoundrels',
  cards: byNumber(),
  errata: [],
  promos: {},
};
