import type { Shape } from '../api/shapes.js';
import { button, type Child, el } from '../dom.js';
import type { Controls } from './controls.js';

/** Options to tick, and a button that sends them. `legalActions` holds only some of a prompt's answers. */
export function promptForm({ options, min, max }: Shape<'Prompt'>, controls: Controls): Child {
  const { picked } = controls;
  const isEnough = picked.length >= min;
  const ticks = options.map(({ id, label }) =>
    button(
      { class: 'option', role: 'checkbox', 'aria-checked': String(picked.includes(id)), 'data-key': `option ${id}` },
      () => controls.pick(id),
      label,
    ),
  );
  const send = button(
    { class: 'choice', 'data-key': 'confirm', disabled: !isEnough },
    () => controls.act({ type: 'choose', options: picked }),
    picked.length === 0 && isEnough ? 'Choose none' : 'Confirm',
  );
  return [
    el('div', { class: 'groups', role: 'group', 'aria-label': 'Options' }, el('div', 'buttons', ticks)),
    el('div', 'buttons', send, max > 0 && el('small', {}, howMany(min, max))),
  ];
}

function howMany(min: number, max: number): string {
  if (min === max) return `Pick ${min}.`;
  return min === 0 ? `Pick up to ${max}.` : `Pick ${min} to ${max}.`;
}
