import type { Arena } from '../../../../src/tcg/model/card.js';
import { names } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, whyNotCard } from '../props.js';
import { hurt, resting, tapped } from '../units.js';
import {
  afterAttack,
  afterTurn,
  altered,
  attack,
  FOES,
  finished,
  HITS,
  holding,
  ONE_OF_EACH,
  playing,
  struck,
  surrenders,
  tappedUnits,
} from './tables.js';

const CROWD = [...ONE_OF_EACH, 'Skiff', 'Platoon', 'Legion', 'Private', 'Sentry'];

/** Both sides have the same crowd, and just these of Dark's change, for the turn. */
function forTheTurn(force: number, expected: Record<string, string>, ...picked: string[]): CardTest {
  return (t, name) => {
    const table = playing(name, { force, units: CROWD }, { units: CROWD });
    if (picked.length > 0) table.choose(...picked);
    t.same([altered(table), table.dark.force], [expected, 0]);
    t.same(altered(afterTurn(table)), {});
  };
}

const DUELS: Record<Arena, [string, string]> = {
  space: ['Barge', 'Scow'],
  ground: ['Wagon', 'Cart'],
  character: ['Clerk', 'Cook'],
};

/** The attack rolls a 6, a 3 and misses. `choices` are the units on offer, if there are several. */
function forTheAttack(
  force: number,
  arena: Arena,
  outcome: [dice: number, damage: number],
  choices?: string[],
): CardTest {
  return (t, name) => {
    const [attacker, defender] = DUELS[arena];
    const table = holding(name, { force, units: ONE_OF_EACH }, undefined, { rolls: [6, 3] });
    attack(table, attacker, defender).do(`play-card ${name}`);
    if (choices) {
      t.same(table.options(), choices);
      table.choose(attacker);
    }
    t.same([[...diceRolled(table), ...damage(table, defender)], table.dark.force, altered(table)], [outcome, 0, {}]);
  };
}

/** It gives 3 dice in one arena, if Dark has one more unit than Light in the other. */
function supporting(arena: Arena, extra: string): CardTest {
  return (t, name) => {
    const dice = (units: string[]) => {
      const table = attack(holding(name, { units }), ...DUELS[arena]);
      return diceRolled(can(table, `play-card ${name}`) ? table.do(`play-card ${name}`) : table);
    };
    t.same([dice([...ONE_OF_EACH, extra]), dice(ONE_OF_EACH)], [[6], [3]]);
  };
}

/** It brings one of Light's units of that type out of the build zone, untapped. */
function flushingOut(unit: string, zone: Arena): CardTest {
  return (t, name) => {
    const light = { units: FOES.map((foe) => resting(foe, { tapped: true })) };
    const table = playing(name, { force: 3, units: [...ONE_OF_EACH, resting('Monk'), resting('Swoop')] }, light);
    t.match([table.unit(unit), table.dark.force], [{ zone, tapped: false }, 0]);
    t.same(names(table.light.units.filter((each) => each.zone !== 'build')), [unit]);
  };
}

/** The damage that each of Dark's three units takes from 5 hits, with the card played if it can be. */
function warded(name: string, force: number): number[] {
  return Object.entries(DUELS).flatMap(([arena, [unit]]) => {
    const table = struck(arena as Arena, { force, units: ONE_OF_EACH, hand: [name] }, unit);
    if (table.asking === 'dark prevention-chance') table.do(`play-card ${name}`);
    if (table.asking === 'dark deflect') table.choose();
    return damage(table, unit);
  });
}

