import type { Arena } from '../../../../src/tcg/model/card.js';
import { evade } from '../../../../src/tcg/vocabulary/index.js';
import { copies, type Plan, type Scene, type SidePlan } from '../../scene.js';
import type { CardTest } from '../each-card.js';
import { building, damage, diceRolled, freeCard, prop, settled, stage, whyNotCard } from '../props.js';
import { FASTEST } from '../units.js';

const EXTRAS = [
  /** It keeps Dark's open and attack chances from being skipped. */
  freeCard('Idle', 'any'),
  prop('Sith Tutor', 'character', 'Sith Master', evade(1, { force: 1 })),
  prop('Robot', 'character', 'Droid'),
  prop('Walker', 'ground', 'Droid'),
];

/** The start of a battle step. */
export function fighting(at: Plan['at'], dark: SidePlan, light: SidePlan = {}, rolls: number[] = []): Scene {
  return stage({ at, dark, light, rolls, cards: EXTRAS });
}

/** Dark holds the card at the first chance of a battle. */
export function holding(name: string, at: Arena, dark: SidePlan, light: SidePlan = {}, rolls: number[] = []): Scene {
  return fighting(at, { ...dark, hand: [name, ...(dark.hand ?? [])] }, light, rolls);
}

/** The code with which the card is refused in an open chance. */
export function refused(name: string, dark: SidePlan, light: SidePlan = {}): string {
  return whyNotCard(holding(name, 'character', { ...dark, hand: ['Idle'] }, light), name);
}

/** Dark's build step. */
export function preparing(dark: SidePlan, light: SidePlan = {}, rolls: number[] = []): Scene {
  return building(dark, light, { rolls, cards: EXTRAS });
}

/** Dark has just completed a Mission. */
export function completing(name: string, dark: SidePlan = {}, light: SidePlan = {}, rolls: number[] = []): Scene {
  const table = preparing({ ...dark, building: [[name, 9], ...(dark.building ?? [])] }, light, rolls);
  return settled(table.do(`play-card ${name}`));
}

/** Dark has just deployed a unit. */
export function deploying(name: string, dark: SidePlan = {}, light: SidePlan = {}): Scene {
  return preparing({ ...dark, building: [[name, 12]] }, light).do(`deploy ${name}`);
}

/** Dark has used an ability in its build step. */
export function using(name: string, ability: number, dark: SidePlan = {}, light: SidePlan = {}): Scene {
  return settled(preparing({ ...dark, units: [name, ...(dark.units ?? [])] }, light).do(`activate ${name} ${ability}`));
}

/** Light's fastest unit attacks one of Dark's, and scores this many hits if it has the dice. */
export function underFire(name: string, at: Arena, hits: number, dark: SidePlan = {}): Scene {
  const table = fighting(at, { ...dark, units: dark.units ?? [name] }, { units: [FASTEST[at]] }, copies(hits, 5));
  return table.passTo('light unit-turn').do(`attack ${FASTEST[at]} > ${name}`);
}

/** Dark's unit attacks at its first turn, and nobody plays anything before the roll. */
export function striking(name: string, defender: string, at: Arena, dark: SidePlan = {}, rolls: number[] = []): Scene {
  const table = fighting(at, { ...dark, units: dark.units ?? [name] }, { units: [defender] }, rolls);
  table.passTo('dark unit-turn').do(`attack ${name} > ${defender}`);
  while (table.asking.endsWith('attack-chance')) table.do('pass');
  return table;
}

/** What each card would cost Dark to deploy, and then what it would cost Light. */
export function prices(cards: string[], dark: SidePlan, light: SidePlan = {}) {
  const started = cards.map((name): [string, number] => [name, 1]);
  const table = preparing({ ...dark, building: started }, { ...light, building: started });
  return [table.dark, table.light].map((side) => side.building.map(({ cost }) => cost));
}

/** It rolls its own dice, or 5 more for that attack at the price of some damage. */
export function reckless(at: Arena, defender: string, dice: [number, number], recoil: number): CardTest {
  return (t, name) => {
    const bold = striking(name, defender, at).choose('yes');
    t.same(
      [diceRolled(bold), bold.events('damage-dealt').map(({ source, unit, amount }) => [source.id, unit.id, amount])],
      [[dice[1]], [[name, name, recoil]]],
    );
    const wary = striking(name, defender, at).choose('no');
    t.same([diceRolled(wary), damage(wary, name)], [[dice[0]], [0]]);
  };
}
