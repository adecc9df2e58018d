import { activated, choose, damage as deal, enemy, gainForce } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { can, damage, diceRolled, freeCard, prop, ruling, settled, whyNot, whyNotCard } from '../props.js';
import { all } from '../unit-scenes.js';
import { hurt, resting, tapped } from '../units.js';
import { PILOTS } from './pilots.js';
import {
  afterTurn,
  altered,
  at,
  attack,
  aura,
  buildStep,
  buyingPower,
  FOES,
  finished,
  HITS,
  offered,
  overexerting,
  recovering,
  searching,
  speedingUp,
  struck,
  tappedUnits,
  using,
  versus,
} from './tables.js';

/** A Character's damage lands only if its controller pays 2 Force. */
const takingToll: CardTest = (t, name) => {
  const answering = (answer: string) => struck('character', { units: [name] }, name, { force: 3 }).choose(answer);
  t.same(damage(answering('decline'), name), [0]);
  const paid = answering('pay');
  t.same(names(paid.dark.discard), [name]);
  t.match(paid.events('force-changed')[0], { seat: 1, change: -2 });
  t.same(damage(struck('character', { units: [name] }, name, { force: 1 }), name), [0]);
  const cards = [freeCard('Zap', 'open', choose(enemy()), deal('chosen', 1))];
  const zapped = at('character', { units: [name] }, { units: ['Cook'], hand: ['Zap'] }, { cards });
  t.same(damage(zapped.do('play-card Zap'), name), [1], 'other damage is free');
};

/** The cost that each player's face-down cards have now. */
function costs(name: string, cards: string[]): (number | null)[][] {
  const building = cards.map((card): [string, number] => [card, 1]);
  const table = buildStep({ units: [name], building }, { building });
  return [table.dark, table.light].map((side) => side.building.map(({ cost }) => cost));
}

/** Once it has tapped, the gun rolls so many dice at each target. */
function aiming(gun: string, dice: Record<string, number>): CardTest {
  return (t, name) => {
    for (const [target, count] of Object.entries(dice)) {
      const table = settled(attack(using(name, 0, { units: [gun] }), gun, target));
      t.same(diceRolled(table), [count], target);
    }
  };
}

