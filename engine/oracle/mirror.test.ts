// Random queries in the SQL that both databases share: serial or parallel, the model must agree with plain PostgreSQL.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oracleLab } from '../../tests/support/oracle';

const SEED = Number(process.env.SEED ?? 9329566);
const RUNS = Number(process.env.RUNS ?? 1);
const connect = oracleLab();

const { constantFrom: pick, tuple } = fc;
const sorted = (rows) => rows.map((row) => row.join('|')).sort();
const cell = fc.option(fc.nat({ max: 4 }), { freq: 5 });
const table = fc.array(tuple(cell, cell), { maxLength: 25, size: 'max' });

const column = pick('a.k', 'a.v', 'b.k', 'b.v');
const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 2 },
    tuple(column, pick('=', '<', '<>'), fc.oneof(column, pick('1', '3', 'a.v + 1'))).map((parts) => parts.join(' ')),
    tuple(
      column,
      pick(
        'is null',
        'is not null',
        'in (1, 2)',
        'in (select k from c)',
        'not in (select k from c where v > 2)',
        '> (select min(v) from c)',
      ),
    ).map((parts) => parts.join(' ')),
    tuple(pick('exists', 'not exists'), pick('=', '>'), column).map(
      ([test, operator, outer]) => `${test} (select 1 from c where c.k ${operator} ${outer} and c.v > 0)`,
    ),
    tuple(tie('condition'), pick('and', 'or', 'and not'), tie('condition')).map((parts) => `(${parts.join(' ')})`),
  ),
}));
const source = (name) =>
  pick(
    name,
    `(select k, 2 v from ${name} where v > 0) ${name}`,
    `(select k, max(v) v from ${name} group by k) ${name}`,
  );
const from = fc.oneof(
  tuple(source('a'), source('b')).map((sources) => sources.join(', ')),
  tuple(
    source('a'),
    pick('join', 'left join', 'right join'),
    source('b'),
    pick('on a.k = b.k', 'on a.k < b.k', 'on a.k = b.k and a.v > 1', 'on a.k = b.v and b.k > 1'),
  ).map((parts) => parts.join(' ')),
  tuple(source('a'), source('b'), pick('a.k = b.k', 'a.k = b.k and a.v > b.v', 'a.k < b.k')).map(
    ([a, b, on]) => `${a} full join ${b} on ${on}`,
  ),
);
const shape = pick(
  ['a.k, a.v, b.k, b.v', ''],
  ['a.v, b.k', 'order by 1 desc, 2'],
  ['distinct a.k, b.v', ''],
  ['count(*), count(b.k), sum(a.v), min(b.v)', ''],
  ['count(distinct b.v)', ''],
  ['a.k + b.k, count(*), max(a.v)', 'group by a.k + b.k having count(*) > 1'],
  ['b.v, count(distinct a.k)', 'group by b.v order by 1'],
  ['a.k, sum(b.v) over (partition by a.k), (select count(*) from c where c.k = b.k)', ''],
);
const hint = pick(
  '',
  'parallel(3)',
  'parallel(a 2)',
  'parallel(b 4) no_gby_pushdown',
  ...['hash hash', 'broadcast none', 'none broadcast'].flatMap((way) => [
    `parallel(2) pq_distribute(b ${way})`,
    `parallel(a 3) pq_distribute(a ${way})`,
  ]),
);

test('queries give the rows that PostgreSQL gives', async () => {
  for (const [round, tables] of fc.sample(tuple(table, table, table), { seed: SEED, numRuns: 5 * RUNS }).entries()) {
    const { last, rows, postgres } = await connect();
    const named = tables.map((values, index) => ({ name: 'abc'[index], values: values.map(([k, v]) => `${k}, ${v}`) }));
    for (const { name, values } of named) {
      // One row to a block, so that every server gets some.
      await last(`create table ${name}(k number, v number, pad char(99) default 'x') pctfree 99;
        ${values.map((row) => `insert into ${name}(k, v) values (${row});`).join('')} commit;`);
    }
    const data = named.map(
      ({ name, values }) =>
        `${name}(k, v) as (select 0, 0 where false ${values.map((row) => `union all select ${row}`).join(' ')})`,
    );
    for (const [[list, tail], sources, where, hinted] of fc.sample(tuple(shape, from, condition, hint), {
      seed: SEED + round,
      numRuns: 70,
    })) {
      const query = `select /*+ ${hinted} */ ${list} from ${sources} where ${where} ${tail}`;
      // PostgreSQL has no full join without an equality, unless it is given one.
      const expected = await postgres(
        `with ${data.join()} ${query.replace(/(full join .* on )(a.k < b.k)/, '$1 num_nulls(a.k) * 0 = num_nulls(b.k) * 0 and $2')}`,
      );
      const arranged = tail.includes('order by') ? (each) => each : sorted;
      expect(arranged(await rows(query)), query).toEqual(arranged(expected));
    }
  }
});

test('a rollback puts every row back where it was', async () => {
  const size = pick(1, 90, 900, 3900);
  const change = fc.oneof(
    tuple(fc.nat({ max: 30 }), size).map(
      ([count, bytes]) =>
        `insert into t select level, rpad('x', ${bytes}), null, null from dual connect by level <= ${count};`,
    ),
    tuple(fc.nat({ max: 4 }), size, pick('a = x', 'a = x, b = x, c = x', 'b = null')).map(
      ([n, bytes, set]) => `update t set ${set.replaceAll('x', `rpad('y', ${bytes})`)} where mod(n, 5) <= ${n};`,
    ),
    fc.nat({ max: 2 }).map((n) => `delete from t where mod(n, 3) = ${n};`),
  );
  const changes = fc.array(change, { minLength: 2, maxLength: 6 }).map((statements) => statements.join(''));
  const { last, rows, inspect } = await connect();
  const layout = 'select rowid, n, length(a), length(b), length(c) from t;';
  await last(
    'create table t(n number, a varchar2(4000), b varchar2(4000), c varchar2(4000)) segment creation immediate;',
  );
  for (const [kept, undone] of fc.sample(tuple(changes, changes), { seed: SEED, numRuns: 15 * RUNS })) {
    const before = await rows(`${kept} commit; ${layout}`);
    expect(await rows(`${undone} rollback; ${layout}`)).toEqual(before);
    expect(new Set(before.map(([rowid]) => rowid)).size).toBe(before.length);
    const [{ segment }] = await inspect();
    expect(segment.extents.flatMap(({ runs }) => runs).reduce((sum, run) => sum + run.rows, 0)).toBe(before.length);
  }
  await last('delete from t; commit;');
  expect(
    (await inspect())[0].segment.extents.flatMap(({ runs }) => runs).filter(({ state }) => state === 'data'),
  ).toEqual([]);
});
