/* `npm test` runs a slice of each NAME.long.test.ts. Run in any other way, such a file has its whole size. */

let isSliced = false;

export function useSlices(sliced: boolean): void {
  isSliced = sliced;
}

export function sized<T>(slice: T, whole: T): T {
  return isSliced ? slice : whole;
}

/** All the items, or in a slice the first of every so many. */
export function sampled<T>(items: readonly T[], every: number): T[] {
  return items.filter((_, index) => index % sized(every, 1) === 0);
}
