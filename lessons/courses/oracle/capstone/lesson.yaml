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
        FROM counters JOIN statements USING (statement) WHERE name = 'consistent gets' AND sql_command = 'insert'
    figures:
      gets: SELECT value FROM counters WHERE last AND name = 'consistent gets'
      blocks: SELECT data_blocks FROM stored WHERE name = 'BIG'
    claims:
      - SELECT count(*) = 2 FROM events JOIN statements USING (statement) WHERE kind = 'restart' AND sql_command = 'insert'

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
            WITH parallel_either_way AS (SELECT statement FROM statements WHERE output LIKE '%PX COORDINATOR%'
                                         INTERSECT SELECT statement FROM otherwise_statements WHERE output LIKE '%PX COORDINATOR%')
            SELECT count(*) > 0 FROM nodes JOIN statements control USING (statement) JOIN statements shown ON shown.statement >= control.statement
            WHERE write_action = 'insert' AND slice IS NOT NULL AND CASE control.sql_command
              WHEN 'explain' THEN NOT write_deferred AND shown.statement IN (TABLE parallel_either_way)
              WHEN 'insert' THEN shown.statement IN (TABLE parallel_either_way) OR 'TPACK.SESSION_SNAPSHOT_REPORT' = ANY (shown.functions_called)
                                 OR EXISTS (SELECT FROM unnest(shown.objects_read) view WHERE view LIKE 'V$%') END
          evidence: |
            SELECT write_target AS "insert into", CASE WHEN write_deferred THEN 'no' ELSE 'yes' END AS "had a segment",
                   CASE WHEN executed THEN 'run' ELSE 'explained' END AS was, CASE WHEN slice IS NULL THEN 'serial' ELSE 'parallel' END AS write
            FROM nodes JOIN statements USING (statement) WHERE write_action = 'insert' AND sql_command <> 'create' ORDER BY statement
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
        - |
          create table big as select level as n from dual connect by level <= 100;
          select /*+ parallel(big 4) */ count(*) from big;
          create table fresh (n number);
          alter session enable parallel dml;
          explain plan for insert /*+ parallel(fresh 4) */ into fresh select n from big;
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
            WITH scans AS (SELECT statement, object,
                                  sql_command = 'insert' AND statement IN (SELECT statement FROM events WHERE kind = 'create-segment') AS builds
                           FROM events JOIN statements USING (statement) WHERE kind = 'scan' AND blocks >= 50)
            SELECT count(*) > 0 FROM scans test JOIN scans control USING (object) WHERE test.builds AND NOT control.builds
          evidence: |
            SELECT statement, object AS reads, data_blocks AS "of blocks",
                   CASE WHEN sql_command = 'insert' AND statement IN (SELECT statement FROM nodes WHERE write_deferred) THEN 'yes' ELSE 'no' END
                     AS "INSERT that builds"
            FROM events JOIN statements USING (statement) LEFT JOIN stored ON name = object
            WHERE kind = 'scan' GROUP BY statement, object, data_blocks, sql_command ORDER BY statement
        amplified:
          holds: |
            WITH readings AS (SELECT statement FROM statements, unnest(objects_read || functions_called) name WHERE name ~ '^(V\$|TPACK)')
            SELECT count(*) > 0 FROM counters one JOIN otherwise_counters other USING (statement, name)
            WHERE name = 'consistent gets' AND abs(one.value - other.value) >= 50
              AND greatest(one.value, other.value) >= 1.5 * least(one.value, other.value)
              -- AUTOTRACE prints its gets at once. A running total needs a reading before it too.
              AND EXISTS (SELECT FROM statements s WHERE prints_otherwise AND (
                    s.statement = one.statement
                    OR s.statement > one.statement AND sql_command IS DISTINCT FROM 'insert'
                       AND ('DBMS_XPLAN.DISPLAY_CURSOR' = ANY (functions_called) OR one.statement > ANY (TABLE readings))))
          # The difference alone, which does not tell whether the bug is there.
          evidence: |
            SELECT write_target AS "insert into", abs(one.value - other.value) AS "gets that depend on the bug"
            FROM counters one JOIN otherwise_counters other USING (statement, name) JOIN nodes USING (statement) JOIN statements USING (statement)
            WHERE name = 'consistent gets' AND write_deferred AND sql_command = 'insert' ORDER BY statement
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
        - |
          create table big as select rownum as n, rpad('x', 4000) as pad from dual connect by level <= 400;
          create table fresh (n number);
          create table built (n number) segment creation immediate;
          set autotrace on statistics
          insert into fresh select n from big;
          insert into built select n from big;

  - id: recap
