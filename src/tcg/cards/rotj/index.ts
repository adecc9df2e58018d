import { type BuiltInSet, byNumber } from '../define.js';

export const ROTJ: BuiltInSet = {
  id: 'rotj',
  title: 'Return of the Jedi',
  cards: byNumber(),
  errata: [],
  promos: {},
};
