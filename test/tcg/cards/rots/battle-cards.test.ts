import { choose, discard, enemy, give, speed } from '../../../../src/tcg/vocabulary/index.js';
import { keyword } from '../../home-made.js';
import { copies, names, type Plan, type Scene, type SidePlan } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';
import { damage, diceRolled, freeCard, prop, ruling, stage, whyNotCard } from '../props.js';

const ATTACKER = { space: 'Raider', ground: 'Rider', character: 'Thug' } as const;
type Arena = keyof typeof ATTACKER;

/** Keeps Dark's open and attack chances from being skipped. */
const IDLE = freeCard('Idle', 'any');

/** Dark holds the card at the first chance of a battle. */
function holding(name: string, at: Arena, dark: SidePlan, light: SidePlan, more: Partial<Plan> = {}): Scene {
  const cards = [IDLE, ...(more.cards ?? [])];
  return stage({ at, dark: { ...dark, hand: [name, ...(dark.hand ?? [])] }, light, ...more, cards });
}

/** The code with which the card is refused in an open chance. */
function refused(name: string, dark: SidePlan, light: SidePlan = {}): string {
  return whyNotCard(holding(name, 'character', { ...dark, hand: ['Idle'] }, light), name);
}

/** Light has scored 5 hits on a unit of Dark's. */
function underFire(name: string, at: Arena, unit: string, force: number): Scene {
  const table = holding(name, at, { force, units: [unit] }, { units: [ATTACKER[at]] }, { rolls: copies(5, 4) });
  return table.do(`attack ${ATTACKER[at]} > ${unit}`);
}

/** The damage left of those 5 hits, for a unit in each arena. Null where the card cannot be played. */
function preventing(force: number, left: Record<Arena, number | null>): CardTest {
  return (t, name) => {
    for (const [at, unit] of [
      ['space', 'Barge'],
      ['ground', 'Wagon'],
      ['character', 'Clerk'],
    ] as const) {
      const table = underFire(name, at, unit, force);
      if (left[at] !== null) table.do(`play-card ${name}`);
      t.same([damage(table, unit), table.dark.force], left[at] === null ? [[5], force] : [[left[at]], 0], at);
    }
    t.same(damage(underFire(name, 'space', 'Barge', force - 1), 'Barge'), [5], 'with too little Force');
  };
}

/** Two more dice and Critical Hit 1, for one attack in that arena. */
function boosting(at: Arena, defender: string, bystander: string): CardTest {
  return (t, name) => {
    const attacker = ATTACKER[at];
    const table = holding(name, at, { units: [attacker, bystander] }, { units: [defender] }, { rolls: [6] });
    t.equal(table.asking, 'dark unit-turn', 'it waits for an attack');
    t.same(table.do(`attack ${attacker} > ${defender}`, `play-card ${name}`).options(), [attacker, defender]);
    table.choose(attacker);
    t.same([diceRolled(table), damage(table, defender), table.stats(attacker)], [[7], [2], '90/5/20']);
  };
}

/** Light's Yoda (J) faces 5 hits from the first of two attackers, and has paid to evade. */
function evading(name: string, dark: SidePlan): Scene {
  const light = { force: 4, units: ['Yoda (J)'] };
  const table = holding(name, 'character', { ...dark, units: ['Thug', 'Thug'] }, light, { rolls: [4, 4, 1, 1, 1, 4] });
  return table.do('attack Thug > Yoda (J)', 'pass', 'activate Yoda (J) 2');
}

/** Light has paid for a Battle card that would give Clerk 5 power. */
function surging(name: string, dark: SidePlan): Scene {
  const light = { force: 4, units: ['Clerk'], hand: ['Surge of Strength'] };
  return holding(name, 'character', { ...dark, units: ['Thug'] }, light).do('play-card Surge of Strength');
}

/** Light has completed a Mission that would give it 2 Force. */
function meditating(name: string, dark: SidePlan): Scene {
  const light: SidePlan = { autoPass: false, hand: ['Riddle'], building: [['Meditate', 2]] };
  return stage({ at: 'light-build', dark: { ...dark, hand: [name, ...(dark.hand ?? [])] }, light }).do(
    'play-card Meditate',
  );
}

function slashing(light: SidePlan, force = 5): Scene {
  const cards = [prop('Guard', 'character', '', keyword('intercept', 1, 0))];
  const table = holding('Spinning Slash', 'character', { force, units: ['Monk', 'Cook'] }, light, { cards });
  return table.do('play-card Spinning Slash');
}

