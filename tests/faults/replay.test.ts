// A restore must be invisible: a script prints the same whether or not its database is rebuilt before each statement.
import { afterAll, expect, test } from 'vitest';
import { FIXED_CLOCK } from '../../engine/runner';
import { testRunner } from '../support/host';
import { printed } from './support';

const GREENPLUM = `
create table t (id serial, v text, luck float default random()) distributed randomly;
create function add() returns int language sql as $$ insert into t (v) values ('by function') returning id $$;
select nextval('t_id_seq');
select random() < 2;
insert into t (v) select 'row ' || n from generate_series(1, 5) n;
insert into t (id, v) values (nextval('t_id_seq'), (1 / (random() * 0)::int)::text);
select add();
with gone as (delete from t where id = 3 returning id) select * from gone;
explain (analyze, timing off, summary off) insert into t (v) values ('by explain');
select set_config('lab_test.note', 'kept', false);
select count(*) as n from t \\gset
\\pset null nothing
begin;
savepoint one;
delete from t;
select 1 / 0;
select 1;
rollback to one;
update t set v = upper(v) where id = 2;
commit;
select gp_segment_id, *, :n, null, current_setting('lab_test.note'), currval('t_id_seq') from t order by id;`;

const ORACLE = `
create table t (n number, v varchar2(200));
variable total number
column v format a12
define word = kept
insert into t select level, dbms_random.string('u', 8) from dual connect by level <= 500;
commit;
select count(*) from t where dbms_random.value < 0.5;
insert into t select 1 / (400 - level), 'lost' from dual connect by level <= 500;
delete from t where n > 3;
savepoint one;
update t set v = '&word';
rollback to one;
exec :total := 7
select n, v, :total from t order by n;
/
select blocks from user_segments;
select value from v$mystat join v$statname using (statistic#) where name = 'consistent gets';
`;

const runner = testRunner();
afterAll(() => runner.close());

test.each([
  ['Greenplum', { engine: 'greenplum', segments: 3 }, GREENPLUM],
  ['Oracle', { engine: 'oracle', bugs: ['9078678', '9329566'] }, ORACLE],
])('%s', async (_name, options, script) => {
  const start = { options, setup: [], journal: [] };
  const straight = await runner.run(start, script, { clock: FIXED_CLOCK });
  let state = start;
  const statements = [];
  for (const statement of await runner.split(start, script)) {
    // Another state in between forces a rebuild.
    await runner.run({ ...start, setup: [' '] }, '');
    const run = await runner.run(state, [statement], { clock: FIXED_CLOCK });
    statements.push(...run.statements);
    state = run.state;
  }
  const untimed = (run) => printed(run).replace(/.*\btime\b.*\n|^-+\n|^ +QUERY PLAN *\n/gim, '');
  expect(untimed({ statements })).toBe(untimed(straight));
});
