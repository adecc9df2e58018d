import Type, { type Static } from 'typebox';
import { count, named } from './schema.js';

export const Prompt = named('Prompt', 'A question to the caller, answered by a `choose` action.', {
  kind: Type.String({ description: 'What is being asked, such as `mulligan`. Later releases may add kinds.' }),
  text: Type.String(),
  options: Type.Array(
    named('PromptOption', 'One thing that may be chosen.', {
      id: Type.String(),
      label: Type.String({ description: 'Unlike the labels of the other options. Its wording may change.' }),
    }),
  ),
  min: count('The fewest options to choose.'),
  max: count('The most options to choose.'),
});
export type Prompt = Static<typeof Prompt>;
