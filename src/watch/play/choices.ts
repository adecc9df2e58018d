import type { Action } from '../api/shapes.js';
import { button, type Child, classes, el } from '../dom.js';
import type { Choice } from '../scene.js';
import { spelled } from '../words.js';
import type { Controls } from './controls.js';

/** Any action can be offered by its own fields, also one that a later release adds. */
export function plainChoice(action: Action): Choice {
  const { type, ...fields } = action;
  const values = Object.entries(fields).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return { action, label: [spelled(type), ...values].join(' · ') };
}

/** A row for each group, narrowed to the selected card if it has any, and then the choices that stand alone. */
export function choiceList(choices: Choice[], controls: Controls): Child {
  const grouped = choices.filter(({ group }) => group);
  const ofSelected = grouped.filter(({ cards }) => cards?.some((id) => id === controls.selected));
  const shown = distinct(ofSelected.length > 0 ? ofSelected : grouped);
  const groups = new Map(shown.flatMap(({ group }) => (group ? [[group.key, group]] : [])));
  const buttons = (some: Choice[]): HTMLElement =>
    el(
      'div',
      'buttons',
      some.map((choice) => choiceButton(choice, controls)),
    );
  const rows = [...groups.values()].map(({ key, heading, note }) =>
    el(
      'div',
      { class: 'group', role: 'group', 'aria-label': heading },
      el('h3', {}, heading, note && el('small', {}, ` ${note}`)),
      buttons(shown.filter(({ group }) => group?.key === key)),
    ),
  );
  const alone = choices.filter(({ group }) => !group);
  return [rows.length > 0 && el('div', 'groups', rows), alone.length > 0 && buttons(alone)];
}

/** Two copies of a card offer the same choices, and one set is enough. */
function distinct(choices: Choice[]): Choice[] {
  const nameOf = ({ group, label, cards = [] }: Choice): string => [group?.key, label, ...cards.slice(1)].join();
  return [...new Map(choices.map((choice) => [nameOf(choice), choice])).values()];
}

function choiceButton({ action, label, description }: Choice, controls: Controls): HTMLElement {
  const attributes = {
    class: classes('choice', { quiet: action.type === 'pass' }),
    'data-key': JSON.stringify(action),
    'aria-label': description,
    title: description,
  };
  return button(attributes, () => controls.act(action), label);
}
