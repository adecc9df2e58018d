import { copies, names, type Scene, type SidePlan } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, prop, ruling, whyNotCard } from '../props.js';
import { all } from '../unit-scenes.js';
import { hurt, resting, tapped } from '../units.js';
import { declared, fighting, resolved, shielding, struck, use } from './shared.js';

const ARMY = ['Barge', 'Wagon', 'Cart', 'Clerk'];

/** Dark has played the card for all its Force, with its army facing a unit in each arena. */
function playing(name: string, force: number, ...answers: string[]): Scene {
  const table = fighting('space', { force, units: ARMY, hand: [name] }, { units: ['Scow', 'Rider', 'Cook'] });
  return use(table, `play-card ${name}`, ...answers);
}

function furious(light: SidePlan): Scene {
  const table = fighting('space', { force: 6, units: ['Skiff'], hand: ["Vader's Fury"] }, light);
  return use(table, "play-card Vader's Fury").passTo('dark unit-turn').do('attack Skiff > Barge');
}

function countered(light: SidePlan): Scene {
  const dark = { force: 4, units: ['Wagon'], hand: ['Countermeasures'] };
  return use(
    declared('ground', 'Rider > Wagon', dark, { units: ['Rider'], ...light }, { rolls: [4, 4, 4] }),
    'play-card Countermeasures',
  );
}

function oneShot(defender: string, rolls: number[], light: SidePlan = {}, attacker = 'Rider'): Scene {
  const dark = { force: 8, units: [attacker], hand: ['Blow This Thing'] };
  return use(
    declared('ground', `${attacker} > ${defender}`, dark, { units: [defender], ...light }, { rolls }),
    'play-card Blow This Thing',
  );
}

function foreseen(hits: string, rolls: number[], hand: string[] = []): Scene {
  const dark = { force: 3, units: ['Rider'], hand: ['Trust Your Feelings', ...hand] };
  return use(
    declared('ground', 'Rider > Wagon', dark, { units: ['Wagon'] }, { rolls }),
    'play-card Trust Your Feelings',
    hits,
  );
}

