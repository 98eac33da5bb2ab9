import { expect, test } from 'vitest';
import { equalitiesOf } from './expressions';
import { operationOf } from './operation';

const join = (method: string, type: string) => ({ kind: 'join', join: { method, type, keys: [] } });
const scan = (method: string) => ({ kind: 'scan', scan: { method } });

// The recorded plans have the everyday nodes: see corpus.test.ts.
test.each([
  ['Parallel Hash Right Anti Join', join('hash', 'right-anti')],
  ['Merge Left Join', join('merge', 'left')],
  ['Nested Loop Semi Join', join('nested-loop', 'semi')],
  ['Nested Loop Left Anti Semi (Not-In) Join', { ...join('nested-loop', 'anti'), variant: 'not-in' }],
  ['Parallel Seq Scan', scan('table')],
  ['Dynamic Index Scan', scan('index')],
  ['Dynamic Bitmap Heap Scan', scan('bitmap')],
  ['External Scan', scan('external')],
  ['Table Function Scan', scan('function')],
  ['WorkTable Scan', scan('cte')],
  ['Shared Scan (share slice:id 3:1)', { ...scan('cte'), share: 1 }],
  ['Tid Scan', scan('other')],
  ['Unique', { kind: 'aggregate', aggregate: { method: 'sorted' } }],
  ['MixedAggregate', { kind: 'aggregate', aggregate: { method: 'hashed' } }],
  ['Insert', { kind: 'write', write: { action: 'insert' } }],
  ['Merge', { kind: 'write', write: { action: 'merge' } }],
  ['Merge Append', { kind: 'append' }],
  ['Gather Merge', { kind: 'other' }],
])('%s', (label, facts) => expect(operationOf({ label, details: [], children: [] })).toEqual(facts));

test.each([
  ['((a.x + 1) = (b.x)::bigint)', ['(a.x + 1) | (b.x)::bigint']],
  ['((a.x = b.x) AND (lower(a.y) = b.y))', ['a.x | b.x', 'lower(a.y) | b.y']],
  ['((NOT (a.x IS DISTINCT FROM b.x)) AND (a.y = b.y))', ['a.x | b.x', 'a.y | b.y']],
  ['((a.x = b.x) IS NOT FALSE)', ['a.x | b.x']],
  [`((a.x || ') AND it''s = ') = b."c = (d")`, [`(a.x || ') AND it''s = ') | b."c = (d"`]],
  ['(CASE WHEN (a.x = 1) THEN a.y ELSE 0 END = b.y)', ['CASE WHEN (a.x = 1) THEN a.y ELSE 0 END | b.y']],
  ['', []],
])('the keys of %s', (condition, keys) => {
  expect(equalitiesOf(condition).map((sides) => sides.join(' | '))).toEqual(keys);
});
