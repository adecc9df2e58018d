import { copies, names, type Scene, type SidePlan, scene } from '../../scene.js';
import { type CardTest, eachCard, ofType } from '../each-card.js';

/** Dark completes the Mission, whatever its printed side, after drawing a Gozanti Cruiser that keeps the step open. */
function completing(name: string, dark: SidePlan = {}, light: SidePlan = {}, rolls: number[] = []): Scene {
  const deck = ['Gozanti Cruiser', ...(dark.deck ?? [])];
  const table = scene({
    at: 'dark-build',
    dark: { ...dark, buildPoints: 1, deck, building: [[name, 4]] },
    light,
    rolls,
  });
  return table.do(`play-card ${name}`);
}

/** Dark's hand, apart from that first draw. */
function gained(table: Scene): (string | null)[] {
  return names(table.dark.hand).filter((name) => name !== 'Gozanti Cruiser');
}

function shiftingForce(after: [dark: number, light: number]): CardTest {
  return (t, name) => {
    const table = completing(name, {}, { force: 8 });
    t.same([table.dark.force, table.light.force], after);
  };
}

function mending(unit: string, force: number): CardTest {
  return (t, name) => {
    const units = ['Obi-Wan Kenobi (A)', 'Naboo Spaceport', 'Naboo Cruiser'];
    const table = completing(name, { units: units.map((each) => ({ name: each, damage: 5, zone: 'build' })) });
    t.same(
      table.dark.units.map(({ damage }) => damage),
      units.map((each) => (each === unit ? 1 : 5)),
    );
    t.equal(completing(name).dark.force, force, 'with no unit to heal, the rest still happens');
  };
}

function recovering(found: string): CardTest {
  return (t, name) => {
    const table = completing(name, { discard: [...copies(3, 'Reek'), ...copies(3, 'Geonosian Fighter'), 'Acklay'] });
    t.same(table.options(), [found, `${found} #2`, `${found} #3`]);
    t.equal(table.refusal({ type: 'choose', options: table.options() }), 'invalid-choice');
    t.same([gained(table.choose(found, `${found} #3`)), table.dark.discard.length], [[found, found], 6]);
  };
}