eachCard('anh', ofType('battle'), {
  'Air Cover': supporting('ground', 'Skiff'),
  'Astromech Assistance'(t, name) {
    const table = playing(
      name,
      { force: 1, units: [hurt('Barge', 3), hurt('Wagon', 3)] },
      { units: [hurt('Scow', 3)] },
    );
    t.same([damage(table, 'Barge', 'Wagon', 'Scow'), table.dark.force], [[1, 3, 3], 0]);
  },
  'Benefits of Training': forTheTurn(4, { Platoon: '10/3/20 accuracy 1' }),
  'Death Star Plans'(t, name) {
    const dark = { force: 6, units: ['Barge', 'Freighter', 'Death Star Cannon Tower'] };
    const table = playing(name, dark, { units: ['Scow', 'Skiff', 'Cart'] }, { rolls: [6, 1, 1, 6, 1, 1, 6] });
    t.same(table.options(), ['Scow', 'Skiff']);
    attack(attack(table.choose('Scow'), 'Barge', 'Scow'), 'Freighter', 'Skiff');
    t.same([damage(table, 'Scow', 'Skiff'), table.dark.force], [[4, 1], 0]);
    t.same(damage(attack(table, 'Death Star Cannon Tower', 'Scow'), 'Scow'), [5], 'not from the Ground');
  },
  'Fate of the Dragon': forTheAttack(12, 'ground', [13, 1], ONE_OF_EACH),
  'Ground Support': supporting('space', 'Swoop'),
  "Han's Courage": forTheAttack(4, 'character', [5, 2]),
  "Hold 'Em Off": forTheTurn(4, { Clerk: '20/3/20 stun 2', Private: '20/3/20 stun 2', Sentry: '20/3/20 stun 2' }),
  'Into the Garbage Chute'(t, name) {
    t.same(warded(name, 4), [5, 5, 0]);
    const table = struck('character', { force: 4, units: ['Clerk', 'Monk'], hand: [name] }, 'Clerk').do(
      `play-card ${name}`,
    );
    t.same([table.unit('Clerk').zone, table.unit('Monk').zone, table.dark.force], ['build', 'character', 0]);
  },
  'Jedi Intervention'(t, name) {
    const table = playing(name, { force: 2, units: ['Barge', 'Skiff'] }, { units: ['Raider'] }, HITS).choose('Skiff');
    attack(table, 'Raider', 'Barge').do('activate Skiff 0');
    t.same([damage(table, 'Barge', 'Skiff'), table.dark.force], [[0, 5], 0]);
    t.same(afterTurn(table).unit('Skiff').abilities, []);
  },
  'Jump to Lightspeed'(t, name) {
    const ship = "Vader's TIE Fighter (B)";
    const cargo = {
      under: ["Vader's TIE Fighter (A)"],
      pilots: ['R2-D2 (J)', 'Rebel Pilot'],
      equipment: ['Engine Upgrade'],
    };
    const table = playing(name, { units: [{ name: ship, ...cargo }, resting('Barge'), 'Wagon'] });
    t.same(names(table.dark.hand).toSorted(), [
      'Engine Upgrade',
      'R2-D2 (J)',
      'Rebel Pilot',
      "Vader's TIE Fighter (A)",
      ship,
    ]);
    t.same([names(table.dark.units), table.dark.equipment], [['Barge', 'Wagon'], []]);
  },
  "Leia's Kiss": forTheTurn(3, { Wagon: '40/3/20 accuracy 1' }, 'Wagon'),
  "Luke's Warning"(t, name) {
    t.same(warded(name, 2), [4, 4, 2]);
    const table = attack(holding(name, { force: 2, units: ['Barge'] }, undefined, HITS), 'Barge', 'Scow');
    t.same(damage(table, 'Scow'), [3], 'not for an enemy');
  },
  'No Escape': flushingOut('Cook', 'character'),
  'Nowhere to Run': flushingOut('Cart', 'ground'),
  "Obi-Wan's Plan"(t, name) {
    const table = playing(name, { units: ['Clerk', 'Monk', tapped('Robot'), 'Barge'] });
    t.same(table.options(), ['Clerk', 'Monk']);
    t.same(table.choose('Clerk').options(), ['Monk', 'Robot']);
    t.same([altered(table.choose('Monk')), tappedUnits(table)], [{ Monk: '50/3/20' }, ['Clerk', 'Robot']]);
    t.notOk(can(holding(name, { units: ['Clerk', 'Wagon'] }), `play-card ${name}`), 'it takes two');
  },
  "Obi-Wan's Prowess"(t, name) {
    t.same(warded(name, 4), [5, 5, 3]);
    const table = struck('character', { force: 4, units: ['Clerk', 'Wagon'], hand: [name] }, 'Clerk').do(
      `play-card ${name}`,
    );
    t.same(table.options(), ['Clerk', 'Thug']);
    t.same([damage(table.choose('Thug'), 'Clerk', 'Thug'), table.dark.force], [[3, 2], 0]);
  },
  'Penetrate the Shields'(t, name) {
    const attacking = (defender: string) =>
      attack(holding(name, { units: ['Barge'] }, { units: ['YT-1300 Transport', 'Scow'] }), 'Barge', defender);
    t.same(diceRolled(attacking('YT-1300 Transport').do(`play-card ${name}`)), [5]);
    t.same(diceRolled(attacking('Scow')), [3]);
    const attacked = attack(holding(name, { units: ['YT-1300 Transport'] }), 'Scow', 'YT-1300 Transport');
    t.same(diceRolled(attacked), [2], 'not for an enemy');
  },
  'Precise Blast': forTheAttack(2, 'ground', [7, 1]),
  'Preemptive Shot': forTheAttack(2, 'character', [7, 1]),
  'Protection of the Master'(t, name) {
    const hit = (defender: string, helper) =>
      struck('character', { units: ['Monk', 'Clerk', helper, "Vader's TIE Fighter (B)"], hand: [name] }, defender);
    const table = hit('Monk', 'Pupil').do(`play-card ${name}`);
    t.same([damage(table, 'Monk'), tappedUnits(table)], [[0], ['Pupil', 'Thug']]);
    t.same(damage(hit('Monk', tapped('Pupil')), 'Monk'), [5], 'it takes another untapped Jedi of that arena');
    t.same(damage(hit('Clerk', 'Pupil'), 'Clerk'), [5]);
  },
  'Stabilize Deflectors': forTheTurn(2, { Skiff: '10/3/20 shields 1' }),
  'Stay Sharp': forTheAttack(2, 'space', [4, 2], ONE_OF_EACH),
  'Stormtrooper Charge': forTheTurn(3, { Legion: '10/4/20', Sentry: '10/4/20' }),
  'Strike Me Down'(t, name) {
    const table = playing(name, { units: ['Monk', 'Clerk', resting('Pupil'), "Vader's TIE Fighter (B)"] });
    t.same([names(table.dark.discard), table.dark.force], [['Monk', name], 6]);
    const attacked = attack(holding(name, { force: 2, units: ['Monk'], hand: ['Stay Sharp'] }), 'Monk', 'Cook');
    t.equal(whyNotCard(attacked, name), 'wrong-timing');
  },
  'Synchronized Assault': forTheTurn(4, { Skiff: '10/3/20 accuracy 1' }),
  "Tarkin's Stench"(t, name) {
    const table = playing(name, { force: 12, units: ONE_OF_EACH }, { units: [...FOES, 'Swoop'] }).choose('ground');
    t.same([tappedUnits(table), table.dark.force], [['Cart', 'Swoop'], 0]);
  },
  'Tractor Beam'(t, name) {
    const light = { units: [resting('Scow'), resting('Cart'), 'Skiff'] };
    const table = playing(name, { force: 6, units: ['Barge', 'Freighter'] }, light, { rolls: [3, 3, 3, 3, 3, 3] });
    t.match([table.unit('Scow'), table.dark.force], [{ zone: 'space', tapped: true }, 0]);
    attack(attack(table, 'Barge', 'Scow'), 'Freighter', 'Skiff');
    t.same(damage(table, 'Scow', 'Skiff'), [3, 0]);
  },
  "Vader's Grip"(t, name) {
    const table = playing(name, { force: 7, units: ['Barge', tapped('Wagon')] });
    t.same(table.options(), ['Barge', ...FOES]);
    t.same([tappedUnits(table.choose('Cook')), table.dark.force], [['Wagon', 'Cook'], 0]);
  },
  "Vader's Leadership": forTheTurn(9, { Barge: '10/6/20', Skiff: '10/6/20' }, 'space'),
  'Well-Aimed Shot': forTheAttack(2, 'space', [7, 1]),
  'Blaster Barrage'(t, name) {
    const light = { units: ['Scow', 'Skiff', 'Flagship', 'Cart'] };
    const playedOn = () =>
      attack(holding(name, { force: 5, units: ['Barge', 'Freighter'] }, light, HITS), 'Barge', 'Scow').do(
        `play-card ${name}`,
      );
    const table = playedOn();
    t.same(table.options(), ['Skiff', 'Flagship']);
    t.same(table.choose('Skiff').options().toSorted(), ['0', '1', '2', '3']);
    t.same([damage(table.choose('1'), 'Scow', 'Skiff'), table.dark.force], [[2, 1], 0]);
    t.same(damage(playedOn().choose('Skiff').choose('3'), 'Scow', 'Skiff'), [0, 3]);
    t.same(damage(attack(table, 'Freighter', 'Scow'), 'Scow', 'Skiff'), [5, 1], 'for one attack');
    t.same(damage(struck('space', { force: 5, units: ['Barge'], hand: [name] }, 'Barge', light), 'Barge'), [5]);
  },
  "It's Not Over Yet"(t, name) {
    const table = holding(name, { force: 5, units: ONE_OF_EACH });
    attack(table, 'Clerk', 'Cook');
    t.equal(table.asking, 'light unit-turn', 'not while a unit is untapped');
    table.do('attack Cook > Clerk', `play-card ${name}`).choose('ground');
    t.same([table.state.step, tappedUnits(table), table.dark.force], ['ground', ['Barge', 'Clerk', 'Scow', 'Cook'], 0]);
    afterTurn(table.do('attack Wagon > Cart'));
    const battles = table.events('step-started').map(({ step }) => step);
    t.same(battles.slice(0, 6), ['battle-start', 'space', 'ground', 'character', 'ground', 'battle-end']);
  },
  'Most Desperate Hour'(t, name) {
    const start = () => holding(name, { force: 5, units: ['Skiff', 'Barge', 'Wagon'] }, { units: ['Raider'] });
    const table = finished(attack(start(), 'Raider', 'Barge')).do(`play-card ${name}`);
    t.same(
      [table.keywords('Skiff'), tappedUnits(table), table.dark.force],
      [{ 'critical-hit': 6 }, ['Barge', 'Raider'], 0],
    );
    t.same(afterTurn(table).keywords('Skiff'), {});
    t.same(
      attack(start(), 'Barge', 'Raider')
        .choices()
        .filter((choice) => choice.includes(name)),
      [],
    );
  },
  'Rebel Surrender'(t, name) {
    const table = afterAttack('Rider', 'Wagon', [1]).do(`play-card ${name}`);
    t.same([names(table.light.discard), table.events('card-played')[0]?.forcePaid], [['Rider'], 4]);
    t.same(
      [surrenders('Thug', 'Clerk', [1]), surrenders('Rider', 'Wagon', [4]), surrenders('Raider', 'Barge', [1])],
      [true, false, false],
    );
    t.notOk(
      can(finished(attack(afterAttack('Rider', 'Wagon', [1]), 'Wagon', 'Rider')), `play-card ${name}`),
      'nor after the next attack',
    );
    t.notOk(can(holding(name, { force: 4, units: ONE_OF_EACH }), `play-card ${name}`), 'nor before any');
  },
  Rescue(t, name) {
    t.same(warded(name, 4), [3, 3, 3]);
    forTheAttack(4, 'ground', [6, 1], ONE_OF_EACH)(t, name);
    const table = attack(holding(name, { force: 4, units: ['Barge'] }, undefined, HITS), 'Barge', 'Scow').do('pass');
    t.same(damage(table, 'Scow'), [3], 'it saves no enemy');
  },
  'Slipping Through'(t, name) {
    const dark = { force: 8, units: ['Imperial Star Destroyer', 'Wagon'] };
    const table = playing(name, dark, undefined, HITS).choose('space');
    attack(
      attack(attack(table, 'Imperial Star Destroyer', 'Cart'), 'Scow', 'Imperial Star Destroyer'),
      'Cart',
      'Wagon',
    );
    t.same(
      [damage(table, 'Cart', 'Imperial Star Destroyer', 'Wagon'), diceRolled(table)],
      [
        [0, 0, 3],
        [3, 3, 3],
      ],
    );
  },
  "Starfighter's End"(t, name) {
    const dark = { force: 6, units: ['Y-Wing Gold One', tapped('Skiff'), 'Barge'] };
    const table = playing(name, dark);
    t.same([damage(table, 'Scow'), names(table.dark.discard), table.dark.force], [[4], ['Y-Wing Gold One', name], 0]);
    t.equal(table.unit('Scow').power, 0, 'the damage is the Starfighter’s, and stuns');
    t.notOk(can(holding(name, dark, { units: ['Cart'] }), `play-card ${name}`));
  },
});
