import { describe, expect, test } from 'vitest';
import { findingText } from '../../trace/wording/findings';
import { readPlan } from '../reader';

/** Each line is `operation | estimated rows | actual rows [| loops]`, indented by two; other lines are details. */
function findings(sketch: string, footer = 'Optimizer: Postgres query optimizer') {
  const lines = sketch
    .trim()
    .split('\n')
    .map((line, at) => {
      const [operation, estimated, actual, loops = '1'] = line.trim().split(' | ');
      const indent = ' '.repeat(at === 0 ? 0 : 3 * (line.search(/\S/) - 4));
      if (!estimated) return indent + operation;
      const ran = actual ? ` (actual rows=${actual} loops=${loops})` : '';
      return `${indent}${at === 0 ? '' : '->  '}${operation}  (cost=0.00..1.00 rows=${estimated} width=8)${ran}`;
    });
  return readPlan(`${lines.join('\n')}\n${footer}`).findings.map((finding) => ({
    ...finding,
    ...findingText(finding),
  }));
}
const kinds = (sketch: string, footer?: string) => findings(sketch, footer).map(({ kind }) => kind);

const counted = (segments: number, below: string) => `
    Aggregate | 1 | 1
      Gather Motion ${segments}:1  (slice9; segments: ${segments}) | 1 | ${segments}
        Aggregate | 1 | 1
${below
  .trim()
  .split('\n')
  .map((line, at) => (at === 0 ? `          ${line}` : `      ${line}`))
  .join('\n')}`;

describe('skew or a wrong estimate', () => {
  test('cannot be told apart from the busiest segment alone', () => {
    expect(findings(counted(3, 'Seq Scan on t | 100000 | 280000'))).toMatchObject([
      { kind: 'skew', doubt: expect.stringContaining('cannot be told apart') },
    ]);
    expect(findings(counted(48, 'Seq Scan on t | 1000 | 30000'))).toMatchObject([
      { kind: 'skew', doubt: expect.any(String) },
    ]);
    const filtered = counted(48, 'Seq Scan on t | 1000 | 30000\n      Filter: (a = 1)');
    expect(findings(filtered)).toMatchObject([{ kind: 'misestimate', doubt: expect.any(String) }]);
  });

  test('is the estimate when one segment alone has far more than was expected of all', () => {
    expect(findings(counted(3, 'Seq Scan on t | 100 | 50000'))).toMatchObject([
      { kind: 'misestimate', doubt: undefined },
    ]);
  });

  test('is settled by the total of a Gather above', () => {
    const gathered = (total: number) =>
      `Gather Motion 16:1  (slice1) | 16000 | ${total}\n      Seq Scan on t | 1000 | 12000`;
    expect(findings(gathered(16000))).toMatchObject([{ kind: 'skew', totalRows: 16000, factor: 12 }]);
    expect(findings(gathered(16000))[0].doubt).toBeUndefined();
    expect(kinds(gathered(190000))).toEqual(['misestimate', 'large-stream']);
  });
});

test.each([
  ['the threshold of the pictures', 3000, 6000, ['skew']],
  ['just under it', 2990, 6000, []],
  ['too few rows to matter', 1400, 1500, []],
])('skew at %s', (_name, busiest, total, expected) => {
  const sketch = `Gather Motion 3:1  (slice1) | ${total} | ${total}\n      Seq Scan on t | ${total / 3} | ${busiest}`;
  expect(kinds(sketch)).toEqual(expected);
});

