import t from 'tap';
import { nameKeyOf } from '../../src/engine/names.js';

const ALIKE = [
  ['Padmé', 'PADME', 'padme\u0301', 'Ｐａｄｍｅ', 'Pad\u200bme', ' Padme\u00a0'],
  ['Straße', 'STRASSE', 'STRAẞE'],
  ['Irmak', 'ırmak', 'İRMAK'],
  ['Οδυσσεύς', 'ΟΔΥΣΣΕΥΣ', 'οδυσσευσ'],
  ['Bjørn Łukasz', 'bjorn  lukasz', 'Bjorn\u2800Lukasz'],
  ['Đặng', 'dang'],
  ['שָׁלוֹם', 'שלום'],
  ['مُحَمَّد', 'محمد'],
];
const UNLIKE = ['Han Solo', 'HanSolo', 'Han Solo 2', 'かき', 'がき', 'काम', 'कम', '레이', '라이', '🙂', '🙁'];

t.test('names are the same whatever their case, accents or unseen characters', async (t) => {
  for (const names of ALIKE) t.equal(new Set(names.map(nameKeyOf)).size, 1, names[0]);
});

t.test('names with other letters differ, in every script', async (t) => {
  const names = [...UNLIKE, ...ALIKE.map(([first]) => first)];
  t.equal(new Set(names.map(nameKeyOf)).size, names.length);
});
