import { classes, el } from '../dom.js';
import { icon } from '../icons.js';
import { nameOf, spelled, turnName } from '../words.js';
import type { ShownAttack } from './attack.js';
import { trays } from './dice.js';
import { cardName, findCard, type Setting, type State } from './setting.js';

/** The strip that shows the step, and whatever is being settled in it. */
export function stage(setting: Setting): HTMLElement {
  const { state, attack, game } = setting;
  const phase = state.phase === 'setup' ? turnName(0) : spelled(state.phase);
  const step = el('div', 'step', el('small', {}, phase), el('strong', {}, spelled(state.step)));
  const notes = [...pendingNotes(setting), ...(attack?.outcome ?? [])];
  const caption = notes.length > 0 || attack ? notes : setting.events.slice(-2).map(({ text }) => text);
  return el(
    'section',
    { class: classes('stage', { busy: attack || notes.length > 0 }), 'aria-label': 'Now' },
    !game.result && step,
    el('div', 'action', attack && attackLine(attack, state), el('p', 'caption', caption.join(' '))),
    trays(setting),
  );
}

function attackLine({ seat, attacker, defender }: ShownAttack, state: State): HTMLElement {
  const named = ({ id, name }: typeof attacker): string => (findCard(state, id) ? cardName(state, id) : name);
  return el(
    'p',
    'clash',
    el('strong', { 'data-seat': seat }, named(attacker)),
    el('span', { class: 'versus', role: 'img', 'aria-label': 'attacks' }, icon('speed')),
    el('strong', { 'data-seat': 1 - seat }, named(defender)),
  );
}

function pendingNotes({ game, state }: Setting): string[] {
  const { play, contest, pendingDamage } = state;
  const bids = contest?.units.map((id, seat) => {
    const [unit, bid] = [findCard(state, id), contest.bids[seat] ?? null];
    const cost = unit && 'cost' in unit ? unit.cost : null;
    const total = cost !== null && (bid === null ? `, which costs ${cost}` : `: with its cost, ${cost + bid}`);
    return `${nameOf(game, seat)} bids ${bid ?? 'nothing yet'} for ${cardName(state, id)}${total || ''}.`;
  });
  return [
    ...(play ? [`${play.name}: ${play.text}`] : []),
    ...(bids ?? []),
    ...pendingDamage.map(({ unit, amount }) => `${cardName(state, unit)} faces ${amount} damage.`),
  ];
}
