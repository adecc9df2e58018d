import type { Arena, Card } from '../../../../src/tcg/model/card.js';
import {
  choose,
  damage as dealDamage,
  discard,
  prevent,
  retreat,
  returnToHand,
} from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Plan, type Scene, type SidePlan } from '../../scene.js';
import type { CardTest } from '../each-card.js';
import { building, can, damage, freeCard, prop, settled, stage } from '../props.js';
import { flown } from '../units.js';

/* What the scenes of this set share. */

const TOOLS = [
  freeCard('Idle', 'any'),
  freeCard('Zap', 'any', choose({}), dealDamage('chosen', 5)),
  freeCard('Doom', 'any', choose({}), discard('chosen')),
  freeCard('Recall', 'any', choose({}), returnToHand('chosen')),
  freeCard('Withdraw', 'any', choose({}), retreat('chosen')),
  freeCard('Block', 'prevention', prevent({}, 'all')),
];

const EXTRAS = [
  prop('Galleon', 'space', 'Imperial Capital Ship'),
  prop('Ferry', 'space', 'Transport'),
  prop('Sled', 'ground', 'Rebel Speeder'),
  prop('Strider', 'ground', 'Imperial Assault Walker'),
  prop('Platoon', 'ground', 'Stormtrooper Squad'),
  prop('Beast', 'ground', 'Creature'),
  prop('Partisan', 'character', 'Rebel'),
  prop('Cadet', 'character', 'Imperial Officer'),
  prop('Envoy', 'character', 'Diplomat'),
  prop('Rogue', 'character', 'Smuggler'),
  prop('Robot', 'character', 'Droid'),
];

function withExtras(more: Partial<Plan>): Partial<Plan> {
  return { sets: ['esb'], ...more, cards: [...TOOLS, ...EXTRAS, ...(more.cards ?? [])] };
}

/** Dark holds an Idle, and so is asked in every open and attack chance. */
export function fighting(at: Plan['at'], dark: SidePlan, light: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  return stage({ at, dark: { ...dark, hand: [...(dark.hand ?? []), 'Idle'] }, light, ...withExtras(more) });
}

export function opening(dark: SidePlan, light: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  return fighting('battle-start', dark, light, more);
}

export function preparing(dark: SidePlan, light: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  return building(dark, light, withExtras(more));
}

/** Answers prompts in turn, passing the chances between them in which nothing can be played. */
export function answering(table: Scene, ...answers: (string | string[])[]): Scene {
  for (const answer of answers) settled(table.choose(...[answer].flat()));
  return table;
}

export function doing(table: Scene, choice: string, ...answers: (string | string[])[]): Scene {
  return answering(settled(table.do(choice)), ...answers);
}

/** Plays one of the free cards on a unit, which is not asked for if it is the only one. */
export function using(table: Scene, tool: string, unit: string): Scene {
  const isAsked = table.table.units().length > 1;
  return doing(table, `play-card ${tool}`, ...(isAsked ? [unit] : []));
}

/** Passes on to the unit's turn, and declares an attack such as `Thug > Clerk`. */
export function declaring(table: Scene, attack: string): Scene {
  while (!can(table, `attack ${attack}`)) table.do('pass');
  return table.do(`attack ${attack}`);
}

/** Passes until the attack in progress is over, or something is asked. */
export function resolved(table: Scene): Scene {
  while (table.state.frames.some(({ kind }) => kind === 'attack') && !table.prompt) table.do('pass');
  return table;
}

export function striking(table: Scene, attack: string): Scene {
  return resolved(declaring(table, attack));
}

/** Passes until the next turn has begun, and someone has something to decide. */
export function nextTurn(table: Scene): Scene {
  const { turn } = table.state;
  while (table.state.turn === turn) table.do('pass');
  return table;
}

/** The units that one may attack when its turn comes. */
export function targets(table: Scene, unit: string): string[] {
  const prefix = `attack ${unit} > `;
  return table
    .passTo('unit-turn')
    .choices()
    .filter((choice) => choice.startsWith(prefix))
    .map((choice) => choice.slice(prefix.length));
}

/** The names of the cards that a search offers. */
export function offered(table: Scene): string[] {
  return (table.prompt?.options ?? []).map(({ id }) => table.pool.card(id.split(':')[0] ?? '').name);
}

/** Ends a search by taking all that it offers. */
export function taking(table: Scene): Scene {
  return answering(table, table.options());
}

/** A hand, without the cards that only hold a scene open. */
export function hand(side: Scene['dark']): (string | null)[] {
  return names(side.hand).filter((name) => name !== 'Idle' && name !== 'Riddle');
}

export function faceDown(side: Scene['dark']): string[] {
  return side.building.map(({ name, counters }) => `${name} ${counters}`);
}

