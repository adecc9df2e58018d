import { discard, returnToHand } from '../../../../src/tcg/vocabulary/index.js';
import { copies, names } from '../../scene.js';
import { damage, freeCard, ruling, stage } from '../props.js';
import { fighting, preparing } from '../sr/staging.js';
import { areTapped } from '../units.js';

ruling('Orn Free Taa is no Diplomat', (t) => {
  const table = preparing({ units: ['Orn Free Taa (A)', 'Finis Valorum (B)', 'Padme Amidala (H)'] });
  t.same([table.unit('Orn Free Taa (A)').attackCost, table.unit('Finis Valorum (B)').attackCost], [undefined, 2]);
});

ruling('the cards under Aurra Sing (C) count only while she tops her stack', (t) => {
  const [hunter, other] = ['Aurra Sing (C)', 'Aurra Sing (A)'];
  const dark = { units: [{ name: hunter, under: [other] }, 'Cook'], deck: ['Barge', 'Riddle', 'Riddle'] };
  const table = fighting('character', dark, { units: [{ name: 'Clerk', damage: 19 }, 'Monk'] }, [4, 1, 1, 1, 1, 6]).do(
    `attack ${hunter} > Clerk`,
  );
  t.equal(table.stats(hunter), '60/6/6');
  table.passTo('dark build').do(`restack ${other}`);
  t.same([table.stats(other), table.dark.aside.length], ['60/6/6', 1], 'the 50/5/5 of the other, and one card beneath');
  t.equal(table.do('pass').passTo('dark build').do(`restack ${hunter}`).stats(hunter), '60/6/6');
});

ruling('the cards under Aurra Sing (C) are discarded with her, and leave the game if she returns to the hand', (t) => {
  const aurra = { named: 'Aurra Sing' };
  const after = (effect) => {
    const cards = [freeCard('Exit', 'open', effect)];
    const dark = { units: ['Aurra Sing (C)', 'Cook'], hand: ['Exit'], deck: ['Barge'] };
    const table = stage({
      at: 'character',
      dark,
      light: { units: [{ name: 'Clerk', damage: 19 }, 'Monk'] },
      rolls: [4],
      cards,
    });
    table.do('pass', 'attack Aurra Sing (C) > Clerk', 'play-card Exit');
    return [names(table.dark.discard).sort(), names(table.dark.removed), names(table.dark.aside)];
  };
  t.same(after(discard(aurra)), [['Aurra Sing (C)', 'Barge', 'Exit'], [], []]);
  t.same(after(returnToHand(aurra)), [['Exit'], [], [null]]);
});

ruling('Orn Free Taa is safe only from the unit whose attack went unpaid', (t) => {
  const orn = 'Orn Free Taa (A)';
  const table = fighting('character', { units: [orn, 'Clerk'] }, { units: ['Thug', 'Thug', 'Cook'] }, copies(7, 4));
  table.do(`attack Thug > ${orn}`).choose('decline').do(`attack Thug #2 > ${orn}`).choose('cost-0');
  t.same([damage(table, orn), areTapped(table, 'Cook')], [[2], [true]]);
});

ruling('Aurra Sing (C) takes no card for a unit that she destroys after she is gone', (t) => {
  const name = 'Aurra Sing (C)';
  const dark = { force: 1, units: [name, 'Grand Moff Tarkin (A)'], deck: ['Barge'] };
  const table = fighting('character', dark, { units: [{ name: 'Thug', damage: 19 }, 'Cook'] }, copies(9, 4));
  table.do(`attack Thug > ${name}`, `activate ${name} 4`);
  t.same([names(table.light.discard), names(table.dark.discard), table.dark.deckCount], [['Thug'], [name], 1]);
});