eachCard('anh', ofType('character'), {
  ...PILOTS,
  'Beru Lars (A)': recovering(['Clerk', 'Monk'], ['Wagon', 'Riddle']),
  'C-3PO (C)'(t, name) {
    t.same(costs(name, ['Jawa', 'Rebel Squad', 'Into Hiding']), [
      [1, 2, 2],
      [2, 2, 2],
    ]);
  },
  'Commander Praji (A)': aura(['Clerk', 'Wagon'], ['Cook'], { Clerk: '20/3/20' }, '30/2/1'),
  'Dannik Jerriko (A)'(t, name) {
    const table = attack(at('character', { units: [hurt(name, 3)] }, { units: ['Cook'] }, HITS), name, 'Cook');
    t.same([damage(table, name, 'Cook'), table.unit('Cook').power], [[2, 3], 0]);
    const missed = attack(at('character', { units: [hurt(name, 3)] }, { units: ['Cook'] }), name, 'Cook');
    t.same(damage(missed, name), [3]);
  },
  'Darth Vader (B)': buyingPower(0, 2, 'Cook', 8),
  'Death Star Scanning Technician'(t, name) {
    const table = buildStep({ building: [[name, 5]] }, { hand: ['Barge', 'Riddle'] }).do(`deploy ${name}`);
    t.same([table.asking, table.options()], ['dark discard-opponent-card', ['Barge', 'Riddle']]);
    t.same(names(table.choose('Barge').light.discard), ['Barge']);
  },
  'Dianoga (A)'(t, name) {
    const light = { units: ['Jawa', 'Thug', "Figrin D'an (A)", tapped('Cook'), 'Cart'] };
    const table = at('character', { units: [name, 'Clerk'] }, light).do(`activate ${name} 0`);
    t.same(table.options(), ['Clerk', 'Jawa', "Figrin D'an (A)"]);
    t.same(tappedUnits(table.choose('Jawa')), [name, 'Jawa', 'Cook']);
    t.equal(whyNot(buildStep({ units: [name] }), name, 0), 'wrong-timing');
  },
  'EG-6 Power Droid'(t, name) {
    const units = [name, name, tapped('Robot'), tapped('Clerk'), tapped('Crawler')];
    const table = at('character', { units }, { units: ['Cook', tapped('Robot')] }).do(`activate ${name} 0`);
    t.same(tappedUnits(table), [name, 'Clerk', 'Crawler', 'Robot #2']);
    table.do(`activate ${name} #2 0`);
    t.same([table.unit(name).tapped, whyNot(table, name, 0)], [false, 'already-used']);
  },
  "Figrin D'an (A)": aura(['Clerk'], ['Cook', 'Cart'], { Cook: '0/2/20' }, '20/3/3'),
  'General Dodonna (A)'(t, name) {
    const table = using(name, 0, { units: ['Barge'] });
    t.same(table.options(), [name, 'Barge']);
    t.same([altered(table.choose('Barge')), tappedUnits(table)], [{ Barge: '10/3/20 accuracy 1' }, [name]]);
    t.same(altered(afterTurn(table)), {});
  },
  'General Tagge (A)': all(aura(['Flagship', 'Barge'], ['Flagship'], { Flagship: '10/4/20' }, '40/3/3'), (t, name) => {
    const side = { force: 3, hand: ["Leia's Kiss"] };
    const table = at('character', { ...side, autoPass: false, units: [name, 'Dianoga (A)'] }, { ...side, units: FOES });
    t.equal(whyNotCard(table, "Leia's Kiss"), 'forbidden-by-effect');
    t.ok(can(table.do('pass'), "play-card Leia's Kiss #2"));
  }),
  'Greedo (A)'(t, name) {
    const answering = (answer: string) =>
      at('character', { units: [name, 'Clerk'] }, { force: 4, units: FOES }).choose(answer);
    const [paid, declined] = [answering('pay'), answering('decline')];
    t.same([paid.unit(name).zone, paid.light.force], ['build', 1]);
    t.same([declined.unit(name).zone, declined.light.force], ['character', 4]);
  },
  'Imperial Sentry Droid'(t, name) {
    const shown = (unit) => at('battle-end', { units: [unit] }, { hand: ['Barge'] }).events('hand-shown');
    t.match(shown(name)[0], { seat: 1, cards: [{ name: 'Barge' }] });
    t.same(shown(resting(name)), []);
  },
  'IT-0 Interrogator Droid'(t, name) {
    const table = using(name, 0, {}, { hand: ['Barge', 'Errand', 'Riddle'] });
    t.same([table.options(), table.events('hand-shown').length], [['Errand', 'Riddle'], 1]);
    t.same([names(table.choose('Errand').light.discard), tappedUnits(table)], [['Errand'], [name]]);
  },
  'Jawa Leader': aura(
    ['Scavenger', 'Clerk'],
    ['Scavenger'],
    { Scavenger: '10/4/20', 'Scavenger #2': '10/4/20' },
    '20/3/3',
  ),
  'Lin Demolitionmech'(t, name) {
    const table = at('character', { units: [name, 'Clerk', resting('Monk')] }).do(`activate ${name} 0`);
    t.same([damage(table, name, 'Clerk', 'Monk', 'Cook', 'Cart'), tappedUnits(table)], [[0, 2, 0, 2, 0], [name]]);
  },
  'Luke Skywalker (A)': searching(1, ['Luke Skywalker (B)', 'Luke Skywalker (D)'], ["Luke's Speeder (A)", 'Monk']),
  'Luke Skywalker (B)'(t, name) {
    const table = at('character', { force: 5, units: [name] }).do(`activate ${name} 1`);
    t.same([table.stats(name), table.dark.force], ['70/4/3', 3]);
    t.equal(afterTurn(table).stats(name), '50/4/3');
  },
  'Luke Skywalker (C)'(t, name) {
    const alone = buildStep({ units: [name, resting('Monk')] }, { units: ['Pupil'] });
    t.same([alone.stats(name), alone.unit(name).abilities.length], ['40/2/3', 1]);
    const table = at('character', { force: 3, units: [name, 'Monk'] }, { units: ['Thug'] }, { rolls: [4, 4] });
    attack(table, 'Thug', name).do(`activate ${name} 1`);
    t.same([table.stats(name), damage(table, name), table.dark.force], ['40/4/3', [1], 0]);
  },
  'Momaw Nadon (A)': aura(
    ['Sentry', 'Clerk'],
    ['Sentry', 'Legion'],
    { Sentry: '0/3/20', 'Sentry #2': '0/3/20' },
    '30/3/5',
  ),
  'Mouse Droid'(t, name) {
    const table = using(name, 0, { buildPoints: 2, deck: ['Barge', 'Wagon'] });
    t.same([names(table.dark.hand), table.dark.buildPoints, tappedUnits(table)], [['Riddle', 'Barge'], 1, [name]]);
  },
  'Obi-Wan Kenobi (E)'(t, name) {
    const dice = (attacker: string, defender: string) =>
      diceRolled(attack(at('character', { units: [name, 'Clerk'] }, { units: [attacker] }), attacker, defender));
    t.same([dice('Cook', name), dice('Monk', name), dice('Cook', 'Clerk')], [[1], [3], [3]]);
  },
  'Obi-Wan Kenobi (F)'(t, name) {
    const table = struck('character', { units: [name, 'Clerk'] }, name);
    t.same([names(table.dark.discard), table.dark.force], [[name], 4]);
  },
  'Owen Lars (A)'(t, name) {
    const table = using(name, 0, { units: ['Clerk', 'Monk', 'Wagon'] }, { units: ['Thug'] });
    t.same([table.options(), names(table.dark.discard)], [['Clerk', 'Monk'], [name]]);
    table.choose('Clerk').passTo('light unit-turn');
    t.same([can(table, 'attack Thug > Clerk'), can(table, 'attack Thug > Monk')], [false, true]);
  },
  'Princess Leia (A)': all(takingToll, (t, name) => {
    const changes = (unit) => at('battle-end', { units: [unit] }, { force: 3 }).light.force;
    t.same([changes(name), changes(resting(name))], [6, 7], 'with the 4 of the next turn');
  }),
  'Princess Leia (B)': takingToll,
  'Princess Leia (C)'(t, name) {
    const table = struck('character', { units: [name, 'Clerk'], deck: copies(5, 'Barge') }, name);
    t.same([names(table.dark.discard), table.dark.handCount], [[name], 3]);
  },
  'R2-D2 (C)'(t, name) {
    const table = using(name, 0, {}, { deck: ['Barge', 'Wagon', 'Clerk', 'Monk'] });
    t.same([table.asking, table.options()], ['dark order-cards', ['Barge', 'Wagon', 'Clerk']]);
    table.choose('Clerk', 'Barge', 'Wagon');
    t.same(table.state.sides[1]?.deck, ['test-clerk', 'test-barge', 'test-wagon', 'test-monk']);
  },
  'R5-D4 (A)': all(overexerting('Cook', 2, 3), (t, name) => {
    const table = struck('character', { units: [name, 'Clerk'], deck: ['Robot', 'R2-D2 (C)'] }, name);
    t.same(offered(table), ['R2-D2 (C)']);
    t.same(names(table.choose(...table.options()).dark.hand), ['R2-D2 (C)']);
  }),
  'Rebel Control Officer': aura(
    ['Private', 'Flagship', 'Clerk'],
    ['Platoon'],
    { Private: '20/4/20', Flagship: '20/4/20' },
    '10/4/4',
  ),
  'Rebel Marine'(t, name) {
    const attacks = (ship) => can(at('character', { units: [name, 'Clerk', ship] }), `attack ${name} > Cook`);
    t.same([attacks('Barge'), attacks(resting('Barge'))], [true, false]);
  },
  'Remote Seeker Droid'(t, name) {
    const force = (jedi) => at('battle-end', { units: [name, jedi] }, { units: ['Pupil'] }).dark.force;
    t.same([force('Monk'), force(resting('Monk'))], [5, 4], 'with the 4 of the next turn');
  },
  Sandtrooper: versus({ Scavenger: [5, 3], Cook: [5, 1] }),
  'Stormtrooper DV-523': versus({ 'Hero (A)': [3, 1], Cook: [5, 1] }),
  'Stormtrooper DV-692': versus({ 'Hero (A)': [2, 1], Cook: [4, 1] }),
  'Stormtrooper TK-119': versus({ 'Hero (A)': [1, 1], Cook: [3, 1] }),
  'Stormtrooper TK-421': versus({ 'Hero (A)': [4, 1], Cook: [6, 1] }),
  'Stormtrooper Squad Leader': aura(
    ['Sentry', 'Legion', 'Clerk'],
    ['Sentry'],
    { Sentry: '10/3/20 accuracy 1', Legion: '10/3/20 accuracy 1' },
    '40/4/4 accuracy 1',
  ),
  'Tusken Sharpshooter': aura(
    ['Nomad', 'Clerk'],
    ['Nomad'],
    { Nomad: '10/3/20 accuracy 1', 'Nomad #2': '10/3/20 accuracy 1' },
    '20/2/2 accuracy 1',
  ),
  "URoRRuR'R'R (A)"(t, name) {
    const power = (friend) => buildStep({ units: [name, friend] }).unit(name).power;
    t.same([power('Clerk'), power('Wagon'), power(resting('Clerk'))], [4, 2, 2]);
  },
  'Wuher (A)'(t, name) {
    t.same(costs(name, ['Robot', 'Crawler', 'Clerk']), [
      [5, 5, 4],
      [5, 5, 4],
    ]);
  },
  'Admiral Motti (A)'(t, name) {
    const turnOf = (dark, light) => at('character', { units: [tapped(name), ...dark] }, { units: light }).choices();
    t.same(turnOf([tapped('Clerk')], ['Monk']), [`attack Monk > ${name}`]);
    t.same(turnOf(['Monk'], [tapped('Cook')]), [`attack Monk > ${name}`], 'his own side too');
    t.ok(turnOf([tapped('Clerk')], ['Cook']).includes('attack Cook > Clerk'));
    t.notOk(turnOf(['Clerk'], [tapped('Cook')]).includes(`attack Clerk > ${name}`));
    const hidden = using('Owen Lars (A)', 0, { units: [tapped(name), tapped('Clerk')] }, { units: ['Monk'] });
    t.ok(can(hidden.choose(name).passTo('light unit-turn'), 'attack Monk > Clerk'), 'only if he can be attacked');
  },
  'Darth Vader (A)'(t, name) {
    const attacking = (unit: string) =>
      attack(
        at(
          'character',
          { force: 5, units: [name] },
          { force: 2, units: [unit, 'Thug', 'Rebel Trooper'].map(tapped) },
          { rolls: [4] },
        ),
        name,
        unit,
      );
    const paid = attacking('Pupil').choose('pay');
    t.same([paid.dark.force, paid.unit('Pupil').zone], [1, 'character']);
    paid.do('pass');
    t.match(
      [paid.events('damage-dealt'), paid.events('unit-retreated')],
      [[{ amount: 1 }], [{ unit: { name: 'Pupil' } }]],
    );
    t.same(finished(attacking('Cook').choose('decline')).events('unit-retreated'), []);
    t.equal(attacking('Monk').asking, 'light attack-chance', 'a Jedi Knight stays');
    const intercepted = attacking('Cook').choose('pay').do('activate Rebel Trooper 0');
    t.same(
      intercepted.events('unit-retreated').map(({ unit }) => unit.name),
      ['Cook'],
      'the one first attacked',
    );
  },
  'Death Star Superlaser Gunner': aiming('Imperial Star Destroyer', { Cart: 5, Scow: 7 }),
  'Death Star Turbolaser Gunner': aiming('Death Star Cannon Tower', { Scow: 5, Cart: 0 }),
  'Rebel Crew Chief': speedingUp('Skiff', 'Barge', 2, 'tapped'),
});

