import { expect, test } from 'vitest';
import { counterpart } from './counterpart';

test('a statement is set beside its earlier twin, past what ran between them', () => {
  const load = 'explain plan for insert /*+ parallel(t 4) */ into t select n from source';
  expect(counterpart([load, 'insert into t values (0)', load.replace('/*+', '/*+ append')])).toBe(0);
});

test('with no twin, it is set beside the one before', () => {
  expect(counterpart(['select 1', 'delete from a', 'update b set n = 2'])).toBe(1);
});
