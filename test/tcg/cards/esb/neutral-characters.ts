import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard } from '../each-card.js';
import { can, damage, ruling, whyNot } from '../props.js';
import { forces, hurt, resting } from '../units.js';
import {
  among,
  answering,
  doing,
  faceDown,
  fighting,
  hand,
  nextBuildPoints,
  nextTurn,
  offered,
  opening,
  preparing,
  taking,
  using,
} from './scenes.js';

/** Each player has 3 Force, and has bid for Dark's Lando. */
function auctioned(own: string, theirs: string): Scene {
  return answering(fighting('character', { force: 3, units: ['Lando Calrissian (D)'] }, { force: 3 }), own, theirs);
}

eachCard('esb', among('character', 'neutral'), {
  'Lando Calrissian (A)'(t, name) {
    const table = preparing({
      buildPoints: 7,
      units: [hurt(name, 2)],
      deck: ['Barge'],
      discard: ['Blizzard', 'Wagon'],
    });
    const left = [0, 1, 2].map((ability) => doing(table, `activate ${name} ${ability}`).dark.buildPoints);
    t.same([left, damage(table, name), hand(table.dark)], [[6, 4, 1], [1], ['Barge', 'Wagon']]);
    t.equal(whyNot(table, name, 0), 'already-used');
  },
  'Lobot (A)'(t, name) {
    const deck = [...copies(5, 'Barge'), 'Wagon', 'Cart'];
    const table = doing(opening({ units: [name] }, { deck }), `activate ${name} 1`, 'mode-1');
    t.same(
      [names(table.light.discard), hand(table.light), table.unit(name).tapped],
      [copies(5, 'Barge'), ['Wagon'], true],
    );
    t.same(hand(doing(opening({ units: [name], deck }), `activate ${name} 1`, 'mode-0').dark), ['Wagon']);
    const droid = preparing({ units: ['K-3PO (A)'], building: [[name, 4]], deck: ['Barge'] }).do(`deploy ${name}`);
    t.same(hand(droid.dark), ['Barge'], 'he is a Droid');
  },
  'Lando Calrissian (C)'(t, name) {
    const table = using(
      opening({ autoPass: false, units: [name, 'Barge', resting('Wagon')], hand: ['Zap'] }, { units: ['Scow'] }),
      'Zap',
      name,
    );
    t.same(doing(table, `activate ${name} 0`).options(), ['Barge', 'Wagon']);
    t.same([damage(answering(table, 'Wagon'), name), table.find('Wagon')], [[0], undefined]);
    t.equal(nextBuildPoints(table), 3);
  },
  'Lando Calrissian (B)'(t, name) {
    const table = doing(
      preparing({ building: [[name, 6]], deck: ['Dagobah System', 'Hoth System', 'Blizzard'] }),
      `deploy ${name}`,
    );
    t.same(offered(table), ['Hoth System']);
    t.same(faceDown(taking(table).dark), ['Hoth System 3']);
  },

  'Lando Calrissian (D)'(t, name) {
    const outcome = (table: Scene) => [table.dark.units.length, ...forces(table)];
    t.same(outcome(auctioned('2', '2')), [1, 1, 3]);
    const table = auctioned('2', '3');
    t.same(outcome(table), [0, 3, 0]);
    t.same(names(nextTurn(table).dark.units), [name]);
  },
});

ruling('the owner of Lando (D) stacks nothing on him while the opponent has him', (t) => {
  const stacks = (theirs: string) => {
    const dark: SidePlan = { force: 3, units: ['Lando Calrissian (D)'], building: [['Lando Calrissian (H)', 9]] };
    const table = answering(fighting('character', dark, { force: 3 }, { sets: ['esb', 'rotj'] }), '0', theirs);
    return can(table, 'deploy Lando Calrissian (H) under');
  };
  t.same([stacks('0'), stacks('1')], [true, false]);
});
