import { lastOf } from '../api/shapes.js';
import { type Child, classes, el } from '../dom.js';
import { icon } from '../icons.js';
import { counted, nameOf, spelled } from '../words.js';
import type { ShownAttack } from './attack.js';
import { cardName, type Setting } from './setting.js';

/** The places of a die's pips on a grid of nine, by face. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** The strip that shows the step, and whatever is being settled in it. */
export function stage(setting: Setting): HTMLElement {
  const { state, attack, game } = setting;
  const step = el('div', 'step', el('small', {}, spelled(state.phase)), el('strong', {}, spelled(state.step)));
  const notes = [...pendingNotes(setting), ...(attack?.outcome ?? [])];
  const caption = notes.length > 0 || attack ? notes : setting.events.slice(-2).map(({ text }) => text);
  return el(
    'section',
    { class: 'stage', 'aria-label': 'Now' },
    !game.result && step,
    el('div', 'action', attack && attackLine(attack), el('p', 'caption', caption.join(' '))),
    diceOf(setting),
  );
}

function attackLine({ seat, attacker, defender }: ShownAttack): HTMLElement {
  return el(
    'p',
    'clash',
    el('strong', { 'data-seat': seat }, attacker.name),
    el('span', { class: 'versus', role: 'img', 'aria-label': 'attacks' }, icon('speed')),
    el('strong', { 'data-seat': 1 - seat }, defender.name),
  );
}

function pendingNotes({ game, state }: Setting): string[] {
  const { play, contest, pendingDamage } = state;
  const bids = contest?.units.map(
    (id, seat) => `${nameOf(game, seat)} bids ${contest.bids[seat] ?? 'nothing yet'} for ${cardName(state, id)}.`,
  );
  return [
    ...(play ? [`${play.name}: ${play.text}`] : []),
    ...(bids ?? []),
    ...pendingDamage.map(({ unit, amount }) => `${cardName(state, unit)} faces ${amount} damage.`),
  ];
}

function diceOf({ attack, events }: Setting): Child {
  const isNew = events.some(({ type }) => type.endsWith('rolled'));
  if (attack?.dice) return tray(attack.dice, counted(attack.dice.filter(({ isHit }) => isHit).length, 'hit'), isNew);
  const damage = lastOf(events, 'damage-rolled');
  if (damage) {
    const dice = damage.dice.toSorted((a, b) => b - a).map((face, index) => ({ face, isHit: index < damage.hits }));
    return tray(dice, counted(damage.hits, 'hit'), isNew);
  }
  const build = !attack && lastOf(events, 'build-rolled');
  return build && tray([{ face: build.roll, isHit: true }], 'Build roll', isNew);
}

function tray(dice: NonNullable<ShownAttack['dice']>, verdict: string, isNew: boolean): HTMLElement {
  const drawn = dice.map(({ face, isHit }) =>
    el(
      'span',
      classes('die', { hit: isHit }),
      Array.from({ length: 9 }, (_, place) => el('i', { class: PIPS[face]?.includes(String(place)) && 'pip' })),
    ),
  );
  const label = `Dice: ${dice.map(({ face }) => face).join(', ') || 'none'}. ${verdict}.`;
  return el(
    'div',
    { class: classes('dice', { rolled: isNew }), role: 'img', 'aria-label': label },
    drawn,
    el('b', {}, verdict),
  );
}
