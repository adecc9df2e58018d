import Type, { type Static } from 'typebox';
import { count, named } from './schema.js';

export const Explanation = named('Explanation', 'What a legal action does, and what it takes at once.', {
  label: Type.String({ description: 'Words for a button, unlike the others in its list. The wording may change.' }),
  force: count('The Force that it takes, after all changes to its price.'),
  buildPoints: count('The build points that it takes, in the same way.'),
});
export type Explanation = Static<typeof Explanation>;

export type Price = Omit<Explanation, 'label'>;

export const FREE: Price = { force: 0, buildPoints: 0 };