eachCard('boy', ofType('battle'), {
  "Vader's Fury"(t) {
    const table = resolved(furious({ units: ['Barge', 'Scow', tapped('Raider'), 'Wagon'] }));
    t.same(table.options(), ['Scow', 'Raider']);
    resolved(table.choose('Raider'));
    t.same(
      [table.events('attack-declared').map(({ defender }) => defender.name), table.dark.force],
      [['Barge', 'Raider', 'Scow'], 0],
    );
  },
  Countermeasures(t) {
    const table = resolved(countered({}));
    t.same([damage(table, 'Wagon', 'Rider'), table.dark.force, table.unit('Rider').abilities], [[3, 3], 0, []]);
  },
  'Heavy Fire Zone'(t, name) {
    const table = playing(name, 8, 'ground');
    t.same(
      ['Wagon', 'Cart', 'Clerk', 'Rider'].map((unit) => table.keywords(unit)['critical-hit'] ?? 0),
      [2, 2, 0, 0],
    );
    t.equal(table.dark.force, 0);
  },
  'Stormtrooper Assault'(t, name) {
    const table = playing(name, 4);
    t.same([table.options(), table.dark.force], [['ground', 'character'], 0]);
    table.choose('ground');
    t.same(
      ['Wagon', 'Cart', 'Clerk', 'Rider'].map((unit) => table.unit(unit).power),
      [4, 4, 3, 5],
    );
  },
  "Artoo's Repairs"(t, name) {
    const facing = (droid) => struck('ground', 'Wagon', { force: 3, units: [hurt('Wagon', 3), droid], hand: [name] });
    const table = resolved(use(facing('R2-X2 (A)'), `play-card ${name}`));
    t.same([damage(table, 'Wagon'), table.dark.force], [[4], 0]);
    t.equal(whyNotCard(facing(resting('R2-X2 (A)')), name), 'condition-not-met');
    t.equal(
      whyNotCard(struck('character', 'Clerk', { force: 3, units: ['Clerk', 'R2-X2 (A)'], hand: [name] }), name),
      'nothing-to-affect',
    );
  },
  "Obi-Wan's Guidance"(t, name) {
    const units = ['Clerk', resting('Cook'), 'Barge', { name: 'Skiff', pilots: ['Jek Porkins (A)'] }];
    const table = use(fighting('space', { force: 4, units, hand: [name] }, { units: ['Monk'] }), `play-card ${name}`);
    t.same(table.options(), ['Clerk', 'Skiff']);
    t.same([table.choose('Skiff').keywords('Skiff'), table.dark.force], [{ accuracy: 2 }, 0]);
  },
  'Alien Rage'(t, name) {
    const table = playing(name, 5);
    t.same(table.options(), ARMY);
    t.same(
      [table.choose('Cart').stats('Cart'), table.keywords('Cart'), table.dark.force],
      ['30/5/20', { 'critical-hit': 2 }, 0],
    );
  },
  'Let the Wookiee Win'(t, name) {
    const table = fighting(
      'ground',
      { force: 2, units: ARMY, hand: [name] },
      { units: ['Rider'] },
      { rolls: copies(9, 4) },
    );
    use(table, `play-card ${name}`, 'ground');
    t.same(
      ARMY.map((unit) => table.unit(unit).abilities.length),
      [0, 1, 1, 0],
    );
    resolved(use(table.passTo('unit-turn').do('attack Rider > Cart'), 'activate Cart 0'));
    t.same([damage(table, 'Rider'), table.dark.force], [[2], 0]);
  },
  "Obi-Wan's Handiwork"(t, name) {
    const plan = () => fighting('character', { force: 5, units: ['Monk'], hand: [name] }, { units: ['Thug'] });
    const table = use(plan(), `play-card ${name}`).passTo('unit-turn');
    t.same([table.asking, table.events('attack-declared'), table.dark.force], ['dark unit-turn', [], 0]);
    t.ok(can(table, 'attack Monk > Thug'));
    t.equal(whyNotCard(plan().passTo('unit-turn').do('attack Thug > Monk'), name), 'condition-not-met');
  },
  'Sabers Locked'(t, name) {
    const tappedAfter = (...rolls: number[]) => {
      const table = fighting(
        'space',
        { force: 1, units: ['Clerk'], hand: [name] },
        { units: [resting('Cook')] },
        { rolls },
      );
      use(table, `play-card ${name}`);
      return [table.unit('Clerk').tapped, table.unit('Cook').tapped];
    };
    t.same(
      [tappedAfter(2, 5), tappedAfter(5, 2), tappedAfter(3, 3)],
      [
        [true, false],
        [false, true],
        [true, true],
      ],
      'the build zone is in reach',
    );
    const idle = fighting('space', { force: 1, units: ['Clerk'], hand: [name] }, { units: [tapped('Cook')] });
    t.equal(whyNotCard(idle, name), 'condition-not-met');
  },
  Accelerate(t, name) {
    const table = playing(name, 3);
    t.same([[...ARMY, 'Scow'].map((unit) => table.unit(unit).speed), table.dark.force], [[20, 20, 20, 20, 10], 0]);
  },
  'Blast It!'(t, name) {
    const table = fighting(
      'space',
      { force: 1, units: ARMY, hand: [name] },
      { units: ['Raider'] },
      { rolls: copies(9, 4) },
    );
    use(table, `play-card ${name}`).passTo('unit-turn').do('attack Raider > Barge');
    t.same([damage(resolved(use(table, 'activate Barge 0')), 'Raider'), table.dark.force], [[3], 0]);
  },
  "Greedo's Marksmanship": shielding(4, { space: null, ground: null, character: 0 }),
  "Han's Evasion": shielding(4, { space: 0, ground: null, character: null }),
  Malfunction(t, name) {
    const cards = ['Drone', 'Probe', 'Spare'].map((each) => prop(each, 'ground', 'Droid'));
    const light = { units: ['Drone', 'Probe', resting('Spare'), 'Wagon'] };
    const table = fighting('space', { force: 2, units: ['R2-X2 (A)'], hand: [name] }, light, {
      cards,
      rolls: copies(9, 4),
    });
    t.same(use(table, `play-card ${name}`).options(), ['Drone', 'Probe']);
    t.same([damage(resolved(table.choose('Probe')), 'Probe'), table.dark.force], [[6], 0]);
  },
  Outrun: all(shielding(3, { space: 2, ground: null, character: null }), (t, name) => {
    const table = use(struck('space', 'Barge', { force: 3, units: ['Barge'], hand: [name] }), `play-card ${name}`);
    t.match(resolved(table).unit('Barge'), { zone: 'build', tapped: true });
  }),
  "Pilot's Speed"(t, name) {
    const table = playing(name, 1);
    t.same(table.options(), ['Barge', 'Wagon', 'Cart']);
    t.same([table.choose('Wagon').stats('Wagon'), table.dark.force], ['50/3/20', 0]);
  },

  'Blow This Thing'(t, name) {
    const table = resolved(oneShot('Wagon', [4]));
    t.same([diceRolled(table), names(table.light.discard), table.dark.force], [[1], ['Wagon'], 0]);
    t.same(damage(resolved(oneShot('Wagon', [3, 4])), 'Wagon'), [0]);
    t.equal(
      whyNotCard(
        declared('ground', 'Rider > Wagon', { force: 8, units: ['Wagon'], hand: [name] }, { units: ['Rider'] }),
        name,
      ),
      'condition-not-met',
    );
  },
  "Hero's Potential"(t, name) {
    const [a, b, c] = ['Han Solo (A)', 'Han Solo (B)', 'Han Solo (C)'];
    const table = fighting(
      'character',
      { force: 4, units: [{ name: a, under: [c, b] }, 'Chewbacca (A)'], hand: [name] },
      { units: ['Barge'] },
    );
    use(table, `play-card ${name}`, c);
    t.same([table.stats(c), table.dark.force], ['70/8/8', 0]);
    t.same(
      names(table.passTo('dark-build').unit(a).under),
      [b, c],
      'the old top card is back, and the other is at the bottom',
    );
  },
  'Trust Your Feelings'(t) {
    const force = (hits: string, rolls: number[]) => resolved(foreseen(hits, rolls)).dark.force;
    t.same([force('2', [4, 5]), force('1', [4, 5]), force('3', [4, 5]), force('0', [])], [6, 3, 3, 6]);
    const rerolled = foreseen('1', [4, 4, 1, 1, 1, 4], ['Cheat the Game']).passTo('dark reroll-chance');
    t.equal(
      resolved(use(rerolled, 'play-card Cheat the Game')).dark.force,
      3,
      'it is the hits after rerolls that count',
    );
  },
});

