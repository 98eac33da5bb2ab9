import { expect, test } from 'vitest';
import { inLanguage } from '../../engine/trace/language/language';
import { stateText } from './change-state';

test.each([
  ['1,021 rows in 1 block', '1\u00a0021 строка в 1 блоке'],
  ['8 blocks, high-water mark at 5, index (A, B) rebuilt', '8 блоков, HWM на 5, index (A, B) перестроен'],
  ['12 partitions by range (day), heap, on 3 segments', '12 партиций по range (day), heap, на 3 сегментах'],
  ['append-optimized by row, zlib 5 in blocks of 32768', 'append-optimized по строкам, zlib 5 в блоках по 32768'],
  ['table', 'таблица'],
  ['BY (a, b)', 'BY (a, b)'],
])('“%s” stays in English, and is “%s” in Russian', (state, russian) => {
  expect([stateText(state), inLanguage('ru', () => stateText(state))]).toEqual([state, russian]);
});
