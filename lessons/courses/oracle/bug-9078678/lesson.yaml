minutes: 14
setup: |
  create table t1(c1 number);
  alter session enable parallel dml;
steps:
  - id: forecast
    sql: |
      select * from v$version where rownum = 1;

      explain plan for
      insert /*+ parallel(t1 4) */ into t1
      select level from dual connect by level <= 10000;

      select * from table(dbms_xplan.display);
    show: [output, plan, tables]
    question:
      type: choice
      answer: &serial-or-parallel SELECT CASE WHEN EXISTS (SELECT FROM exchanges WHERE last) THEN 'parallel' ELSE 'serial' END
    figures:
      steps: SELECT count(*) FROM nodes WHERE kind = 'exchange' OR node_role IN ('px-coordinator', 'px-receive', 'px-block-iterator')
    claims:
      - SELECT count(*) = 0 FROM exchanges
      - SELECT count(*) = 1 FROM nodes WHERE write_direct

  - id: evidence
    sql: |
      explain plan for
      insert /*+ parallel(t1 4) */ into t1
      select level from dual connect by level <= 10000;

      insert /*+ parallel(t1 4) */ into t1
      select level from dual connect by level <= 10000;
      commit;

      @pq_stat
    show: [compare, cluster]
    question:
      type: number
      answer: SELECT count(*) FROM flows WHERE kind = 'round-robin'
    figures:
      servers: SELECT count(*) FROM flows WHERE kind = 'round-robin'
      each: SELECT max(rows) FROM flows WHERE kind = 'round-robin'
      sent: SELECT sum(rows) FROM flows WHERE kind = 'round-robin'
    claims:
      - SELECT count(*) = 0 FROM exchanges WHERE NOT executed
      - SELECT count(*) = 4 AND count(DISTINCT rows) = 1 FROM flows WHERE kind = 'round-robin'

  - id: two-changes
    sql: |
      explain plan for insert /*+ parallel(t1 4) */ into t1
      select level from dual connect by level <= 10000;

      insert into t1 values (0);
      commit;

      explain plan for insert /*+ append parallel(t1 4) */ into t1
      select level from dual connect by level <= 10000;
    show: [compare]
    question:
      type: choice
      answer: |
        SELECT CASE WHEN texts > 1 AND built THEN 'both' WHEN built THEN 'segment' ELSE 'sql' END
        FROM (SELECT count(DISTINCT normal_form) AS texts FROM statements WHERE sql_command = 'explain') s,
             (SELECT bool_or(kind = 'create-segment') AS built FROM events) e
    claims:
      - SELECT bool_and(last) FROM exchanges

  - id: control
    bugs: [9329566]
    sql: |
      explain plan for
      insert /*+ parallel(t1 4) */ into t1
      select level from dual connect by level <= 10000;

      select * from table(dbms_xplan.display);
    show: [plan, tables]
    question:
      type: choice
      answer: *serial-or-parallel
    claims:
      - SELECT NOT has_segment AND EXISTS (SELECT FROM exchanges) FROM stored

  - id: task
    sql: |
      explain plan for insert /*+ parallel(t1 4) */ into t1
      select level from dual connect by level <= 10000;
      select * from table(dbms_xplan.display);

      insert into t1 values (0);
      commit;

      explain plan for insert /*+ append parallel(t1 4) */ into t1
      select level from dual connect by level <= 10000;
      select * from table(dbms_xplan.display);
    show: [compare, tables]
    question:
      type: sql
      form: script
      mayChange:
        data: any
        definition: any
        options: any
        statistics: any
        created: any
        setting: [parallel_dml, parallel_query, parallel_ddl, deferred_segment_creation]
      compare: none
      conditions:
        identical:
          holds: |
            SELECT count(*) > count(DISTINCT normal_form) FROM nodes JOIN statements USING (statement) WHERE NOT executed AND kind = 'write'
          evidence: SELECT DISTINCT normal_form AS explained FROM statements WHERE sql_command = 'explain'
        flips:
          holds: |
            WITH plans AS (SELECT statement, normal_form, write_target, write_deferred, slice IS NOT NULL AS parallel
                           FROM nodes JOIN statements USING (statement) WHERE NOT executed AND kind = 'write')
            SELECT count(*) > 0 FROM plans a JOIN plans b USING (write_target) WHERE a.statement < b.statement AND b.parallel > a.parallel
               -- While no INSERT is explained twice, the first condition has said so.
               AND (a.normal_form = b.normal_form OR (SELECT count(*) = count(DISTINCT normal_form) FROM plans))
          evidence: |
            SELECT row_number() OVER (ORDER BY statement) AS explain, CASE WHEN slice IS NULL THEN 'serial' ELSE 'parallel' END AS plan,
                   'text ' || dense_rank() OVER (ORDER BY normal_form) AS of
            FROM nodes JOIN statements USING (statement) WHERE NOT executed AND kind = 'write' ORDER BY statement
        only-segment:
          # Of several pairs of plans, the one that comes nearest to a fair test is judged.
          holds: |
            WITH plans AS (SELECT statement, normal_form, write_target, write_deferred, slice IS NOT NULL AS parallel
                           FROM nodes JOIN statements USING (statement) WHERE NOT executed AND kind = 'write')
            SELECT a.write_deferred AND NOT b.write_deferred AND NOT EXISTS (
                     SELECT FROM changes WHERE statement BETWEEN a.statement AND b.statement
                        AND NOT (change_object = write_target AND (change_kind IN ('segment', 'data')
                          -- Making the table again is fair if that is done once, and it ends up as it began.
                          OR change_kind IN ('dropped', 'created') AND 1 = (
                            SELECT count(*) FROM (SELECT change_kind, change_object FROM changes UNION ALL
                                                  SELECT change_kind, change_object FROM net_changes WHERE change_kind <> 'replaced') made
                            WHERE change_object = write_target AND change_kind IN ('created', 'replaced', 'options', 'definition'))))) AS fair
            FROM plans a JOIN plans b USING (write_target) WHERE a.statement < b.statement
            ORDER BY b.parallel > a.parallel DESC, a.normal_form = b.normal_form DESC, fair DESC LIMIT 1
          evidence: |
            SELECT change_object AS "between the EXPLAINs", change_kind AS change,
                   coalesce(change_before, 'none') AS before, coalesce(change_after, 'none') AS after
            FROM changes, (SELECT min(statement) AS first, max(statement) AS second FROM nodes WHERE NOT executed) plans
            WHERE statement BETWEEN first AND second
      solution: |
        explain plan for insert /*+ parallel(t1 4) */ into t1
        select level from dual connect by level <= 10000;
        select * from table(dbms_xplan.display);

        insert into t1 values (0);
        commit;

        explain plan for insert /*+ parallel(t1 4) */ into t1
        select level from dual connect by level <= 10000;
        select * from table(dbms_xplan.display);
      alsoRight:
        - |
          EXPLAIN PLAN FOR INSERT /*+ APPEND PARALLEL(t1 2) */ INTO t1 SELECT LEVEL FROM dual CONNECT BY LEVEL <= 50;
          ALTER TABLE t1 ALLOCATE EXTENT;
          explain plan for insert /*+ append parallel(t1 2) */ into t1 select level from dual connect by level <= 50;
        - |
          explain plan set statement_id = 'before' for insert /*+ parallel(t1 4) */ into t1 select level from dual connect by level <= 10000;
          insert into t1 values (0);
          rollback;
          explain plan set statement_id = 'after' for insert /*+ parallel(t1 4) */ into t1 select level from dual connect by level <= 10000;
      wrong:
        - |
          explain plan for insert /*+ parallel(t1 4) */ into t1 select level from dual connect by level <= 10000;
          explain plan for insert /*+ parallel(t1 4) */ into t1 select level from dual connect by level <= 10000;
        - |
          insert into t1 values (0);
          commit;
          explain plan for insert /*+ parallel(t1 4) */ into t1 select level from dual connect by level <= 10000;
          explain plan for insert /*+ parallel(t1 4) */ into t1 select level from dual connect by level <= 10000;
        - |
          explain plan for insert /*+ parallel(t1 4) */ into t1 select level from dual connect by level <= 10000;
          exec lab.bug_off(9078678)
          explain plan for insert /*+ parallel(t1 4) */ into t1 select level from dual connect by level <= 10000;
        - |
          explain plan for insert into t1 select level from dual connect by level <= 10000;
          alter session set deferred_segment_creation = false;
          drop table t1;
          create table t1 (c1 number) parallel 8;
          explain plan for insert into t1 select level from dual connect by level <= 10000;

  - id: recap
