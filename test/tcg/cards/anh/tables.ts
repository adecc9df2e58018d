import type { Arena } from '../../../../src/tcg/model/card.js';
import { copies, names, type Plan, type Scene, type SidePlan } from '../../scene.js';
import type { CardTest } from '../each-card.js';
import { building, can, damage, diceRolled, prop, settled, stage } from '../props.js';
import { FASTEST, resting } from '../units.js';

/* The tables and scenes that the cards of the set share. The card under test is Dark's, whatever its printed side. */

const KINDS = [
  prop('Flagship', 'space', 'Rebel Capital Ship'),
  prop('Freighter', 'space', 'Transport'),
  prop('Interceptor', 'space', 'Imperial Sith Starfighter'),
  prop('Swoop', 'ground', 'Tatooine Speeder'),
  prop('Platoon', 'ground', 'Rebel Soldier'),
  prop('Legion', 'ground', 'Imperial Clone Stormtrooper'),
  prop('Crawler', 'ground', 'Droid'),
  prop('Beast', 'ground', 'Creature'),
  prop('Private', 'character', 'Rebel Soldier'),
  prop('Sentry', 'character', 'Imperial Clone Stormtrooper'),
  prop('Robot', 'character', 'Droid'),
  prop('Senator', 'character', 'Diplomat'),
  prop('Scavenger', 'character', 'Tatooine Jawa'),
  prop('Nomad', 'character', 'Tusken'),
  prop('Pupil', 'character', 'Jedi Padawan'),
  prop('Hero (A)', 'character'),
];

type More = Partial<Plan>;

const withKinds = (more: More): More => ({ ...more, cards: [...KINDS, ...(more.cards ?? [])] });

/** Enemies that keep a battle going in every arena. */
export const FOES = ['Scow', 'Cart', 'Cook'];
export const ONE_OF_EACH = ['Barge', 'Wagon', 'Clerk'];
export const HITS = { rolls: copies(30, 4) };

export function at(step: Plan['at'], dark: SidePlan, light: SidePlan = { units: FOES }, more: More = {}): Scene {
  return stage({ at: step, dark, light, ...withKinds(more) });
}

export function buildStep(dark: SidePlan, light: SidePlan = { units: FOES }, more: More = {}): Scene {
  return building(dark, light, withKinds(more));
}

/** Dark's build step, with the Mission ready. */
export function ready(name: string, dark: SidePlan = {}, light?: SidePlan, more?: More): Scene {
  return buildStep({ ...dark, building: [[name, 10], ...(dark.building ?? [])] }, light, more);
}

export function completing(...plan: Parameters<typeof ready>): Scene {
  return settled(ready(...plan).do(`play-card ${plan[0]}`));
}

export function using(name: string, ability: number, dark: SidePlan = {}, light?: SidePlan, more?: More): Scene {
  const table = buildStep({ ...dark, units: [name, ...(dark.units ?? [])] }, light, more);
  return settled(table.do(`activate ${name} ${ability}`));
}

/** Dark holds the Battle card as the battle phase opens. */
export function holding(name: string, dark: SidePlan, light?: SidePlan, more?: More): Scene {
  return at('battle-start', { ...dark, hand: [name, ...(dark.hand ?? [])] }, light, more);
}

export function playing(...plan: Parameters<typeof holding>): Scene {
  return holding(...plan).do(`play-card ${plan[0]}`);
}

/** Passes until the attack can be declared, and declares it. */
export function attack(table: Scene, attacker: string, defender: string): Scene {
  const choice = `attack ${attacker} > ${defender}`;
  while (!table.choices().includes(choice)) table.do('pass');
  return table.do(choice);
}

/** Passes until the attack in progress is over. */
export function finished(table: Scene): Scene {
  while (table.view().attack) table.do('pass');
  return table;
}

/** Light's fast unit of that arena has scored 5 hits on one of Dark's. */
export function struck(arena: Arena, dark: SidePlan, defender: string, light: SidePlan = {}): Scene {
  const attacker = FASTEST[arena];
  const table = at(arena, dark, { ...light, units: [attacker, ...(light.units ?? [])] }, HITS);
  attack(table, attacker, defender);
  while (table.asking.endsWith('attack-chance')) table.do('pass');
  return table;
}

export function afterTurn(table: Scene): Scene {
  const { turn } = table.state;
  while (table.state.turn === turn && table.asking !== 'nobody') table.do('pass');
  return table;
}

/** As in `10/3/20 accuracy 1`. */
export function profile(table: Scene, unit: string): string {
  return [table.stats(unit), ...Object.entries(table.keywords(unit)).flat()].join(' ');
}

function unitIds(table: Scene, which: (unit: Scene['dark']['units'][number]) => boolean): string[] {
  return [...table.dark.units, ...table.light.units].filter(which).map(({ id }) => id);
}

