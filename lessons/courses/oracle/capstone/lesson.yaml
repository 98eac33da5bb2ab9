minutes: 15
bugs: secret
steps:
  - id: blind-test
    bugs: [9078678, 9329566]
    sql: |
      create table big as
      select rownum as n, rpad('x', 4000) as pad from dual connect by level <= 400;
      create table one (n number);
      create table two (n number);

      set autotrace on statistics
      insert into one select max(n) from big;
      insert into two select max(n) from big;
    show: [compare]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN max(value) < 1.2 * min(value) THEN 'same' ELSE 'differ' END
        FROM counters JOIN statements USING (statement) WHERE name = 'consistent gets' AND sql LIKE 'insert%'
    figures:
      gets: SELECT value FROM counters WHERE last AND name = 'consistent gets'
      blocks: SELECT data_blocks FROM stored WHERE name = 'BIG'
    claims:
      - SELECT count(*) = 2 FROM events JOIN statements USING (statement) WHERE kind = 'restart' AND sql LIKE 'insert%'

  - id: plan-bug
    sql: |
      -- Build your tables, then explain. Print everything that your verdict rests on.
      create table fresh (n number);
    question:
      type: verdict
      bug: 9078678
      conditions:
        control:
          holds: |
            SELECT EXISTS (SELECT FROM exchanges WHERE executed)
                OR (SELECT count(DISTINCT statement) >= 2 FROM nodes WHERE NOT executed) AND EXISTS (SELECT FROM exchanges)
                   AND EXISTS (SELECT FROM stored WHERE has_segment)
      solution: |
        create table fresh (n number);
        create table built (n number) segment creation immediate;
        alter session enable parallel dml;

        explain plan for insert /*+ parallel(fresh 4) */ into fresh select level from dual connect by level <= 100;
        select * from table(dbms_xplan.display);

        -- The control: the same statement, on a twin that has a segment.
        explain plan for insert /*+ parallel(built 4) */ into built select level from dual connect by level <= 100;
        select * from table(dbms_xplan.display);
      alsoRight:
        - |
          ALTER SESSION ENABLE PARALLEL DML;
          CREATE TABLE t (n NUMBER);
          EXPLAIN PLAN FOR INSERT /*+ PARALLEL(t 2) */ INTO t SELECT LEVEL FROM dual CONNECT BY LEVEL <= 10;
          SELECT * FROM TABLE(dbms_xplan.display);
          INSERT /*+ PARALLEL(t 2) */ INTO t SELECT LEVEL FROM dual CONNECT BY LEVEL <= 10;
          COMMIT;
          @pq_stat
      wrong:
        - |
          create table fresh (n number);
          explain plan for insert /*+ parallel(fresh 4) */ into fresh select level from dual connect by level <= 100;
          select * from table(dbms_xplan.display);
        - |
          create table fresh (n number);
          alter session enable parallel dml;
          insert /*+ parallel(fresh 4) */ into fresh select level from dual connect by level <= 100;
          commit;
          @pq_stat
        - |
          create table fresh (n number);
          alter session enable parallel dml;
          explain plan for insert /*+ parallel(fresh 4) */ into fresh select level from dual connect by level <= 100;
          select * from table(dbms_xplan.display);

  - id: work-bug
    sql: |
      -- Build your tables, then measure. Print everything that your verdict rests on.
      create table fresh (n number);
    question:
      type: verdict
      bug: 9329566
      conditions:
        control:
          holds: |
            SELECT count(*) FILTER (WHERE built) > 0 AND count(*) FILTER (WHERE NOT built) > 0
            FROM (SELECT statement, bool_or(kind = 'create-segment') AS built FROM events JOIN statements USING (statement)
                  WHERE sql !~* 'create\s+table' GROUP BY statement HAVING bool_or(kind = 'scan' AND blocks >= 50)) reads
      solution: |
        create table big as select rownum as n, rpad('x', 4000) as pad from dual connect by level <= 400;
        create table fresh (n number);
        create table built (n number) segment creation immediate;

        set autotrace on statistics
        insert into fresh select max(n) from big;

        -- The control: the same SELECT, into a twin that has a segment.
        insert into built select max(n) from big;
      alsoRight:
        - |
          create table src as select rpad('y', 2000) as pad from dual connect by level <= 600;
          create table t (n number);
          exec tpack.begin_session_snapshot
          insert into t select count(*) from src;
          exec tpack.add_session_snapshot
          insert into t select count(*) from src;
          exec tpack.add_session_snapshot
          select item, deltas from table(tpack.session_snapshot_report) where item = 'consistent gets';
      wrong:
        - |
          create sequence s;
          create table fresh (n number);
          insert into fresh values (s.nextval);
          select n from fresh;
        - |
          create table big as select rownum as n, rpad('x', 4000) as pad from dual connect by level <= 400;
          create table fresh (n number);
          create table other (n number);
          set autotrace on statistics
          insert into fresh select max(n) from big;
          insert into other select max(n) from big;
        - |
          create table big as select rownum as n, rpad('x', 4000) as pad from dual connect by level <= 400;
          create table fresh (n number);
          insert into fresh select max(n) from big;
          insert into fresh select max(n) from big;

  - id: recap
