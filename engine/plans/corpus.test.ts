import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { planNodes } from '../trace/tree';
import { findingText } from '../trace/wording/findings';
import { readPlan } from './reader';
import { reportText } from './report-text';

const RECORDINGS = join(import.meta.dirname, '../../tests/recordings');
const read = (path: string) => readFileSync(join(RECORDINGS, path), 'utf8');
const kinds = (text: string) => readPlan(text).findings.map(({ kind }) => kind);

test.each(readdirSync(join(RECORDINGS, 'plans')).filter((name) => name.endsWith('.txt')))('%s', async (name) => {
  const expected = join(RECORDINGS, 'plans', name.replace(/\..*/, '.expected'));
  await expect(reportText(readPlan(read(`plans/${name}`)))).toMatchFileSnapshot(expected);
});

test.each([
  ['healthy.txt', []],
  ['healthy-estimates-only.txt', []],
  ['healthy-orca-partitions.txt', []],
  ['large-gather.txt', ['large-stream']],
  ['misestimated-broadcast.txt', ['misestimate', 'large-stream']],
  ['misestimated-broadcast.json', ['misestimate', 'large-stream']],
  ['same-rows-moved-twice.txt', ['repeated-transfer']],
  ['skew-after-redistribute.txt', ['skew']],
  ['skew-after-redistribute-allstat.txt', ['skew']],
  ['spill.txt', ['misestimate', 'large-stream', 'spill']],
])('the recording %s gives %j', (name, expected) => {
  expect(kinds(read(`greenplum/plans/${name}`))).toEqual(expected);
});

describe('the plans of the recorded queries', () => {
  const plans = read('greenplum/queries.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .flatMap((query) => ['planner', 'orca'].map((optimizer) => ({ ...query, optimizer, lines: query[optimizer] })));

  test('all parse, with every node and no figure for a single segment', () => {
    expect(plans).toHaveLength(710);
    for (const { lines } of plans) {
      const { trace, motions } = readPlan(lines.join('\n'));
      const nodes = planNodes(trace.root);
      expect(nodes).toHaveLength(lines.filter((line) => line.includes('(cost=')).length);
      expect(motions).toHaveLength(lines.filter((line) => / Motion \d/.test(line)).length);
      expect(nodes.filter(({ actual }) => actual?.rowsByWorker)).toEqual([]);
    }
  });

  test('only these get findings', async () => {
    const found = plans.flatMap(({ id, segments, optimizer, lines }) =>
      readPlan(lines.join('\n')).findings.map(
        (finding) => `${id} ${segments} ${optimizer} ${finding.kind}: ${findingText(finding).title}\n`,
      ),
    );
    await expect(found.join('')).toMatchFileSnapshot(join(RECORDINGS, 'plans/queries.findings'));
  });
});
