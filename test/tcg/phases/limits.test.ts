import t from 'tap';
import {
  compare,
  extraBattle,
  forceOf,
  gainForce,
  play,
  repeat,
  repeatWhile,
  stepEnds,
  when,
} from '../../../src/tcg/vocabulary/index.js';
import { building, stage } from '../cards/props.js';
import { battleCard, unitCard } from '../stage.js';

/* Combinations that would go on for ever end at the manual's limits. */

t.test('two units that cannot hurt each other fight 30 extra battles, and the turn ends', async (t) => {
  const table = building({ units: ['Clerk'], building: [['Duel of the Fates', 20]] }, { units: ['Cook'] });
  table.do('play-card Duel of the Fates');
  while (table.state.turn === 1) table.do(table.choices().find((choice) => choice.startsWith('attack')) ?? 'pass');
  t.equal(table.events('step-started').filter(({ step }) => step === 'character').length, 31);
  t.equal(table.events('attack-declared').length, 62);
});

t.test('the limit on extra battles starts afresh each turn', async (t) => {
  const cards = [unitCard('Echo', 'ground', when(stepEnds('ground'), extraBattle('ground')))];
  const table = stage({ at: 'ground', dark: { units: ['Echo'] }, light: { units: ['Clerk'] }, cards });
  while (table.state.turn < 3) table.do('pass');
  t.equal(table.events('step-started').filter(({ step }) => step === 'ground').length, 62);
});

t.test('an effect repeats at most 200 times', async (t) => {
  for (const endless of [
    repeatWhile(compare(forceOf('you'), 'at-least', 0), gainForce(1)),
    repeat(5000, gainForce(1)),
  ]) {
    const cards = [battleCard('Loop', play('open', {}, endless))];
    const table = stage({
      at: 'ground',
      dark: { units: ['Wagon'], hand: ['Loop'] },
      light: { units: ['Cart'] },
      cards,
    });
    t.equal(table.do('play-card Loop').dark.force, 200);
  }
});
