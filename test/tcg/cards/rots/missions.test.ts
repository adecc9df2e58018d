import type { Effect } from '../../../../src/tcg/model/effect.js';
import {
  advance,
  choose,
  discard,
  friendly,
  onCompletion,
  pickCards,
  recall,
  retreat,
} from '../../../../src/tcg/vocabulary/index.js';
import { homeMade } from '../../home-made.js';
import { copies, names, type Plan, type Scene, type SidePlan } from '../../scene.js';
import { eachCard, ofType } from '../each-card.js';
import { building, can, ruling, settled, stage, whyNot } from '../props.js';

function completing(name: string, dark: SidePlan = {}, light: SidePlan = {}, more: Partial<Plan> = {}): Scene {
  const table = building({ ...dark, building: [[name, 3], ...(dark.building ?? [])] }, light, more);
  return settled(table.do(`play-card ${name}`));
}

/** Plays on to the next turn, and gives Dark's Force without that turn's 4. */
function forceAfterTurn(table: Scene): number {
  while (table.state.turn === 1) table.do('pass');
  return table.dark.force - 4;
}

/** Dark has chosen a unit in each arena, and then completes a Mission on the one in Space. */
function hoping(...effects: Effect[]): Scene {
  const cards = [
    homeMade('Detour', 'mission', [0, null, null, null], onCompletion(choose(friendly({ in: 'space' })), ...effects)),
  ];
  const dark: SidePlan = { units: ['Barge', 'Wagon', 'Clerk'], building: [['Detour', 0]] };
  const table = completing('It Just Might Work', dark, { units: ['Scow', 'Cart', 'Cook'] }, { cards });
  return settled(table.do('play-card Detour'));
}

/** Dark has chosen the Character arena, where its fast units face two that one hit will finish. */
function raging(dark: SidePlan = {}): Scene {
  const light = { units: [...copies(2, { name: 'Clerk', damage: 19 }), 'Cook', { name: 'Cart', damage: 19 }] };
  const units = ['Thug', 'Thug', 'Rider'];
  const table = completing('Rage of Victory', { ...dark, units }, light, { rolls: copies(40, 4) }).choose('character');
  return table.passTo('dark unit-turn').do('attack Rider > Cart').passTo('character').passTo('dark unit-turn');
}

const STACKER: SidePlan = {
  buildPoints: 9,
  units: [{ name: 'Obi-Wan Kenobi (M)', under: ['Obi-Wan Kenobi (L)'] }],
  building: [['Obi-Wan Kenobi (N)', 8]],
};

function stackings(table: Scene): string[] {
  return table.choices().filter((choice) => /^restack| top$| under$/.test(choice));
}

