import { Refused } from '../api/server.js';
import { type Child, el, fill } from '../dom.js';

export function field(label: Child, control: HTMLElement, note?: string): HTMLElement {
  return el('label', 'labelled', el('span', {}, label), control, note && el('small', {}, note));
}

export function optionsOf(options: [value: string | number, label: string][]): HTMLOptionElement[] {
  return options.map(([value, label]) => el('option', { value }, label));
}

/** The first option is the default. */
export function menu(...options: Parameters<typeof optionsOf>[0]): HTMLSelectElement {
  return el('select', {}, optionsOf(options));
}

export function nameInput(): HTMLInputElement {
  return el('input', { required: true, maxlength: 64, autocomplete: 'nickname', 'data-key': 'name' });
}

export function secretInput(): HTMLInputElement {
  return el('input', { type: 'password', autocomplete: 'off' });
}

export function tickBox(label: string, note: string, isOn: boolean): [row: HTMLElement, box: HTMLInputElement] {
  const box = el('input', { type: 'checkbox', checked: isOn });
  return [el('label', 'tick', box, el('span', {}, label, el('small', {}, ` ${note}`))), box];
}

export function autoPassBox(): ReturnType<typeof tickBox> {
  return tickBox('Pass for me when I have no play', 'It is quicker, but hints at your hand.', true);
}

/** A form that is sent once at a time, and lists all that the server finds wrong with it. */
export function form(label: string, send: () => Promise<void>, ...fields: Child[]): HTMLFormElement {
  const faults = el('div', { class: 'faults', role: 'alert' });
  const submit = el('button', { class: 'primary' }, label);
  const element = el('form', 'form', fields, faults, submit);
  element.addEventListener('submit', async (event) => {
    event.preventDefault();
    submit.disabled = true;
    fill(faults);
    try {
      await send();
    } catch (error) {
      submit.disabled = false;
      if (!(error instanceof Refused)) throw error;
      const lines = error.faults.length > 0 ? error.faults : [error.message];
      fill(
        faults,
        lines.map((line) => el('p', {}, line)),
      );
    }
  });
  // The Back button may bring the page back just as it was left.
  addEventListener('pageshow', () => submit.removeAttribute('disabled'));
  return element;
}
