import t from 'tap';
import { CATALOGUE } from '../../../src/tcg/cards/catalogue.js';
import type { Ability } from '../../../src/tcg/model/ability.js';
import { abilityText } from '../../../src/tcg/wording/abilities.js';

/* Text tells all that a definition says, so a reader can judge a card by it. */

const ABILITIES = CATALOGUE.flatMap(({ id, abilities }) => abilities.map((ability) => ({ id, ability })));

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The order of fields plays no part. */
const spelled = (ability: Ability) =>
  JSON.stringify(ability, (_, value) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value,
  );

t.test('different abilities have different texts', async (t) => {
  const firsts = new Map<string, (typeof ABILITIES)[number]>();
  const twins = ABILITIES.flatMap((each) => {
    const text = abilityText(each.ability);
    const first = firsts.get(text) ?? each;
    firsts.set(text, first);
    return spelled(first.ability) === spelled(each.ability) ? [] : [`${first.id} and ${each.id}: ${text}`];
  });
  t.same(twins, []);
});

/** Each copy of a value with one number raised, one player swapped or one flag dropped, and the name of that field. */
function* variants(value: unknown): Generator<[field: string, variant: unknown]> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      for (const [field, variant] of variants(item)) yield [field, value.with(index, variant)];
  }
  if (!isRecord(value)) return;
  // A keyword stands for its whole definition.
  if (value.kind === 'keyword' || value.shorthand || value.keyword === 'bounty' || value.keyword === 'upkeep') return;
  for (const [key, inner] of Object.entries(value)) {
    const field = `${value.kind ?? value.on ?? 'filter'}.${key}`;
    if (typeof inner === 'number') yield [field, { ...value, [key]: inner + 1 }];
    if (inner === 'you' || inner === 'opponent')
      yield [field, { ...value, [key]: inner === 'you' ? 'opponent' : 'you' }];
    if (inner === true) yield [field, { ...value, [key]: undefined }];
    for (const [deeper, variant] of variants(inner)) yield [deeper, { ...value, [key]: variant }];
  }
}

/** Fields that are rightly untold on some card, because no other value would make sense there. */
const UNTOLD = [
  // Cards set aside belong to the play, whoever owns them.
  'cards-in.player',
  // Whoever pays a cost makes its choices.
  'choose-units.by',
  // The least that can be picked, where the most is one or all.
  'choose-units.min',
  // Whoever controls an enemy unit is the opponent.
  'damaged.player',
  // A role holds one card.
  'exists.atLeast',
  // As for units.
  'pick-cards.min',
  // An arena is neither player's.
  'pick-cards.player',
  // The bound on a loop that has a condition.
  'repeat.times',
];

t.test('a change to a number, a player or a flag changes the text', async (t) => {
  const untold = ABILITIES.flatMap(({ id, ability }) =>
    [...variants(ability)]
      .filter(([field, variant]) => !UNTOLD.includes(field) && abilityText(variant as Ability) === abilityText(ability))
      .map(([field]) => `${id} ${field}`),
  );
  t.same(untold, []);
});
