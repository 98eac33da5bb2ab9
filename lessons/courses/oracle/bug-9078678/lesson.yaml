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
        FROM (SELECT count(DISTINCT regexp_replace(sql, '\s+', '', 'g')) AS texts FROM statements WHERE sql ILIKE '%explain%') s,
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
      compare: none
      conditions:
        identical:
          holds: |
            SELECT count(*) >= 2 AND count(DISTINCT lower(regexp_replace(sql, '--[^\n]*|[\s;]+', '', 'g'))) = 1
            FROM statements WHERE statement IN (SELECT statement FROM nodes WHERE NOT executed)
        flips:
          holds: |
            SELECT bool_or(statement = first AND NOT parallel) AND bool_or(statement > first AND parallel)
            FROM (SELECT statement, bool_or(kind = 'exchange') AS parallel, min(statement) OVER () AS first
                  FROM nodes WHERE NOT executed GROUP BY statement) plans
          evidence: |
            SELECT row_number() OVER (ORDER BY statement) AS explain,
                   CASE WHEN bool_or(kind = 'exchange') THEN 'parallel' ELSE 'serial' END AS plan
            FROM nodes WHERE NOT executed GROUP BY statement
        only-segment:
          holds: |
            SELECT bool_or(has_segment) AND NOT EXISTS (SELECT FROM statements WHERE sql ~* 'lab\.bug_|alter\s+session\s+(dis|force)|alter\s+table\s+\S+\s+(no)?parallel')
            FROM stored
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

  - id: recap
