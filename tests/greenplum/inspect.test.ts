import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Inspector } from '../../engine/greenplum/inspect';
import { useCluster } from './cluster';

const open = useCluster();

const TABLES = `create table hashed (n int, v text) distributed by (n);
  create table spread (n int, v text) distributed randomly;
  create table copied (n int, v text) distributed replicated;
  create table heir () inherits (hashed);
  create temp table passing (n int, v text) on commit delete rows distributed by (n);
  create function put(name text) returns int language plpgsql as $$ begin execute 'insert into ' || name || ' values (7)'; return 1; end $$;
  create function peek(name text) returns int language sql stable as 'select put(name)';`;

const onTable = (name) => [
  `insert into ${name} values (1, 'one')`,
  `insert into ${name} values (2, 'two')`,
  `insert into ${name} select n, repeat('x', n) from generate_series(1, 300) n`,
  `insert into ${name} select 1 / (5 - n) from generate_series(1, 9) n`,
  `select peek('${name}')`,
  `delete from ${name} where n % 3 = 1`,
  `update ${name} set v = 'changed' where n = 2`,
  `truncate ${name}`,
  `vacuum ${name}`,
  `alter table ${name} set distributed by (v)`,
];
const statement = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...['hashed', 'spread', 'copied', 'heir', 'passing'].flatMap(onTable)) },
  {
    weight: 1,
    arbitrary: fc.constantFrom('begin', 'commit', 'rollback', 'savepoint s', 'rollback to s', 'select pg_stat_reset()'),
  },
);

test('counting only what is new gives what counting everything does', async () => {
  const { run, execute, session, db } = await open();
  await run(TABLES);
  for (const sql of fc.sample(fc.noBias(statement), { seed: 4, numRuns: 400 })) {
    await execute(sql);
    if (db.transaction === 'failed') await execute('rollback');
    expect(await session.inspect(), sql).toEqual(await new Inspector(db).tables());
  }
});
