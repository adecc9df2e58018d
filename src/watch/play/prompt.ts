import type { Shape } from '../api/shapes.js';
import { button, type Child, el } from '../dom.js';
import { priceOf, priceTag } from './choices.js';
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
  const { picked, legal } = controls;
  const isPicked = (options: string[]): boolean => options.toSorted().join() === picked.toSorted().join();
  const listed = legal.find((action) => action.type === 'choose' && isPicked(action.options));
  const explanation = listed && controls.explanationOf(listed);
  const send = button(
    { class: 'choice confirm', 'data-key': 'confirm', disabled: picked.length < min },
    () => controls.act({ type: 'choose', options: picked }),
    picked.length === 0 && min === 0 ? (explanation?.label ?? 'Choose none') : 'Confirm',
    priceTag(priceOf(explanation)),
  );
  return [send, max > 0 && el('small', {}, howMany(min, max))];
}

function howMany(min: number, max: number): string {
  if (min === max) return `Pick ${min}.`;
  return min === 0 ? `Pick up to ${max}.` : `Pick ${min} to ${max}.`;
}
