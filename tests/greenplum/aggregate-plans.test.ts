// The Postgres planner's plans for DISTINCT aggregates, grouping sets and joins under an OR, against a real Greenplum 6.24.3.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf, useCluster } from './cluster';
import { motions, rowsPerMotion } from './motions';

const read = (name: string) => readFileSync(new URL(`../recordings/greenplum/${name}`, import.meta.url), 'utf8');
const cases = read('aggregates.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const open = useCluster();

const KNOWN = {
  otherMotions: [
    // Greenplum prints a key that is an expression under a name of its own.
    'sets/cube-of-three',
    // It gathers each rollup of a replicated table by itself.
    'sets/replicated',
    // It moves a NOT inwards before it looks for what the arms of an OR share.
    'or/negated',
  ],
  // The lab keeps these in one stage, since two would change their last digits.
  otherCounts: ['moments/float', 'moments/correlation'],
};

test.each([
  { segments: 3, ...KNOWN },
  { segments: 8, otherMotions: [], otherCounts: [] },
])('on $segments segments', { timeout: 600_000 }, async ({ segments, ...known }) => {
  const { run } = await open(segments, 'postgres');
  await run(read('shop.sql'));
  const found = { wrongRows: [], otherMotions: [], otherCounts: [] } as Record<string, string[]>;
  for (const { id, sql, ordered, digest, planner } of cases.filter((each) => each.segments === segments)) {
    const lines = linesOf(await run(sql));
    const hash = createHash('sha256').update((ordered ? lines : lines.toSorted()).join('\n'));
    if (!hash.digest('hex').startsWith(digest)) found.wrongRows.push(id);
    const plan = linesOf(await run(`EXPLAIN ANALYZE ${sql}`));
    if (motions(planner) !== motions(plan)) found.otherMotions.push(id);
    else if (rowsPerMotion(planner) !== rowsPerMotion(plan)) found.otherCounts.push(id);
  }
  expect(found).toEqual({ wrongRows: [], ...known });
});
