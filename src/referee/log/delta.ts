/*
 * What a move changed in a position. This is part of the stored format.
 *
 *   a string, number, boolean or null   the new value
 *   [value]                             the new value, an object or an array
 *   [start, count, items]               `count` items from `start` give way to `items`
 *   { key: delta, … }                   changes inside an object, which may gain keys at its end, or inside an array of the same length
 *
 * JSON Patch would take several times the space, and would not keep the order of keys.
 */

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** The delta from one JSON value to another, or undefined if they are equal. */
export function deltaBetween(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (!isContainer(after)) return after;
  if (!isContainer(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  if (Array.isArray(before) && Array.isArray(after)) {
    return before.length === after.length ? changedItems(before, after) : splice(before, after);
  }
  return changedFields(before, after);
}

/** Leaves its arguments as they are, and shares with `before` whatever did not change. */
export function applyDelta(before: unknown, delta: unknown): unknown {
  if (!isContainer(delta)) return delta;
  if (Array.isArray(delta)) {
    if (delta.length === 1) return delta[0];
    const [start, count, items] = delta as unknown as [number, number, unknown[]];
    return (before as unknown[]).toSpliced(start, count, ...items);
  }
  const after = (Array.isArray(before) ? [...before] : { ...(before as Container) }) as Container;
  for (const key in delta) after[key] = applyDelta(after[key], delta[key]);
  return after;
}

function changedFields(before: Container, after: Container): unknown {
  const oldKeys = Object.keys(before);
  let index = 0;
  let changes: Container | undefined;
  for (const key in after) {
    if (index < oldKeys.length && oldKeys[index++] !== key) return [after];
    const delta = deltaBetween(before[key], after[key]);
    if (delta === undefined) continue;
    changes ??= {};
    changes[key] = delta;
  }
  return index === oldKeys.length ? changes : [after];
}

function changedItems(before: unknown[], after: unknown[]): unknown {
  let changes: Container | undefined;
  for (let index = 0; index < after.length; index++) {
    const delta = deltaBetween(before[index], after[index]);
    if (delta === undefined) continue;
    changes ??= {};
    changes[index] = delta;
  }
  return changes;
}

function splice(before: unknown[], after: unknown[]): unknown {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && deltaBetween(before[head], after[head]) === undefined) head++;
  let tail = 0;
  while (head + tail < shorter && deltaBetween(before.at(-1 - tail), after.at(-1 - tail)) === undefined) tail++;
  return [head, before.length - head - tail, after.slice(head, after.length - tail)];
}
