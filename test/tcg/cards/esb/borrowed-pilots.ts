import { names, type Plan, type Scene, type SidePlan } from '../../scene.js';
import { damage, ruling, whyNot } from '../props.js';
import { fighting, hits, nextBuildPoints, striking, using } from './scenes.js';

/* Hound's Tooth (A) is a Transport that borrows what a pilot gives, so whatever names another kind of craft is idle. */

const TOOTH = "Hound's Tooth (A)";

function borrowing(pilot: string, dark: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  return fighting(
    'space',
    { ...dark, units: [TOOTH, pilot] },
    { units: ['Raider'] },
    { sets: ['esb', 'ras'], ...more },
  );
}

ruling("Wedge Antilles (B) lends Hound's Tooth his bonuses, but stops no damage to it", (t) => {
  const table = borrowing('Wedge Antilles (B)', {}, hits(3));
  t.same([table.stats(TOOTH), damage(striking(table, `Raider > ${TOOTH}`), TOOTH)], ['60/7/5', [3]]);
});

ruling("Captain Lorth Needa (A) does not answer for an attack by Hound's Tooth", (t) => {
  const table = striking(borrowing('Captain Lorth Needa (A)'), `${TOOTH} > Raider`);
  t.same([table.keywords(TOOTH), names(table.dark.discard)], [{ shields: 1, accuracy: 1 }, []]);
});

ruling("a TIE Pursuit Pilot earns nothing for the loss of Hound's Tooth", (t) => {
  const table = using(borrowing('TIE Pursuit Pilot', { autoPass: false, hand: ['Doom'] }), 'Doom', TOOTH);
  t.equal(nextBuildPoints(table), 1);
});

ruling("Han Solo (E) cannot trade Hound's Tooth for Force", (t) => {
  const table = borrowing('Han Solo (E)');
  t.same([table.stats(TOOTH), whyNot(table, TOOTH, 2)], ['70/5/5', 'condition-not-met']);
});
