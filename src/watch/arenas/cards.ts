import type { Shape } from '../api/shapes.js';
import { button, type Child, classes, el } from '../dom.js';
import { icon } from '../icons.js';
import { counted, spelled } from '../words.js';
import { healthLeft, type Setting, type Unit } from './setting.js';

const NUMBERLESS: Shape<'TcgKeyword'>['keyword'][] = ['armor', 'overkill'];

interface Look {
  kind: string;
  /** What a screen reader says in place of the drawing. */
  label: string;
  marks?: Record<string, unknown>;
}

/** The first click opens a card's details. A second makes its move, if it has just one. */
function press(id: string, { controls, choices }: Setting): void {
  const [only, ...others] = choices.filter(({ cards }) => cards?.includes(id));
  if (controls.prompt?.options.some((option) => option.id === id)) {
    controls.select(id);
    controls.pick(id);
  } else if (controls.selected !== id) controls.select(id);
  else if (only && others.length === 0) controls.act(only.action);
  else controls.select(null);
}

function card(id: string, { kind, label, marks }: Look, setting: Setting, ...content: Child[]): HTMLElement {
  const { controls, choices } = setting;
  const isOption = controls.prompt?.options.some((option) => option.id === id);
  const playable = isOption || choices.some(({ cards }) => cards?.includes(id));
  const attributes = {
    class: classes(`card ${kind}`, { ...marks, playable }),
    'data-key': id,
    'aria-label': label,
    'aria-pressed': String(isOption ? controls.picked.includes(id) : controls.selected === id),
  };
  return button(attributes, () => press(id, setting), content);
}

function stat(name: string, value: Child, now = 0, printed = now): HTMLElement {
  const kind = classes('stat', { raised: now > printed, lowered: now < printed });
  return el('span', { class: kind, title: spelled(name) }, icon(name), value);
}

function title(name: string, cost: number | null): HTMLElement {
  return el(
    'span',
    'top',
    el('span', 'name', name),
    cost !== null && el('b', { class: 'cost', title: 'Build cost' }, cost),
  );
}

function traitsOf({ keywords, statuses, under, tapped }: Unit): string[] {
  return [
    ...(tapped ? ['Tapped'] : []),
    ...(under.length > 0 ? [`Stack of ${under.length + 1}`] : []),
    ...keywords.map(({ keyword, value }) =>
      NUMBERLESS.includes(keyword) ? spelled(keyword) : `${spelled(keyword)} ${value}`,
    ),
    ...statuses.map(spelled),
  ];
}

export function unitCard(unit: Unit, setting: Setting): HTMLElement {
  const { id, name, speed, power, health, damage } = unit;
  const { attack, state, events, catalogue } = setting;
  const printed = catalogue.get(unit.card);
  const traits = traitsOf(unit);
  const left = healthLeft(unit);
  const taken = events.reduce(
    (sum, each) => sum + (each.type === 'damage-dealt' && each.unit.id === id ? each.amount : 0),
    0,
  );
  const marks = {
    tapped: unit.tapped,
    stacked: unit.under.length > 0,
    ready: state.ready.includes(id),
    attacker: attack?.attacker.id === id,
    defender: attack?.defender.id === id,
  };
  const label = [name, `speed ${speed}`, `power ${power}`, `health ${left} of ${health}`, ...traits].join(', ');
  return card(
    id,
    { kind: 'unit', label, marks },
    setting,
    title(name, unit.cost),
    el('span', 'traits', traits.join(' · ')),
    el(
      'span',
      'stats',
      stat('speed', speed, speed, printed?.speed ?? speed),
      stat('power', power, power, printed?.power ?? power),
      stat('health', damage > 0 ? `${left}/${health}` : health, health, printed?.health ?? health),
    ),
    meter('life', left, health),
    taken > 0 && el('b', 'wound', `−${taken}`),
  );
}

export function faceDownCard({ id, name, counters, cost }: Shape<'TcgFaceDownCard'>, setting: Setting): HTMLElement {
  const progress = cost === null ? counted(counters, 'counter') : `${counters} of ${counted(cost, 'counter')}`;
  return card(
    id,
    { kind: 'building', label: `${name ?? 'Unknown card'}, face down, ${progress}` },
    setting,
    title(name ?? 'Face down', null),
    el('span', 'stats', stat('build', progress)),
    meter('progress', counters, Math.max(cost ?? 0, counters)),
  );
}

export function handCard(held: Shape<'TcgHandCard'>, setting: Setting): HTMLElement {
  const { id, name, type, cost } = held;
  const numbers = (['speed', 'power', 'health'] as const).filter((each) => held[each] !== null);
  const label = [
    name,
    spelled(type),
    ...(cost === null ? [] : [`cost ${cost}`]),
    ...numbers.map((each) => `${each} ${held[each]}`),
  ];
  return card(
    id,
    { kind: 'held', label: label.join(', ') },
    setting,
    title(name, cost),
    el('span', 'traits', icon(type), spelled(type)),
    numbers.length > 0
      ? el(
          'span',
          'stats',
          numbers.map((each) => stat(each, held[each])),
        )
      : el('span', 'text', setting.catalogue.get(held.card)?.text),
  );
}

/** An imported card's numbers can be of any size. */
const MOST_SEGMENTS = 20;

function meter(kind: string, filled: number, total: number): HTMLElement {
  const length = Math.min(total, MOST_SEGMENTS);
  const segments = Array.from({ length }, (_, index) => el('i', { class: index * total < filled * length && 'on' }));
  return el('span', `meter ${kind}`, segments);
}
