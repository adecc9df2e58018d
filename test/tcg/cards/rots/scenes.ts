import { choose, redirect } from '../../../../src/tcg/vocabulary/index.js';
import { keyword } from '../../home-made.js';
import { copies, type Scene, type SidePlan } from '../../scene.js';
import { building, diceRolled, freeCard, prop, stage } from '../props.js';

export const FIVE_HITS = copies(5, 4);

/** Light's Thug has scored 5 hits on one of Dark's units. */
export function struck(dark: SidePlan, defender: string): Scene {
  return stage({ at: 'character', dark, light: { units: ['Thug'] }, rolls: FIVE_HITS }).do(`attack Thug > ${defender}`);
}

/** The dice and the hits of an attack whose first die is a 3. */
export function against(name: string, defender: string, kind: string): [number, number] {
  const cards = [prop(defender, 'character', kind)];
  const table = stage({ at: 'character', dark: { units: [name] }, light: { units: [defender] }, rolls: [3], cards });
  table.do(`attack ${name} > ${defender}`);
  return [diceRolled(table)[0] ?? 0, table.unit(defender).damage];
}

/** Dark deploys Chewbacca (M), who marks one of Dark's other Characters. */
export function guarding(ward: string, dark: SidePlan, light: SidePlan = {}): Scene {
  const plan = { ...dark, units: [...(dark.units ?? []), 'Cook'], building: [['Chewbacca (M)', 8]] } as SidePlan;
  return building(plan, light, { rolls: FIVE_HITS }).do('deploy Chewbacca (M)').choose(ward);
}

export function maceAttacks(deck: string[], force: number): Scene {
  const dark = { force, units: ['Mace Windu (F)'], deck };
  return stage({ at: 'character', dark, light: { units: ['Clerk'] } }).do('attack Mace Windu (F) > Clerk');
}

/** Light's Clerk is attacked, and a Diplomat of Light's tries to intercept. */
export function intercepted(units: string[], force: number): Scene {
  const cards = [
    prop('Envoy', 'character', 'Diplomat', keyword('intercept', 1, 0)),
    freeCard('Step In', 'attack', choose({ named: 'Padme Amidala' }), redirect('chosen')),
  ];
  const light = { units: ['Clerk', ...units], hand: units.includes('Envoy') ? [] : ['Step In'] };
  const table = stage({ at: 'character', dark: { force, units: ['Thug'] }, light, rolls: [4], cards });
  return table
    .passTo('unit-turn')
    .do('attack Thug > Clerk', units.includes('Envoy') ? 'activate Envoy 0' : 'play-card Step In');
}
