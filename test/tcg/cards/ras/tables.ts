import type { Card } from '../../../../src/tcg/model/card.js';
import type { Step } from '../../../../src/tcg/model/terms.js';
import {
  ARMOR,
  always,
  choose,
  damage,
  discard,
  evade,
  gainForce,
  modify,
  prevent,
  untap,
} from '../../../../src/tcg/vocabulary/index.js';
import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import type { CardTest } from '../each-card.js';
import { building, can, diceRolled, freeCard, prop, settled, stage } from '../props.js';
import { areTapped, flown, hurt, resting } from '../units.js';

/* The tables that the scenes of Rogues and Scoundrels and of Return of the Jedi share. */

const CAST: Card[] = [
  prop('Fighter', 'space', 'Starfighter'),
  prop('Frigate', 'space', 'Capital Ship'),
  prop('Hauler', 'space', 'Transport'),
  prop('Cutter', 'space', 'Patrol Ship'),
  prop('Sled', 'ground', 'Speeder'),
  prop('Strider', 'ground', 'Walker'),
  prop('Beast', 'ground', 'Tatooine Creature'),
  prop('Pet', 'character', 'Creature'),
  prop('Robot', 'character', 'Droid'),
  prop('Tracker', 'character', 'Bounty Hunter'),
  prop('Dodger', 'character', '', evade(2, { force: 0 })),
  prop('Elder', 'character', 'Jedi Master', evade(2, { force: 0 })),
  { ...prop('Partisan', 'ground', 'Rebel'), side: 'light' },
  freeCard('Windfall', 'any', gainForce(10)),
  freeCard('Parry', 'prevention', prevent({}, 2)),
  freeCard('Blast', 'any', choose({}), damage('chosen', 3)),
  freeCard('Purge', 'any', choose({}), discard('chosen')),
  freeCard('Rouse', 'any', choose({ tapped: true }), untap('chosen')),
];

export function battleIn(
  at: Step,
  dark: SidePlan,
  light: SidePlan = {},
  rolls: number[] = [],
  cards: Card[] = [],
): Scene {
  return stage({ at, dark, light, rolls, cards: [...CAST, ...cards] });
}

/** Takes triggered abilities in the order listed, which leaves the draw for last. */
export function inOrder(table: Scene): Scene {
  while (table.asking.endsWith('trigger-order')) table.choose(table.options()[0] ?? '');
  return table;
}

/** Dark's build step, as far as its first real decision. */
export function buildStep(dark: SidePlan, light: SidePlan = {}, rolls: number[] = [], cards: Card[] = []): Scene {
  return inOrder(building(dark, light, { rolls, cards: [...CAST, ...cards] }));
}

/** Pays each Upkeep in the first way offered. */
export function paidUp(table: Scene): Scene {
  while (inOrder(table).asking.endsWith('upkeep')) table.choose(table.options()[0] ?? '');
  return table;
}

/** The table as it stands, with no ability used and no Upkeep paid. */
export function atRest(dark: SidePlan, light: SidePlan = {}): Scene {
  return battleIn('dark-retreat', { autoPass: false, ...dark }, { autoPass: false, ...light });
}

export function completed(name: string, dark: SidePlan = {}, light: SidePlan = {}, rolls: number[] = []): Scene {
  const table = buildStep({ ...dark, building: [[name, 4], ...(dark.building ?? [])] }, light, rolls);
  return settled(table.do(`play-card ${name}`));
}

/** Passes on to the first decision after the first turn. */
export function nextTurn(table: Scene): Scene {
  while (table.state.turn === 1) table.do(can(table, 'pass') ? 'pass' : (table.choices()[0] ?? ''));
  return table;
}

export function offered(table: Scene, start: string): string[] {
  return table.choices().filter((choice) => choice.startsWith(start));
}

/** The fewest counters with which one of Dark's cards can be finished, without Force. */
export function countersFor(card: string, dark: SidePlan, light: SidePlan = {}): number | undefined {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].find((counters) => {
    const table = buildStep({ ...dark, building: [[card, counters]] }, light).passTo('dark build');
    return offered(table, `deploy ${card}`).length + offered(table, `play-card ${card}`).length > 0;
  });
}

/** The dice and the damage of an attack that rolls these, and then ones. */
export function attackOn(name: string, defender: string | { name: string }, at: Step, ...rolls: number[]): number[] {
  const target = typeof defender === 'string' ? defender : defender.name;
  const table = battleIn(at, { units: [name] }, { units: [defender] }, rolls);
  const before = table.unit(target).damage;
  table.do(`attack ${name} > ${target}`);
  return [diceRolled(table)[0] ?? 0, table.unit(target).damage - before];
}

function whatWasPaid(table: Scene, name: string): string {
  const { buildPoints, force, hand, discard, deckCount } = table.dark;
  const unit = table.find(name);
  const paid = [
    buildPoints < 5 && `${5 - buildPoints} points`,
    force < 5 && `${5 - force} Force`,
    names(discard).includes('Barge') && 'card',
    !names(discard).includes('Scow') && 'old card',
    deckCount < 5 && `${5 - deckCount} from the deck`,
    unit?.tapped && 'tap',
    unit?.damage && `${unit.damage} damage`,
    names(hand).includes(name) && 'return',
  ];
  return paid.filter(Boolean).join(' and ');
}