export const tappedUnits = (table: Scene): string[] => unitIds(table, (unit) => unit.tapped);

/** Every prop that is no longer a plain 10/3/20. */
export function altered(table: Scene): Record<string, string> {
  const profiles = unitIds(table, ({ card }) => card.startsWith('test-')).map((id) => [id, profile(table, id)]);
  return Object.fromEntries(profiles.filter(([, now]) => now !== '10/3/20'));
}

/** From its arena, and only from there, it changes just these props. */
export function aura(friends: string[], enemies: string[], expected: Record<string, string>, own: string): CardTest {
  return (t, name) => {
    const table = buildStep({ units: [name, ...friends] }, { units: enemies });
    t.same([altered(table), profile(table, name)], [expected, own]);
    t.same(altered(buildStep({ units: [resting(name), ...friends] }, { units: enemies })), {});
  };
}

/** The dice that it rolls and the damage that it does to each defender, when its first die is a 6 and the rest miss. */
export function versus(expected: Record<string, [dice: number, damage: number]>): CardTest {
  return (t, name) => {
    for (const [defender, outcome] of Object.entries(expected)) {
      const table = at('battle-start', { units: [name] }, { units: [defender] }, { rolls: [6] });
      attack(table, name, defender);
      t.same([...diceRolled(table), ...damage(table, defender)], outcome, defender);
    }
  };
}

/** It taps in the build step, and finds just these cards in the deck. */
export function searching(ability: number, found: string[], others: string[]): CardTest {
  return (t, name) => {
    const table = using(name, ability, { deck: [...others, ...found] });
    t.same(offered(table), found);
    table.choose(...table.options().slice(0, 1));
    t.same([names(table.dark.hand), table.unit(name).tapped], [['Riddle', found[0]], true]);
  };
}

/** The names of the cards that a prompt offers. */
export function offered(table: Scene): string[] {
  return table.options().map((id) => (/^(anh|test)-/.test(id) ? table.pool.card(id).name : id));
}

/** It discards itself in the build step to take back one of these cards. */
export function recovering(found: string[], others: string[]): CardTest {
  return (t, name) => {
    const table = using(name, 0, { discard: [...found, ...others] });
    t.same(
      table.options().filter((card) => card !== name),
      found,
    );
    table.choose(...found.slice(0, 1));
    t.same([names(table.dark.hand), table.find(name)], [['Riddle', found[0]], undefined]);
  };
}

/** It may roll more dice, and then takes 2 damage. */
export function overexerting(defender: string, plain: number, boosted: number): CardTest {
  return (t, name) => {
    const answering = (answer: string) => attack(at('battle-start', { units: [name] }), name, defender).choose(answer);
    const [calm, strained] = [answering('no'), answering('yes')];
    t.same([diceRolled(calm), damage(calm, name)], [[plain], [0]]);
    t.same([diceRolled(strained), names(strained.dark.discard)], [[boosted], [name]]);
    t.match(strained.events('damage-dealt'), [{ source: { name }, unit: { name }, amount: 2 }]);
    t.same(strained.sequence('attack-rolled', 'damage-dealt'), ['attack-rolled', 'damage-dealt']);
  };
}

/** It buys dice for its own attack, once. */
export function buyingPower(ability: number, force: number, defender: string, dice: number): CardTest {
  return (t, name) => {
    const table = attack(at('battle-start', { force: 2 * force, units: [name] }), name, defender);
    table.do(`activate ${name} ${ability}`);
    t.same([diceRolled(table), table.dark.force], [[dice], force]);
  };
}

/** It shows a face-down card of the right kind, and leaves it with so many counters. */
export function speedingUp(fitting: string, other: string, counters: number, paid: 'tapped' | 'discarded'): CardTest {
  return (t, name) => {
    const table = using(name, 0, {
      building: [
        [other, 1],
        [fitting, 1],
      ],
    });
    if (table.prompt) table.choose(...table.options());
    t.match(table.view(1).sides[0]?.building, [
      { name: null, counters: 1 },
      { name: fitting, counters },
    ]);
    t.same(paid === 'tapped' ? tappedUnits(table) : names(table.dark.discard), [name]);
  };
}

/** Light's only unit has just attacked, and Dark holds Rebel Surrender. */
export function afterAttack(attacker: string, defender: string, rolls: number[]): Scene {
  const table = holding(
    'Rebel Surrender',
    { force: 4, units: [defender, resting('Monk')] },
    { units: [attacker] },
    { rolls },
  );
  return attack(table, attacker, defender);
}

export const surrenders = (...plan: Parameters<typeof afterAttack>): boolean =>
  can(afterAttack(...plan), 'play-card Rebel Surrender');
