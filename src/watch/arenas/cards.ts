import type { Shape } from '../api/shapes.js';
import { button, type Child, classes, drawing, el } from '../dom.js';
import { icon } from '../icons.js';
import { counted, spelled } from '../words.js';
import { keywordInWords } from './glossary.js';
import { type AnyCard, cardName, copyNumber, healthLeft, type Setting, type Unit } from './setting.js';

interface Look {
  kind: string;
  /** What a screen reader says after its name, in place of the drawing. */
  facts: string[];
  cost?: number | null;
  marks?: Record<string, unknown>;
}

/** The picked card, if it can be aimed at this one. */
function sourceFor(id: string, { controls, choices }: Setting): string | null {
  const source = controls.source ?? controls.selected;
  return choices.some(({ cards = [] }) => cards[0] === source && cards[1] === id) ? source : null;
}

/** A click on a card opens its details, narrows the choices to it or ticks it. It never makes a move. */
function press(id: string, setting: Setting): void {
  const { controls } = setting;
  if (controls.isOption(id)) {
    controls.select(id);
    controls.pick(id);
  } else if (controls.selected === id) controls.select(controls.source);
  else controls.select(id, sourceFor(id, setting));
}

function card(shown: AnyCard, { kind, facts, cost, marks }: Look, setting: Setting, ...content: Child[]): HTMLElement {
  const { controls, choices, state, catalogue } = setting;
  const { id } = shown;
  const isOption = controls.isOption(id);
  const isUnenforced = (catalogue.get(shown.card ?? '')?.unenforced.length ?? 0) > 0;
  const playable = isOption || choices.some(({ cards }) => cards?.[0] === id);
  const number = copyNumber(state, id);
  const attributes = {
    class: classes(`card ${kind}`, { ...marks, playable, target: sourceFor(id, setting) }),
    'data-key': id,
    'aria-pressed': String(isOption ? controls.picked.includes(id) : [controls.selected, controls.source].includes(id)),
  };
  const top = el(
    'span',
    'top',
    el('span', 'name', shown.name ?? 'Face down', number !== null && el('span', 'copy', ` #${number}`)),
    typeof cost === 'number' && el('b', { class: 'cost', title: 'Build cost' }, cost),
  );
  const flag = isUnenforced && el('span', 'warning', 'Not fully enforced');
  const label = [cardName(state, id), ...facts, ...(isUnenforced ? ['not fully enforced'] : [])].join(', ');
  return button(attributes, () => press(id, setting), drawing(label, top, flag, content));
}

function stat(name: string, value: Child, now = 0, printed = now): HTMLElement {
  const kind = classes('stat', { raised: now > printed, lowered: now < printed });
  return el('span', { class: kind, title: spelled(name) }, icon(name), value);
}

function countersOn(shown: AnyCard): string[] {
  const counters = 'counters' in shown && Array.isArray(shown.counters) ? shown.counters : [];
  return counters.map(({ name, count }) => counted(count, `${name} counter`));
}

function traitsOf(unit: Unit): string[] {
  const { keywords, statuses, under, tapped, attackCost, owner } = unit;
  return [
    ...(tapped ? ['Tapped'] : []),
    ...(under.length > 0 ? [`Stack of ${under.length + 1}`] : []),
    ...keywords.map(keywordInWords),
    ...statuses.map(spelled),
    ...countersOn(unit),
    ...(attackCost ? [`${attackCost} Force to attack`] : []),
    ...(owner === undefined ? [] : ['Taken over']),
  ];
}

/** A unit, with its pilots and Equipment tucked under it. */
export function unitCard(unit: Unit, setting: Setting): HTMLElement {
  const { id, speed, power, health, damage } = unit;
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
  const facts = [`speed ${speed}`, `power ${power}`, `health ${left} of ${health}`, ...traits];
  const face = card(
    unit,
    { kind: 'unit', facts, cost: unit.cost, marks },
    setting,
    el('span', 'traits', traits.join(' · ')),
    el(
      'span',
      'stats',
      stat('speed', speed, speed, printed?.speed ?? speed),
      stat('power', power, power, printed?.power ?? power),
      damage > 0 ? stat('health', `${left}/${health}`) : stat('health', health, health, printed?.health ?? health),
    ),
    meter('life', left, health),
    taken > 0 && el('b', 'wound', `−${taken}`),
  );
  const equipment = state.sides.flatMap((side) => side.equipment);
  const carriers = [id, ...unit.pilots.map((pilot) => pilot.id)];
  return el(
    'div',
    'crew',
    face,
    unit.pilots.map((pilot) => smallCard(pilot, 'pilot', setting)),
    equipment
      .filter(({ on }) => on !== null && carriers.includes(on))
      .map((each) => smallCard(each, 'equipment', setting)),
  );
}

/** A card with no numbers of its own on the table. */
export function smallCard(
  shown: AnyCard,
  kind: 'pilot' | 'equipment' | 'location' | 'aside',
  setting: Setting,
): HTMLElement {
  const facts = [
    ...(kind === 'aside' ? [] : [spelled(kind)]),
    ...('tapped' in shown && shown.tapped ? ['Tapped'] : []),
    ...('damage' in shown && shown.damage > 0 ? [`${shown.damage} damage`] : []),
    ...countersOn(shown),
  ];
  return card(shown, { kind: `small ${kind}`, facts }, setting, el('span', 'traits', facts.join(' · ')));
}

export function faceDownCard(built: Shape<'TcgFaceDownCard'>, setting: Setting): HTMLElement {
  const { counters, cost } = built;
  const progress = cost === null ? counted(counters, 'counter') : `${counters} of ${counted(cost, 'counter')}`;
  return card(
    built,
    { kind: 'building', facts: ['being built', progress] },
    setting,
    el('span', 'stats', stat('build', progress)),
    // Without its cost, nobody can say how far along it is.
    cost !== null && meter('progress', counters, Math.max(cost, counters)),
  );
}

export function handCard(held: Shape<'TcgHandCard'>, setting: Setting): HTMLElement {
  const { type, cost } = held;
  const numbers = (['speed', 'power', 'health'] as const).filter((each) => held[each] !== null);
  const facts = [
    spelled(type),
    ...(cost === null ? [] : [`cost ${cost}`]),
    ...numbers.map((each) => `${each} ${held[each]}`),
  ];
  return card(
    held,
    { kind: 'held', facts, cost },
    setting,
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
