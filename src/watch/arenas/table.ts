import type { Shape } from '../api/shapes.js';
import { button, type Child, classes, el } from '../dom.js';
import { icon } from '../icons.js';
import type { Painter } from '../scene.js';
import { nameplate, seatAttributes } from '../seats.js';
import { listed, nameOf, spelled } from '../words.js';
import { attackShown } from './attack.js';
import { faceDownCard, handCard, unitCard } from './cards.js';
import type { Catalogue } from './catalogue.js';
import { choiceOf, questionOf } from './choices.js';
import { details, discardKey } from './details.js';
import { cardName, type Setting } from './setting.js';
import { stage } from './stage.js';

type Side = Shape<'TcgSide'>;
type Arena = Shape<'TcgArena'>;

const ARENAS: Arena[] = ['space', 'ground', 'character'];
const LIGHT = 1;

/** @param viewer sits at the near edge, and stays there even when a host's token changes seats. */
export function tcgPainter(catalogue: Catalogue, viewer: number | null): Painter {
  const near = viewer ?? LIGHT;
  const far = 1 - near;
  return (game, scene) => {
    if (game.ruleset !== 'tcg' || !game.state) return null;
    const { state } = game;
    const choices = scene.controls.legal.map((action) => choiceOf(action, state, catalogue));
    const setting = { ...scene, game, state, catalogue, choices, attack: attackShown(state, scene) };
    const arenas = ARENAS.map((each) => arena(each, [far, near], setting));
    const board = [
      side(far, setting),
      stage(setting),
      el('div', 'arenas', arenas),
      effects(setting),
      side(near, setting),
    ];
    return { board: el('div', 'tcg', board), question: questionOf(state), choices, details: details(setting) };
  };
}

function arena(name: Arena, seats: number[], setting: Setting): HTMLElement {
  const { game, state } = setting;
  const holder = state.sides.findIndex(({ controls }) => controls.includes(name));
  const [far, near] = seats.map((seat) => {
    const units = state.sides[seat]?.units.filter(({ zone }) => zone === name) ?? [];
    const cards = units.map((unit) => unitCard(unit, setting));
    return el('div', { class: 'rank', role: 'group', 'data-seat': seat, 'aria-label': nameOf(game, seat) }, cards);
  });
  const held = holder >= 0 && el('span', { class: 'holder', 'data-seat': holder }, `Held by ${nameOf(game, holder)}`);
  return el(
    'section',
    { class: classes(`arena ${name}`, { fighting: state.step === name }), 'aria-label': `${spelled(name)} arena` },
    far,
    el('h2', {}, icon(name), spelled(name), held),
    near,
  );
}

function side(seat: number, setting: Setting): Child {
  const { game, state } = setting;
  const own = state.sides[seat];
  if (!own) return null;
  const built = [
    ...own.building.map((card) => faceDownCard(card, setting)),
    ...own.units.filter(({ zone }) => zone === 'build').map((unit) => unitCard(unit, setting)),
  ];
  const hand = own.hand?.map((card) => handCard(card, setting)) ?? [];
  return el(
    'section',
    seatAttributes(game, seat, 'side'),
    el('header', {}, el('span', 'allegiance', spelled(own.side)), nameplate(game, seat), gauges(own, seat, setting)),
    el('div', 'shelves', shelf('Build zone', built), shelf('Hand', hand)),
  );
}

function shelf(name: string, cards: HTMLElement[]): Child {
  return (
    cards.length > 0 &&
    el('div', { class: 'shelf', role: 'group', 'aria-label': name }, el('h3', {}, name), el('div', 'row', cards))
  );
}

function gauges(own: Side, seat: number, { game, state, controls }: Setting): HTMLElement {
  const reading = (picture: string, value: Child, name: string): Child => [
    icon(picture),
    el('b', {}, value),
    ` ${name}`,
  ];
  const gauge = (...parts: Parameters<typeof reading>): HTMLElement => el('span', 'gauge', reading(...parts));
  const { level } = game.options;
  const discard = button(
    { class: 'gauge', 'data-key': discardKey(seat) },
    () => controls.select(discardKey(seat)),
    reading('discard', own.discard.length, 'discarded'),
  );
  return el(
    'div',
    'gauges',
    level !== 'beginner' && [
      gauge('force', own.force, 'Force'),
      state.phase === 'setup'
        ? gauge('build', `${own.setupTotal}/30`, 'placed')
        : level === 'complete' && gauge('build', own.buildPoints, 'to build'),
      gauge('hand', own.handCount, 'in hand'),
      gauge('deck', own.deckCount, 'in deck'),
    ],
    discard,
  );
}

/** Locations, pilots and Equipment are listed with the lasting effects. */
function effects({ state, catalogue }: Setting): Child {
  const on = (ids: string[]): string => (ids.length > 0 ? ` on ${listed(ids.map((id) => cardName(state, id)))}` : '');
  const line = (seat: number, name: string, place: string, text: string): HTMLElement =>
    el('li', { 'data-seat': seat }, el('strong', {}, name), `${place}: ${text}`);
  const textOf = (card: string): string => catalogue.get(card)?.text ?? '';
  const each = [
    ...state.locations.map(({ seat, card, name, arena }) => line(seat, name, ` in ${spelled(arena)}`, textOf(card))),
    ...state.sides.flatMap(({ units, equipment }, seat) => [
      ...units.flatMap(({ id, pilots }) => pilots.map(({ card, name }) => line(seat, name, on([id]), textOf(card)))),
      ...equipment.map(({ card, name, on: unit }) =>
        line(seat, name, unit ? on([unit]) : ', on no unit', textOf(card)),
      ),
    ]),
    ...state.effects.map(({ seat, source, chosen, text }) => line(seat, source.name, on(chosen), text)),
  ];
  return each.length > 0 && el('ul', { class: 'effects', 'aria-label': 'Effects in force' }, each);
}
