import t from 'tap';
import type { Card } from '../../../src/tcg/model/card.js';
import { interpret } from '../../../src/tcg/sets/interpret.js';
import { cardText } from '../../../src/tcg/wording/abilities.js';
import { NO_STATS, row, setOf, tsv } from './fixtures.js';

function card(fields: Record<string, string | number>, name = 'Sample'): Card {
  return interpret(setOf(tsv([row(name, fields)])).cards)[0];
}

t.test('keywords are enforced however they are written', async (t) => {
  const lines = {
    'Critical Hit 2': 'Critical Hit 2.',
    'hidden cost 3.': 'Hidden Cost 3.',
    'Accuracy -1': 'Accuracy -1.',
    'Accuracy +1': 'Accuracy 1.',
    'Armor (Only a 5 or a 6 hits this unit.)': 'Armor.',
    'Shields 1 [Attackers roll one die fewer.]': 'Shields 1.',
    'Overkill, Stun 2': 'Overkill.\nStun 2.',
    'Pay 2 Force -> Evade 3': 'Evade 3 (2 Force).',
    'Pay 2 Force→Retaliate 3': 'Retaliate 3 (2 Force).',
    '5 Force pay -> Deflect 2': 'Deflect 2 (5 Force).',
    'Pay 0 Force -> Intercept': 'Intercept (0 Force).',
    'Pay 1 Force -> Lucky 2': 'Lucky 2 (1 Force).',
    '[tap], pay 1 Force -> Evade 1': 'Evade 1 (1 Force, tap).',
  };
  for (const [Text, text] of Object.entries(lines)) {
    t.same([cardText(card({ Text })), card({ Text }).unenforced], [text, []], Text);
  }
});

t.test('any other line is listed whole, and none of it is run', async (t) => {
  const lines = [
    'Parry 1',
    'Pay 1 Force -> Evaid 2',
    'Shields',
    'Armor 2',
    'Shields -1',
    'Evade X',
    'Armor, Parry 1',
    'Critical Hit 2 (only against Jedi)',
    'Pay 1 Force -> Evade 2 (Play only once a turn.)',
    'Evade 2 (2 Force)',
    'Stun 1 Draw a card.',
    'Your Droids get "Pay 1 Force -> Evade 1".',
    'Pay 1 build point -> Evade 1',
    'Pay 1 Force -> Hidden Cost 2',
    'Tap -> Critical Hit 2',
    '(Nothing but a remark.)',
  ];
  for (const Text of lines) t.same([card({ Text }).abilities, card({ Text }).unenforced], [[], [Text]], Text);
  const pilot = card({ Text: 'Stun 1 | The ship gets: | Armor' });
  t.same([cardText(pilot), pilot.unenforced], ['Stun 1.', ['The ship gets:', 'Armor']]);
});

t.test('lines that would take a card past 12 keywords are listed too', async (t) => {
  const four = 'Evade 1, Evade 1, Evade 1, Evade 1';
  const { abilities, unenforced } = card({ Text: [four, four, four, 'Armor'].join(' | ') });
  t.same([abilities.length, unenforced], [12, ['Armor']]);
});

t.test('types and stats that the rules cannot run are listed too', async (t) => {
  t.hasStrict(card({ Power: '*' }), { power: null, unenforced: ['Power: *'] });
  t.hasStrict(card({ Type: 'Location', ...NO_STATS }), { type: 'location', unenforced: ['Type: Location'] });
  t.hasStrict(card({ Type: 'Event', ...NO_STATS }), { type: 'unknown', unenforced: ['Type: Event'] });
  t.hasStrict(card({ Type: 'Space / Ground', Text: 'Armor' }), {
    type: 'dual-arena',
    arenas: ['space', 'ground'],
    unenforced: ['Type: Space/Ground', 'Armor'],
  });
  t.same(card({ Type: 'Battle', ...NO_STATS, Text: 'Armor' }).unenforced, ['Cost: 3', 'Armor']);
});

t.test('a card is who it is, whatever its printing', async (t) => {
  for (const name of ['Zoé (B)', 'Zoe (B) (Starter)', 'Zoe (Starter) (B)']) {
    t.same(card({}, name).unique, { identity: 'zoe', version: 'B' }, name);
  }
  t.equal(card({}, 'Zoe (Promo)').unique, null);
  t.same(card({ Subtype: 'dark JEDI - TIE Pilot' }).subtypes, ['Dark', 'Jedi', 'TIE', 'Pilot']);
});
