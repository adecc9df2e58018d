/* JSON for replies. Most of a reply is the same as in the last one, and `JSON.stringify` would write it all again. */

const texts = new WeakMap<object, string>();
const labels = new Map<string, string>();
/** A reply's field names come from our schemas, so this is only a safeguard. */
const MOST_LABELS = 2000;
const NEEDS_ESCAPE = /[^\x20\x21\x23-\x5b\x5d-\x7e]/;

/** Marks a value that many replies hold, so that it is serialised once. Nobody may change it afterwards. */
export function constant<T extends object>(value: T): T {
  texts.set(value, JSON.stringify(value));
  return value;
}

/** What `JSON.stringify` gives for plain JSON. It finds the constants in objects, and in lists that start or end with one. */
export function serialise(value: unknown): string {
  if (typeof value === 'string') return NEEDS_ESCAPE.test(value) ? JSON.stringify(value) : `"${value}"`;
  if (value === null || typeof value === 'boolean' || Number.isInteger(value)) return `${value}`;
  if (typeof value !== 'object') return JSON.stringify(value) ?? 'null';
  return texts.get(value) ?? (Array.isArray(value) ? serialiseList(value) : serialiseFields(value));
}

function serialiseList(items: unknown[]): string {
  if (items.length === 0) return '[]';
  const hasConstants = texts.has(items[0] as object) || texts.has(items.at(-1) as object);
  return hasConstants ? `[${items.map(serialise).join()}]` : JSON.stringify(items);
}

function serialiseFields(fields: object): string {
  let text = '';
  for (const name in fields) {
    const value = (fields as Record<string, unknown>)[name];
    if (value !== undefined) text += (text === '' ? '{' : ',') + labelOf(name) + serialise(value);
  }
  return text === '' ? '{}' : `${text}}`;
}

function labelOf(name: string): string {
  let label = labels.get(name);
  if (label === undefined) {
    label = `${JSON.stringify(name)}:`;
    if (labels.size < MOST_LABELS) labels.set(name, label);
  }
  return label;
}
