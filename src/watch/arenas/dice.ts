import type { GameEvent } from '../api/shapes.js';
import { type Child, classes, el } from '../dom.js';
import { counted } from '../words.js';
import type { Die } from './attack.js';
import type { Setting } from './setting.js';

/** The places of a die's pips on a grid of nine, by face. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/** A tray for the attack on show, and one for each other roll of this Move, such as a Retaliate's. */
export function trays({ attack, events }: Setting): Child {
  const isNew = events.some(({ type }) => type === 'attack-rolled' || type === 'attack-rerolled');
  const hits = attack?.dice?.filter(({ isHit }) => isHit).length ?? 0;
  return [attack?.dice && tray(attack.dice, counted(hits, 'hit'), isNew), events.map(trayOf)];
}

function trayOf(event: GameEvent): Child {
  const plain = (faces: number[]): Die[] => faces.map((face) => ({ face, isHit: false }));
  switch (event.type) {
    case 'damage-rolled': {
      const dice = event.dice.toSorted((a, b) => b - a).map((face, index) => ({ face, isHit: index < event.hits }));
      return tray(dice, `${event.source.name}: ${counted(event.hits, 'hit')}`, true);
    }
    case 'dice-rolled':
      return tray(plain(event.dice), event.source.name, true);
    case 'build-rolled':
      return tray(plain([event.roll]), 'Build roll', true);
    default:
      return null;
  }
}

function tray(dice: Die[], verdict: string, isNew: boolean): HTMLElement {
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
