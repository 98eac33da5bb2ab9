import { expect, test } from 'vitest';
import { hasMotionHint, withoutMotionHints } from './hints';

test.each([
  ['/*+ motion(none) */ SELECT 1', 'SELECT 1'],
  ['/*+ MOTION (broadcast a on a b) */\nSELECT 1', 'SELECT 1'],
  ['SELECT/*+ motion(none) */a', 'SELECT a'],
  ['/*+ motion(broadcast "a*b") */ SELECT 1', 'SELECT 1'],
  ['/*+ HashJoin(a b) motion(none) */ SELECT 1', 'SELECT 1'],
  ['/*+ motion(none) */ TABLE a; /* why */ TABLE /*+ motion(gather) */ b;', 'TABLE a; /* why */ TABLE b;'],
  ["COPY t FROM STDIN;\nit's\n\\.\n/*+ motion(none) */ TABLE t;", "COPY t FROM STDIN;\nit's\n\\.\nTABLE t;"],
  ['/*+ motion(sideways) */ SELECT 1', 'SELECT 1'],
  ['/*+ motion none */ SELECT 1', 'SELECT 1'],
  ['SELECT 1 /*+ motion(none', 'SELECT 1 '],
])('%j has a motion hint', (sql, without) => {
  expect([hasMotionHint(sql), withoutMotionHints(sql)]).toEqual([true, without]);
});

test.each([
  "SELECT '/*+ motion(none) */'",
  'SELECT $$/*+ motion(none) */$$ AS "/*+ motion(none) */"',
  '-- /*+ motion(none) */\nSELECT 1',
  '/* /*+ motion(none) */ */ SELECT 1',
  '/* motion(none) */ SELECT motion(1)',
  '/*+ HashJoin(a b) */ SELECT 1',
  '/*+ HashJoin(motion b) */ SELECT 1',
])('%j has none', (sql) => {
  expect([hasMotionHint(sql), withoutMotionHints(sql)]).toEqual([false, sql]);
});