/** How many counters each card needs, for Dark or for Light, while Dark has this in play. */
export function prices(dark: SidePlan, cards: string[], payer: 'dark' | 'light' = 'dark'): number[] {
  return cards.map((card) => {
    const rising: SidePlan = { building: Array.from({ length: 9 }, (_, counters) => [card, counters]) };
    const table = payer === 'dark' ? preparing({ ...dark, ...rising }) : preparing(dark, rising).passTo('light build');
    return table[payer].building.findIndex(({ id }) => table.refusal({ type: 'deploy', id }) === 'accepted');
  });
}

/** It can board this unit and no other of a motley fleet, which then has these numbers and keywords. */
export function flying(unit: string, stats: string, keywords: Record<string, number> = {}): CardTest {
  return (t, name) => {
    const table = preparing({ units: [name, 'Galleon', 'Ferry', 'Skiff', 'Sled', 'Strider', 'Beast'] });
    t.same(
      table.choices().filter((choice) => choice.startsWith('board')),
      [`board ${name} on ${unit}`],
    );
    table.do(`board ${name} on ${unit}`);
    t.same([table.stats(unit), table.keywords(unit)], [stats, keywords]);
  };
}

export function hits(count: number): Partial<Plan> {
  return { rolls: copies(count, 5) };
}

export function among(type: Card['type'], ...sides: Card['side'][]): (card: Card) => boolean {
  return (card) => card.type === type && (sides.length === 0 || sides.includes(card.side));
}

/** It taps to disrupt Light's Battle card, unless Light pays 2 Force. */
export function objecting(ability: number): CardTest {
  return (t, name) => {
    const objected = (force: number) =>
      opening({ units: [name] }, { force, units: ['Clerk'], hand: ['Armor Plating'] }).do(
        'pass',
        'play-card Armor Plating',
        `activate ${name} ${ability}`,
      );
    const outcome = (table: Scene) => [table.keywords('Clerk'), table.light.force, table.unit(name).tapped];
    t.same(outcome(answering(objected(4), 'pay')), [{ armor: 1 }, 0, true]);
    t.same(outcome(answering(objected(4), 'decline')), [{}, 2, true]);
    t.same(outcome(objected(3)), [{}, 1, true]);
  };
}

/** The unit that it flies can pay 1 Force to retaliate with 3 dice. */
export function retaliating(unit: string, at: Arena, attacker: string): CardTest {
  return (t, name) => {
    const table = fighting(at, { force: 1, units: [flown(unit, name)] }, { units: [attacker] }, hits(20));
    resolved(doing(declaring(table, `${attacker} > ${unit}`), `activate ${unit} 0`));
    t.same([damage(table, attacker), table.dark.force], [[3], 0]);
  };
}

/** Dark's build points in the next turn, whose roll is a 1. */
export function nextBuildPoints(table: Scene): number {
  return nextTurn(table).dark.buildPoints;
}

/** Whether a unit is tapped as each of the next two turns begins. */
export function tappedLater(table: Scene, unit: string): boolean[] {
  return [nextTurn(table).unit(unit).tapped, nextTurn(table).unit(unit).tapped];
}

/** Dark holds the card, and Thug has declared an attack on Clerk. */
export function midAttack(name: string, force: number, more: Partial<Plan> = {}): Scene {
  return declaring(
    fighting('character', { force, units: ['Thug'], hand: [name] }, { units: ['Clerk'] }, more),
    'Thug > Clerk',
  );
}

/** Dark holds the card, and one of its units faces 5 damage. */
export function endangered(name: string, dark: SidePlan): Scene {
  const table = opening({
    ...dark,
    units: ['Clerk', ...(dark.units ?? [])],
    hand: ['Zap', 'Block', name, ...(dark.hand ?? [])],
  });
  return using(table, 'Zap', 'Clerk');
}

/** Dark holds the card, and Light has paid for a Battle card that would give Cook Armor. */
export function provoked(name: string, dark: SidePlan): Scene {
  return opening(
    { ...dark, hand: [name, ...(dark.hand ?? [])] },
    { force: 2, units: ['Cook'], hand: ['Armor Plating'] },
  ).do('pass', 'play-card Armor Plating');
}

/** It may take so many counters in place of all the damage to this friend, but not to another. */
export function shielding(friend: string, counters: number): CardTest {
  return (t, name) => {
    const zapped = (unit: string) => using(opening({ units: [name, friend, 'Clerk'], hand: ['Zap'] }), 'Zap', unit);
    t.same(damage(answering(zapped(friend), 'yes'), name, friend), [counters, 0]);
    t.same(damage(answering(zapped(friend), 'no'), name, friend), [0, 5]);
    t.same(damage(zapped('Clerk'), name, 'Clerk'), [0, 5]);
  };
}