ruling("Vader's Fury counts an interceptor, and the unit that it covered, as attacked", (t) => {
  const table = furious({ force: 3, units: ['Barge', tapped('X-wing Squadron')] }).passTo('light attack-chance');
  resolved(use(table, 'activate X-wing Squadron 0'));
  t.same([diceRolled(table), table.asking], [[3], 'dark open-chance']);
});

ruling('Countermeasures returns only the damage that was not prevented', (t) => {
  const dark = { force: 6, units: ['Wagon'], hand: ['Countermeasures', "Pilot's Dodge"] };
  const table = declared('ground', 'Rider > Wagon', dark, { units: ['Rider'] }, { rolls: [4, 4, 4] });
  use(table, 'play-card Countermeasures').passTo('dark prevention-chance');
  t.same(damage(resolved(use(table, "play-card Pilot's Dodge")), 'Wagon', 'Rider'), [1, 1]);
  t.equal(whyNotCard(struck('ground', 'Wagon', dark), 'Countermeasures'), 'wrong-timing');
});

ruling('the die of Blow This Thing ignores Shields, and meets Armor and Accuracy', (t) => {
  const survives = (defender: string, die: number, attacker?: string) =>
    resolved(oneShot(defender, [die], {}, attacker)).find(defender) !== undefined;
  t.same(
    [survives('Mobile Command Base', 4), survives('Tank', 4), survives('Wagon', 3, 'Sniper')],
    [false, true, false],
  );
});

ruling('Blow This Thing does nothing if its damage is prevented', (t) => {
  const table = oneShot('Wagon', [4], { force: 2, hand: ["Pilot's Dodge"] }).passTo('light prevention-chance');
  t.same(damage(resolved(use(table, "play-card Pilot's Dodge")), 'Wagon'), [0]);
});

ruling('a victim of Blow This Thing still retaliates', (t) => {
  const table = oneShot('Avenger', [4, 4, 4, 4], { force: 1 });
  resolved(use(table, 'activate Avenger 0'));
  t.same([names(table.light.discard), damage(table, 'Rider')], [['Avenger'], [3]]);
});

ruling('Countermeasures does not feed on its own damage when a unit attacks itself', (t) => {
  const ronto = 'Untamed Ronto';
  const dark = { force: 6, units: ['Wagon'], hand: ['Countermeasures'] };
  const table = declared('ground', `${ronto} > Wagon`, dark, { units: [ronto] }, { rolls: [4] });
  use(table.choose('pay').choose(ronto), 'play-card Countermeasures');
  t.same(damage(resolved(table), ronto), [2]);
});

ruling("Vader's Fury neither untaps its Starfighter nor taps it", (t) => {
  const after = (unit) => {
    const table = fighting('space', { force: 6, units: [unit], hand: ["Vader's Fury"] }, { units: ['Barge'] });
    return use(table, "play-card Vader's Fury").unit('Skiff').tapped;
  };
  t.same([after('Skiff'), after(tapped('Skiff'))], [false, true]);
});

ruling('the die of Blow This Thing can be a Critical Hit, and so outweigh a dodge', (t) => {
  const survives = (die: number) => {
    const table = oneShot('Wagon', [die], { force: 2, hand: ["Pilot's Dodge"] }, 'Flash Speeder');
    resolved(use(table.passTo('light prevention-chance'), "play-card Pilot's Dodge"));
    return table.find('Wagon') !== undefined;
  };
  t.same([survives(5), survives(6)], [true, false]);
});
