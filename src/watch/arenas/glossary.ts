import type { Shape } from '../api/shapes.js';
import { type Child, el } from '../dom.js';
import { spelled } from '../words.js';

const KEYWORDS: Record<Shape<'CardKeyword'>, [name: string, meaning: string]> = {
  accuracy: ['Accuracy X', 'Its attack dice count X higher.'],
  armor: ['Armor', 'Dice against it hit only on 5 or more.'],
  bombard: ['Bombard X', 'From Space, it may attack a Ground unit with X power.'],
  bounty: ['Bounty', 'When its damage discards a unit, you get the reward as your next build step starts.'],
  'critical-hit': ['Critical Hit X', 'It does X extra damage if an attack die shows a 6.'],
  deflect: ['Deflect X', 'Stops up to X damage to it, and may deal that much to any unit in its arena.'],
  enhance: ['Enhance', 'An extra cost that you may pay for a greater or different effect.'],
  equip: ['Equip', 'The cost of attaching this Equipment to a unit, at most once a turn.'],
  evade: ['Evade X', 'Stops up to X damage to it.'],
  'hidden-cost': ['Hidden Cost X', 'With X counters it may deploy, even in battle, for 1 Force a missing counter.'],
  intercept: ['Intercept', 'It takes an attack meant for another unit of yours in its arena.'],
  'ion-cannon': ['Ion Cannon X', 'From the Ground, it may attack a Space unit with X power.'],
  lucky: ['Lucky X', 'Once in an attack by or on it, you may have X dice rerolled.'],
  overkill: ['Overkill', 'Hits that are not needed to destroy the defender may go to a second unit there.'],
  pilot: ['Pilot', 'It may board a unit of the kind named, which gains what is listed.'],
  reserves: ['Reserves', 'The ability works only in the build zone.'],
  retaliate: ['Retaliate X', 'After an attack on it from its own arena, it rolls X dice of damage at the attacker.'],
  shields: ['Shields X', 'Attacks on it have X less power.'],
  stun: ['Stun X', 'A unit that it damages has X less power for the turn.'],
  upkeep: ['Upkeep', 'A cost that you must pay, if you can, as each of your build steps starts.'],
};

/** Those whose name does not say it all. */
const STATUSES: Partial<Record<Shape<'TcgUnitStatus'>, string>> = {
  invulnerable: 'All damage to it is prevented.',
  pinned: 'It cannot retreat in a retreat step.',
  commandeered: 'Its opponent may aim its next attack at its own side.',
  tamed: 'Its opponent decides whether it attacks, and which unit.',
  unpreventable: 'The damage that it deals cannot be prevented.',
  unevadable: 'Evade cannot prevent the damage that it deals.',
  'holds-no-arena': 'It does not count toward controlling its arena.',
  'wins-ties': 'It acts ahead of opposing units of the same speed.',
  'secret-dice': 'The damage of its attack must be prevented before the dice are rolled.',
  'extra-use': 'One of its abilities may be used once more than usual.',
};

export function keywordInWords({ keyword, value }: Shape<'TcgKeyword'>): string {
  return (KEYWORDS[keyword]?.[0] ?? `${spelled(keyword)} X`).replace(/X$/, String(value));
}

/** Explains each keyword that some text uses, and each of these statuses. */
export function glossary(texts: string[], statuses: Shape<'TcgUnitStatus'>[] = []): Child {
  const isUsed = (name: string): boolean => new RegExp(`\\b${name.replace(/ X$/, '')}\\b`).test(texts.join('\n'));
  const terms = [
    ...Object.values(KEYWORDS).filter(([name]) => isUsed(name)),
    ...statuses.flatMap((status) => (STATUSES[status] ? [[spelled(status), STATUSES[status]]] : [])),
  ];
  return terms.map(([name, meaning]) => el('p', 'hint', el('dfn', {}, name), ` ${meaning}`));
}
