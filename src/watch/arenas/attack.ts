import { type GameEvent, lastOf, type Shape } from '../api/shapes.js';
import type { Scene } from '../scene.js';

export interface Die {
  face: number;
  isHit: boolean;
}

/** An attack, as far as it has got. */
export interface ShownAttack {
  seat: number;
  attacker: Shape<'TcgCardRef'>;
  defender: Shape<'TcgCardRef'>;
  /** Null before the roll. */
  dice: Die[] | null;
  /** What has come of it, in the referee's words. */
  outcome: string[];
}

const OUTCOMES: GameEvent['type'][] = ['damage-prevented', 'damage-dealt', 'unit-discarded'];

/** The attack in progress, or the one that this Move ended: the state forgets an attack as soon as it is over. */
export function attackShown({ attack }: Shape<'TcgState'>, { events, recent }: Scene): ShownAttack | null {
  const declared = lastOf(recent, 'attack-declared');
  if (!declared || !(attack || lastOf(events, 'attack-ended'))) return null;
  const since = recent.slice(recent.indexOf(declared));
  const ended = since.findIndex(({ type }) => type === 'attack-ended');
  const story = ended < 0 ? since : since.slice(0, ended);
  const faces = (lastOf(story, 'attack-rerolled') ?? lastOf(story, 'attack-rolled'))?.dice;
  const hits = lastOf(story, 'attack-scored')?.hits;
  // Once the dice are scored, the hits are the highest of them.
  const hitsOn = hits === undefined ? attack?.hitsOn : faces?.toSorted((a, b) => b - a)[hits - 1];
  return {
    seat: declared.seat,
    attacker: declared.attacker,
    defender: (lastOf(story, 'attack-redirected') ?? declared).defender,
    dice: faces?.map((face) => ({ face, isHit: face >= (hitsOn ?? Infinity) })) ?? null,
    outcome: story.filter(({ type }) => OUTCOMES.includes(type)).map(({ text }) => text),
  };
}