function defenders(table: Scene): string[] {
  return table.events('attack-declared').map(({ defender }) => defender.id);
}

const SQUADRON = ['ARC-170 Starfighter', 'Barge', 'Raider'];
const TRIO = ['Monk', 'Obi-Wan Kenobi (M)', 'Darth Vader (Q)'];

eachCard('rots', ofType('battle'), {
  Dismiss(t, name) {
    const dark = { force: 4, hand: ['Barge'] };
    const card = surging(name, dark).do(`play-card ${name}`);
    t.same([card.stats('Clerk'), card.light.force, names(card.light.discard)], ['10/3/20', 0, ['Surge of Strength']]);
    t.same([card.dark.force, names(card.dark.discard)], [0, ['Barge', name]]);
    t.same(damage(evading(name, dark).do(`play-card ${name}`), 'Yoda (J)'), [2]);
    t.equal(surging(name, { force: 4 }).asking, 'light choose-units', 'it cannot be its own discard');
    t.equal(meditating(name, dark).light.force, 2, 'a Mission is out of its reach');
  },
  Foil(t, name) {
    const table = meditating(name, { force: 3 }).do(`play-card ${name}`);
    t.same([table.light.force, names(table.light.discard), table.dark.force], [0, ['Meditate'], 0]);
    t.equal(meditating(name, { force: 2 }).light.force, 2);
    t.equal(surging(name, { force: 3 }).asking, 'light choose-units');
  },
  'Lightsaber Quick Draw'(t, name) {
    const light = { units: ['Clerk', 'Cook', 'Security Droid', 'Thug', 'Wagon'] };
    const dark = { force: 3, units: ['Monk', 'Cart'], hand: ['Chewbacca (M)', 'Barge', 'Foil'] };
    const table = holding(name, 'character', dark, light, { rolls: [4, 4, 4, 3, 6] }).do(`play-card ${name}`);
    t.same(table.options(), ['Barge', 'Chewbacca (M)']);
    table.choose('Chewbacca (M)');
    t.same(damage(table, ...light.units, 'Monk'), [3, 1, 0, 0, 0, 0], 'only enemies there that are slower than 30');
    t.same([table.events('damage-rolled').length, table.dark.handCount, table.dark.force], [2, 3, 0]);
    t.equal(refused(name, { force: 3, units: ['Clerk', "Anakin's Starfighter (A)"] }), 'nothing-to-affect');
    const unarmed = holding(name, 'character', { force: 3, units: ['Monk'] }, light).do(`play-card ${name}`);
    t.same(unarmed.events('damage-rolled'), [], 'with no unit card to show');
  },
  'Spinning Slash'(t) {
    const table = slashing({ units: ['Clerk', 'Clerk', 'Clerk', 'Wagon'] }).do('attack Monk > Clerk #2');
    t.same(table.options(), ['Clerk', 'Clerk #3']);
    t.same([defenders(table.choose('Clerk #3')), table.dark.force], [['Clerk #2', 'Clerk #3', 'Clerk'], 0]);
    t.same(defenders(slashing({ units: ['Clerk', 'Clerk'] }).do('attack Cook > Clerk')), ['Clerk'], 'only the Jedi');
    const padme = { name: 'Padme Amidala (H)', tapped: true };
    const priced = () => slashing({ units: ['Clerk', padme] }, 7).do('attack Monk > Clerk');
    t.same(
      [defenders(priced().choose('pay')), defenders(priced().choose('decline'))],
      [['Clerk', padme.name], ['Clerk']],
    );
    t.equal(refused('Spinning Slash', { force: 5, units: ['Clerk', "Anakin's Starfighter (A)"] }), 'nothing-to-affect');
  },
  'Strike with Impunity'(t, name) {
    const light = { force: 2, units: ['Elite Guardian', 'Clerk'] };
    const open = () => holding(name, 'character', { force: 1, units: ['Thug'] }, light);
    const banned = open().do(`play-card ${name}`, 'attack Thug > Clerk', 'activate Elite Guardian 0');
    t.same([diceRolled(banned), banned.light.force], [[5], 1], 'it intercepts, and gets no chance to retaliate');
    t.ok(open().do('pass', 'attack Thug > Elite Guardian', 'pass').choices().includes('activate Elite Guardian 1'));
  },
  'Combined Squadron Tactics'(t, name) {
    const table = holding(name, 'space', { force: 4, units: [...SQUADRON, 'Scow'] }, { units: ['Skiff'] });
    t.same(table.do(`play-card ${name}`).choose('Barge').options(), ['ARC-170 Starfighter', 'Raider']);
    table.choose('Raider');
    t.same(
      [...SQUADRON, 'Scow'].map((unit) => table.stats(unit)),
      ['50/5/2', '10/6/20', '90/8/20', '10/3/20'],
    );
    t.equal(refused(name, { force: 4, units: ['Barge', 'Scow', 'Raider'] }), 'nothing-to-affect');
  },
  Confusion(t, name) {
    const dark = { force: 5, units: ['Barge', 'Wagon', { name: 'Cart', zone: 'build' as const }] };
    const table = holding(name, 'space', dark, { units: ['Raider', 'Rider'] })
      .do(`play-card ${name}`)
      .choose('ground');
    t.same(
      ['Barge', 'Wagon', 'Cart', 'Raider', 'Rider'].map((unit) => table.unit(unit).tapped),
      [false, true, false, false, true],
    );
    t.equal(refused(name, { force: 4 }), 'not-enough-force');
  },
  "Jedi Master's Deflection"(t, name) {
    const played = () => underFire(name, 'character', 'Monk', 3).do(`play-card ${name}`);
    t.same(damage(played().choose('Thug'), 'Monk', 'Thug'), [2, 3]);
    t.same(damage(played().choose(), 'Monk', 'Thug'), [2, 0]);
    t.same(damage(underFire(name, 'character', 'Clerk', 3), 'Clerk'), [5], 'only for a Jedi');
    const light = { units: ['Thug'] };
    const grazed = holding(name, 'character', { force: 3, units: ['Monk'] }, light, { rolls: [4] });
    t.same(damage(grazed.do('attack Thug > Monk', `play-card ${name}`).choose('Thug'), 'Monk', 'Thug'), [0, 1]);
  },
  'Thread the Needle': preventing(3, { space: 0, ground: null, character: null }),
  Thwart(t, name) {
    const table = evading(name, { force: 3 }).do(`play-card ${name}`);
    t.same([damage(table, 'Yoda (J)'), table.light.force], [[2], 2]);
    t.same(damage(table.do('attack Thug #2 > Yoda (J)', 'pass'), 'Yoda (J)'), [3], 'he cannot evade again this turn');
    t.equal(surging(name, { force: 3 }).asking, 'light choose-units');
  },
  'Diving Attack': boosting('space', 'Barge', 'Wagon'),
  'Force Dodge': preventing(4, { space: 1, ground: 1, character: 1 }),
  'Homing Missiles Salvo'(t, name) {
    const table = holding(
      name,
      'space',
      { force: 4, units: ['Wagon'] },
      { units: ['Barge', 'Rider'] },
      { rolls: [4, 5, 6, 3, 1, 4, 4] },
    );
    t.same(damage(table.do(`play-card ${name}`), 'Barge'), [4]);
    t.equal(refused(name, { force: 4, units: ['Wagon'] }), 'nothing-to-affect');
  },
  'Jedi Piloting'(t, name) {
    preventing(1, { space: 3, ground: 3, character: null })(t, name);
    const table = holding(name, 'space', { force: 1, units: ['Raider'] }, { units: ['Barge'] }, { rolls: [4, 4, 4] });
    t.same(damage(table.do('attack Raider > Barge', `play-card ${name}`), 'Barge'), [1], 'an enemy unit will do');
  },
  'Power Attack': boosting('character', 'Clerk', 'Wagon'),
  'Surge of Strength'(t, name) {
    const table = holding(name, 'space', { force: 4, units: ['Thug'] }, { units: ['Clerk'] });
    table.do(`play-card ${name}`).choose('Thug').do('attack Thug > Clerk');
    t.same([diceRolled(table), table.stats('Thug')], [[10], '90/10/20']);
    t.equal(table.passTo('dark-retreat').stats('Thug'), '90/5/20');
  },
  'Unity of the Jedi'(t, name) {
    const table = holding(name, 'character', { force: 3, units: [...TRIO, 'Monk', 'Cook'] }, { units: ['Thug'] });
    table.do(`play-card ${name}`).choose('Monk').choose('Darth Vader (Q)');
    t.same(
      [...TRIO, 'Monk #2'].map((unit) => table.stats(unit)),
      ['10/5/20', '50/6/4', '60/9/7', '10/3/20'],
    );
    t.same(
      TRIO.map((unit) => table.keywords(unit).accuracy),
      [1, 2, 1],
    );
    t.equal(refused(name, { force: 3, units: ['Monk', 'Monk', 'Yoda (J)'] }), 'nothing-to-affect');
    t.equal(
      refused(name, { force: 3, units: ['Monk', 'Yoda (J)', { name: 'Darth Vader (Q)', zone: 'build' }] }),
      'nothing-to-affect',
    );
  },
});

