import type { Action, Shape } from '../api/shapes.js';
import { button, type Child, classes, el } from '../dom.js';
import type { Choice } from '../scene.js';
import { counted, listed, spelled } from '../words.js';
import type { Controls } from './controls.js';

/** With more choices that are aimed at a card than this, the player picks who acts first. */
const MOST_AIMED = 6;
/** These give something up, and should not draw the eye from the plays beside them. */
const QUIET: Action['type'][] = ['pass', 'hold', 'partial-build'];

/** Any action can be offered by its own fields, also one that a later release adds. */
export function plainChoice(action: Action): Choice {
  const { type, ...fields } = action;
  const values = Object.entries(fields).map(([name, value]) => `${name} ${JSON.stringify(value)}`);
  return { action, label: [spelled(type), ...values].join(' · ') };
}

/** A row for each group, narrowed to the cards that are picked if they have any. */
export function choiceRows(choices: Choice[], controls: Controls): Child {
  const { selected, source } = controls;
  const grouped = choices.filter(({ group }) => group);
  const ofPicked = grouped.filter(
    ({ cards = [] }) => selected !== null && cards.includes(selected) && (source === null || cards[0] === source),
  );
  const shown = distinct(ofPicked.length > 0 ? ofPicked : grouped);
  const isFolded = ofPicked.length === 0 && shown.filter(({ verb }) => verb).length > MOST_AIMED;
  const groups = new Map(shown.flatMap(({ group }) => (group ? [[group.key, group]] : [])));
  return [...groups.values()].map(({ key, heading, note, warning }) => {
    const own = shown.filter(({ group }) => group?.key === key);
    const folded = new Map(own.flatMap((choice) => (isFolded && choice.verb ? [[choice.verb, choice]] : [])));
    const buttons = [
      [...folded.values()].map((choice) => verbButton(choice, controls)),
      own.filter(({ verb }) => !(isFolded && verb)).map((choice) => choiceButton(choice, controls)),
    ];
    return el(
      'div',
      { class: 'group', role: 'group', 'aria-label': heading },
      el('h3', {}, heading, note ? el('small', {}, ` ${note}`) : null),
      warning ? el('p', 'warning', warning) : null,
      el('div', 'buttons', buttons),
    );
  });
}

/** The choices that belong to no card, such as passing. */
export function loneChoices(choices: Choice[], controls: Controls): Child {
  return choices.filter(({ group }) => !group).map((choice) => choiceButton(choice, controls));
}

/** Two copies of a card offer the same choices, and one set is enough. */
function distinct(choices: Choice[]): Choice[] {
  const nameOf = ({ group, label, cards = [] }: Choice): string => [group?.key, label, ...cards.slice(1)].join();
  return [...new Map(choices.map((choice) => [nameOf(choice), choice])).values()];
}

function verbButton({ verb, group, cards }: Choice, controls: Controls): HTMLElement {
  const id = cards?.[0] ?? null;
  const attributes = { class: 'choice', 'data-key': `${verb} ${id}`, 'aria-label': `${group?.heading}: ${verb}…` };
  return button(attributes, () => controls.select(id), `${verb}…`);
}

export function priceOf(explanation: Shape<'Explanation'> | undefined): string {
  const { force = 0, buildPoints = 0 } = explanation ?? {};
  return listed([...(force ? [`${force} Force`] : []), ...(buildPoints ? [counted(buildPoints, 'build point')] : [])]);
}

export function priceTag(price: string): Child {
  return price !== '' && [' ', el('b', 'price', price)];
}

function choiceButton({ action, label, description, cards, isPrice }: Choice, controls: Controls): HTMLElement {
  const price = isPrice ? '' : priceOf(controls.explanationOf(action));
  // A card's text gives its printed price, which is worth reading only if the true one differs.
  const bare = (text: string): string => text.replace(` (${price})`, '');
  const attributes = {
    class: classes('choice', { quiet: QUIET.includes(action.type) }),
    'data-key': JSON.stringify(action),
    'data-cards': cards?.join(' '),
    title: description,
    'aria-label': description && (price ? `${bare(description)} ${price}` : description),
  };
  return button(attributes, () => controls.act(action), bare(label), priceTag(price));
}