eachCard('aotc', ofType('mission'), {
  'Capture Obi-Wan': shiftingForce([2, 6]),
  'Dark Rendezvous': shiftingForce([0, 1]),
  "Seek the Council's Wisdom": shiftingForce([4, 8]),
  Mending: mending('Obi-Wan Kenobi (A)', 1),
  'Return to Spaceport': mending('Naboo Spaceport', 0),
  'Starship Refit': mending('Naboo Cruiser', 0),
  'Hatch a Clone': recovering('Reek'),
  'Take the Initiative': recovering('Geonosian Fighter'),
  "A Moment's Rest"(t, name) {
    const table = completing(name, { units: ['Rickshaw'] }, { units: ['Clone Platoon'] }, copies(4, 6)).passTo(
      'unit-turn',
    );
    t.equal(table.do('attack Clone Platoon > Rickshaw').unit('Rickshaw').damage, 0);
    t.same(table.passTo('build').unit('Rickshaw').statuses, []);
  },
  'Chase the Villain'(t, name) {
    t.same(
      completing(name, {}, { units: ['Yoda (A)', 'Clone Squad'] })
        .passTo('light retreat')
        .choices(),
      ['retreat Clone Squad', 'pass'],
    );
  },
  'Clear the Skies'(t, name) {
    const table = completing(
      name,
      { units: [...copies(4, 'Rickshaw'), ...copies(3, 'Acklay')] },
      { units: copies(5, 'N-1 Starfighter') },
    );
    t.same([table.asking, table.choose('Rickshaw #2').asking], ['dark choose-units', 'light choose-units']);
    table.choose('N-1 Starfighter');
    t.same([names(table.dark.discard), names(table.light.discard)], [['Rickshaw', name], ['N-1 Starfighter']]);
  },
  'Departure Time'(t, name) {
    const departing = () => completing(name, { units: ['Rickshaw', { name: 'Acklay', zone: 'build' }] });
    t.same(departing().choices(), ['choose', 'choose Rickshaw']);
    t.match(departing().choose('Rickshaw').dark, { buildPoints: 5, discard: [{ name: 'Rickshaw' }] });
    t.equal(departing().choose().dark.buildPoints, 1);
  },
  'Destruction of Hope'(t, name) {
    const table = completing(name, {}, { hand: ['Rickshaw', 'Mending', 'Knockdown'] }).choose('Rickshaw', 'Knockdown');
    t.same([names(table.light.hand), table.dark.force], [['Mending'], 1]);
    t.equal(completing(name, {}, { hand: ['Rickshaw'] }).light.handCount, 0);
  },
  'Jedi Call for Help'(t, name) {
    const table = completing(name, { units: ['Kit Fisto (A)'], deck: ['Mending', 'Rickshaw'] });
    t.same([table.options(), gained(table.choose('aotc-167'))], [['aotc-167'], ['Rickshaw']]);
    const noJedi = scene({ at: 'light-build', light: { units: ['Jedi Patrol'], building: [[name, 3]] } });
    t.equal(noJedi.refusal({ type: 'play-card', id: name }), 'condition-not-met');
  },
  'Jedi Council Summons'(t, name) {
    const table = completing(name, { deck: ['Yoda (A)', 'Jedi Call for Help', 'Jedi Starfighter 3R3', 'Rickshaw'] });
    t.same(table.options(), ['aotc-147', 'aotc-58']);
    t.same([gained(table.choose('aotc-58')), table.dark.force], [['Yoda (A)'], 1]);
    t.same(
      completing(name, { autoPass: false, deck: ['Rickshaw'] }).choices(),
      ['choose'],
      'finding nothing is not given away',
    );
  },
  'Splinter the Republic'(t, name) {
    const units = ['Jango Fett (D)', 'Rickshaw', { name: 'Acklay', zone: 'build' as const }];
    const table = completing(name, { units, deck: ['Acklay', 'Rickshaw', 'Jango Fett (A)', 'Nexu'] });
    t.same([table.options(), gained(table.choose('aotc-21'))], [['aotc-21', 'aotc-167'], ['Jango Fett (A)']]);
  },
  'Order Here'(t, name) {
    const table = completing(
      name,
      { force: 4, units: ['Rickshaw'], hand: ['Dark Speed'] },
      { force: 4, hand: ['Knockdown'], units: ['Yoda (B)'] },
    );
    t.equal(table.passTo('open-chance').do('play-card Dark Speed').events('card-played')[1]?.forcePaid, 3);
    t.equal(table.state.turn, 2, 'Light could not afford a card of 4');
  },
  'Plot the Secession'(t, name) {
    const table = completing(name, { hand: ['Reek'], deck: copies(6, 'Nexu') });
    t.same([names(table.dark.hand), names(table.dark.discard)], [copies(5, 'Nexu'), ['Gozanti Cruiser', 'Reek', name]]);
  },
  'Ship Arrival'(t, name) {
    const deck = ['Mending', 'Acklay', 'Reek', 'Rickshaw'];
    const table = completing(name, { deck }).choose('ground');
    t.same(
      [names(table.events('cards-revealed')[0]?.cards ?? []), gained(table), table.dark.deckCount],
      [deck.slice(0, 3), ['Reek'], 3],
    );
    t.same(gained(completing(name, { deck }).choose('space')), []);
  },
  'Slumming on Coruscant'(t, name) {
    const table = completing(name, {}, { hand: ['Mending', 'Rickshaw', 'Knockdown'] });
    t.same([table.asking, table.choices()], ['dark discard-opponent-card', ['choose Knockdown', 'choose Mending']]);
    t.same(names(table.choose('Mending').light.discard), ['Mending']);
  },
  'Subtle Assassination'(t, name) {
    const table = completing(
      name,
      {},
      { units: ['Clone Officer', 'Clone Warrior 5/373', 'Padme Amidala (D)', 'Clone Squad'] },
    );
    t.same(names(table.light.discard), ['Padme Amidala (D)'], 'it goes by the power in force');
  },
  'Target the Senator'(t, name) {
    const table = completing(name, {}, { units: ['Tank', 'Naboo Cruiser'] }, [6, 5, 4, 1]);
    t.match(table.view().effects, [{ source: { name }, until: null }]);
    table.passTo('dark choose-units');
    t.same([table.state.step, table.choose('Tank').unit('Tank').damage], ['battle-start', 2]);
  },
  "Tyranus's Edict"(t, name) {
    const table = completing(
      name,
      { units: ['Rickshaw', 'Tank', 'Acklay'] },
      { units: ['Clone Platoon', 'Clone Squad'] },
      [4, 4],
    ).choose('Rickshaw');
    t.same(
      table.dark.units.map(({ statuses }) => statuses),
      [[], ['unattackable'], []],
    );
    t.same(
      table.passTo('unit-turn').do('attack Clone Platoon > Rickshaw').unit('Tank').statuses,
      [],
      'it ends with that unit',
    );
  },
  'Underworld Connections'(t, name) {
    const table = completing(name, {}, { hand: ['Rickshaw', 'Mending'] });
    t.same([names(table.events('hand-shown')[0]?.cards ?? []), table.dark.force], [['Mending', 'Rickshaw'], 1]);
  },
  'Wedding of Destiny'(t, name) {
    const table = completing(name, { deck: copies(4, 'Nexu') });
    t.same([gained(table), table.dark.force], [copies(3, 'Nexu'), 1]);
  },
});