ruling('Spinning Slash neither taps nor untaps the Jedi', (t) => {
  const table = slashing({ units: ['Clerk', 'Clerk'] });
  t.notOk(table.unit('Monk').tapped);
  table.do('attack Monk > Clerk');
  t.same(
    [defenders(table), table.unit('Monk').tapped, table.events('unit-untapped')],
    [['Clerk', 'Clerk #2'], true, []],
  );
});

ruling('under Spinning Slash, a unit that intercepts and the one that it guards have both been attacked', (t) => {
  const table = slashing({ units: ['Clerk', 'Guard', 'Clerk'] }).do('attack Monk > Clerk', 'activate Guard 0', 'pass');
  t.same([defenders(table), table.view().attack], [['Clerk', 'Clerk #2'], null]);
});

ruling('Combined Squadron Tactics goes by speeds as they are, not as printed', (t) => {
  const units = ['Barge', { name: 'Scow', equipment: ['Engine Upgrade'] }, 'Raider'];
  const table = holding('Combined Squadron Tactics', 'space', { force: 4, units }, { units: ['Skiff'] });
  table.do('play-card Combined Squadron Tactics').choose('Barge').choose('Scow');
  t.same([table.stats('Barge'), table.stats('Scow')], ['10/6/20', '30/6/20']);
});