eachCard('rots', ofType('mission'), {
  'It Just Might Work'(t, name) {
    const light = { units: ['Scow', 'Cart', 'Cook'] };
    const units = ['Barge', 'Wagon', 'Clerk'];
    t.equal(forceAfterTurn(completing(name, { units }, light)), 8);
    t.equal(forceAfterTurn(completing(name, { units }, light).passTo('dark-retreat').do('retreat Wagon')), 0);
    t.equal(forceAfterTurn(completing(name, { units: ['Barge', 'Wagon'] }, light)), 0, 'it needs all three');
    const replaced = completing(name, { units: [...units, 'Thug'] }, light).choose('Thug');
    t.equal(forceAfterTurn(replaced.passTo('dark-retreat').do('retreat Thug')), 0, 'another unit there will not do');
  },
  'Rage of Victory'(t) {
    const table = raging();
    t.equal(table.stats('Thug'), '90/5/20', 'a loss in another arena gives nothing');
    table.do('attack Thug > Clerk').passTo('dark unit-turn').do('attack Thug #2 > Clerk #2').passTo('light unit-turn');
    t.same(
      ['Thug', 'Thug #2', 'Rider', 'Cook'].map((unit) => table.stats(unit)),
      ['90/13/20', '90/13/20', '90/5/20', '10/3/20'],
    );
  },
  'Sacrifice the Expendable'(t, name) {
    const light = { units: ['AT-AP', 'HAVw A6 Juggernaut', { name: 'Cart', zone: 'build' as const }, 'Clerk'] };
    const table = completing(name, { units: ['Wagon', 'Barge'] }, light);
    t.same(table.options(), ['AT-AP', 'Cart']);
    t.same([names(table.choose('AT-AP').light.discard), names(table.dark.discard)], [['AT-AP'], ['Wagon', name]]);
    t.same(completing(name, { units: ['Barge'] }, light).light.discard, [], 'with nothing to give up');
    t.same(names(completing(name, { units: ['Wagon'] }).dark.discard), ['Wagon', name], 'with nothing to hit');
  },
  'Stubborn Personality'(t, name) {
    t.equal(stackings(building(STACKER)).length, 3);
    const table = completing(name, STACKER, {
      ...STACKER,
      units: [{ name: 'Yoda (J)' }],
      building: [['Yoda (K)', 11]],
    });
    t.same([stackings(table), stackings(table.passTo('light build'))], [[], []]);
    t.ok(can(table, 'deploy Yoda (K)'));
  },
  'Unexpected Attack'(t, name) {
    const table = completing(name, { units: ['Barge'] }, { units: ['Scow'] });
    while (table.state.turn < 3) table.do('pass');
    const battles = table.events('step-started').filter(({ step }) => ['space', 'ground', 'character'].includes(step));
    t.same(
      battles.map(({ step }) => step),
      ['character', 'ground', 'space', 'space', 'ground', 'character'],
    );
  },
  'Jedi Concentration'(t, name) {
    const table = completing(name, { deck: ['Barge', 'Scow', 'Wagon', 'Cart', 'Clerk', 'Cook'] });
    t.same([table.options(), table.prompt?.min], [['Barge', 'Scow', 'Wagon', 'Cart', 'Clerk'], 2]);
    table.choose('Scow', 'Clerk').choose('Cart', 'Barge', 'Wagon');
    t.same(names(table.dark.hand), ['Riddle', 'Scow', 'Clerk']);
    t.same(table.state.sides[0].deck, ['test-cook', 'test-cart', 'test-barge', 'test-wagon']);
    t.same(names(completing(name, { deck: ['Barge'] }).dark.hand), ['Riddle', 'Barge'], 'from a short deck');
  },
  Treachery(t, name) {
    const table = completing(name, {}, { hand: ['Wagon', 'Barge'] });
    t.equal(table.refusal({ type: 'choose', options: [] }), 'invalid-choice');
    t.same([names(table.choose('Wagon').light.discard), names(table.light.hand)], [['Wagon'], ['Barge']]);
    t.same(names(completing(name).dark.discard), [name], 'against an empty hand');
  },
  'Instill Doubt'(t, name) {
    const units = ['R4-P17 (A)', 'Padme Amidala (H)'];
    const table = completing(name, {}, { units }).choose('R4-P17 (A)').passTo('light build');
    t.same(
      [whyNot(table, 'R4-P17 (A)', 0), whyNot(table, 'Padme Amidala (H)', 1)],
      ['forbidden-by-effect', 'accepted'],
    );
    t.equal(whyNot(table.do('pass').passTo('light build'), 'R4-P17 (A)', 0), 'accepted', 'in the next turn');
  },
  Meditate(t, name) {
    const table = completing(name, { deck: ['Barge', 'Scow', 'Wagon'] });
    t.same([names(table.dark.hand), table.dark.force], [['Riddle', 'Barge', 'Scow'], 2]);
    t.notOk(can(stage({ at: 'dark-build', dark: { buildPoints: 1, building: [[name, 1]] } }), `play-card ${name}`));
  },
});

ruling('It Just Might Work pays for a unit that leaves its arena and comes back', (t) => {
  t.equal(forceAfterTurn(hoping(retreat('chosen'))), 0);
  t.equal(forceAfterTurn(hoping(retreat('chosen'), advance('chosen'))), 8);
});

ruling('It Just Might Work pays for a unit that leaves play and comes straight back to its arena', (t) => {
  const table = hoping(discard('chosen'), recall('chosen', 'arena'));
  t.same([table.events('unit-discarded').length, forceAfterTurn(table)], [1, 8]);
});

ruling('It Just Might Work does not pay for a unit that comes back into play by way of the build zone', (t) => {
  const table = hoping(discard('chosen'), recall('chosen', { buildCounters: 4 })).do(
    'deploy Barge to build',
    'move Barge',
  );
  t.same([table.unit('Barge').zone, forceAfterTurn(table)], ['space', 0]);
});

ruling('Rage of Victory rewards whoever is in the arena at each loss, and no later arrival', (t) => {
  const table = raging({ force: 5, building: [['Darth Vader (R)', 5]] });
  table.do('attack Thug > Clerk').passTo('dark open-chance').do('deploy Darth Vader (R)');
  t.same([table.stats('Thug'), table.stats('Darth Vader (R)')], ['90/9/20', '60/6/6']);
  table.passTo('dark unit-turn').do('attack Thug #2 > Clerk #2').passTo('dark unit-turn');
  t.same([table.stats('Thug'), table.stats('Darth Vader (R)')], ['90/13/20', '60/10/6']);
});

ruling('under Stubborn Personality an effect may still stack a card from the deck, but not from the hand', (t) => {
  const stackedFrom = (pile) => {
    const cards = [homeMade('Lesson', 'mission', [0, null, null, null], onCompletion(pickCards(pile, 1, 'stack')))];
    const versions = { hand: ['Darth Vader (R)'], deck: ['Barge', 'Darth Vader (Q)', 'Darth Vader (S)', 'Barge'] };
    const table = completing(
      'Stubborn Personality',
      { units: ['Darth Vader (Q)'], ...versions, building: [['Lesson', 0]] },
      {},
      { cards },
    );
    settled(table.do('play-card Lesson'));
    const options = table.options();
    if (table.prompt) table.choose(...options);
    return [options, names(table.unit('Darth Vader (Q)').under)];
  };
  t.same(stackedFrom('deck'), [['rots-10'], ['Darth Vader (S)']]);
  t.same(stackedFrom('hand'), [[], []]);
});
