/* Keeping the labels of one list apart. */

function countsOf(labels: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}

/**
 * Labels of which no two are alike. Those that clash get their longer form, and if they still do, "(1 of 2)".
 * @param longer Gives the longer form of the label at an index.
 */
export function distinctLabels(labels: readonly string[], longer?: (index: number) => string): readonly string[] {
  const counts = countsOf(labels);
  if (counts.size === labels.length) return labels;
  const numbered = new Map<string, number>();
  const withNumber = (label: string): string => {
    const number = (numbered.get(label) ?? 0) + 1;
    numbered.set(label, number);
    return `${label} (${number} of ${counts.get(label)})`;
  };
  // It goes round again, since a name that a user gave may itself end in "(1 of 2)".
  return distinctLabels(
    labels.map((label, index) => (counts.get(label) === 1 ? label : (longer?.(index) ?? withNumber(label)))),
  );
}

/** A label as it was before `distinctLabels` numbered it. */
export function withoutNumber(label: string): string {
  return label.replace(/ \(\d+ of \d+\)$/, '');
}
