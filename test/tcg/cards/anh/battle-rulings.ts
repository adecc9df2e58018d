import type { Card } from '../../../../src/tcg/model/card.js';
import {
  always,
  attacked,
  discarded,
  gainForce,
  replace,
  retreat,
  when,
} from '../../../../src/tcg/vocabulary/index.js';
import { names } from '../../scene.js';
import { damage, diceRolled, freeCard, prop, ruling, whyNotCard } from '../props.js';
import { resting, tapped } from '../units.js';
import { at, attack, finished, HITS, holding, playing, surrenders } from './tables.js';

ruling('a unit that is being attacked may jump to lightspeed', (t) => {
  const table = attack(holding('Jump to Lightspeed', { units: ['Barge', 'Wagon'] }), 'Scow', 'Barge');
  t.same([names(table.do('play-card Jump to Lightspeed').dark.hand), diceRolled(table)], [['Barge'], []]);
});

ruling('Penetrate the Shields keeps its bonus against an interceptor without Shields', (t) => {
  const light = { force: 2, units: ['YT-1300 Transport', 'X-Wing Red Three'] };
  const table = attack(holding('Penetrate the Shields', { units: ['Barge'] }, light), 'Barge', 'YT-1300 Transport');
  t.same(diceRolled(table.do('play-card Penetrate the Shields', 'activate X-Wing Red Three 0')), [6]);
});

ruling('the second unit of Blaster Barrage is damaged by the attacker, but is not attacked', (t) => {
  const cards = [prop('Decoy', 'space', '', when(attacked('self'), gainForce(1)))];
  const table = holding(
    'Blaster Barrage',
    { force: 5, units: ['Y-Wing Gold One'] },
    { units: ['Scow', 'Decoy'] },
    { ...HITS, cards },
  );
  attack(table, 'Y-Wing Gold One', 'Scow').do('play-card Blaster Barrage').choose('3');
  t.same([table.unit('Decoy').power, table.unit('Scow').power, table.light.force], [0, 3, 0]);
});

ruling('abilities for the start of a battle trigger again in an extra one', (t) => {
  const table = at(
    'character',
    { force: 5, units: [tapped('Greedo (A)')], hand: ["It's Not Over Yet"] },
    { force: 3, units: [tapped('Cook')] },
  );
  t.equal(table.choose('decline').do("play-card It's Not Over Yet").choose('character').asking, 'light pay-force');
});

ruling('Rebel Surrender counts hits after Armor and Accuracy, and no dice are no hits', (t) => {
  t.ok(surrenders('Rider', 'Tank', [4]));
  t.notOk(surrenders('Jawa Squad', 'Wagon', [3]));
  t.ok(surrenders('Death Star Cannon Tower', 'Wagon', [6]));
});

ruling('Rebel Surrender counts hits that were prevented', (t) => {
  const dark = { force: 6, units: ['Wagon'], hand: ['Rebel Surrender', "Luke's Warning"] };
  const table = attack(at('ground', dark, { units: ['Rider'] }, { rolls: [4] }), 'Rider', 'Wagon');
  t.same([table.do("play-card Luke's Warning").asking, damage(table, 'Wagon')], ['dark unit-turn', [0]]);
});

ruling('Rebel Surrender may follow an attack whose defender left before the roll', (t) => {
  const cards = [freeCard('Flee', 'attack', retreat('defender'))];
  const dark = { force: 4, units: ['Wagon', 'Swoop'], hand: ['Rebel Surrender', 'Flee'] };
  const table = at('ground', dark, { units: ['Rider', 'Rider'] }, { ...HITS, cards });
  attack(finished(attack(table, 'Rider', 'Swoop')), 'Rider #2', 'Wagon').do(
    'play-card Flee',
    'play-card Rebel Surrender',
  );
  t.same(
    table.light.discard.map(({ id }) => id),
    ['Rider #2'],
  );
});

ruling("Starfighter's End does its damage even if the Starfighter is saved", (t) => {
  const cards = [prop('Phoenix', 'space', 'Starfighter', always(replace(discarded('self'), gainForce(1))))];
  const table = playing("Starfighter's End", { force: 6, units: ['Phoenix'] }, undefined, { cards });
  t.same([damage(table, 'Scow', 'Phoenix'), table.dark.force], [[1, 0], 1]);
});

ruling('Blaster Barrage divides hits alone, and a Critical Hit stays with the defender', (t) => {
  const name = 'TIE Fighter DS-55-6';
  const table = holding(
    'Blaster Barrage',
    { force: 5, units: [name] },
    { units: ['Scow', 'Skiff'] },
    { rolls: [6, 4] },
  );
  attack(table, name, 'Scow').do('play-card Blaster Barrage');
  t.same(table.options().toSorted(), ['0', '1', '2']);
  t.same(damage(table.choose('1'), 'Scow', 'Skiff'), [3, 1]);
});

ruling('a dual-arena unit that is forced out of the build zone goes to the arena that the card names', (t) => {
  const rover: Card = { ...prop('Rover', 'space'), type: 'dual-arena', arenas: ['space', 'ground', 'character'] };
  const zoneAfter = (name: string) =>
    playing(name, { force: 6, units: ['Barge'] }, { units: [resting('Rover'), 'Scow'] }, { cards: [rover] }).unit(
      'Rover',
    ).zone;
  t.same(['Tractor Beam', 'Nowhere to Run', 'No Escape'].map(zoneAfter), ['space', 'ground', 'character']);
});

ruling('Penetrate the Shields keeps its bonus when the defender loses its Shields', (t) => {
  const ship = 'YT-1300 Transport';
  const dark = { force: 1, units: ['Barge'], hand: ['Careful Targeting'] };
  const table = attack(holding('Penetrate the Shields', dark, { units: [ship] }), 'Barge', ship);
  t.same(diceRolled(table.do('play-card Penetrate the Shields', 'play-card Careful Targeting').choose(ship)), [6]);
});

ruling("Starfighter's End waits until no unit is attacking", (t) => {
  const dark = { force: 6, units: ['Barge', 'Skiff'], hand: ['Stay Sharp'] };
  t.equal(whyNotCard(attack(holding("Starfighter's End", dark), 'Barge', 'Scow'), "Starfighter's End"), 'wrong-timing');
});

ruling('the hits of Blaster Barrage are counted against the Armor of the defender alone', (t) => {
  const table = holding('Blaster Barrage', { force: 5, units: ['Wagon'] }, { units: ['Cart', 'Tank'] }, { rolls: [4] });
  t.same(damage(attack(table, 'Wagon', 'Cart').do('play-card Blaster Barrage').choose('1'), 'Cart', 'Tank'), [0, 1]);
});
