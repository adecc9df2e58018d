/** A Postgres array of ids or hashes, which need no quoting. Each appears once. */
export function arrayLiteral(items: readonly string[]): string {
  return `{${[...new Set(items)].join()}}`;
}
