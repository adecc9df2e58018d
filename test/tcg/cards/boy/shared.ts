import type { Arena, Card } from '../../../../src/tcg/model/card.js';
import { activated, draw } from '../../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../../home-made.js';
import { copies, type Plan, type Scene, type SidePlan } from '../../scene.js';
import type { CardTest } from '../each-card.js';
import { building, can, diceRolled, prop, stage, whyNotCard } from '../props.js';
import { FASTEST, resting } from '../units.js';

/* Scenes in which Dark is given every chance, so that a test can look at the table between any two plays. */

/** It is no unit and changes nothing, but gives Dark something to play. */
const WAYPOINT: Card = {
  ...homeMade(
    'Waypoint',
    'location',
    [0, null, null, null],
    activated(['any', 'prevention', 'build'], { limit: 'none' }, draw(0)),
  ),
  arenas: ['space'],
};

export function fighting(at: Plan['at'], dark: SidePlan, light: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  return stage({
    at,
    dark: { locations: ['Waypoint'], ...dark },
    light,
    ...more,
    cards: [WAYPOINT, ...(more.cards ?? [])],
  });
}

/** Makes a play that nobody disrupts, and answers its prompts. */
export function use(table: Scene, choice: string, ...answers: string[]): Scene {
  table.do(choice);
  while (table.asking.endsWith('disrupt-chance')) table.do('pass');
  for (const answer of answers) table.choose(answer);
  return table;
}

/** Passes to the end of the attack or the damage in hand, or to a prompt on the way. */
export function resolved(table: Scene): Scene {
  while (/(attack|reroll|prevention|disrupt)-chance/.test(table.asking)) table.do('pass');
  return table;
}

/** The fastest unit of the arena has declared an attack, written as `attacker > defender`. */
export function declared(at: Arena, pair: string, dark: SidePlan, light: SidePlan, more: Partial<Plan> = {}): Scene {
  return fighting(at, dark, light, more).passTo('unit-turn').do(`attack ${pair}`);
}

/** One of Dark's units faces 5 damage from a fast prop of Light's. */
export function struck(at: Arena, defender: string, dark: SidePlan, more: Partial<Plan> = {}): Scene {
  const light = { units: [FASTEST[at]] };
  const table = declared(at, `${FASTEST[at]} > ${defender}`, dark, light, { rolls: copies(5, 4), ...more });
  return table.passTo('dark prevention-chance');
}

/** The dice and the damage of Dark's unit against a defender. The first die is a 3, the second a 6, and the rest miss. */
export function outcome(at: Arena, attacker: string, defender: string, cards: Card[] = []): number[] {
  const light = { units: [defender] };
  const table = declared(at, `${attacker} > ${defender}`, { units: [attacker] }, light, { rolls: [3, 6], cards });
  return [...diceRolled(resolved(table)), table.unit(defender).damage];
}

/** Dark's build step, with a Mission built and ready. */
export function poised(name: string, dark: SidePlan = {}, light: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  const started: SidePlan['building'] = [[name, 9], ...(dark.building ?? [])];
  return fighting('dark-build', { ...dark, building: started, deck: ['Riddle', ...(dark.deck ?? [])] }, light, more);
}

export function completed(name: string, dark: SidePlan = {}, light: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  return use(poised(name, dark, light, more), `play-card ${name}`);
}

/** The build points of both sides after a build roll of 3. */
export function pointsWith(dark: SidePlan['units'], light: SidePlan['units'] = []): number[] {
  const table = fighting('ready', { units: dark ?? [] }, { units: light }, { rolls: [3] }).passTo('dark build');
  return [table.dark.buildPoints, table.light.buildPoints];
}

/** The pilot can board a unit of each of these kinds and no other, and leaves it with these numbers and keywords. */
export function flying(kinds: string[], stats: string, keywords: Record<string, number> = {}): CardTest {
  const fleet = ['Starfighter', 'Transport', 'Capital Ship', 'Patrol Ship', 'Speeder'];
  const cards = fleet.map((kind) => prop(kind, kind === 'Speeder' ? 'ground' : 'space', kind));
  return (t, name) => {
    const hangar = () => building({ units: [name, ...fleet] }, {}, { cards });
    t.same(
      fleet.filter((kind) => can(hangar(), `board ${name} on ${kind}`)),
      kinds,
    );
    for (const kind of kinds) {
      const table = hangar().do(`board ${name} on ${kind}`);
      t.same([table.stats(kind), table.keywords(kind)], [stats, keywords]);
    }
  };
}

/** The pilot's Starfighter pays this price to stop this much of 5 damage. */
export function evadingAboard(value: number, force: number): CardTest {
  return (t, name) => {
    const table = struck('space', 'Skiff', { force: 9, units: [{ name: 'Skiff', pilots: [name] }] });
    resolved(use(table, 'activate Skiff 0'));
    t.same([table.unit('Skiff').damage, table.dark.force], [5 - value, 9 - force]);
  };
}

/** The Battle card leaves this much of 5 damage on a friendly prop in each arena, or cannot be played there. */
export function shielding(force: number, left: Record<Arena, number | null>): CardTest {
  return (t, name) => {
    for (const [arena, unit] of [
      ['space', 'Barge'],
      ['ground', 'Wagon'],
      ['character', 'Clerk'],
    ] as const) {
      const table = struck(arena, unit, { force, units: [unit], hand: [name] });
      if (left[arena] === null) t.equal(whyNotCard(table, name), 'nothing-to-affect');
      else t.same([resolved(use(table, `play-card ${name}`)).unit(unit).damage, table.dark.force], [left[arena], 0]);
    }
  };
}

/** A prop of Light's destroys this unit of Dark's. */
export function slain(at: Arena, name: string, dark: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  return resolved(struck(at, name, { units: [name], ...dark }, more));
}

/** It taps in the build step to show the face-down card that fits, and add counters to it. */
export function hurrying(ability: number, fit: string, misfit: string, added: number, zone?: 'build'): CardTest {
  return (t, name) => {
    const units = [zone ? resting(name) : name];
    const table = use(
      building({
        units,
        building: [
          [misfit, 1],
          [fit, 1],
        ],
      }),
      `activate ${name} ${ability}`,
    );
    t.same(table.options(), [fit]);
    const seen = table
      .choose(fit)
      .view(1)
      .sides[0]?.building.map((card) => [card.name, card.counters]);
    t.same(
      [seen, table.unit(name).tapped],
      [
        [
          [null, 1],
          [fit, 1 + added],
        ],
        true,
      ],
    );
  };
}

/** The units that can be attacked now. */
export function targets(table: Scene): string[] {
  return table.choices().flatMap((choice) => choice.split(' > ').slice(1));
}

/** A Starfighter that may fight in Space or on the Ground. */
export const HOPPER: Card = {
  ...prop('Hopper', 'space', 'Starfighter'),
  type: 'dual-arena',
  arenas: ['space', 'ground'],
};