/** Its Upkeep can be paid in each of these ways, and no other. */
export function paysUpkeep(...ways: string[]): CardTest {
  return (t, name) => {
    const dark = {
      buildPoints: 5,
      force: 5,
      units: [name],
      hand: ['Barge'],
      discard: ['Scow'],
      deck: copies(5, 'Cart'),
    };
    const due = () => buildStep(dark);
    const paid =
      due().asking === 'dark upkeep'
        ? due()
            .options()
            .map((cost) => due().choose(cost))
        : [due()];
    t.same(
      paid.map((table) => whatWasPaid(table, name)),
      ways,
    );
  };
}

export const POINT_OR_TAP = paysUpkeep('1 points', 'tap');
export const CARD_OR_TAP = paysUpkeep('card', 'tap');
export const POINT_CARD_OR_TAP = paysUpkeep('1 points', 'card', 'tap');

/** Dark's unit finishes off a Clerk. A turn later, with 1 build point and 4 Force more, its last trigger resolves. */
export function collected(name: string, dark: SidePlan = {}, light: SidePlan = {}, prey = 'Clerk'): Scene {
  const table = battleIn(
    'character',
    { autoPass: false, units: [name], ...dark },
    { ...light, units: [hurt(prey, 19), ...(light.units ?? [])] },
    [5],
  );
  nextTurn(table.passTo('dark unit-turn').do(`attack ${name} > ${prey}`));
  return table.asking === 'dark trigger-order' ? table.choose(table.options().at(-2) ?? '') : table;
}

/** It boards just the units given, each of which then has these numbers and keywords. */
export function flies(units: string[], stats: string, keywords: Record<string, number> = {}): CardTest {
  return (t, name) => {
    const fleet = ['Fighter', 'Frigate', 'Hauler', 'Cutter', 'Sled', 'Strider'];
    const hangar = () => paidUp(buildStep({ buildPoints: 1, units: [name, ...fleet] }));
    t.same(
      offered(hangar(), 'board'),
      units.map((unit) => `board ${name} on ${unit}`),
    );
    for (const unit of units) {
      const table = hangar().do(`board ${name} on ${unit}`);
      t.same([table.stats(unit), table.keywords(unit)], [stats, keywords]);
    }
  };
}

export const takesTwoPilots: CardTest = (t, name) => {
  const crew = ['Lando Calrissian (I)', 'Nien Nunb (A)'];
  const table = paidUp(buildStep({ buildPoints: 1, units: [flown(name, 'Han Solo (J)'), ...crew] }));
  table.do(`board Lando Calrissian (I) on ${name}`);
  t.same(offered(table, 'board'), []);
  table.passTo('dark-retreat').do(`retreat ${name}`);
  t.same([table.unit(name).zone, table.events('card-detached')], ['build', []], 'both stay aboard as it retreats');
};

/** Its attack scores 3 hits, and the defender's side gets no chance to stop them. */
export function unstoppable(at: Step, defender: string): CardTest {
  return (t, name) => {
    const table = battleIn(at, { units: [name] }, { units: [defender], hand: ['Parry'] }, [4, 4, 4]);
    table.do(`attack ${name} > ${defender}`);
    t.same([table.asking, table.unit(defender).damage], ['light unit-turn', 3]);
  };
}

export const isBountyHunter = ({ subtypes }: Card): boolean => subtypes.includes('Hunter');

/** Light holds a Barge and a Wagon, and Dark is to pick one of them. */
export function robs(t, table: Scene): void {
  t.same([table.asking, table.options()], ['dark discard-opponent-card', ['Barge', 'Wagon']]);
  t.same(names(table.choose('Wagon').light.hand), ['Barge']);
}

/** Whether an ability that looks for a kind finds it. */
export function passesFor(kind: string): CardTest {
  return (t, name) => {
    const cards = [prop('Spotter', 'ground', '', always(modify({ kinds: [kind] }, ARMOR)))];
    const table = battleIn('dark-retreat', { units: ['Spotter', resting(name), 'Clerk'] }, {}, [], cards);
    t.same([table.keywords(name), table.keywords('Clerk')], [{ armor: 1 }, {}]);
  };
}

export function repairs(t, table: Scene, unit: string, ability: number): void {
  settled(table.do(`activate ${unit} ${ability}`));
  t.same(table.options(), ['Barge', 'Wagon']);
  t.same([table.choose('Barge').unit('Barge').damage, areTapped(table, unit)], [2, [true]]);
}

/** Light has paid for a card that would gain it 10 Force. */
export function facingWindfall(dark: SidePlan, force = 0): Scene {
  const light = { force, units: ['Thug'], hand: ['Windfall'] };
  return battleIn('character', { units: ['Clerk'], ...dark }, light).do('play-card Windfall');
}

/** Light scores 2 hits on one of Dark's units, which land only if Light pays this much Force. */
export function shelters(t, price: number, dark: SidePlan, at: Step, attack: string): void {
  const [attacker = '', defender = ''] = attack.split(' > ');
  const struck = (force: number) => battleIn(at, dark, { force, units: [attacker] }, [4, 4]).do(`attack ${attack}`);
  const paid = struck(price).choose('pay');
  t.equal(paid.light.force, 0);
  t.same(
    [paid, struck(price).choose('decline'), struck(price - 1)].map((table) => table.unit(defender).damage),
    [2, 0, 0],
  );
}

/** Three dice of Dark's have hit, and only a Jedi Master can stop any. */
export function shocks(t, strike: (light: SidePlan, victim: string) => Scene): void {
  const light = { units: ['Dodger', 'Elder'], hand: ['Parry'] };
  t.equal(strike(light, 'Dodger').unit('Dodger').damage, 3);
  const table = strike(light, 'Elder');
  t.same([table.choices(), table.dark.force], [['activate Elder 0', 'pass'], 0]);
  t.equal(table.do('activate Elder 0').unit('Elder').damage, 1);
}
