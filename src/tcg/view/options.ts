import { distinctLabels } from '../../engine/labels.js';
import { itemAt } from '../../engine/lists.js';
import type { Option, Question } from '../board/decision.js';
import type { Table } from '../board/table.js';
import { cardNames } from './card-names.js';

/** A prompt's options as its reader gets them: where one starts with a card on the table, it says which copy. */
export function labelledOptions(table: Table, { seat, options }: Question): Option[] {
  const names = cardNames(table, seat);
  const labelOf = ({ id, label }: Option, form: 'numbered' | 'placed'): string => {
    // A card's second waiting ability goes by `ID:2`.
    const name = names.get(id.replace(/:\d+$/, ''));
    return name && label.startsWith(name.plain) ? name[form] + label.slice(name.plain.length) : label;
  };
  const labels = distinctLabels(
    options.map((option) => labelOf(option, 'numbered')),
    (index) => labelOf(itemAt(options, index), 'placed'),
  );
  return options.map(({ id }, index) => ({ id, label: itemAt(labels, index) }));
}
