import type { Shape } from '../api/shapes.js';
import { button, type Child, el } from '../dom.js';
import type { Controls } from './controls.js';

/** Options to tick. `legalActions` holds only some of a prompt's answers. */
export function promptOptions({ options }: Shape<'Prompt'>, controls: Controls): Child {
  const ticks = options.map(({ id, label }) => {
    const isPicked = String(controls.picked.includes(id));
    const attributes = { role: 'checkbox', 'aria-checked': isPicked, 'data-key': `option ${id}`, 'data-cards': id };
    return button({ class: 'option', ...attributes }, () => controls.pick(id), label);
  });
  return el('div', { class: 'buttons', role: 'group', 'aria-label': 'Options' }, ticks);
}

export function promptButton({ min, max }: Shape<'Prompt'>, controls: Controls): Child {
  const { length } = controls.picked;
  const send = button(
    { class: 'choice', 'data-key': 'confirm', disabled: length < min },
    () => controls.act({ type: 'choose', options: controls.picked }),
    length === 0 && min === 0 ? 'Choose none' : 'Confirm',
  );
  return [send, max > 0 && el('small', {}, howMany(min, max))];
}

function howMany(min: number, max: number): string {
  if (min === max) return `Pick ${min}.`;
  return min === 0 ? `Pick up to ${max}.` : `Pick ${min} to ${max}.`;
}