ruling('Dannik heals nothing for damage that is prevented', (t) => {
  const name = 'Dannik Jerriko (A)';
  const table = at(
    'character',
    { units: [hurt(name, 3)] },
    { force: 2, units: ['Cook'], hand: ["Luke's Warning"] },
    HITS,
  );
  t.same(damage(attack(table, name, 'Cook').do("play-card Luke's Warning"), name, 'Cook'), [3, 0]);
});

ruling('Dannik heals when he is the Character that he damages', (t) => {
  const name = 'Dannik Jerriko (A)';
  const dark = { force: 4, units: [name], hand: ["Obi-Wan's Prowess"] };
  const table = attack(at('character', dark, { units: ['Thug'] }, { rolls: [4, 4] }), 'Thug', name);
  t.same(damage(table.do("play-card Obi-Wan's Prowess").choose(name), name), [1]);
});

ruling('a Jedi that can attack Motti uses no ability in place of that', (t) => {
  const cards = [prop('Sage', 'character', 'Jedi', activated('would-attack', { tap: true }, gainForce(1)))];
  const choices = (unit: string) =>
    at('character', { units: [tapped(unit)] }, { units: ['Sage'] }, { cards }).choices();
  t.same(choices('Admiral Motti (A)'), ['attack Sage > Admiral Motti (A)']);
  t.ok(choices('Clerk').includes('activate Sage 0'));
});
