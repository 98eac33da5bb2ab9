// The model against the Postgres planner of a real Greenplum 6.24.3. docs/greenplum-model.md quotes the figures.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf, useCluster } from './cluster';
import { motions, rowsPerMotion } from './motions';

const folder = new URL('../recordings/greenplum/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, folder), 'utf8');
const filesIn = (path: string, ending: string) =>
  readdirSync(new URL(path, folder)).filter((name) => name.endsWith(ending));
const open = useCluster();

function digest(lines: string[], ordered: boolean) {
  return createHash('sha256')
    .update((ordered ? lines : lines.toSorted()).join('\n'))
    .digest('hex')
    .slice(0, 16);
}

test.each([
  { segments: 3, otherMotions: ['generated/20261231-59'], otherCounts: ['generated/20261231-18'] },
  { segments: 8, otherMotions: [], otherCounts: [] },
])('recorded queries on $segments segments', { timeout: 900_000 }, async ({ segments, ...known }) => {
  const { run } = await open(segments);
  await run(read('shop.sql'));
  const cases = read('queries.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const found = { wrongRows: [], fallbacks: [], otherMotions: [], otherCounts: [] } as Record<string, string[]>;
  for (const { id, sql, ordered, planner, ...recorded } of cases.filter((each) => each.segments === segments)) {
    const result = await run(sql);
    if (digest(linesOf(result), ordered) !== recorded.digest) found.wrongRows.push(id);
    if (result.trace!.fallback) found.fallbacks.push(id);
    const plan = linesOf(await run(`EXPLAIN ANALYZE ${sql}`));
    if (motions(planner) !== motions(plan)) found.otherMotions.push(id);
    else if (rowsPerMotion(planner) !== rowsPerMotion(plan)) found.otherCounts.push(id);
  }
  expect(found).toEqual({ wrongRows: [], fallbacks: [], ...known });
});

/** Everything counts, notices too, but of a plan only its Motions. One detail is newer than Greenplum 6. */
function comparable(transcript: string) {
  return transcript
    .replace(/^DETAIL: {2}It depends on temporary.*\n/m, '')
    .replace(/^ +QUERY PLAN *\n-+\n([^]*?)\n\(\d+ rows?\)$/gm, (_, plan) => motions(plan.split('\n')));
}

test.each(filesIn('transcripts/', '.out'))('transcript %s', async (name) => {
  const [script, segments] = name.split('.');
  const { transcript } = await open(Number(segments));
  expect(comparable(await transcript(read(`transcripts/${script}.sql`)))).toBe(comparable(read(`transcripts/${name}`)));
});

test.each(filesIn('reports/', '.rows').flatMap((name) => [3, 8].map((segments) => ({ name, segments }))))(
  'bug report $name on $segments segments',
  async ({ name, segments }) => {
    const { session, run } = await open(segments);
    const lines = [];
    for (const { text } of session.split(read(`reports/${name.replace('.rows', '.sql')}`))) {
      const result = await run(text);
      if (result.table) lines.push(...linesOf(result));
    }
    expect(lines.sort()).toEqual(read(`reports/${name}`).split('\n').filter(Boolean).sort());
  },
);
