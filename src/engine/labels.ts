/* Keeping the labels of one list apart. */

/** The indexes of each label that occurs more than once. */
function clashesIn(labels: readonly string[]): number[][] {
  const places = new Map<string, number[]>();
  for (const [index, label] of labels.entries()) {
    const found = places.get(label);
    if (found) found.push(index);
    else places.set(label, [index]);
  }
  return [...places.values()].filter(({ length }) => length > 1);
}

/**
 * Labels of which no two are alike. Those that clash take their longer forms if those differ, and else "(1 of 2)".
 * @param longer Gives the longer form of the label at an index.
 */
export function distinctLabels(labels: readonly string[], longer?: (index: number) => string): readonly string[] {
  const clashes = clashesIn(labels);
  if (clashes.length === 0) return labels;
  const changed = [...labels];
  for (const clash of clashes) {
    const forms = longer ? clash.map(longer) : [];
    const helps = new Set(forms).size > 1;
    clash.forEach((index, nth) => {
      changed[index] = (helps && forms[nth]) || `${labels[index]} (${nth + 1} of ${clash.length})`;
    });
  }
  // Longer forms may still clash, and a name that a user gave may itself end in "(1 of 2)".
  return distinctLabels(changed);
}

/** A label as it was before `distinctLabels` numbered it. */
export function withoutNumber(label: string): string {
  return label.replace(/ \(\d+ of \d+\)$/, '');
}