describe('no alarm for', () => {
  test.each([
    ['a few rows', counted(3, 'Seq Scan on t | 1 | 60')],
    [
      'a large even Redistribute',
      counted(
        48,
        'Redistribute Motion 48:48  (slice1) | 500000 | 501000\n      Hash Key: k\n      Seq Scan on t | 500000 | 502000',
      ),
    ],
    [
      'a scan that a LIMIT cut short',
      'Limit | 10 | 10\n      Gather Motion 3:1  (slice1) | 9000000 | 10\n        Seq Scan on t | 3000000 | 4000',
    ],
    [
      'an estimate that a LIMIT will cut short',
      'Limit | 10\n      Gather Motion 3:1  (slice1) | 9000000\n        Seq Scan on t | 3000000',
    ],
    [
      'one copy of a replicated table',
      'Explicit Gather Motion 3:1  (slice1) | 9000 | 9000\n      Seq Scan on t | 9000 | 9000',
    ],
    ['every group on every segment', counted(48, 'HashAggregate | 100 | 4800\n      Seq Scan on t | 90000 | 90500')],
    [
      'rows over many loops',
      counted(
        3,
        'Nested Loop | 5000 | 5000\n      Seq Scan on a | 5000 | 5000\n      Index Scan using i on b | 1 | 1 | 5000',
      ),
    ],
    [
      'a Sort that a merge join reads again',
      counted(
        3,
        'Merge Join | 9000 | 9000\n      Seq Scan on a | 900 | 900\n      Sort | 10 | 9000\n        Seq Scan on b | 10 | 10',
      ),
    ],
  ])('%s', (_name, sketch) => expect(kinds(sketch)).toEqual([]));

  test("a replicated table in Greenplum 6's JSON", () => {
    const node = (type: string, estimated: number, actual: number, more = {}) => ({
      'Node Type': type,
      'Plan Rows': estimated,
      'Plan Width': 4,
      'Actual Rows': actual,
      'Actual Loops': 1,
      ...more,
    });
    const copy = node('Hash', 9000, 9000, { Plans: [node('Seq Scan', 9000, 9000, { 'Relation Name': 'copied' })] });
    const join = node('Hash Join', 48000, 1010, {
      Plans: [node('Seq Scan', 48000, 1010, { 'Relation Name': 't' }), copy],
    });
    const Plan = node('Gather Motion', 48000, 48000, { Senders: 48, Receivers: 1, Plans: [join] });
    expect(readPlan(JSON.stringify([{ Plan }])).findings).toEqual([]);
  });
});

test('an estimate alone can show a large stream, and says that it is one', () => {
  const [finding] = findings('Gather Motion 3:1  (slice1) | 9000000\n      Seq Scan on t | 3000000');
  expect(finding).toMatchObject({
    kind: 'large-stream',
    evidence: expect.stringContaining('an estimated 9,000,000 rows'),
  });
});

test('an estimate far too high is named', () => {
  expect(findings(counted(3, 'Seq Scan on t | 900000 | 20'))).toMatchObject([
    { title: expect.stringContaining('far fewer') },
  ]);
});

test('a stream that is moved on at the same size is a repeated transfer', () => {
  const relay = (joined: number) =>
    counted(
      3,
      `Redistribute Motion 3:3  (slice2) | ${joined} | ${joined}
      Hash Key: b
      Hash Join | ${joined} | ${joined}
        Redistribute Motion 3:3  (slice1) | 90000 | 90000
          Hash Key: a
          Seq Scan on facts | 90000 | 90000
        Hash | 500 | 500
          Seq Scan on days | 500 | 500`,
    );
  expect(findings(relay(90000))).toMatchObject([{ kind: 'repeated-transfer', nodes: [5, 3] }]);
  expect(kinds(relay(40000))).toEqual([]);
});

describe('a spill', () => {
  const under = (label: string, detail: string) =>
    counted(3, `${label} | 900 | 900\n      ${detail}\n      Seq Scan on t | 900 | 900`);

  test.each([
    ['Sort', 'Sort Method:  external merge  Disk: 9600kB'],
    ['HashAggregate', 'Extra Text: (seg0)   900 groups total in 32 batches; 1 overflows; 900 spill groups.'],
    ['HashAggregate', 'Planned Partitions: 4  Batches: 5  Memory Usage: 4145kB  Disk Usage: 7000kB'],
    ['Materialize', 'work_mem: 900kB  Segments: 3  Max: 300kB (segment 0)  Workfile: (2 spilling)'],
  ])('shows in %s as %s', (label, detail) => expect(kinds(under(label, detail))).toEqual(['spill']));

  test.each([
    ['Sort', 'work_mem: 900kB  Segments: 3  Max: 300kB (segment 0)  Workfile: (0 spilling)'],
    ['HashAggregate', 'Batches: 1  Memory Usage: 41kB'],
    ['Result', "Filter: (note = 'Sort Method: external merge')"],
  ])('does not show in %s as %s', (label, detail) => expect(kinds(under(label, detail))).toEqual([]));

  test("is read from the slice's line only for a node that cannot tell", () => {
    const footer = '* (slice9)    Executor memory: 900K bytes.  Work_mem: 800K bytes max, 7000K bytes wanted.';
    expect(kinds(under('WindowAgg', 'Order By: a'), footer)).toEqual(['spill']);
    expect(kinds(under('Sort', 'Sort Method:  top-N heapsort  Memory: 9kB'), footer)).toEqual([]);
  });
});
