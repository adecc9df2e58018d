import type { Ability } from '../../src/tcg/model/ability.js';
import { type Card, type CardType, uniquenessOf } from '../../src/tcg/model/card.js';
import type { SimpleKeyword } from '../../src/tcg/model/keywords.js';
import { keywordAbility } from '../../src/tcg/vocabulary/keywords.js';

type Numbers = [cost: number | null, speed: number | null, power: number | null, health: number | null];

/** A neutral card such as a set file would give. */
export function homeMade(name: string, type: CardType, numbers: Numbers, ...abilities: Ability[]): Card {
  const [cost, speed, power, health] = numbers;
  const id = `test-${name.toLowerCase().replace(/\W+/g, '-')}`;
  const facts = { cost, speed, power, health, unique: uniquenessOf(name), abilities, unenforced: [] };
  return { id, set: 'test', name, side: 'neutral', type, subtypes: [], ...facts };
}

export function keyword(name: SimpleKeyword, value?: number, force?: number): Ability {
  const ability = keywordAbility(name, value, force === undefined ? undefined : { force });
  if (!ability) throw new Error(`${name} cannot be built that way.`);
  return ability;
}

/** The keywords and oddities that no built-in card has. */
export const HOME_MADE: Card[] = [
  homeMade('Sniper', 'ground', [3, 50, 3, 3], keyword('accuracy', 1), keyword('critical-hit', 2)),
  homeMade('Blunderer', 'ground', [2, 50, 3, 3], keyword('accuracy', -1)),
  homeMade('Tank', 'ground', [4, 20, 3, 5], keyword('armor')),
  homeMade('Bruiser', 'ground', [5, 50, 5, 4], keyword('overkill')),
  homeMade('Gambler', 'ground', [3, 50, 3, 3], keyword('lucky', 1), keyword('lucky', 1)),
  homeMade('Stunner', 'ground', [3, 50, 2, 3], keyword('stun', 3)),
  homeMade('Bodyguard', 'ground', [3, 10, 1, 5], keyword('intercept', 1, 1)),
  homeMade('Avenger', 'ground', [3, 10, 1, 2], keyword('retaliate', 3, 1)),
  homeMade('Mirror', 'ground', [3, 10, 1, 4], keyword('deflect', 1)),
  homeMade('Lurker (A)', 'ground', [10, 60, 6, 6], keyword('hidden-cost', 5)),
  homeMade('Lurker (B)', 'ground', [7, 30, 4, 4], keyword('hidden-cost', 2)),
  homeMade(
    'Mercenary',
    'space',
    [4, 40, 3, 4],
    keyword('bombard', 2, 1),
    keyword('shields', 1, 1),
    keyword('lucky', 1, 2),
  ),
  homeMade('Enigma', 'character', [null, null, null, null]),
  { ...homeMade('Swamp', 'location', [2, null, null, null]), unenforced: ['Type: Location'] },
  homeMade('Riddle', 'battle', [null, null, null, null]),
  homeMade('Errand', 'mission', [1, null, null, null]),
];
