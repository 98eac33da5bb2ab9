import { beforeAll, expect, test } from 'vitest';
import { generate, oracleLab } from '../../tests/support/oracle';
import { planNodes } from '../trace/tree';
import { reasonText } from '../trace/wording/reasons';
import { eventText } from '../trace/wording/timeline';

const connect = oracleLab();
let session;
beforeAll(async () => {
  session = await connect();
  await session.last(`create table big as select level b, mod(level, 5) g ${generate(200)};
    create table small as select level s ${generate(5)};
    create table fresh(n number);`);
}, 60_000);

const nodesOf = async (sql) => planNodes((await session.last(sql)).trace.root);

test.each([
  ['from big, small where b = s', 'HASH JOIN', 'hash', 'inner', [['"S"', '"B"']]],
  ['from small left join big on b = s', 'HASH JOIN OUTER', 'hash', 'left', [['"S"', '"B"']]],
  ['from big left join small on b = s', 'HASH JOIN RIGHT OUTER', 'hash', 'right', [['"S"', '"B"']]],
  ['from big full join small on b = s', 'HASH JOIN FULL OUTER', 'hash', 'full', [['"S"', '"B"']]],
  ['from small where s in (select b from big)', 'HASH JOIN SEMI', 'hash', 'semi', [['"S"', '"B"']]],
  ['from big where b in (select s from small)', 'HASH JOIN RIGHT SEMI', 'hash', 'right-semi', [['"S"', '"B"']]],
  ['from big where b not in (select s from small)', 'HASH JOIN RIGHT ANTI NA', 'hash', 'right-anti', [['"S"', '"B"']]],
  ['from big, small', 'MERGE JOIN CARTESIAN', 'merge', 'inner', []],
  ['from big left join small on b < s', 'NESTED LOOPS OUTER', 'nested-loop', 'left', []],
])('a join’s facts follow the printed order of its inputs: %s', async (from, label, method, type, keys) => {
  const node = (await nodesOf(`select count(*) ${from};`)).find(({ kind }) => kind === 'join');
  expect(node).toMatchObject({ label, join: { method, type, keys } });
});

test('every line says what it does without its label', async () => {
  const nodes = await nodesOf(`select /*+ parallel(2) */ rownum, g, n
    from (select g, count(*) n from big where b > 1 group by g having count(*) > 1 order by g);`);
  const facts = ({ kind, role, scan, aggregate, exchange }) =>
    role ?? scan?.method ?? aggregate?.method ?? exchange?.reason.code ?? kind;
  expect(nodes.map(facts).join(' ')).toMatchInlineSnapshot(
    `"statement rownum px-coordinator serial-step view sort px-receive sort-ranges filter hashed px-receive group-keys hashed px-block-iterator table"`,
  );
  expect(nodes.at(-1).details[0]).toMatchObject({ use: 'filter' });
  expect(reasonText('oracle', nodes.find(({ exchange }) => exchange).exchange.reason)).toMatch(/^ROWNUM numbers/);
});

test.each([
  ['select count(*) from big', 0],
  ['select g from big group by g', 0],
  ['select g from big group by rollup(g)', 1],
  ['select rank() over (order by b) from big order by 1', 2],
])('%s counts %i sorts', async (sql, sorts) => {
  const { trace } = await session.last(`${sql};`);
  expect(trace.statistics['sorts (memory)'] ?? 0).toBe(sorts);
});

test('a write names its target and its path, in the plan and on the timeline', async () => {
  const { trace } = await session.last('insert /*+ append */ into fresh select s from small;');
  expect(trace.root.children[0].write).toEqual({ action: 'insert', target: 'FRESH', direct: true, deferred: true });
  expect(trace.timeline.map(eventText)).toMatchInlineSnapshot(`
    [
      "Scan SMALL, stopping early",
      "Fetch the first row",
      "Create the segment of FRESH",
      "Restart the statement",
      "Scan SMALL, in full",
      "Load 5 rows",
    ]
  `);
});
