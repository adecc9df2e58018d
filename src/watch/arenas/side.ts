import type { Shape } from '../api/shapes.js';
import { button, type Child, el } from '../dom.js';
import { icon } from '../icons.js';
import { nameplate, seatAttributes } from '../seats.js';
import { spelled } from '../words.js';
import { faceDownCard, handCard, smallCard, unitCard } from './cards.js';
import { discardKey } from './details.js';
import type { Setting } from './setting.js';

type Side = Shape<'TcgSide'>;

/** All that a seat has outside the arenas. */
export function side(seat: number, setting: Setting): Child {
  const { game, state } = setting;
  const own = state.sides[seat];
  if (!own) return null;
  const built = [
    ...own.building.map((card) => faceDownCard(card, setting)),
    ...own.units.filter(({ zone }) => zone === 'build').map((unit) => unitCard(unit, setting)),
    ...own.equipment.filter(({ on }) => on === null).map((card) => smallCard(card, 'equipment', setting)),
  ];
  const shelves = [
    shelf('Hand', own.hand?.map((card) => handCard(card, setting)) ?? []),
    shelf('Build zone', built),
    shelf(
      'Set aside',
      own.aside.map((card) => smallCard(card, 'aside', setting)),
    ),
  ];
  return el(
    'section',
    seatAttributes(game, seat, 'side'),
    el(
      'header',
      {},
      el('span', 'allegiance', spelled(own.side)),
      nameplate(game, seat, own.passesUntil && 'Passing this turn'),
      gauges(own, seat, setting),
    ),
    el('div', { class: 'shelves', 'data-scroll': `shelves ${seat}` }, shelves),
  );
}

function shelf(name: string, cards: HTMLElement[]): Child {
  if (cards.length === 0) return null;
  const drawn = el(
    'div',
    { class: 'shelf', role: 'group', 'aria-label': name },
    el('h3', {}, name),
    el('div', 'row', cards),
  );
  drawn.style.setProperty('--cards', String(cards.length));
  return drawn;
}

function reading(picture: string, value: Child, name: string): Child {
  return [icon(picture), el('b', {}, value), ` ${name}`];
}

function gauge(...parts: Parameters<typeof reading>): HTMLElement {
  return el('span', 'gauge', reading(...parts));
}

/** What a seat has to spend. */
export function purse(own: Side, { game, state }: Setting): Child {
  const { level } = game.options;
  return (
    level !== 'beginner' && [
      gauge('force', own.force, 'Force'),
      state.phase === 'setup'
        ? gauge('build', `${own.setupTotal}/30`, 'placed')
        : level === 'complete' && gauge('build', own.buildPoints, 'to build'),
    ]
  );
}

function gauges(own: Side, seat: number, setting: Setting): HTMLElement {
  const discard = button(
    { class: 'gauge', 'data-key': discardKey(seat) },
    () => setting.controls.select(discardKey(seat)),
    reading('discard', own.discard.length, 'discarded'),
  );
  const hasCards = setting.game.options.level !== 'beginner';
  return el(
    'div',
    'gauges',
    purse(own, setting),
    hasCards && [gauge('hand', own.handCount, 'in hand'), gauge('deck', own.deckCount, 'in deck')],
    discard,
  );
}
