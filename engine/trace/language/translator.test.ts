import { expect, test } from 'vitest';
import { inLanguage, pickLanguage } from './language';
import { translator } from './translator';

const t = translator({
  '{rows, plural, one {# row} other {# rows}}': {
    ru: '{rows, plural, one {# строка} few {# строки} many {# строк} other {# строки}}',
    ja: '{rows, number} 行',
  },
  'All rows of {table}': { ru: 'Все строки {table}', ja: 'すべての {table} の行' },
  'Saved in <code>{folder}</code>.': {
    ru: 'Сохранено в <code>{folder}</code>.',
    ja: '保存先は <code>{folder}</code> です。',
  },
});

test('a count follows each language’s plural rules and separators', () => {
  const counts = (language) =>
    inLanguage(language, () =>
      [1, 3, 11, 1021].map((rows) => t('{rows, plural, one {# row} other {# rows}}', { rows })),
    );
  expect(counts('en')).toEqual(['1 row', '3 rows', '11 rows', '1,021 rows']);
  expect(counts('ru')).toEqual(['1 строка', '3 строки', '11 строк', '1\u00a0021 строка']);
  expect(counts('ja')).toEqual(['1 行', '3 行', '11 行', '1,021 行']);
});

test('Japanese has a space only beside Latin letters', () => {
  const of = (table) => inLanguage('ja', () => t('All rows of {table}', { table }));
  expect(['orders', '注文', 'orders と 注文'].map(of)).toEqual([
    'すべての orders の行',
    'すべての注文の行',
    'すべての orders と 注文の行',
  ]);
});

test('a value stays text, whatever markup it holds', () => {
  const folder = '</code><b>{x}</b>';
  expect(t.rich('Saved in <code>{folder}</code>.', { folder })).toEqual([
    'Saved in ',
    { tag: 'code', text: folder },
    '.',
  ]);
});

test.each([
  [['de-DE', 'ja-JP', 'en'], 'ja'],
  [['ru_RU.UTF-8', 'C'], 'ru'],
  [['en-GB', ' ru;q=0.9'], 'en'],
  [['fr'], 'en'],
])('a system that prefers %j gets %s', (preferred, language) => expect(pickLanguage(preferred)).toBe(language));