ruling('the bonus of Combined Squadron Tactics stays when two speeds become the same', (t) => {
  const cards = [freeCard('Tailwind', 'open', choose({}), give('chosen', 'turn', speed(80)))];
  const dark = { force: 4, units: SQUADRON, hand: ['Tailwind'] };
  const table = holding('Combined Squadron Tactics', 'space', dark, { units: ['Skiff'] }, { cards });
  table
    .do('play-card Combined Squadron Tactics')
    .choose('Barge')
    .choose('Raider')
    .do('play-card Tailwind')
    .choose('Barge');
  t.same([table.stats('Barge'), table.stats('Raider')], ['90/6/20', '90/8/20']);
});

ruling('Homing Missiles Salvo reaches a Space unit of either side, in the arena or the build zone', (t) => {
  const light = { units: ['Raider', { name: 'Scow', zone: 'build' as const }] };
  const table = holding('Homing Missiles Salvo', 'space', { force: 4, units: ['Barge'] }, light, { rolls: [4, 4] });
  t.same(table.do('play-card Homing Missiles Salvo').options(), ['Barge', 'Raider', 'Scow']);
  t.same(damage(table.choose('Scow'), 'Scow'), [2]);
});

ruling('the cards of a stack are one Jedi for Unity of the Jedi', (t) => {
  const units = ['Monk', { name: 'Obi-Wan Kenobi (M)', under: ['Obi-Wan Kenobi (L)', 'Obi-Wan Kenobi (N)'] }];
  t.equal(refused('Unity of the Jedi', { force: 3, units }), 'nothing-to-affect');
});

ruling('Unity of the Jedi needs three Jedi only to be played', (t) => {
  const ambush = (timing: 'open' | 'disrupt') => {
    const cards = [freeCard('Ambush', timing, discard(enemy({ named: 'Darth Vader' })))];
    const light = { units: ['Thug'], hand: ['Ambush'] };
    return holding('Unity of the Jedi', 'character', { force: 3, units: TRIO }, light, { cards }).do(
      'play-card Unity of the Jedi',
    );
  };
  const before = ambush('disrupt').do('play-card Ambush').choose('Monk');
  const after = ambush('open').choose('Monk').choose('Darth Vader (Q)').do('play-card Ambush');
  for (const table of [before, after])
    t.same(
      table.dark.units.map(({ power }) => power),
      [5, 6],
    );
});
