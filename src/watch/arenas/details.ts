import type { Shape } from '../api/shapes.js';
import { button, type Child, el } from '../dom.js';
import { counted, nameOf, spelled } from '../words.js';
import { glossary, keywordInWords } from './glossary.js';
import { type AnyCard, cardName, findCard, type Setting } from './setting.js';

/** A discard pile is selected as a card is. */
export function discardKey(seat: number): string {
  return `discard pile ${seat}`;
}

/** The whole text of the selected card, or the list of a discard pile. */
export function details(setting: Setting): Child {
  const { state, game, controls } = setting;
  const seat = state.sides.findIndex((_, each) => discardKey(each) === controls.selected);
  const pile = state.sides[seat]?.discard;
  if (pile) {
    const heading = `${nameOf(game, seat)} has discarded ${counted(pile.length, 'card')}`;
    return box(heading, setting, links(pile.toReversed(), setting));
  }
  const card = findCard(state, controls.selected);
  return card && box(cardName(state, card.id), setting, about(card, setting));
}

function box(heading: string, { controls }: Setting, body: Child): HTMLElement {
  const close = button({ class: 'link', 'data-key': 'close' }, () => controls.select(null), 'Close');
  return el(
    'section',
    { class: 'details', 'aria-label': 'Details' },
    el('header', {}, el('h2', {}, heading), close),
    body,
  );
}

function links(cards: AnyCard[], { controls }: Setting): HTMLElement {
  const each = cards.map(({ id, name }) => button({ class: 'option' }, () => controls.select(id), name));
  return el('div', 'buttons', each);
}

function about(card: AnyCard, setting: Setting): Child {
  const printed = card.card === null ? undefined : setting.catalogue.get(card.card);
  if (!printed) return el('p', {}, 'Only its owner knows what it is.');
  // A unit in play lists what it can do at this level, and what effects have given it.
  const lines = 'abilities' in card ? card.abilities.map(({ text }) => text) : [printed.text];
  return [
    wording(printed, lines),
    'statuses' in card ? glossary([...lines, ...card.keywords.map(keywordInWords)], card.statuses) : glossary(lines),
    'under' in card && card.under.length > 0 && [el('small', {}, 'Beneath it'), links(card.under, setting)],
  ];
}

/** The card that was ticked last, if it is not on the table to be clicked, as in a search of the deck. */
export function tickedCard({ controls, state, catalogue }: Setting): Child {
  const option = controls.prompt?.options.find(({ id }) => id === controls.picked.at(-1));
  if (!option || findCard(state, option.id)) return null;
  // An option gives only a name, which cards of two sets may share.
  const [printed, namesake] = [...catalogue.values()].filter(({ name }) => name === option.label);
  if (!printed || namesake) return null;
  return el('div', 'details', el('h3', {}, printed.name), wording(printed, [printed.text]), glossary([printed.text]));
}

function wording(printed: Shape<'Card'>, lines: string[]): Child {
  const numbers = (['cost', 'speed', 'power', 'health'] as const).flatMap((each) =>
    printed[each] === null ? [] : `${each} ${printed[each]}`,
  );
  return [
    el('small', {}, [spelled(printed.type), printed.subtypes.join(' '), ...numbers].filter(Boolean).join(' · ')),
    lines.map((line) => el('p', {}, line)),
    printed.unenforced.map((line) => el('p', 'warning', `Not enforced, so it does nothing: ${line}`)),
  ];
}
