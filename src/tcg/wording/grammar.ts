import type { Effect } from '../model/effect.js';
import type { Player } from '../model/selectors.js';
import { playerDoes, playerName } from './nouns.js';

/* How finished clauses are joined, and turned into offers. */

const OPEN_ENDED: readonly Effect['kind'][] = [
  'if',
  'may',
  'ask-payment',
  'choose-mode',
  'later',
  'each-arena',
  'for-each',
  'repeat',
  'if-held',
];

/** Whether, in one sentence, a later effect would seem to fall under an earlier one's "if" or "when". */
export function runsOn(effects: readonly Effect[]): boolean {
  return effects
    .slice(0, -1)
    .some((effect) => OPEN_ENDED.includes(effect.kind) || (effect.kind === 'decree' && effect.rule.kind === 'replace'));
}

export function inOrder(texts: readonly string[]): string {
  return texts.join(', then ').replaceAll(', then failing that ', ', or else ');
}

/** A list inside a list is lettered. */
export function numbered(texts: readonly string[]): string {
  const lettered = (text: string): string => text.replace(/\((\d)\) /g, (_, digit) => `(${' abcdefghi'[digit]}) `);
  return texts.map((text, index) => `(${index + 1}) ${lettered(text)}`).join('; ');
}

/** Whether a clause starts with its verb, as an order does. */
export function isOrder(clause: string): boolean {
  return !/^(this|that|the|every|each|no|nobody|your?|it|an?|if|for|as|once|after|during|until|while|either|Dark|Light)\b/.test(
    clause,
  );
}

/** "draw 2 cards", from "you draw 2 cards" or "your opponent draws 2 cards". Any other clause stays as it is. */
export function asOrder(clause: string, by: Player): string {
  if (by === 'you') return clause.replace(/^you (?!may |control )/, '');
  return clause.replace(new RegExp(`^${playerName(by)} (?!controls )(\\w+)s `), '$1 ');
}

/** "you may draw 2 cards". The `adverb`, with its space, goes ahead of the verb. */
export function offerText(by: Player, clauses: readonly string[], adverb = ''): string {
  const [first = ''] = clauses;
  const may = `${playerName(by)} may `;
  if (clauses.every((clause) => clause.startsWith(may)) && !adverb) return inOrder(clauses);
  const modes = `as ${playerDoes(by, 'choose')}, `;
  if (clauses.length === 1 && first.startsWith(`${modes}do `)) return first.replace(modes, may + adverb);
  const orders = [first.startsWith(may) ? first.slice(may.length) : first, ...clauses.slice(1)].map((clause) =>
    asOrder(clause, by),
  );
  if (by !== 'you' && (clauses.length > 1 || orders[0] === first))
    return `if ${playerName(by)} wishes, ${adverb}${inOrder(clauses)}`;
  if (clauses.length > 2) return `${may}${adverb}do all of this: ${inOrder(clauses)}`;
  const order = inOrder(orders)
    .replace(/^(.*?) becomes the defender/, 'make $1 the defender')
    .replace(/^(this unit|the \w+(?: unit)?) has (?=[+-])/, 'give $1 ')
    .replace(/^your opponent shows you their hand/, "look at your opponent's hand");
  return `${may}${adverb}${isOrder(order) ? '' : 'choose that '}${order}`;
}

const ARENA_WORD = /Space|Ground|Character/;
const LONG_CLAUSE = 200;

/** A long clause that only repeats the first for another arena is not spelled out again. */
export function withoutRepeatsByArena(clauses: readonly string[]): string[] {
  const [first = ''] = clauses;
  const [model] = first.match(ARENA_WORD) ?? [];
  if (!model || first.length < LONG_CLAUSE) return [...clauses];
  return clauses.map((clause) => {
    const [arena = model] = clause.match(ARENA_WORD) ?? [];
    return arena !== model && clause === first.replaceAll(model, arena)
      ? `the same holds with ${arena} in place of ${model}`
      : clause;
  });
}
