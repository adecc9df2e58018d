import { hash } from 'node:crypto';

/** A deep copy of plain JSON, several times faster than `structuredClone`. */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as T;
  const copy = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === 'object' && inner !== null) copy[key] = copyOf(inner);
  }
  return copy;
}

/** JSON in UTF-8, in memory of its own. */
export function jsonBytes(value: unknown): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** A short name for exactly these bytes. */
export function digestOf(json: Uint8Array): string {
  return hash('sha256', json, 'base64url');
}
