import type { Shape } from '../api/shapes.js';
import { type Child, classes, el } from '../dom.js';
import { CONTEST_RULE } from '../help.js';
import { icon } from '../icons.js';
import type { Painter } from '../scene.js';
import { listed, nameOf, spelled } from '../words.js';
import { attackShown } from './attack.js';
import { smallCard, unitCard } from './cards.js';
import type { Catalogue } from './catalogue.js';
import { autoPassSwitch, choiceOf, questionOf, standingPass } from './choices.js';
import { details, tickedCard } from './details.js';
import { glossary } from './glossary.js';
import { cardName, type Setting } from './setting.js';
import { purse, side } from './side.js';
import { stage } from './stage.js';

type Arena = Shape<'TcgArena'>;

const ARENAS: Arena[] = ['space', 'ground', 'character'];
const LIGHT = 1;

/** @param viewer sits at the near edge, and stays there even when a host's token changes seats. */
export function tcgPainter(catalogue: Catalogue, viewer: number | null): Painter {
  const near = viewer ?? LIGHT;
  const far = 1 - near;
  return (game, scene) => {
    if (game.ruleset !== 'tcg' || !game.state) return null;
    const { state, you } = game;
    const { controls } = scene;
    const { legal } = controls;
    const plays = legal.map((action) => choiceOf(action, state, catalogue, controls.explanationOf(action)?.label));
    const choices = [...plays, ...standingPass(state, legal)];
    const setting = { ...scene, game, state, catalogue, choices, attack: attackShown(state, scene) };
    const arenas = ARENAS.map((each) => arena(each, [far, near], setting));
    const field = el('div', { class: 'field', 'data-scroll': 'field' }, el('div', 'arenas', arenas), effects(setting));
    const own = you === null ? undefined : state.sides[you];
    return {
      board: el('div', 'tcg', side(far, setting), stage(setting), field, side(near, setting)),
      question: questionOf(state),
      choices,
      settings: own && legal.length > 0 && game.options.level !== 'beginner' ? [autoPassSwitch(own)] : [],
      purse: own && el('div', 'gauges', purse(own, setting)),
      hints: tickedCard(setting) || hints(setting),
      details: details(setting),
    };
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
  const locations = state.locations
    .filter(({ arena }) => arena === name)
    .map((card) => el('div', { 'data-seat': card.seat }, smallCard(card, 'location', setting)));
  return el(
    'section',
    { class: classes(`arena ${name}`, { fighting: state.step === name }), 'aria-label': `${spelled(name)} arena` },
    far,
    el('div', 'midline', el('h2', {}, icon(name), spelled(name), held), locations),
    near,
  );
}

function effects({ state }: Setting): Child {
  const lines = state.effects.map(({ seat, source, chosen, text }) => {
    const on = chosen.length > 0 && ` on ${listed(chosen.map((id) => cardName(state, id)))}`;
    return el('li', { 'data-seat': seat }, el('strong', {}, source.name), on, `: ${text}`);
  });
  return lines.length > 0 && el('ul', { class: 'effects', 'aria-label': 'Effects in force' }, lines);
}

function hints({ state, choices, controls }: Setting): Child {
  if (state.contest) return el('p', 'hint', el('dfn', {}, 'Contest'), ` ${CONTEST_RULE}`);
  return glossary([controls.prompt?.text ?? '', ...choices.map(({ label }) => label)]);
}
